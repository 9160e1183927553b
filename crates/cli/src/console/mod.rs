//! What every command shares: reading input, writing results, and failing in one way.

mod claims;
mod drawing;
mod failure;
pub mod fonts;
mod input;
mod levels;
mod lines;
mod locale;
mod output;
mod page;
#[cfg(windows)]
mod powershell;
mod progress;
mod range;
mod seed;
mod signals;
mod target;
mod usage;
mod wall;
#[cfg(windows)]
mod wildcards;
mod words;

pub(crate) use claims::claim_input;
pub(crate) use drawing::{Drawing, PictureFile};
pub(crate) use failure::{Failure, Outcome, note, reason};
pub(crate) use input::{Input, Source};
pub(crate) use levels::{level_files, level_files_below, read_all};
pub(crate) use lines::Lines;
pub(crate) use locale::{LocaleName, document_locale, locale, say};
pub(crate) use output::{Format, Output};
pub(crate) use page::{FontFiles, Page};
pub(crate) use progress::Progress;
pub(crate) use range::within;
pub(crate) use seed::Seed;
pub(crate) use signals::SignalGuard;
#[cfg(unix)]
pub(crate) use signals::ending_signals;
pub(crate) use target::{Target, follow_links, replace_file};
pub(crate) use usage::usage;
pub(crate) use wall::Wall;
#[cfg(windows)]
pub(crate) use wildcards::expand_wildcards;
