//! What is shown of a level, apart from its board.

use bridge::Said;
use bridge::board::{Contents, Fixtures, Labels, PieceView, TileView};
use gridplay::match3::spec::FallRule;
use gridplay::match3::{Goal, Level, PieceKind, Placement, Special};
use gridplay::{Locale, Message};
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
    specials: Vec<(Special, Told)>,
    customs: Vec<Told>,
    /// The presets and special tiles that lie on a colored tile, by the name of their picture.
    on_tiles: Vec<&'static str>,
    has_taps: bool,
    /// The scores for one, two and three stars.
    stars: Option<[u32; 3]>,
    goals: Vec<GoalView>,
    /// A picture of each kind of piece that comes into play.
    pieces: Vec<Contents>,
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
        let pieces = level.pieces().iter().filter(|it| it.traits.placement == Placement::On);
        let specials = Special::ALL.into_iter().filter(|&it| level.is_colored(it));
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
            customs: customs.into_iter().map(Told::from).collect(),
            on_tiles: pieces.map(|it| it.like.name()).chain(specials.map(Special::name)).collect(),
            pieces: level.pieces_in_play().map(|(_, kind)| piece_icon(kind)).collect(),
            has_taps: level.has_taps(),
            stars: level.stars(),
            goals: level.goals().iter().map(|&goal| GoalView::new(level, goal)).collect(),
        }
    }
}

/// A rule in words, with what tells it from other rules however those words change.
#[derive(Serialize, Tsify)]
pub struct Told {
    id: String,
    words: Said,
}

impl From<Message> for Told {
    fn from(message: Message) -> Self {
        Self { id: message.identity(), words: message.into() }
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
    traits: Told,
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
#[serde(rename_all = "camelCase")]
pub struct GoalView {
    /// There is none if the label says it all.
    verb: Option<GoalVerb>,
    label: Said,
    needed: u32,
    /// A picture of what it counts.
    icon: Contents,
    is_pairing: bool,
}

impl GoalView {
    fn new(level: &Level, (goal, needed): (Goal, u32)) -> Self {
        let verb = match goal {
            Goal::Collect(_) | Goal::Clear(_) | Goal::Remove(_) | Goal::Layers(_) => {
                Some(GoalVerb::Clear)
            }
            Goal::Fire(_) => Some(GoalVerb::Fire),
            Goal::Score | Goal::Floor(_) | Goal::Pair(_) => None,
        };
        let (icon, is_pairing) = (goal_icon(level, goal), matches!(goal, Goal::Pair(_)));
        Self { verb, label: level.goal_label(goal).into(), needed, icon, is_pairing }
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
            piece_icon(&level.pieces()[usize::from(kind)])
        }
    }
}

fn piece_icon(kind: &PieceKind) -> Contents {
    let piece = Some(PieceView::new(kind, 1));
    match kind.traits.placement {
        Placement::Under => Contents { under: piece, ..Contents::default() },
        Placement::On | Placement::Instead => Contents { top: piece, ..Contents::default() },
    }
}
