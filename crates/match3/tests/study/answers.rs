use gridplay_core::InputError;
use gridplay_match3::study::{
    PlayTest, SimulationJob, SimulationReport, Tally, calibrate, compare, explain, merge,
    merge_from, notes, simulate, titles,
};
use gridplay_match3::{Game, Player, Status};
use gridplay_play::History;
use gridplay_test_support::seeded;
use proptest::prelude::*;

use crate::{POND, level, options, play, win_rate};

/// Each game played again from its save, through the public game alone.
fn replayed(job: &SimulationJob) -> Vec<Game> {
    let replay = |part: SimulationJob| {
        let mut history =
            History::<Game>::from_save(&History::of_job(&part).unwrap().to_save()).unwrap();
        while history.redo() {}
        history.game().clone()
    };
    job.split(1).map(replay).collect()
}

#[test]
fn an_explanation_counts_what_the_games_show() {
    let (level, options) = (level(POND), options(3, 200));
    let found = explain(&level, &options, play).unwrap();
    let games = replayed(&options.job(&level).unwrap());
    let share = |test: &dyn Fn(&Game) -> bool| {
        games.iter().filter(|game| test(game)).count() as f64 / 200.0
    };
    assert_eq!(found.win_rate, share(&|game| game.status() == Status::Won));
    for (index, goal) in found.goals.iter().enumerate() {
        assert_eq!(goal.met_rate, share(&|game| game.goals()[index].done == goal.needed));
    }
    let corner = share(&|game| game.position().under(gridplay_core::Cell::new(5, 0)).is_some());
    assert!((found.left_over[5][0].unwrap() - corner / (1.0 - found.win_rate)).abs() < 1e-9);
    assert_eq!(
        (found.left_over[0][0], found.hardest_goal.as_ref().map(|goal| goal.english())),
        (Some(0.0), Some("jelly"))
    );

    let wins = Vec::from_iter(games.iter().filter(|game| game.status() == Status::Won));
    let [one, two, three] =
        found.stars.unwrap().map(|star| wins.iter().filter(|game| game.score() >= star).count());
    assert!(one > two && two > three && 2 * two >= wins.len() && three > 0);
    assert!(found.specials.iter().all(|special| special.made >= special.fired));
    assert!((0.05..0.9).contains(&found.skill_share.unwrap()));
}

#[test]
fn a_comparison_tells_a_small_change_from_none() {
    let (a, b) = (level(POND), level(&POND.replace("moves = 7", "moves = 8")));
    let same = compare([&a, &a], &options(1, 500), play).unwrap();
    assert!(!same.differs && same.difference == 0.0 && same.difference_high < 0.01);
    let easier = compare([&a, &b], &options(1, 500), play).unwrap();
    assert!((easier.difference - (easier.win_rate_b - easier.win_rate_a)).abs() < 1e-9);
    assert!(easier.difference_low > 0.0 && easier.verdict.english().contains("B is easier"));
    assert!(
        compare([&b, &a], &options(1, 500), play)
            .unwrap()
            .verdict
            .english()
            .contains("B is harder")
    );
}

#[test]
fn a_comparisons_interval_covers_the_truth_as_often_as_it_says() {
    let (a, b) = (level(POND), level(&POND.replace("colors = 5", "colors = 4")));
    let truth = compare([&a, &b], &options(0, 30_000), play).unwrap().difference;
    let covers = |&seed: &u64| {
        let found = compare([&a, &b], &options(seed, 100), play).unwrap();
        (found.difference_low..=found.difference_high).contains(&truth)
    };
    assert!((180..=198).contains(&(1..=200).filter(covers).count()));
}

#[test]
fn the_skill_of_simulated_players_is_found_again() {
    for skill in [17, 44] {
        let tests = [5, 8, 12, 20].map(|moves| {
            let level = level(&POND.replace("moves = 7", &format!("moves = {moves}")));
            let wins = 2000.0 * win_rate(&level, Player::with_skill(skill).unwrap(), 77, 2000);
            (level, PlayTest::parse_all(&format!("{moves},2000,{wins:.0}")).unwrap().remove(0))
        });
        let fit = calibrate(&tests, &options(1, 2000), play).unwrap();
        assert!(fit.skill.abs_diff(skill) <= 3 && fit.held_out_error.unwrap() < 0.03, "{fit:?}");
    }
}

