//! The builds of C and C++.
//!
//! Judges differ in what they supply and in the standard that they use, and the same help that one
//! file needs breaks another. So there is a build for each choice, the likeliest first.

use super::Submission;
use super::c_driver::{Headers, driver};
use super::habits::{self, HEADER_FOLDER, STAND_INS, WindowsHabits};
use super::modules::{self, Module};
use super::syntax::Code;
use crate::build::{Build, Invocation, SourceFile};
use crate::mistake::Hint;
use crate::solution::SourceHints;
use crate::solution::messages::{CLANG_ONLY, MODULE_FOLDER, lacks_header};
use crate::solution::sanitizer::PLAIN_FLAGS;
use crate::{Judge, Language, Mistake};

const C_COMPILERS: &[&str] = &["gcc", "cc", "clang"];
const CPP_COMPILERS: &[&str] = &["g++", "c++", "clang++"];
const CLANG_FIRST: &[&str] = &["clang++", "g++", "c++"];
/// GCC 14 made errors of what judges' compilers only warn of.
const OLD_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int";

#[derive(Clone, Copy)]
struct Choice<'a> {
    /// Those of the files beside it that are there.
    modules: &'a [Module],
    /// Whether its functions are put in a class. Blogs give methods without theirs.
    has_class_added: bool,
    has_stand_ins: bool,
    standard: &'static str,
    headers: Headers,
}

pub(super) fn builds(submission: &Submission<'_>) -> (Vec<Build>, SourceHints) {
    let Submission { code, function, modules, exercise, .. } = *submission;
    let files = Vec::from_iter([code].into_iter().chain(modules.iter().map(|it| &it.code)));
    let habits = WindowsHabits::of(&files);

    let standards: &[&str] = match (code.language, exercise.judge, function) {
        (Language::C, ..) => &["gnu11"],
        (_, Some(Judge::Csp), _) => &["gnu++14"],
        (_, _, None) => &["gnu++17", "gnu++14", "gnu++2a"],
        (_, _, Some(_)) => &["gnu++2a", "gnu++14"],
    };
    // The rarer builds use only the first standard, except on Windows. There the compiler may be
    // that of Dev-C++, which does not know it.
    let usual_standards = if cfg!(windows) { standards } else { &standards[..1] };
    let stand_ins: &[bool] = match exercise.judge.is_none() && !habits.is_empty() {
        // On Windows every habit compiles, and `getch` would then wait for a key.
        true if habits.compiles_on_judge || cfg!(windows) => &[true, false],
        true => &[false, true],
        false => &[false],
    };
    let supplies: &[Headers] = match function {
        None => &[Headers::Nothing],
        // C compiles even without a header that it needs.
        Some(_) if code.language == Language::C || code.headers().next().is_none() => {
            &[Headers::Usual, Headers::Nothing]
        }
        Some(_) => &[Headers::Nothing, Headers::Usual],
    };

    let mut builds = Vec::new();
    for modules in modules::choices(modules) {
        for &has_stand_ins in stand_ins {
            let first = builds.len();
            let pairs =
                standards.iter().flat_map(|it| supplies.iter().map(move |&headers| (*it, headers)));
            let lacks_headers =
                function.is_some() || has_stand_ins && habits.has_precompiled_header();
            let last_resort = (usual_standards.iter().map(|it| (*it, Headers::Everything)))
                .filter(|_| lacks_headers && code.language == Language::Cpp);
            for (standard, headers) in pairs.chain(last_resort) {
                let choice =
                    Choice { modules, has_class_added: false, has_stand_ins, standard, headers };
                builds.extend(build(submission, &habits, choice));
            }
            // Another standard finds no more headers. But on Windows the first may not have run.
            if !cfg!(windows) {
                for build in &mut builds[first + 1..] {
                    build.may_mend = |message| !lacks_header(message);
                }
            }
        }
    }
    let may_be_method = function.is_some_and(|it| it.definition.scopes.is_empty());
    if code.language == Language::Cpp && may_be_method && code.headers().next().is_none() {
        for &standard in usual_standards {
            let headers = Headers::Usual;
            let choice = Choice {
                modules: &[],
                has_class_added: true,
                has_stand_ins: false,
                standard,
                headers,
            };
            // Only in a class may a function call one that stands below it.
            let may_mend = |message: &str| message.contains("declared");
            let in_class = build(submission, &habits, choice);
            builds.extend(in_class.into_iter().map(|build| Build { may_mend, ..build }));
        }
    }
    if code.language == Language::Cpp && exercise.judge != Some(Judge::Csp) {
        let with_clang = Vec::from_iter(builds.iter().cloned().map(|mut build| {
            build.compile.programs = CLANG_FIRST;
            Build { may_mend: |message| message.contains(CLANG_ONLY), ..build }
        }));
        builds.extend(with_clang);
    }
    let has_judge = exercise.judge.is_some();
    let hints = SourceHints {
        compile: habits.compile_hint().filter(|_| has_judge),
        run: freopen(code).or_else(|| habits.run_hint().filter(|_| has_judge)),
    };
    (builds, hints)
}

