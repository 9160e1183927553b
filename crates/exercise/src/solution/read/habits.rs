//! What Visual Studio and Dev-C++ allow in C and C++, and a judge's compiler does not.

use std::collections::HashSet;
use std::ops::Range;

use gridplay_core::Message;

use super::syntax::{Code, Edit};
use crate::build::SourceFile;
use crate::mistake::Hint;
use crate::words::source as words;
use crate::{Language, Mistake};

/// The file that a build with stand-ins includes before all else.
pub(super) const STAND_INS: &str = "gridplay_windows.h";
/// The folder of the stand-ins for headers.
pub(super) const HEADER_FOLDER: &str = "windows";
/// What goes after a name, so that a compiler on Windows does not know it.
const NAME_SUFFIX: &str = "_windows_only";
/// A file with one of these tests which system it is on.
const SYSTEM_MACROS: [&str; 3] = ["WIN32", "WIN64", "__MINGW"];

/// Each name with the macro that stands in for it.
const NAMES: &[(&str, &str)] = &[
    ("scanf_s", "(...) gridplay_scan(stdin, 0, __VA_ARGS__)"),
    ("fscanf_s", "(file, ...) gridplay_scan(file, 0, __VA_ARGS__)"),
    ("sscanf_s", "(...) gridplay_scan(0, __VA_ARGS__)"),
    ("printf_s", " printf"),
    ("fprintf_s", " fprintf"),
    ("sprintf_s", " gridplay_sprintf"),
    ("strcpy_s", "(to, ...) (strcpy(to, GRIDPLAY_SOURCE(__VA_ARGS__)), 0)"),
    ("strcat_s", "(to, ...) (strcat(to, GRIDPLAY_SOURCE(__VA_ARGS__)), 0)"),
    ("fopen_s", "(file, ...) (!(*(file) = fopen(__VA_ARGS__)))"),
    ("freopen_s", "(file, ...) (!(*(file) = freopen(__VA_ARGS__)))"),
    ("gets", " gridplay_gets"),
    ("gets_s", " gridplay_gets"),
    ("getch", " gridplay_key"),
    ("_getch", " gridplay_key"),
    ("getche", " gridplay_key"),
    ("_getche", " gridplay_key"),
    ("kbhit", " gridplay_key"),
    ("_kbhit", " gridplay_key"),
    ("Sleep", "(time) gridplay_nothing()"),
    ("GetTickCount", " gridplay_nothing"),
    ("SetConsoleOutputCP", "(page) gridplay_nothing()"),
    ("itoa", " gridplay_itoa"),
    ("_itoa", " gridplay_itoa"),
    ("stricmp", " strcasecmp"),
    ("_stricmp", " strcasecmp"),
    ("ZeroMemory", "(start, size) memset(start, 0, size)"),
    ("_countof", "(array) (sizeof(array) / sizeof *(array))"),
    ("__int64", " long long"),
    ("_int64", " long long"),
    ("__int32", " int"),
    ("_tmain", " main"),
    ("_TCHAR", " char"),
    ("TCHAR", " char"),
    ("_T", "(text) text"),
    ("_tprintf", " printf"),
    ("BOOL", " int"),
    ("TRUE", " 1"),
    ("FALSE", " 0"),
    ("BYTE", " unsigned char"),
    ("UINT", " unsigned"),
    ("DWORD", " unsigned"),
];

/// Windows has these macros in C too.
const C_NAMES: &[(&str, &str)] =
    &[("max", "(a, b) ((a) > (b) ? (a) : (b))"), ("min", "(a, b) ((a) < (b) ? (a) : (b))")];

/// Each header, in lower case, with what stands in for it.
const HEADERS: &[(&str, &str)] = &[
    ("stdafx.h", PRECOMPILED),
    ("pch.h", PRECOMPILED),
    ("iostream.h", "#include <iostream>\nusing namespace std;\n"),
    ("conio.h", ""),
    ("windows.h", ""),
    ("tchar.h", ""),
    ("targetver.h", ""),
    ("sdkddkver.h", ""),
    ("process.h", ""),
    ("direct.h", ""),
    ("io.h", ""),
    ("crtdbg.h", ""),
];
/// The stand-in for a precompiled header, which is seldom handed in and may have included anything.
const PRECOMPILED: &str = "#ifdef GRIDPLAY_EVERYTHING\n#include <bits/stdc++.h>\n#endif\n";

const SHELL_COMMANDS: [&str; 6] = ["pause", "cls", "color", "title", "mode", "chcp"];
const VOID_MAIN: &str = "void main";
const LONG_FORMAT: &str = "%I64";

/// What one program uses that only those compilers have.
#[derive(Default)]
pub(super) struct WindowsHabits {
    /// The name and the line of each, in the order of the files.
    found: Vec<(String, usize)>,
    macros: String,
    headers: Vec<SourceFile>,
    /// Whether one of them compiles, but does not do what it does on Windows.
    pub(super) compiles_on_judge: bool,
    /// Whether one of them stands outside every `#ifdef _WIN32`, so that a judge meets it too.
    reaches_judge: bool,
}

