//! The rules of pieces.

use gridplay_match3::spec::{Action, Leftover, RuleSpec, Tint, Trigger};
use gridplay_match3::{Placement, Special, Tile};

use super::board::Part;
use super::{Plain, Spot, Spots};

pub(super) const FUEL: u32 = 10_000;

/// A rule that waits for its turn, with its piece as that was.
#[derive(Clone)]
pub(super) struct Cue<'a> {
    rule: &'a RuleSpec,
    part: Part,
    spots: Spots,
    tile_color: Option<u8>,
    times: u32,
}

impl<'a> Plain<'a> {
    /// Queues each rule of the piece `id` so many `times`.
    fn cue(&mut self, id: u32, times: impl Fn(&Self, &RuleSpec, &Part) -> usize) {
        let (part, spots) = self.piece(id).unwrap();
        let (kind, tile_color) = (self.of(&part), self.tile_color(&spots));
        if kind.traits.acts_covered || self.is_outer(&part, &spots) {
            for rule in kind.rules.iter().filter(|rule| rule.then != Action::Carry) {
                let (times, spots) = (times(self, rule, &part) as u32, spots.clone());
                self.cues.extend((times > 0).then_some(Cue {
                    rule,
                    part,
                    spots,
                    tile_color,
                    times,
                }));
            }
        }
    }

    fn tile_color(&self, spots: &Spots) -> Option<u8> {
        self.board.tiles.get(spots.first().filter(|_| spots.len() == 1)?)?.color()
    }

    pub(super) fn raise(&mut self, id: u32, trigger: Trigger) {
        self.cue(id, |_, rule, _| usize::from(rule.when == trigger));
    }

    fn with_rules(&self) -> Vec<u32> {
        let acts = |part: &Part| !self.of(part).rules.is_empty() && !self.of(part).carries();
        self.pieces().into_values().filter(|it| acts(&it.0)).map(|it| it.0.id).collect()
    }

    pub(super) fn raise_vanished(&mut self, gone: &Spots) {
        for id in self.with_rules() {
            self.cue(id, |plain, rule, part| {
                let color = rule.color.map(|color| color as u8).or(part.piece.state.color);
                let counts = |it: &&Spot| color.is_none() || plain.board.tiles[it].color() == color;
                gone.iter().filter(counts).count() * usize::from(rule.when == Trigger::Vanish)
            });
        }
    }

    pub(super) fn end_move(&mut self) -> bool {
        let last_old_id = self.last_old_id;
        for id in self.with_rules().into_iter().filter(|&id| id <= last_old_id) {
            self.cue(id, |plain, rule, part| {
                let is_quiet = rule.when == Trigger::Quiet && !plain.hit.contains(&part.piece.kind);
                let is_turn = i64::from(plain.moves) % rule.every.unwrap_or(1) == 0;
                usize::from(is_turn && (is_quiet || rule.when == Trigger::Move))
            });
        }
        self.react()
    }

    /// Works the queue off, and says whether a rule did more than count.
    pub(super) fn react(&mut self) -> bool {
        let mut is_stirred = false;
        while let Some(cue) = self.cues.pop_front() {
            let then = cue.rule.then;
            for _ in 0..if then == Action::Count { 1 } else { cue.times } {
                if self.fuel == 0 {
                    break;
                }
                self.fuel -= 1;
                self.done.extend([format!("{:?}", cue.rule.when), format!("{then:?}")]);
                self.act(&cue);
                is_stirred |= ![Action::Count, Action::Reset, Action::Lose].contains(&then);
            }
        }
        is_stirred
    }

    /// The kinds that `name` means in a rule.
    pub(super) fn called(&self, name: &str) -> Vec<u8> {
        match self.kinds().find(|&kind| self.kind(kind).name == name) {
            Some(kind) => vec![kind],
            None => self.kinds().filter(|&kind| self.kind(kind).like.name() == name).collect(),
        }
    }

    fn act(&mut self, cue: &Cue<'a>) {
        let (rule, now) = (cue.rule, self.piece(cue.part.id));
        let (is_there, (part, spots)) =
            (now.is_some(), now.unwrap_or((cue.part, cue.spots.clone())));
        let tile_color = self.tile_color(&spots).filter(|_| is_there).or(cue.tile_color);
        let own = part.piece.state.color.or(tile_color);
        let shape =
            rule.shape.as_deref().unwrap_or(if rule.whom.is_some() { "board" } else { "here" });
        let area = self.around(shape, &spots, false, rule.then == Action::Blast);
        let whom = rule.whom.as_ref().map(|name| self.called(name));
        match rule.then {
            Action::Blast => {
                let struck = self.pick_some(area, rule.count);
                self.pending.push((spots, struck));
            }
            Action::Recolor
                if rule.shape.is_none() && is_there && part.piece.state.color.is_some() =>
            {
                let color = self.tint(rule, own, own);
                self.change(part.id, |part| part.piece.state.color = Some(color));
            }
            Action::Recolor => self.repaint(rule, own, area),
            Action::Put => {
                let holds_tiles = is_there && part.piece.placement == Placement::On;
                self.put(rule, own, area, &spots.into_iter().filter(|_| holds_tiles).collect());
            }
            Action::Wear => {
                let kinds = whom.unwrap_or(Vec::from_iter(is_there.then_some(part.piece.kind)));
                let is_one = |it: &Self, group, spot| {
                    it.outer(group, spot).is_some_and(|it| kinds.contains(&it.piece.kind))
                };
                let is_spent =
                    |at| is_one(self, 1, at) && self.outer(1, at).unwrap().piece.layers == 0;
                let all =
                    self.spots(|at| (is_one(self, 0, at) || is_one(self, 1, at)) && !is_spent(at));
                let picked = self.pick_some(&all & &area, rule.count);
                let hits =
                    [0, 1].map(|n| self.spots(|at| picked.contains(&at) && is_one(self, n, at)));
                self.wear(hits, &Spots::new(), &Spots::new());
            }
            Action::Lose => self.is_lost = true,
            _ => {
                let is_near = |(other, at): &(Part, Spots)| match &whom {
                    Some(kinds) => kinds.contains(&other.piece.kind) && !at.is_disjoint(&area),
                    None => other.id == part.id,
                };
                let mut ids =
                    Vec::from_iter(self.pieces().into_values().filter(is_near).map(|it| it.0.id));
                while rule.count.is_some_and(|count| ids.len() > count as usize) {
                    ids.remove(self.random.below(ids.len()));
                }
                ids.truncate(self.fuel as usize + 1);
                self.fuel -= ids.len().saturating_sub(1) as u32;
                for id in ids {
                    match rule.then {
                        _ if self.piece(id).is_none() => {}
                        Action::Step => self.step(id, rule.blocked),
                        Action::Reset => self.change(id, |it| it.piece.state.counter = it.start),
                        _ => self.count(id, cue.times as u16),
                    }
                }
            }
        }
    }

