//! History, saves, and the games in a real terminal.

#[path = "../support/mod.rs"]
mod support;

mod history;
mod saves;
#[cfg(unix)]
mod terminal;
