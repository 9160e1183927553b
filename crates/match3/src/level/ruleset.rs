//! The core rules of a level: its `[rules]` over a ready set over the usual ones, checked.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use gridplay_core::text::quoted;

use super::error::{Key, Part, SpecError};
use super::shape::Shape;
use super::spec::{Firing, GapRule, Leftover, PairingCenter, RuleSet, RulesSpec, SpecialSpec};
use super::{kinds, source, words};
use crate::tile::PAIRINGS;
use crate::{PieceKind, Special};

pub(super) const MAX_POINTS: u32 = 100_000;
pub(super) const MAX_FLIGHTS: u32 = 9;
const MAX_AIMS: usize = 8;

/// In the order of [`RuleSet`].
static SETS: LazyLock<[RulesSpec; 3]> = LazyLock::new(|| {
    let texts = [
        include_str!("data/classic.toml"),
        include_str!("data/runs.toml"),
        include_str!("data/tap.toml"),
    ];
    texts.map(source::built_in)
});

static USUAL: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
    Arc::new(Ruleset::of(&SETS[0], &[]).expect("the tests play by the usual rules"))
});

impl RulesSpec {
    /// These rules with the keys of the set that they are `like`, and of the usual rules.
    ///
    /// ```
    /// # mod gridplay { pub use gridplay_match3 as match3; }
    /// let rules = gridplay::match3::spec::RulesSpec::default().resolved();
    /// assert_eq!(rules.points.tile, Some(10));
    /// ```
    #[must_use]
    pub fn resolved(&self) -> Self {
        self.clone().over(&SETS[self.like.unwrap_or(RuleSet::Classic) as usize]).over(&SETS[0])
    }
}

/// One sort of special tile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SpecialRule {
    pub(crate) is_colored: bool,
    pub(crate) by_swap: bool,
    pub(crate) by_tap: bool,
    pub(crate) when_made: bool,
    pub(crate) again: bool,
    pub(crate) blast: Shape,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub(crate) blast: Shape,
    pub(crate) again: bool,
    pub(crate) flights: u32,
}

/// What a propeller may fly to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Goals,
    Colors,
    Pieces,
    Tiles,
    /// Bit k stands for kind k.
    Kinds(u16),
}

/// The arrays are in the order of [`Special::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Points {
    pub(crate) tile: u32,
    pub(crate) cascade: u32,
    pub(crate) layer: u32,
    pub(crate) pairing: u32,
    pub(crate) made: [u32; 4],
    pub(crate) fired: [u32; 4],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ruleset {
    pub(crate) specials: [SpecialRule; 4],
    /// By [`Special::pair_index`].
    pub(crate) pairings: [Pairing; PAIRINGS],
    /// What five, a cross, a row of four, a column of four and a square leave.
    pub(crate) groups: [Leftover; 5],
    pub(crate) aims: Vec<Aim>,
    pub(crate) flights: u32,
    pub(crate) propellers_wait: bool,
    pub(crate) color_bomb_wears: bool,
    pub(crate) pairs_on_both: bool,
    pub(crate) gaps_stop: bool,
    pub(crate) swap_into_empty: bool,
    pub(crate) blasts_spread: bool,
    pub(crate) finale: Leftover,
    pub(crate) points: Points,
}

impl Ruleset {
    pub(super) fn read(spec: &RulesSpec, kinds: &[PieceKind]) -> Result<Arc<Self>, SpecError> {
        if spec.file.is_some() {
            let error = Key::new("rules").then("file").error(words::rules_file_unread());
            return Err(error.with_help(words::inline_rules()));
        }
        match *spec == RulesSpec::default() {
            true => Ok(USUAL.clone()),
            false => Self::of(&spec.resolved(), kinds).map(Arc::new),
        }
    }

    pub(crate) fn is_usual(&self) -> bool {
        *self == **USUAL
    }

    pub(crate) fn usual() -> &'static Self {
        &USUAL
    }

    #[inline(always)]
    pub(crate) fn special(&self, sort: Special) -> &SpecialRule {
        &self.specials[sort as usize]
    }

    /// `spec` must be resolved.
    fn of(spec: &RulesSpec, kinds: &[PieceKind]) -> Result<Self, SpecError> {
        let key = Key::new("rules");
        let mut specials: [SpecialRule; 4] = Default::default();
        for sort in Special::ALL {
            specials[sort as usize] = special(&key.then(sort.name()), sort, spec.special(sort))?;
        }
        let (groups, propeller) = (&spec.groups, key.then("propeller"));
        let groups =
            [groups.five, groups.cross, groups.row_of_four, groups.column_of_four, groups.square];
        let flights = propeller.optional("flights", spec.propeller.flights, 1..=MAX_FLIGHTS)?;
        Ok(Self {
            specials,
            pairings: pairings(&key.then("pairings"), spec)?,
            groups: groups.map(|it| it.unwrap_or(Leftover::None)),
            aims: aims(&propeller.then("aims"), spec.propeller.aims.as_deref(), kinds)?,
            flights: flights.unwrap_or(1),
            propellers_wait: spec.propeller.waits == Some(true),
            color_bomb_wears: spec.color_bomb.wears_beside == Some(true),
            pairs_on_both: spec.pairing_center == Some(PairingCenter::Both),
            gaps_stop: spec.gaps == Some(GapRule::Stop),
            swap_into_empty: spec.swap_into_empty == Some(true),
            blasts_spread: spec.blasts_spread == Some(true),
            finale: spec.finale.unwrap_or(Leftover::None),
            points: points(&key.then("points"), spec)?,
        })
    }
}

