//! What is shown of a level, apart from its board.

use bridge::Said;
use bridge::board::{Contents, Fixtures, Labels, PieceView, TileView};
use gridplay::Locale;
use gridplay::match3::spec::FallRule;
use gridplay::match3::{Goal, Level, Placement, Progress, Special};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LevelView {
    name: Option<String>,
    /// The name to show in Chinese.
    chinese: Option<String>,
    fixtures: Fixtures,
    rules: Vec<BoardRule>,
    labels: Labels,
    own: Vec<OwnPiece>,
    /// The special tiles that do not work as usual, and the other rules that differ.
    specials: Vec<(Special, Said)>,
    customs: Vec<Said>,
    has_taps: bool,
    /// The scores for one, two and three stars.
    stars: Option<[u32; 3]>,
    /// A picture of what each goal counts.
    goal_icons: Vec<Contents>,
}

impl LevelView {
    pub fn of(level: &Level) -> Self {
        let spec = level.to_spec();
        let rules = [
            (!level.portals().is_empty()).then_some(BoardRule::Portal),
            (spec.fall == FallRule::Diagonal).then_some(BoardRule::Slide),
            spec.propellers.then_some(BoardRule::Propeller),
        ];
        // Points for unused moves alone change nothing that a player must learn.
        let customs = if level.has_usual_rules() { Vec::new() } else { level.describe_rules() };
        Self {
            name: level.name().map(String::from),
            chinese: level.name_in(Locale::Zh).map(String::from),
            fixtures: Fixtures::of(level),
            rules: rules.into_iter().flatten().collect(),
            labels: Labels::new(level.pieces()),
            own: (0..level.pieces().len() as u8).filter_map(|it| OwnPiece::of(level, it)).collect(),
            specials: Special::ALL
                .into_iter()
                .filter_map(|it| Some((it, level.describe_special(it)?.into())))
                .collect(),
            customs: customs.into_iter().map(Said::from).collect(),
            has_taps: level.has_taps(),
            stars: level.stars(),
            goal_icons: level.goals().iter().map(|&(goal, _)| goal_icon(level, goal)).collect(),
        }
    }
}

/// A rule that a player must be told of, though the contents of no cell show it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum BoardRule {
    Portal,
    Slide,
    Propeller,
}

/// A kind of piece that is not a preset, and so is introduced by its traits.
#[derive(Serialize, Tsify)]
pub struct OwnPiece {
    piece: PieceView,
    /// The page puts its own name for each color in place of `{1}` to `{9}`.
    traits: Said,
}

impl OwnPiece {
    fn of(level: &Level, kind: u8) -> Option<Self> {
        let piece = PieceView::new(&level.pieces()[usize::from(kind)], 1);
        let is_own = piece.own.is_some();
        is_own.then(|| Self {
            piece,
            traits: level.describe_piece(kind, |color| format!("{{{color}}}")).into(),
        })
    }
}

/// What a goal asks the player to do with the thing that it names.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum GoalVerb {
    Clear,
    Fire,
}

#[derive(Serialize, Tsify)]
pub struct GoalView {
    /// There is none if the label says it all.
    verb: Option<GoalVerb>,
    label: Said,
    left: u32,
}

impl GoalView {
    pub fn new(level: &Level, Progress { goal, done, needed, .. }: Progress) -> Self {
        let verb = match goal {
            Goal::Collect(_) | Goal::Clear(_) | Goal::Remove(_) | Goal::Layers(_) => {
                Some(GoalVerb::Clear)
            }
            Goal::Fire(_) => Some(GoalVerb::Fire),
            Goal::Score | Goal::Floor(_) | Goal::Pair(_) => None,
        };
        Self { verb, label: level.goal_label(goal).into(), left: needed.saturating_sub(done) }
    }
}

/// It is empty for the score, and for special tiles of any sort.
fn goal_icon(level: &Level, goal: Goal) -> Contents {
    let tile = |color, special| Contents {
        tile: Some(TileView { color, special, upright: false }),
        ..Contents::default()
    };
    match goal {
        Goal::Collect(color) => tile(Some(color), None),
        Goal::Fire(Some(special)) | Goal::Pair(Some([_, special])) => tile(None, Some(special)),
        Goal::Fire(None) | Goal::Pair(None) | Goal::Score => Contents::default(),
        Goal::Clear(kind) | Goal::Remove(kind) | Goal::Floor(kind) | Goal::Layers(kind) => {
            let kind = &level.pieces()[usize::from(kind)];
            let piece = Some(PieceView::new(kind, 1));
            match kind.traits.placement {
                Placement::Under => Contents { under: piece, ..Contents::default() },
                Placement::On | Placement::Instead => {
                    Contents { top: piece, ..Contents::default() }
                }
            }
        }
    }
}
