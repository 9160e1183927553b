//! Random levels, with any mix of traits and mechanics that makes sense.

mod rules;

use gridplay_core::{Cell, Random};
use gridplay_match3::{Game, Level, Placement, Square};
use serde_json::{Value, json};

const PRESETS: [&str; 8] = ["chain", "ice", "cover", "stack", "barrel", "moss", "fruit", "carpet"];

/// Grows a level by random changes, and keeps each change that leaves it valid.
struct Mixer {
    random: Random,
    spec: Value,
    level: Level,
}

fn level(spec: &Value) -> Option<Level> {
    Level::from_spec(&serde_json::from_value(spec.clone()).unwrap()).ok()
}

pub(crate) fn mix(format: u8, seed: u64) -> Level {
    let mut random = Random::new(seed);
    let (spec, level) = loop {
        let most = [6, 9, 9, 16][random.below(4)];
        let [rows, cols] = [(); 2].map(|()| most - random.below(most * 3 / 4 + 1));
        // With few colors a large board cascades for long, which costs the twin much time.
        let fewest = if rows * cols <= 25 { 2 } else { 5 };
        let colors = fewest + random.below(10 - fewest);
        let specials = random.below(6) > 0;
        let spec = json!({"format": format.min(2), "rows": rows, "cols": cols, "colors": colors,
            "moves": 12, "specials": specials});
        if let Some(level) = level(&spec) {
            break (spec, level);
        }
    };
    let mut mixer = Mixer { random, spec, level };
    mixer.of_format_1(format);
    if format == 2 {
        mixer.flow();
        mixer.pieces();
        mixer.goals();
    }
    if format == 3 {
        mixer.core_rules();
        mixer.flow();
        mixer.acting_pieces();
        mixer.start_and_supply();
        mixer.goals();
        mixer.counted_goals();
        mixer.raise_to_format_3();
    }
    mixer.level
}

impl Mixer {
    /// Tries to set the value at `path`, one time in `odds`.
    fn set(&mut self, odds: usize, path: &str, value: Value) {
        let mut spec = self.spec.clone();
        *path.split('.').fold(&mut spec, |table, key| &mut table[key]) = value;
        if let Some(level) = (self.random.below(odds) == 0).then(|| level(&spec)).flatten() {
            (self.spec, self.level) = (spec, level);
        }
    }

    /// Format 3 refuses a key without effect, which a level has many of while it is being built. So it is
    /// built in format 2, and whatever format 3 then refuses is taken out.
    fn raise_to_format_3(&mut self) {
        self.spec["format"] = 3.into();
        for piece in self.level.pieces().iter().filter(|piece| !piece.rules.is_empty()) {
            self.spec["pieces"][&piece.name]["rules"] = json!(piece.rules);
        }
        self.level = loop {
            match Level::from_spec(&serde_json::from_value(self.spec.clone()).unwrap()) {
                Ok(level) => break level,
                // What was taken out has left a board that cannot be played.
                Err(error) if error.key() == "rows" => return,
                Err(error) => remove(&mut self.spec, &Vec::from_iter(error.key().split('.'))),
            }
        };
    }

