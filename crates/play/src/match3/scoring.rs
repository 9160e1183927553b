//! The figures that change while a move is shown: points, goals, moves and the way to each star.
//!
//! The engine says after which event each new tally holds. This gives every step its tally, and
//! says over which cells the points were won. No rule of scoring is repeated here.

use gridplay_core::Cell;
use gridplay_match3::{Event, Level, Position, Square, Tally};

use super::SwapAnimation;
use crate::effects::{self, Effect, Step};

/// A finale that only pays for the unused moves does so in at most this many steps.
const MAX_PAYMENTS: u32 = 30;
/// Steps of so many cells in reading order scatter over a board of any usual size.
const STRIDE: usize = 29;

/// A step, with the figures to show from its start.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScoredStep {
    /// What to draw.
    pub step: Step,
    /// The figures once it is done.
    pub tally: Tally,
    /// The points that it adds to the score.
    pub gains: Vec<Gain>,
    /// Whether the game is won by now, and its unused moves are being spent.
    pub is_finale: bool,
}

/// The points for one group of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gain {
    /// The cell in the middle of the group.
    pub cell: Cell,
    /// The group's share of the step's points, by its size.
    pub points: u64,
}

impl SwapAnimation {
    /// The [steps](Self::steps) with their figures. A finale spends its moves one step at a time.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3, gridplay_play as play}; }
    /// use gridplay::match3::Level;
    /// use gridplay::play::{History, Session};
    ///
    /// let mut session = Session::new(History::of_level(&Level::pack()[0], 1)?);
    /// let steps = session.play(session.game().swaps()[0])?.scored_steps();
    /// let gains = steps.iter().flat_map(|step| &step.gains);
    /// assert_eq!(gains.map(|gain| gain.points).sum::<u64>(), session.game().score());
    /// assert_eq!(steps.last().unwrap().tally, session.game().tally());
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn scored_steps(&self) -> Vec<ScoredStep> {
        let first = &self.tallies[0].1;
        let mut show = Show {
            steps: Vec::new(),
            position: self.before.clone(),
            tally: first.clone(),
            is_finale: false,
        };
        let mut start = 0;
        for (end, tally) in &self.tallies[1..] {
            let events = &self.events[start..*end];
            if tally.moves_left < show.tally.moves_left {
                show.finale(events, tally);
            } else {
                show.add(events, tally.clone());
            }
            start = *end;
        }
        show.add(&self.events[start..], show.tally.clone());
        show.steps
    }
}

/// The steps so far, and where they have led.
struct Show {
    steps: Vec<ScoredStep>,
    position: Position,
    tally: Tally,
    is_finale: bool,
}

impl Show {
    /// Adds the steps of `events`, the last of which brings the figures to `tally`.
    fn add(&mut self, events: &[Event], tally: Tally) {
        let mut steps = effects::steps(&self.position, events);
        if steps.is_empty() && tally != self.tally {
            let effect = Effect::Changed { cells: Vec::new() };
            steps.push(Step { effect, after: self.position.clone() });
        }
        let mut cells = Vec::new();
        for step in steps {
            cells.extend(scoring_cells(&step.effect));
            self.position.clone_from(&step.after);
            let (tally, is_finale) = (self.tally.clone(), self.is_finale);
            self.steps.push(ScoredStep { step, tally, gains: Vec::new(), is_finale });
        }
        if cells.is_empty() {
            cells.extend(self.any_cell());
        }
        if let Some(last) = self.steps.last_mut().filter(|_| tally != self.tally) {
            last.gains = gains(cells, tally.score - self.tally.score);
            last.tally = tally.clone();
        }
        self.tally = tally;
    }

