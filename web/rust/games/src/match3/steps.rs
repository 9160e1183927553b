//! The steps in which a move is shown, each with what it changes on the board and beside it.

use bridge::At;
use bridge::board::Contents;
use gridplay::match3::{Level, Position, Tally};
use gridplay::play::effects::Effect;
use gridplay::play::{ScoredStep, SwapAnimation, star_meter};
use serde::Serialize;
use tsify::Tsify;

/// Of a longer cascade, only this many steps are shown before its result.
const MAX_STEPS: usize = 200;

/// What is shown beside the board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    score: f64,
    moves_left: u32,
    /// In the order of the level's `goals`.
    left: Vec<u32>,
    /// From 0 to 300, with 100 for each star.
    meter: u32,
}

impl Figures {
    pub fn new(level: &Level, tally: Tally) -> Self {
        let meter = star_meter(level, &tally);
        Self { score: tally.score as f64, moves_left: tally.moves_left, left: tally.left, meter }
    }
}

/// The new contents of a cell.
#[derive(Serialize, Tsify)]
pub struct Change {
    cell: At,
    contents: Option<Contents>,
}

/// Points that rise from a cell.
#[derive(Serialize, Tsify)]
pub struct Gain {
    cell: At,
    points: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    effect: Effect,
    /// Whole boards would take the page too long to receive.
    changes: Vec<Change>,
    figures: Figures,
    gains: Vec<Gain>,
    is_finale: bool,
}

#[derive(Serialize, Tsify)]
pub struct Steps(Vec<Step>);

impl Steps {
    pub fn new(level: &Level, animation: &SwapAnimation) -> Self {
        let (mut steps, mut before) = (Vec::new(), animation.before.clone());
        for scored in animation.scored_steps().into_iter().take(MAX_STEPS) {
            let ScoredStep { step, tally, gains, is_finale, .. } = scored;
            let gains =
                gains.iter().map(|it| Gain { cell: it.cell.into(), points: it.points as f64 });
            steps.push(Step {
                effect: step.effect,
                changes: changes(level, &before, &step.after),
                figures: Figures::new(level, tally),
                gains: gains.collect(),
                is_finale,
            });
            before = step.after;
        }
        Self(steps)
    }
}

fn changes(level: &Level, before: &Position, after: &Position) -> Vec<Change> {
    let differs = |&it: &_| (before.get(it), before.stack(it)) != (after.get(it), after.stack(it));
    let contents = |cell| Contents::at(level.pieces(), after, cell);
    let cells = after.cells().filter(differs);
    cells.map(|cell| Change { cell: cell.into(), contents: contents(cell) }).collect()
}
