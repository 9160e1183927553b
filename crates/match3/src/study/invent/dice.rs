//! The random choices that layouts are made of.

use gridplay_core::Random;

pub(super) trait Dice {
    /// One of `items`, each as likely as the others.
    fn pick<T: Copy>(&mut self, items: &[T]) -> T;

    /// True in `percent` of a hundred calls.
    fn chance(&mut self, percent: usize) -> bool;

    /// A factor from 2/3 to 3/2.
    fn jitter(&mut self) -> f64;
}

impl Dice for Random {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    fn jitter(&mut self) -> f64 {
        self.within(100..=150) as f64 / self.within(100..=150) as f64
    }
}
