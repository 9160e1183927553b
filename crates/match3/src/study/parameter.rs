//! The parameters that the tuner adjusts in small steps, where one move more or less is too coarse.

use std::ops::RangeInclusive;

use super::{Change, Lock};
use crate::LevelSpec;
use crate::spec::{Amount, GoalsSpec};

/// Weights are scaled until the adjusted ones are about this, so that one percent is a whole
/// number.
const FINE_WEIGHT: i64 = 100;
/// No weight is scaled beyond this, which leaves room to double it.
const MAX_SCALED_WEIGHT: i64 = 500;
/// A goal's amount changes by at most one part in this many.
const LEEWAY: i64 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parameter {
    /// Each step up asks for a little more of one goal, of each in turn.
    GoalAmounts,
    /// Each step up makes the colors that are to be collected one percent commoner.
    CollectedWeights,
    /// Each step up makes the commonest color one percent commoner, which brings more runs.
    CommonestWeight,
}

/// A level with parameters adjusted, and the changes that its file needs for that.
#[derive(Clone)]
pub(super) struct Variant {
    pub(super) spec: LevelSpec,
    pub(super) changes: Vec<Change>,
}

/// A goal with an amount, and how much one step changes that.
struct GoalAmount<'a> {
    key: Vec<String>,
    unit: i64,
    amount: &'a mut i64,
}

impl<'a> GoalAmount<'a> {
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

fn amounts(goals: &mut GoalsSpec) -> Vec<GoalAmount<'_>> {
    let pieces = goals.pieces.iter_mut().filter_map(|(name, amount)| match amount {
        Amount::Count(count) => Some(GoalAmount::new(&["pieces", name], count)),
        Amount::All => None,
    });
    (goals.collect.iter_mut().map(|(color, amount)| GoalAmount::new(&["collect", color], amount)))
        .chain(goals.fire.iter_mut().map(|(name, amount)| GoalAmount::new(&["fire", name], amount)))
        .chain(goals.score.as_mut().map(|score| GoalAmount::new(&["score"], score)))
        .chain(pieces)
        .chain(goals.layers.iter_mut().map(|(name, it)| GoalAmount::new(&["layers", name], it)))
        .filter(|goal| *goal.amount >= 2 * LEEWAY)
        .collect()
}

fn weights(spec: &LevelSpec) -> Vec<i64> {
    spec.weights.clone().unwrap_or_else(|| vec![1; spec.colors as usize])
}

impl Parameter {
    /// The lock that keeps it as it is.
    pub(super) fn lock(self) -> Lock {
        match self {
            Self::GoalAmounts => Lock::Goals,
            Self::CollectedWeights | Self::CommonestWeight => Lock::Weights,
        }
    }

    pub(super) fn steps(self, spec: &LevelSpec) -> RangeInclusive<i64> {
        let (weights, adjusted) = (weights(spec), self.colors(spec));
        let others = (0..weights.len()).filter(|color| !adjusted.contains(color));
        let greatest_other = others.map(|color| weights[color]).max().unwrap_or(0);
        match self {
            Self::GoalAmounts => {
                let mut goals = spec.goals.clone();
                let amounts = amounts(&mut goals);
                let each = amounts.iter().map(|goal| *goal.amount / LEEWAY / goal.unit).min();
                let most = each.unwrap_or(0) * amounts.len() as i64;
                -most..=most
            }
            _ if adjusted.is_empty() || greatest_other == 0 => 0..=0,
            Self::CollectedWeights => -50..=100,
            // Making it rarer than the next color would bring more runs again.
            Self::CommonestWeight => {
                (100 * greatest_other / weights[adjusted[0]] - 100).max(-50)..=100
            }
        }
    }

    /// One of `steps` that is far enough from 0 for its effect to stand out from the noise.
    pub(super) fn probe(self, steps: &[i64]) -> i64 {
        let furthest = steps.iter().copied().max_by_key(|step| step.abs()).unwrap_or(0);
        let wanted = if self == Self::CollectedWeights { furthest / 4 } else { furthest * 3 / 4 };
        let adjusted = steps.iter().copied().filter(|&step| step != 0);
        adjusted.min_by_key(|step| (step - wanted).abs()).unwrap_or(0)
    }

    /// A measure of `step` on which the moves that a level needs depend about linearly.
    pub(super) fn position(self, spec: &LevelSpec, step: i64) -> f64 {
        match self {
            Self::GoalAmounts | Self::CollectedWeights => step as f64,
            // The chance that three tiles are alike.
            Self::CommonestWeight => {
                let weights = self.adjusted_weights(spec, step);
                let sum = weights.iter().sum::<i64>() as f64;
                weights.iter().map(|&weight| (weight as f64 / sum).powi(3)).sum()
            }
        }
    }

    pub(super) fn adjusted(self, origin: &Variant, step: i64) -> Variant {
        let Variant { mut spec, mut changes } = origin.clone();
        match self {
            _ if step == 0 => {}
            Self::GoalAmounts => {
                let amounts = amounts(&mut spec.goals);
                let count = amounts.len() as i64;
                let steps_of =
                    |index: i64| step.signum() * ((step.abs() + count - 1 - index) / count);
                for (index, goal) in (0..).zip(amounts).filter(|&(index, _)| steps_of(index) != 0) {
                    let before = *goal.amount;
                    *goal.amount += steps_of(index) * goal.unit;
                    changes.push(Change::new(goal.key, Some(before), *goal.amount));
                }
            }
            Self::CollectedWeights | Self::CommonestWeight => {
                let weights = self.adjusted_weights(&spec, step);
                let before = spec.weights.replace(weights.clone());
                changes.push(Change::new(vec!["weights".into()], before, weights));
            }
        }
        Variant { spec, changes }
    }

    /// The colors whose weights it adjusts, counted from 0.
    fn colors(self, spec: &LevelSpec) -> Vec<usize> {
        let weights = weights(spec);
        let dealt = (0..weights.len()).filter(|&color| weights[color] > 0);
        let is_collected =
            |color: &usize| spec.goals.collect.contains_key(&(color + 1).to_string());
        match self {
            Self::GoalAmounts => Vec::new(),
            Self::CollectedWeights => dealt.filter(is_collected).collect(),
            Self::CommonestWeight => Vec::from_iter(dealt.min_by_key(|&color| -weights[color])),
        }
    }

    /// The weights at `step`, in their lowest terms.
    fn adjusted_weights(self, spec: &LevelSpec, step: i64) -> Vec<i64> {
        let (mut weights, adjusted) = (weights(spec), self.colors(spec));
        let greatest = weights.iter().copied().max().unwrap_or(1);
        let greatest_adjusted = adjusted.iter().map(|&color| weights[color]).max().unwrap_or(1);
        let scale = (FINE_WEIGHT / greatest_adjusted).min(MAX_SCALED_WEIGHT / greatest).max(1);
        weights.iter_mut().for_each(|weight| *weight *= scale);
        adjusted.into_iter().for_each(|color| weights[color] += weights[color] * step / 100);
        let common = weights.iter().fold(0, |common, &weight| num_integer::gcd(common, weight));
        weights.into_iter().map(|weight| weight / common).collect()
    }
}
