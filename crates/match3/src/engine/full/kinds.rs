//! The traits of a level's pieces, as sets of kinds.

use std::ops::{BitAnd, BitOr, Not};

use crate::piece::{MAX_KINDS, MAX_LAYERS};
use crate::spec::{Action, Trigger};
use crate::{Leaving, Level, PieceKind, Placement, Spreading, Traits};

/// A set of kinds of piece, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct KindSet(pub(crate) u16);

impl KindSet {
    #[inline(always)]
    pub(crate) fn only(kind: u8) -> Self {
        Self(1 << kind)
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn has(self, kind: u8) -> bool {
        self.0 >> kind & 1 == 1
    }

    #[inline(always)]
    pub(super) fn without(self, kind: u8, condition: bool) -> Self {
        Self(self.0 & !(u16::from(condition) << kind))
    }
}

impl Iterator for KindSet {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let kind = (self.0 != 0).then_some(self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        kind
    }
}

impl BitAnd for KindSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for KindSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for KindSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The kinds that have a trait which can differ from layer to layer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Having {
    pub(super) always: KindSet,
    pub(super) sometimes: KindSet,
    /// For each kind, bit n is set if it has the trait while it has n layers.
    pub(super) layers: [u8; MAX_KINDS],
}

impl Having {
    pub(super) fn is_none(&self) -> bool {
        (self.always | self.sometimes).is_empty()
    }

    fn among(self, kinds: KindSet) -> Self {
        Self { always: self.always & kinds, sometimes: self.sometimes & kinds, ..self }
    }
}

/// For each trait, the kinds that have it and that can be on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kinds {
    pub(crate) under: KindSet,
    /// On a tile, or in place of one.
    pub(crate) top: KindSet,
    pub(super) instead: KindSet,
    pub(super) worn_by_run: Having,
    /// Those that are worn beside any run, and those that are worn beside a run of one color.
    pub(super) worn_beside_any: Having,
    pub(super) worn_beside_one: KindSet,
    /// Those for which that color depends on the piece or its layers. They are in neither set above.
    pub(super) fussy: KindSet,
    pub(super) worn_by_blast: Having,
    pub(super) hiding: Having,
    pub(super) falling: Having,
    pub(super) swapping: Having,
    pub(super) stopping_stripes: Having,
    pub(super) vanishing: KindSet,
    /// Those on a tile that can be left without one, and then get a new one.
    pub(super) refilling: KindSet,
    /// Those that fall or swap.
    pub(super) moving: KindSet,
    pub(super) growing: KindSet,
    pub(crate) spreading_under_runs: KindSet,
    /// Those that fall to an exit, and those that step to one.
    pub(crate) exiting: KindSet,
    pub(crate) climbing: KindSet,
    pub(crate) buried: KindSet,
    /// Those of the buried that keep their cell from falling, swapping or matching.
    pub(super) fixed_beneath: Having,
    pub(super) stuck_beneath: Having,
    pub(super) hiding_beneath: Having,
    pub(crate) hidden: KindSet,
    pub(crate) stateful: KindSet,
    pub(crate) large: KindSet,
    pub(super) lasting: KindSet,
    pub(super) pairing: KindSet,
    pub(super) returning: KindSet,
    pub(super) porous: KindSet,
    /// Those that leave something behind, so that no run leaves its special tile on their cell.
    pub(super) bequeathing: KindSet,
    /// Those with a rule for the end of a move, and those with one for tiles that vanish.
    pub(super) periodic: KindSet,
    pub(super) watching: KindSet,
    /// Those that can lose the game, and those whose counter works for the player.
    pub(crate) threatening: KindSet,
    pub(crate) charging: KindSet,
    /// Those that lose the game when they go.
    pub(crate) precious: KindSet,
}

fn is_fussy(kind: &PieceKind) -> bool {
    let has_colored_layers = kind.layer_traits.iter().any(|it| it.color.is_some());
    (kind.has_state() || has_colored_layers) && kind.in_any_layer(|it| it.worn_beside)
}

