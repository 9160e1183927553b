use gridplay_core::Cell;
use gridplay_match3::study::{Invention, Inventor, Obstacle, Rounds, SimulationJob, Tally};
use gridplay_match3::{Level, Square, Strategy};

use crate::{POND, level, options, play, win_rate};

fn from_pack(name: &str) -> Level {
    Level::pack().into_iter().find(|level| level.name() == Some(name)).unwrap()
}

fn invented(examples: &[Level], target: f64, count: usize, games: u64) -> Inventor {
    let mut inventor = Inventor::new(examples, target, count, &options(1, games)).unwrap();
    inventor.play_out(play).unwrap();
    inventor
}

/// Whether `cell` is a gap, and the kind and the layers of each of its pieces.
fn look(level: &Level, cell: Cell) -> (bool, Vec<(u8, u8)>) {
    let pieces = level.layout().pieces(cell).map(|piece| (piece.kind, piece.layers));
    (level.layout().get(cell) == Some(Square::Gap), pieces.collect())
}

fn is_symmetric(level: &Level) -> bool {
    let mirrored = |cell: Cell| Cell::new(cell.row, level.layout().cols() - 1 - cell.col);
    level.layout().cells().all(|cell| look(level, cell) == look(level, mirrored(cell)))
}

#[test]
fn levels_are_within_two_points_on_another_seed_and_reward_skill() {
    let example = level(&POND.replace("1....1", ".1111."));
    let inventor = invented(&[example], 0.7, 2, 10_000);
    assert_eq!(inventor.levels().len(), 2);
    for Invention { text, .. } in inventor.levels() {
        let rate = win_rate(&level(text), Strategy::Greedy.into(), 2, 20_000);
        assert!((rate - 0.7).abs() < 0.02, "{rate}\n{text}");
        assert!(win_rate(&level(text), Strategy::Random.into(), 2, 2000) < 0.5, "{text}");
    }
}

#[test]
fn every_level_of_the_pack_is_followed_in_all_but_its_layout() {
    for example in Level::pack() {
        let inventor = invented(std::slice::from_ref(&example), 0.5, 1, 100);
        assert_eq!(inventor.shortfalls(), [], "{:?}", example.name());
        let text = &inventor.levels()[0].text;
        let new = level(text);
        let kept = |level: &Level| {
            let (spec, goals) = (level.to_spec(), level.goals().iter().map(|goal| goal.0));
            let pieces = Vec::from_iter(level.pieces_in_play().map(|it| it.1.clone()));
            let drops = Vec::from_iter(spec.drops.into_iter().map(|drop| drop.what));
            let flow = (spec.fall, spec.portals.len(), drops, spec.spawners.map(|it| it.len()));
            let sizes = [spec.format, spec.rows, spec.cols, spec.colors];
            (sizes, spec.weights, spec.rules, flow, pieces, Vec::from_iter(goals))
        };
        assert_eq!(kept(&new), kept(&example), "{text}");
        assert!(new.moves().abs_diff(example.moves()) <= (example.moves() / 5).max(2), "{text}");
        assert_eq!(new.stars().is_some(), example.stars().is_some(), "{text}");
        // Its rooms are at different heights.
        assert!(is_symmetric(&new) || example.name() == Some("Long way down"), "{text}");
    }
}

#[test]
fn layouts_are_unlike_each_other_and_keep_the_layers_of_the_example_together() {
    let example = from_pack("Buried jelly");
    let inventor = invented(std::slice::from_ref(&example), 0.5, 12, 100);
    let mut levels = Vec::from_iter(inventor.levels().iter().map(|it| level(&it.text)));
    assert_eq!(levels.len(), 12);
    levels.push(example);
    for (index, new) in levels.iter().enumerate() {
        let layout = new.layout();
        for other in &levels[..index] {
            let different = layout.cells().filter(|&cell| look(new, cell) != look(other, cell));
            assert!(different.count() >= 8, "{new}\n{other}");
        }
        let has_jelly = |cell: Cell| layout.under(cell).is_some();
        for cell in layout.cells() {
            assert!(layout.top(cell).is_none() || has_jelly(cell), "a crate is on jelly:\n{new}");
            let mut beside = gridplay_match3::Heading::ALL.into_iter().map(|way| way.step(cell));
            assert!(!has_jelly(cell) || beside.any(has_jelly), "no jelly is alone:\n{new}");
        }
    }
}

