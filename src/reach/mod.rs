//! The digit-sum robot: it steps up, down, left or right, and may not enter a cell whose row and
//! column digits add up to more than k.
//!
//! The exercise is problem 13 of the book 剑指 Offer. Nothing here walks the grid, so its sides
//! may have a thousand digits.

mod count;
mod number;
mod query;
mod world;

pub use num_bigint::{BigInt, BigUint};
pub use number::parse_number;
pub use query::{Order, Query};
pub use world::World;