fn shape(key: &Key, text: Option<&str>) -> Result<Shape, SpecError> {
    text.map_or(Ok(Shape::default()), |text| Shape::read(&key.then("blast"), text))
}

fn special(key: &Key, sort: Special, spec: &SpecialSpec) -> Result<SpecialRule, SpecError> {
    let fires = |how: Firing| spec.fires.iter().flatten().any(|&it| it == how);
    let (is_color_bomb, is_propeller) = (sort == Special::ColorBomb, sort == Special::Propeller);
    let misplaced = [
        ("wears_beside", spec.wears_beside.is_some() && !is_color_bomb),
        ("waits", spec.waits.is_some() && !is_propeller),
        ("flights", spec.flights.is_some() && !is_propeller),
        ("aims", spec.aims.is_some() && !is_propeller),
    ];
    key.refuse_idle(&misplaced, sort.name())?;
    if is_color_bomb && fires(Firing::Run) {
        return Err(key.then("fires").error(words::color_bomb_in_run()));
    }
    Ok(SpecialRule {
        is_colored: fires(Firing::Run),
        by_swap: fires(Firing::Swap),
        by_tap: fires(Firing::Tap),
        when_made: fires(Firing::Made),
        again: spec.again == Some(true),
        blast: shape(key, spec.blast.as_deref())?,
    })
}

/// The two sorts of the pairing `name`, which is the last step of `key`.
pub(super) fn pair(key: &Key, name: &str) -> Result<[Special; 2], SpecError> {
    Special::pair_named(name).ok_or_else(|| {
        let sorts = Special::ALL.map(Special::name).to_vec();
        key.error(words::bad_pairing(quoted(name), sorts)).in_part(Part::Name)
    })
}

fn pairings(key: &Key, spec: &RulesSpec) -> Result<[Pairing; PAIRINGS], SpecError> {
    let mut all: [Pairing; PAIRINGS] = Default::default();
    all.iter_mut().for_each(|pairing| pairing.flights = 1);
    let mut is_given = [false; PAIRINGS];
    for (name, given) in &spec.pairings {
        let key = key.then(name);
        let sorts = pair(&key, name)?;
        let index = Special::pair_index(sorts);
        if std::mem::replace(&mut is_given[index], true) {
            return Err(key.error(words::duplicate_key()).in_part(Part::Name));
        }
        let flies = sorts[1] == Special::Propeller && sorts[0] != Special::ColorBomb;
        key.refuse_idle(&[("flights", given.flights.is_some() && !flies)], name)?;
        all[index] = Pairing {
            blast: shape(&key, given.blast.as_deref())?,
            again: given.again == Some(true),
            flights: key.optional("flights", given.flights, 1..=MAX_FLIGHTS)?.unwrap_or(1),
        };
    }
    Ok(all)
}

fn aims(key: &Key, names: Option<&[String]>, kinds: &[PieceKind]) -> Result<Vec<Aim>, SpecError> {
    let aim = |(n, name): (usize, &String)| match name.as_str() {
        _ if n == MAX_AIMS => Err(key.over_limit(words::list_too_long(MAX_AIMS))),
        "goals" => Ok(Aim::Goals),
        "colors" => Ok(Aim::Colors),
        "pieces" => Ok(Aim::Pieces),
        "tiles" => Ok(Aim::Tiles),
        _ => kinds::called(&key.then(n), name, kinds).map(Aim::Kinds),
    };
    names.unwrap_or_default().iter().enumerate().map(aim).collect()
}

/// The points for an unused move. They are no part of a [`Ruleset`], since they change no play, and
/// so a level that has only these keeps the engine's tier and the saves of the usual rules.
pub(super) fn move_left(spec: &RulesSpec) -> Result<u32, SpecError> {
    let key = Key::new("rules").then("points");
    Ok(key.optional("move_left", spec.points.move_left, 0..=MAX_POINTS)?.unwrap_or(0))
}

fn points(key: &Key, RulesSpec { points: spec, .. }: &RulesSpec) -> Result<Points, SpecError> {
    let one = |key: &Key, name: &str, value: Option<i64>| {
        key.optional(name, value, 0..=MAX_POINTS).map(|points| points.unwrap_or(0))
    };
    let each = |name: &str, table: &BTreeMap<Special, i64>| {
        let mut all = [0; 4];
        for (&sort, &points) in table {
            all[sort as usize] = one(&key.then(name), sort.name(), Some(points))?;
        }
        Ok::<_, SpecError>(all)
    };
    Ok(Points {
        tile: one(key, "tile", spec.tile)?,
        cascade: one(key, "cascade", spec.cascade)?,
        layer: one(key, "layer", spec.layer)?,
        pairing: one(key, "pairing", spec.pairing)?,
        made: each("made", &spec.made)?,
        fired: each("fired", &spec.fired)?,
    })
}