/// The builds for one `choice`: one for each encoding in which the file is tried.
fn build(submission: &Submission<'_>, habits: &WindowsHabits, choice: Choice<'_>) -> Vec<Build> {
    let Submission { code, function, .. } = *submission;
    let is_c = code.language == Language::C;
    let ending = if is_c { "c" } else { "cpp" };
    let text_of = |code: &Code| match choice.has_stand_ins {
        true => habits::portable(code),
        false if cfg!(windows) && submission.exercise.judge.is_some() => habits.refused(code),
        false => code.text.clone(),
    };

    let mut files = vec![SourceFile::new(format!("solution.{ending}"), text_of(code))];
    let mut args = format!("-std={} -DONLINE_JUDGE -Wfatal-errors -o program.exe", choice.standard);
    let mut units = vec![files[0].name.clone()];
    if cfg!(windows) {
        // MinGW's own `printf` and `scanf` keep to the standard, as a judge's do.
        args += " -D__USE_MINGW_ANSI_STDIO=1";
    }
    if is_c {
        args += &format!(" {OLD_C}");
    } else {
        // Found only where the compiler has none of its own, as on macOS.
        files.push(SourceFile::new("usual/bits/stdc++.h", include_str!("../drivers/usual.hpp")));
        args += " -idirafter usual";
    }
    if let Some(function) = function {
        let driver = driver(code, function, choice.headers, choice.has_class_added);
        units = Vec::from_iter(driver.iter().map(|file| file.name.clone()));
        files.extend(driver);
    }
    for module in choice.modules {
        let name = format!("{MODULE_FOLDER}{}", module.path);
        let is_included = submission.includes(&module.path);
        if Language::of_file(&name).is_some() && !is_included && !module.code.has("main (") {
            units.push(name.clone());
        }
        files.push(SourceFile::new(name, text_of(&module.code)));
    }
    args += &format!(" -iquote {MODULE_FOLDER}");
    if choice.has_stand_ins {
        files.extend(habits.files());
        args += &format!(" -include {STAND_INS} -idirafter {HEADER_FOLDER}");
        args += if matches!(choice.headers, Headers::Everything) {
            " -DGRIDPLAY_EVERYTHING"
        } else {
            ""
        };
    }
    // C takes `void main`, and then exits with any status at all.
    let is_strict = habits.has_void_main() && !choice.has_stand_ins && function.is_none();
    args +=
        &format!(" {}", if is_strict { "-O2 -Werror=main".into() } else { PLAIN_FLAGS.join(" ") });

    let mut compile = Invocation::new(if is_c { C_COMPILERS } else { CPP_COMPILERS }, &args);
    compile.args.extend(units.into_iter().chain(["-lm".to_owned()]));
    let note = habits.note().filter(|_| choice.has_stand_ins);
    submission.in_each_encoding(Build {
        note,
        ..Build::new(files, compile, Invocation::compiled_program())
    })
}

impl Submission<'_> {
    /// `converted`, which is in UTF-8, and the same build of the file as it was saved.
    fn in_each_encoding(&self, converted: Build) -> Vec<Build> {
        let is_edited = converted.files[0].bytes != self.code.text.as_bytes();
        let Some(saved) = self.as_saved(&converted).filter(|_| !is_edited) else {
            return vec![converted];
        };
        // A string such as "是" must be in UTF-8 to equal a described exercise's input or output.
        // And a comment whose last byte in GBK is that of `\` would swallow the next line.
        let keeps_bytes = self.exercise.puzzle.is_some() && !self.code.is_ascii_but_for_comments();
        if keeps_bytes { vec![saved, converted] } else { vec![converted, saved] }
    }

    /// Whether any of its files includes the one at `path`.
    fn includes(&self, path: &str) -> bool {
        let name = format!("{}\"", path.rsplit('/').next().unwrap_or(path));
        let mut files = [self.code].into_iter().chain(self.modules.iter().map(|it| &it.code));
        files.any(|code| code.headers().any(|header| header.ends_with(&name)))
    }
}

/// A call of `freopen` that is outside any `#if`, and so also runs on a judge.
fn freopen(code: &Code) -> Option<Hint> {
    let calls = code.find("freopen (").chain(code.find("freopen_s (")).take(16);
    let call = calls.filter_map(|at| code.leaf(at)).find(|&call| {
        !code.ancestors(call).iter().any(|outer| outer.kind().starts_with("preproc_"))
    })?;
    Some(Hint::at(Mistake::Freopen, call.start_position().row + 1))
}