    fn count(&mut self, id: u32, ticks: u16) {
        let part = self.piece(id).unwrap().0;
        let left = part.piece.state.counter.unwrap().saturating_sub(ticks);
        let is_fatal = |rule: &RuleSpec| (rule.when, rule.then) == (Trigger::Zero, Action::Lose);
        let restarts = left == 0 && !self.of(&part).rules.iter().any(is_fatal);
        self.change(id, |it| it.piece.state.counter = if restarts { it.start } else { Some(left) });
        if left == 0 {
            self.raise(id, Trigger::Zero);
        }
    }

    fn tint(&mut self, rule: &RuleSpec, own: Option<u8>, old: Option<u8>) -> u8 {
        let dealt = Vec::from_iter((1..=self.spec.colors as u8).filter(|&it| self.weight(it) > 0));
        match (rule.to.unwrap_or(Tint::Own), own) {
            (Tint::Color(color), _) => color as u8,
            (Tint::Own, Some(own)) => own,
            (Tint::Next, _) => *dealt.iter().find(|&&it| Some(it) > old).unwrap_or(&dealt[0]),
            _ => dealt[self.random.below(dealt.len())],
        }
    }

    fn repaint(&mut self, rule: &RuleSpec, own: Option<u8>, mut area: Spots) {
        let given = match rule.to.unwrap_or(Tint::Own) {
            Tint::Color(color) => Some(color as u8),
            Tint::Own => own,
            _ => None,
        };
        area.retain(|&spot| {
            let color = self.board.tiles.get(&spot).and_then(|tile| tile.color());
            color.is_some() && (rule.shape.is_none() || (self.is_plain(spot) && color != given))
        });
        for spot in self.pick_some(area, rule.count) {
            let tile = self.board.tiles[&spot];
            let color = self.tint(rule, own, tile.color());
            self.board.tiles.insert(spot, tile.with_color(color));
        }
    }

    /// A new tile can also take the place of those on `held`.
    fn put(&mut self, rule: &RuleSpec, own: Option<u8>, mut area: Spots, held: &Spots) {
        let names = rule.what.as_ref().unwrap().as_slice();
        let kind = |it: &Self, name: &str| it.kinds().find(|&kind| it.kind(kind).name == name);
        let has_room = |it: &Self, name: &str, spot: Spot| match kind(it, name) {
            Some(kind) if it.kind(kind).traits.placement == Placement::Under => {
                it.has_floor_for(spot, kind)
            }
            None if held.contains(&spot) && it.board.tiles.contains_key(&spot) => true,
            _ => it.is_plain(spot) || it.is_empty(spot),
        };
        area.retain(|&spot| names.iter().any(|name| has_room(self, name, spot)));
        for spot in self.pick_some(area, rule.count) {
            let name = &names[if names.len() == 1 { 0 } else { self.random.below(names.len()) }];
            match kind(self, name) {
                _ if !has_room(self, name, spot) => {}
                Some(kind) => self.lay(spot, kind),
                None => {
                    let old = self.board.tiles.get(&spot).and_then(|tile| tile.color());
                    let sort =
                        serde_json::from_value(name.as_str().into()).unwrap_or(Leftover::None);
                    let color = self.tint(rule, own, old);
                    self.board.tiles.insert(spot, self.tile(sort, spot, color));
                }
            }
        }
    }

    /// The tile of this `sort` for a spot.
    pub(super) fn tile(&self, sort: Leftover, (x, y): Spot, color: u8) -> Tile {
        let tile = match sort {
            Leftover::Stripe if (x + y) % 2 == 1 => Tile::ColumnStripe(color),
            Leftover::Stripe | Leftover::RowStripe => Tile::RowStripe(color),
            Leftover::ColumnStripe => Tile::ColumnStripe(color),
            Leftover::Bomb => Tile::Bomb(color),
            Leftover::ColorBomb => Tile::ColorBomb,
            Leftover::Propeller => Tile::Propeller(color),
            _ => Tile::Plain(color),
        };
        let is_colored = |sort: Special| self.fires(sort, gridplay_match3::spec::Firing::Run);
        if tile.special().is_none_or(is_colored) { tile } else { tile.with_color(0) }
    }
}
