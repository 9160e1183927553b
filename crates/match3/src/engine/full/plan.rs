//! A level, compiled into sets of cells and sets of kinds.

use std::ops::{Deref, Range};

use gridplay_core::{Cell, Random};

use super::kinds::{KindSet, Kinds};
use super::lanes::Lanes;
use super::stencil::Stencil;
use super::travel::Belt;
use crate::engine::bits::Bits;
use crate::engine::refill::Palette;
use crate::engine::runs::Made;
use crate::level::scatter::Scatter;
use crate::level::{Act, DropRule, Quotas, Ruleset};
use crate::piece::MAX_KINDS;
use crate::spec::{Action, Leftover};
use crate::{Goal, Heading, Level, PieceKind, Special, Square, Tile, Traits};

/// Where new colors come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Colors {
    Even(Palette),
    /// Each color, as many times as its weight.
    Weighted(Vec<u8>),
    /// Each color with its weight, and the most of it that may be on the board.
    Limited(Vec<(u8, u32, u32)>),
}

/// The way from one cell to an exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WayOut<const W: usize> {
    /// The cells of its lane up to the next exit, if it has one.
    pub(crate) beneath: Bits<W>,
    /// About how many steps it is, by falls, slides and swaps.
    pub(crate) steps: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tables<const W: usize> {
    /// Whether games need an [`Extra`](super::extra::Extra). The play of other levels skips all
    /// that concerns it.
    pub(crate) is_extended: bool,
    pub(crate) rules: Ruleset,
    /// Whether some special tile goes off as it is made, and whether blasts have a floor to spread.
    pub(super) fires_when_made: bool,
    pub(super) blasts_spread: bool,
    /// Whether a tap fires some special tile, or a swap one other than the color bomb.
    pub(super) fires_by_touch: bool,
    /// Whether special tiles are made, and blast, as in a level without `[rules]`.
    pub(super) makes_as_usual: bool,
    pub(super) blasts_as_usual: bool,
    /// Whether a stripe, a bomb and a color bomb do nothing but their usual blast, once.
    pub(super) are_plain_blasts: [bool; 3],
    /// Whether each group of runs leaves its usual sort of special tile on the board.
    pub(crate) leaves_as_usual: bool,
    /// The blasts of a row stripe, a column stripe, a bomb, a color bomb and a propeller.
    blasts: [Stencil; 5],
    pub(super) pairings: Vec<Stencil>,
    /// The stream of a stage that a bot only tries.
    pub(super) trial_stream: Random,
    pub(super) settles: bool,
    pub(super) scatters: Vec<Scatter>,
    pub(super) least: Quotas,
    /// The colors whose weight is above 0.
    pub(super) dealt_colors: Vec<u8>,
    /// The rules of all pieces, the shape of each, and those of each kind.
    pub(super) acts: Vec<Act>,
    pub(super) stencils: Vec<Option<Stencil>>,
    pub(super) acts_of: [Range<usize>; MAX_KINDS],
    pub(super) belts: Vec<Belt<W>>,
    /// For each kind, those whose rules wear it or move it, and those that it can lie over.
    pub(crate) means: [KindSet; MAX_KINDS],
    pub(super) below: [KindSet; MAX_KINDS],
    /// The kinds from the floor up, and those that can be buried from the top down.
    pub(super) by_rank: Vec<u8>,
    pub(super) surfacing: Vec<u8>,
    pub(crate) own_exits: [Bits<W>; MAX_KINDS],
    /// For each cell by its index, where a step in each direction leads; empty if nothing steps.
    steps: Vec<[Bits<W>; 4]>,
    /// Every cell but the gaps.
    pub(crate) floor: Bits<W>,
    pub(super) exits: Bits<W>,
    pub(super) lanes: Lanes<W>,
    pub(super) colors: Colors,
    pub(super) has_propellers: bool,
    /// Each with the cells that its spawners feed.
    pub(super) drops: Vec<(DropRule, Bits<W>)>,
    pub(crate) pieces: Vec<PieceKind>,
    pub(crate) kinds: Kinds,
    pub(crate) goals: Vec<(Goal, u32)>,
    /// The colors to collect.
    pub(super) wanted_colors: Vec<u8>,
    /// For each cell by its index; empty if no piece exits.
    ways_out: Vec<WayOut<W>>,
}

