//! The traits of a kind of piece: reading them from its table, refusing those that contradict each
//! other, and writing them as a table again.

use std::collections::BTreeMap;

use gridplay_core::Message;
use gridplay_core::text::quoted;

use super::error::{Key, Part, SpecError};
use super::ruleset::MAX_POINTS;
use super::spec::{LayerSpec, Motion, PieceSpec, Wear};
use super::words;
use crate::piece::MAX_LAYERS;
use crate::{Leaving, PieceKind, Placement, Preset, Spreading, Traits};

pub(super) const MAX_COUNTER: u32 = 999;
pub(super) const MAX_HEIGHT: u32 = 99;
const MAX_SIZE: u32 = 16;
/// The key in `layer` for the layer that a new piece has outermost, and any above it.
const OUTER: &str = "outer";

/// A kind that nothing wears and that does nothing.
pub(super) fn blank(like: Preset, placement: Placement) -> PieceKind {
    let traits = Traits {
        placement,
        layers: 1,
        worn_by_run: false,
        worn_beside: false,
        color: None,
        worn_by_blast: false,
        swaps: false,
        falls: false,
        tile_matches: true,
        tile_vanishes: false,
        spreads: Spreading::Never,
        leaves: Leaving::Worn,
        height: 2,
        lasts: false,
        tile_pairs: false,
        tile_returns: false,
        stops_stripes: false,
        stops_fall: true,
        size: [1, 1],
        worn_in_parts: false,
        needs: 0,
        counter: None,
        heading: None,
        hidden: false,
        acts_covered: false,
        points: None,
    };
    PieceKind { name: String::new(), like, traits, layer_traits: Vec::new(), rules: Vec::new() }
}

/// `base`, whose table of layers is `base_layers`, with what `spec` gives in place of its traits.
pub(super) fn overridden(
    key: &Key,
    base: &PieceKind,
    base_layers: Option<&BTreeMap<String, LayerSpec>>,
    spec: &PieceSpec,
    colors: u8,
) -> Result<PieceKind, SpecError> {
    let old = base.traits;
    let traits = Traits {
        layers: key.optional("layers", spec.layers, 1..=MAX_LAYERS.into())?.unwrap_or(old.layers),
        tile_vanishes: spec.tile_vanishes.unwrap_or(old.tile_vanishes),
        spreads: spec.spreads.unwrap_or(old.spreads),
        leaves: spec.leaves.unwrap_or(old.leaves),
        height: key.optional("height", spec.height, 0..=MAX_HEIGHT)?.unwrap_or(old.height),
        lasts: spec.lasts.unwrap_or(old.lasts),
        tile_pairs: spec.tile_pairs.unwrap_or(old.tile_pairs),
        tile_returns: spec.tile_returns.unwrap_or(old.tile_returns),
        stops_fall: spec.stops_fall.unwrap_or(old.stops_fall),
        size: spec.size.as_deref().map_or(Ok(old.size), |it| size(&key.then("size"), it))?,
        worn_in_parts: spec.worn_in_parts.unwrap_or(old.worn_in_parts),
        needs: spec.needs.as_deref().map_or(Ok(old.needs), |it| needs(key, it, colors))?,
        counter: key.optional("counter", spec.counter, 1..=MAX_COUNTER)?.or(old.counter),
        heading: spec.heading.or(old.heading),
        hidden: spec.hidden.unwrap_or(old.hidden),
        acts_covered: spec.acts_covered.unwrap_or(old.acts_covered),
        points: key.optional("points", spec.points, 0..=MAX_POINTS)?.or(old.points),
        ..with_layer(key, old, &layer_keys(spec), colors)?
    };
    let mut layer_traits = vec![traits; MAX_LAYERS.into()];
    // Later keys win. The numbers sort before `outer`, so each table is read backward.
    let tables = base_layers.into_iter().chain(&spec.layer);
    for (name, layer) in tables.flat_map(|table| table.iter().rev()) {
        let key = key.then("layer").then(name);
        let numbers = match name.parse() {
            _ if name == OUTER => traits.layers..=MAX_LAYERS,
            Ok(number @ 1..=MAX_LAYERS) => number..=number,
            _ => return Err(key.error(words::bad_layer(quoted(name))).in_part(Part::Name)),
        };
        for slot in numbers.map(|number| usize::from(number) - 1) {
            layer_traits[slot] = with_layer(&key, layer_traits[slot], layer, colors)?;
        }
    }
    if layer_traits.iter().all(|it| *it == traits) {
        layer_traits.clear();
    }
    let rules = spec.rules.as_ref().unwrap_or(&base.rules).clone();
    Ok(PieceKind { name: base.name.clone(), like: base.like, traits, layer_traits, rules })
}

