//! Checking a spec, and building the level that it describes.

use gridplay_core::grid::Grid;
use gridplay_core::{Cell, ErrorKind};
use serde_json::{Map, Value};

use super::drawing::{Drawing, VACANT};
use super::error::{Key, SpecError};
use super::flow::Flow;
use super::goals::{self, MAX_SCORE};
use super::scatter::{self, Scatter};
use super::spec::{Leftover, LevelSpec};
use super::ways::Track;
use super::{
    Level, MAX_MOVES, Rules, Ruleset, acts, colors, drops, kinds, placing, ruleset, words,
};
use crate::engine::Full;
use crate::{Game, Leaving, Piece, Placement, Position, Special, Square, Status};

pub(super) const NEWEST_FORMAT: i64 = 3;
pub(super) const MAX_SIDE: u32 = 16;
pub(super) const MAX_COLORS: u32 = 9;
pub(super) const MAX_NAME_CHARS: usize = 100;
const MAX_META_DEPTH: usize = 16;

impl Level {
    /// The level that `spec` describes, or what is wrong with it.
    pub fn from_spec(spec: &LevelSpec) -> Result<Self, SpecError> {
        let rules = rules(spec)?;
        if spec.name.as_ref().is_some_and(|name| name.chars().count() > MAX_NAME_CHARS) {
            return Err(Key::new("name").over_limit(words::name_too_long(MAX_NAME_CHARS)));
        }
        let kinds = kinds::read(spec, &rules)?;
        let ruleset = Ruleset::read(&spec.rules, &kinds)?;
        check_leftovers(&ruleset, &rules)?;

        let read = |key: Key, text: &Option<String>| {
            text.as_ref().map(|text| Drawing::read(key, text, &rules)).transpose()
        };
        let tiles = read(Key::new("layout"), &spec.layout)?;
        let mut layout = Position::new(match &tiles {
            Some(tiles) => tiles.squares(&rules)?,
            None => Grid::filled(rules.rows, rules.cols, Square::Empty),
        });
        let (mut drawings, mut scattered) = (Vec::new(), Vec::new());
        drawings.extend(read(Key::new("jelly"), &spec.jelly)?.map(|it| (Piece::JELLY, it)));
        for (name, piece) in &spec.pieces {
            let key = Key::new("pieces").then(name).then("layout");
            let (kind, drawing) = (kinds::find(&key, name, &kinds)?, read(key, &piece.layout)?);
            match piece.random {
                Some(count) => scattered.push((kind, count, drawing)),
                None => drawings.extend(drawing.map(|drawing| (kind, drawing))),
            }
        }
        for (kind, drawing) in &drawings {
            drawing.lay(*kind, &kinds, &mut layout)?;
        }
        for (index, kind) in (0..).zip(&kinds) {
            let listed = spec.pieces.get(&kind.name).map_or(&[][..], |piece| &piece.at);
            placing::lay_listed(listed, index, &kinds, rules.colors, &mut layout)?;
        }
        let mut vacant = Vec::new();
        if let Some(tiles) = &tiles {
            vacant.extend(layout.cells().filter(|&cell| tiles.marks[cell].symbol == VACANT));
            if let Some(&cell) = vacant.iter().find(|&&cell| layout.top(cell).is_some()) {
                return Err(tiles.error(cell, words::vacant_with_piece));
            }
        }

        let (flow, [least, most]) = (Flow::read(spec, &layout)?, colors::quotas(spec, &rules)?);
        let mut level = Self {
            name: spec.name.clone().filter(|name| !name.trim().is_empty()),
            weights: colors::weights(spec, &rules)?,
            stars: stars(spec)?,
            meta: storable(&spec.meta, 0)?,
            drops: drops::read(&spec.drops, &rules, &kinds, &layout, &flow)?,
            acts: acts::read(&kinds, &rules)?,
            rules_spec: spec.rules.clone(),
            goals: Vec::new(),
            tracks: Vec::new(),
            own_exits: Vec::new(),
            all_exits: Vec::new(),
            scatters: Vec::new(),
            settles: false,
            rules,
            ruleset,
            layout,
            vacant,
            least,
            most,
            kinds,
            flow,
        };
        level.read_ways(spec)?;
        for (kind, count, drawing) in scattered {
            level.scatters.push(Scatter::read(&level, kind, count, drawing.as_ref())?);
        }
        scatter::check(&level.scatters, &level)?;
        // The older formats let things slide back only where a piece has no other way out.
        level.flow.slides_back |= level.check_exits_reachable(&drawings).is_err();
        level.check_exits_reachable(&drawings)?;
        level.goals = goals::read(&spec.goals, &level)?;
        level.settles = !level.fixed_runs().is_empty()
            || (!level.vacant.is_empty()
                && (!level.scatters.is_empty() || Full::<4>::new(&level).is_unsettled()));
        if Game::new(&level, 0).status() == Status::Stuck {
            let key = level.most_blocking_key(tiles.as_ref(), &drawings);
            return Err(key.error(words::unplayable()).with_help(words::open_more_cells()));
        }
        if level.rules.format >= 3 {
            level.check_no_idle_key(spec)?;
        }
        Ok(level)
    }

