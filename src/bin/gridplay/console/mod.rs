//! What every command shares: reading input, writing results, and failing in one way.

mod drawing;
mod failure;
mod input;
mod lines;
mod output;
mod progress;
mod seed;
mod target;

pub(crate) use drawing::{Drawing, PictureFile};
pub(crate) use failure::{Failure, Outcome, note, usage};
pub(crate) use input::{Input, Source};
pub(crate) use lines::Lines;
pub(crate) use output::{Format, Output, counted};
pub(crate) use progress::Progress;
pub(crate) use seed::Seed;
pub(crate) use target::Target;
