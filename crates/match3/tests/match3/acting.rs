//! Each preset that counts or acts, on a small board, with the outcome worked out from the manual.

use gridplay_core::{Cell, Random};
use gridplay_match3::{Bot, Event, Game, Level, Simulation, Status, Strategy};
use gridplay_play::History;

use crate::engine::play_beside_twin;
use crate::mechanics::{after, level, shown};
use crate::mixes::mix;

/// The one row after its first three tiles have been matched.
fn row(rest: &str, more: &str) -> String {
    after(&format!("1 1 2 1 {rest}"), more, "1 3 1 4")
}

#[test]
fn a_conveyor_carries_and_runs_follow() {
    let belt = "pieces.conveyor.layout = '....>>>'";
    assert_eq!(row("3 4 5", belt), ". . . 2 5:c1> 3:c1> 4:c1>");
    assert_eq!(row("2 3 2", belt), ". . . . .:c1> .:c1> 3:c1>");
}

#[test]
fn a_countdown_loses_the_game_even_under_a_chain_unless_the_move_wins() {
    let bomb =
        "pieces.countdown = { layout = '....1', counter = 1 }\npieces.chain.layout = '....1'";
    for (needed, status) in [(3, Status::Won), (4, Status::Lost)] {
        let level = level("1 1 2 1 1", &format!("{bomb}\ngoals.collect.1 = {needed}"));
        let mut game = Game::new(&level, 1);
        game.play("1 3 1 4".parse().unwrap()).unwrap();
        assert_eq!((game.status(), game.is_lost_by_rule()), (status, needed == 4));
    }
    assert_eq!(row("3", "pieces.countdown.layout = '....1'"), ". . . 2 3:c1#9");
}

#[test]
fn pieces_put_paint_and_leave_things() {
    assert_eq!(row("3 .", "pieces.generator.layout = '.....1'"), ". . . 2 A:b1 o:c1");
    assert_eq!(row("A 3", "pieces.paint.layout = '1.....'"), ". . . 1 A:b1 1");
    assert_eq!(after("1- 1 2 1 .", "pieces.shell.layout = '....1'", "1 3 1 4"), ". . . . @");
    let mystery = "[pieces.mystery]\nlayout = '.1...'\nrules = [{ when = 'gone', then = 'put', what = 'bomb' }]";
    assert_eq!(row("3", mystery), ". 1* . 2 3");
    assert_eq!(row("3", "pieces.dispenser.layout = '1....'"), "1:c1 . . 2 3");
    assert_eq!(row("3 4", "pieces.chameleon.layout = '....>.'"), ". . . 2 4 4:c1>");
}

#[test]
fn each_key_wears_a_lock() {
    let keys = "pieces.key.layout = '11...'\npieces.lock.layout = '....3'";
    assert_eq!(row(".", keys), ". . . 2 o:d1");
}

#[test]
fn a_step_breaks_a_crate_but_no_piece_that_is_bound_for_an_exit() {
    let ram = "[pieces.ram]\nlike = 'crate'\nworn_by = []\nlayout = '....>..'\n\
        rules = [{ when = 'move', then = 'step', blocked = 'break' }]";
    assert_eq!(row(". A 3", ram), ". . . 2 . o:c1> 3");
    let climber = "[pieces.climber]\nlayout = '.....>.'";
    assert_eq!(row(". . 3", &format!("{ram}\n{climber}")), ". . . 2 o:d1> o:c1> 3");
}

#[test]
fn marks_take_a_climber_past_a_crate_to_its_exit() {
    let climb = |marks: &str| {
        let more = format!(
            "pieces.climber.layout = \"...../...../...../....1\"\n\
             pieces.mark.layout = \"...../...../...../{marks}\""
        );
        after("# # # # 3/# # # # 4/# # # # G/1 1 2 1 .", &more, "4 3 4 4")
    };
    assert_eq!(climb("1...."), "# # # # 3/# # # # o:c1^/# # # # G:b7/. . . 2 4");
    assert_eq!(climb("11..."), "# # # # ./# # # # 3/# # # # G:b7/. . . 2 4");
}

#[test]
fn a_cannon_is_charged_by_its_color() {
    let cannon =
        |keys: &str| row(". 3", &format!("pieces.cannon = {{ layout = '....1.', {keys} }}"));
    assert_eq!(cannon("color = 1"), ". . . 2 o:c1#7c1 3");
    assert_eq!(cannon("color = 2"), ". . . 2 o:c1#10c2 3");
    assert_eq!(cannon("counter = 3"), ". . . . o:c1#1 .");
}

#[test]
fn a_cake_goes_part_by_part_and_a_wheel_color_by_color() {
    let under =
        |piece: &str| after("1 1 2 1/. . 3 4/. . 5 6", &format!("pieces.{piece}"), "1 3 1 4");
    let cake = "cake.layout = \"..../12../22..\"";
    assert_eq!(under(cake), ". . . 2/o:c0 o:c1 3 4/o:c2 o:c2 5 6");
    assert_eq!(
        under("cake = { size = [1, 2], layout = \"..../11../....\" }").matches('.').count(),
        12
    );
    assert!(under("wheel.layout = \"..../11../11..\"").contains("o:c1n234 o:c1n234 3"));
    assert_eq!(
        under("wheel = { needs = [1], layout = \"..../11../11..\" }").matches('.').count(),
        12
    );
}

