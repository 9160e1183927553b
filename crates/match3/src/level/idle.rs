//! Refusing keys and rules that can have no effect. Only format 3 does, since files of the older
//! formats must open as they did.
//!
//! What many levels share is left alone: the `[rules]` table, and a piece that this level never brings
//! into play.

use gridplay_core::Message;

use super::error::{Key, Part, SpecError};
use super::spec::{Action, FallRule, RuleSpec, Trigger};
use super::{Act, Item, Level, LevelSpec, words};
use crate::spec::Leftover;
use crate::{Leaving, PieceKind, PieceState, Placement, Traits};

/// A key, whether it has no effect, and why not.
type Test = (&'static str, bool, fn(Message) -> Message);

impl Level {
    pub(super) fn check_no_idle_key(&self, spec: &LevelSpec) -> Result<(), SpecError> {
        let in_play = self.pieces_in_play().map(|it| 1 << it.0).sum::<u16>();
        for (kind, piece) in self.pieces_in_play() {
            let usage = Usage { level: self, in_play, kind, piece };
            let dropped = spec.drops.iter().position(|drop| drop.what == piece.name);
            let key = match dropped.filter(|_| !spec.pieces.contains_key(&piece.name)) {
                Some(index) => Key::new("drops").then(index),
                None => Key::new("pieces").then(&piece.name),
            };
            let acts = self.acts.iter().filter(|act| act.kind == kind).zip(&piece.rules);
            for (index, (act, rule)) in acts.enumerate() {
                usage.check_rule(&key.then("rules").then(index), act, rule)?;
            }
            usage.refuse(&key, &usage.idle_traits())?;
        }
        let has_exits = spec.exits.as_ref().is_some_and(|exits| !exits.is_empty());
        if has_exits && self.pieces_in_play().all(|it| it.1.traits.leaves != Leaving::Exit) {
            return Err(idle(&Key::new("exits"), words::nothing_exits()));
        }
        if self.stars.is_some() && !self.has_goals() {
            return Err(idle(&Key::new("stars"), words::nothing_to_win()));
        }
        Ok(())
    }
}

/// The error for a `key` that has no effect.
pub(super) fn idle(key: &Key, why: Message) -> SpecError {
    let name = key.0.last().map_or("", String::as_str);
    key.error(words::no_effect(name, why)).in_part(Part::Name)
}

/// What a level does with one kind of piece that is in play.
struct Usage<'a> {
    level: &'a Level,
    /// Bit k is set if kind k is in play.
    in_play: u16,
    kind: u8,
    piece: &'a PieceKind,
}

