//! The rules of the manual on plain maps and sets, a cell at a time.

mod acts;
mod blast;
mod board;
mod clear;
mod deal;
mod feed;
mod runs;
mod settle;
mod shapes;
mod shuffle;
mod travel;
mod wear;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub(crate) use board::seen;
use board::{Board, Spot, Spots};
use gridplay_core::{Cell, Random};
use gridplay_match3::spec::{Leftover, RulesSpec};
use gridplay_match3::{
    Goal, Leaving, Level, LevelSpec, Placement, Special, Spreading, Status, Swap,
};

#[derive(Clone)]
pub(crate) struct Plain<'a> {
    level: &'a Level,
    spec: LevelSpec,
    /// With every key that a set of rules gives.
    rules: RulesSpec,
    random: Random,
    board: Board,
    pub(crate) status: Status,
    pub(crate) cleared: u64,
    pub(crate) score: u64,
    pub(crate) shuffles: u32,
    /// The name of each action that has been carried out.
    pub(crate) done: BTreeSet<String>,
    moves: u32,
    stage: u64,
    last_id: u32,
    /// The number of the newest piece before this move.
    last_old_id: u32,
    collected: [u32; 10],
    removed: [u32; 16],
    worn: [u32; 16],
    dropped: [u32; 16],
    due: [u32; 16],
    fired: Vec<Special>,
    paired: Vec<[Special; 2]>,
    /// The kinds that were hit in this move.
    hit: BTreeSet<u8>,
    /// The blasts of the next stage, each with where it starts.
    pending: Vec<(Spots, Spots)>,
    cues: VecDeque<acts::Cue<'a>>,
    fuel: u32,
    is_lost: bool,
    is_won: bool,
}

fn neighbors((x, y): Spot) -> [Spot; 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}

impl<'a> Plain<'a> {
    pub(crate) fn new(level: &'a Level, seed: u64) -> Self {
        let spec = level.to_spec();
        let mut plain = Self {
            level,
            rules: spec.rules.resolved(),
            spec,
            random: Random::new(seed),
            board: Board::default(),
            status: Status::Playing,
            cleared: 0,
            score: 0,
            shuffles: 0,
            done: BTreeSet::new(),
            moves: 0,
            stage: 0,
            last_id: 0,
            last_old_id: 0,
            collected: [0; 10],
            removed: [0; 16],
            worn: [0; 16],
            dropped: [0; 16],
            due: [0; 16],
            fired: Vec::new(),
            paired: Vec::new(),
            hit: BTreeSet::new(),
            pending: Vec::new(),
            cues: VecDeque::new(),
            fuel: acts::FUEL,
            is_lost: false,
            is_won: false,
        };
        plain.deal();
        plain
    }

    fn cell(&self, (x, y): Spot) -> Cell {
        Cell::new((self.spec.rows - 1 - i64::from(y)) as usize, x as usize)
    }

    fn spot(&self, cell: Cell) -> Spot {
        (cell.col as i32, self.spec.rows as i32 - 1 - cell.row as i32)
    }

    fn spots(&self, keep: impl Fn(Spot) -> bool) -> Spots {
        self.board.floor.iter().copied().filter(|&spot| keep(spot)).collect()
    }

    fn kinds(&self) -> std::ops::Range<u8> {
        0..self.level.pieces().len() as u8
    }

    fn special(&self, spot: Spot) -> Option<Special> {
        self.board.tiles.get(&spot)?.special()
    }

    fn of_color(&self, color: u8) -> Spots {
        self.spots(|spot| self.board.tiles.get(&spot).is_some_and(|it| it.color() == Some(color)))
    }

    fn pick(&mut self, spots: Spots) -> Option<Spot> {
        (!spots.is_empty()).then(|| *spots.iter().nth(self.random.below(spots.len())).unwrap())
    }

    /// So many of `spots`, or all.
    fn pick_some(&mut self, spots: Spots, count: Option<i64>) -> Spots {
        let Some(count) = count.filter(|&count| count < spots.len() as i64) else { return spots };
        let mut picked = Spots::new();
        for _ in 0..count {
            let next = self.pick(&spots - &picked);
            picked.extend(next);
        }
        picked
    }

    fn pay(&mut self, points: Option<i64>) {
        self.score += points.unwrap_or(0) as u64;
    }

    fn on_exits(&self) -> Spots {
        self.spots(|spot| {
            self.outer(1, spot).is_some_and(|part| {
                self.traits(&part).leaves == Leaving::Exit
                    && self.level.exits_of(part.piece.kind).contains(&self.cell(spot))
            })
        })
    }

    /// What a player is shown. A finale takes nothing back.
    pub(crate) fn progress(&self, goal: Goal, needed: u32) -> u32 {
        if self.is_won { needed } else { needed.saturating_sub(self.left(goal, needed)) }
    }