/// A file that is being searched for habits.
struct Searched<'a> {
    code: &'a Code,
    /// The parts of it that only Windows compiles.
    guarded: Vec<Range<usize>>,
}

impl WindowsHabits {
    /// `files` starts with the learner's main one.
    pub(super) fn of(files: &[&Code]) -> Self {
        let mut habits = Self::default();
        let defined: HashSet<&str> = files.iter().flat_map(|code| defined_names(code)).collect();
        for code in files {
            let known = habits.found.len();
            let file = Searched { code, guarded: windows_branches(code) };
            habits.find_headers(&file);
            habits.find_names(&file, &defined);
            habits.find_those_that_compile(&file);
            habits.found[known..].sort_by_key(|&(_, line)| line);
        }
        habits
    }

    /// Records the habit `name`, and tells whether it is new.
    fn add(&mut self, name: &str, file: &Searched<'_>, offset: usize) -> bool {
        let is_new = self.found.iter().all(|(known, _)| known != name);
        self.reaches_judge |= !file.guarded.iter().any(|it| it.contains(&offset));
        self.found.extend(is_new.then(|| (name.to_owned(), file.code.line_at(offset))));
        is_new
    }

    fn find_headers(&mut self, file: &Searched<'_>) {
        for (at, name, stand_in) in headers(file.code) {
            if self.add(name, file, at) {
                let path = format!("{HEADER_FOLDER}/{}{name}", header_prefix(stand_in));
                self.headers.push(SourceFile::new(path, stand_in));
            }
        }
    }

    fn find_names(&mut self, file: &Searched<'_>, defined: &HashSet<&str>) {
        let code = file.code;
        let used: HashSet<&str> =
            code.text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let is_called =
            |(name, _): &&(&str, _)| code.language == Language::C && code.has(&format!("{name} ("));
        for (name, stand_in) in NAMES
            .iter()
            .chain(C_NAMES.iter().filter(is_called))
            .filter(|(it, _)| used.contains(it) && !defined.contains(it))
        {
            for at in uses(code, name) {
                if self.add(name, file, at) {
                    self.macros += &format!("#define {name}{stand_in}\n");
                }
            }
        }
    }

