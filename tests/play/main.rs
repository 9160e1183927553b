//! History, saves, and the games in a real terminal.

#[path = "../support/mod.rs"]
mod support;

#[cfg(feature = "cli")]
mod command;
mod dots;
mod history;
mod saves;
mod session;
#[cfg(all(unix, feature = "cli"))]
mod terminal;
