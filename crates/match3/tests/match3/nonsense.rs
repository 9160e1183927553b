//! The pieces, portals, drops and goals that a level may not have, and where the error points.

use gridplay_match3::spec::GoalsSpec;
use gridplay_match3::{Level, Simulation, Strategy};

use crate::levels::assert_refused;

/// `more` starts on line 6. A `/` ends a row of a drawing.
fn level(more: &str) -> String {
    format!("format = 2\nrows = 3\ncols = 4\ncolors = 4\nmoves = 9\n{}", more.replace('/', "\\n"))
}

fn refuses(cases: &[(&str, &str)]) {
    for (more, words) in cases {
        assert_refused(&level(more), words);
    }
}

#[test]
fn traits_that_make_no_sense() {
    refuses(&[
        ("ice = '1'", "draw it as the `layout` under `[pieces.ice]`"),
        ("goals.ice = true", "write `pieces = { ice = \"all\" }`"),
        ("[pieces.ice]\nlayers = 1.5", "expected a whole number"),
        ("[pieces.slime]", "line 6, column 9: `slime` is not a preset"),
        ("[pieces.bomb]\nlike = 'ice'", "is the name of a special tile"),
        ("[pieces.'a b']\nlike = 'ice'", "is no name for a piece"),
        ("[pieces.a]\nlike = 'icy'", "line 7, column 8: unknown value `icy`"),
        ("[pieces.a]\nlike = 'ice'\nwhere = 'under'", "line 8, column 9: a piece lies where"),
        ("[pieces.crate]\nmoves = 'falls'", "the traits of crate cannot be changed"),
        ("[pieces.ice]\nlayers = 8", "line 7, column 10: layers must be from 1 to the limit of 7"),
        ("[pieces.ice]\nrows = 8", "must stand above every `[pieces.NAME]`"),
        (
            "[pieces.moss]\ntile_falls = true",
            "line 7, column 14: only a piece with `where = \"on\"`",
        ),
        ("[pieces.ice]\nmoves = 'falls'", "moves by itself"),
        ("[pieces.moss]\nworn_by = ['run']", "no run can wear this piece"),
        ("[pieces.ice]\ntile_matches = false", "line 7, column 16: no run can wear"),
        ("[pieces.ice]\nworn_by = ['blast']", "the run would never end"),
        ("[pieces.ice]\ncolor = 1", "it is not worn by \"beside\""),
        ("[pieces.moss]\ncolor = 5", "color must be from 1 to the limit of 4"),
        ("[pieces.fruit]\nmoves = 'stays'", "line 7, column 9: only a piece that falls"),
        ("[pieces.barrel]\nleaves = 'exit'", "has one layer, and `worn_by = []`"),
        ("[pieces.fruit]\nspreads = 'neighbor'", "cannot spread"),
        ("[pieces.moss]\nspreads = 'runs'", "spreads under runs"),
        ("[pieces.carpet]\nworn_by = ['run']", "both wear a piece and spread it"),
        ("[pieces.moss]\nworn_by = []", "nothing could stop it"),
    ]);
    let many: String = (0..15).map(|n| format!("pieces.p{n:02}.like = 'ice'\n")).collect();
    refuses(&[(&many, "line 20, column 8: the limit is 14 kinds")]);
}

#[test]
fn drawings_that_clash() {
    refuses(&[
        (
            "layout = \"A.../..../....\"\npieces.moss.layout = \"1.../..../....\"",
            "line 7, column 23: `1` puts moss where there is crate",
        ),
        (
            "layout = \"1.../..../....\"\npieces.moss.layout = \"1.../..../....\"",
            "in place of a fixed tile",
        ),
        (
            "jelly = \"1.../..../....\"\npieces.carpet.layout = \"1.../..../....\"",
            "where there is jelly",
        ),
        ("pieces.ice.layout = \"8.../..../....\"", "`8` is not ice"),
        ("layout = \"1^.../..../....\"", "needs `propellers = true`"),
        (
            "layout = \"_.../..../....\"\npieces.ice.layout = \"1.../..../....\"",
            "starts empty, but",
        ),
    ]);
}

