//! What a front tells a user about the rules of pieces, and about core rules that are not the usual.

use gridplay_core::Message;
use gridplay_core::message::Argument;
use gridplay_core::words::with_more;

use super::words;
use crate::level::{Act, Item, Ruleset, Shape};
use crate::spec::{Action, Leftover, Tint, Trigger};
use crate::{Level, Special};

impl Level {
    /// All that a player needs to know about a `kind` of piece: its traits and its rules.
    /// `name_color` gives a front's own name or symbol for each color.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
    /// let text = "format = 3\nrows = 8\ncols = 8\ncolors = 5\nmoves = 9\npieces.cannon = {}";
    /// let level: gridplay::match3::Level = text.parse()?;
    /// let words = level.describe_piece(2, |color| color);
    /// assert!(words.english().ends_with("when its counter runs out, it blasts its row and column"));
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn describe_piece<T: Into<Argument>>(
        &self,
        kind: u8,
        name_color: impl Fn(u8) -> T,
    ) -> Message {
        let name_color: &dyn Fn(u8) -> Argument = &|color| name_color(color).into();
        let Some(piece) = self.kinds.get(usize::from(kind)) else { return words::unknown() };
        let wearing = self.acts.iter().filter(|act| act.then == Action::Wear && act.concerns(kind));
        let unworn = match wearing.map(|act| act.kind).next() {
            Some(other) if other != kind => Some(words::worn_by_piece(self.label(other))),
            None if piece.rules.is_empty() => Some(words::never_worn()),
            _ => None,
        };
        let mut last = piece.traits_with(1);
        let mut text = last.describe_or(name_color, unworn);
        for (layers, traits) in (1..).zip(self.traits_by_layer(kind)) {
            if std::mem::replace(&mut last, traits) != traits {
                text =
                    with_more(text, words::with_layers(layers, traits.describe_with(name_color)));
            }
        }
        let acts = self.acts.iter().filter(|act| act.kind == kind);
        acts.map(|act| words::rule(self.trigger(act, name_color), self.action(act, name_color)))
            .fold(text, with_more)
    }

    /// The same with each color called by its number.
    pub fn describe_piece_plainly(&self, kind: u8) -> Message {
        self.describe_piece(kind, words::color)
    }

    fn label(&self, kind: u8) -> Message {
        self.kinds[usize::from(kind)].label()
    }

    fn trigger(&self, act: &Act, name_color: &dyn Fn(u8) -> Argument) -> Message {
        let has_color = self.layout.pieces_of(act.kind).any(|it| it.1.state.color.is_some());
        match (act.when, act.color) {
            (Trigger::Move, _) if act.every > 1 => words::every_moves(act.every),
            (Trigger::Move, _) => words::after_move(),
            (Trigger::Quiet, _) if act.every > 1 => words::every_quiet_moves(act.every),
            (Trigger::Quiet, _) => words::after_quiet_move(),
            (Trigger::Hit, _) => words::when_hit(),
            (Trigger::Vanish, Some(color)) => words::for_each_of_color(name_color(color)),
            (Trigger::Vanish, None) if has_color || self.traits(act.kind).color.is_some() => {
                words::for_each_of_own_color()
            }
            (Trigger::Vanish, None) => words::for_each_tile(),
            (Trigger::Zero, _) => words::at_zero(),
            (Trigger::Gone, _) => words::when_gone(),
            (Trigger::Uncovered, _) => words::when_uncovered(),
        }
    }

    fn action(&self, act: &Act, name_color: &dyn Fn(u8) -> Argument) -> Message {
        let kinds = (0..self.kinds.len() as u8).filter(|&kind| act.concerns(kind));
        let whom = kinds.map(|kind| self.label(kind)).reduce(words::either);
        let whom = whom.unwrap_or_else(words::unknown);
        let area = act.shape.as_ref().map_or_else(words::own_cell, describe_shape);
        let area = match act.count {
            Some(count) if act.shape.as_ref().is_some_and(|it| it.is_board) => {
                words::anywhere(count)
            }
            Some(count) => words::some_of(count, area),
            None => area,
        };
        let mut things: Vec<Message> = Vec::new();
        for &item in &act.what {
            let thing = match item {
                Item::Piece(kind) => self.label(kind),
                Item::Tile(tile) => leftover(tile).map_or_else(words::tile, Special::label),
            };
            things.extend((!things.contains(&thing)).then_some(thing));
        }
        match act.then {
            Action::Count if act.whom.is_none() => words::counts_down(),
            Action::Count => words::counts_for(whom),
            Action::Reset if act.whom.is_none() => words::resets_own(),
            Action::Reset => words::resets(whom),
            Action::Blast => words::blasts(area),
            Action::Recolor if act.shape.is_none() => words::changes_color(),
            Action::Recolor => match act.to {
                Tint::Own => words::gives_own_color(area),
                Tint::Color(color) => words::gives_color(name_color(color as u8), area),
                Tint::Next | Tint::Random => words::recolors(area),
            },
            Action::Put => words::puts(
                things.into_iter().reduce(words::either).unwrap_or_else(words::tile),
                area,
            ),
            Action::Step if act.whom.is_none() => words::steps(),
            Action::Step => words::moves_other(whom),
            Action::Carry => words::carries(),
            Action::Wear if act.whom.is_none() => words::loses_layer(),
            Action::Wear => words::wears(whom),
            Action::Lose => words::loses(),
        }
    }

