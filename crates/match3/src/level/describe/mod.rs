//! What a front tells a user about a level's goals, its kinds of piece and the special tiles.

mod rules;
mod summaries;
mod words;

use std::fmt;

use gridplay_core::message::Argument;
use gridplay_core::words::with_more;
use gridplay_core::{Locale, Message};

use crate::{
    Goal, Leaving, Level, LevelSpec, Piece, PieceKind, Placement, Preset, Special, Spreading,
    Traits,
};

impl Level {
    /// A capital letter that tells one of the level's own kinds of piece from all others, if possible
    /// from its name. A kind with the name of its preset has none.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
    /// let text = "format = 2\nrows = 8\ncols = 8\ncolors = 5\nmoves = 9\n\
    ///     pieces = { rock.like = 'crate', rope.like = 'chain', ice = {} }";
    /// let level: gridplay::match3::Level = text.parse()?;
    /// assert_eq!([2, 3, 4].map(|kind| level.letter(kind)), [None, Some('R'), Some('O')]);
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn letter(&self, kind: u8) -> Option<char> {
        let mut letters = Vec::new();
        for own in self.kinds.get(..=usize::from(kind))? {
            let named = own.name.chars().filter(char::is_ascii_alphabetic);
            let mut choices = named.map(|c| c.to_ascii_uppercase()).chain('A'..='Z');
            let letter = choices.find(|&c| !letters.contains(&Some(c)));
            letters.push(letter.filter(|_| own.name != own.like.name()));
        }
        letters.pop()?
    }

    /// Its name, unescaped. The Chinese one is `name_zh` in its `[meta]`, if that is there.
    pub fn name_in(&self, locale: Locale) -> Option<&str> {
        name_in(self.name(), self.meta(), locale)
    }

    /// What a goal of this level is called, in any language.
    pub fn goal_label(&self, goal: Goal) -> Message {
        let piece = |kind: u8| {
            self.kinds.get(usize::from(kind)).map_or_else(words::unknown, PieceKind::label)
        };
        match goal {
            Goal::Collect(color) => words::color(color),
            Goal::Score => words::score(),
            // A level file writes this goal as `crates = true`.
            Goal::Clear(Piece::CRATE) => words::crates(),
            Goal::Clear(kind) | Goal::Remove(kind) => piece(kind),
            Goal::Fire(Some(special)) => words::specials_of_sort(special.label()),
            Goal::Fire(None) => words::specials(),
            Goal::Floor(kind) => words::floor(piece(kind)),
            Goal::Layers(kind) => words::layers(piece(kind)),
            Goal::Pair(Some([a, b])) => words::pairings_of(a.label(), b.label()),
            Goal::Pair(None) => words::pairings(),
        }
    }

    /// The same in English, as results name it: `color 3`, `jelly`, `crates`, `score`, the name of
    /// a piece, `stripes`, `special tiles` or `carpet floor`.
    pub fn goal_name(&self, goal: Goal) -> String {
        self.goal_label(goal).to_string()
    }
}

impl LevelSpec {
    /// The same as [`Level::name_in`], for a level that may not be valid yet.
    pub fn name_in(&self, locale: Locale) -> Option<&str> {
        name_in(self.name.as_deref(), &self.meta, locale)
    }
}

fn name_in<'a>(
    name: Option<&'a str>,
    meta: &'a serde_json::Map<String, serde_json::Value>,
    locale: Locale,
) -> Option<&'a str> {
    // Saves and drafts hold these levels of the pack without a `name_zh`.
    const OF_PACK: [(&str, &str); 6] = [
        ("First steps", "第一步"),
        ("Jelly pond", "果冻池塘"),
        ("Warehouse", "仓库"),
        ("Hourglass", "沙漏"),
        ("Buried jelly", "深埋的果冻"),
        ("Fortress", "堡垒"),
    ];
    let of_pack = || OF_PACK.iter().find(|it| Some(it.0) == name).map(|it| it.1);
    let chinese = meta.get("name_zh").and_then(|name| name.as_str()).or_else(of_pack);
    chinese.filter(|_| locale == Locale::Zh).or(name)
}

impl Preset {
    /// Its name, in any language.
    pub fn label(self) -> Message {
        match self {
            Self::Jelly => words::jelly(),
            Self::Crate => words::wooden_crate(),
            Self::Chain => words::chain(),
            Self::Ice => words::ice(),
            Self::Cover => words::cover(),
            Self::Stack => words::stack(),
            Self::Barrel => words::barrel(),
            Self::Moss => words::moss(),
            Self::Fruit => words::fruit(),
            Self::Carpet => words::carpet(),
            Self::Conveyor => words::conveyor(),
            Self::Countdown => words::countdown(),
            Self::Generator => words::generator(),
            Self::Paint => words::paint(),
            Self::Shell => words::shell(),
            Self::Mystery => words::mystery(),
            Self::Climber => words::climber(),
            Self::Mark => words::mark(),
            Self::Key => words::key(),
            Self::Lock => words::lock(),
            Self::Cannon => words::cannon(),
            Self::Cake => words::cake(),
            Self::Dispenser => words::dispenser(),
            Self::Armor => words::armor(),
            Self::Wheel => words::wheel(),
            Self::Vine => words::vine(),
            Self::Chameleon => words::chameleon(),
            Self::Treasure => words::treasure(),
        }
    }
}

