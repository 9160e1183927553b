//! A description as a problem: its edge cases, its random cases, and their variants.

use std::sync::Arc;

use gridplay_core::text::quoted;
use gridplay_core::{Locale, Message, Random};

use super::format::{Flaw, Format, Item, MAX_VALUES, Span};
use super::make::{Dice, Order, Recipe, Setback, Shape, Sizing, Spread, variants};
use super::values::Values;
use super::{validator, words};
use crate::{
    Case, Instance, JudgePrograms, Problem, Setting, Signature, Sizes, Statement, Variants,
};

/// How often a case is tried before its draw is given up.
const ATTEMPTS: usize = 12;
/// How many cases are tried before a description is taken to allow none.
const FIRST_ATTEMPTS: usize = 2000;
/// Of a suite, at most this many random cases are near the largest size.
const LARGE_CASES: usize = 4;
/// No fault in the rules is expected to need an input of this size.
const LARGE: usize = 50;
/// The sizes that a generator is asked for, where no input is described.
const GENERATOR_SIZES: Sizes = Sizes { least: 1, large: usize::MAX, usual: 1000, most: MAX_VALUES };

#[derive(Debug)]
pub(super) struct Described {
    pub(super) name: String,
    pub(super) statement: Statement,
    /// `None` where inputs come only from a generator or from files.
    pub(super) format: Option<Arc<Format>>,
    pub(super) samples: Vec<Case>,
    pub(super) hints: Vec<String>,
    /// The lines of `input`, or the parameters, in brief.
    pub(super) legend: Option<String>,
    /// The text of the description, from which a broken condition is quoted.
    pub(super) source: String,
}

/// A valid input. It keeps only its text, which takes far less memory than its values.
#[derive(Debug)]
struct Input {
    format: Arc<Format>,
    text: String,
    extent: usize,
    magnitude: u128,
    rank: [usize; 3],
    /// The pass of shrinking that made it.
    pass: usize,
}

impl Input {
    /// `None` if its text would be read as another input, since a block looks like the last line.
    fn case(format: &Arc<Format>, values: &Values<'_>, pass: usize) -> Option<Case> {
        let text = values.text();
        if has_last_line(&format.layout) && Values::read(format, &text).is_err() {
            return None;
        }
        let extent = values.largest(format.sizes()) as usize;
        let magnitude = values.largest(format.quantities());
        Some(Case::new(Self {
            format: format.clone(),
            extent,
            magnitude,
            rank: values.rank(&text),
            text,
            pass,
        }))
    }
}

fn has_last_line(items: &[Item]) -> bool {
    items.iter().any(|item| matches!(item, Item::Repeat(it) if it.until.as_ref().is_some_and(|line| !line.is_empty()) || has_last_line(&it.body)))
}

impl Instance for Input {
    fn input(&self) -> String {
        self.text.clone()
    }

    fn answer(&self) -> Option<String> {
        None
    }

    fn extent(&self) -> usize {
        self.extent
    }

    fn magnitude(&self) -> u128 {
        self.magnitude
    }

    fn rank(&self) -> [usize; 3] {
        self.rank
    }

    fn variants(&self) -> Variants<'_> {
        let all = Values::read(&self.format, &self.text)
            .into_iter()
            .flat_map(|values| variants(values, self.pass));
        Box::new(all.filter_map(|(values, pass)| Input::case(&self.format, &values, pass)))
    }
}

impl Described {
    /// Refuses conditions that no input was found for, at the one that failed most often.
    pub(super) fn check(&self, input: &Span) -> Result<(), Flaw> {
        let Some(format) = &self.format else { return Ok(()) };
        let (random, mut unmet) = (&mut Random::new(0), Vec::new());
        for attempt in 0..FIRST_ATTEMPTS {
            let recipe = Recipe::draw(attempt % 20, random);
            match Dice::new(format, recipe, u128::MAX, None, random).roll(format) {
                Ok(_) => return Ok(()),
                Err(Setback::Unmet(span)) => unmet.push(span),
                Err(Setback::TooLarge) if attempt > ATTEMPTS => {
                    return Err(Flaw::new(input, words::too_many_values(MAX_VALUES)));
                }
                Err(Setback::TooLarge) => {}
            }
            // Large attempts take long, and their least size is the same every time.
            if attempt * self.sizes().least > 4 * MAX_VALUES {
                break;
            }
        }
        unmet.sort_by_key(|span| span.start);
        let commonest = unmet
            .chunk_by(|a, b| a == b)
            .max_by_key(|same| same.len())
            .map_or(input, |same| &same[0]);
        Err(Flaw::new(commonest, words::none_found()).with_help(words::use_generator()))
    }

