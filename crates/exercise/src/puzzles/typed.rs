//! The case for an input that a learner has typed, which may be outside the exercise's bounds.

use gridplay_core::{InputError, Message};
use gridplay_dots::{Field, Slopes};
use gridplay_match3::Board;
use gridplay_maze::{Game, Maze, OuterWall, Turn};
use gridplay_reach::Query;

use super::tiles::Tiles;
use super::{Puzzle, reach};
use crate::case::Verbatim;
use crate::words::tutor as words;
use crate::{Case, Exercise};

/// The largest k, and the longest side of the robot's grid.
const MAX_NUMBER: usize = 10_000;
const MAX_ANSWER: usize = 1_000_000;

impl Puzzle {
    /// A board or a query may be pasted in any form, and gets the statement's. A drawing is left as
    /// it is, so it is refused if any of it would have to be skipped.
    pub(crate) fn read(self, input: &str, exercise: &Exercise) -> Result<Case, Message> {
        let case = match self {
            Self::Match => board(input, Board::clear),
            Self::Cascade => board(input, Board::cascade),
            Self::Reach => query(input, exercise),
            Self::Dots => field(input),
            Self::Maze => maze(input, exercise),
        };
        case.map_err(|error| error.summary())
    }
}

fn verbatim(input: &str, answer: String) -> Case {
    Case::new(Verbatim { input: input.to_owned(), answer: Some(answer), extent: 0 })
}

fn unaltered<T>((value, notes): (T, Vec<Message>)) -> Result<T, InputError> {
    notes.into_iter().next().map_or(Ok(value), |note| Err(InputError::new(note)))
}

fn check_length(bytes: usize) -> Result<(), InputError> {
    let error = || InputError::over_limit(words::answer_too_long(MAX_ANSWER));
    (bytes <= MAX_ANSWER).then_some(()).ok_or_else(error)
}

fn board<T>(input: &str, change: fn(&mut Board) -> T) -> Result<Case, InputError> {
    let (board, _) = Board::parse_with_notes(input)?;
    let tiles = Tiles(board.to_rows().into_iter().map(Vec::from).collect());
    Ok(verbatim(&tiles.input(), tiles.changed(change).board().to_string()))
}

fn query(input: &str, exercise: &Exercise) -> Result<Case, InputError> {
    let error = || InputError::new(words::one_small_query(MAX_NUMBER));
    let queries = Query::parse_all(input, exercise.setting.order)?;
    let [Query { k, rows, cols, .. }] = &queries[..] else { return Err(error()) };
    match [k, rows, cols].map(|it| usize::try_from(it).ok().filter(|&it| it <= MAX_NUMBER)) {
        [Some(k), Some(rows), Some(cols)] => {
            Ok(reach::unbounded_case([k, rows, cols], exercise.setting))
        }
        _ => Err(error()),
    }
}

fn field(input: &str) -> Result<Case, InputError> {
    let field = unaltered(Field::parse_with_notes(input, Slopes::Exact)?)?;
    let (rows, cols) = (input.lines().count(), input.lines().map(str::len).max().unwrap_or(0));
    check_length(rows.saturating_mul(cols))?;
    Ok(verbatim(input, field.draw().to_string()))
}

fn maze(input: &str, exercise: &Exercise) -> Result<Case, InputError> {
    let (drawing, commands) = exercise.split_input(input);
    let maze = unaltered(Maze::parse_with(drawing, OuterWall::Undamaged)?)?;
    let mut game = Game::new(&maze).map_err(InputError::new)?;
    let mut frames = game.to_string();
    for turn in commands.lines().filter_map(|line| line.parse::<Turn>().ok()) {
        if game.is_won() {
            break;
        }
        game.play(turn).map_err(InputError::new)?;
        frames.extend(exercise.setting.is_spaced.then_some('\n'));
        frames += &game.to_string();
        check_length(frames.len())?;
    }
    Ok(verbatim(input, frames))
}
