use gridplay_core::text::decode;
use gridplay_match3::Strategy;
use gridplay_match3::study::{Explanation, Lock, Miss, SimulationJob, Tuning, tune};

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
    for key in ["moves", "goals.collect.1", "goals.score", "weights"] {
        assert!(keys.iter().any(|changed| changed == key), "no {key} in {keys:?}");
    }
}

#[test]
fn a_level_of_a_few_moves_reaches_the_rates_between_them() {
    let short = "format=2\nrows=7\ncols=7\ncolors=5\nmoves=20\ngoals.collect.2=8";
    for target in [0.03, 0.2, 0.35, 0.5, 0.65, 0.8] {
        let tuning = tuned(short, target, None);
        let rate = win_rate(&level(&tuning.text), Strategy::Greedy.into(), 2, 10_000);
        assert!(tuning.reached && (rate - target).abs() < 0.02, "{rate} in {tuning:?}");
    }
}

#[test]
fn what_is_locked_stays_as_it_is() {
    let text = "format=2\nrows=6\ncols=6\ncolors=4\nmoves=9\ngoals.collect.2=15";
    let with_locks = |target: f64, locks: &[Lock]| {
        let mut options = options(1, 3000);
        options.locks = locks.to_vec();
        tune(&text.parse().unwrap(), target, None, &options, play).unwrap()
    };
    let changes =
        |tuning: &Tuning, key: &str| tuning.changes.iter().any(|it| it.key.starts_with(key));
    // Halfway between the rates of two move limits, so that the moves alone cannot reach it.
    let rates =
        options(2, 3000).job(&level(text)).unwrap().run().totals().win_rates_by_move_limit();
    let target = f64::midpoint(rates[3], rates[4]);

    let tuning = with_locks(target, &[Lock::Goals]);
    assert!(
        tuning.reached && changes(&tuning, "weights") && !changes(&tuning, "goals"),
        "{tuning:?}"
    );
    let tuning = with_locks(target, &[Lock::Weights]);
    assert!(changes(&tuning, "goals") && !changes(&tuning, "weights"), "{tuning:?}");
    let tuning = with_locks(target, &[Lock::Goals, Lock::Weights]);
    assert_eq!((tuning.miss, tuning.changes.len()), (Some(Miss::BetweenMoves), 1));
    assert!(tuning.advice.unwrap().english().contains("lift a lock"));
}

#[test]
fn a_tuned_level_has_the_difficulty_that_is_shown_even_at_the_most_moves() {
    for max_moves in [None, Some(5)] {
        let tuning = tune(&POND.parse().unwrap(), 0.5, max_moves, &options(1, 4000), play).unwrap();
        let job = options(2, 3000).job(&level(&tuning.text)).unwrap().with_extra_moves();
        let both = [tuning.difficulty, job.run().totals().difficulty()];
        let [shown, found] = both.map(|it| it.win_rate_with_extra_moves.unwrap());
        assert!(shown.iter().zip(found).all(|(a, b)| (a - b).abs() < 0.05), "{both:?}");
    }
}

#[test]
fn a_rate_out_of_reach_says_in_which_direction() {
    let hard = tuned(COLLECT, 0.9, Some(4));
    assert_eq!((hard.reached, hard.miss, hard.moves), (false, Some(Miss::TooHard), 4));
    assert!(hard.advice.unwrap().english().contains("allow more moves") && hard.changes.len() == 1);
    let easy = tuned("format=1\nrows=6\ncols=6\ncolors=5\nmoves=5\ngoals.score=10", 0.5, None);
    assert_eq!((easy.reached, easy.miss, easy.moves), (false, Some(Miss::TooEasy), 1));
    assert!(easy.advice.unwrap().english().contains("ask for more") && easy.changes.len() == 1);
}

