use std::fmt::Debug;

use gridplay::match3::Level;
use gridplay::maze::{Game, Maze, Turn};
use gridplay::play::{History, Playable};
use gridplay_test_support::seeded;
use proptest::collection::vec;
use proptest::prelude::*;

/// Holds a history to a plain list of every position. `step` makes a move without a history.
fn check<G: Playable + Debug + PartialEq>(
    mut history: History<G>,
    actions: &[(u8, usize)],
    step: impl Fn(&mut G, usize) -> Option<G::Move>,
) {
    let (mut positions, mut now) = (vec![history.game().clone()], 0_usize);
    for &(action, choice) in actions {
        match action {
            0..10 => {
                assert_eq!(history.undo(), now > 0);
                now = now.saturating_sub(1);
            }
            10..20 => {
                assert_eq!(history.redo(), now + 1 < positions.len());
                now = (now + 1).min(positions.len() - 1);
            }
            20..24 => history = History::from_save(&history.to_save()).unwrap(),
            24 if choice % 4 == 0 => assert_eq!(history.restart(), std::mem::take(&mut now) > 0),
            _ => {
                let mut game = positions[now].clone();
                if let Some(next) = step(&mut game, choice) {
                    history.play(next).unwrap();
                    now += 1;
                    positions.splice(now.., [game]);
                }
            }
        }
        assert_eq!((history.game(), history.moves().len()), (&positions[now], now));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_mix_of_actions_gives_the_same_game(actions in vec((0..100_u8, 0..1000_usize), 0..300), seed: u64) {
        let maze = &Maze::pack()[seed as usize % 20];
        check(History::of_maze(maze).unwrap(), &actions, |game, choice| {
            let turn = [Turn::Clockwise, Turn::Counterclockwise][choice % 2];
            (!game.is_won() && game.play(turn).is_ok()).then_some(turn)
        });
        let endless = "format = 1\nrows = 4\ncols = 13\ncolors = 8\nmoves = 999".parse().unwrap();
        for level in [&Level::pack()[seed as usize % 6], &endless] {
            check(History::of_level(level, seed).unwrap(), &actions, |game, choice| {
                let swap = *game.swaps().iter().cycle().nth(choice)?;
                game.play(swap).ok().map(|()| swap)
            });
        }
    }

    #[test]
    fn slow_motion_ends_where_the_turn_does(index in 0..20_usize, turns in vec(any::<bool>(), 0..30)) {
        let mut game = Game::new(&Maze::pack()[index]).unwrap();
        for turn in turns.into_iter().map(|right| if right { Turn::Clockwise } else { Turn::Counterclockwise }) {
            let last = game.falling(turn).last();
            game.play(turn).unwrap();
            if !game.is_won() {
                prop_assert_eq!(last.unwrap().to_string(), game.to_string());
            }
        }
    }

    #[test]
    fn a_level_prints_as_itself(index in 0..6_usize, name in "(?s).{0,30}") {
        let text = Level::pack()[index].to_string();
        let line = text.lines().find(|line| line.starts_with("name")).unwrap();
        let escaped: String = name.chars().map(|c| format!("\\U{:08X}", u32::from(c))).collect();
        let level: Level = text.replace(line, &format!("name = \"{escaped}\"")).parse().unwrap();
        prop_assert_eq!(text.parse(), Ok(Level::pack().swap_remove(index)));
        prop_assert_eq!(level.to_string().parse(), Ok(level));
    }
}

#[test]
fn a_released_save_of_a_level_of_the_pack_keeps_its_place_there() {
    let pack = Level::pack();
    for (index, stars) in [(0, None), (6, Some(vec![2900, 3800, 5100]))] {
        let mut spec = pack[index].to_spec();
        (spec.rules, spec.stars) = (Default::default(), stars);
        let released = Level::from_spec(&spec).unwrap();
        let save = History::of_level(&released, 1).unwrap().to_save();
        let mut session = gridplay::play::Session::new(
            History::<gridplay::match3::Game>::from_save(&save).unwrap(),
        );
        assert_eq!(
            (session.history().to_save(), session.place()),
            (save, Some((index + 1, pack.len())))
        );
        session.new_game(2).unwrap();
        assert_eq!(session.history().puzzle(), &pack[index]);
    }
}
