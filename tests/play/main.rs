//! History, saves and sessions.

mod day;
mod dots;
mod history;
mod saves;
mod session;