/// The [`Tables`] of a level, as the engine passes them round. The flag is a copy, so that code
/// which is given a constant for it is compiled without all that only extended levels need.
#[derive(Clone, Copy)]
pub(crate) struct Plan<'a, const W: usize> {
    tables: &'a Tables<W>,
    pub(crate) is_extended: bool,
}

impl<const W: usize> Deref for Plan<'_, W> {
    type Target = Tables<W>;

    #[inline(always)]
    fn deref(&self) -> &Tables<W> {
        self.tables
    }
}

impl<const W: usize> Plan<'_, W> {
    /// The same plan, which must not be extended, with a flag that the compiler knows.
    #[inline(always)]
    pub(super) fn basic(self) -> Self {
        Self { is_extended: false, ..self }
    }

    /// `kinds`, which must be a set that is empty unless the level is extended.
    #[inline(always)]
    pub(super) fn rare(self, kinds: KindSet) -> KindSet {
        if self.is_extended { kinds } else { KindSet(0) }
    }
}

/// Evaluates `$work` in `$kernel`. Boards of the usual size get a second compiled copy of it, for
/// the levels that are not extended.
macro_rules! specialized {
    ($W:ident, $kernel:expr, |$plan:ident| $work:expr) => {
        if const { $W == 2 } && !$plan.is_extended {
            enter!($kernel, {
                let $plan = $plan.basic();
                $work
            })
        } else {
            enter!($kernel, $work)
        }
    };
}
pub(super) use specialized;