#[test]
fn a_level_under_two_names_counts_once() {
    let fit = |table: &str| {
        let tests = PlayTest::parse_all(table).unwrap().into_iter().map(|test| (level(POND), test));
        calibrate(&Vec::from_iter(tests), &options(1, 100), play).unwrap()
    };
    assert_eq!(fit("Pond,100,10\npond.toml,50,20"), fit("Pond,150,30"));
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn any_split_sent_as_json_gives_the_same_report(size in 1..50_u64, seed: u64) {
        let mut options = options(seed, 40);
        (options.per_game, options.target_win_rate) = (true, Some(0.9));
        let far_away = |job: &SimulationJob| {
            let sent = Vec::from_iter(job.split(size).map(|part| serde_json::to_string(&part).unwrap()));
            let run = |part: &String| serde_json::to_string(&serde_json::from_str::<SimulationJob>(part).unwrap().run()).unwrap();
            job.gather(sent.iter().rev().map(|part| serde_json::from_str::<Tally>(&run(part)).unwrap()))
        };
        prop_assert_eq!(simulate(&level(POND), &options, far_away), simulate(&level(POND), &options, play));
    }
}

#[test]
fn each_limit_on_the_games_has_its_own_message() {
    let refusal = |games, first_game| {
        let mut options = options(1, games);
        options.first_game = first_game;
        options.job(&level(POND)).unwrap_err().to_string()
    };
    assert!(refusal(0, 0).ends_with(" games"));
    assert!(refusal(1, 1 << 53).contains("first game must be below"));
}

fn shard(first_game: u64, games: u64) -> SimulationReport {
    let mut options = options(1, games);
    (options.first_game, options.target_win_rate) = (first_game, Some(0.95));
    simulate(&level(POND), &options, play).unwrap()
}

#[test]
fn shards_merge_into_the_whole_run_and_its_move_limit() {
    let merged = |shards: &[(u64, u64)]| -> Result<Vec<SimulationReport>, InputError> {
        let line = |&(first, games): &(u64, u64)| {
            serde_json::to_string(&shard(first, games)).unwrap() + "\n"
        };
        merge(SimulationReport::parse_all(&String::from_iter(shards.iter().map(line)))?)
    };
    assert_eq!(merged(&[(30, 70), (0, 30)]), Ok(vec![shard(0, 100)]));
    assert!(shard(0, 100).target_move_limit() > Some(7));
    assert!(merged(&[(0, 30), (20, 30)]).unwrap_err().message().contains("hold game 20 twice"));
    assert!(
        merged(&[(0, 30), (40, 30)]).unwrap_err().message().contains("lack the games 30 to 39")
    );
    assert!(merged(&[(30, 70)]).unwrap_err().message().contains("lack the games 0 to 29"));
    assert_eq!(merge_from(30, vec![shard(50, 10), shard(30, 20)]), Ok(vec![shard(30, 30)]));
    assert!(merge_from(30, vec![shard(0, 30)]).unwrap_err().message().contains("start at game 0"));
    let edited =
        serde_json::to_string(&shard(0, 30)).unwrap().replace("\"games\":30", "\"games\":31");
    assert!(SimulationReport::parse_all(&edited).unwrap_err().message().contains("do not add up"));
}

/// Shards merge only if their levels have the same id, which is a hash of the level's text.
#[test]
fn a_levels_id_does_not_change_between_releases() {
    for (index, id) in [(4, "8b4c651ffbc93e31"), (31, "6b52aa54b7bf9044")] {
        // These are the two levels as they were released, before they paid for unused moves.
        let mut spec = gridplay_match3::Level::pack()[index].to_spec();
        spec.rules = Default::default();
        spec.stars = (index == 31).then(|| vec![1700, 2600, 3900]);
        let released = gridplay_match3::Level::from_spec(&spec).unwrap();
        let report = simulate(&released, &options(1, 1), play).unwrap();
        assert_eq!(serde_json::to_value(report).unwrap()["level_id"], id);
    }
}

