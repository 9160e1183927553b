use gridplay_match3::study::{EditKind, Rounds, Suggester, Suggestion};
use gridplay_match3::{Level, Strategy};

use crate::{POND, level, options, play, win_rate};

fn suggestions(level: &Level, games: u64) -> Vec<Suggestion> {
    let mut suggester = Suggester::new(level, &options(1, games)).unwrap();
    for left in (1..=suggester.rounds_left()).rev() {
        assert_eq!(suggester.rounds_left(), left);
        let tallies = Vec::from_iter(suggester.jobs().iter().map(|job| play(job).unwrap()));
        suggester.record(&tallies).unwrap();
    }
    assert!(suggester.jobs().is_empty());
    suggester.suggestions().to_vec()
}

#[test]
fn the_cell_that_decides_a_level_is_found_and_effects_hold_on_another_seed() {
    let text = POND.replace("......\n......\n......\n1....1", "..11..\n......\n......\n.....2");
    let (original, greedy) = (level(&text), Strategy::Greedy.into());
    let found = suggestions(&original, 2000);
    assert_eq!((found[0].edit, found[0].cell), (EditKind::Remove, [6, 6]));
    assert_eq!(found[0].message.english(), "remove jelly at [6, 6]");
    assert!(found.last().unwrap().difference_high < 0.0);
    assert!(found.is_sorted_by(|a, b| a.difference >= b.difference));

    let before = win_rate(&original, greedy, 2, 10_000);
    for suggestion in found {
        let difference = win_rate(&level(&suggestion.text), greedy, 2, 10_000) - before;
        let width = suggestion.difference_high - suggestion.difference_low;
        assert!((difference - suggestion.difference).abs() < width, "{difference} {suggestion:?}");
    }
}

#[test]
fn a_suggestion_changes_one_cell_or_one_piece_and_nothing_else() {
    let names = ["Wormholes", "Sushi bar", "Birthday", "Broadside", "Tree frog"];
    for original in Level::pack().iter().filter(|it| names.contains(&it.name().unwrap())) {
        let found = suggestions(original, 200);
        assert!(!found.is_empty(), "{original}");
        for Suggestion { text, cell, piece, .. } in found {
            let edited = level(&text);
            let (old, new) = (original.layout(), edited.layout());
            let changed = old
                .cells()
                .filter(|&at| (old.get(at), old.stack(at)) != (new.get(at), new.stack(at)));
            let changed = Vec::from_iter(changed.map(|at| [at.row + 1, at.col + 1]));
            let area = if piece.as_deref() == Some("cake") { 4 } else { 1 };
            assert_eq!((changed[0], changed.len()), (cell, area), "{text}");
            let rest = |level: &Level| {
                let spec = level.to_spec();
                (
                    level.pieces().to_vec(),
                    spec.moves,
                    spec.goals,
                    spec.rules,
                    spec.portals,
                    spec.meta,
                )
            };
            assert_eq!(rest(&edited), rest(original));
        }
    }
}

#[test]
fn a_level_that_is_always_won_gets_no_suggestion_and_one_without_goals_is_refused() {
    let open = "format = 2\nrows = 5\ncols = 5\ncolors = 4\nmoves = 5\n";
    assert_eq!(suggestions(&level(&format!("{open}goals.score = 1")), 100), []);
    assert!(Suggester::new(&level(open), &options(1, 100)).is_err());
}