impl<const W: usize> Tables<W> {
    #[inline(always)]
    pub(crate) fn plan(&self) -> Plan<'_, W> {
        Plan { tables: self, is_extended: self.is_extended }
    }

    pub(super) fn new(level: &Level) -> Self {
        let (Level { layout, flow, .. }, rows) = (level, level.rules.rows);
        let fed = |drop: &DropRule| {
            let parts = |lane| <[Cell]>::chunk_by(lane, |_, next| !flow.spawners.contains(next));
            let parts = flow.lanes.iter().flat_map(|lane| parts(lane));
            Bits::of_all(parts.filter(|part| drop.from.contains(&part[0])).flatten().copied(), rows)
        };
        let copies = |(color, &weight)| std::iter::repeat_n(color, weight as usize);
        let color = |&(goal, _): &(Goal, u32)| match goal {
            Goal::Collect(color) => Some(color),
            _ => None,
        };
        let weight = |color: u8| level.weights.get(usize::from(color) - 1).copied().unwrap_or(1);
        let limits = |color: u8| {
            let most = level.most.iter().find(|most| most.0 == color);
            (color, weight(color), most.map_or(u32::MAX, |most| most.1))
        };
        let (kinds, rules, acts) = (Kinds::new(level), &level.ruleset, &level.acts);
        let rank = |kind: u8| level.kinds[usize::from(kind)].rank();
        let mut by_rank: Vec<u8> = Vec::new();
        for kind in kinds.under | kinds.top {
            by_rank.insert(by_rank.partition_point(|&other| rank(other) <= rank(kind)), kind);
        }
        let set = |has: &dyn Fn(u8) -> bool| {
            KindSet(by_rank.iter().map(|&kind| u16::from(has(kind)) << kind).sum())
        };
        let helps = |act: &Act, kind: u8| {
            act.whom.is_some() && act.concerns(kind) && act.then != Action::Reset
        };
        let [stripe, bomb, color_bomb, propeller] = rules.specials.each_ref().map(|it| &it.blast);
        let fires_when_made = rules.specials.iter().any(|special| special.when_made);
        let blasts_spread = rules.blasts_spread && !kinds.spreading_under_runs.is_empty();
        let mut own_exits = [Bits::NONE; MAX_KINDS];
        for (kind, cells) in &level.own_exits {
            own_exits[usize::from(*kind)] = Bits::of_all(cells.iter().copied(), rows);
        }
        Self {
            is_extended: is_extended(level),
            rules: Ruleset::clone(rules),
            fires_when_made,
            blasts_spread,
            fires_by_touch: Special::ALL.into_iter().any(|sort| {
                let rule = rules.special(sort);
                rule.by_tap || (rule.by_swap && sort != Special::ColorBomb)
            }),
            makes_as_usual: rules.is_usual(),
            blasts_as_usual: rules.is_usual() && kinds.stopping_stripes.is_none(),
            are_plain_blasts: [Special::Stripe, Special::Bomb, Special::ColorBomb].map(|sort| {
                let rule = rules.special(sort);
                rule.blast == Ruleset::usual().special(sort).blast
                    && !(rule.again || blasts_spread)
                    && (sort != Special::Stripe || kinds.stopping_stripes.is_none())
                    && !(sort == Special::ColorBomb && rules.color_bomb_wears)
            }),
            leaves_as_usual: rules.groups == Ruleset::usual().groups && !fires_when_made,
            blasts: [stripe, &stripe.transposed(), bomb, color_bomb, propeller].map(Stencil::new),
            pairings: rules.pairings.iter().map(|pairing| Stencil::new(&pairing.blast)).collect(),
            trial_stream: Random::new(0),
            settles: level.settles,
            scatters: level.scatters.clone(),
            least: level.least.clone(),
            dealt_colors: (1..=level.rules.colors).filter(|&color| weight(color) > 0).collect(),
            acts: acts.clone(),
            stencils: acts.iter().map(|act| act.shape.as_ref().map(Stencil::new)).collect(),
            acts_of: std::array::from_fn(|kind| {
                let before = |kind: usize| acts.partition_point(|act| usize::from(act.kind) < kind);
                before(kind)..before(kind + 1)
            }),
            belts: Belt::all(level),
            means: std::array::from_fn(|kind| {
                set(&|other| acts.iter().any(|act| act.kind == other && helps(act, kind as u8)))
            }),
            below: std::array::from_fn(|kind| {
                let kind = kind as u8;
                let group = if kinds.under.has(kind) { kinds.under } else { kinds.top };
                kinds.buried & group & set(&|other| group.has(kind) && rank(other) < rank(kind))
            }),
            surfacing: by_rank.iter().rev().copied().filter(|&it| kinds.buried.has(it)).collect(),
            by_rank,
            own_exits,
            steps: if level.kinds.iter().any(PieceKind::has_state) {
                steps(level)
            } else {
                Vec::new()
            },
            floor: Bits::of_all(
                layout.cells().filter(|&at| layout.squares[at] != Square::Gap),
                rows,
            ),
            exits: Bits::of_all(flow.exits.iter().copied(), rows),
            lanes: Lanes::new(flow, rows),
            colors: match level.weights.is_empty() {
                _ if !level.most.is_empty() => {
                    Colors::Limited((1..=level.rules.colors).map(limits).collect())
                }
                true => Colors::Even(Palette::new(level.rules.colors)),
                false => Colors::Weighted((1..).zip(&level.weights).flat_map(copies).collect()),
            },
            has_propellers: level.rules.propellers,
            drops: level.drops.iter().map(|drop| (drop.clone(), fed(drop))).collect(),
            pieces: level.kinds.clone(),
            goals: level.goals.clone(),
            wanted_colors: level.goals.iter().filter_map(color).collect(),
            ways_out: match kinds.exiting.is_empty() {
                true => Vec::new(),
                false => ways_out(level, !(kinds.exiting & kinds.swapping.always).is_empty()),
            },
            kinds,
        }
    }

    #[inline(always)]
    pub(crate) fn traits(&self, kind: u8) -> &Traits {
        &self.pieces[usize::from(kind)].traits
    }

    /// 0 for a kind on the floor, and 1 for any other.
    #[inline(always)]
    pub(super) fn group(&self, kind: u8) -> usize {
        usize::from(!self.kinds.under.has(kind))
    }

    /// How many cells lose a layer when a piece of this `kind` loses one.
    #[inline(always)]
    pub(super) fn cells_per_layer(&self, kind: u8) -> u32 {
        if self.traits(kind).worn_in_parts { 1 } else { self.traits(kind).area() }
    }

    /// The blast of a special `tile`.
    #[inline(always)]
    pub(super) fn stencil(&self, tile: Tile) -> &Stencil {
        &self.blasts[match tile {
            Tile::RowStripe(_) | Tile::Plain(_) => 0,
            Tile::ColumnStripe(_) => 1,
            Tile::Bomb(_) => 2,
            Tile::ColorBomb => 3,
            Tile::Propeller(_) => 4,
        }]
    }

    /// What groups leave by the level's rules, given what they leave by the `usual` ones: either
    /// the tiles that go off `at_once`, or the others.
    pub(super) fn regrouped(&self, usual: &Made<W>, at_once: bool) -> Made<W> {
        let &Made { sideways, upright, color_bombs, propellers } = usual;
        let groups =
            [color_bombs, sideways & upright, upright & !sideways, sideways & !upright, propellers];
        let mut made = Made::NONE;
        for (cells, sort) in groups.into_iter().zip(self.rules.groups) {
            for cell in cells.when(sort != Leftover::None).singles() {
                let tile = self.tile(sort, cell, 1);
                let is_instant = tile.special().is_some_and(|it| self.rules.special(it).when_made);
                made.add(cell.when(is_instant == at_once), tile);
            }
        }
        made
    }

    /// The cell to which a step from one `cell` leads, if any. The level must have actors.
    #[inline(always)]
    pub(crate) fn ahead(&self, cell: Bits<W>, heading: Heading) -> Bits<W> {
        self.steps[cell.index()][heading as usize].when(cell.any())
    }

    /// The way out from one `cell`. The level must have a piece that exits.
    #[inline(always)]
    pub(crate) fn way_out(&self, cell: Bits<W>) -> &WayOut<W> {
        &self.ways_out[cell.index()]
    }
}