/// Those keys of `spec` that a single layer can have too.
fn layer_keys(spec: &PieceSpec) -> LayerSpec {
    let &PieceSpec { color, tile_swaps, tile_falls, tile_matches, moves, stops_stripes, .. } = spec;
    let worn_by = spec.worn_by.clone();
    LayerSpec { worn_by, color, tile_swaps, tile_falls, tile_matches, moves, stops_stripes }
}

fn with_layer(key: &Key, old: Traits, spec: &LayerSpec, colors: u8) -> Result<Traits, SpecError> {
    let worn = |wear: Wear| spec.worn_by.as_ref().map(|list| list.contains(&wear));
    let (falls, swaps) = spec.moves.map(|way| (way != Motion::Stays, way == Motion::Swaps)).unzip();
    Ok(Traits {
        worn_by_run: worn(Wear::Run).unwrap_or(old.worn_by_run),
        worn_beside: worn(Wear::Beside).unwrap_or(old.worn_beside),
        worn_by_blast: worn(Wear::Blast).unwrap_or(old.worn_by_blast),
        color: key.optional("color", spec.color, 1..=colors.into())?.or(old.color),
        swaps: spec.tile_swaps.or(swaps).unwrap_or(old.swaps),
        falls: spec.tile_falls.or(falls).unwrap_or(old.falls),
        tile_matches: spec.tile_matches.unwrap_or(old.tile_matches),
        stops_stripes: spec.stops_stripes.unwrap_or(old.stops_stripes),
        ..old
    })
}

fn size(key: &Key, written: &[i64]) -> Result<[u8; 2], SpecError> {
    let &[rows, cols] = written else { return Err(key.error(words::bad_size())) };
    let side = |side| key.number("size", side, 1..=MAX_SIZE).map(|side| side as u8);
    Ok([side(rows)?, side(cols)?])
}

fn needs(key: &Key, written: &[i64], colors: u8) -> Result<u16, SpecError> {
    let color = |color| key.then("needs").number("color", color, 1..=colors.into());
    written.iter().try_fold(0, |needs: u16, &it| match needs | 1 << color(it)? {
        more if more == needs => Err(key.then("needs").error(words::needs_color_twice(it))),
        more => Ok(more),
    })
}

/// Refuses a `kind` whose traits contradict each other, at the first key involved that `spec` has.
pub(super) fn check(
    key: &Key,
    kind: &PieceKind,
    spec: &PieceSpec,
    colors: u8,
) -> Result<(), SpecError> {
    if kind.traits.needs >> (colors + 1) != 0 {
        return Err(key.then("needs").error(words::needs_missing_color(colors)));
    }
    let whole = contradiction(kind, &kind.traits, &layer_keys(spec)).or_else(|| clash(kind, spec));
    if let Some((keys, why)) = whole {
        // The trait that clashes may be the preset's, and so have no line of its own.
        let given = serde_json::to_value(spec).unwrap_or_default();
        let name = keys.iter().find(|name| given.get(name).is_some());
        return Err(name.map_or_else(|| key.clone(), |name| key.then(name)).error(why));
    }
    let given = spec.layer.iter().flatten().map(|(_, layer)| (&kind.traits, layer));
    let blank = LayerSpec::default();
    let mut layers = given.chain(kind.layer_traits.iter().map(|traits| (traits, &blank)));
    match layers.find_map(|(traits, layer)| contradiction(kind, traits, layer)) {
        Some((_, why)) => Err(key.then("layer").error(why)),
        None => Ok(()),
    }
}

/// The keys involved in a contradiction, and the reason.
type Fault = (&'static [&'static str], Message);

/// Whether a contradiction is there, its keys and its reason.
type Test = (bool, &'static [&'static str], fn() -> Message);

fn first_fault(rules: &[Test]) -> Option<Fault> {
    rules.iter().find(|rule| rule.0).map(|&(_, keys, why)| (keys, why()))
}