    /// The engine plays a finale at one stroke. Here each tile that it lights gets a step of its own,
    /// with its share of the unused moves and of their points. If it only pays, each move gets one.
    fn finale(&mut self, events: &[Event], end: &Tally) {
        let (lit, earlier) = match events.split_last() {
            Some((Event::Changed(lit), earlier)) => (&lit[..], earlier),
            _ => (&[][..], events),
        };
        self.add(earlier, self.tally.clone());
        self.is_finale = true;
        let payments = self.tally.moves_left.min(MAX_PAYMENTS) as usize;
        let count = if lit.is_empty() { payments } else { lit.len() };
        for index in 0..count {
            let (mut tally, to_come) = (self.tally.clone(), count - index);
            tally.score += (end.score - tally.score) / to_come as u64;
            tally.moves_left -= tally.moves_left / to_come as u32;
            tally.left.clone_from(&end.left);
            let change = lit.get(index).map(|change| Event::Changed(vec![change.clone()]));
            self.add(change.as_slice(), tally);
        }
    }

    /// Where to show points that no cell has won: in another cell of the board at each step.
    fn any_cell(&self) -> Option<Cell> {
        let cells = self.position.cells().filter(|&it| self.position.get(it) != Some(Square::Gap));
        cells.clone().nth(self.steps.len() * STRIDE % cells.count())
    }
}

/// The cells in which `effect` can have won points.
fn scoring_cells(effect: &Effect) -> &[Cell] {
    match effect {
        Effect::Vanished { cells }
        | Effect::Blasted { cells }
        | Effect::Changed { cells }
        | Effect::Exited { cells }
        | Effect::Appeared { cells } => cells,
        Effect::Moved { .. } | Effect::Shuffled { .. } | Effect::Flew { .. } => &[],
    }
}

/// Shares `points` among the groups of `cells` that touch each other.
fn gains(mut cells: Vec<Cell>, mut points: u64) -> Vec<Gain> {
    let apart = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
    let mut gains = Vec::new();
    while let Some(first) = cells.pop() {
        let (mut group, unpaid) = (vec![first], cells.len() + 1);
        while let Some(next) = cells.iter().position(|&a| group.iter().any(|&b| apart(a, b) <= 1)) {
            group.push(cells.swap_remove(next));
        }
        let share = points * group.len() as u64 / unpaid as u64;
        let remoteness = |a: &&Cell| group.iter().map(|&b| apart(**a, b).pow(2)).sum::<usize>();
        let cell = *group.iter().min_by_key(remoteness).unwrap_or(&first);
        gains.extend((share > 0).then_some(Gain { cell, points: share }));
        points -= share;
    }
    gains
}

/// How far a game has come toward its stars: from 0 to 300, with 100 for each. A win earns as many
/// stars as are then full.
///
/// The meter follows the score. If `level` sets no scores for stars, any win earns all three, so
/// the meter follows the goals, or without goals the moves.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3, gridplay_play as play}; }
/// use gridplay::match3::{Game, Level};
///
/// let text = "format = 2\nrows = 8\ncols = 8\ncolors = 5\nmoves = 9\nstars = [100, 200, 600]";
/// let level: Level = text.parse()?;
/// let mut tally = Game::new(&level, 1).tally();
/// tally.score = 300;
/// assert_eq!(gridplay::play::star_meter(&level, &tally), 225);
/// # Ok::<(), gridplay::InputError>(())
/// ```
pub fn star_meter(level: &Level, tally: &Tally) -> u32 {
    let percent = |done: u64, whole: u32| match done < whole.into() {
        true => (100 * done / u64::from(whole)) as u32,
        false => 100,
    };
    let done = |needed: u32, left: u32| percent(needed.saturating_sub(left).into(), needed);
    let goals = level.goals().iter().zip(&tally.left).map(|(goal, &left)| done(goal.1, left));
    let toward_win = (goals.sum::<u32>().checked_div(tally.left.len() as u32))
        .unwrap_or_else(|| done(level.moves(), tally.moves_left));
    let Some([one, two, three]) = level.stars() else { return 3 * toward_win };
    let between = |from: u32, to: u32| percent(tally.score.saturating_sub(from.into()), to - from);
    let first = if toward_win == 100 { 100 } else { between(0, one) };
    first + between(one, two) + between(two, three)
}
