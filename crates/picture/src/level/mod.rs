//! A match-3 level, or a game of it, with its goals and pieces named beside the board.

mod actors;
mod pieces;
mod tiles;

use actors::towards;
use gridplay_core::Cell;
use gridplay_match3::{Game, Goal, Heading, Level, Piece, Position, Square, Tile};
use kurbo::{BezPath, Ellipse, Point, Rect, Vec2};

use super::Picture;
use super::color::Color;
use super::shape::{Anchor, polygon};
use super::text::Text;
use crate::shape::Canvas;

/// The side of a cell. Tiles and pieces are drawn for this size.
const CELL: f64 = 36.0;
const MARGIN: f64 = 16.0;
const HEADING: f64 = 26.0;
const PANEL: f64 = 170.0;
const LINE: f64 = 40.0;
const EXIT: Color = Color::hex(0x23873F);

/// One line beside the board.
struct Entry {
    color: Option<u8>,
    kind: Option<u8>,
    words: String,
}

impl Picture {
    /// The board of `level` before the deal, where a dot stands for a random tile.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3, gridplay_picture as picture}; }
    /// use gridplay::{match3::Level, picture::Picture};
    ///
    /// assert!(Picture::of_level(&Level::pack()[2]).to_svg().contains("Warehouse"));
    /// ```
    pub fn of_level(level: &Level) -> Self {
        let amounts = level.goals().iter().map(|(_, needed)| needed.to_string());
        Self::of_position(level, level.layout(), count_moves(level.moves()), amounts)
    }

    /// A `game` of `level` as it stands. The size depends only on the level.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_match3 as match3, gridplay_picture as picture}; }
    /// use gridplay::match3::{Game, Level};
    /// use gridplay::picture::Picture;
    ///
    /// let level = &Level::pack()[0];
    /// assert!(Picture::of_game(level, &Game::new(level, 1)).to_svg().contains("0 of 25"));
    /// ```
    pub fn of_game(level: &Level, game: &Game) -> Self {
        let amounts = game.goals().into_iter().map(|it| format!("{} of {}", it.done, it.needed));
        let (moves, points) = (count_moves(game.moves_left()), game.score());
        Self::of_position(
            level,
            &game.position(),
            format!("{moves} left, {points} points"),
            amounts,
        )
    }

    fn of_position(
        level: &Level,
        position: &Position,
        moves: String,
        amounts: impl Iterator<Item = String>,
    ) -> Self {
        let entries = entries(level, amounts);
        let layout = level.layout();
        let (width, height) = (layout.cols() as f64 * CELL, layout.rows() as f64 * CELL);
        let (top, left) = (MARGIN + HEADING, width + 2.0 * MARGIN);
        let bottom = top + height.max(entries.len() as f64 * LINE);
        let mut picture = Self::new(left + PANEL, bottom + MARGIN);
        let name = Text::new(level.name().unwrap_or("Match-3"), 14.0).within(width);
        picture.write(name, (MARGIN, MARGIN + 4.0), Anchor::Left, Color::INK);
        let moves = Text::new(moves, 11.0).within(PANEL - MARGIN);
        picture.write(moves, (left, MARGIN + 4.0), Anchor::Left, Color::GRAY);

        for cell in layout.cells() {
            picture.level_cell(level, position, cell);
        }
        picture.flow(level);
        for (line, Entry { color, kind, words }) in entries.into_iter().enumerate() {
            let at = Point::new(left + CELL / 2.0, top + line as f64 * LINE + CELL / 2.0);
            if let Some(kind) = kind {
                let traits = &level.pieces()[usize::from(kind)].traits;
                let piece = Piece::new(kind, traits.placement, 1);
                picture.emblem(level, at, piece);
                picture.piece_front(level, at, piece);
            }
            color.into_iter().for_each(|color| picture.level_tile(at, Tile::Plain(color)));
            let indent = if kind.or(color).is_some() { CELL + 6.0 } else { 0.0 };
            let text = Text::new(words, 11.0).within(PANEL - MARGIN - indent);
            picture.write(text, (left + indent, at.y), Anchor::Left, Color::INK);
        }
        picture
    }

