//! Keys without effect.

use gridplay_match3::Level;

use crate::levels::assert_refused;

const LEAST: &str = "format = 3\nrows = 5\ncols = 5\ncolors = 5\nmoves = 9\n";

/// A level with one piece `p`, which is `like` a preset and has `more` keys.
fn with_piece(like: &str, more: &str) -> String {
    format!("[pieces.p]\nlike = '{like}'\nat = [{{ cell = [3, 3] }}]\n{more}")
}

#[test]
fn format_3_refuses_a_key_without_effect_and_format_2_opens_as_before() {
    let rule = |like, keys: &str| with_piece(like, &format!("rules = [{{ {keys} }}]"));
    let counted = |keys: &str| rule("crate", keys) + "\ncounter = 2";
    for (keys, words) in [
        ("pieces.key.random = 1".into(), "key acts on `lock`, but the level has none"),
        ("pieces.key.random = 1\npieces.lock = {}".into(), "key acts on `lock`"),
        ("drops = [{ what = 'mark', chance = 0.1 }]".into(), "line 6, column 10: mark acts on"),
        ("propellers = false\nrules.like = 'tap'".into(), "line 6, column 1: `propellers` has no"),
        ("exits = [[5, 1]]".into(), "`exits` has no effect"),
        ("stars = [1, 2, 3]".into(), "`stars` has no effect"),
        (with_piece("crate", "counter = 3"), "line 9, column 1: `counter` has no effect"),
        (with_piece("cannon", "heading = 'left'"), "`heading` has no effect"),
        (with_piece("cannon", "").replace("] }", "], heading = 'up' }"), "`heading` has no effect"),
        (with_piece("generator", "color = 2"), "`color` has no effect"),
        (with_piece("wheel", "color = 2"), "`color` has no effect"),
        (with_piece("generator", "lasts = true"), "`lasts` has no effect"),
        (with_piece("lock", "points = 5"), "`points` has no effect"),
        (
            with_piece("lock", "size = [1, 2]\nworn_in_parts = true"),
            "`worn_in_parts` has no effect",
        ),
        (with_piece("crate", "stops_fall = false"), "`stops_fall` has no effect"),
        (with_piece("chain", "tile_returns = true"), "`tile_returns` has no effect"),
        (with_piece("crate", "acts_covered = true"), "`acts_covered` has no effect"),
        (rule("generator", "when = 'hit', then = 'blast'"), "nothing in this level wears p"),
        (rule("dispenser", "when = 'gone', then = 'blast'"), "p lasts, so it never goes"),
        (counted("when = 'zero', then = 'lose'"), "`when` has no effect: no rule counts"),
        (counted("when = 'hit', then = 'reset'"), "`then` has no effect: no rule counts"),
        (rule("barrel", "when = 'move', then = 'step'"), "that takes a `heading`"),
        (rule("crate", "when = 'move', then = 'recolor'"), "neither a color nor a tile"),
        (rule("crate", "when = 'hit', then = 'put', what = 'ice', to = 1"), "`to` has no effect"),
    ] {
        let text = format!("{LEAST}{keys}");
        assert_refused(&text, words);
        text.replace("format = 3", "format = 2").parse::<Level>().expect(&text);
    }
}

#[test]
fn what_levels_share_may_go_unused() {
    for keys in [
        "pieces.key = {}",
        "specials = false\npropellers = false\nrules = { like = 'tap', bomb.again = true }",
        "pieces.vine.random = 1\npieces.chameleon.random = 1\npieces.lock.random = 1",
    ] {
        format!("{LEAST}{keys}").parse::<Level>().expect(keys);
    }
}
