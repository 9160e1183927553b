use gridplay::match3::Strategy;
use gridplay::match3::study::{Job, Tuning, tune};

use crate::{POND, level, options, play, win_rate};

const COLLECT: &str = "# Keep me.\r\nformat = 1\r\nrows = 6\r\ncols = 6\r\ncolors = 4   # few\r\n\
    moves   =   3 # and me\r\n\r\n[goals.collect]\r\n1 = 40\r\n2 = 35\r\n";

fn tuned(text: &str, target: f64, max_moves: Option<u32>) -> Tuning {
    tune(&text.parse().unwrap(), target, max_moves, &options(1, 10_000), play).unwrap()
}

#[test]
fn a_tuned_level_holds_on_another_seed_and_keeps_the_rest_of_its_file() {
    let jelly = POND.replace("collect = { 1 = 3 }", "");
    let score = "format=1\nrows=6\ncols=6\ncolors=5\nmoves=5\ngoals.score=1500";
    let mut keys = Vec::new();
    for text in [COLLECT, &jelly, score] {
        for target in [0.25, 0.5, 0.8] {
            let tuning = tuned(text, target, None);
            let rate = win_rate(&level(&tuning.text), Strategy::Greedy.into(), 2, 20_000);
            assert!(tuning.reached && (rate - target).abs() < 0.02, "{rate} in {tuning:?}");
            let words = |text: &str| {
                let kept = text.split_inclusive('\n').filter(|line| !line.starts_with("weights"));
                String::from_iter(kept).replace(|c: char| c.is_ascii_digit(), "")
            };
            assert_eq!(words(&tuning.text), words(text));
            keys.extend(tuning.changes.into_iter().map(|change| change.key));
        }
    }
    for key in ["moves", "goals.collect.1", "goals.score", "weights", "format"] {
        assert!(keys.iter().any(|changed| changed == key), "no {key} in {keys:?}");
    }
}

#[test]
fn a_rate_beyond_the_most_moves_is_out_of_reach() {
    let tuning = tuned(COLLECT, 0.9, Some(6));
    assert!(!tuning.reached && tuning.moves == 6 && tuning.win_rate < 0.8, "{tuning:?}");
    assert!(tuning.changes.iter().all(|change| change.key == "moves"));
    let trivial = tuned("format=1\nrows=6\ncols=6\ncolors=5\nmoves=5\ngoals.score=10", 0.5, None);
    assert_eq!((trivial.reached, trivial.moves), (false, 1));
}

#[test]
fn a_fenced_level_is_written_as_plain_toml() {
    assert!(tuned(&format!("```toml\n{POND}```"), 0.9, None).text.starts_with("format = "));
}

#[test]
fn the_level_that_is_written_was_played_and_asks_for_no_more_than_it_has() {
    let text = "format=2\nrows=4\ncols=6\ncolors=3\nmoves=5\ngoals.pieces.jelly=12\n\
        jelly=\"111111\\n111111\\n......\\n......\"";
    let mut played = Vec::new();
    let noting = |job: &Job| {
        played.push(job.level().to_spec());
        play(job)
    };
    let tuning = tune(&text.parse().unwrap(), 0.45, Some(8), &options(1, 600), noting).unwrap();
    played.iter_mut().for_each(|spec| spec.moves = tuning.moves.into());
    assert!(played.contains(&level(&tuning.text).to_spec()), "{tuning:?}");
    assert!(played.iter().any(|spec| spec.goals != played[0].goals || spec.weights.is_some()));
}
