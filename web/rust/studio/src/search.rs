//! Searching for variations of a draft, or for edits to it, a round of batches at a time.

use bridge::{At, Problem, Said, receive, send};
use gridplay::InputError;
use gridplay::match3::study::{Invention, Inventor, Rounds, Suggester, Suggestion};
use gridplay::match3::{Draft, Level};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::draft::DraftView;
use crate::jobs::{Batch, Sample, tally};

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Wish {
    Variations { target: f64, count: usize },
    Edits,
}

/// For each batch of a round, the tallies of its parts.
#[derive(Deserialize, Tsify)]
pub struct Played(Vec<Vec<String>>);

#[derive(Default, Serialize, Tsify)]
pub struct Round {
    /// The games to play next. There are none when the search is over.
    batches: Vec<Batch>,
    /// How much of the search is done, from 0 to 1.
    share: f64,
    /// The levels that were found since the last round.
    variations: Vec<Variation>,
    /// Why no more of them are found.
    advice: Option<Said>,
    /// The edits, once the search is over.
    edits: Vec<SuggestedEdit>,
}

#[derive(Serialize, Tsify)]
pub struct Variation {
    view: DraftView,
    rate: f64,
}

impl Variation {
    fn of(it: &Invention) -> Result<Self, InputError> {
        Ok(Self { view: DraftView::of(&it.text.parse()?), rate: it.win_rate })
    }
}

#[derive(Serialize, Tsify)]
pub struct SuggestedEdit {
    cell: At,
    message: Said,
    /// The win rate after the edit.
    rate: f64,
    /// What the edit adds to the win rate, and the ends of its 95% interval.
    difference: f64,
    low: f64,
    high: f64,
    /// The draft's text after the edit.
    text: String,
}

impl SuggestedEdit {
    fn of(it: &Suggestion, draft: &Draft) -> Result<Self, InputError> {
        Ok(Self {
            cell: At { row: it.cell[0] - 1, col: it.cell[1] - 1 },
            message: Said::from(&it.message),
            rate: it.win_rate,
            difference: it.difference,
            low: it.difference_low,
            high: it.difference_high,
            text: draft.changed_into(&it.text.parse()?)?.text().into(),
        })
    }
}

enum Seeker {
    /// It has `sent` so many of the `count` levels.
    Variations { inventor: Box<Inventor>, count: usize, sent: usize },
    /// It takes so many `rounds` in all.
    Edits { suggester: Box<Suggester>, rounds: usize, draft: Box<Draft> },
}

#[wasm_bindgen]
pub struct Search(Seeker);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, wish: Ts<Wish>, sample: Ts<Sample>) -> Result<Self, Problem> {
        let (level, options) = (text.parse::<Level>()?, receive(sample).options()?);
        Ok(Self(match receive(wish) {
            Wish::Variations { target, count } => {
                let inventor = Inventor::new(&[level], target, count, &options)?.into();
                Seeker::Variations { inventor, count, sent: 0 }
            }
            Wish::Edits => {
                let suggester = Box::new(Suggester::new(&level, &options)?);
                let (rounds, draft) = (suggester.rounds_left(), Box::new(text.parse()?));
                Seeker::Edits { suggester, rounds, draft }
            }
        }))
    }

    /// Takes the tallies of the last round, of which there are none at first, and gives the next.
    pub fn step(&mut self, played: Ts<Played>) -> Result<Ts<Round>, Problem> {
        let mut round = Round::default();
        match &mut self.0 {
            Seeker::Variations { inventor, count, sent } => {
                round.batches = advance(&mut **inventor, receive(played))?;
                let found = inventor.levels()[*sent..].iter().map(Variation::of);
                round.variations = found.collect::<Result<_, _>>()?;
                *sent = inventor.levels().len();
                round.share = *sent as f64 / *count as f64;
                let shortfall = inventor.shortfalls().pop().filter(|_| *sent < *count);
                round.advice = shortfall.map(|it| it.advice.into());
            }
            Seeker::Edits { suggester, rounds, draft } => {
                round.batches = advance(&mut **suggester, receive(played))?;
                let found = suggester.suggestions().iter().map(|it| SuggestedEdit::of(it, draft));
                round.edits = found.collect::<Result<_, _>>()?;
                round.share = 1.0 - suggester.rounds_left() as f64 / *rounds as f64;
            }
        }
        Ok(send(&round))
    }
}

/// Records what was `played`, and gives the batches of the round that is then due.
fn advance(study: &mut impl Rounds, Played(played): Played) -> Result<Vec<Batch>, InputError> {
    if !played.is_empty() {
        let pairs = study.jobs().iter().zip(&played);
        let sums = pairs.map(|(job, parts)| job.gather(parts.iter().map(|json| tally(json))));
        let sums = sums.collect::<Result<Vec<_>, _>>()?;
        study.record(&sums)?;
    }
    Ok(study.jobs().iter().map(Batch::of).collect())
}