#[test]
fn armor_needs_a_blast_first_and_tiles_fall_through_a_vine() {
    let beside = |layers: u8| {
        after("1 1 2 1/. # # #", &format!("pieces.armor.layout = \"..../{layers}...\""), "1 3 1 4")
    };
    assert_eq!([beside(2), beside(1)], [". . . 2/o:c2 # # #", ". . . 2/. # # #"]);
    let vine = "fall = 'diagonal'\npieces.vine.layout = \"..../2.../....\"";
    assert_eq!(after("3 # # #/. # # #/1 1 2 1", vine, "3 3 3 4"), ". # # #/o:c1 # # #/3 . . 2");
}

#[test]
fn the_outer_piece_of_a_stack_is_hit_first() {
    let stack = "pieces.chain.layout = '1....'\npieces.ice.layout = '2....'\njelly = '1....'";
    assert_eq!(row("3", stack), "1:a1:d2 . . 2 3");
}

#[test]
fn a_treasure_is_hidden_until_it_is_uncovered_and_goes_when_all_of_it_is() {
    let treasure = |jelly: &str| {
        level(
            "1 1 2 1",
            &format!("jelly = '{jelly}'\npieces.treasure = {{ size = [1, 2], layout = '11..' }}"),
        )
    };
    assert_eq!(shown(&Game::new(&treasure("12.."), 1)), "1:a1 1:a2 2 1");
    for (jelly, expected) in [("12..", ".:c1 .:a1 . 2"), ("11..", ". . . 2")] {
        let mut game = Game::new(&treasure(jelly), 1);
        game.play("1 3 1 4".parse().unwrap()).unwrap();
        assert_eq!(shown(&game), expected);
    }
}

#[test]
fn a_hidden_floor_shows_only_once_the_crate_on_it_is_gone() {
    let gem = "pieces.gem = { like = 'jelly', hidden = true, layout = '1....' }";
    let mut game = Game::new(&level("A 1 1 2 1", gem), 1);
    assert_eq!(shown(&game), "A:b1 1 1 2 1");
    assert_eq!(game.with_other_refills(&mut Random::new(1)).position(), game.position());
    game.play("1 4 1 5".parse().unwrap()).unwrap();
    assert_eq!(shown(&game), ".:c1 . . . 2");
}

#[test]
fn no_event_tells_of_a_hidden_floor_that_grows_beneath_a_crate() {
    let mold = "[pieces.mold]\nlike = 'jelly'\nhidden = true\nspreads = 'neighbor'\n\
                layout = '......1'";
    let mut game = Game::new(&level("1 1 2 1 3 A 4", mold), 1);
    let events = game.play_with_events("1 3 1 4".parse().unwrap()).unwrap();
    assert_eq!(shown(&game), ". . . 2 3 A:b1 4:c1");
    assert!(!events.iter().any(|event| matches!(event, Event::Spread(_))), "{events:?}");
}

#[test]
fn the_events_of_a_winning_move_tell_that_a_barrel_fell_on_a_hidden_floor() {
    let more = "pieces.gem = { like = 'jelly', hidden = true, layout = \"..../3...\" }\n\
                pieces.barrel.layout = \"3.../....\"\ngoals.collect.1 = 3";
    let mut game = Game::new(&level(". 4 5 6/1 1 2 1", more), 1);
    let mut replayed = game.position();
    let events = game.play_with_events("2 3 2 4".parse().unwrap()).unwrap();
    events.iter().for_each(|event| replayed.apply(event));
    assert_eq!((game.status(), replayed), (Status::Won, game.position()));
}

#[test]
fn a_piece_that_comes_during_a_move_first_counts_after_the_next() {
    let mystery = "pieces.countdown.counter = 1\n[pieces.mystery]\nlayout = '.1...'\n\
                   rules = [{ when = 'gone', then = 'put', what = 'countdown', shape = '......x' }]";
    assert_eq!(row("3", mystery), ". . . 2 3:c1#1");
}

#[test]
fn the_blast_of_a_cannon_lays_the_floor_that_it_stands_on() {
    let cannon = "rules.blasts_spread = true\npieces.carpet.layout = '....1'\n\
                  pieces.cannon = { layout = '....1', counter = 3 }";
    assert_eq!(row(".", cannon), ".:d1 .:d1 .:d1 .:d1 o:d1:c1#2");
}