    fn left(&self, goal: Goal, needed: u32) -> u32 {
        let done = match goal {
            Goal::Collect(color) => self.collected[usize::from(color)],
            Goal::Remove(kind) => self.removed[usize::from(kind)],
            Goal::Layers(kind) => self.worn[usize::from(kind)],
            Goal::Fire(sort) => {
                self.fired.iter().filter(|&&fired| sort.is_none_or(|it| it == fired)).count() as u32
            }
            Goal::Pair(sorts) => {
                self.paired.iter().filter(|&&pair| sorts.is_none_or(|it| it == pair)).count() as u32
            }
            Goal::Floor(kind) => return (self.board.floor.len() - self.all_of(kind).len()) as u32,
            Goal::Clear(kind) => {
                let (name, traits) = (&self.kind(kind).name, self.kind(kind).traits);
                let drops =
                    self.spec.drops.iter().zip(self.dropped).filter(|it| it.0.what == *name);
                let to_come: u32 = drops.map(|(drop, n)| drop.total.unwrap() as u32 - n).sum();
                let pieces = self.parts().map(|it| it.1.piece).filter(|it| it.kind == kind);
                let counted = pieces.filter(|it| traits.worn_in_parts || it.state.part == [0, 0]);
                let layers: u32 = counted.map(|piece| u32::from(piece.layers)).sum();
                return layers + to_come * u32::from(traits.layers);
            }
            Goal::Score => self.score.min(needed.into()) as u32,
        };
        needed.saturating_sub(done)
    }

    fn goals_are_met(&self) -> bool {
        let goals = self.level.goals();
        !goals.is_empty() && goals.iter().all(|&(goal, needed)| self.left(goal, needed) == 0)
    }

    /// Plays stages until none is due.
    fn cascade(&mut self) {
        let is_due = |it: &Self| {
            let is_armed = !it.board.lit.is_empty() || it.pending.iter().any(|it| !it.1.is_empty());
            is_armed || !it.runs().is_empty() || !it.on_exits().is_empty()
        };
        while self.stage < 100 && is_due(self) {
            self.stage(&[]);
        }
    }

    fn stage(&mut self, swapped: &[Spot]) {
        self.stage += 1;
        self.clear(swapped);
        self.settle();
    }

    /// Plays a legal swap or tap.
    pub(crate) fn play(&mut self, swap: Swap) {
        let pair = swap.cells().map(|cell| self.spot(cell));
        (self.moves, self.stage) = (self.moves + 1, 0);
        (self.hit, self.fuel, self.last_old_id) = (BTreeSet::new(), acts::FUEL, self.last_id);
        for (due, drop) in self.due.iter_mut().zip(&self.spec.drops) {
            if drop.every.is_some_and(|every| i64::from(self.moves) % every == 0) {
                *due = drop.count.unwrap_or(1) as u32;
            }
        }
        self.board.exchange(pair);
        self.stage(&pair[..if swap.is_tap() { 1 } else { 2 }]);
        self.cascade();
        for phase in [Self::carry, Self::end_move] {
            if !self.is_lost && !self.goals_are_met() && phase(self) {
                self.settle();
                self.cascade();
            }
        }
        if self.is_lost {
            return self.status = Status::Lost;
        }
        if self.goals_are_met() {
            self.finale();
            return self.status = Status::Won;
        }
        (self.board.lit, self.pending) = (BTreeMap::new(), Vec::new());
        let has_runs = !self.runs().is_empty();
        for kind in self.kinds() {
            if self.kind(kind).traits.spreads == Spreading::Neighbor && !self.hit.contains(&kind) {
                self.grow(kind);
            }
        }
        if self.moves == self.level.moves() {
            let is_won = !self.level.has_goals() || self.goals_are_met();
            self.status = if is_won { Status::Won } else { Status::Lost };
        } else if has_runs || self.swaps().is_empty() {
            self.shuffle();
        }
    }

    fn finale(&mut self) {
        (self.is_won, self.fuel) = (true, 0);
        let unused = i64::from(self.level.moves() - self.moves);
        self.pay(self.rules.points.move_left.map(|points| points * unused));
        let sort = self.rules.finale.unwrap();
        if sort == Leftover::None || self.spec.specials == Some(false) {
            return;
        }
        let spots = self.pick_some(self.spots(|spot| self.is_plain(spot)), Some(unused));
        for &spot in &spots {
            let tile = self.tile(sort, spot, self.board.tiles[&spot].color().unwrap());
            self.board.tiles.insert(spot, tile);
            self.board.lit.insert(spot, ());
        }
        if !spots.is_empty() {
            self.stage = 1;
            self.settle();
            self.cascade();
        }
    }

    fn grow(&mut self, kind: u8) {
        let own = self.outer_of(kind);
        let has_room = |spot| match self.kind(kind).traits.placement {
            Placement::Under => self.has_floor_for(spot, kind),
            _ => self.is_plain(spot),
        };
        let room =
            self.spots(|spot| has_room(spot) && neighbors(spot).iter().any(|it| own.contains(it)));
        if let Some(spot) = self.pick(room) {
            self.lay(spot, kind);
        }
    }
}
