//! Comparing two packs: the test on made-up outcomes, and the whole on real levels.

use gridplay_core::{InputError, Random};
use gridplay_match3::Level;
use gridplay_match3::study::{
    LevelShift, PackComparer, PairedGames, Rounds, SequentialTest, Shift, SimulationJob, Tally,
    compare,
};

use crate::{POND, level, options, play};

/// Tests a level of which, in 1000 games, about `gained` are won only by the new version and `lost`
/// only by the old one.
fn trial(test: &SequentialTest, [gained, lost]: [usize; 2], random: &mut Random) -> PairedGames {
    let mut played = PairedGames::default();
    while let games @ 1.. = test.next_games(played) {
        played.games += games;
        for _ in 0..games {
            let draw = random.below(1000);
            played.gained += u64::from(draw < gained);
            played.lost += u64::from(draw >= 1000 - lost);
        }
    }
    played
}

#[test]
fn levels_right_at_the_tolerance_seldom_fail_a_pack() {
    let mut random = Random::new(1);
    for (levels, packs) in [(1, 1000), (20, 100)] {
        let test = SequentialTest::new(0.05, levels, 4000);
        for odds in [[275, 225], [0, 50]] {
            let fails = |_: &usize| {
                (0..levels).any(|_| test.shift(trial(&test, odds, &mut random)) == Shift::Beyond)
            };
            let failed = (0..packs).filter(fails).count();
            println!("{failed} of {packs} packs of {levels} fail at {odds:?}");
            assert!(20 * failed <= packs);
        }
    }
}

#[test]
fn a_level_just_past_the_tolerance_is_seldom_cleared_and_its_interval_holds() {
    let (test, mut random) = (SequentialTest::new(0.05, 10, 4000), Random::new(2));
    for odds @ [gained, lost] in [[276, 225], [0, 51]] {
        let truth = (gained as f64 - lost as f64) / 1000.0;
        let (mut cleared, mut missed) = (0, 0);
        for _ in 0..1000 {
            let played = trial(&test, odds, &mut random);
            let (low, high) = test.interval(played);
            assert_eq!(test.shift(played) == Shift::Beyond, low > 0.05 || high < -0.05);
            assert_eq!(test.shift(played) == Shift::Within, low > -0.05 && high < 0.05);
            cleared += u32::from(test.shift(played) == Shift::Within);
            missed += u32::from(!(low..=high).contains(&truth));
        }
        println!("of 1000 at {odds:?}, {cleared} are cleared and {missed} intervals miss");
        assert!(cleared <= 25 && missed <= 50);
    }
}

#[test]
fn games_go_where_the_answer_is_in_doubt() {
    let mut random = Random::new(3);
    for levels in [10, 2000] {
        let test = SequentialTest::new(0.05, levels, PackComparer::DEFAULT_GAMES);
        for (odds, shift, most) in [
            ([250, 250], Shift::Within, 4500),
            ([260, 240], Shift::Within, 12_000),
            ([290, 210], Shift::Beyond, 20_000),
            ([200, 300], Shift::Beyond, 8000),
            ([150, 350], Shift::Beyond, 1100),
        ] {
            let trials = Vec::from_iter((0..100).map(|_| trial(&test, odds, &mut random)));
            let right = trials.iter().filter(|&&played| test.shift(played) == shift).count();
            let games = trials.iter().map(|played| played.games).sum::<u64>() / 100;
            println!(
                "among {levels} at {odds:?}, {right} of 100 are {shift:?} after {games} games"
            );
            assert!(right >= 95 && games <= most);
        }
    }
}

#[test]
fn games_that_all_go_one_way_have_an_interval_that_reaches_the_end() {
    let test = SequentialTest::new(0.05, 1, 200);
    let (low, high) = test.interval(PairedGames { games: 200, gained: 200, lost: 0 });
    assert!(low > 0.9 && high == 1.0);
    assert_eq!(test.interval(PairedGames::default()), (-1.0, 1.0));
}

fn pack(levels: &[(&str, &str)]) -> Vec<(String, Level)> {
    levels.iter().map(|&(path, text)| (path.into(), level(text))).collect()
}

fn compared(
    [old, new]: [&[(&str, &str)]; 2],
    play: impl FnMut(&SimulationJob) -> Result<Tally, InputError>,
) -> Result<Vec<LevelShift>, InputError> {
    let mut comparer = PackComparer::new(&pack(old), &pack(new), 0.05, &options(1, 1000))?;
    comparer.play_out(play)?;
    Ok(comparer.levels().to_vec())
}