#[test]
fn a_bot_plays_the_same_wherever_a_treasure_is_hidden() {
    let hints = ["[5, 1]", "[3, 4]"].map(|cell| {
        let text = format!(
            "format = 3\nrows = 5\ncols = 5\ncolors = 4\nmoves = 9\njelly = '''{}'''\n\
             pieces.treasure.at = [{{ cell = {cell} }}]\ngoals.pieces.treasure = 'all'",
            "11111\n".repeat(5)
        );
        let (level, mut bot) = (text.parse().unwrap(), Strategy::Lookahead);
        Vec::from_iter(
            (0..20).map(|seed| bot.choose(&Game::new(&level, seed), &mut Random::new(1))),
        )
    });
    assert_eq!(hints[0], hints[1]);
}

/// The engine has no line about a magpie, which flies to and fro and steals the jelly beside it.
#[test]
fn a_new_mechanic_is_a_few_lines_of_toml() {
    let magpie = "jelly = '.....2.'
        [pieces.magpie]
        where = 'instead'
        heading = 'right'
        layout = '....x..'
        rules = [
          { when = 'move', then = 'wear', whom = 'jelly', shape = 'beside' },
          { when = 'move', then = 'step', blocked = 'turn' },
        ]";
    assert_eq!(row(". 3 4", magpie), ". . . 2 3 o:a1:c1> 4");
    assert!(play_beside_twin(&level("1 1 2 1 . 3 4", magpie), 1).contains("Step"));
}

#[test]
fn no_rules_make_a_move_run_for_ever() {
    for rules in [
        "{ when = 'hit', then = 'wear' }, { when = 'hit', then = 'wear' }, { when = 'move', then = 'wear' }",
        "{ when = 'vanish', then = 'blast', shape = 'board' }",
        "{ when = 'vanish', then = 'put', what = 'tile', shape = 'board', to = 1 }",
    ] {
        let text = format!(
            "format = 3\nrows = 4\ncols = 4\ncolors = 4\nmoves = 2\n[pieces.a]\nlike = 'crate'\n\
             lasts = true\nat = [{{ cell = [1, 1] }}]\nrules = [{rules}]"
        );
        let mut game = Game::new(&text.parse().unwrap(), 1);
        game.play(game.swaps()[0]).unwrap();
        assert!(game.position().top(Cell::new(0, 0)).is_some() && game.moves_played() == 1);
    }
}

#[test]
fn a_scheduled_drop_comes_in_its_moves_only() {
    let text = "format = 3\nrows = 8\ncols = 8\ncolors = 5\nmoves = 9\nspecials = false\n\
        pieces.barrel.worn_by = []\ndrops = [{ what = 'barrel', every = 3, count = 2 }]";
    let (mut game, mut counts) = (Game::new(&text.parse().unwrap(), 1), Vec::new());
    while let Some(swap) = game.iter_swaps().last() {
        game.play(swap).unwrap();
        counts.push(shown(&game).matches('o').count());
    }
    assert_eq!(counts, [0, 0, 2, 2, 2, 4, 4, 4, 6]);
}

#[test]
fn a_save_of_any_mix_opens_as_it_was() {
    for (seed, level) in (0..).zip((0..40).map(|seed| mix(3, seed)).chain(Level::pack())) {
        let Ok(mut history) = History::of_level(&level, seed) else { continue };
        while let Some(swap) =
            history.game().iter_swaps().last().filter(|_| history.moves().len() < 5)
        {
            history.play(swap).unwrap();
        }
        assert!(History::from_save(&history.to_save()) == Ok(history), "{level}");
    }
}

#[test]
fn the_greedy_bot_pursues_avoids_and_taps_in_every_new_level() {
    for level in Level::pack().iter().filter(|level| level.to_spec().format == 3) {
        let [random, greedy] = [Strategy::Random, Strategy::Greedy]
            .map(|bot| Simulation::new(level, 1).run(bot, 0..150).win_rate());
        assert!(greedy > 0.4 && greedy > random + 0.15, "{:?}: {random}, {greedy}", level.name());
    }
}

#[test]
fn a_rule_can_lose_a_game_whose_goals_are_met() {
    let mine = "goals.collect.1 = 3\n[pieces.mine]\nlike = 'crate'\nlayout = \"..../1...\"\n\
        rules = [{ when = 'hit', then = 'lose' }]";
    let totals = Simulation::new(&level("1 1 2 1/. # # #", mine), 1).run(Strategy::Random, 0..1);
    assert_eq!((totals.wins(), totals.losses_by_progress()[9]), (0, 1));
}

#[test]
fn the_greedy_bot_spares_the_layers_of_a_piece_that_loses_the_game_when_it_goes() {
    let text = "format = 3\nrows = 8\ncols = 8\ncolors = 6\nmoves = 15\n[pieces.vase]\n\
        like = 'crate'\nlayers = 3\nrandom = 2\nrules = [{ when = 'gone', then = 'lose' }]";
    let simulation = Simulation::new(&text.parse().unwrap(), 1);
    let [random, greedy] =
        [Strategy::Random, Strategy::Greedy].map(|bot| simulation.run(bot, 0..200).win_rate());
    assert!(greedy > random + 0.15, "{random}, {greedy}");
}
