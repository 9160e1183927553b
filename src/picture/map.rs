//! The map of the cells that the digit-sum robot reaches.
