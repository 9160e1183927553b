//! What an exercise of any kind must tell about itself.

use std::fmt::Debug;

use gridplay_core::{Locale, Message, Random};
use gridplay_reach::Order;

use super::{Case, JudgePrograms, Signature, Statement};

/// A problem to be set as an [`Exercise`](super::Exercise). The five puzzles, a description and a
/// folder of cases are each one of these.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_exercise as exercise}; }
/// use gridplay::Random;
/// use gridplay::exercise::{
///     Case, Check, Exercise, Instance, JobKind, Problem, Run, Setting, Sizes, Variants,
/// };
///
/// /// Print the square of a number.
/// #[derive(Debug)]
/// struct Squares;
///
/// #[derive(Debug)]
/// struct Number(usize);
///
/// impl Problem for Squares {
///     fn name(&self) -> &str {
///         "squares"
///     }
///
///     fn sizes(&self) -> Sizes {
///         Sizes { least: 0, large: 100, usual: 1000, most: 1000 }
///     }
///
///     fn edge_cases(&self, setting: Setting) -> Vec<Case> {
///         vec![Case::new(Number(0)), Case::new(Number(setting.most))]
///     }
///
///     fn random(&self, _: &mut Random, size: usize, _: Setting) -> Option<Case> {
///         Some(Case::new(Number(size)))
///     }
/// }
///
/// impl Instance for Number {
///     fn input(&self) -> String {
///         format!("{}\n", self.0)
///     }
///
///     fn answer(&self) -> Option<String> {
///         Some(format!("{}\n", self.0 * self.0))
///     }
///
///     fn extent(&self) -> usize {
///         self.0
///     }
///
///     fn variants(&self) -> Variants<'_> {
///         Box::new((0..self.0).map(|smaller| Case::new(Number(smaller))))
///     }
/// }
///
/// // A program that works in one byte.
/// let mut check = Check::new(&Exercise::of_problem(Squares).suite(100, 1)?, None);
/// while let Some(job) = check.next_job() {
///     let JobKind::Run(case) = job.kind() else { unreachable!("there is no source to compile") };
///     let number: usize = case.input().trim().parse().unwrap();
///     check.record(&job, Run::printing((number * number % 256).to_string()));
/// }
/// assert_eq!(check.report().unwrap().fault.as_ref().unwrap().input.as_deref(), Some("16\n"));
/// # Ok::<(), gridplay::InputError>(())
/// ```
pub trait Problem: Debug + Send + Sync {
    /// What reports and packages call it.
    fn name(&self) -> &str;

    /// How large its inputs may be.
    fn sizes(&self) -> Sizes;

    /// The cases that are the same for every seed, with the smallest first and the largest last.
    fn edge_cases(&self, setting: Setting) -> Vec<Case>;

    /// A case of about this size, or `None` if this draw came to none.
    fn random(&self, random: &mut Random, size: usize, setting: Setting) -> Option<Case>;

    /// The size of the random case number `step` of `steps`. By default the range of sizes is split
    /// into equal parts, with one case in each, and the last case has the largest size.
    fn size_at(&self, step: usize, steps: usize, random: &mut Random, setting: Setting) -> usize {
        let (least, most) = setting.random_sizes().into_inner();
        let span = most - least + 1;
        if step + 1 == steps { most } else { least + (step * span + random.below(span)) / steps }
    }

    /// Inputs for a statement: small, and each shows a rule at work.
    fn samples(&self, _: Setting) -> Vec<Case> {
        Vec::new()
    }

    /// A case of this size on which no rule comes into play.
    fn trivial(&self, _size: usize, _: Setting) -> Option<Case> {
        None
    }

    /// The case for an input that a generator printed, if inputs can be read. The error says why it
    /// is not valid.
    fn read(&self, _input: &str) -> Option<Result<Case, Message>> {
        None
    }

    /// What a solver is told.
    fn statement(&self, _: Setting, _: Locale) -> Statement {
        Statement { title: self.name().to_owned(), markdown: String::new() }
    }

    /// Help for one who does not know how to begin. Each hint gives away more than the last.
    fn hints(&self) -> Vec<Message> {
        Vec::new()
    }

    /// What the parts of an input are, where the input itself does not make that clear.
    fn legend(&self, _: Setting) -> Option<Message> {
        None
    }

    /// The function that may be written in place of a whole program.
    fn signature(&self) -> Option<Signature> {
        None
    }

    /// What a judge's package needs beside the cases.
    fn judge_programs(&self, _: Setting) -> JudgePrograms {
        JudgePrograms::default()
    }
}

/// The values that the size of a problem's inputs may take. See
/// [`Instance::extent`](super::Instance::extent).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// That of the smallest input.
    pub least: usize,
    /// Every usual mistake in the rules shows on an input below this size. A program that fails
    /// only from here on most likely has an array that is too small.
    pub large: usize,
    /// That of the largest input, unless another is asked for.
    pub usual: usize,
    /// The most that may be asked for.
    pub most: usize,
}

/// The bounds and the form of an exercise's inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// The size of the smallest input.
    pub least: usize,
    /// The size of the largest.
    pub most: usize,
    /// No [magnitude](super::Instance::magnitude) should be above this, since the reference is too
    /// slow there.
    pub max_magnitude: u128,
    pub(super) max_k: usize,
    pub(super) order: Order,
    /// Whether an empty line separates a maze's frames.
    pub(super) is_spaced: bool,
}

impl Setting {
    pub(super) fn of(Sizes { least, usual, .. }: Sizes) -> Self {
        let (max_magnitude, order) = (u128::MAX, Order::default());
        Self { least, most: usual, max_magnitude, max_k: 20, order, is_spaced: false }
    }

    /// Many edge cases have the very smallest size, so the random ones start above it.
    pub(super) fn random_sizes(self) -> std::ops::RangeInclusive<usize> {
        (self.least + 1).min(self.most)..=self.most
    }

    /// Whether `case` is within these bounds.
    pub(super) fn admits(self, case: &Case) -> bool {
        case.instance.extent() <= self.most && case.instance.magnitude() <= self.max_magnitude
    }
}
