//! A draft as it is drawn.

use bridge::board::{Cells, Labels, PieceView, exit_headings};
use bridge::{At, Problem, send};
use gridplay::match3::draft::{Edit, Sketch};
use gridplay::match3::{Draft, Leaving, Level, PieceKind, Preset, SharedRules, SpecError, Traits};
use gridplay::{Cell, Locale};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DraftView {
    text: String,
    /// Whether that text is JSON, and not TOML.
    is_json: bool,
    /// The name to show in Chinese.
    chinese: Option<String>,
    /// The `LevelSpec`, as JSON.
    json: String,
    cells: Cells,
    kinds: Vec<Kind>,
    labels: Labels,
    vacant: Vec<At>,
    spawners: Vec<At>,
    exits: Vec<At>,
    /// The way out of each exit, in quarter turns from up, if the level is valid.
    exit_headings: Vec<u8>,
    /// Whether the file lists exits, or has a piece that leaves at one.
    uses_exits: bool,
    portals: Vec<(At, At)>,
    fault: Option<Fault>,
    /// The level without its name, stars and notes, which do not affect its win rate. There is
    /// none if the draft has a fault or no goal.
    rules: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Kind {
    name: String,
    /// Its place among the brushes: the presets in their order, and then the level's own kinds.
    place: usize,
    piece: PieceView,
    traits: Traits,
    /// Its rules, as JSON.
    rules: String,
}

/// Why a draft is not a valid level yet.
#[derive(Serialize, Tsify)]
pub struct Fault {
    key: String,
    cell: Option<At>,
    problem: Problem,
}

impl From<SpecError> for Fault {
    fn from(error: SpecError) -> Self {
        let problem = error.cause().clone().into();
        Self { key: error.key(), cell: error.cell().map(At::from), problem }
    }
}

impl DraftView {
    pub fn of(draft: &Draft) -> Self {
        let Sketch { layout, pieces, .. } = draft.sketch();
        let kind = |it: &PieceKind| Kind {
            name: it.name.clone(),
            place: Preset::ALL.iter().take_while(|preset| preset.name() != it.name).count(),
            piece: PieceView::new(it, 1),
            traits: it.traits,
            rules: serde_json::to_string(&it.rules).expect("the keys of a rule are texts"),
        };
        let all = |cells: &[Cell]| cells.iter().copied().map(At::from).collect();
        let (sketch, spec) = (draft.sketch(), draft.spec());
        let leaves_at_exit = |PieceKind { name, traits, .. }: &PieceKind| {
            let is_dropped = spec.drops.iter().any(|drop| drop.what == *name);
            traits.leaves == Leaving::Exit && (is_dropped || spec.pieces.contains_key(name))
        };
        let level = Level::from_spec(spec);
        // Only a valid level knows where the ways of its climbers end.
        let own_exits = level.as_ref().ok().map(Level::exits).filter(|it| !it.is_empty());
        Self {
            text: draft.text().into(),
            is_json: Level::is_json(draft.text()),
            chinese: spec.name_in(Locale::Zh).map(String::from),
            json: serde_json::to_string(spec).expect("the keys of a spec are texts"),
            cells: Cells::new(pieces, layout),
            labels: Labels::new(pieces),
            kinds: pieces.iter().map(kind).collect(),
            vacant: all(&sketch.vacant),
            spawners: all(&sketch.spawners),
            exits: all(own_exits.unwrap_or(&sketch.exits)),
            exit_headings: level.as_ref().map(exit_headings).unwrap_or_default(),
            uses_exits: spec.exits.is_some() || pieces.iter().any(leaves_at_exit),
            portals: sketch.portals.iter().map(|&(from, to)| (from.into(), to.into())).collect(),
            rules: level.as_ref().ok().filter(|level| level.has_goals()).map(rules),
            fault: level.err().map(Fault::from),
        }
    }
}

fn rules(level: &Level) -> String {
    let mut spec = level.to_spec();
    spec.format = spec.format.max(2);
    (spec.name, spec.stars, spec.meta) = (None, None, Default::default());
    spec.to_string()
}

#[wasm_bindgen(js_name = viewDraft)]
pub fn view_draft(text: &str) -> Result<Ts<DraftView>, Problem> {
    Ok(send(&DraftView::of(&text.parse()?)))
}

/// The name of the file that a level takes its rules from, if it has one and is otherwise readable.
#[wasm_bindgen(js_name = rulesFile)]
pub fn rules_file(level: &str) -> Option<String> {
    SharedRules::file_of(level).ok()?
}

#[wasm_bindgen(js_name = isRulesFile)]
pub fn is_rules_file(name: &str, text: &str) -> bool {
    SharedRules::is_file(name, text)
}

/// Whether a file of an archive is one of its levels.
#[wasm_bindgen(js_name = isLevelFile)]
pub fn is_level_file(name: &str, text: &str) -> bool {
    Level::is_file(name, text)
}

/// The text of a `level`, with the `rules` of its other file written into it.
#[wasm_bindgen(js_name = withRules)]
pub fn with_rules(level: &str, rules: &str) -> Result<String, Problem> {
    let draft: Draft = level.parse()?;
    let rules = rules.parse::<SharedRules>()?.inlined(draft.spec().clone()).rules;
    let value = serde_json::to_value(rules).ok();
    Ok(draft.edited(&Edit::Set { key: "rules".into(), value })?.text().into())
}

#[wasm_bindgen(js_name = blankDraft)]
pub fn blank_draft() -> String {
    Draft::default().text().into()
}

/// The files of the built-in levels.
#[wasm_bindgen(js_name = packDrafts)]
pub fn pack_drafts() -> Vec<String> {
    Draft::pack().iter().map(|draft| draft.text().into()).collect()
}
