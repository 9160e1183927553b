//! The numbers and switches of a level.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::match3) struct Rules {
    pub(in crate::match3) rows: usize,
    pub(in crate::match3) cols: usize,
    pub(in crate::match3) moves: u32,
    pub(in crate::match3) format: u8,
    pub(in crate::match3) colors: u8,
    pub(in crate::match3) specials: bool,
    pub(in crate::match3) propellers: bool,
}
