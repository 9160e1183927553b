//! The built-in problems, each with its edge cases, random cases, variants and known mistakes.

mod cascade;
mod dots;
mod match3;
mod maze;
mod reach;
mod tiles;
mod typed;

use std::fmt;
use std::sync::Arc;

use gridplay_core::{Locale, Random};

pub(crate) use self::reach::digit_sum;
use super::{JudgePrograms, Problem, Setting, Statement, words};

/// A puzzle that is set as an exercise. It is displayed and serialized in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Puzzle {
    /// `rows cols` and a board, with sides from 3 to 9 and colors from 1 to 9.
    Match,
    /// `k rows cols`, with k from 0 to 20 and sides from 1 to 100.
    Reach,
    /// A field of 2 to 99 numbers.
    Dots,
    /// A closed maze with one ball and sides up to 20, an empty line, and commands.
    Maze,
    /// `rows cols` and a board, with sides from 3 to 50 and colors from 1 to 2000. Tiles fall, and
    /// runs vanish until none is left.
    Cascade,
}

impl Puzzle {
    /// Every puzzle.
    pub const ALL: [Self; 5] = [Self::Match, Self::Cascade, Self::Reach, Self::Dots, Self::Maze];

    pub(super) fn problem(self) -> Arc<dyn Problem> {
        match self {
            Self::Match => Arc::new(match3::Clearing),
            Self::Cascade => Arc::new(cascade::Cascading),
            Self::Reach => Arc::new(reach::Robot),
            Self::Dots => Arc::new(dots::Drawing),
            Self::Maze => Arc::new(maze::Turning),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

/// The statement in the files `statements/NAME.en.md` and `NAME.zh.md`, with its limits filled in.
macro_rules! statement {
    ($name:literal, $setting:expr, $locale:expr) => {{
        let page = match $locale {
            Locale::En => include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/src/puzzles/statements/",
                $name,
                ".en.md"
            )),
            Locale::Zh => include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/src/puzzles/statements/",
                $name,
                ".zh.md"
            )),
        };
        $crate::puzzles::filled_in(page, $setting, $locale)
    }};
}
use statement;

fn filled_in(page: &str, setting: Setting, locale: Locale) -> Statement {
    let Setting { least, most, max_k, order, is_spaced, .. } = setting;
    let between = if is_spaced { words::one_empty_line() } else { words::no_empty_line() };
    let page = (page.replace("{least}", &least.to_string()))
        .replace("{most}", &most.to_string())
        .replace("{max_k}", &max_k.to_string())
        .replace("{order}", &order.arrange("k", "rows", "cols").join(" "))
        .replace("{between}", &between.text(locale));
    let (title, markdown) = page.split_once('\n').expect("a page has a title");
    Statement { title: title[2..].trim().to_owned(), markdown: markdown.trim_start().to_owned() }
}

/// A package's programs in C++, the one language that every judge has. Each part follows the
/// `constants`, and the validator's also follows the shared reader.
fn judge_programs(
    Setting { least, most, .. }: Setting,
    constants: &str,
    validator: &str,
    solution: &str,
) -> JudgePrograms {
    let reader = include_str!("programs/validate.cpp");
    let validator =
        format!("const int LEAST = {least}, MOST = {most};\n{constants}\n{reader}\n{validator}");
    let solution = format!("{constants}\n{solution}").trim_start().to_owned();
    JudgePrograms { validator: Some(validator), solution: Some(solution) }
}

/// The sides of a rectangle whose longer one is `size`. The other is often near it.
fn sides(random: &mut Random, size: usize, least: usize) -> [usize; 2] {
    let shortest = if random.below(2) == 0 { least } else { least.max(size - size / 4) };
    let mut sides = [size, random.within(shortest..=size)];
    random.shuffle(&mut sides);
    sides
}

/// The same, but no square if that can be helped: on a square, mixing up the sides does not show.
fn oblong(random: &mut Random, size: usize, least: usize) -> [usize; 2] {
    let mut sides = sides(random, size, least);
    if sides[0] == sides[1] && size > least {
        sides[random.below(2)] -= 1;
    }
    sides
}
