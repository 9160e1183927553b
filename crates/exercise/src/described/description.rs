//! From the TOML file of an exercise to the exercise.

use std::sync::Arc;

use gridplay_core::text::{lines, printable, quoted, unfenced};
use gridplay_core::{ErrorKind, InputError, Message};

use super::fields::{self, Field};
use super::files::{self, Files, Pair};
use super::format::{Flaw, Span};
use super::notation::{self, Piece};
use super::problem::Described;
use super::words;
use crate::helper::{Helper, Helpers};
use crate::{Case, Comparison, Exercise, Leeway, Limits, Mistake, Problem, Role, Statement};

const MAX_BYTES: usize = 1 << 20;
const MAX_WRONG: usize = 32;
const KEYS: [&str; 15] = [
    "solution",
    "input",
    "function",
    "where",
    "samples",
    "generator",
    "checker",
    "tolerance",
    "ignore",
    "title",
    "statement",
    "hints",
    "time_limit",
    "memory_limit",
    "wrong",
];
/// LeetCode's tolerance, for a function that returns decimals.
const FUNCTION_TOLERANCE: f64 = 1e-5;
/// The most lines of `input` that are shown beside a failing input.
const LEGEND_LINES: usize = 5;

impl Exercise {
    /// The exercise that `text` describes. It needs a [`Preparation`](crate::Preparation).
    ///
    /// `files` has the programs that it names. With `calls_reference`, it names no reference, and the
    /// front answers the jobs of [`Role::Reference`] with a function of its own.
    ///
    /// ```
    /// # mod gridplay { pub use {gridplay_core::*, gridplay_exercise as exercise}; }
    /// use gridplay::exercise::{Exercise, JobKind, Preparation, Run};
    /// use std::collections::BTreeMap;
    ///
    /// let text = "input = 'a b'\nwhere = ['1 <= a < b <= 9']";
    /// let exercise = Exercise::from_description("sum", text, &mut BTreeMap::new(), true)?;
    /// let mut preparation = Preparation::new(&exercise, 10, 1);
    /// while let Some(job) = preparation.next_job() {
    ///     let JobKind::Run(case) = job.kind() else { unreachable!("there is no source to compile") };
    ///     let numbers = case.input().split_whitespace().map(|word| word.parse::<u32>().unwrap());
    ///     preparation.record(&job, Run::printing(numbers.sum::<u32>().to_string()));
    /// }
    /// let cases = preparation.result().unwrap().clone()?.cases;
    /// assert_eq!((cases.len(), cases[0].input(), cases[0].expected()), (10, "1 2\n", "3"));
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn from_description(
        name: &str,
        text: &str,
        files: &mut dyn Files,
        calls_reference: bool,
    ) -> Result<Self, InputError> {
        if text.len() > MAX_BYTES {
            return Err(InputError::over_limit(words::too_long()));
        }
        let source = tidied(text);
        if source.trim().is_empty() {
            return Err(InputError::new(words::empty()).with_kind(ErrorKind::Empty));
        }
        let read = |root| {
            Description { root: Field::root(&source, &root), source: &source, files }
                .exercise(name, calls_reference)
        };
        fields::parse(&source).and_then(read).map_err(|flaw| flaw.locate(&source))
    }

    /// The paths of the programs and of the statement that the description `text` names, for a
    /// front that must ask for those files. It is `None` if the text is not TOML.
    pub fn files_named(text: &str) -> Option<Vec<String>> {
        let source = (text.len() <= MAX_BYTES).then(|| tidied(text))?;
        let root = fields::parse(&source).ok()?;
        let root = Field::root(&source, &root);
        let text = |key| Some(root.get(key)?.text().ok()?.text);
        let programs = ["solution", "generator", "checker"].into_iter().filter_map(text);
        let wrong = root.get("wrong").and_then(|it| it.entries().ok()).unwrap_or_default();
        let wrong = wrong.into_iter().take(MAX_WRONG).map(|(_, path)| path.text);
        Some(
            programs
                .chain(text("statement").filter(|it| is_markdown_path(it)))
                .chain(wrong)
                .collect(),
        )
    }
}

/// TOML knows no lone CR, and no unusual space outside a string.
fn tidied(text: &str) -> String {
    let plain = |line: &str| line.replace(['\u{A0}', '\u{3000}', '\u{202F}'], " ");
    lines(&unfenced(text)).map(|line| plain(line.text) + "\n").collect()
}

fn is_markdown_path(statement: &str) -> bool {
    statement.ends_with(".md") && !statement.contains('\n')
}

struct Description<'a> {
    root: Field<'a>,
    source: &'a str,
    files: &'a mut dyn Files,
}