#[test]
fn stars_follow_the_tuned_level_unless_nothing_changes() {
    let text = COLLECT.replace("format = 1", "format = 2\r\nstars = [\r\n1, # one\r\n2, 3]");
    let tune = |text: &str| tune(&text.parse().unwrap(), 0.6, None, &options(1, 500), play);
    let tuning = tune(&text).unwrap();
    let tuned = level(&tuning.text);
    let mut recorded = options(2, 500);
    recorded.per_game = true;
    let tally = recorded.job(&tuned).unwrap().run();
    let expected = Explanation::of(&tuned, &recorded, &tally).stars.unwrap();
    for (star, expected) in tuned.stars().unwrap().into_iter().zip(expected) {
        assert!((0.85..1.18).contains(&(f64::from(star) / expected as f64)), "{tuning:?}");
    }
    assert!(tuning.text.contains(", # one\r\n") && tuning.changes.last().unwrap().key == "stars");

    let won = "format=2\nrows=6\ncols=6\ncolors=5\nmoves=1\nstars=[1,2,3]\ngoals.score=10";
    assert_eq!(tune(won).unwrap().text, won);
}

#[test]
fn a_file_keeps_every_byte_but_the_values() {
    let file = |before: &[u8], name: &[u8], moves: &str| {
        let rest = format!("\", moves = 0 }}\r\nmoves = {moves} \r\ngoals.score = 10\r\n");
        let start = b"format = 2\r\nrows = 6\r\ncols = 6\r\ncolors = 5\r\nmeta = { name = \"";
        [before, start, name, rest.as_bytes()].concat()
    };
    let utf_16 = |bytes: fn(u16) -> [u8; 2], moves| {
        let text = String::from_utf8(file("\u{FEFF}".as_bytes(), "果冻🍓".as_bytes(), moves));
        Vec::from_iter(text.unwrap().encode_utf16().flat_map(bytes))
    };
    let forms: [&dyn Fn(&'static str) -> Vec<u8>; 8] = [
        &|moves| file(b"", b"Caf\xE9s gla\xE7ons", moves),
        &|moves| file(b"\xA0\xA0", b"L'\xE9t\xE9 \xE0 la for\xEAt ", moves),
        // GBK, with both spellings of the euro sign and a character of four bytes.
        &|moves| file(b"", b"\xB9\xFB\xB6\xB3\xB3\xD8\x80\xA2\xE3\x94\x39\xB9\x37", moves),
        &|moves| file("\u{FEFF}".as_bytes(), "果冻".as_bytes(), moves),
        &|moves| file("\u{3000}# 好！\r".as_bytes(), b"", moves),
        &|moves| [file(b"Here:\n```toml\n", b"", moves), b"```\nBye".into()].concat(),
        &|moves| utf_16(u16::to_le_bytes, moves),
        &|moves| utf_16(u16::to_be_bytes, moves),
    ];
    for form in forms {
        let tuning = tuned(&decode(&form("25")).unwrap(), 1.0, None);
        assert_eq!(tuning.apply_to(&form("25")), Ok(form("1")), "{}", tuning.text);
        assert_eq!(tuning.text, decode(&form("1")).unwrap());
    }
    let wide = "format＝1\nrows＝6\ncols＝6\ncolors＝5\nmoves＝２５　# 步！\ngoals.score＝10";
    assert_eq!(tuned(wide, 1.0, None).text, wide.replace("２５", "1"));
}

#[test]
fn the_level_that_is_written_was_played_and_asks_for_no_more_than_it_has() {
    let text = "format=2\nrows=4\ncols=6\ncolors=3\nmoves=5\ngoals.pieces.jelly=12\n\
        jelly=\"111111\\n111111\\n......\\n......\"";
    let mut played = Vec::new();
    let noting = |job: &SimulationJob| {
        played.push(job.level().to_spec());
        play(job)
    };
    let tuning = tune(&text.parse().unwrap(), 0.45, Some(8), &options(1, 600), noting).unwrap();
    played.iter_mut().for_each(|spec| spec.moves = tuning.moves.into());
    assert!(played.contains(&level(&tuning.text).to_spec()), "{tuning:?}");
    assert!(played.iter().any(|spec| spec.goals != played[0].goals || spec.weights.is_some()));
}