#[test]
fn shards_of_a_level_that_was_edited_in_between_are_refused() {
    let merged = |shards: [(&str, u64); 2]| {
        let texts = [POND.into(), POND.replace("colors = 5", "colors = 4")];
        let played = shards.into_iter().zip(texts).map(|((path, first_game), text)| {
            let mut options = options(1, 5);
            options.first_game = first_game;
            let mut report = simulate(&level(&text), &options, play).unwrap();
            report.path = path.into();
            report
        });
        merge(played.collect()).map(|reports| reports.len())
    };
    for shards in [
        [("a", 0), ("a", 5)],
        [("a", 0), ("a", 0)],
        [("x/a", 0), ("y\\a", 5)],
        [("-", 0), ("-", 5)],
    ] {
        assert!(merged(shards).unwrap_err().help().unwrap().contains("edited"), "{shards:?}");
    }
    assert_eq!(merged([("x/a", 0), ("y/a", 0)]), Ok(2));
    assert_eq!(merged([("-", 0), ("-", 0)]), Ok(2));
}

#[test]
fn a_rule_that_fell_under_meta_stops_a_study_but_a_note_does_not() {
    let study = |meta: &str| {
        let text =
            format!("format=2\nrows=6\ncols=6\ncolors=3\nmoves=2\nweights=[2,1,1]\n[meta]\n{meta}");
        simulate(&level(&text), &options(1, 1), play)
    };
    for stray in ["fall = 'diagonal'", "specials = false", "goals.score = 90", "propellers = true"]
    {
        assert!(study(stray).unwrap_err().message().contains("under `[meta]`"), "{stray}");
    }
    for note in ["fall = 2024", "goals = 'teach stripes'", "stars = 4", "weights = [1, 1, 1]"] {
        assert!(study(note).is_ok(), "{note}");
    }
}

#[test]
fn a_lost_part_is_noticed() {
    let job = options(1, 20).job(&level(POND)).unwrap();
    assert!(job.gather(job.split(10).skip(1).map(|part| part.run())).is_err());
}

#[test]
fn forgotten_goals_give_no_win_rate() {
    let (pond, options) = (level(POND), options(1, 1));
    let forgotten = POND.split("[goals]").next().unwrap();
    let errors = [
        simulate(&level(forgotten), &options, play).unwrap_err(),
        explain(&level(forgotten), &options, play).unwrap_err(),
    ];
    assert!(errors.iter().all(|error| error.message().contains("draws jelly but has no [goals]")));
    let for_points = level(&format!("{forgotten}[goals]\nscore = 1000000000"));
    assert_eq!(simulate(&for_points, &options, play).unwrap().totals.moves(), 7);

    let endless = level(POND.split("jelly").next().unwrap());
    assert_eq!(simulate(&endless, &options, play).unwrap().totals.moves(), 7);
    let error = compare([&pond, &endless], &options, play).unwrap_err();
    assert!(error.message().starts_with("level B has no [goals]"));
}

#[test]
fn a_level_without_goals_and_levels_of_one_name_are_pointed_out() {
    let mut options = options(1, 1);
    options.target_win_rate = Some(0.5);
    assert_eq!(notes(&level(POND), &options), []);
    let said = notes(&level(POND.split("jelly").next().unwrap()), &options);
    assert!(said[0].english().contains("target win rate"));

    let reports = [("a", "Pond"), ("b", "Pond"), ("c", "Lake")].map(|(path, name)| {
        let mut report = shard(0, 1);
        (report.path, report.name) = (path.into(), Some(name.into()));
        report
    });
    assert_eq!(titles(&reports), ["Pond (a)", "Pond (b)", "Lake"]);
}