impl Description<'_> {
    fn exercise(mut self, name: &str, calls_reference: bool) -> Result<Exercise, Flaw> {
        self.root.allow(&KEYS)?;
        let mut problem = self.problem(name)?;
        let samples = self.samples(&problem)?;
        let is_drawn = self.root.get("generator").is_some() || problem.format.is_some();
        let has_reference = calls_reference || self.root.get("solution").is_some();
        let (shown, given) = match (is_drawn, has_reference) {
            (true, true) => (samples, None),
            (false, true) => return Err(Flaw::new(&(0..0), words::nothing_to_draw())),
            _ if !samples.is_empty() && samples.iter().all(Case::has_answer) => {
                (Vec::new(), Some(samples.into()))
            }
            _ => {
                return Err(
                    Flaw::new(&(0..0), words::no_reference()).with_help(words::add_solution())
                );
            }
        };
        problem.samples = shown;

        let mut exercise = Exercise { given, ..Exercise::of_problem(problem) };
        exercise.limits = self.limits()?;
        exercise.comparison = self.comparison(exercise.signature.is_some())?;
        let mut helpers = self.helpers(&exercise)?;
        if calls_reference {
            let name = "`solution`".to_owned();
            helpers.reference = Some(Helper {
                role: Role::Reference,
                name,
                solution: None,
                build: None,
                files: Vec::new(),
            });
        }
        Ok(Exercise { helpers: Arc::new(helpers), ..exercise })
    }

    fn text(&self, key: &str) -> Result<Option<Piece>, Flaw> {
        self.root.get(key).map(Field::text).transpose()
    }

    fn problem(&mut self, name: &str) -> Result<Described, Flaw> {
        let (input, function) = (self.text("input")?, self.text("function")?);
        let mut conditions = Vec::new();
        for field in self.root.get("where").into_iter().flat_map(Field::items) {
            if field.has_lost_tex() {
                return Err(field
                    .flaw(words::tex_in_double_quotes())
                    .with_help(words::single_quotes()));
            }
            conditions.extend(field.text()?.lines().map(|line| line.trimmed()));
        }
        let format = match (&input, &function, conditions.first()) {
            (None, None, None) => None,
            (None, None, Some(first)) => {
                return Err(Flaw::new(&first.span, words::conditions_need_input()));
            }
            _ => Some(Arc::new(notation::parse(
                &input.clone().unwrap_or_default(),
                function.as_ref(),
                &conditions,
            )?)),
        };

        let input_lines = Vec::from_iter(input.iter().flat_map(Piece::lines));
        let layout = Vec::from_iter(input_lines.iter().map(Piece::without_comment));
        let legend = match format.as_ref().and_then(|it| it.call.as_ref()) {
            Some((signature, _)) => {
                Some(Vec::from_iter(signature.parameters.iter().map(|it| &*it.name)).join(" / "))
            }
            None => (1..=LEGEND_LINES)
                .contains(&layout.len())
                .then(|| Vec::from_iter(layout.iter().map(|it| it.trim())).join(" / ")),
        };
        let markdown = match self.text("statement")? {
            Some(path) if is_markdown_path(&path.text) => {
                files::text(self.files, &path.text).map_err(|cause| Flaw::new(&path.span, cause))?
            }
            Some(statement) => statement.text,
            // The description itself is better than no statement.
            None => {
                let lines = layout.into_iter().chain(conditions.iter().map(Piece::without_comment));
                lines.flat_map(|line| ["    ", line, "\n"]).collect()
            }
        };
        let title = self.text("title")?.map_or(name.to_owned(), |title| title.text);
        let hints = self.root.get("hints").into_iter().flat_map(Field::items);
        let hints = hints.map(|hint| Ok(hint.text()?.text.trim().to_owned()));
        let problem = Described {
            name: name.to_owned(),
            statement: Statement { title: printable(title.trim()), markdown },
            format,
            samples: Vec::new(),
            hints: hints.collect::<Result<_, Flaw>>()?,
            legend: legend.map(|it| printable(&it)),
            source: self.source.to_owned(),
        };
        problem.check(&input.or(function).unwrap_or_default().span).map(|()| problem)
    }

    fn samples(&mut self, problem: &Described) -> Result<Vec<Case>, Flaw> {
        let Some(all) = self.root.get("samples") else { return Ok(Vec::new()) };
        let mut pairs: Vec<(Pair, Span)> = Vec::new();
        if let Ok(Piece { text, span }) = all.text() {
            let paths = self
                .files
                .list(&format!("{}/", text.trim_end_matches('/')))
                .map_err(|cause| Flaw::new(&span, cause))?;
            let found = files::pairs(self.files, &paths)
                .map_err(|error| Flaw::new(&span, error.summary()))?;
            if found.is_empty() {
                return Err(Flaw::new(&span, words::no_cases()));
            }
            pairs.extend(found.into_iter().map(|pair| (pair, span.clone())));
        } else {
            for (number, field) in (1_usize..).zip(all.items()) {
                let parts = match field.is_table() {
                    true => field
                        .allow(&["input", "output"])
                        .map(|()| [field.get("input"), field.get("output")])?,
                    false => [0, 1].map(|index| field.items().get(index).copied()),
                };
                let input = parts[0]
                    .filter(|_| field.items().len() <= 2)
                    .ok_or_else(|| field.flaw(words::sample_needs_input()))?;
                let answer = parts[1].map(Field::written).transpose()?;
                pairs.push((
                    Pair { path: number.to_string(), input: input.written()?, answer },
                    input.span(),
                ));
            }
        }
        pairs
            .into_iter()
            .map(|(pair, span)| sample(problem, pair).map_err(|cause| Flaw::new(&span, cause)))
            .collect()
    }

    fn limits(&self) -> Result<Limits, Flaw> {
        let mut limits = Limits::default();
        if let Some(field) = self.root.get("time_limit") {
            limits.time =
                Limits::parse_time(&field.written()?).map_err(|error| field.flaw(error.into()))?;
        }
        if let Some(field) = self.root.get("memory_limit") {
            limits.memory = Limits::parse_memory(&field.written()?)
                .map_err(|error| field.flaw(error.into()))?;
        }
        Ok(limits)
    }

    fn comparison(&self, is_function: bool) -> Result<Comparison, Flaw> {
        let tolerance = self.root.get("tolerance").map(|field| {
            let number = field.written()?.replace("10^", "1e").parse().ok();
            number
                .filter(|it| (0.0..=1.0).contains(it))
                .ok_or_else(|| field.flaw(words::bad_tolerance()))
        });
        let tolerance: Option<f64> = tolerance.transpose()?;
        let error = tolerance.unwrap_or(if is_function { FUNCTION_TOLERANCE } else { 0.0 });
        let mut leeway = Leeway { absolute: error, relative: error, ..Leeway::default() };
        let ignored = self.root.get("ignore").map(Field::items).unwrap_or_default();
        for field in &ignored {
            match &*field.text()?.text {
                "spacing" => {}
                "case" => leeway.ignores_case = true,
                "order" => leeway.ignores_order = true,
                "inner order" => leeway.ignores_inner_order = true,
                other => return Err(field.flaw(words::cannot_ignore(quoted(other)))),
            }
        }
        Ok(match (is_function, tolerance.is_some() || !ignored.is_empty()) {
            (true, _) => Comparison::Json(leeway),
            (false, true) => Comparison::Words(leeway),
            (false, false) => Comparison::Lenient,
        })
    }

    fn helpers(&mut self, exercise: &Exercise) -> Result<Helpers, Flaw> {
        let [reference, generator, checker] =
            ["solution", "generator", "checker"].map(|key| self.text(key));
        let wrong = self.root.get("wrong").map(Field::entries).transpose()?.unwrap_or_default();
        let mut helper = |role: Role, path: &Piece| {
            files::helper(exercise, self.files, role, &path.text)
                .map_err(|cause| Flaw::new(&path.span, cause))
        };
        let mut helpers = Helpers {
            reference: reference?.map(|path| helper(Role::Reference, &path)).transpose()?,
            generator: generator?.map(|path| helper(Role::Generator, &path)).transpose()?,
            checker: checker?.map(|path| helper(Role::Checker, &path)).transpose()?,
            ..Helpers::default()
        };
        for (index, (field, path)) in wrong.into_iter().enumerate() {
            if index == MAX_WRONG {
                return Err(Flaw::new(&path.span, words::too_many_wrong(MAX_WRONG)));
            }
            // TOML takes the dot of a bare key for a table, and a key after `[wrong]` for one of its own.
            if field.is_table() || KEYS.contains(&&*path.text) {
                return Err(Flaw::new(&path.span, words::not_a_program(quoted(&path.text)))
                    .with_help(words::quote_programs()));
            }
            let file = path.text.rsplit('/').next().unwrap_or_default();
            let mistake = Mistake::own(
                file.rsplit_once('.').map_or(file, |it| it.0),
                field.text()?.text.trim(),
            );
            helpers.wrong.push((helper(Role::Wrong(index), &path)?, mistake));
        }
        Ok(helpers)
    }
}

/// The case for a sample, once its input is seen to be as described.
fn sample(problem: &Described, Pair { path, mut input, answer }: Pair) -> Result<Case, Message> {
    if !input.ends_with('\n') {
        input.push('\n');
    }
    let case = match problem.read(&input) {
        Some(case) => case.map_err(|cause| words::bad_sample(path, cause))?,
        None => Pair { path, input, answer: None }.into_case(),
    };
    Ok(answer
        .iter()
        .fold(case, |case, answer| case.with_answer(&format!("{}\n", answer.trim_end()))))
}
