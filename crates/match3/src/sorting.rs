//! Sorting in little code.

use std::collections::BinaryHeap;

/// `items` in ascending order. The standard sorts compile to kilobytes for each type, which a browser
/// would have to download.
pub(crate) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}
