//! Checking a learner's program: the cases, a gallery of mistakes, and real children.

mod builds;
mod cases;
mod class;
mod compare;
mod described;
mod engines;
mod gallery;
mod machine;
mod packages;
mod pasted;
mod reading;
mod shrinking;
mod solutions;
mod tutor;
