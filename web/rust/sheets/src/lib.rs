//! Worksheets for the browser, made as the command makes them.

mod choices;
mod mazes;
mod press;
