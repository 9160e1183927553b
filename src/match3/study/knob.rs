//! What can be turned, in small steps, where one move is too coarse.

use std::ops::RangeInclusive;

use super::Change;
use crate::match3::{Amount, GoalsSpec, LevelSpec};

/// Weights are scaled until the greatest is about this, so that one more is a small step.
const FINE_WEIGHT: i64 = 40;
/// A goal's amount changes by at most this part of it.
const LEEWAY: i64 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Knob {
    /// Each step up asks for a little more of one goal, of each in turn.
    Amounts,
    /// Each step up makes the commonest color commoner, which brings more runs.
    Weights,
}

/// A level with a knob turned, and what to change in its file for that.
pub(super) struct Turned {
    pub(super) spec: LevelSpec,
    pub(super) changes: Vec<Change>,
}

/// A goal with an amount, and how much one step changes that.
struct Dial<'a> {
    key: Vec<String>,
    unit: i64,
    amount: &'a mut i64,
}

impl<'a> Dial<'a> {
    fn new(key: &[&str], amount: &'a mut i64) -> Self {
        let key = ["goals"].iter().chain(key).map(|part| part.to_string()).collect();
        // Large amounts stay round.
        let unit = match *amount / 200 {
            0 => 1,
            fine => 10_i64.pow(fine.ilog10()),
        };
        Self { key, unit, amount }
    }
}

fn dials(goals: &mut GoalsSpec) -> Vec<Dial<'_>> {
    let pieces = goals.pieces.iter_mut().filter_map(|(name, amount)| match amount {
        Amount::Count(count) => Some(Dial::new(&["pieces", name], count)),
        Amount::All => None,
    });
    (goals.collect.iter_mut().map(|(color, amount)| Dial::new(&["collect", color], amount)))
        .chain(goals.fire.iter_mut().map(|(name, amount)| Dial::new(&["fire", name], amount)))
        .chain(goals.score.as_mut().map(|score| Dial::new(&["score"], score)))
        .chain(pieces)
        .filter(|dial| *dial.amount >= 2 * LEEWAY)
        .collect()
}

fn weights(spec: &LevelSpec, step: i64) -> Vec<i64> {
    let mut weights = spec.weights.clone().unwrap_or_else(|| vec![1; spec.colors as usize]);
    let greatest = weights.iter().copied().max().unwrap_or(1).max(1);
    let commonest = weights.iter().position(|&weight| weight == greatest).unwrap_or(0);
    weights.iter_mut().for_each(|weight| *weight *= (FINE_WEIGHT / greatest).max(1));
    weights[commonest] += step * (greatest / FINE_WEIGHT).max(1);
    let common = weights.iter().fold(0, |common, &weight| num_integer::gcd(common, weight));
    weights.into_iter().map(|weight| weight / common).collect()
}

impl Knob {
    pub(super) fn steps(self, spec: &LevelSpec) -> RangeInclusive<i64> {
        match self {
            Self::Amounts => {
                let mut goals = spec.goals.clone();
                let dials = dials(&mut goals);
                let each = dials.iter().map(|dial| *dial.amount / LEEWAY / dial.unit).min();
                let most = each.unwrap_or(0) * dials.len() as i64;
                -most..=most
            }
            Self::Weights => 0..=FINE_WEIGHT,
        }
    }

    /// A measure of `step` with which the moves that a level takes change about evenly.
    pub(super) fn position(self, spec: &LevelSpec, step: i64) -> f64 {
        match self {
            Self::Amounts => step as f64,
            // The chance that three tiles are alike.
            Self::Weights => {
                let weights = weights(spec, step);
                let sum = weights.iter().sum::<i64>() as f64;
                weights.iter().map(|&weight| (weight as f64 / sum).powi(3)).sum()
            }
        }
    }

    pub(super) fn turned(self, spec: &LevelSpec, step: i64) -> Turned {
        let (mut spec, mut changes) = (spec.clone(), Vec::new());
        match self {
            _ if step == 0 => {}
            Self::Amounts => {
                let dials = dials(&mut spec.goals);
                let count = dials.len() as i64;
                let turns = |index: i64| step.signum() * ((step.abs() + count - 1 - index) / count);
                for (index, dial) in (0..).zip(dials).filter(|&(index, _)| turns(index) != 0) {
                    let before = *dial.amount;
                    *dial.amount += turns(index) * dial.unit;
                    changes.push(Change::new(dial.key, Some(before), *dial.amount));
                }
            }
            Self::Weights => {
                if std::mem::replace(&mut spec.format, 2) == 1 {
                    changes.push(Change::new(vec!["format".into()], Some(1), 2));
                }
                let weights = weights(&spec, step);
                let before = spec.weights.replace(weights.clone());
                changes.push(Change::new(vec!["weights".into()], before, weights));
            }
        }
        Turned { spec, changes }
    }
}