    fn one<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len())]
    }

    fn up_to(&mut self, key: &str) -> usize {
        1 + self.random.below(self.spec[key].as_u64().unwrap() as usize)
    }

    fn cell(&mut self) -> Value {
        json!([self.up_to("rows"), self.up_to("cols")])
    }

    /// Each of `marks` stands for itself, with a random color for `n`.
    fn drawing(&mut self, marks: &[&str], is_free: impl Fn(&Level, Cell) -> bool) -> Value {
        let (rarity, mut text) = (self.one(&[4, 8, 20]), String::new());
        for row in 0..self.level.layout().rows() {
            for col in 0..self.level.layout().cols() {
                let is_free = is_free(&self.level, Cell::new(row, col));
                let mark =
                    if is_free && self.random.below(rarity) == 0 { self.one(marks) } else { "." };
                text += &mark.replace('n', &self.up_to("colors").to_string());
            }
            text += "\n";
        }
        text.into()
    }

    fn of_format_1(&mut self, format: u8) {
        // Without propellers, a level of format 1 is one for the classic tier.
        self.set(2, "propellers", json!(format > 1));
        let mut marks = vec!["#", "#", "A", "B", "C", "n"];
        if self.spec["specials"] == true {
            marks.extend(["n-", "n|", "n*", "@"]);
        }
        if self.spec["propellers"] == true {
            marks.extend(["n^", "n^", "n^", "F"]);
        }
        let layout = self.drawing(&marks, |_, _| true);
        self.set(1, "layout", layout);
        // A run at the start would take the level out of the classic tier.
        let game = Game::new(&self.level, 0);
        if format < 3 && game.cleared() > 0 {
            self.set(1, "layout", Value::Null);
        }
        let jelly = self
            .drawing(&["1", "2", "3"], |level, cell| level.layout().get(cell) != Some(Square::Gap));
        self.set(format.into(), "jelly", jelly);
        let (color, amount) = (self.up_to("colors"), self.one(&[1, 20, 9999]));
        self.set(2, &format!("goals.collect.{color}"), json!(amount));
        self.set(3, "goals.score", json!(amount * 50));
        self.set(2, "goals.jelly", json!(true));
        self.set(2, "goals.crates", json!(true));
    }

    fn flow(&mut self) {
        self.set(2, "fall", json!("diagonal"));
        let weights =
            (0..self.spec["colors"].as_u64().unwrap()).map(|_| self.one(&[0, 3, 4, 4, 5, 5]));
        let weights = weights.collect();
        self.set(3, "weights", weights);
        let mut portals = Vec::new();
        for _ in 0..self.one(&[0, 0, 2, 6]) {
            portals.push(json!({"from": self.cell(), "to": self.cell()}));
            self.set(1, "portals", json!(portals));
            portals = self.spec["portals"].as_array().cloned().unwrap_or_default();
        }
        let usual = self.level.spawners().iter().map(|cell| json!([cell.row + 1, cell.col + 1]));
        let mut spawners: Vec<Value> = usual.collect();
        spawners.retain(|_| self.random.below(4) > 0);
        spawners.push(self.cell());
        self.set(3, "spawners", json!(spawners));
    }

    fn pieces(&mut self) {
        for number in 0..self.random.below(7) {
            let (like, name) = (self.one(&PRESETS), format!("pieces.p{number}"));
            self.set(1, &name, json!({"like": like}));
            self.set(8, &name, json!({"where": "under"}));
            for _ in 0..self.one(&[0, 6, 12]) {
                let (key, value) = self.random_trait();
                self.set(1, &format!("{name}.{key}"), value);
            }
            self.set(3, &name, self.with_hidden_tile(&name));
            let is_under = self.level.pieces()[number + 2].traits.placement == Placement::Under;
            let marks: &[&str] = self.one(&[&["x"], &["1", "1", "2", "7"]]);
            let layout = self.drawing(marks, |level, cell| {
                let layout = level.layout();
                let is_open = level.is_dealt(cell)
                    || (number == 0 && !is_under && layout.get(cell) != Some(Square::Gap));
                is_open
                    && !level.exits().contains(&cell)
                    && if is_under { layout.under(cell) } else { layout.top(cell) }.is_none()
            });
            self.set(1, &format!("{name}.layout"), layout);
        }
        let exits = json!([self.cell(), self.cell(), self.cell()]);
        self.set(3, "exits", exits);
        for _ in 0..self.random.below(6) {
            let what =
                self.one(&["p0", "p1", "p2", "p3", "stripe", "bomb", "color_bomb", "propeller"]);
            let from = self.level.spawners().iter().take(2).map(|it| [it.row + 1, it.col + 1]);
            let from = Some(Vec::from_iter(from)).filter(|_| self.random.below(3) == 0);
            let mut drops = self.spec["drops"].as_array().cloned().unwrap_or_default();
            drops.push(json!({"what": what, "chance": self.one(&[0.05, 0.1, 0.3]), "from": from,
                "most": self.one(&[None, Some(2)]), "total": self.one(&[None, Some(3)])}));
            self.set(1, "drops", json!(drops));
        }
    }

    /// The piece at `path` with a tile that does not match, which takes two changes at once.
    fn with_hidden_tile(&self, path: &str) -> Value {
        let mut piece = path.split('.').fold(&self.spec, |table, key| &table[key]).clone();
        (piece["tile_matches"], piece["worn_by"]) = (json!(false), json!(["beside", "blast"]));
        piece
    }

    fn random_trait(&mut self) -> (&'static str, Value) {
        let mut wears = vec!["run", "beside", "blast"];
        wears.retain(|_| self.random.below(2) == 0);
        match self.random.below(8) {
            0 => ("layers", json!(1 + self.random.below(3))),
            1 | 2 => ("worn_by", json!(wears)),
            3 => ("color", json!(self.up_to("colors"))),
            4 => ("moves", json!(self.one(&["stays", "falls", "swaps"]))),
            5 => ("spreads", json!(self.one(&["never", "neighbor", "runs"]))),
            _ => (
                self.one(&["tile_swaps", "tile_falls", "tile_vanishes"]),
                json!(self.random.below(2) == 0),
            ),
        }
    }

    fn goals(&mut self) {
        for number in 0..6 {
            let amount = [json!("all"), json!(2), json!(5)][self.random.below(3)].clone();
            self.set(2, &format!("goals.pieces.p{number}"), amount);
            self.set(2, "goals.floor", json!(format!("p{number}")));
        }
        let sort = self.one(&["stripe", "bomb", "color_bomb", "propeller", "any"]);
        self.set(3, &format!("goals.fire.{sort}"), json!(3));
    }
}

/// Removes the key at `path`, or the item of a list that it lies in. A key that is not there is looked
/// for among single pieces, and otherwise its table goes.
fn remove(within: &mut Value, path: &[&str]) {
    match (within, path) {
        (Value::Array(list), _) => _ = list.remove(path[0].parse().unwrap_or(0)),
        (within, [step, rest @ ..]) => {
            let inner = &mut within[step];
            let singles = inner.get_mut("at").and_then(Value::as_array_mut).into_iter().flatten();
            let mut singles = singles.filter_map(Value::as_object_mut);
            if rest.len() == 1 && singles.any(|single| single.remove(rest[0]).is_some()) {
                return;
            }
            match rest.first() {
                Some(next) if inner.is_array() || inner.get(next).is_some() => remove(inner, rest),
                _ => _ = within.as_object_mut().unwrap().remove(*step).expect("the key is there"),
            }
        }
        (_, []) => unreachable!("an error has a key"),
    }
}
