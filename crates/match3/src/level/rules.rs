//! The numbers and switches of a level.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) moves: u32,
    /// The move limit as written, from which unused moves count even if a study plays on past it.
    pub(crate) own_limit: u32,
    /// The points for each unused move after a win. Every tier of the engine can pay them.
    pub(crate) move_left: u32,
    /// Format 3 differs in a few defaults, and saves of format 1 record less of their position.
    pub(crate) format: u8,
    pub(crate) colors: u8,
    pub(crate) specials: bool,
    pub(crate) propellers: bool,
}