    /// A case by `recipe`, or by a smaller one if that fails.
    fn roll(
        &self,
        mut recipe: Recipe,
        setting: Setting,
        sample: Option<&Case>,
        random: &mut Random,
    ) -> Option<Case> {
        let format = self.format.as_ref()?;
        let sample = sample.and_then(|case| Values::read(format, case.input()).ok());
        let mut attempts = 0;
        while attempts < ATTEMPTS {
            let rolled = Dice::new(format, recipe, setting.max_magnitude, sample.as_ref(), random)
                .roll(format);
            let is_too_large = matches!(rolled, Err(Setback::TooLarge)) && recipe.size > 0;
            if let Some(case) = rolled
                .ok()
                .and_then(|values| Input::case(format, &values, 0))
                .filter(|it| setting.admits(it))
            {
                return Some(case);
            }
            if is_too_large || recipe.size > LARGE {
                recipe.size = recipe.size * 2 / 3;
            }
            attempts += usize::from(!is_too_large);
        }
        None
    }
}

impl Problem for Described {
    fn name(&self) -> &str {
        &self.name
    }

    fn sizes(&self) -> Sizes {
        let Some(format) = &self.format else { return GENERATOR_SIZES };
        let largest = |side: fn((i128, i128)) -> i128| {
            let all = format.sizes().map(|var| side(format.vars[var].range));
            all.max().unwrap_or(0).min(MAX_VALUES as i128) as usize
        };
        let (least, most) = (largest(|range| range.0), largest(|range| range.1).max(1));
        Sizes { least, large: least + LARGE, usual: most, most }
    }

    fn edge_cases(&self, setting: Setting) -> Vec<Case> {
        use Order::{Drawn, Falling, Rising};
        use Spread::{Any, Extreme, Large, Least, Most, Simplest, Small};
        let (least, most) = (setting.least, setting.most);
        let smallest = [0, least + 1].into_iter().flat_map(|size| {
            [Simplest, Least, Most, Extreme, Extreme, Extreme]
                .map(|spread| (size, spread, Drawn, Shape::Path))
        });
        let shaped = [
            (least + 4, Least, Drawn, Shape::Star),
            (least + 4, Most, Drawn, Shape::Path),
            (least + 5, Small, Rising, Shape::Path),
            (least + 5, Small, Falling, Shape::Star),
            (least + 5, Extreme, Drawn, Shape::Balanced),
            (most, Most, Drawn, Shape::Path),
            (most, Any, Falling, Shape::Star),
            (most, Large, Rising, Shape::Any),
        ];
        let random = &mut Random::new(0);
        let cases = smallest.chain(shaped).filter_map(|(size, spread, order, shape)| {
            let recipe = Recipe {
                size: size.min(most),
                sizing: Sizing::Most,
                spread: Some(spread),
                order,
                shape,
            };
            self.roll(recipe, setting, None, random)
        });
        cases.collect()
    }

    fn random(&self, random: &mut Random, size: usize, setting: Setting) -> Option<Case> {
        let mutates = size <= setting.least + LARGE && random.below(6) == 0;
        let sample = self
            .samples
            .get(random.below(self.samples.len()))
            .filter(|it| mutates && it.size() <= 100 * LARGE);
        self.roll(Recipe::draw(size, random), setting, sample, random)
    }

    /// Most faults show on small inputs, and those run fast. So three cases in five have a size of
    /// up to 10, a quarter up to 60, and only the last few come near the largest.
    fn size_at(&self, step: usize, steps: usize, random: &mut Random, setting: Setting) -> usize {
        let large = LARGE_CASES.min(steps.div_ceil(10));
        let knots = [
            (0, 3),
            (steps * 6 / 10, 10),
            (steps * 85 / 100, 60),
            (steps - large, 2000),
            (steps, MAX_VALUES),
        ];
        let size = |knot: (usize, usize)| (setting.least + knot.1 - 1).min(setting.most);
        let next = knots.iter().position(|knot| knot.0 > step).unwrap_or(knots.len() - 1);
        let (from, to) = (knots[next - 1], knots[next]);
        // Between two knots the size grows with the square of the way.
        let (way, whole) =
            ((16 * (step - from.0) + random.within(1..=16)) as u128, 16 * (to.0 - from.0) as u128);
        size(from) + ((size(to) - size(from)) as u128 * way.pow(2) / whole.pow(2)) as usize
    }

    fn samples(&self, _: Setting) -> Vec<Case> {
        self.samples.clone()
    }

    fn read(&self, input: &str) -> Option<Result<Case, Message>> {
        let format = self.format.as_ref()?;
        Some(Values::read(format, input).and_then(|values| match values.broken() {
            Some(span) => Err(words::breaks(quoted(self.source.get(span).unwrap_or_default()))),
            None => Ok(Input::case(format, &values, 0).expect("what was read is read again")),
        }))
    }

    fn statement(&self, _: Setting, _: Locale) -> Statement {
        self.statement.clone()
    }

    fn hints(&self) -> Vec<Message> {
        self.hints.iter().map(words::hint).collect()
    }

    fn legend(&self, _: Setting) -> Option<Message> {
        self.legend.as_ref().map(words::legend)
    }

    fn signature(&self) -> Option<Signature> {
        Some(self.format.as_ref()?.call.as_ref()?.0.clone())
    }

    fn judge_programs(&self, _: Setting) -> JudgePrograms {
        let format = self.format.as_ref().filter(|format| format.call.is_none());
        JudgePrograms {
            validator: format.map(|format| validator::program(format, &self.source)),
            solution: None,
        }
    }
}