    /// How a `sort` of special tile works in this level, unless that is as usual.
    pub fn describe_special(&self, sort: Special) -> Option<Message> {
        let (rules, usual) = (&*self.ruleset, Ruleset::usual());
        let own = |rules: &Ruleset| {
            let groups = rules.groups.map(|it| leftover(it) == Some(sort));
            let wears = sort == Special::ColorBomb && rules.color_bomb_wears;
            (groups, wears, if sort == Special::Propeller { rules.flights } else { 0 })
        };
        let (rule, (groups, wears, flights)) = (rules.special(sort), own(rules));
        if (rule, own(rules)) == (usual.special(sort), own(usual)) {
            return None;
        }
        let names =
            [words::five, words::cross, words::row_of_four, words::column_of_four, words::square];
        let made = names.iter().zip(groups).filter(|it| it.1).map(|it| it.0());
        let ways = [
            (rule.when_made, words::as_it_is_made as fn() -> Message),
            (rule.is_colored, words::in_a_run),
            (rule.by_tap, words::by_a_tap),
            (rule.by_swap, words::by_a_swap),
        ];
        let ways = ways.into_iter().filter(|way| way.0).map(|way| way.1()).reduce(words::either);
        let parts = [
            made.reduce(words::either).map(words::made_by),
            Some(words::goes_off(ways.unwrap_or_else(words::in_a_blast))),
            (rule.blast != Shape::default()).then(|| match sort {
                Special::Stripe if rule.blast == usual.special(sort).blast => words::blasts_line(),
                _ => words::blasts(describe_shape(&rule.blast)),
            }),
            (sort == Special::ColorBomb).then(words::takes_color),
            wears.then(words::wears_beside_them),
            (flights > 0).then(|| words::flies(flights)),
            rule.again.then(words::goes_off_again),
        ];
        parts.into_iter().flatten().reduce(with_more)
    }

    /// The other core rules in which this level differs from the usual.
    pub fn describe_rules(&self) -> Vec<Message> {
        let rules = &self.ruleset;
        let finale = leftover(rules.finale).filter(|_| self.rules.specials);
        let points = Some(self.rules.move_left).filter(|&points| points > 0);
        let has_floor =
            self.pieces_in_play().any(|it| it.1.traits.spreads == crate::Spreading::Runs);
        let lines = [
            rules.gaps_stop.then(words::gaps_stop),
            rules.swap_into_empty.then(words::swap_into_empty),
            (rules.blasts_spread && has_floor).then(words::blasts_spread),
            finale.map(|sort| words::finale(sort.label())),
            points.map(words::points_for_moves),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn leftover(tile: Leftover) -> Option<Special> {
    match tile {
        Leftover::None => None,
        Leftover::Stripe | Leftover::RowStripe | Leftover::ColumnStripe => Some(Special::Stripe),
        Leftover::Bomb => Some(Special::Bomb),
        Leftover::ColorBomb => Some(Special::ColorBomb),
        Leftover::Propeller => Some(Special::Propeller),
    }
}

fn describe_shape(Shape { spots, rows, columns, is_board }: &Shape) -> Message {
    let count = spots.iter().filter(|&&spot| spot != (0, 0)).count();
    match (count, &rows[..], &columns[..]) {
        _ if *is_board => words::whole_board(),
        (0, [], []) => words::own_cell(),
        (0, [0], []) => words::own_row(),
        (0, [], [0]) => words::own_column(),
        (0, [0], [0]) => words::own_cross(),
        (4, [], []) if spots.iter().all(|spot| spot.0.abs() + spot.1.abs() <= 1) => {
            words::cells_beside()
        }
        (_, [], []) => words::cells_around(count),
        _ => words::lines_around(),
    }
}
