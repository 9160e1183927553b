//! Exercises that are described in a file, or given as a folder of cases.
//!
//! ```text
//! notation -> format -> values -> text of an input
//!                        ^   |
//!                   make |   v validate, or export a validator
//! ```

mod description;
mod fields;
mod files;
mod format;
mod handout;
mod make;
mod notation;
mod package;
mod problem;
mod validator;
mod values;
mod words;

pub use files::Files;
pub use handout::Handout;
