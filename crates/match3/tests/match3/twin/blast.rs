//! Special tiles going off.

use gridplay_match3::spec::{Action, Firing, Leftover, PairingCenter, PairingSpec};
use gridplay_match3::{Goal, Leaving, Special, Tile};

use super::{Plain, Spot, Spots};

#[derive(Default)]
pub(super) struct Harm {
    pub(super) gone: Spots,
    /// The pieces that are worn as by a run, on the floor and above it.
    pub(super) worn: [Spots; 2],
    /// The tiles that wear their neighbors.
    pub(super) rubbed: Spots,
    pub(super) struck: Spots,
    /// Where each blast started, and what it hit.
    pub(super) shots: Vec<(Spots, Spots)>,
    /// The propellers that are yet to fly.
    pub(super) waiting: Spots,
    /// The flights that come first, each with its start and its cargo.
    pub(super) flights: Vec<(Spot, Option<Tile>)>,
}

impl Harm {
    fn shoot(&mut self, from: &[Spot], area: Spots) {
        self.struck.extend(&area);
        self.shots.push((from.iter().copied().collect(), area));
    }
}

impl Plain<'_> {
    pub(super) fn fires(&self, sort: Special, how: Firing) -> bool {
        self.rules.special(sort).fires.as_ref().unwrap().contains(&how)
    }

    fn area(&self, spot: Spot, tile: Tile) -> Spots {
        let shape = tile.special().and_then(|sort| self.rules.special(sort).blast.as_deref());
        let is_turned = matches!(tile, Tile::ColumnStripe(_));
        self.around(shape.unwrap_or("."), &[spot].into(), is_turned, true)
    }

    fn is_brittle(&self, spot: Spot) -> bool {
        self.top(spot).is_some_and(|piece| piece.worn_by_blast)
    }

    pub(super) fn lets_tile_vanish(&self, spot: Spot) -> bool {
        self.top(spot).is_some_and(|it| it.tile_vanishes) && self.board.tiles.contains_key(&spot)
    }

    /// Whether a blast makes the tile on `spot` vanish.
    fn is_exposed(&self, spot: Spot) -> bool {
        self.is_bare(spot) || (self.is_brittle(spot) && self.lets_tile_vanish(spot))
    }

    /// Returns the special tiles that cannot go off again.
    pub(super) fn blast(
        &mut self,
        harm: &mut Harm,
        swapped: &[Spot],
        is_pairing: bool,
        instant: &[(Spot, Tile)],
    ) -> Spots {
        let lit = Spots::from_iter(std::mem::take(&mut self.board.lit).into_keys());
        harm.shots = std::mem::take(&mut self.pending);
        harm.struck = lit.iter().chain(harm.shots.iter().flat_map(|it| &it.1)).copied().collect();
        let pair = Spots::from_iter(swapped.iter().copied().filter(|_| is_pairing));
        let is_touched = |&&spot: &&Spot| swapped.len() == 1 || self.fires_by_swap(spot);
        harm.struck.extend(swapped.iter().filter(is_touched));
        for &(spot, tile) in instant {
            self.pay(self.rules.points.made.get(&tile.special().unwrap()).copied());
            self.count_fired(tile);
            self.go_off(harm, spot, tile);
        }
        if is_pairing {
            self.pairing(harm, [swapped[0].min(swapped[1]), swapped[0].max(swapped[1])]);
        }
        let mut spent = pair.clone();
        loop {
            harm.gone.extend(harm.struck.iter().filter(|&&spot| self.is_exposed(spot)));
            let mut wave =
                &self.spots(|spot| self.special(spot).is_some()) & &(&harm.gone - &spent);
            let flies = |spot: &Spot| self.special(*spot) == Some(Special::Propeller);
            let is_flying = !harm.flights.is_empty() || !harm.waiting.is_empty();
            if self.rules.propeller.waits == Some(false) && (is_flying || wave.iter().any(flies)) {
                wave.retain(flies);
            }
            if !wave.is_empty() {
                wave.iter().for_each(|&spot| self.go_off(harm, spot, self.board.tiles[&spot]));
                spent.extend(wave);
            } else if let Some((from, cargo)) = harm.flights.pop() {
                self.fly(harm, from, cargo);
            } else if let Some(from) = harm.waiting.pop_first() {
                harm.flights = vec![(from, None); self.rules.propeller.flights.unwrap() as usize];
            } else {
                break;
            }
        }
        (&spent - &lit).iter().for_each(|spot| self.count_fired(self.board.tiles[spot]));
        &lit | &pair
    }

    fn count_fired(&mut self, tile: Tile) {
        self.fired.extend(tile.special());
        self.pay(tile.special().and_then(|sort| self.rules.points.fired.get(&sort).copied()));
    }

    fn commonest(&self) -> Spots {
        let of_color = |color| self.spots(|spot| self.color(spot) == Some(color));
        (1..=9).rev().map(of_color).max_by_key(Spots::len).unwrap()
    }

    fn go_off(&self, harm: &mut Harm, spot: Spot, tile: Tile) {
        harm.shoot(&[spot], self.area(spot, tile));
        match tile {
            Tile::Propeller(_) => drop(harm.waiting.insert(spot)),
            Tile::ColorBomb => self.take_color(harm, &[spot], self.commonest()),
            _ => {}
        }
    }

    fn take_color(&self, harm: &mut Harm, from: &[Spot], chosen: Spots) {
        if self.rules.color_bomb.wears_beside == Some(true) {
            let [under, top] = [0, 1].map(|n| self.spots(|at| self.is_worn_beside(n, at, &chosen)));
            harm.gone.extend(top.iter().filter(|&&spot| self.lets_tile_vanish(spot)));
            harm.worn = [&harm.worn[0] | &under, &harm.worn[1] | &top];
            harm.rubbed.extend(&chosen);
        }
        harm.shoot(from, chosen);
    }

    fn pairing(&mut self, harm: &mut Harm, pair: [Spot; 2]) {
        let mut order = pair;
        order.sort_by_key(|spot| match self.board.tiles[spot] {
            Tile::ColorBomb => 2,
            Tile::Propeller(_) => 1,
            _ => 0,
        });
        let [partner, lead] = order.map(|spot| self.board.tiles[&spot]);
        harm.shoot(&pair, pair.into());
        if lead == Tile::ColorBomb && partner != lead {
            let of_color = |color| self.spots(|spot| self.color(spot) == Some(color));
            let chosen = partner.color().map_or_else(|| self.commonest(), of_color);
            self.take_color(harm, &pair, chosen.clone());
            let plain = chosen.into_iter().filter(|&spot| self.special(spot).is_none());
            for spot in plain.chain([order[0]]) {
                match partner.special() {
                    Some(Special::Stripe) => {
                        self.go_off(harm, spot, self.tile(Leftover::Stripe, spot, 1))
                    }
                    Some(Special::Propeller) if spot != order[0] && !self.is_bare(spot) => {}
                    _ => self.go_off(harm, spot, partner),
                }
            }
        }
        let (Some(a), Some(b)) = (partner.special(), lead.special()) else { return };
        let names = [format!("{}+{}", a.name(), b.name()), format!("{}+{}", b.name(), a.name())];
        let rule = names.iter().find_map(|name| self.rules.pairings.get(name));
        let rule: PairingSpec = rule.cloned().unwrap_or_default();
        let center =
            &pair[..if self.rules.pairing_center == Some(PairingCenter::Both) { 2 } else { 1 }];
        let shape = rule.blast.as_deref().unwrap_or(".");
        harm.shoot(&pair, self.around(shape, &center.iter().copied().collect(), false, true));
        if b == Special::Propeller {
            let cargo = Some(partner).filter(|_| a != Special::Propeller);
            harm.flights = vec![
                (order[usize::from(cargo.is_some())], cargo);
                rule.flights.unwrap_or(1) as usize
            ];
        }
        if rule.again == Some(true) {
            self.pending = vec![(pair.iter().copied().collect(), harm.struck.clone())];
        }
        self.paired.push([a.min(b), a.max(b)]);
        self.pay(self.rules.points.pairing);
    }

    /// The spots in which a blast wears a piece of one of `kinds`, or what lies over it.
    fn within_reach(&self, kinds: &[u8]) -> Spots {
        let parts = self.parts().filter(|(spot, part)| {
            let wears = match self.is_outer(part, &[*spot].into()) {
                true => self.traits(part).worn_by_blast && !self.is_veiled(*spot, part),
                false => !self.traits(part).hidden,
            };
            let is_open = self.top(*spot).is_none() || self.is_brittle(*spot);
            kinds.contains(&part.piece.kind) && wears && is_open
        });
        parts.map(|(spot, _)| spot).collect()
    }

    /// The spots whose blast would serve an open `goal`, other than one of collecting a color.
    fn serving(&self, goal: Goal) -> Spots {
        let Some(kind) = goal.subject() else { return Spots::new() };
        let traits = self.kind(kind).traits;
        if let Goal::Floor(_) = goal {
            let spreads = self.rules.blasts_spread == Some(true);
            return self.spots(|at| spreads && self.has_floor_for(at, kind) && self.is_exposed(at));
        }
        if traits.leaves == Leaving::Exit && traits.falls {
            let ways = self.outer_of(kind).into_iter().flat_map(|spot| self.way_out(spot, kind));
            return ways.filter(|&spot| self.is_exposed(spot) || self.is_brittle(spot)).collect();
        }
        let helps = |&other: &u8| {
            let rules = self.kind(other).rules.iter().filter(|rule| rule.then != Action::Reset);
            other == kind || rules.flat_map(|it| &it.whom).any(|it| self.called(it).contains(&kind))
        };
        self.within_reach(&Vec::from_iter(self.kinds().filter(helps)))
    }

    fn fly(&mut self, harm: &mut Harm, from: Spot, cargo: Option<Tile>) {
        let open = self.level.goals().iter().filter(|&&(goal, needed)| self.left(goal, needed) > 0);
        let open: Vec<Goal> = open.map(|&(goal, _)| goal).collect();
        let is_wanted = |spot| {
            self.board.tiles[&spot].color().is_some_and(|it| open.contains(&Goal::Collect(it)))
        };
        let spent = self.parts().filter(|it| it.1.piece.layers == 0).map(|it| it.0).collect();
        let hit = &(&harm.gone | &harm.worn[1]) | &(&harm.struck | &spent);
        let choices = self.rules.propeller.aims.iter().flatten().map(|aim| match aim.as_str() {
            "goals" => open.iter().flat_map(|&goal| self.serving(goal)).collect(),
            "colors" => self.spots(|spot| self.is_exposed(spot) && is_wanted(spot)),
            "pieces" => self.spots(|spot| self.is_brittle(spot)),
            "tiles" => self.spots(|spot| self.is_exposed(spot)),
            name => self.within_reach(&self.called(name)),
        });
        let choice = choices.map(|spots| &spots - &hit).find(|spots| !spots.is_empty());
        if let Some(target) = self.pick(choice.unwrap_or_default()) {
            let load = cargo.map_or(Spots::new(), |tile| self.area(target, tile));
            harm.shoot(&[from], &load | &[target].into());
        }
    }

    /// The spots after `spot` in its lane, up to an exit; none if the lane has no exit there.
    fn way_out(&self, spot: Spot, kind: u8) -> Vec<Spot> {
        let lane = self.lanes().into_iter().find(|lane| lane.contains(&spot)).unwrap();
        let way = Vec::from_iter(lane.into_iter().skip_while(|&it| it != spot));
        let exit = way.iter().position(|&it| self.level.exits_of(kind).contains(&self.cell(it)));
        way[1..=exit.unwrap_or(0)].into()
    }
}
