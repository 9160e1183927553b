//! Checking a learner's program: the cases, a gallery of mistakes, and real children.

#[path = "../support/mod.rs"]
mod support;

mod cases;
mod children;
mod command;
mod compare;
mod export;
mod gallery;
mod report;
mod shrinking;
mod solutions;
