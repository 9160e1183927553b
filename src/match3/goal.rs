//! What a level asks for, and how far a game has come.

/// One thing that a level asks for. A game is won when all of them are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Clear tiles of this color.
    Collect(u8),
    /// Clear every layer of jelly.
    Jelly,
    /// Break every layer of every crate.
    Crates,
    /// Reach a score.
    Score,
}

/// A goal, counted in tiles, layers or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// What is counted.
    pub goal: Goal,
    /// How much is done, up to `needed`.
    pub done: u32,
    /// How much the level asks for.
    pub needed: u32,
}

/// An amount for every possible goal; 0 where there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Amounts([u32; 12]);

impl Amounts {
    /// The goals with an amount, in a fixed order.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Goal, u32)> {
        let goals = (1..=9).map(Goal::Collect).chain([Goal::Jelly, Goal::Crates, Goal::Score]);
        goals.zip(self.0).filter(|&(_, amount)| amount > 0)
    }

    #[inline(always)]
    pub(super) fn get(&self, goal: Goal) -> u32 {
        self.0[index(goal)]
    }

    pub(super) fn set(&mut self, goal: Goal, amount: u32) {
        self.0[index(goal)] = amount;
    }

    #[inline(always)]
    pub(super) fn reduce(&mut self, goal: Goal, amount: u32) {
        self.0[index(goal)] = self.get(goal).saturating_sub(amount);
    }

    /// The sum over all colors.
    #[inline(always)]
    pub(super) fn to_collect(self) -> u32 {
        self.0[..9].iter().sum()
    }

    #[inline(always)]
    pub(super) fn is_zero(&self) -> bool {
        self.0.iter().fold(0, |bits, amount| bits | amount) == 0
    }

    /// The progress toward these amounts when `left` is still to do.
    pub(super) fn progress(&self, left: &Self) -> impl Iterator<Item = Progress> {
        self.iter().map(|(goal, needed)| Progress { goal, done: needed - left.get(goal), needed })
    }
}

#[inline(always)]
fn index(goal: Goal) -> usize {
    match goal {
        Goal::Collect(color) => usize::from(color) - 1,
        Goal::Jelly => 9,
        Goal::Crates => 10,
        Goal::Score => 11,
    }
}