#[test]
fn a_flow_that_leads_nowhere() {
    let fruit = "pieces.fruit = { layout = \"1.../..../....\", moves = 'falls' }";
    refuses(&[
        (
            "portals = [{ from = [3, 1], to = [1, 2] }, { from = [3, 3], to = [1, 2] }]",
            "another portal ends",
        ),
        ("spawners = [[1, 1], [0, 2]]", "line 6, column 21: the board has no row 0"),
        ("spawners = [[1, 1, 1]]", "a cell is written `[row, col]`"),
        ("exits = [[3, 1]]\nlayout = \"..../..../#...\"", "row 3, column 1 is a gap"),
        (
            &format!("exits = [[3, 2]]\n{fruit}"),
            "line 7, column 28: `1` puts fruit where it has no way out",
        ),
        (&format!("exits = [[1, 1]]\n{fruit}"), "puts fruit on an exit"),
        (
            &format!("exits = [[3, 1]]\n{fruit}\ndrops = [{{ what = 'fruit', chance = 1 }}]"),
            "line 8, column 10: fruit dropped in row 1, column 2 has no way out",
        ),
        ("drops = [{ what = 'pear', chance = 1 }]", "the level has no piece `pear`"),
        ("drops = [{ what = 'crate', chance = 1 }]", "crate does not fall"),
        ("drops = [{ what = 'bomb', chance = 5 }]", "write 0.05 for 5%"),
        ("drops = [{ what = 'bomb', chance = nan }]", "chance must be"),
        ("drops = [{ what = 'bomb', chance = 1, from = [[2, 2]] }]", "is not a spawner"),
        ("drops = [{ what = 'propeller', chance = 1 }]", "needs `propellers = true`"),
    ]);
}

#[test]
fn numbers_and_goals_that_cannot_be() {
    let barrel = "pieces.barrel.layout = \"1.../..../....\"";
    refuses(&[
        ("weights = [1, 2, 3]", "this list has 3 weights, but colors is 4"),
        ("weights = [1, 0, 0, 0]", "at least two colors"),
        ("weights = [1, 1, -1, 1]", "line 6, column 18: a weight must be from 0"),
        ("weights = [1, 1, 1, 0]\ngoals.collect.4 = 1", "color 4 has a weight of 0"),
        ("stars = [3, 2, 1]", "three scores"),
        (
            "specials = false\npropellers = true",
            "line 7, column 14: the level has `specials = false`",
        ),
        ("fall = 'sideways'", "expected `straight` or `diagonal`"),
        ("meta.x = nan", "meta cannot hold"),
        ("goals.pieces.ice = 'all'", "line 6, column 14: the level has no piece `ice`"),
        ("pieces.ice = {}\ngoals.pieces.ice = 'all'", "the level draws no ice"),
        (&format!("{barrel}\ngoals.pieces.barrel = 2"), "the most barrel that can go is 1"),
        (&format!("{barrel}\ngoals.pieces.barrel = true"), "a number of pieces, or \"all\""),
        (
            &format!("{barrel}\ngoals.pieces.barrel = 1\npieces.barrel.worn_by = []"),
            "nothing in this level wears",
        ),
        (
            &format!(
                "{barrel}\ngoals.pieces.barrel = 'all'\ndrops = [{{ what = 'barrel', chance = 1 }}]"
            ),
            "dropped without end",
        ),
        (&format!("{barrel}\ngoals.floor = 'barrel'"), "does not spread under runs"),
        ("goals.fire.rocket = 1", "`rocket` is not one of stripe, bomb"),
    ]);
}