    /// Fills in the tracks of conveyors, and the exits.
    fn read_ways(&mut self, spec: &LevelSpec) -> Result<(), SpecError> {
        let (blank, mut exits) = (Default::default(), Vec::<Cell>::new());
        for index in 0..self.kinds.len() as u8 {
            let kind = &self.kinds[usize::from(index)];
            let piece = spec.pieces.get(&kind.name).unwrap_or(&blank);
            let idle = [("links", !piece.links.is_empty() && !kind.carries())];
            Key::new("pieces").then(&kind.name).refuse_idle(&idle, &kind.name)?;
            if kind.carries() {
                self.tracks.push(Track::read(self, index, &piece.links)?);
            }
            self.own_exits.extend(self.read_own_exits(index, piece)?.map(|cells| (index, cells)));
            if self.traits(index).leaves == Leaving::Exit {
                exits.extend(self.exits_of(index));
            }
        }
        self.all_exits = self.layout.cells().filter(|cell| exits.contains(cell)).collect();
        Ok(())
    }

    /// The fixed tiles that are in a run from the start.
    pub(crate) fn fixed_runs(&self) -> Vec<Cell> {
        let layout = &self.layout;
        let matches = |piece: &Piece| {
            self.kinds[usize::from(piece.kind)].traits_with(piece.layers).tile_matches
        };
        let color = |cell: Cell| match layout.get(cell) {
            Some(Square::Tile(tile)) if layout.stack(cell).iter().all(matches) => tile.color(),
            _ => None,
        };
        let sizes = [[1, 3], [3, 1], [2, 2]];
        let mut cells = Vec::new();
        for corner in layout.cells().filter(|&cell| color(cell).is_some()) {
            for &size in &sizes[..2 + usize::from(self.rules.propellers)] {
                let run = || placing::footprint(corner, size).map(|(cell, _)| cell);
                if run().all(|cell| color(cell) == color(corner)) {
                    cells.extend(run());
                }
            }
        }
        cells
    }

    /// The key to blame when no swap is legal: that of the drawing which blocks the most cells,
    /// or `rows` if nothing is drawn.
    fn most_blocking_key(&self, tiles: Option<&Drawing>, drawings: &[(u8, Drawing)]) -> Key {
        let closed = |square: &&Square| {
            matches!(square, Square::Gap | Square::Piece(Piece { kind: Piece::CRATE, .. }))
        };
        let closed = self.layout.squares.values().iter().filter(closed).count();
        let pieces = drawings.iter().filter_map(|(kind, drawing)| {
            let (traits, count) = (self.traits(*kind), self.layout.pieces_of(*kind).count());
            let is_in_the_way = traits.placement != Placement::Under && !traits.swaps;
            (is_in_the_way && count > 0).then_some((count, drawing))
        });
        let most = pieces.chain(tiles.map(|tiles| (closed, tiles))).max_by_key(|&(count, _)| count);
        most.map_or_else(|| Key::new("rows"), |(_, drawing)| drawing.key.clone())
    }
}

