//! Layers with traits of their own: in play, and in what a level may ask for.

use gridplay_match3::Level;

use crate::engine::play_beside_twin;
use crate::levels::assert_refused;
use crate::mechanics::after;

/// A level with one piece `p`, which is `like` a preset and has `more` keys.
fn with_piece(like: &str, more: &str, goal: &str) -> String {
    format!(
        "format = 3\nrows = 5\ncols = 5\ncolors = 5\nmoves = 9\ngoals.{goal}\n\
        [pieces.p]\nlike = '{like}'\nat = [{{ cell = [3, 3] }}]\n{more}"
    )
}

#[test]
fn a_covered_piece_keeps_the_traits_of_its_layer() {
    let under_ice = |layer: u8| {
        let pieces = format!(
            "pieces.barrel = {{ layout = \"2.../..../....\", layer.{layer}.moves = 'stays' }}\n\
            pieces.ice.layout = \"1.../..../....\""
        );
        after(". 3 4 5/6 7 8 9/1 1 2 1", &pieces, "3 3 3 4")
    };
    assert_eq!(under_ice(2), "o:c2:d1 . . 5/. 3 4 9/6 7 8 2");
    assert_eq!(under_ice(1), ". . . 5/o:c2:d1 3 4 9/6 7 8 2");
}

#[test]
fn the_keys_of_a_layer_add_to_those_of_the_preset() {
    let armor = |keys: &str| {
        let level: Level = with_piece("armor", keys, "pieces.p = 1").parse().unwrap();
        let read_back: Level = level.to_string().parse().unwrap();
        assert_eq!(read_back.pieces(), level.pieces());
        [1, 2]
            .map(|layers| level.pieces()[2].traits_with(layers))
            .map(|it| (it.worn_beside, it.color))
    };
    assert_eq!(armor("layer.1.color = 1"), [(true, Some(1)), (false, None)]);
    assert_eq!(armor("layer.2.worn_by = ['beside', 'blast']"), [(true, None); 2]);
}

#[test]
fn a_preset_with_a_changed_layer_is_not_described_as_the_preset() {
    for (keys, is_preset) in [("layers = 3", true), ("layer.1.color = 1", false)] {
        let text = with_piece("armor", keys, "score = 9").replace("pieces.p", "pieces.armor");
        assert_eq!(text.parse::<Level>().unwrap().pieces()[2].plays_as_preset(), is_preset);
    }
}

#[test]
fn a_level_is_judged_by_all_the_layers_that_its_pieces_have() {
    for (like, keys, goal) in [
        ("crate", "layers = 3\nlayer.1.worn_by = []", "layers.p = 2"),
        ("crate", "layers = 2\nlayer.3.worn_by = []", "pieces.p = 'all'"),
        ("shell", "layers = 2\nneeds = [1, 2]\nlayer.1.worn_by = ['beside']", "pieces.p = 1"),
        ("carpet", "layer.1.worn_by = ['blast']", "pieces.p = 3"),
    ] {
        with_piece(like, keys, goal).parse::<Level>().unwrap();
    }
    for (like, keys, goal, words) in [
        ("crate", "layers = 3\nlayer.outer.worn_by = []", "pieces.p = 'all'", "has a layer that"),
        ("crate", "layers = 3\nlayer.1.worn_by = []", "pieces.p = 1", "has a layer that"),
        ("crate", "worn_by = []\nlayer.2.worn_by = ['blast']", "layers.p = 1", "nothing in this"),
        ("fruit", "layer.1.moves = 'falls'", "pieces.p = 1", "has one layer"),
        ("jelly", "layer.1.stops_stripes = true", "pieces.p = 1", "cannot stop a stripe"),
        ("chain", "layer.1.color = 1", "pieces.p = 1", "`color` has no effect"),
        ("cannon", "layer.1.color = 1", "score = 9", "`layer` has no effect"),
        ("armor", "layer.2.color = 1", "pieces.p = 1", "`layer` has no effect"),
    ] {
        assert_refused(&with_piece(like, keys, goal), words);
    }
}

#[test]
fn a_colored_piece_that_only_blasts_wear_outlasts_the_runs_beside_it() {
    let rule = "{ when = 'gone', then = 'recolor', shape = 'board', count = 3 }";
    let keys = format!("layers = 1\ncolor = 1\nrules = [{rule}]");
    let level = with_piece("armor", &keys, "pieces.p = 1").parse().unwrap();
    for seed in 0..20 {
        play_beside_twin(&level, seed);
    }
}

#[test]
fn a_piece_shows_and_names_only_the_layers_that_it_has() {
    let keys = "layers = 2\ncolor = 1\nlayer.2.color = 2\ncounter = 9\n\
        rules = [{ when = 'move', then = 'count' }, { when = 'zero', then = 'lose' }]";
    let level: Level = with_piece("crate", keys, "pieces.p = 1").parse().unwrap();
    let kind = &level.pieces()[2];
    assert_eq!(
        [1, 2].map(|layers| kind.color_with(layers, kind.first_state())),
        [Some(1), Some(2)]
    );
    let words = level.describe_piece_plainly(2).english().to_string();
    assert!(words.contains("2 layers") && !words.contains("3 layers"), "{words}");
}
