//! Expanding `*` and `?` in the paths on the command line, which no shell of Windows does.
//!
//! No file there has those signs in its name, so a quoted path is expanded too: one with a space
//! must be quoted. Brackets are common in names, so they stand for themselves.

use std::ffi::OsString;
use std::path::{Component, Path};

use clap::{Arg, Command, ValueHint};
use glob::MatchOptions;

use super::{Failure, Outcome, words};

/// `args` with the paths that each pattern matches in its place. `command` is what will parse them.
pub(crate) fn expand_wildcards(args: &[OsString], mut command: Command) -> Outcome<Vec<OsString>> {
    if !args.iter().filter_map(|arg| arg.to_str()).any(is_pattern) {
        return Ok(args.to_vec());
    }
    command.build();
    let (mut command, mut expanded, mut previous) = (&command, Vec::new(), "");
    for (index, arg) in args.iter().enumerate() {
        let word = arg.to_str().unwrap_or_default();
        if word == "--" && command.get_positionals().any(Arg::is_last_set) {
            // The rest is the learner's own command.
            return Ok(expanded.into_iter().chain(args[index..].to_vec()).collect());
        }
        if is_pattern(word) && takes_path(command, previous) {
            expanded.extend(matches(word)?);
        } else {
            expanded.push(arg.clone());
        }
        (command, previous) = (command.find_subcommand(word).unwrap_or(command), word);
    }
    Ok(expanded)
}

/// The `?` in a prefix such as `\\?\C:` is no wildcard.
fn is_pattern(word: &str) -> bool {
    let has_wildcard = |part| matches!(part, Component::Normal(name) if name.to_string_lossy().contains(['*', '?']));
    !word.starts_with('-') && Path::new(word).components().any(has_wildcard)
}

/// Whether the word after `previous` is a path, and not a text such as a title.
fn takes_path(command: &Command, previous: &str) -> bool {
    let is_previous = |option: &&Arg| {
        option.get_long().is_some_and(|name| previous == format!("--{name}"))
            || option.get_short().is_some_and(|letter| previous == format!("-{letter}"))
    };
    let is_path = |arg: &Arg| arg.get_value_hint() == ValueHint::AnyPath;
    match command.get_opts().find(is_previous) {
        Some(option) => is_path(option),
        None => command.get_positionals().any(is_path),
    }
}

fn matches(pattern: &str) -> Outcome<Vec<OsString>> {
    let options = MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let paths = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten();
    let paths = paths.map(|path| path.map_err(|it| Failure::cannot_read(it.path(), it.error())));
    let paths = paths.map(|path| path.map(OsString::from)).collect::<Outcome<Vec<_>>>()?;
    if paths.is_empty() { Err(Failure::refused(words::no_match(pattern))) } else { Ok(paths) }
}