#[test]
fn goals_beyond_the_supply_of_tiles() {
    let lock = "weights = [1, 1, 1, 0]\ngoals.pieces.lock = 'all'\n\
        [pieces.lock]\nlike = 'crate'\ncolor = 4\nlayout = \"1.../..../....\"";
    let rare = "weights = [1, 1, 1, 0]\nlayout = \"44../..4./....\"";
    refuses(&[
        (&format!("{lock}\nworn_by = ['beside']"), "line 7, column 21: this goal cannot be met"),
        (&format!("specials = false\n{lock}"), "only color 4 wears lock"),
        (&format!("{rare}\ngoals.collect.4 = 5"), "a weight of 0, so at most 4 tiles can vanish"),
        ("spawners = []\ngoals.collect.1 = 17", "no spawner, so at most 16 tiles can vanish"),
        ("spawners = []\nspecials = false\ngoals.collect = { 1 = 6, 2 = 7 }", "at most 12 tiles"),
        ("spawners = []\ngoals.fire.any = 17", "the level has no spawner"),
    ]);
    for more in
        [lock, &format!("{rare}\ngoals.collect.4 = 3"), "spawners = []\ngoals.collect.1 = 9"]
    {
        level(more).parse::<Level>().unwrap();
    }
}

#[test]
fn no_game_clears_more_than_a_goal_may_ask_for() {
    let mut checked = 0;
    for seed in 0..40 {
        let mut spec = crate::mixes::mix(2, seed).to_spec();
        (spec.spawners, spec.drops, spec.weights) = (Some(Vec::new()), Vec::new(), None);
        (spec.goals, spec.moves) = (GoalsSpec::default(), 100);
        let Ok(level) = Level::from_spec(&spec) else { continue };
        let games = Simulation::new(&level, seed);
        let most = (0..4).map(|game| games.run(Strategy::Random, game..game + 1).cleared()).max();
        spec.goals.collect.insert("1".into(), most.unwrap().max(1) as i64);
        assert!(Level::from_spec(&spec).is_ok(), "{spec}");
        checked += 1;
    }
    assert!(checked > 20);
}

#[test]
fn a_board_without_a_swap_is_blamed_on_what_is_in_the_way() {
    let chains = "pieces.chain.layout = \"1111/1111/111.\"";
    refuses(&[
        (chains, "line 6, column 23: the level cannot be played"),
        (&format!("layout = \"..../..../...#\"\n{chains}"), "line 7, column 23: the level cannot"),
        (
            "layout = \"AAAA/AAAA/AA..\"\npieces.chain.layout = \"..../..../...1\"",
            "line 6, column 10",
        ),
    ]);
}

#[test]
fn no_level_makes_a_move_run_for_ever() {
    for more in [
        "pieces.fruit = {}\ndrops = [{ what = 'fruit', chance = 1 }]",
        "weights = [1000, 1, 0]\npropellers = true\ndrops = [{ what = 'propeller', chance = 1 }]",
        "fall = 'diagonal'\nspawners = []\nportals = [{ from = [4, 2], to = [1, 3] }, { from = [4, 3], to = [1, 4] }]",
        "pieces.stack.layers = 7\nweights = [9, 1, 0]\ndrops = [{ what = 'stack', chance = 1 }]",
    ] {
        let layout = "layout = \"1213\\n2132\\n1321\\n3213\"";
        let text =
            format!("format = 2\nrows = 4\ncols = 4\ncolors = 3\nmoves = 9\n{layout}\n{more}");
        assert!(!crate::engine::play_beside_twin(&text.parse().unwrap(), 1).is_empty());
    }
}

