//! Drawing a board.

use gridplay_core::Cell;
use gridplay_match3::{Heading, Level, Position, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use super::looks::{self, WIDTH as CELL_WIDTH};

/// Where the board lies on the screen.
pub(super) struct View {
    rows: u16,
    cols: u16,
    /// The spawners, if the level does not have the usual ones.
    spawners: Vec<Cell>,
    frame: Rect,
    /// Two lines if there is room. The second is then blank, and separates the rows.
    cell_height: u16,
}

impl View {
    pub(super) fn new(level: &Level) -> Self {
        let spec = level.to_spec();
        let spawners = spec.spawners.map_or(Vec::new(), |_| level.spawners().into());
        Self {
            rows: spec.rows as u16,
            cols: spec.cols as u16,
            spawners,
            frame: Rect::ZERO,
            cell_height: 1,
        }
    }

    pub(super) fn least_size(&self) -> Size {
        // One more line than the board takes, for keys that wrap on a narrow screen.
        Size::new(self.cols * CELL_WIDTH + 2, self.rows + 3)
    }

    pub(super) fn place(&mut self, area: Rect) {
        self.cell_height = if 2 * self.rows + 2 <= area.height { 2 } else { 1 };
        let height = self.rows * self.cell_height + 2;
        self.frame =
            area.centered(Constraint::Length(self.least_size().width), Constraint::Length(height));
    }

    pub(super) fn cell_at(&self, x: u16, y: u16) -> Option<Cell> {
        let row = y.checked_sub(self.frame.y + 1)? / self.cell_height;
        let col = x.checked_sub(self.frame.x + 1)? / CELL_WIDTH;
        (row < self.rows && col < self.cols).then(|| Cell::new(row.into(), col.into()))
    }

    /// The first line of a cell.
    fn line(&self, cell: Cell) -> Rect {
        let (x, y) = (cell.col as u16 * CELL_WIDTH, cell.row as u16 * self.cell_height);
        Rect::new(self.frame.x + 1 + x, self.frame.y + 1 + y, CELL_WIDTH, 1)
    }

    pub(super) fn draw(&self, level: &Level, position: &Position, buffer: &mut Buffer) {
        Block::bordered().border_type(BorderType::Rounded).dark_gray().render(self.frame, buffer);
        buffer.set_style(self.frame.inner(Margin::new(1, 1)), Style::reset());
        for cell in position.cells() {
            let (line, text) = (self.line(cell), looks::cell(level, position, cell, " "));
            (&text).render(line, buffer);
            if position.get(cell) == Some(Square::Gap) && self.cell_height == 2 {
                text.render(Rect { y: line.y + 1, ..line }, buffer);
            }
        }
        for (letter, &(from, to)) in ('a'..='z').cycle().zip(level.portals()) {
            self.sign(from, true, format!("↓{letter}").cyan(), buffer);
            self.sign(to, false, format!("{letter}↓").cyan(), buffer);
        }
        self.spawners.iter().for_each(|&cell| self.sign(cell, false, "↓".into(), buffer));
        for &cell in level.exits() {
            let heading = level.exit_heading(cell);
            let arrow = ["⇑", "⇒", "⇓", "⇐"][heading as usize].green().bold();
            match heading {
                Heading::Left if cell.col == 0 => {
                    arrow.render(Rect { x: self.frame.x, ..self.line(cell) }, buffer)
                }
                Heading::Right if cell.col as u16 + 1 == self.cols => arrow.render(
                    Rect { x: self.frame.right() - 1, width: 1, ..self.line(cell) },
                    buffer,
                ),
                _ => self.sign(cell, heading != Heading::Up, arrow, buffer),
            }
        }
    }

    /// Writes on the line below or above a cell, if that is not another row's.
    fn sign(&self, cell: Cell, is_below: bool, sign: Span<'_>, buffer: &mut Buffer) {
        let Rect { x, y, .. } = self.line(cell);
        let (x, y) = if is_below { (x + 1, y + 1) } else { (x + 2 - sign.width() as u16, y - 1) };
        if self.cell_height == 2 || y == self.frame.y || y + 1 == self.frame.bottom() {
            buffer.set_span(x, y, &sign, CELL_WIDTH - 1);
        }
    }

    pub(super) fn flash(&self, cell: Cell, buffer: &mut Buffer) {
        buffer.set_style(self.line(cell), Style::new().reversed());
    }

    pub(super) fn cursor(&self, cell: Cell, holding: bool, buffer: &mut Buffer) {
        let (line, [open, close]) =
            (self.line(cell), if holding { ["<", ">"] } else { ["[", "]"] });
        buffer.set_string(line.x, line.y, open, Style::new().fg(Color::Reset).bold());
        buffer.set_string(line.right() - 1, line.y, close, Style::new().fg(Color::Reset).bold());
        if holding {
            self.flash(cell, buffer);
        }
    }
}
