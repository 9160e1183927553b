//! Drawing a board. Every tile has its own symbol, so color is never needed.

use gridplay::Cell;
use gridplay::match3::{Goal, Position, Progress, Square, Tile};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

/// A cell is a bracket, a symbol, a special's sign and a bracket.
const CELL_WIDTH: u16 = 4;
const TILES: [(&str, Color); 9] = [
    ("●", Color::LightRed),
    ("■", Color::LightBlue),
    ("▲", Color::LightGreen),
    ("★", Color::Yellow),
    ("◆", Color::LightMagenta),
    ("♣", Color::Cyan),
    ("♥", Color::Red),
    ("♠", Color::Gray),
    ("▼", Color::Green),
];

/// Where the board lies on the screen.
pub(super) struct View {
    rows: u16,
    cols: u16,
    frame: Rect,
    /// Two lines if there is room, with the jelly on the second.
    cell_height: u16,
}

impl View {
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        Self { rows: rows as u16, cols: cols as u16, frame: Rect::ZERO, cell_height: 1 }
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

    pub(super) fn draw(&self, position: &Position, buffer: &mut Buffer) {
        Block::bordered().border_type(BorderType::Rounded).dark_gray().render(self.frame, buffer);
        buffer.set_style(self.frame.inner(Margin::new(1, 1)), Style::reset());
        for cell in (0..position.rows())
            .flat_map(|row| (0..position.cols()).map(move |col| Cell::new(row, col)))
        {
            let (line, jelly) = (self.line(cell), usize::from(position.jelly(cell)));
            let square = position.get(cell).unwrap_or(Square::Gap);
            square_line(square).render(line, buffer);
            let (at, text) = match self.cell_height {
                1 => (line, ["", "~", "≈", "≋"][jelly].to_owned()),
                _ => (
                    Rect { x: line.x + 1, y: line.y + 1, width: CELL_WIDTH - 1, ..line },
                    "~".repeat(jelly),
                ),
            };
            text.magenta().render(at, buffer);
            if square == Square::Gap && self.cell_height == 2 {
                square_line(square).render(Rect { y: line.y + 1, ..line }, buffer);
            }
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

fn symbol(color: u8) -> Span<'static> {
    let (symbol, tint) = TILES[usize::from(color - 1) % TILES.len()];
    symbol.fg(tint)
}

fn square_line(square: Square) -> Line<'static> {
    let sign = match square {
        Square::Gap => return "····".dark_gray().into(),
        Square::Crate(layers) => return format!("▒{layers}▒").yellow().into(),
        Square::Tile(Tile::ColorBomb) => return " @@".bold().into(),
        Square::Tile(Tile::RowStripe(_)) => "-",
        Square::Tile(Tile::ColumnStripe(_)) => "|",
        Square::Tile(Tile::Bomb(_)) => "*",
        _ => "",
    };
    let color = if let Square::Tile(tile) = square { tile.color() } else { None };
    Line::from(vec![" ".into(), color.map(symbol).unwrap_or_default(), sign.bold()])
}

pub(super) fn goal_line(Progress { goal, done, needed, .. }: Progress) -> Line<'static> {
    let name = match goal {
        Goal::Collect(color) => symbol(color) + " tiles".into(),
        Goal::Jelly => "~".magenta() + " jelly".into(),
        Goal::Crates => "▒".yellow() + " crates".into(),
        _ => "score".into(),
    };
    name + if done == needed { " done".green().bold() } else { format!(" {done}/{needed}").into() }
}