/// A contradiction among the `traits` of one layer.
fn contradiction(kind: &PieceKind, traits: &Traits, spec: &LayerSpec) -> Option<Fault> {
    let &Traits { placement, worn_by_run, tile_matches, spreads, .. } = traits;
    let (is_on, is_instead) = (placement == Placement::On, placement == Placement::Instead);
    let of_tile = [spec.tile_swaps, spec.tile_falls, spec.tile_matches];
    let (exits, is_large) = (traits.leaves == Leaving::Exit, traits.area() > 1);
    // A layer may inherit a color that only other layers use.
    let has_idle_color = spec.color.is_some() && !traits.worn_beside && kind.rules.is_empty();
    let holds_run = is_on && tile_matches;
    first_fault(&[
        (
            !is_on && of_tile.iter().any(Option::is_some),
            &["tile_swaps", "tile_falls", "tile_matches"],
            words::holds_no_tile,
        ),
        (!is_instead && spec.moves.is_some(), &["moves"], words::cannot_move),
        (
            worn_by_run && (is_instead || !tile_matches),
            &["worn_by", "tile_matches"],
            words::no_tile_to_match,
        ),
        (holds_run && !worn_by_run, &["worn_by", "tile_matches"], words::endless_run),
        (has_idle_color && kind.layer_traits.is_empty(), &["color"], words::color_without_beside),
        (
            exits && !(is_instead && (traits.falls || traits.heading.is_some())),
            &["leaves", "moves"],
            words::exit_without_falling,
        ),
        (
            exits && (traits.wears() || traits.layers > 1 || traits.lasts || is_large),
            &["leaves", "worn_by", "layers", "lasts", "size"],
            words::exit_with_layers,
        ),
        (exits && spreads != Spreading::Never, &["spreads"], words::exit_with_spreading),
        (
            spreads == Spreading::Runs && placement != Placement::Under,
            &["spreads"],
            words::spreads_but_not_under,
        ),
        (
            spreads == Spreading::Runs && worn_by_run,
            &["spreads", "worn_by"],
            words::worn_and_spread,
        ),
        (
            spreads == Spreading::Neighbor && !traits.wears(),
            &["spreads", "worn_by"],
            words::endless_spreading,
        ),
        (
            is_large && (traits.falls || traits.swaps || holds_run || spreads != Spreading::Never),
            &["size", "moves", "spreads"],
            words::large_piece_moves,
        ),
        (
            holds_run && (traits.lasts || traits.needs != 0) && !traits.tile_vanishes,
            &["lasts", "needs", "tile_vanishes"],
            words::lasting_run,
        ),
        (
            traits.tile_pairs && !(traits.worn_by_blast && traits.tile_vanishes),
            &["tile_pairs", "worn_by", "tile_vanishes"],
            words::pairs_without_vanishing,
        ),
    ])
}

/// A contradiction among the traits that all layers share.
fn clash(kind: &PieceKind, spec: &PieceSpec) -> Option<Fault> {
    let traits = &kind.traits;
    let of_tile = [spec.tile_vanishes, spec.tile_pairs, spec.tile_returns];
    let is_under = traits.placement == Placement::Under;
    let is_blank = traits.counter.is_none()
        && traits.color.is_none()
        && kind.layer_traits.is_empty()
        && !traits.hidden;
    let is_plain_floor =
        is_under && is_blank && !traits.wears() && traits.spreads == Spreading::Never;
    first_fault(&[
        (
            traits.placement != Placement::On && of_tile.iter().any(Option::is_some),
            &["tile_vanishes", "tile_pairs", "tile_returns"],
            words::holds_no_tile,
        ),
        (
            traits.worn_in_parts && (is_under || traits.area() == 1 || traits.needs != 0),
            &["worn_in_parts", "size", "needs"],
            words::parts_of_what,
        ),
        (
            traits.needs != 0 && !kind.in_any_layer(|it| it.worn_beside),
            &["needs", "worn_by"],
            words::needs_beside,
        ),
        (
            is_under && kind.in_any_layer(|it| it.stops_stripes),
            &["stops_stripes", "layer"],
            words::floor_stops_nothing,
        ),
        (
            traits.leaves == Leaving::Exit && !kind.layer_traits.is_empty(),
            &["layer", "leaves"],
            words::exit_with_layers,
        ),
        (
            kind.carries() && !(is_plain_floor && kind.rules.len() == 1 && traits.area() == 1),
            &["counter", "color", "layer", "hidden", "worn_by", "spreads", "size", "rules"],
            words::odd_conveyor,
        ),
    ])
}