impl Kinds {
    pub(super) fn new(level: &Level) -> Self {
        let used: Vec<(u8, &PieceKind)> = level.pieces_in_play().collect();
        let such = |has: &dyn Fn(u8, &PieceKind) -> bool| {
            KindSet(used.iter().map(|&(index, kind)| u16::from(has(index, kind)) << index).sum())
        };
        let with = |has: fn(&Traits) -> bool| such(&|_, kind| has(&kind.traits));
        let having = |has: fn(&PieceKind, &Traits) -> bool| {
            let mut layers = [0; MAX_KINDS];
            for &(index, kind) in &used {
                let bit = |n: u8| u8::from(has(kind, kind.traits_with(n))) << n;
                layers[usize::from(index)] = (1..=MAX_LAYERS).map(bit).sum();
            }
            let always = such(&|index, _| layers[usize::from(index)] == !1);
            let sometimes = such(&|index, _| ![0, !1].contains(&layers[usize::from(index)]));
            Having { always, sometimes, layers }
        };
        let doing = |when: Trigger, then: &[Action]| {
            such(&|_, kind| kind.rules.iter().any(|it| it.when == when && then.contains(&it.then)))
        };
        let top = with(|it| it.placement != Placement::Under);
        let buried = KindSet(level.buried_kinds()) | (with(|it| it.hidden) & !top);
        let (falling, swapping) = (having(|_, it| it.falls), having(|_, it| it.swaps));
        let fussy = such(&|_, kind| is_fussy(kind));
        let waiting = |when| such(&|_, kind| kind.rules.iter().any(|rule| rule.when == when));
        let is_lively = level.has_lively_pieces();
        Self {
            under: with(|it| it.placement == Placement::Under),
            top,
            instead: with(|it| it.placement == Placement::Instead),
            worn_by_run: having(|_, it| it.worn_by_run),
            worn_beside_any: having(|kind, it| {
                it.worn_beside && it.color.is_none() && !is_fussy(kind)
            }),
            worn_beside_one: such(&|_, kind| {
                kind.in_any_layer(|it| it.worn_beside && it.color.is_some()) && !is_fussy(kind)
            }),
            fussy,
            worn_by_blast: having(|_, it| it.worn_by_blast),
            hiding: having(|_, it| !it.tile_matches),
            stopping_stripes: having(|_, it| it.stops_stripes),
            vanishing: with(|it| it.tile_vanishes),
            refilling: such(&|_, kind| {
                kind.traits.tile_vanishes || (is_lively && kind.traits.placement == Placement::On)
            }),
            moving: (falling.always | falling.sometimes)
                | (swapping.always | swapping.sometimes)
                | with(|it| it.falls || it.swaps),
            falling,
            swapping,
            growing: with(|it| it.spreads == Spreading::Neighbor),
            spreading_under_runs: with(|it| it.spreads == Spreading::Runs),
            exiting: with(|it| it.leaves == Leaving::Exit && it.falls),
            climbing: with(|it| it.leaves == Leaving::Exit && !it.falls),
            buried: buried & with(|_| true),
            fixed_beneath: having(|_, it| !it.falls).among(top & buried),
            stuck_beneath: having(|_, it| !it.swaps).among(top & buried),
            hiding_beneath: having(|_, it| !it.tile_matches).among(top & buried),
            hidden: buried & with(|it| it.hidden),
            stateful: such(&|_, kind| kind.has_state()),
            large: with(|it| it.area() > 1),
            lasting: with(|it| it.lasts),
            pairing: with(|it| it.tile_pairs),
            returning: with(|it| it.tile_returns),
            porous: with(|it| !it.stops_fall),
            bequeathing: top & doing(Trigger::Gone, &[Action::Put]),
            periodic: waiting(Trigger::Move) | waiting(Trigger::Quiet),
            watching: waiting(Trigger::Vanish),
            threatening: doing(Trigger::Zero, &[Action::Lose]),
            precious: doing(Trigger::Gone, &[Action::Lose]),
            charging: doing(Trigger::Zero, &[Action::Blast, Action::Wear, Action::Step]),
        }
    }
}