#[test]
fn levels_are_paired_by_path_and_only_the_changed_ones_are_played() {
    let relabeled =
        POND.replace("format = 1", "format = 2\nname = 'Pond'\nstars = [1, 2, 3]\nmeta.by = 'me'");
    let (longer, endless) =
        (POND.replace("moves = 7", "moves = 20"), POND.split("jelly").next().unwrap());
    let (nudged, shorter) =
        (POND.replace("1 = 3", "1 = 2"), endless.replace("moves = 7", "moves = 5"));
    let old =
        [("a.toml", POND), ("b.toml", POND), ("x/b.toml", POND), ("c.toml", POND), ("d", endless)];
    let new = [
        ("a.json", &*relabeled),
        ("b.json", POND),
        ("b.toml", &longer),
        ("c.toml", &nudged),
        ("d", &shorter),
    ];
    let found = compared([&old, &new], play).unwrap();
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| (&*it.path, it.shift, it.games > 0))),
        [
            ("a.json", Shift::Alike, false),
            ("b.json", Shift::Added, false),
            ("b.toml", Shift::Beyond, true),
            ("c.toml", Shift::Within, true),
            ("d", Shift::NoGoals, false),
            ("x/b.toml", Shift::Removed, false),
        ]
    );
    let plain =
        compare([&level(POND), &level(&longer)], &options(1, found[2].games), play).unwrap();
    let figures = found[2].figures.unwrap();
    assert_eq!(
        (figures.win_rate_a, figures.win_rate_b, figures.difference),
        (plain.win_rate_a, plain.win_rate_b, plain.difference)
    );

    let far_away = |job: &SimulationJob| {
        let parts = Vec::from_iter(job.split(70).map(|part| serde_json::to_string(&part).unwrap()));
        job.gather(parts.iter().rev().map(|part| {
            let tally = serde_json::from_str::<SimulationJob>(part).unwrap().run();
            serde_json::from_str(&serde_json::to_string(&tally).unwrap()).unwrap()
        }))
    };
    assert_eq!(compared([&old, &new], far_away), Ok(found));
}

#[test]
fn a_level_in_a_renamed_file_is_paired_by_its_name_unless_another_has_that_too() {
    let [pond, lake, twin] =
        ["Pond", "Lake", "Twin"].map(|name| format!("name = '{name}'\n{POND}"));
    let longer = pond.replace("moves = 7", "moves = 20");
    let old = [("1", &*pond), ("2", &lake), ("3", &twin), ("4", &twin)];
    let new = [("2", &*twin), ("x/5", &longer), ("6", &lake), ("7", &twin)];
    let found = compared([&old, &new], play).unwrap();
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| (&*it.path, it.old_path.as_deref(), it.shift))),
        [
            ("2", None, Shift::Alike),
            ("x/5", Some("1"), Shift::Beyond),
            ("6", None, Shift::Added),
            ("7", None, Shift::Added),
            ("3", None, Shift::Removed),
            ("4", None, Shift::Removed),
        ]
    );
}

#[test]
fn more_levels_than_a_round_holds_are_all_played() {
    let pack = |score: u32| {
        let level =
            level(&format!("format=2\nrows=5\ncols=5\ncolors=5\nmoves=1\ngoals.score={score}"));
        Vec::from_iter((0..70).map(|number| (number.to_string(), level.clone())))
    };
    let mut comparer = PackComparer::new(&pack(10), &pack(9999), 0.05, &options(1, 50)).unwrap();
    assert!(comparer.record(&[]).is_err() && comparer.levels_left() == 70);
    comparer.play_out(play).unwrap();
    assert!(comparer.levels().iter().all(|it| (it.shift, it.games) == (Shift::Beyond, 50)));
}

#[test]
fn packs_that_cannot_be_compared_are_refused() {
    let endless = POND.split("jelly").next().unwrap();
    for (new, words) in [
        (&[("b", POND)][..], "no level of the same name"),
        (&[("a", endless)], "in only one of the packs"),
        (&[("a", POND), ("a", POND)], "two levels called `a`"),
    ] {
        assert!(compared([&[("a", POND)], new], play).unwrap_err().message().contains(words));
    }
}
