//! Cutting one axis of a window at the edges of blocks.

use std::ops::RangeInclusive;

use indexmap::IndexSet;
use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;
use num_traits::Signed;

use crate::reach::digits::Base;

/// The rows or columns `low..=high` of one block, counted away from the origin.
#[derive(Clone, Debug)]
pub(super) struct Strip {
    pub(super) sign: Sign,
    /// The digits that all of them share.
    pub(super) block: BigUint,
    pub(super) low: BigUint,
    pub(super) high: BigUint,
}

/// The strips of `range` in order. The negative half mirrors the positive one, without its 0.
pub(super) fn cut(range: &RangeInclusive<BigInt>, side: &BigUint) -> Vec<Strip> {
    let mut strips = Vec::new();
    let mut next = range.start().clone();
    while next <= *range.end() {
        let (block, offset) = next.magnitude().div_rem(side);
        let room = match next.is_negative() {
            true => offset.clone().min(next.magnitude() - 1_u32),
            false => side - 1_u32 - &offset,
        };
        let more = room.min((range.end() - &next).into_parts().1);
        strips.push(match next.is_negative() {
            true => Strip { sign: Sign::Minus, block, low: &offset - &more, high: offset },
            false => Strip { sign: Sign::Plus, block, high: &offset + &more, low: offset },
        });
        next += BigInt::from(more) + 1;
    }
    strips
}

/// What a count within a strip depends on: its ends, and the digit sum of its block.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    pub(super) ends: [BigUint; 2],
    pub(super) sum: usize,
}

/// The strips of one axis, sorted into the few classes that behave alike.
#[derive(Default)]
pub(super) struct Classes {
    pub(super) kinds: IndexSet<Kind>,
    /// The prefix sums of each block one level up, as [`Base::prefix_sums`] has them for a cell.
    pub(super) parents: Vec<Vec<usize>>,
    /// For each strip its kind and its parent, unless nothing in it counts.
    pub(super) strips: Vec<Option<(usize, usize)>>,
}

impl Classes {
    pub(super) fn new(
        strips: impl Iterator<Item = Option<Strip>>,
        base: Base,
        level: usize,
    ) -> Self {
        let mut classes = Self::default();
        let mut last_parent = None;
        for strip in strips {
            let class = strip.map(|Strip { block, low, high, .. }| {
                let (parent, digit) = block.div_rem(&base.get().into());
                if last_parent.as_ref() != Some(&parent) {
                    classes.parents.push(base.prefix_sums(&(&parent * base.power(level + 1))));
                    last_parent = Some(parent);
                }
                let parent = classes.parents.len() - 1;
                let sum = classes.parents[parent].first().unwrap_or(&0) + base.sum(&digit);
                (classes.kinds.insert_full(Kind { ends: [low, high + 1_u32], sum }).0, parent)
            });
            classes.strips.push(class);
        }
        classes
    }
}
