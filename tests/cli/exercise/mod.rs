//! `gridplay check`, `grade` and `cases`.

mod accepted;
mod children;
mod class;
mod described;
mod export;
mod folder;
mod grade;
mod languages;
mod rejected;
mod report;
mod sandbox;
mod shell;
mod sources;
mod tools;
#[cfg(windows)]
mod windows;

#[cfg(windows)]
pub(crate) use tools::can_run;
