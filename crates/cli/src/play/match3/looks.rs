//! One cell as four characters. Every tile and piece has its own symbol, so color is never needed.
//!
//! A tile's pieces stand on both sides of it, on its own line:
//!
//! ```text
//!  ●     a tile          ~●~   on jelly       §●§2  in a chain of two layers
//!  ●-    a stripe        ~●-~  on jelly       ~●§   in a chain, on jelly
//! !●5!   counts down     →●→   on a conveyor  Ψ12●  a cannon that needs 12 more of ●
//! °●→    a chameleon that walks right         Å↑    a climber
//! ```

use gridplay_core::Cell;
use gridplay_match3::{Heading, Level, Piece, Placement, Position, Preset, Square, Tile};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

pub(crate) const WIDTH: u16 = 4;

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

pub(crate) fn symbol(color: u8) -> Span<'static> {
    let (symbol, tint) = TILES[usize::from(color - 1) % TILES.len()];
    symbol.fg(tint)
}

/// The sign of a kind of piece, in the color of its top layer. A level's own kinds have a letter.
pub(crate) fn sign(level: &Level, kind: u8, layers: u8) -> Span<'static> {
    let piece = &level.pieces()[usize::from(kind)];
    let (sign, tint) = match piece.like {
        Preset::Jelly => ('~', Color::Magenta),
        Preset::Chain => ('§', Color::Gray),
        Preset::Ice => ('¦', Color::LightCyan),
        Preset::Cover => ('▓', Color::Blue),
        Preset::Stack => ('≡', Color::Gray),
        Preset::Barrel => ('0', Color::Yellow),
        Preset::Moss => ('%', Color::Green),
        Preset::Fruit => ('ó', Color::LightRed),
        Preset::Carpet => ('_', Color::LightYellow),
        Preset::Crate => ('▒', Color::Yellow),
        Preset::Conveyor => ('→', Color::DarkGray),
        Preset::Countdown => ('!', Color::LightRed),
        Preset::Generator => ('¤', Color::Magenta),
        Preset::Paint => ('¿', Color::LightMagenta),
        Preset::Shell => ('Ω', Color::LightCyan),
        Preset::Mystery => ('?', Color::LightYellow),
        Preset::Climber => ('Å', Color::LightGreen),
        Preset::Mark => ('+', Color::LightGreen),
        Preset::Key => ('¬', Color::LightYellow),
        Preset::Lock => ('Π', Color::Yellow),
        Preset::Cannon => ('Ψ', Color::Gray),
        Preset::Cake => ('©', Color::LightMagenta),
        Preset::Dispenser => ('=', Color::Cyan),
        Preset::Armor => ('#', Color::Gray),
        Preset::Wheel => ('Ø', Color::White),
        Preset::Vine => ('&', Color::Green),
        Preset::Chameleon => ('°', Color::LightGreen),
        Preset::Treasure => ('$', Color::LightYellow),
    };
    let span = level.letter(kind).unwrap_or(sign).to_string().fg(tint);
    piece
        .traits_with(layers)
        .color
        .into_iter()
        .fold(span, |span, color| span.style(symbol(color).style))
}

fn arrow(heading: Heading) -> &'static str {
    ["↑", "→", "↓", "←"][heading as usize]
}

/// What stands between the two signs of a piece in place of a tile, and in place of the second.
fn readings(level: &Level, piece: Piece) -> Option<[Span<'static>; 2]> {
    let (Piece { layers, state, .. }, sign) = (piece, sign(level, piece.kind, piece.layers));
    let text = |text: String| sign.clone().content(text);
    let kind = &level.pieces()[usize::from(piece.kind)];
    let color = state.color.and(kind.color_with(layers, state));
    let last = color.map(symbol).or(state.heading.map(|it| text(arrow(it).into())));
    if state.needs != 0 {
        // Its cells show the colors that it still needs, two each, in reading order.
        let cols = kind.traits.size[1];
        let place = usize::from(state.part[0]) * usize::from(cols) + usize::from(state.part[1]);
        let mut colors = state.needed_colors().skip(2 * place).map(symbol);
        return Some([(); 2].map(|()| colors.next().unwrap_or(sign.clone())));
    }
    let number = state.counter.or((last.is_some() && layers > 1).then_some(layers.into()));
    (number.is_some() || last.is_some()).then(|| {
        [text(number.map_or(String::new(), |it| it.to_string())), last.unwrap_or(sign.clone())]
    })
}