#[test]
fn large_pieces_and_the_largest_boards_are_drawn_whole() {
    let row = |text: &str| format!("{text}\n");
    let cakes = row(&".".repeat(16)).repeat(12) + &row("..222222222222..").repeat(4);
    let example = level(&format!(
        "format = 3\nrows = 16\ncols = 16\ncolors = 6\nmoves = 30\ngoals.pieces.cake = 'all'\n\
         pieces.cake.size = [2, 3]\npieces.cake.layout = '''\n{cakes}'''"
    ));
    let inventor = invented(&[example], 0.5, 2, 100);
    assert_eq!(inventor.levels().len(), 2);
    assert!(inventor.levels().iter().all(|it| is_symmetric(&level(&it.text))));
}

#[test]
fn jobs_may_travel_as_json_and_be_split() {
    let examples = [level(POND), from_pack("Wormholes")];
    let mut inventor = Inventor::new(&examples, 0.5, 3, &options(1, 200)).unwrap();
    let remotely = |job: &SimulationJob| -> Tally {
        let sent: SimulationJob =
            serde_json::from_str(&serde_json::to_string(job).unwrap()).unwrap();
        let parts = Vec::from_iter(sent.split(37).map(|part| part.run()));
        job.gather(parts.into_iter().rev()).unwrap()
    };
    while !inventor.jobs().is_empty() {
        let tallies = Vec::from_iter(inventor.jobs().iter().map(remotely));
        assert!(inventor.record(&tallies[1..]).is_err());
        inventor.record(&tallies).unwrap();
    }
    assert_eq!(inventor.levels(), invented(&examples, 0.5, 3, 200).levels());
    assert!([0, 1].iter().all(|&index| inventor.levels().iter().any(|it| it.example == index)));
}

#[test]
fn an_impossible_request_ends_with_its_cause() {
    let open = |more: &str| level(&format!("format = 2\ncolors = 4\n{more}"));
    let cases = [
        ("rows = 6\ncols = 6\nmoves = 3\ngoals.collect.1 = 900", Obstacle::TooHard),
        ("rows = 6\ncols = 6\nmoves = 30\ngoals.score = 10", Obstacle::TooEasy),
        ("rows = 2\ncols = 4\nmoves = 5\ngoals.collect.1 = 6", Obstacle::NoNewLayout),
    ];
    for (text, obstacle) in cases {
        let inventor = invented(&[open(text)], 0.5, 40, 1000);
        assert!(inventor.levels().len() < 3, "{text}");
        assert_eq!(inventor.shortfalls()[0].obstacle, obstacle, "{text}");
    }
    // Where the random bot always wins, nobody can do better.
    let mut options = options(1, 100);
    options.player = Strategy::Random.into();
    let mut inventor = Inventor::new(&[open(cases[1].0)], 1.0, 1, &options).unwrap();
    inventor.play_out(play).unwrap();
    assert_eq!(inventor.shortfalls()[0].obstacle, Obstacle::Luck);

    // Another example takes over.
    let inventor = invented(&[open(cases[0].0), level(POND)], 0.5, 2, 200);
    assert_eq!((inventor.levels().len(), inventor.shortfalls().len()), (2, 1));
}

#[test]
fn bad_requests_are_refused() {
    let code = |examples: &[Level], target, count, games| {
        let error = Inventor::new(examples, target, count, &options(1, games)).err().unwrap();
        error.to_string()
    };
    let (pond, aimless) =
        ([level(POND)], level("format = 2\nrows = 6\ncols = 6\ncolors = 4\nmoves = 5"));
    assert!(code(&[], 0.5, 1, 100).contains("no example"));
    assert!(code(&[aimless], 0.5, 1, 100).contains("no [goals]"));
    assert!(code(&pond, f64::NAN, 1, 100).contains("a rate is"));
    assert!(code(&pond, 0.5, 0, 100).contains("1 to 1000"));
    assert!(code(&pond, 0.5, 1, 99).contains("100 to"));
}