    fn level_cell(&mut self, level: &Level, position: &Position, cell: Cell) {
        let (at, square) = (center(cell), position.get(cell).unwrap_or(Square::Gap));
        let is_dealt =
            square == Square::Empty && position == level.layout() && level.is_dealt(cell);
        match square {
            Square::Gap => return,
            Square::Empty if !is_dealt => self.stroke(rounded_square(at, 1.5), 1.0, Color::RULE),
            Square::Empty | Square::Tile(_) | Square::Piece(_) => {
                self.fill(rounded_square(at, 0.75), Color::WASH)
            }
        }
        position.pieces(cell).for_each(|piece| self.piece_back(level, at, piece));
        match square {
            Square::Tile(tile) => self.level_tile(at, tile),
            Square::Empty if is_dealt => self.disc(at, 3.0, Color::GRAY.mix(Color::WHITE, 0.5)),
            // A piece is drawn by `piece_back` and `piece_front`.
            Square::Gap | Square::Empty | Square::Piece(_) => {}
        }
        position.pieces(cell).for_each(|piece| self.piece_front(level, at, piece));
    }

    /// Spawners and exits as arrowheads, and each portal as two discs with one number.
    fn flow(&mut self, level: &Level) {
        for at in level.spawners().iter().map(|&cell| center(cell)) {
            self.fill(arrowhead(at - (0.0, CELL / 2.0 + 4.0), Heading::Down), Color::GRAY);
        }
        for &cell in level.exits() {
            let (at, heading) = (center(cell), level.exit_heading(cell));
            if heading == Heading::Down {
                self.fill(arrowhead(at + (0.0, CELL / 2.0 - 1.0), heading), EXIT);
            } else {
                // Nothing falls into such an exit, so its cell is marked too.
                self.stroke(rounded_square(at, 1.5), 2.0, EXIT);
                self.fill(arrowhead(at + towards(heading) * (CELL / 2.0 - 9.0), heading), EXIT);
            }
        }
        for (index, &(from, to)) in level.portals().iter().enumerate() {
            for at in [center(from) + (0.0, CELL / 2.0), center(to) - (0.0, CELL / 2.0)] {
                self.fill(Ellipse::new(at, (14.0, 5.5), 0.0), Color::series(index + 4));
                self.write(Text::new(index + 1, 8.0), at, Anchor::Center, Color::WHITE);
            }
        }
    }
}

/// An arrowhead whose back has its middle `at` this point.
fn arrowhead(at: Point, heading: Heading) -> BezPath {
    let way = towards(heading);
    let aside = Vec2::new(way.y, -way.x) * 6.0;
    polygon([at - aside, at + aside, at + way * 7.0])
}

/// A picture is in English, since the built-in font has no Chinese.
fn count_moves(count: u32) -> String {
    if count == 1 { "1 move".into() } else { format!("{count} moves") }
}

fn center(cell: Cell) -> Point {
    Point::new(
        MARGIN + (cell.col as f64 + 0.5) * CELL,
        MARGIN + HEADING + (cell.row as f64 + 0.5) * CELL,
    )
}

/// A cell's square, made smaller by `inset`.
fn rounded_square(at: Point, inset: f64) -> kurbo::RoundedRect {
    Rect::from_center_size(at, (CELL, CELL)).inset(-inset).to_rounded_rect(4.0)
}

/// The goals, and then the pieces that no goal names.
fn entries(level: &Level, amounts: impl Iterator<Item = String>) -> Vec<Entry> {
    let entry = |(&(goal, _), amount): (&(Goal, u32), String)| Entry {
        color: if let Goal::Collect(color) = goal { Some(color) } else { None },
        kind: goal.subject(),
        words: format!("{}: {amount}", level.goal_name(goal)),
    };
    let mut entries: Vec<Entry> = level.goals().iter().zip(amounts).map(entry).collect();
    for (kind, piece) in level.pieces_in_play() {
        if entries.iter().all(|entry| entry.kind != Some(kind)) {
            entries.push(Entry { color: None, kind: Some(kind), words: piece.name.clone() });
        }
    }
    for (kind, count) in level.scattered() {
        entries.push(Entry { color: None, kind: Some(kind), words: format!("{count} at random") });
    }
    entries
}