/// A piece's sign, and its counter, or its layers where the sign does not tell them.
fn marks(level: &Level, piece: Piece) -> (Span<'static>, Option<Span<'static>>) {
    let sign = sign(level, piece.kind, piece.layers);
    let sign = piece.state.heading.into_iter().fold(sign, |sign, it| sign.content(arrow(it)));
    let layers = sign.clone().content(piece.layers.to_string());
    if let Some(counter) = piece.state.counter {
        return (sign.clone(), Some(sign.content(counter.to_string()).bold()));
    }
    match (piece.kind, piece.layers) {
        (Piece::JELLY, 2) => (sign.content("≈"), None),
        (Piece::JELLY, 3) => (sign.content("≋"), None),
        (_, 1) => (sign, None),
        _ => (sign, Some(layers)),
    }
}

/// `blank` stands for a cell without a tile.
pub(crate) fn cell(
    level: &Level,
    position: &Position,
    at: Cell,
    blank: &'static str,
) -> Line<'static> {
    let (under, top) = (position.under(at), position.top(at));
    let [under_marks, top_marks] = [under, top].map(|piece| piece.map(|piece| marks(level, piece)));
    let mut spans = match position.get(at) {
        None | Some(Square::Gap) => return "····".dark_gray().into(),
        Some(Square::Tile(tile)) => self::tile(tile),
        Some(Square::Piece(piece)) => vec![sign(level, piece.kind, piece.layers)],
        Some(Square::Empty) => vec![blank.into()],
    };
    if let Some(piece) = top.filter(|piece| piece.placement == Placement::Instead) {
        let (sign, kind) =
            (sign(level, piece.kind, piece.layers), &level.pieces()[usize::from(piece.kind)]);
        let part = |text: &str| sign.clone().content(text.to_owned());
        let layers = part(&piece.layers.to_string());
        let readings = readings(level, piece);
        let mut spans = match (kind.like, level.letter(piece.kind)) {
            _ if readings.is_some() => {
                let [number, last] = readings.unwrap_or_default();
                // Without a number, the sign stands where a tile would.
                if number.content.is_empty() {
                    vec![part(" "), sign, last]
                } else {
                    vec![sign, number, last]
                }
            }
            (Preset::Fruit, _) => vec![part(" "), sign.clone().bold(), part(" ")],
            (Preset::Barrel, None) => vec![part("("), layers, part(")")],
            _ => vec![sign.clone(), layers, sign.clone()],
        };
        spans.extend(under_marks.map(|marks| marks.0));
        return fitted(spans);
    }
    // The left side shows the piece beneath the outer one, where there is such a piece.
    let is_in_middle = |piece: &Piece| position.get(at) == Some(Square::Piece(*piece));
    let beneath = position.pieces(at).rev().filter(|piece| !is_in_middle(piece)).nth(1);
    // Only a conveyor has its arrow on both sides.
    let left = beneath.or(top).or(under).map(|piece| match piece.state.heading {
        Some(_) if !level.pieces()[usize::from(piece.kind)].carries() => {
            sign(level, piece.kind, piece.layers)
        }
        _ => marks(level, piece).0,
    });
    spans.insert(0, left.unwrap_or(" ".into()));
    // A counter must be seen whatever lies over it, so it takes the place of a sign.
    let counted = position.pieces(at).rfind(|piece| piece.state.counter.is_some());
    if let Some(counter) = counted.and_then(|piece| marks(level, piece).1) {
        let is_cramped = spans.len() + counter.width() > WIDTH.into();
        spans.drain(..usize::from(is_cramped));
        spans.push(counter);
    }
    if let Some((sign, layers)) = top_marks.or(under_marks) {
        spans.extend([sign].into_iter().chain(layers.filter(|_| counted.is_none())));
    }
    fitted(spans)
}

/// As many of `spans` as a cell has room for.
fn fitted(mut spans: Vec<Span<'static>>) -> Line<'static> {
    while spans.iter().map(Span::width).sum::<usize>() > WIDTH.into() {
        spans.pop();
    }
    spans.into()
}

fn tile(tile: Tile) -> Vec<Span<'static>> {
    let sign = match tile {
        Tile::RowStripe(_) => "-",
        Tile::ColumnStripe(_) => "|",
        Tile::Bomb(_) => "*",
        Tile::Propeller(_) => "^",
        Tile::Plain(_) | Tile::ColorBomb => "",
    };
    match tile.color() {
        Some(color) if sign.is_empty() => vec![symbol(color)],
        Some(color) => vec![symbol(color), sign.bold()],
        None if tile == Tile::ColorBomb => vec!["@".bold(), "@".bold()],
        None => vec!["○".bold(), sign.bold()],
    }
}

/// A kind of piece, as a legend shows it.
pub(crate) fn swatch(level: &Level, kind: u8) -> Span<'static> {
    let sign = sign(level, kind, level.pieces()[usize::from(kind)].traits.layers);
    if sign.content == "0" { sign.content("()") } else { sign }
}
