//! Extra moves, moves left, attempts, and the causes of losses.

use gridplay_match3::study::{SimulationJob, SimulationReport, explain, merge, simulate, to_csv};
use gridplay_match3::{Bot, Difficulty, IllegalSwap, Level, Loss, Strategy};

use crate::{POND, level, options, play};

/// So small that it is often shuffled.
const CRAMPED: &str = "format=2\nrows=3\ncols=4\ncolors=6\nmoves=4\ngoals.score=170";
const COUNTDOWN: &str = "format=3\nrows=6\ncols=6\ncolors=5\nmoves=8\ngoals.collect.1=14\n\
    drops=[{what='countdown',every=2}]\npieces.countdown.counter=4";

#[test]
fn the_rates_with_extra_moves_are_those_of_longer_levels() {
    for (text, moves) in [(POND, 7), (CRAMPED, 4), (COUNTDOWN, 8)] {
        let report = simulate(&level(text), &options(1, 200), play).unwrap();
        let longer = [1, 2, 3, 4, 5].map(|extra| {
            let mut spec = level(text).to_spec();
            spec.moves = moves + extra;
            options(1, 200)
                .job(&Level::from_spec(&spec).unwrap())
                .unwrap()
                .run()
                .totals()
                .win_rate()
        });
        assert_eq!(report.difficulty().win_rate_with_extra_moves, Some(longer));
        assert!(longer[4] > report.totals.win_rate(), "{text}");
    }
}

#[test]
fn playing_on_changes_no_record_and_no_other_total() {
    let mut options = options(1, 12);
    options.per_game = true;
    let mut jobs = Vec::from_iter(Level::pack().iter().map(|level| options.job(level).unwrap()));
    options.games = 200;
    jobs.extend([CRAMPED, COUNTDOWN].map(|text| options.job(&level(text)).unwrap()));
    for job in jobs {
        let longer = job.clone().with_extra_moves();
        let (plain, played_on) = (job.run(), longer.run());
        assert_eq!(plain.records(), played_on.records(), "{}", job.level());
        let figures = [plain.totals(), played_on.totals()].map(|it| {
            (it.wins_by_moves(), it.losses_by_progress(), it.stuck(), it.moves(), it.score())
        });
        assert_eq!(figures[0], figures[1]);
        if job.level().name().is_none() {
            let greedy = longer
                .try_run::<IllegalSwap>(|game, random| Ok(Strategy::Greedy.choose(game, random)));
            assert_eq!(greedy, Ok(played_on));
        }
    }
}

#[test]
fn moves_left_and_attempts_follow_from_the_games() {
    let mut options = options(1, 300);
    options.per_game = true;
    let report = simulate(&level(POND), &options, play).unwrap();
    let left = Vec::from_iter(report.per_game.iter().filter(|it| it.won).map(|it| 7 - it.moves));
    let (wins, found) = (left.len() as f64, report.difficulty());
    assert_eq!(found.mean_moves_left, Some(f64::from(left.iter().sum::<u32>()) / wins));
    assert_eq!(found.expected_attempts, Some(300.0 / wins));
    let enough = (1..).find(|&attempts| (1.0 - wins / 300.0).powi(attempts) <= 0.1);
    assert_eq!(found.attempts_p90, enough.map(|attempts| attempts as u64));

    let of = |goal: &str| {
        let text = format!("format=2\nrows=6\ncols=6\ncolors=5\nmoves=3\n{goal}");
        simulate(&level(&text), &options, play).unwrap()
    };
    let (sure, hopeless) = (of("goals.score=10").difficulty(), of("goals.score=99999999"));
    assert_eq!((sure.mean_moves_left, sure.attempts_p90), (Some(2.0), Some(1)));
    assert!(to_csv(&[hopeless]).ends_with(",0.0,0.0,0.0,0.0,0.0,,,\r\n"));
    assert_eq!(of("").difficulty(), Difficulty::default());
}

#[test]
fn the_longest_level_has_extra_moves_too() {
    let text = "format=2\nrows=6\ncols=6\ncolors=5\nmoves=10000\ngoals.score=10";
    let report = simulate(&level(text), &options(1, 1), play).unwrap();
    assert_eq!(report.difficulty().win_rate_with_extra_moves, Some([1.0; 5]));
}

#[test]
fn shards_that_were_not_played_on_still_merge() {
    let shard = |first_game: u64| {
        let mut options = options(1, 50);
        options.first_game = first_game;
        serde_json::to_value(simulate(&level(POND), &options, play).unwrap()).unwrap()
    };
    // Release 0.1.0 wrote its results like this.
    let released = |first_game: u64| {
        let mut fields = shard(first_game);
        fields["wins_past_limit"] = serde_json::json!([]);
        for name in
            ["win_rate_with_extra_moves", "mean_moves_left", "expected_attempts", "attempts_p90"]
        {
            fields.as_object_mut().unwrap().remove(name).unwrap();
        }
        fields
    };
    let whole = simulate(&level(POND), &options(1, 100), play).unwrap().difficulty();
    for (a, b, extra) in [
        (released(0), released(50), None),
        (shard(0), released(50), None),
        (shard(0), shard(50), whole.win_rate_with_extra_moves),
    ] {
        let merged = merge(SimulationReport::parse_all(&format!("{a}\n{b}")).unwrap()).unwrap();
        let mut expected = whole;
        expected.win_rate_with_extra_moves = extra;
        assert_eq!(merged[0].difficulty(), expected);
    }
}

#[test]
fn a_loss_names_its_cause() {
    let losses = |text: &str| {
        let found = explain(&level(text), &options(1, 100), |job: &SimulationJob| {
            // The games of the other skills play no part here.
            play(&job.part(0..if job.player() == Strategy::Greedy.into() { 100 } else { 1 }))
        });
        let found = found.unwrap();
        let lost: f64 = found.losses.iter().map(|it| it.rate).sum();
        assert!((lost + found.win_rate - 1.0).abs() < 1e-9);
        let mut causes = Vec::from_iter(found.losses.into_iter().map(|it| (it.loss, it.lost_to)));
        causes.sort();
        causes
    };
    assert_eq!(losses(POND), [(Loss::OutOfMoves, None)]);
    assert_eq!(
        losses(COUNTDOWN),
        [(Loss::OutOfMoves, None), (Loss::Rule, Some("countdown".into()))]
    );
    let own = format!("{}\npieces.fuse.like='countdown'", COUNTDOWN.replace("countdown", "fuse"));
    assert_eq!(losses(&own)[1], (Loss::Rule, Some("fuse".into())));
    assert_eq!(losses(&format!("{CRAMPED}\nspawners=[]")), [(Loss::Stuck, None)]);

    let mut options = options(1, 1);
    options.per_game = true;
    let idle = options.job(&level(POND)).unwrap().try_run::<IllegalSwap>(|_, _| Ok(None)).unwrap();
    assert_eq!(idle.records()[0].loss, Some(Loss::GaveUp));
}
