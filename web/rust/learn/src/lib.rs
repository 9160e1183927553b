//! The exercises for the browser: statements, answers step by step, checks, runs and their steps.

mod desk;
mod explain;
mod job;
mod lesson;
mod picture;
mod report;
mod steps;