impl Usage<'_> {
    fn refuse(&self, key: &Key, tests: &[Test]) -> Result<(), SpecError> {
        match tests.iter().find(|test| test.1) {
            Some(&(name, _, why)) => Err(idle(&key.then(name), why(self.piece.label()))),
            None => Ok(()),
        }
    }

    /// The rules of all kinds in play.
    fn acts(&self) -> impl Iterator<Item = &Act> {
        self.level.acts.iter().filter(|act| self.in_play >> act.kind & 1 == 1)
    }

    fn undergoes(&self, action: Action) -> bool {
        self.acts().any(|act| act.then == action && act.concerns(self.kind))
    }

    fn in_any_used_layer(&self, has: fn(&Traits) -> bool) -> bool {
        self.level.in_any_used_layer(self.kind, has)
    }

    /// Whether a new piece, or one that the level starts with, `has` something in its state.
    fn in_any_state(&self, has: impl Fn(PieceState) -> bool) -> bool {
        has(self.piece.first_state())
            || self.level.layout.pieces_of(self.kind).any(|it| has(it.1.state))
    }

    /// Whether it can be hit, or can leave at an exit.
    fn is_hit(&self) -> bool {
        self.in_any_used_layer(Traits::wears)
            || self.piece.traits.leaves == Leaving::Exit
            || self.acts().any(|act| self.level.is_hit_by(self.kind, act))
    }

    /// A trait that the piece has from its preset is nobody's mistake, so only the others count.
    fn idle_traits(&self) -> [Test; 10] {
        let (ours, preset) = (self.piece.traits, self.piece.like.kind().traits);
        let own_counter =
            self.in_any_state(|it| it.counter.is_some() && it.counter != preset.counter);
        let own_heading =
            self.in_any_state(|it| it.heading.is_some() && it.heading != preset.heading);
        let is_moved = self.piece.carries() || self.undergoes(Action::Step);
        let has_color = self.in_any_used_layer(|it| it.color.is_some())
            || self.in_any_state(|it| it.color.is_some());
        let uses_color = |act: &Act| match act.then {
            _ if act.when == Trigger::Vanish && act.color.is_none() => true,
            then => then == Action::Recolor || puts_color(act),
        };
        let is_color_used = (self.in_any_used_layer(|it| it.worn_beside) && ours.needs == 0)
            || self.acts().any(|act| act.kind == self.kind && uses_color(act));
        let has_idle_layer_color = (self.level.traits_by_layer(self.kind))
            .any(|it| it.color != ours.color && (!it.worn_beside || ours.needs != 0));
        let could_stop_fall = self.level.flow.fall == FallRule::Diagonal
            && ours.placement != Placement::Under
            && self.in_any_used_layer(|it| !it.falls);
        let is_porous = !ours.stops_fall && preset.stops_fall;
        let returns = ours.tile_returns && !preset.tile_returns;
        let acts_covered = ours.acts_covered && !preset.acts_covered;
        [
            ("counter", own_counter && !self.undergoes(Action::Count), words::never_counted),
            ("heading", own_heading && !is_moved, words::never_steps),
            ("color", has_color && !is_color_used, words::color_unused),
            ("layer", has_idle_layer_color, words::layer_color_unused),
            ("lasts", ours.lasts && !preset.lasts && !self.is_hit(), words::piece_never_worn),
            ("points", ours.points.is_some() && !self.is_hit(), words::piece_never_worn),
            (
                "worn_in_parts",
                ours.worn_in_parts && !preset.worn_in_parts && !self.is_hit(),
                words::piece_never_worn,
            ),
            ("stops_fall", is_porous && !could_stop_fall, words::stops_no_fall),
            ("tile_returns", returns && !ours.tile_vanishes, words::tile_never_vanishes),
            ("acts_covered", acts_covered && self.piece.rules.is_empty(), words::has_no_rules),
        ]
    }

    fn check_rule(&self, key: &Key, act: &Act, rule: &RuleSpec) -> Result<(), SpecError> {
        if let Some(name) =
            rule.whom.as_ref().filter(|_| act.whom.is_some_and(|it| it & self.in_play == 0))
        {
            let error = key.then("whom").error(words::nobody_to_act_on(self.piece.label(), name));
            return Err(error.with_help(words::add_piece(name)));
        }
        // A preset's rules serve all its uses, such as a chameleon with an arrow and one without.
        if self.piece.like.kind().rules.contains(rule) {
            return Ok(());
        }
        let Traits { placement, lasts, .. } = self.piece.traits;
        let is_own = |action| act.then == action && act.whom.is_none();
        let (is_hit, is_counted) = (self.is_hit(), self.undergoes(Action::Count));
        let has_heading = self.in_any_state(|it| it.heading.is_some());
        let is_colorless =
            placement == Placement::Instead && !self.in_any_state(|it| it.color.is_some());
        self.refuse(
            key,
            &[
                (
                    "when",
                    matches!(act.when, Trigger::Hit | Trigger::Gone) && !is_hit,
                    words::piece_never_worn,
                ),
                ("when", act.when == Trigger::Gone && lasts, words::never_goes),
                ("when", act.when == Trigger::Zero && !is_counted, words::never_counted),
                ("then", is_own(Action::Reset) && !is_counted, words::never_counted),
                ("then", is_own(Action::Step) && !has_heading, words::cannot_step),
                (
                    "then",
                    act.then == Action::Recolor && act.shape.is_none() && is_colorless,
                    words::nothing_to_recolor,
                ),
                (
                    "to",
                    rule.to.is_some() && act.then == Action::Put && !puts_color(act),
                    words::puts_no_color,
                ),
            ],
        )
    }
}

/// Whether `act` puts something that takes a color.
fn puts_color(act: &Act) -> bool {
    act.what.iter().any(|&item| matches!(item, Item::Tile(sort) if sort != Leftover::ColorBomb))
}
