//! The level of the day.

use gridplay::Random;
use gridplay::match3::{Bot, Game, Status, Strategy};
use gridplay::play::{Day, History};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// Plays the first legal swap until there is none.
fn played_out(day: Day) -> History<Game> {
    let mut history = day.start().unwrap();
    while let Some(swap) = history.game().iter_swaps().next() {
        history.play(swap).unwrap();
    }
    history
}

#[test]
fn only_days_of_the_calendar_are_read() {
    for text in ["2028-02-29", "2000-02-29", "0001-01-01", "9999-12-31"] {
        assert_eq!(day(text).to_string(), text);
    }
    let no_days =
        ["2027-02-29", "2100-02-29", "2027-04-31", "2027-13-01", "2027-00-10", "0000-01-01"];
    let misspelt = ["", "2027-1-01", "2027/01/01", "2027-01-01 ", "+027-01-01", "二〇二七年一月"];
    for text in no_days.into_iter().chain(misspelt) {
        let error = text.parse::<Day>().unwrap_err().to_string();
        assert!(error.contains("is no day of the calendar"), "{text}: {error}");
    }
}

#[test]
fn the_levels_take_turns_over_months_and_years_and_every_deal_can_be_played() {
    let months = (2027..=2028).flat_map(|year| (1..=12).map(move |month| (year, month)));
    let texts = months.flat_map(|(y, m)| (1..=31).map(move |d| format!("{y}-{m:02}-{d:02}")));
    let games =
        Vec::from_iter(texts.filter_map(|it| Some(it.parse::<Day>().ok()?.start().unwrap())));
    assert_eq!(games.len(), 731);
    for (index, history) in games.iter().enumerate().skip(14) {
        assert_eq!(history.game().status(), Status::Playing);
        assert_eq!(history.puzzle(), games[index - 14].puzzle());
        assert_ne!(history.puzzle(), games[index - 1].puzzle());
        assert_ne!(history.game().position(), games[index - 14].game().position());
    }
}

/// People have shared these days, so the fixture is never edited.
#[test]
fn a_past_day_never_changes() {
    let results = (1..=14).map(|number| {
        let day = day(&format!("2027-01-{number:02}"));
        let level = day.level();
        let (goals, stars) = (Vec::from_iter(level.goals().iter().map(|it| it.1)), level.stars());
        let history = played_out(day);
        let (moves, score) = (history.moves().len(), history.game().score());
        format!("{day} {goals:?} {:?} {moves}/{} {score}\n", stars.unwrap(), level.moves())
    });
    assert_eq!(results.collect::<String>(), include_str!("fixtures/days-1.txt"));
}

#[test]
fn a_result_has_the_stars_the_score_and_a_square_for_each_move() {
    let mut outcomes = Vec::new();
    for day in (1..=14).map(|number| day(&format!("2027-01-{number:02}"))) {
        let (mut history, mut random) = (day.start().unwrap(), Random::new(1));
        let mut bot = [Strategy::Random, Strategy::Greedy][outcomes.len() % 2];
        while let Some(swap) = bot.choose(history.game(), &mut random) {
            history.play(swap).unwrap();
        }
        let (game, text) = (history.game(), day.result(&history).to_string());
        let [title, figures, squares @ ..] = &Vec::from_iter(text.lines())[..] else { panic!() };
        let is_won = game.status() == Status::Won;
        let stars = if is_won { day.level().stars_for(game.score()) } else { 0 };
        assert!(title.ends_with(&day.to_string()));
        assert_eq!(figures.matches('★').count(), usize::from(stars));
        assert!(figures.contains(&format!(" {} points", game.score())));
        assert_eq!(squares.concat().chars().count(), history.moves().len());
        assert_eq!(squares.len(), history.moves().len().div_ceil(10));
        outcomes.push(is_won);
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}