/// Whether `level` has anything that the planes of a [`Board`](super::Board) cannot hold. This is
/// part of the save format, since the saves of such levels hold the stream from before the deal.
pub(in crate::engine) fn is_extended(level: &Level) -> bool {
    let has_no_color = |square: &Square| matches!(square, Square::Tile(tile) if tile.color().is_none() && *tile != Tile::ColorBomb);
    let is_counted = |goal: &(Goal, u32)| matches!(goal.0, Goal::Layers(_) | Goal::Pair(_));
    level.has_lively_pieces()
        || !level.ruleset.is_usual()
        || level.settles
        || !(level.least.is_empty() && level.most.is_empty())
        || level.drops.iter().any(|drop| drop.schedule.is_some() || drop.least.is_some())
        || level.goals.iter().any(is_counted)
        || level.layout.squares.values().iter().any(has_no_color)
}

fn steps<const W: usize>(level: &Level) -> Vec<[Bits<W>; 4]> {
    let (mut steps, rows) = (vec![[Bits::NONE; 4]; 64 * W], level.rules.rows);
    for cell in level.layout.cells() {
        let ahead = |heading| Bits::of_all(level.ahead(cell, heading).into_iter(), rows);
        steps[Bits::<W>::of(cell, rows).index()] = Heading::ALL.map(ahead);
    }
    steps
}

fn ways_out<const W: usize>(level: &Level, can_swap: bool) -> Vec<WayOut<W>> {
    let (flow, rows) = (&level.flow, level.rules.rows);
    let distances = flow.distances(level, can_swap);
    let mut ways = vec![WayOut { beneath: Bits::NONE, steps: None }; 64 * W];
    for lane in &flow.lanes {
        let mut beneath = Bits::NONE;
        for &cell in lane.iter().rev() {
            let (bit, is_exit) = (Bits::<W>::of(cell, rows), flow.exits.contains(&cell));
            beneath = beneath.when(!is_exit);
            ways[bit.index()] = WayOut { beneath, steps: distances[cell] };
            beneath |= bit.when(is_exit || beneath.any());
        }
    }
    ways
}
