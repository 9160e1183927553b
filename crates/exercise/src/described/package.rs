//! A folder of cases as an exercise, with what a package for Kattis or Hydro says of them.

use std::sync::Arc;

use gridplay_core::text::{abridged, printable, quoted};
use gridplay_core::words::in_file;
use gridplay_core::{InputError, Message};
use serde_norway::Value as Yaml;

use super::files::{self, Files, Pair};
use super::problem::Described;
use super::words;
use crate::helper::{Convention, Helpers};
use crate::{Case, Comparison, Exercise, Language, Leeway, Limits, Role, Statement};

const MAX_CONFIG_BYTES: usize = 1 << 20;

/// What a package says beside its cases.
#[derive(Default)]
struct Config {
    /// The folder of the cases.
    data: String,
    title: Option<String>,
    time: Option<String>,
    memory: Option<String>,
    comparison: Comparison,
    checker: Option<String>,
    convention: Convention,
    checker_flags: Vec<String>,
}

impl Exercise {
    /// The exercise whose cases are the pairs of `.in` and `.out` or `.ans` files in `files`.
    ///
    /// A package for Kattis or Hydro also gives its limits, its way to compare, and its checker. Then
    /// the exercise needs a [`Preparation`](crate::Preparation).
    pub fn from_package(name: &str, files: &mut dyn Files) -> Result<Self, InputError> {
        let mut paths = files.list("").map_err(InputError::new)?;
        paths.retain(|path| {
            !path.split('/').any(|part| part == "__MACOSX" || part.starts_with("._"))
        });
        let config = config(files, &paths).map_err(InputError::new)?;
        let is_test = |path: &str| !path.contains("/invalid_") && !path.contains("/valid_output/");
        paths.retain(|path| path.starts_with(&config.data) && is_test(path));

        let mut pairs = files::pairs(files, &paths)?;
        if let Some(pair) = pairs.iter().find(|pair| pair.answer.is_none()) {
            return Err(InputError::new(words::no_answer(&pair.path)));
        }
        if pairs.is_empty() {
            return Err(InputError::new(words::no_cases()).with_help(words::name_description()));
        }
        // Nothing can be shrunk, so the first failure should be the smallest.
        let is_sample = |pair: &Pair| pair.path.contains("sample");
        pairs.sort_by_key(|pair| (!is_sample(pair), pair.input.len()));
        let shown = pairs.iter().filter(|pair| is_sample(pair)).count();
        let cases = Vec::from_iter(pairs.into_iter().map(Pair::into_case));

        let statement = Statement {
            title: printable(config.title.as_deref().unwrap_or(name)),
            markdown: String::new(),
        };
        let samples: Vec<Case> = cases[..shown].to_vec();
        let problem = Described {
            name: name.to_owned(),
            statement,
            format: None,
            samples,
            hints: Vec::new(),
            legend: None,
            source: String::new(),
        };
        let mut exercise = Self {
            given: Some(cases.into()),
            comparison: config.comparison,
            ..Self::of_problem(problem)
        };
        exercise.limits.time =
            config.time.map_or(Ok(exercise.limits.time), |it| Limits::parse_time(&it))?;
        exercise.limits.memory =
            config.memory.map_or(Ok(exercise.limits.memory), |it| Limits::parse_memory(&it))?;
        let checker =
            config.checker.map(|path| files::helper(&exercise, files, Role::Checker, &path));
        let checker = checker.transpose().map_err(InputError::new)?;
        let (convention, checker_flags) = (config.convention, config.checker_flags);
        Ok(Self {
            helpers: Arc::new(Helpers { checker, convention, checker_flags, ..Helpers::default() }),
            ..exercise
        })
    }
}

fn config(files: &mut dyn Files, paths: &[String]) -> Result<Config, Message> {
    let folders = |name: &str| {
        let found = paths.iter().filter_map(|path| path.strip_suffix(name));
        Vec::from_iter(found.filter(|folder| folder.is_empty() || folder.ends_with('/')))
    };
    let has_folder = |folder: String| paths.iter().any(|path| path.starts_with(&folder));
    match (&folders("problem.yaml")[..], &folders("config.yaml")[..]) {
        ([root], _) if has_folder(format!("{root}data/")) => kattis(files, paths, root),
        ([root], _) if has_folder(format!("{root}testdata/")) => {
            let title = scalar(&yaml(files, &format!("{root}problem.yaml"))?["title"]);
            Ok(Config { title, ..hydro(files, &format!("{root}testdata/"))? })
        }
        ([_, _, ..], _) => Err(words::several_problems()),
        (_, [data]) => hydro(files, data),
        _ => Ok(Config::default()),
    }
}

/// The file at `path`, or nothing if it is not there.
fn yaml(files: &mut dyn Files, path: &str) -> Result<Yaml, Message> {
    let text =
        if files.read(path).is_some() { files::text(files, path)? } else { return Ok(Yaml::Null) };
    let parsed = match text.len() {
        ..=MAX_CONFIG_BYTES => serde_norway::from_str(&text)
            .map_err(|error| words::bad_yaml(abridged(&error.to_string()))),
        _ => Err(words::too_long()),
    };
    parsed.map_err(|cause| in_file(printable(path), cause))
}

fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) => Some(text.clone()),
        Yaml::Number(number) => Some(number.to_string()),
        Yaml::Sequence(items) => Some(Vec::from_iter(items.iter().filter_map(scalar)).join(" ")),
        _ => None,
    }
}

