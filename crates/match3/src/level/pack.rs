//! The built-in levels.

use std::sync::LazyLock;

use super::Level;

macro_rules! files {
    ($($name:literal)*) => { [$(include_str!(concat!(env!("PACK"), "/", $name, ".toml"))),*] };
}

pub(super) const PACK: &[&str] = &files! {
    "1-first-steps" "2-jelly-pond" "3-warehouse" "4-hourglass" "5-buried-jelly" "6-fortress"
    "7a-harvest" "7b-chain-gang" "7c-double-lock" "7d-cold-snap" "7e-under-wraps" "7f-pancakes"
    "7g-roll-out" "7h-fireworks" "7i-take-off" "7j-islands" "8a-orchard" "8b-side-doors"
    "8c-windfall" "8d-landslide" "8e-cellar" "8f-fountain" "8g-wormholes" "8h-long-way-down"
    "8i-supply-line" "9a-creeping-moss" "9b-magic-carpet" "9c-locksmith" "9d-quarry" "9e-ivy"
    "9f-cooperage" "9g-old-garden"
    "a1-sushi-bar" "a2-tick-tock" "a3-timetable" "a4-crate-works" "a5-wet-paint" "a6-pearl-diver"
    "a7-lucky-dip" "a8-tree-frog" "a9-safe-deposit" "b1-broadside" "b2-birthday" "b3-soda-fountain"
    "b4-iron-clad" "b5-color-wheel" "b6-hanging-garden" "b7-camouflage" "b8-gift-wrap"
    "b9-treasure-hunt" "c1-sweet-shop" "c2-tap-dance" "c3-far-shore" "c4-flying-start" "c5-volcano"
};

impl Level {
    /// The built-in levels, each of which brings in one idea.
    ///
    /// ```
    /// # mod gridplay { pub use gridplay_match3 as match3; }
    /// assert_eq!(gridplay::match3::Level::pack()[0].name(), Some("First steps"));
    /// ```
    pub fn pack() -> Vec<Self> {
        static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
            let parse = |text: &&str| text.parse().expect("the tests parse every built-in level");
            PACK.iter().map(parse).collect()
        });
        LEVELS.clone()
    }

    /// Whether this is `level`, or that level as it was before it paid for unused moves and so had other
    /// stars. Saves of the first release hold the built-in levels in that form.
    pub fn is_edition_of(&self, level: &Self) -> bool {
        let unpaid = || {
            let mut spec = level.to_spec();
            spec.rules.points.move_left = None;
            spec.stars = self.stars.map(|stars| stars.map(i64::from).into());
            spec
        };
        self == level
            || (self.name == level.name && level.rules.move_left > 0 && self.to_spec() == unpaid())
    }
}