/// The shortest table that describes `kind`: only the traits in which it differs from its preset.
pub(super) fn spec(kind: &PieceKind) -> PieceSpec {
    let preset = kind.like.kind();
    let (ours, theirs) = (kind.traits, preset.traits);
    macro_rules! changed {
        ($key:ident) => {
            (ours.$key != theirs.$key).then_some(ours.$key)
        };
    }
    let LayerSpec { worn_by, color, tile_swaps, tile_falls, tile_matches, moves, stops_stripes } =
        layer_spec(&ours, &theirs);
    let colors = |needs: u16| (1..=9).filter(|color| needs >> color & 1 == 1).collect();
    let mut spec = PieceSpec {
        like: Some(kind.like).filter(|like| like.name() != kind.name),
        layers: changed!(layers).map(i64::from),
        worn_by,
        color,
        tile_swaps,
        tile_falls,
        tile_matches,
        tile_vanishes: changed!(tile_vanishes),
        moves,
        spreads: changed!(spreads),
        leaves: changed!(leaves),
        height: changed!(height).map(i64::from),
        lasts: changed!(lasts),
        tile_pairs: changed!(tile_pairs),
        tile_returns: changed!(tile_returns),
        stops_stripes,
        stops_fall: changed!(stops_fall),
        size: changed!(size).map(|size| size.map(i64::from).into()),
        worn_in_parts: changed!(worn_in_parts),
        needs: changed!(needs).map(colors),
        counter: changed!(counter).flatten().map(i64::from),
        heading: changed!(heading).flatten(),
        hidden: changed!(hidden),
        acts_covered: changed!(acts_covered),
        points: changed!(points).flatten().map(i64::from),
        rules: (kind.rules != preset.rules).then(|| kind.rules.clone()),
        ..PieceSpec::default()
    };
    let inherited = overridden(&Key::new(""), &preset, kind.like.spec().layer.as_ref(), &spec, 9);
    if let Some(inherited) = inherited.ok().filter(|it| it.layer_traits != kind.layer_traits) {
        let layers = (1..=MAX_LAYERS)
            .map(|n| (n.to_string(), layer_spec(kind.traits_with(n), inherited.traits_with(n))))
            .filter(|(_, layer)| *layer != LayerSpec::default());
        spec.layer = Some(super::print::table(layers));
    }
    spec
}

impl PieceKind {
    /// Whether some layer differs from the others in a way that its preset does not give it.
    pub(crate) fn has_own_layer_traits(&self) -> bool {
        spec(self).layer.is_some()
    }
}

fn layer_spec(ours: &Traits, theirs: &Traits) -> LayerSpec {
    fn changed<T: PartialEq>([ours, theirs]: [&Traits; 2], part: fn(&Traits) -> T) -> Option<T> {
        Some(part(ours)).filter(|ours| *ours != part(theirs))
    }
    let (both, is_on) = ([ours, theirs], ours.placement == Placement::On);
    let wears = |traits: &Traits| {
        let all = [Wear::Run, Wear::Beside, Wear::Blast].into_iter();
        let given = all.zip([traits.worn_by_run, traits.worn_beside, traits.worn_by_blast]);
        given.filter_map(|(wear, is_given)| is_given.then_some(wear)).collect()
    };
    let motion = |traits: &Traits| match (traits.falls, traits.swaps) {
        (false, _) => Motion::Stays,
        (true, false) => Motion::Falls,
        (true, true) => Motion::Swaps,
    };
    LayerSpec {
        worn_by: changed(both, wears),
        color: ours.color.filter(|_| ours.color != theirs.color).map(i64::from),
        tile_swaps: changed(both, |traits| traits.swaps).filter(|_| is_on),
        tile_falls: changed(both, |traits| traits.falls).filter(|_| is_on),
        tile_matches: changed(both, |traits| traits.tile_matches),
        moves: changed(both, motion).filter(|_| !is_on),
        stops_stripes: changed(both, |traits| traits.stops_stripes),
    }
}