#[test]
fn rules_that_make_no_sense() {
    let rule = |keys: &str| format!("[pieces.a]\nlike = 'crate'\nrules = [{{ {keys} }}]");
    refuses(&[
        (&rule("when = 'zero', then = 'lose'"), "line 8, column 19: a has no `counter`"),
        (&rule("when = 'hit', then = 'put'"), "missing key `what`"),
        (
            &rule("when = 'hit', every = 2, then = 'lose'"),
            "`every` has no effect with `when = \"hit\"`",
        ),
        (&rule("when = 'hit', then = 'wear', whom = 'door'"), "the level has no piece `door`"),
        (
            &rule("when = 'hit', then = 'put', what = 'cake'"),
            "can only be on the board from the start",
        ),
        (&rule("when = 'hit', then = 'put', what = 3"), "write a name, or a list of names"),
        (&rule("when = 'hit', then = 'blast', shape = 'xx'"), "an odd number of rows"),
        (&rule("when = 'hit', then = 'blast', shape = 'ring'"), "`ring` is no shape"),
        (&rule("when = 'hit', then = 'recolor', to = 7"), "color must be from 1 to the limit of 4"),
        (&rule("when = 'move', then = 'carry'"), "a conveyor lies under the tiles"),
        ("[pieces.cake]\nmoves = 'falls'", "several cells cannot move"),
        ("pieces.cake.layout = \"11../1.../....\"", "needs a block of 2 by 2"),
        (
            "pieces.conveyor.layout = \">><./..../....\"",
            "two cells of the conveyor lead to row 1, column 2",
        ),
        ("pieces.conveyor.layout = \"x.../..../....\"", "needs one of `^`"),
        ("pieces.cake.at = [{ cell = [3, 1] }]", "puts cake over the edge of the board"),
        ("pieces.wheel.needs = [1, 2, 1]", "line 6, column 22: `needs` has color 1 twice"),
        ("pieces.ice.random = 13", "there is no room for so many of ice"),
        ("pieces.ice.at = [{ cell = [1, 1], counter = 3 }]", "`counter` has no effect with `ice`"),
        ("pieces.armor.layer.8.color = 1", "`8` is no layer"),
        (
            "pieces.lock.layout = \"1.../..../....\"\ngoals.pieces.lock = 1",
            "the most lock that can go is 0",
        ),
        ("layout = \"B.../..../....\"\ngoals.layers.crate = 3", "crate has only 2 layers in all"),
        ("rules.color_bomb.fires = ['run']", "line 6, column 26: a color bomb has no color"),
        ("rules.bomb.flights = 2", "`flights` has no effect with `bomb`"),
        ("rules.pairings.bomb.again = true", "`bomb` is not two of"),
        ("rules.finale = 'propeller'", "needs `propellers = true`"),
        ("rules.file = 'rules.toml'", "the rules of another file cannot be read here"),
        (
            "pieces.cannon.at = [{ cell = [2, 2] }]\npieces.carpet.at = [{ cell = [1, 1] }]\n\
            goals.floor = 'carpet'",
            "no run can lay carpet in row 2, column 2",
        ),
        ("least.1 = 5\nmost.1 = 4", "`least` is more than `most`"),
    ]);
}

#[test]
fn a_piece_is_dropped_only_if_its_outer_layer_falls() {
    let barrel = |layer: u8| {
        format!(
            "pieces.barrel = {{ layers = 2, layer.{layer}.moves = 'stays' }}\n\
            drops = [{{ what = 'barrel', chance = 0.5 }}]"
        )
    };
    refuses(&[(&barrel(2), "barrel does not fall")]);
    let level = level(&barrel(1)).parse().unwrap();
    assert!(crate::engine::play_beside_twin(&level, 1).contains("Dropped"));
}

#[test]
fn a_goal_cannot_ask_for_a_treasure_that_is_never_uncovered() {
    // Jelly lies over the first treasure. The crate over the second is of another stack.
    let board = "layout = \"..../..../...A\"\njelly = \"1.../..../....\"\n\
        pieces.treasure.layout = \"1.../..../...1\"\ngoals.pieces.treasure = ";
    let why = "the treasure in row 3, column 4 goes only when it is uncovered";
    refuses(&[(&format!("{board}'all'"), why), (&format!("{board}2"), why)]);
    for rest in ["1", "2\npieces.treasure.worn_by = ['blast']"] {
        level(&format!("{board}{rest}")).parse::<Level>().unwrap();
    }
}
