//! Joining dots.

use gridplay::dots::Field;
use gridplay::play::{Joining, Standing};

fn square() -> Field {
    "1 2\n\n4 3".parse().unwrap()
}

/// What is joined after each key: a dot's number, or undo, redo and restart. `-` is no change.
fn after(mut joining: Joining, keys: &str) -> String {
    let press = |key: char| {
        let before = joining.joined();
        let changed = match key {
            'u' => joining.undo(),
            'r' => joining.redo(),
            's' => joining.restart(),
            dot => joining.join(dot as usize - '1' as usize),
        };
        assert_eq!(changed, joining.joined() != before, "{keys} at {key}");
        if changed { joining.joined().to_string() } else { "-".into() }
    };
    keys.chars().map(press).collect()
}

#[test]
fn only_the_next_dot_joins() {
    assert_eq!(after(Joining::new(&square()), "21132345"), "-1--234-");
}

#[test]
fn redo_goes_only_as_far_as_play_went() {
    assert_eq!(after(Joining::new(&square()), "ur12uuurrr"), "--1210-12-");
}

#[test]
fn one_undo_takes_back_a_restart_until_a_dot_is_joined() {
    assert_eq!(after(Joining::new(&square()), "s123ssuu"), "-1230-32");
    assert_eq!(after(Joining::new(&square()), "123sruurrr"), "123010-123");
}

#[test]
fn a_resumed_game_can_be_undone_and_stays_within_its_field() {
    assert_eq!(after(Joining::resume(&square(), 2), "rur3"), "-123");
    let beyond = Joining::resume(&square(), 9);
    assert_eq!((beyond.joined(), beyond.hint(), beyond.standing()), (4, None, Standing::Won));
}