impl Special {
    /// Its name, in any language.
    pub fn label(self) -> Message {
        match self {
            Self::Stripe => words::stripe(),
            Self::Bomb => words::bomb(),
            Self::ColorBomb => words::color_bomb(),
            Self::Propeller => words::propeller(),
        }
    }
}

impl PieceKind {
    /// The [summary](Preset::summary) of its preset, if it plays as that does. Any other kind is told
    /// by [`Level::describe_piece`].
    pub fn summary(&self) -> Option<Message> {
        self.plays_as_preset().then(|| self.like.summary())
    }

    /// Its `name`, which is translated if a preset or a piece of the built-in levels has it.
    pub fn label(&self) -> Message {
        let of_pack = [
            words::blue_lock,
            words::red_lock,
            words::ivy,
            words::pillar,
            words::rock,
            words::licorice,
            words::volcano,
        ];
        let of_pack = || of_pack.iter().map(|label| label()).find(|it| it.english() == self.name);
        // An older format may have a piece of its own under the name of a later preset.
        let is_meant = |preset: &Preset| *preset == self.like || preset.first_format() == 1;
        let known = Preset::named(&self.name).filter(is_meant).map(Preset::label).or_else(of_pack);
        known.unwrap_or_else(|| words::named(&self.name))
    }
}

impl Traits {
    /// What a player needs to know, as in `falls; worn by a run beside it or a blast`.
    pub fn describe(&self) -> Message {
        self.describe_with(words::color)
    }

    /// The same for a front that has its own name or symbol for each color.
    pub fn describe_with<T: Into<Argument>>(&self, name_color: impl Fn(u8) -> T) -> Message {
        self.describe_or(name_color, Some(words::never_worn()))
    }

    /// `unworn` is what to say if no run or blast wears it.
    fn describe_or<T: Into<Argument>>(
        &self,
        name_color: impl Fn(u8) -> T,
        unworn: Option<Message>,
    ) -> Message {
        // Every field is named, so that a new trait does not compile until it has its words.
        let Self {
            placement,
            layers: _,
            worn_by_run,
            worn_beside,
            color,
            worn_by_blast,
            swaps,
            falls,
            tile_matches,
            tile_vanishes,
            spreads,
            leaves,
            height: _,
            lasts,
            tile_pairs: _,
            tile_returns,
            stops_stripes,
            stops_fall,
            size: _,
            worn_in_parts,
            needs,
            counter: _,
            heading,
            hidden,
            acts_covered: _,
            points: _,
        } = *self;
        let motion = match (placement, falls, swaps) {
            (Placement::Under, ..) => words::lies_under(),
            (Placement::On, false, false) => words::holds_tile(),
            (Placement::On, false, true) => words::stops_fall(),
            (Placement::On, true, false) => words::stops_swap(),
            (Placement::On, true, true) => words::moves_with_tile(),
            (Placement::Instead, false, _) if heading.is_some() => words::goes_by_steps(),
            (Placement::Instead, false, _) => words::stays(),
            (Placement::Instead, true, false) => words::falls(),
            (Placement::Instead, true, true) => words::falls_and_swaps(),
        };
        let beside = match color.map(name_color) {
            _ if needs != 0 => words::runs_of_each_color(),
            color => color.map_or_else(words::run_beside, words::colored_run_beside),
        };
        let causes = [
            worn_by_run.then(words::run_of_tile),
            worn_beside.then_some(beside),
            worn_by_blast.then(words::blast),
        ];
        let say = if lasts { words::hit_by } else { words::worn_by };
        let wear = causes.into_iter().flatten().reduce(words::either).map(say);
        let (wear, exit) = match leaves {
            Leaving::Worn => (wear.or(unworn), None),
            Leaving::Exit => (wear, Some(words::leaves_at_exit())),
        };
        let spreading = match spreads {
            Spreading::Never => None,
            Spreading::Neighbor => Some(words::grows()),
            Spreading::Runs => Some(words::spreads_under_runs()),
        };
        let hiding = (!tile_matches).then(words::tile_does_not_match);
        let tile = if tile_returns { words::tile_returns } else { words::takes_tile };
        let more = [
            hiding,
            wear,
            worn_in_parts.then(words::worn_in_parts),
            tile_vanishes.then(tile),
            stops_stripes.then(words::stops_stripes),
            (!stops_fall).then(words::lets_tiles_through),
            hidden.then(words::hidden),
            spreading,
            exit,
        ];
        more.into_iter().flatten().fold(motion, with_more)
    }
}

/// [`Traits::describe`] in English.
impl fmt::Display for Traits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe().fmt(f)
    }
}