pub(super) fn format(format: i64) -> Result<u8, SpecError> {
    let key = Key::new("format");
    match format {
        1..=NEWEST_FORMAT => Ok(format as u8),
        ..1 => Err(key.error(words::no_such_format(format))),
        _ => Err(key.error(words::newer_format(format, NEWEST_FORMAT)).with_kind(ErrorKind::Newer)),
    }
}

pub(super) fn rules(spec: &LevelSpec) -> Result<Rules, SpecError> {
    let number = |name: &str, value, range| Key::new(name).number(name, value, range);
    let specials = spec.specials.unwrap_or(true);
    let core =
        if spec.rules == Default::default() { Default::default() } else { spec.rules.resolved() };
    let has_squares = specials && core.squares == Some(true);
    let moves = number("moves", spec.moves, 1..=MAX_MOVES);
    let rules = Rules {
        format: format(spec.format)?,
        rows: number("rows", spec.rows, 1..=MAX_SIDE)? as usize,
        cols: number("cols", spec.cols, 1..=MAX_SIDE)? as usize,
        colors: number("colors", spec.colors, 2..=MAX_COLORS)? as u8,
        moves: moves.clone()?,
        own_limit: moves?,
        move_left: ruleset::move_left(&core)?,
        specials,
        propellers: spec.propellers || has_squares,
    };
    if rules.propellers {
        rules.allow(&Key::new("propellers"), None)?;
    }
    Ok(rules)
}

/// Only a square can leave a propeller in a level that has none, since it has no squares either.
fn check_leftovers(ruleset: &Ruleset, rules: &Rules) -> Result<(), SpecError> {
    let flies = ruleset.groups[..4].contains(&Leftover::Propeller);
    let keys = [("groups", flies), ("finale", ruleset.finale == Leftover::Propeller)];
    let mut keys = keys.into_iter().filter(|key| key.1 && rules.specials);
    keys.try_for_each(|key| rules.allow(&Key::new("rules").then(key.0), Some(Special::Propeller)))
}

fn stars(spec: &LevelSpec) -> Result<Option<[u32; 3]>, SpecError> {
    let key = Key::new("stars");
    let score = |n: usize, score: i64| key.then(n).number(words::a_score(), score, 0..=MAX_SCORE);
    match spec.stars.as_deref() {
        None => Ok(None),
        Some(&[a, b, c]) if a < b && b < c => Ok(Some([score(0, a)?, score(1, b)?, score(2, c)?])),
        Some(_) => Err(key.error(words::bad_stars())),
    }
}

/// `table`, if a level file can hold it. Its keys are sorted, as those of a file are when it is
/// read, so that their order does not make two levels differ.
fn storable(table: &Map<String, Value>, depth: usize) -> Result<Map<String, Value>, SpecError> {
    fn value(given: &Value, depth: usize) -> Result<Value, SpecError> {
        let key = Key::new("meta");
        match given {
            _ if depth > MAX_META_DEPTH => {
                Err(key.over_limit(words::meta_too_deep(MAX_META_DEPTH)))
            }
            Value::Null => Err(key.error(words::meta_not_storable())),
            Value::Array(items) => items.iter().map(|item| value(item, depth + 1)).collect(),
            Value::Object(table) => storable(table, depth).map(Value::Object),
            plain => Ok(plain.clone()),
        }
    }
    let entries = table.iter().map(|(name, given)| Ok((name.clone(), value(given, depth + 1)?)));
    let mut stored = entries.collect::<Result<Map<_, _>, SpecError>>()?;
    stored.sort_keys();
    Ok(stored)
}