fn kattis(files: &mut dyn Files, paths: &[String], root: &str) -> Result<Config, Message> {
    let problem = yaml(files, &format!("{root}problem.yaml"))?;
    let kinds =
        Vec::from_iter([&problem["type"], &problem["validation"]].into_iter().filter_map(scalar))
            .join(" ");
    if let Some(kind) =
        kinds.split(' ').find(|it| ["interactive", "multi-pass", "submit-answer"].contains(it))
    {
        return Err(words::unsupported_kind(quoted(kind)));
    }
    // Flags for the comparison may stand in the problem, or in any folder of the data.
    let mut flags = Vec::from_iter(scalar(&problem["validator_flags"]));
    for path in paths
        .iter()
        .filter(|path| path.ends_with("/testdata.yaml") || path.ends_with("/test_group.yaml"))
    {
        let group = yaml(files, path)?;
        flags.extend(
            ["output_validator_flags", "output_validator_args"]
                .iter()
                .filter_map(|&key| scalar(&group[key])),
        );
    }
    flags.dedup();
    let checker_flags =
        Vec::from_iter(flags.iter().flat_map(|it| it.split_whitespace()).map(String::from));

    let is_validator = |path: &&String| {
        path.strip_prefix(root).is_some_and(|it| it.starts_with("output_validator"))
    };
    let has_checker = kinds.contains("custom")
        || problem["validation"].is_null()
            && paths.iter().any(|it| it.starts_with(&format!("{root}output_validator/")));
    let sources =
        paths.iter().filter(is_validator).filter(|path| Language::of_file(path).is_some());
    let main = sources
        .min_by_key(|path| !files::text(files, path).is_ok_and(|text| text.contains("main")));
    let checker = has_checker.then(|| main.cloned().ok_or_else(words::no_validator)).transpose()?;

    let mut limit_in = |name: &str| files::text(files, &format!("{root}{name}")).ok();
    let in_ini = |text: String| {
        text.lines().find_map(|line| {
            Some(line.strip_prefix("timelimit")?.trim_matches([' ', '=', '\'', '"']).to_owned())
        })
    };
    let time = scalar(&problem["limits"]["time_limit"])
        .or_else(|| limit_in(".timelimit"))
        .or_else(|| limit_in("domjudge-problem.ini").and_then(in_ini));
    Ok(Config {
        data: format!("{root}data/"),
        title: scalar(&problem["name"]).or_else(|| scalar(&problem["name"]["en"])),
        time,
        memory: scalar(&problem["limits"]["memory"]).or(Some("2048".to_owned())),
        // An output that is the expected one needs no checker, and any other is its to judge.
        comparison: if has_checker {
            Comparison::Lenient
        } else {
            kattis_comparison(&checker_flags)
        },
        checker,
        convention: Convention::Kattis,
        checker_flags,
    })
}

/// What Kattis's default validator does with these `flags`.
fn kattis_comparison(flags: &[String]) -> Comparison {
    let has = |flag: &str| flags.iter().any(|it| it == flag);
    let number = |flag: &str| {
        flags.windows(2).rfind(|pair| pair[0] == flag).and_then(|pair| pair[1].parse().ok())
    };
    let tolerance = |flag: &str| number(flag).or(number("float_tolerance")).unwrap_or(0.0);
    let (absolute, relative) =
        (tolerance("float_absolute_tolerance"), tolerance("float_relative_tolerance"));
    match has("space_change_sensitive") && absolute + relative == 0.0 {
        true => Comparison::Lenient,
        false => Comparison::Words(Leeway {
            absolute,
            relative,
            ignores_case: !has("case_sensitive"),
            ..Leeway::default()
        }),
    }
}

fn hydro(files: &mut dyn Files, data: &str) -> Result<Config, Message> {
    let config = yaml(files, &format!("{data}config.yaml"))?;
    if let Some(kind) =
        scalar(&config["type"])
            .filter(|it| it != "default")
            .or(scalar(&config["filename"]).filter(|it| !it.is_empty()).map(|_| "filename".into()))
    {
        return Err(words::unsupported_kind(quoted(&kind)));
    }
    let kind = scalar(&config["checker_type"]).unwrap_or_default();
    let (comparison, convention) = match &*kind {
        "" | "default" => (Comparison::Lenient, None),
        "strict" => (Comparison::Exact, None),
        "testlib" | "qduoj" => (Comparison::Lenient, Some(Convention::Testlib)),
        "hustoj" => (Comparison::Lenient, Some(Convention::Hustoj)),
        "kattis" => (Comparison::Lenient, Some(Convention::Kattis)),
        _ => return Err(words::unsupported_kind(quoted(&kind))),
    };
    let file = scalar(&config["checker"]).or_else(|| scalar(&config["checker"]["file"]));
    let checker = convention
        .map(|_| file.map(|it| format!("{data}{it}")).ok_or_else(words::no_validator))
        .transpose()?;
    // Subtasks may have their own limits, of which the loosest is taken. A bare time is in milliseconds.
    let limit = |key: &str, size: fn(&str) -> Option<u128>| {
        let subtasks = config["subtasks"].as_sequence().into_iter().flatten();
        let all = subtasks.chain([&config]).filter_map(|it| scalar(&it[key]));
        let with_unit =
            all.map(|it| if key == "time" && it.parse::<f64>().is_ok() { it + "ms" } else { it });
        with_unit.max_by_key(|it| size(it))
    };
    Ok(Config {
        data: data.to_owned(),
        time: limit("time", |it| Some(Limits::parse_time(it).ok()?.as_nanos())),
        memory: limit("memory", |it| Some(Limits::parse_memory(it).ok()?.into())),
        comparison,
        checker,
        convention: convention.unwrap_or_default(),
        ..Config::default()
    })
}
