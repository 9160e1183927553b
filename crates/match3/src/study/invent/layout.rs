//! Drawing a new level after an example: an outline, then each of its layers, then the goals.

use gridplay_core::grid::Grid;
use gridplay_core::{Cell, Random};

use super::dice::Dice;
use super::example::{Example, Matter, open_cells, sheltered};
use super::mask::Mask;
use super::placing::Brief;
use super::{anchors, goals, outline, shading};
use crate::study::canvas::Canvas;
use crate::{Heading, Level, LevelSpec, Piece, PieceState, Square};

/// A valid level with the most moves that it may get, unless this try came to nothing. A `load` of 1
/// asks for about as much work as the example has.
pub(super) fn draw(
    example: &Example,
    load: f64,
    random: &mut Random,
) -> Option<(LevelSpec, Level)> {
    let open = outline::draw(example, random)?;
    let canvas = paint(example, open, load * random.jitter(), random)?;
    let mut spec = example.original.redrawn(canvas.clone());
    anchors::move_all(&mut spec, example.ground, open)?;
    spec.pieces.values_mut().for_each(|piece| piece.links.clear());
    (spec.moves, spec.stars) = ((*example.moves().end()).into(), None);
    spec.meta.clear();
    // A level may have too few pieces for a larger goal, and then keeps the example's.
    [load, 1.0].into_iter().find_map(|load| {
        spec.goals = goals::scaled(example, &canvas.layout, load);
        let level = Level::from_spec(&spec).ok().filter(|it| is_sound(it, example.level()))?;
        Some((spec.clone(), level))
    })
}

fn paint(example: &Example, open: Mask, load: f64, random: &mut Random) -> Option<Canvas> {
    let level = example.level();
    let square = |cell| if open.has(cell) { Square::Empty } else { Square::Gap };
    let mut canvas = Canvas::new(Grid::from_fn(level.layout.rows(), level.layout.cols(), square));
    let mut drawn = Vec::new();
    for layer in &example.layers {
        let brief = Brief::new(example, open, &drawn, load);
        let mut put = |cell: Cell, piece: Piece| canvas.put(level, cell, piece);
        drawn.push(match &layer.matter {
            Matter::Filling(pieces) => {
                let cells = brief.cells(random)?;
                let layers = shading::layers(example, pieces, cells, load, random);
                cells
                    .cells()
                    .zip(layers)
                    .for_each(|(at, layers)| put(at, Piece { layers, ..pieces[0] }));
                cells
            }
            Matter::Tokens(pieces) => {
                let places = match level.traits(pieces[0].kind).size {
                    [1, 1] => {
                        brief.cells(random)?.cells().map(|it| Mask::from_iter([it])).collect()
                    }
                    size => brief.large_pieces(size, random)?,
                };
                tokens(example, pieces, &places).into_iter().for_each(|(at, piece)| put(at, piece));
                places.into_iter().sum()
            }
            Matter::Track(piece) => {
                let (tracks, is_reversed) = (brief.tracks(random)?, random.chance(50));
                for (index, &track) in tracks.iter().enumerate() {
                    for cell in track.cells() {
                        let heading = Some(along(track, cell, is_reversed == (index % 2 == 0)));
                        put(cell, Piece { state: PieceState { heading, ..piece.state }, ..*piece });
                    }
                }
                tracks.into_iter().sum()
            }
            Matter::Tiles(tiles) => {
                let cells = brief.cells(random)?;
                for (cell, &tile) in cells.cells().zip(tiles.iter().cycle()) {
                    canvas.layout.squares[cell] = Square::Tile(tile);
                }
                cells
            }
            Matter::Cellar => {
                let is_bare = |&cell: &Cell| {
                    canvas.layout.get(cell) == Some(Square::Empty)
                        && canvas.layout.top(cell).is_none()
                };
                let cells =
                    Mask::from_iter(sheltered(level, &canvas.layout).cells().filter(is_bare));
                canvas.vacant.extend(cells.cells());
                cells
            }
            Matter::Vacancies => {
                let cells = brief.cells(random)?;
                canvas.vacant.extend(cells.cells());
                cells
            }
        });
    }
    for &(cell, tile) in &example.deal {
        if canvas.layout.squares[cell] == Square::Empty && !canvas.vacant.contains(&cell) {
            canvas.layout.squares[cell] = Square::Tile(tile);
        }
    }
    Some(canvas)
}

/// A copy of one of the example's `pieces` for each of `places`, with its top left cell. Copies that
/// mirror each other have the same layers and opposite headings, and the colors take turns.
fn tokens(example: &Example, pieces: &[Piece], places: &[Mask]) -> Vec<(Cell, Piece)> {
    let corner = |place: Mask| Cell::new(place.bounds().top, place.bounds().left);
    let token = |(index, &place): (usize, &Mask)| {
        let both = example.frame_of(corner(place)).mirrored(place);
        let first = places.iter().position(|other| other.meets(both)).unwrap_or(index);
        let mut piece = pieces[first % pieces.len()];
        piece.state.color = pieces[index % pieces.len()].state.color;
        piece.state.heading = piece.state.heading.map(|heading| match heading {
            Heading::Left | Heading::Right if first != index => heading.reversed(),
            _ => heading,
        });
        (corner(place), piece)
    };
    places.iter().enumerate().map(token).collect()
}

/// The way in which a `track`, which is a line or a ring, carries at `cell`.
fn along(track: Mask, cell: Cell, is_clockwise: bool) -> Heading {
    let ring = track.bounds();
    let (row, col) = (cell.row - ring.top, cell.col - ring.left);
    // A ring that turns the other way is the mirror image of a clockwise one.
    let col = if is_clockwise { col } else { ring.cols - 1 - col };
    let heading = match (row, col) {
        _ if ring.cols == 1 => return if is_clockwise { Heading::Down } else { Heading::Up },
        (0, _) if ring.rows == 1 || col + 1 < ring.cols => Heading::Right,
        _ if col + 1 == ring.cols && row + 1 < ring.rows => Heading::Down,
        (_, 1..) => Heading::Left,
        _ => Heading::Up,
    };
    match heading {
        Heading::Left | Heading::Right if !is_clockwise => heading.reversed(),
        _ => heading,
    }
}

/// Whether a valid `level` is also free of the oddities that its `example` is free of.
fn is_sound(level: &Level, example: &Level) -> bool {
    starved(level) <= starved(example)
        && (level.fixed_runs().is_empty() || !example.fixed_runs().is_empty())
        && level.notes().len() <= example.notes().len()
}

/// How many cells no new tile can ever fall or slide to.
fn starved(level: &Level) -> usize {
    let (flow, mut before) = (&level.flow, Mask::default());
    let mut fed = Mask::from_iter(level.spawners().iter().copied());
    while fed != before {
        before = fed;
        let falls =
            flow.lanes.iter().flat_map(|lane| lane.iter().skip_while(|&&it| !before.has(it)));
        let slides = before.cells().flat_map(|cell| [-1, 1].map(|right| flow.slide(cell, right)));
        fed = fed | falls.copied().chain(slides.flatten()).collect();
    }
    (open_cells(level) - fed).count()
}
