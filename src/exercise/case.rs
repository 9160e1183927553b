//! One input with its answer, and what each puzzle must tell about its inputs.

use std::fmt::Debug;
use std::sync::Arc;

/// An input of one puzzle, inside its exercise's limits.
pub(super) trait Instance: Debug + Send + Sync {
    fn input(&self) -> String;

    fn answer(&self) -> String;

    /// What [`Exercise::with_max_size`](super::Exercise::with_max_size) bounds.
    fn extent(&self) -> usize;

    /// The size by which cases are sorted, where the length of the input would mislead.
    fn size(&self) -> Option<usize> {
        None
    }

    /// What shrinking lowers, most important first.
    fn rank(&self) -> [usize; 3];

    /// Like inputs of no greater extent, boldest change first.
    fn variants(&self) -> Box<dyn Iterator<Item = Case> + '_>;

    /// What each known mistake prints. Where two print the same, the likelier comes first.
    fn mistakes(&self) -> Vec<Mistake>;
}

pub(super) struct Mistake {
    /// Completes the words "a program that".
    pub(super) hint: &'static str,
    /// `None` where programs with this mistake differ: some crash, and some print anything.
    pub(super) output: Option<String>,
}

impl Mistake {
    pub(super) fn new(hint: &'static str, output: impl Into<Option<String>>) -> Self {
        Self { hint, output: output.into() }
    }
}

/// An input, and the output that it must give.
///
/// ```
/// use gridplay::exercise::{Exercise, Puzzle};
///
/// let case = &Exercise::new(Puzzle::Reach).cases(100, 1)?[0];
/// assert_eq!((case.input(), case.expected(), case.size()), ("0 1 1\n", "1\n", 1));
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Case {
    pub(super) instance: Arc<dyn Instance>,
    input: Arc<str>,
    expected: Arc<str>,
}

impl Case {
    pub(super) fn new(instance: impl Instance + 'static) -> Self {
        let (input, expected) = (instance.input().into(), instance.answer().into());
        Self { instance: Arc::new(instance), input, expected }
    }

    /// What the program reads. A maze is followed by an empty line and then its commands.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// What the program must print.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// A measure to sort one puzzle's cases by: the cells of a `reach` grid, or else the bytes of
    /// the input.
    pub fn size(&self) -> usize {
        self.instance.size().unwrap_or(self.input.len())
    }
}
