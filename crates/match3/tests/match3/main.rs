//! Match-3, held to plain twins.

mod acting;
mod board;
#[cfg(feature = "edit")]
mod draft;
mod effects;
mod engine;
mod idle;
mod json;
mod layers;
mod levels;
mod mechanics;
mod mixes;
mod nonsense;
mod prices;
mod reading;
mod rules;
mod scoring;
mod simulation;
mod starts;
mod twin;
