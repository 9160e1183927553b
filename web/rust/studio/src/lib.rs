//! The level studio.