    fn find_those_that_compile(&mut self, file: &Searched<'_>) {
        let code = file.code;
        let is_for_windows = |&at: &usize| {
            let command = code.word(at + 2).trim_start_matches('"').to_lowercase();
            SHELL_COMMANDS.iter().any(|it| command.starts_with(it))
        };
        for at in code.find("system (").filter(is_for_windows) {
            self.compiles_on_judge = true;
            // The stand-in is a function of the library, so that `std::system` works too.
            if self.add("system(\"pause\")", file, code.tokens[at].span.start) {
                self.macros += "#define system(command) abs(0)\n";
            }
        }
        let void_main = void_main(code).map(|at| code.tokens[at].span.start);
        let format = long_formats(code).next().map(|(span, _)| span.start);
        for (name, at) in [(VOID_MAIN, void_main), (LONG_FORMAT, format)] {
            self.compiles_on_judge |= at.is_some_and(|at| self.add(name, file, at));
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    pub(super) fn has_precompiled_header(&self) -> bool {
        self.headers.iter().any(|header| header.bytes == PRECOMPILED.as_bytes())
    }

    pub(super) fn has_void_main(&self) -> bool {
        self.found.iter().any(|(name, _)| name == VOID_MAIN)
    }

    /// The files that stand in for Windows's own.
    pub(super) fn files(&self) -> Vec<SourceFile> {
        let stand_ins = format!("{}\n{}", include_str!("../drivers/windows.h"), self.macros);
        [&[SourceFile::new(STAND_INS, stand_ins)], &self.headers[..]].concat()
    }

    /// The text of `code` with its habits renamed, so that a compiler on Windows refuses them as a
    /// judge's does.
    pub(super) fn refused(&self, code: &Code) -> String {
        if SYSTEM_MACROS.iter().any(|name| code.text.contains(name)) {
            return code.text.clone();
        }
        let names = NAMES.iter().map(|&(name, _)| name).filter(|&name| {
            // A judge still links `gets` to a program in C.
            let is_on_judge = name == "gets" && code.language == Language::C;
            !is_on_judge && self.found.iter().any(|(known, _)| known == name)
        });
        let ends = names.flat_map(|name| uses(code, name).map(move |at| at + name.len()));
        let renames = ends.map(|end| (end..end, NAME_SUFFIX.to_owned()));
        code.edited(renames.chain(header_renames(code)).collect())
    }

    /// The note for a program that is built with stand-ins, unless it hides them all from a judge.
    pub(super) fn note(&self) -> Option<Message> {
        let names = Vec::from_iter(self.found.iter().map(|(name, _)| format!("`{name}`")));
        self.reaches_judge.then(|| words::windows_only(names))
    }

    /// The hint for a program that does not compile without stand-ins.
    pub(super) fn compile_hint(&self) -> Option<Hint> {
        let &(_, line) = self.found.first()?;
        let quotes = self.found.iter().map(|(name, _)| name.clone()).collect();
        Some(Hint { quotes, ..Hint::at(Mistake::WindowsHabit, line) })
    }

    /// The hint for a program that compiles without stand-ins, and then fails.
    pub(super) fn run_hint(&self) -> Option<Hint> {
        let &(_, line) = self.found.iter().find(|(name, _)| name == LONG_FORMAT)?;
        Some(Hint { quotes: vec![LONG_FORMAT.to_owned()], ..Hint::at(Mistake::WindowsHabit, line) })
    }
}

/// The text of `code` with `%lld` for `%I64d`, and with a `main` that returns 0 if it was `void`.
pub(super) fn portable(code: &Code) -> String {
    let mut edits: Vec<Edit> = long_formats(code).chain(header_renames(code)).collect();
    let Some(at) = void_main(code) else {
        return code.edited(edits);
    };
    edits.push((code.tokens[at + 1].span.clone(), "gridplay_void_main".to_owned()));
    let arguments =
        if [")", "void"].contains(&code.word(at + 3)) { "" } else { "gp_count, gp_words" };
    let main =
        format!("(int gp_count, char **gp_words) {{ gridplay_void_main({arguments}); return 0; }}");
    format!("{}\n#undef int\nint main{main}\n", code.edited(edits))
}

/// For each `#if` that tests which system the code is on, the branch that Windows takes.
fn windows_branches(code: &Code) -> Vec<Range<usize>> {
    let branches =
        code.nodes(&["preproc_if", "preproc_ifdef", "preproc_elif"]).filter_map(|node| {
            let test = code.field(node, "condition").or(code.field(node, "name"));
            let test = test.filter(|test| SYSTEM_MACROS.iter().any(|it| test.contains(it)))?;
            let is_negated =
                code.source(node.child(0)?).ends_with("ifndef") || test.starts_with('!');
            let Range { start, end } = node.byte_range();
            let other = node.child_by_field_name("alternative").map_or(end, |it| it.start_byte());
            Some(if is_negated { other..end } else { start..other })
        });
    branches.collect()
}

/// The offset, the name and the stand-in of each header of Windows that `code` includes.
fn headers(code: &Code) -> impl Iterator<Item = (usize, &str, &'static str)> {
    code.nodes(&["preproc_include"]).filter_map(|include| {
        let path = include.child_by_field_name("path")?;
        let name = code.source(path).trim_matches(['"', '<', '>']);
        let (_, stand_in) = HEADERS.iter().find(|(it, _)| it.eq_ignore_ascii_case(name))?;
        Some((path.start_byte() + 1, name, *stand_in))
    })
}

/// What goes before the name of a header, so that a compiler on Windows does not find its own. A
/// precompiled header keeps its name, since it may be among the learner's files.
fn header_prefix(stand_in: &str) -> &'static str {
    if cfg!(windows) && stand_in != PRECOMPILED { "windows-only/" } else { "" }
}

fn header_renames(code: &Code) -> impl Iterator<Item = Edit> {
    headers(code).map(|(at, _, stand_in)| (at..at, header_prefix(stand_in).to_owned()))
}

/// The offset of each use of `name`. The tree does not look into the body of a macro, so the text is
/// searched.
fn uses(code: &Code, name: &str) -> impl Iterator<Item = usize> {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    code.text.match_indices(name).map(|(at, _)| at).filter(move |&at| {
        !code.text[..at].ends_with(is_letter)
            && !code.text[at + name.len()..].starts_with(is_letter)
            && !code.is_quoted(at)
    })
}

/// The index of the token `void`.
fn void_main(code: &Code) -> Option<usize> {
    code.find("void main (").chain(code.find("void _tmain (")).next()
}

fn long_formats(code: &Code) -> impl Iterator<Item = Edit> {
    code.text.match_indices("I64").filter_map(|(at, found)| {
        let is_format = code.text[..at]
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '-')
            .ends_with('%');
        (is_format && code.is_quoted(at)).then(|| (at..at + found.len(), "ll".to_owned()))
    })
}

/// The names that `code` gives a meaning of its own.
fn defined_names(code: &Code) -> impl Iterator<Item = &str> {
    const KINDS: &[&str] = &[
        "preproc_def",
        "preproc_function_def",
        "enumerator",
        "type_definition",
        "alias_declaration",
        "function_declarator",
        "init_declarator",
        "declaration",
    ];
    let names = code
        .nodes(KINDS)
        .filter_map(|node| code.field(node, "name").or_else(|| code.field(node, "declarator")));
    names.filter(|&name| name != "_tmain")
}
