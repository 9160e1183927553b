//! The builds of Python.

use super::Submission;
use super::syntax::Code;
use crate::Language;
use crate::build::{Build, Invocation, PYTHON_DRIVER, SourceFile};
use crate::solution::messages::MODULE_FOLDER;

/// On Windows, Python's installer puts only `py` on the PATH unless it is asked for more.
const PYTHON: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };

pub(super) fn builds(submission: &Submission<'_>) -> Vec<Build> {
    let Submission { code, function, modules, .. } = *submission;
    let copy = submission.copy_name("py");
    let mut files = vec![SourceFile::new(&copy, as_utf_8(&code.text))];
    let script = match function {
        None if cfg!(windows) => {
            let launcher = include_str!("../drivers/large_stack.py");
            files.push(SourceFile::new("gridplay_large_stack.py", launcher));
            format!("./gridplay_large_stack.py ./{copy}")
        }
        None => format!("./{copy}"),
        Some(function) => {
            files.push(SourceFile::new("gridplay_driver.py", PYTHON_DRIVER));
            let reads = if code.reads_input() { "reads" } else { "quiet" };
            let (classes, name) = (function.definition.scopes.join(" "), function.definition.name);
            let shapes = function.signature.shapes();
            format!("./gridplay_driver.py ./{copy} {reads} {shapes} {classes} {name}")
        }
    };
    let mut run = Invocation::new(PYTHON, &format!("-X utf8 {script}"));
    run.env.extend(submission.exercise.puzzle.is_none().then(|| ("GRIDPLAY_DEEP", "1".to_owned())));
    if !modules.is_empty() {
        run.env.extend(modules[0].is_own.then(|| ("GRIDPLAY_OWN_MODULES", "1".to_owned())));
        let modules = modules.iter().map(|it| {
            SourceFile::new(format!("{MODULE_FOLDER}{}", it.path), as_utf_8(&it.code.text))
        });
        files.extend(modules.chain([SourceFile::new(
            "start/sitecustomize.py",
            include_str!("../drivers/sitecustomize.py"),
        )]));
        run.env.push(("PYTHONPATH", "./start".to_owned()));
    }
    let compile = Invocation::new(PYTHON, &format!("-X utf8 -S -m py_compile {copy}"));
    let build = Build::new(files, compile, run);
    // A file in an encoding that it does not declare may compile, and yet not start.
    let saved = submission.as_saved(&build).filter(|_| has_declared_encoding(code));
    saved.into_iter().chain([build]).collect()
}

pub(super) fn has_declared_encoding(code: &Code) -> bool {
    code.language == Language::Python && code.text.lines().take(2).any(declares_encoding)
}

/// `text` without any line that declares another encoding.
fn as_utf_8(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(at, line)| if at < 2 && declares_encoding(line) { "#\n" } else { line }).collect()
}

/// Python takes a comment for a declaration if it has `coding:` or `coding=`.
fn declares_encoding(line: &str) -> bool {
    line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
}
