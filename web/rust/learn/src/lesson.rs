//! The exercises, and what a learner is told of each.

use std::collections::BTreeMap;

use bridge::{Problem, Said, receive, said, send};
use gridplay::exercise::{self, Exercise, Limits, Markup};
use gridplay::{InputError, Locale};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::job::Texts;

/// How many samples a page shows.
const MAX_SAMPLES: usize = 3;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Puzzle {
    Match,
    Cascade,
    Reach,
    Dots,
    Maze,
}

impl Puzzle {
    pub fn exercise(self) -> Exercise {
        Exercise::new(match self {
            Self::Match => exercise::Puzzle::Match,
            Self::Cascade => exercise::Puzzle::Cascade,
            Self::Reach => exercise::Puzzle::Reach,
            Self::Dots => exercise::Puzzle::Dots,
            Self::Maze => exercise::Puzzle::Maze,
        })
    }
}

/// Where an exercise comes from.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Source {
    Puzzle {
        puzzle: Puzzle,
    },
    /// A description with the files that it may name. `name` stands in for a missing title.
    Own {
        name: String,
        description: String,
        files: Texts,
    },
    /// What a teacher's link holds.
    Handout {
        text: String,
    },
}

impl Source {
    pub fn puzzle(&self) -> Option<Puzzle> {
        if let Self::Puzzle { puzzle } = *self { Some(puzzle) } else { None }
    }

    pub fn exercise(self) -> Result<Exercise, InputError> {
        match self {
            Self::Puzzle { puzzle } => Ok(puzzle.exercise()),
            Self::Handout { text } => Exercise::from_handout(&text),
            Self::Own { name, description, files: Texts(files) } => {
                // A browser runs no modules beside a program, so it gets only the named files.
                let named = Exercise::files_named(&description).unwrap_or_default();
                let files = files.into_iter().filter(|(path, _)| named.contains(path));
                let mut files =
                    BTreeMap::from_iter(files.map(|(path, text)| (path, text.into_bytes())));
                let exercise = Exercise::from_description(&name, &description, &mut files, false)?;
                // Every run here has the usual memory, and a verdict should name that.
                let mut limits = exercise.limits();
                limits.memory = Limits::default().memory;
                Ok(exercise.with_limits(limits))
            }
        }
    }
}

#[wasm_bindgen(typescript_custom_section)]
const MARKUP: &str = "export type Markup = string | { tag: string; children: Markup[] };";

#[derive(Serialize, Tsify)]
pub struct Statement {
    title: String,
    markup: Vec<Markup>,
}

/// An input that shows the rules. Its output is empty if only the reference knows it.
#[derive(Serialize, Tsify)]
pub struct Sample {
    input: String,
    output: String,
}

#[derive(Serialize, Tsify)]
pub struct Signature {
    name: String,
    parameters: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Lesson {
    en: Statement,
    zh: Statement,
    samples: Vec<Sample>,
    /// What the parts of an input are.
    legend: Option<Said>,
    hints: Vec<Said>,
    signature: Option<Signature>,
}

#[wasm_bindgen]
pub fn lesson(source: Ts<Source>) -> Result<Ts<Lesson>, Problem> {
    let exercise = receive(source).exercise()?;
    let [en, zh] = [Locale::En, Locale::Zh].map(|locale| {
        let statement = exercise.statement(locale);
        Statement { markup: statement.markup(), title: statement.title }
    });
    let samples = exercise
        .examples()
        .into_iter()
        .take(MAX_SAMPLES)
        .map(|case| Sample { input: case.input().to_owned(), output: case.expected().to_owned() });
    Ok(send(&Lesson {
        en,
        zh,
        samples: samples.collect(),
        legend: exercise.legend().map(Said::from),
        hints: said(&exercise.hints()),
        signature: exercise.signature().and_then(|it| {
            let parameters = it.parameters.iter().map(|it| it.name.clone()).collect();
            Some(Signature { name: it.names.first()?.clone(), parameters })
        }),
    }))
}

/// The paths that a description names, unless it cannot be read as far as that.
#[wasm_bindgen(js_name = filesNamed)]
pub fn files_named(description: &str) -> Option<Vec<String>> {
    Exercise::files_named(description)
}
