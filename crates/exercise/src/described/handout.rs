//! An exercise as a teacher hands it out: the statement and ready cases, without any program.

use std::sync::Arc;

use gridplay_core::text::printable;
use gridplay_core::{ErrorKind, InputError, Locale, Message};
use serde::{Deserialize, Serialize};

use super::files::Pair;
use super::words;
use crate::suite::length;
use crate::{
    Case, Comparison, Exercise, Limits, Parameter, Problem, Returns, Setting, Signature, Sizes,
    Statement, Suite,
};

const FORMAT: u64 = 1;
/// No function that a description can declare has lists nested deeper than this.
const MAX_DEPTH: usize = 64;

/// The text that [`Exercise::from_handout`] reads, with what the teacher should know of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Handout {
    /// It is JSON, and has nothing of the description's own text but what a solver is shown.
    pub text: String,
    /// How many cases it has.
    pub cases: usize,
    /// The suite's notes, and one on any cases that did not fit.
    pub notes: Vec<Message>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Contents {
    format: u64,
    title: String,
    statement: String,
    hints: Vec<String>,
    legend: Option<String>,
    function: Option<Function>,
    comparison: Comparison,
    seconds: f64,
    /// How many of the first cases are samples.
    samples: usize,
    /// Each is an input and its output.
    cases: Vec<(String, String)>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Function {
    name: String,
    parameters: Vec<Parameter>,
    returns: Returns,
}

impl Handout {
    /// The most bytes in its text. That is little enough to travel in a link.
    pub const MAX_BYTES: usize = 100_000;
}

impl Suite {
    /// The handout of a described exercise, with the samples and as many small cases as fit.
    pub fn handout(&self) -> Result<Handout, InputError> {
        let exercise = &self.exercise;
        if exercise.puzzle.is_some() {
            return Err(InputError::new(words::is_built_in()));
        }
        if exercise.helpers.checker.is_some() {
            return Err(
                InputError::new(words::needs_checker()).with_help(words::ask_for_one_output())
            );
        }
        let Statement { title, markdown } = exercise.statement(Locale::En);
        let english = |message: Message| message.english().to_owned();
        let mut contents = Contents {
            format: FORMAT,
            title,
            statement: markdown,
            hints: exercise.hints().into_iter().map(english).collect(),
            legend: exercise.legend().map(english),
            function: exercise.signature().and_then(|it| {
                let (name, parameters) = (it.names.first()?.clone(), it.parameters.clone());
                Some(Function { name, parameters, returns: it.returns })
            }),
            comparison: exercise.comparison,
            seconds: exercise.limits.time.as_secs_f64(),
            samples: self.samples,
            cases: Vec::new(),
        };
        // Ready cases cannot be shrunk, so the first failure should be the smallest.
        let mut cases = Vec::from_iter(&self.cases);
        cases[self.samples..].sort_by_key(|case| length(case));
        let mut bytes = json(&contents).len();
        for (index, case) in cases.into_iter().enumerate() {
            let pair = (case.input().to_owned(), case.expected().to_owned());
            let needed = json(&pair).len() + ",".len();
            if bytes + needed <= Handout::MAX_BYTES {
                bytes += needed;
                contents.cases.push(pair);
            } else if index < self.samples {
                contents.samples -= 1;
            }
        }
        let count = contents.cases.len();
        if count == 0 {
            return Err(InputError::over_limit(words::no_room(Handout::MAX_BYTES)));
        }
        let left_out = self.cases.len() - count;
        let mut notes = self.notes.clone();
        notes.extend((left_out > 0).then(|| words::cases_left_out(left_out)));
        Ok(Handout { text: json(&contents), cases: count, notes })
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it holds only texts, lists and numbers")
}

impl Exercise {
    /// The exercise of a [`Handout`]. Its cases are given, and it has no programs.
    pub fn from_handout(text: &str) -> Result<Self, InputError> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        let damaged = || InputError::new(words::damaged_handout()).with_kind(ErrorKind::Damaged);
        let Version { format } = serde_json::from_str(text).map_err(|_| damaged())?;
        if format > FORMAT {
            return Err(InputError::new(words::newer_handout(format)).with_kind(ErrorKind::Newer));
        }
        if text.len() > Handout::MAX_BYTES {
            return Err(InputError::over_limit(words::handout_too_long(Handout::MAX_BYTES)));
        }
        let contents = serde_json::from_str(text).ok().filter(Contents::is_sound);
        let contents: Contents = contents.ok_or_else(damaged)?;
        let time = Limits::parse_time(&contents.seconds.to_string())?;
        Ok(Self {
            given: Some(Arc::from_iter(contents.cases())),
            comparison: contents.comparison,
            limits: Limits { time, ..Limits::default() },
            ..Self::of_problem(contents)
        })
    }
}

impl Contents {
    fn is_sound(&self) -> bool {
        self.format == FORMAT
            && self.cases.len() >= self.samples.max(1)
            && self.function.as_ref().is_none_or(Function::is_sound)
    }

    fn cases(&self) -> impl Iterator<Item = Case> {
        self.cases.iter().cloned().map(|(input, answer)| {
            Pair { path: String::new(), input, answer: Some(answer) }.into_case()
        })
    }
}

impl Function {
    /// Its names go into the code that a learner starts with, so they must be nothing but names.
    fn is_sound(&self) -> bool {
        let is_name =
            |name: &str| !name.is_empty() && name.chars().all(|c| c == '_' || c.is_alphanumeric());
        let judged = if let Returns::Argument(index) = self.returns { index } else { 0 };
        is_name(&self.name)
            && judged < self.parameters.len()
            && self.parameters.iter().all(|it| is_name(&it.name) && it.depth <= MAX_DEPTH)
    }
}

impl Problem for Contents {
    fn name(&self) -> &str {
        &self.title
    }

    fn sizes(&self) -> Sizes {
        Sizes { least: 0, large: usize::MAX, usual: 0, most: 0 }
    }

    fn edge_cases(&self, _: Setting) -> Vec<Case> {
        Vec::new()
    }

    fn random(&self, _: &mut gridplay_core::Random, _: usize, _: Setting) -> Option<Case> {
        None
    }

    fn samples(&self, _: Setting) -> Vec<Case> {
        self.cases().take(self.samples).collect()
    }

    fn statement(&self, _: Setting, _: Locale) -> Statement {
        Statement { title: printable(&self.title), markdown: self.statement.clone() }
    }

    fn hints(&self) -> Vec<Message> {
        self.hints.iter().map(words::hint).collect()
    }

    fn legend(&self, _: Setting) -> Option<Message> {
        self.legend.as_deref().map(|legend| words::legend(printable(legend)))
    }

    fn signature(&self) -> Option<Signature> {
        let Function { name, parameters, returns } = self.function.as_ref()?;
        Some(Signature {
            names: vec![name.clone()],
            parameters: parameters.clone(),
            returns: *returns,
            arguments: str::to_owned,
        })
    }
}
