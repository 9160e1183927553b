//! What the screen says about goals and cells.

use gridplay_core::{Cell, Locale, Message};
use gridplay_match3::{Game, Goal, Level, Piece, Progress, Square};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::looks;
use crate::play::screen::PANEL_WIDTH;
use crate::play::words;

/// The goals, and then the pieces that no goal names.
pub(super) fn goals_and_pieces(level: &Level, game: &Game, locale: Locale) -> Vec<Line<'static>> {
    let spaced = |message: Message| Span::from(format!(" {}", message.text(locale)));
    let goal_lines = |Progress { goal, done, needed, .. }: Progress| {
        let name: Line<'_> = match (goal, goal.subject()) {
            (Goal::Collect(color), _) => looks::symbol(color) + spaced(words::tiles()),
            (_, Some(kind)) => looks::swatch(level, kind) + spaced(level.goal_label(goal)),
            (_, None) => level.goal_label(goal).text(locale).into(),
        };
        let amount = format!(" {done}/{needed}").into();
        let amount = if done == needed { spaced(words::done()).green().bold() } else { amount };
        // A long name must not push the amount out of the panel.
        match name.width() + amount.width() < PANEL_WIDTH.into() {
            true => vec![name + amount],
            false => vec![name, amount.into()],
        }
    };
    let mut lines = Vec::new();
    if level.has_goals() {
        lines.extend([Line::default(), words::goals().text(locale).into()]);
        lines.extend(game.goals().into_iter().flat_map(goal_lines));
    }
    let is_named = |kind: u8| level.goals().iter().any(|(goal, _)| goal.subject() == Some(kind));
    for (index, (kind, piece)) in level.pieces_in_play().filter(|it| !is_named(it.0)).enumerate() {
        lines.extend((index == 0).then(Line::default));
        lines.push(looks::swatch(level, kind) + spaced(piece.label()));
    }
    lines
}

/// What lies on `cell` besides a plain tile. Only the topmost piece is explained.
pub(super) fn cell(level: &Level, game: &Game, cell: Cell) -> Option<Message> {
    let position = game.position();
    let kind = |piece: Piece| &level.pieces()[usize::from(piece.kind)];
    let name = |piece: Piece| match (piece.layers, piece.state.counter) {
        (_, Some(counter)) => words::with_counter(kind(piece).label(), counter),
        (1, None) => kind(piece).label(),
        (layers, None) => words::with_layers(kind(piece).label(), layers),
    };
    // The screen shows a color as its symbol, never as its number.
    let symbol = |color| looks::symbol(color).to_string();
    let explained = |piece: Piece| match kind(piece).summary() {
        Some(summary) => words::piece_summary(name(piece), summary),
        None => words::piece_traits(name(piece), level.describe_piece(piece.kind, symbol)),
    };
    let mut pieces = position.pieces(cell).rev();
    let mut parts = Vec::from_iter(pieces.next().map(explained));
    parts.extend(pieces.map(name).map(words::piece_under));
    if let Some(Square::Tile(tile)) = position.get(cell) {
        parts.extend(tile.special().map(|sort| match level.describe_special(sort) {
            Some(rules) => words::piece_traits(sort.label(), rules),
            None => words::piece_summary(sort.label(), sort.summary()),
        }));
    }
    for &(from, to) in level.portals() {
        parts.extend((from == cell).then(|| words::portal_to(to.row + 1, to.col + 1)));
        parts.extend((to == cell).then(|| words::portal_from(from.row + 1, from.col + 1)));
    }
    parts.extend(level.exits().contains(&cell).then(words::exit));
    parts.into_iter().reduce(words::sentences)
}
