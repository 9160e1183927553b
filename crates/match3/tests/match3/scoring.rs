//! The figures that are shown during a move must lead to those of the game.

use gridplay_core::{Cell, Random};
use gridplay_match3::{Goal, Heading, Level, Square, Status, Swap};
use gridplay_play::effects::Effect;
use gridplay_play::{History, ScoredStep, Session, star_meter};

use crate::mixes::mix;

fn session(level: &Level, seed: u64) -> Option<Session<gridplay_match3::Game>> {
    Some(Session::with_pack(History::of_level(level, seed).ok()?, Vec::new()))
}

#[test]
fn the_steps_add_up_to_the_game() {
    let mut finales = 0;
    for (seed, level) in
        (0..).zip((0..60).map(|seed| mix(2 + seed as u8 % 2, seed)).chain(Level::pack()))
    {
        let (Some(mut session), mut random) = (session(&level, seed), Random::new(seed)) else {
            continue;
        };
        while let swaps @ [_, ..] = &session.game().swaps()[..] {
            let mut shown = session.game().tally();
            let steps = session.play(swaps[random.below(swaps.len())]).unwrap().scored_steps();
            let game = session.game();
            for ScoredStep { tally, gains, is_finale, .. } in &steps {
                let gained: u64 = gains.iter().map(|gain| gain.points).sum();
                assert_eq!(tally.score, shown.score + gained, "seed {seed}\n{level}");
                assert!(*is_finale || tally.moves_left == game.moves_left());
                assert!(!is_finale || game.status() == Status::Won);
                shown = tally.clone();
            }
            let last = steps.last().unwrap();
            assert_eq!((&last.step.after, &shown), (&game.position(), &game.tally()));
            assert_eq!(shown.score, game.score());
            for (goal, &left) in game.goals().iter().zip(&shown.left) {
                assert_eq!(goal.done, goal.needed.saturating_sub(left));
            }
            if game.status() == Status::Won {
                assert_eq!(
                    star_meter(&level, &shown) / 100,
                    u32::from(level.stars_for(shown.score))
                );
            }
            finales += u32::from(last.is_finale);
        }
    }
    assert!(finales > 3, "{finales}");
}

#[test]
fn a_goal_counts_tiles_in_the_stage_in_which_they_vanish() {
    for more in ["", "propellers = true", "rules.finale = 'stripe'"] {
        let text = "format = 3\nrows = 8\ncols = 8\ncolors = 4\nmoves = 30\ngoals.collect.1 = 999";
        let level: Level = format!("{text}\n{more}").parse().unwrap();
        assert_eq!(level.goals()[0].0, Goal::Collect(1));
        let (mut session, mut left) = (session(&level, 3).unwrap(), 999);
        while let Some(swap) = session.game().iter_swaps().next() {
            let mut board = session.game().position();
            for ScoredStep { step, tally, .. } in session.play(swap).unwrap().scored_steps() {
                let is_red = |cell: &&Cell| matches!(board.get(**cell), Some(Square::Tile(it)) if it.color() == Some(1));
                match &step.effect {
                    Effect::Vanished { cells } | Effect::Blasted { cells } => {
                        left -= cells.iter().filter(is_red).count() as u32;
                    }
                    Effect::Flew { .. } => {}
                    _ => assert_eq!(tally.left, [left], "{more}"),
                }
                board = step.after;
            }
        }
        assert!(left < 980);
    }
}

fn first_move(rules: &str) -> Vec<ScoredStep> {
    let layout = "1 1 2 1 3\n3 4 5 6 4\n5 6 3 4 5\n4 3 6 5 6\n2 2 5 2 3";
    let text = format!(
        "format = 3\nrows = 5\ncols = 5\ncolors = 9\nmoves = 4\ngoals.collect.1 = 3\n\
         layout = '''\n{layout}'''\n{rules}"
    );
    let swap: Swap = "1 3 1 4".parse().unwrap();
    session(&text.parse().unwrap(), 1).unwrap().play(swap).unwrap().scored_steps()
}

#[test]
fn points_rise_from_the_middle_of_a_run() {
    let steps = first_move("");
    assert_eq!((steps[0].tally.moves_left, &steps[0].tally.left[..]), (3, &[3][..]));
    let gains = Vec::from_iter(steps[1].gains.iter().map(|it| (it.cell, it.points)));
    assert_eq!(gains, [(Cell::new(0, 1), 30)]);
    assert!(steps.iter().all(|step| !step.is_finale));
}

#[test]
fn a_finale_spends_the_unused_moves() {
    let finale = |rules| {
        let steps = first_move(rules).into_iter().filter(|step| step.is_finale);
        Vec::from_iter(steps.take(3).map(|it| (it.tally.moves_left, it.gains[0].points)))
    };
    let lit = finale("rules = { finale = 'stripe', points.move_left = 500 }");
    assert_eq!(lit, [(2, 500), (1, 500), (0, 500)]);
    assert_eq!(finale("rules.points.move_left = 500"), lit);
}

#[test]
fn an_exit_leads_the_way_that_its_piece_goes() {
    let heading = |pieces: &str| {
        let text = format!("format = 3\nrows = 5\ncols = 5\ncolors = 5\nmoves = 4\n{pieces}");
        let text = text + "\npieces.mark.at = [{ cell = [2, 2] }]";
        let level: Level = text.parse().unwrap();
        level.exit_heading(level.exits()[0])
    };
    assert_eq!(heading("pieces.climber.at = [{ cell = [4, 3] }]"), Heading::Up);
    assert_eq!(heading("pieces.climber.at = [{ cell = [4, 3], heading = 'left' }]"), Heading::Left);
}
