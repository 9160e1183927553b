//! A turn in slow motion.

use super::{Game, Maze, Tile, Turn};
use crate::Cell;
use crate::grid::{Grid, cells};

impl Game {
    /// What [`Game::play`] would show on the way: the maze just turned, and then again after each
    /// cell that the balls fall, for as long as one is left and moving.
    ///
    /// ```
    /// use gridplay::maze::{Game, Turn};
    ///
    /// let game = Game::new(&"#o @\n####".parse()?)?;
    /// let frames: Vec<String> = game.falling(Turn::Clockwise).map(|frame| frame.to_string()).collect();
    /// assert_eq!(frames, ["##\n#o\n# \n#@\n", "##\n# \n#o\n#@\n"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn falling(&self, turn: Turn) -> impl Iterator<Item = Maze> + use<> {
        std::iter::successors(Some(self.turned(turn)), fall_one_cell)
            .take_while(|tiles| tiles.values().contains(&Tile::Ball))
            .map(|tiles| Maze { tiles })
    }
}

/// `None` if every ball is at rest.
fn fall_one_cell(before: &Grid<Tile>) -> Option<Grid<Tile>> {
    let mut tiles = before.clone();
    for from_bottom in cells(tiles.rows(), tiles.cols()) {
        let cell = Cell::new(tiles.rows() - 1 - from_bottom.row, from_bottom.col);
        let below = Cell::new(cell.row + 1, cell.col);
        match (tiles[cell], tiles.get(below)) {
            (Tile::Ball, Some(Tile::Empty)) => {
                (tiles[cell], tiles[below]) = (Tile::Empty, Tile::Ball)
            }
            (Tile::Ball, Some(Tile::Hole) | None) => tiles[cell] = Tile::Empty,
            _ => {}
        }
    }
    (tiles != *before).then_some(tiles)
}
