//! The headers and modules that a file names, and that lie beside it or in folders below.

use std::collections::HashSet;

use gridplay_core::Message;
use gridplay_core::text::quoted;
use tree_sitter::Node;

use super::definition::CLASSES;
use super::syntax::{Code, children};
use super::{MAX_BYTES, OpenModule, text_of};
use crate::Language;
use crate::words::source as words;

const MAX_MODULES: usize = 64;
const MAX_LOOKUPS: usize = 4096;
const C_ENDINGS: [&str; 9] = ["h", "hpp", "hh", "hxx", "inc", "inl", "c", "cpp", "cc"];
/// Headers and classes of the languages' own libraries, by the names that files would have.
const LIBRARY_HEADERS: &str = "assert ctype errno float inttypes limits malloc math memory stdarg \
    stdbool stddef stdint stdio stdlib string time unistd";
const LIBRARY_CLASSES: &str = "ArrayDeque ArrayList Arrays BigInteger Boolean BufferedReader \
    Character Collections Comparator Deque Double Exception HashMap HashSet IOException \
    InputStreamReader Integer LinkedList List Long Map Math Object Objects Override PrintWriter \
    PriorityQueue Queue Scanner Set Stack String StringBuilder StringTokenizer System Thread \
    TreeMap TreeSet Vector";
/// Packages that Python programs use if they happen to be installed.
const OPTIONAL_PACKAGES: &str =
    "matplotlib numba numpy pandas pytest scipy sortedcontainers tqdm typing_extensions";

pub(super) struct Module {
    /// Its path from the folder of the learner's file.
    pub(super) path: String,
    pub(super) code: Code,
    /// Whether it is known to be the learner's, and does not merely lie beside the file.
    pub(super) is_own: bool,
    /// Whether it is left out of any program that compiles without it.
    is_last_resort: bool,
}

/// Whether the file at `path` could take the place of a part of the language's library.
pub(super) fn has_library_name(language: Language, path: &str) -> bool {
    let names = match language {
        Language::C | Language::Cpp => LIBRARY_HEADERS,
        Language::Java => LIBRARY_CLASSES,
        Language::Python => OPTIONAL_PACKAGES,
        _ => "",
    };
    names.split(' ').any(|name| path.split(['/', '.']).next() == Some(name))
}

/// The sets of `modules` with which to try compiling: none, those that are no last resort, and all.
/// So a stray `Math.java` beside a file reaches no program that can do without it.
///
/// The learner's own modules are always there, unless Visual Studio's precompiled header is among
/// them, which may need Windows.
pub(super) fn choices(modules: &[Module]) -> Vec<&[Module]> {
    let may_do_without = |it: &Module| !it.is_own || ["stdafx.h", "pch.h"].contains(&&*it.path);
    let mut counts = Vec::from_iter(modules.iter().any(may_do_without).then_some(0));
    counts.extend([modules.partition_point(|it| !it.is_last_resort), modules.len()]);
    counts.dedup();
    counts.into_iter().map(|count| &modules[..count]).collect()
}

/// All that `main` needs, directly or not, and a note for each file that had to be left out.
///
/// That is no error, since the file may be somebody else's, and only have the name of a module of
/// the language's library. Where there are `own_units`, every file is the learner's own, so no
/// name is distrusted, and those units are added as a last resort.
pub(super) fn gather(
    main: &Code,
    open: &mut OpenModule<'_>,
    mut own_units: Option<&[String]>,
) -> (Vec<Module>, Vec<Message>) {
    let (language, is_own) = (main.language, own_units.is_some());
    let mut wanted = paths_named(main, "");
    let mut seen: HashSet<String> = wanted.iter().cloned().collect();
    seen.extend(main.class_names().map(|name| format!("{name}.java")));
    let (mut modules, mut notes, mut room) = (Vec::new(), Vec::new(), MAX_BYTES);
    for index in 0..MAX_LOOKUPS {
        if let Some(units) = own_units.take_if(|_| index == wanted.len()) {
            wanted.extend(units.iter().filter(|&it| seen.insert(it.clone())).cloned());
        }
        let Some(path) = wanted.get(index).cloned() else { break };
        let is_last_resort =
            if is_own { own_units.is_none() } else { has_library_name(language, &path) };
        // Python has only one build, and so no last resort.
        if is_last_resort && language == Language::Python {
            continue;
        }
        let Some(bytes) = open(&path) else { continue };
        let code = bytes.and_then(|bytes| {
            if bytes.len() > room || modules.len() == MAX_MODULES {
                return Err(words::module_limit(MAX_MODULES));
            }
            let code = text_of(&bytes).and_then(|text| Code::parse(language, text));
            code.inspect(|_| room -= bytes.len()).map_err(|error| error.cause().clone())
        });
        match code {
            Ok(code) => {
                let named = paths_named(&code, path.trim_end_matches(|c| c != '/'));
                wanted.extend(named.into_iter().filter(|it| seen.insert(it.clone())));
                modules.push(Module { path, code, is_own, is_last_resort });
            }
            Err(why) => notes.push(words::module_withheld(quoted(&path), why)),
        }
    }
    modules.sort_by_key(|module| module.is_last_resort);
    (modules, notes)
}

/// The paths at which the modules that `code` names may lie, if `code` itself is in `folder`.
fn paths_named(code: &Code, folder: &str) -> Vec<String> {
    let names = match code.language {
        Language::C | Language::Cpp => code.headers().flat_map(c_files).collect(),
        Language::Python => python_modules(code, folder),
        Language::JavaScript => javascript_modules(code),
        Language::Java => java_classes(code),
        Language::Rust => rust_modules(code),
        Language::Go => Vec::new(),
    };
    let mut seen = HashSet::new();
    let paths = names.into_iter().filter_map(|name: String| resolve(folder, &name));
    paths.filter(|path| seen.insert(path.clone())).collect()
}

/// `name` as a path from the top folder, unless it leads out of that. One that starts with `/`
/// starts at the top folder.
fn resolve(folder: &str, name: &str) -> Option<String> {
    let start = if name.starts_with('/') { "" } else { folder };
    let mut parts = Vec::new();
    for part in start.split('/').chain(name.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ if cfg!(windows) && crate::file::is_refused_by_windows(part) => return None,
            _ if part.contains([':', '\\']) || part.contains(char::is_control) => return None,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

impl Code {
    /// The names in its `#include` lines, with their quotes or angle brackets.
    pub(super) fn headers(&self) -> impl Iterator<Item = &str> {
        self.nodes(&["preproc_include"]).filter_map(|node| self.field(node, "path"))
    }

    pub(super) fn class_names(&self) -> impl Iterator<Item = &str> {
        self.nodes(CLASSES).filter_map(|node| self.field(node, "name"))
    }
}

/// A header, and the files that may define what it declares.
fn c_files(header: &str) -> Vec<String> {
    let name = header.strip_prefix('"').unwrap_or_default().trim_end_matches('"');
    match name.rsplit_once('.') {
        Some((stem, "h" | "hpp")) => vec![name.into(), format!("{stem}.c"), format!("{stem}.cpp")],
        Some((_, ending)) if C_ENDINGS.contains(&ending) => vec![name.into()],
        _ => Vec::new(),
    }
}

fn python_modules(code: &Code, folder: &str) -> Vec<String> {
    let mut files = Vec::new();
    for import in code.nodes(&["import_statement", "import_from_statement"]) {
        let from = code.field(import, "module_name").unwrap_or_default();
        let start = if from.starts_with('.') { folder } else { "" };
        let names = Vec::from_iter(import.children_by_field_name("name", &mut import.walk()));
        let names = names.into_iter().map(|it| code.field(it, "name").unwrap_or(code.source(it)));
        for name in names.chain([""]) {
            let mut path = format!("/{start}");
            for part in from.split('.').chain(name.split('.')).filter(|part| !part.is_empty()) {
                path = format!("{path}/{part}");
                files.extend([format!("{path}.py"), format!("{path}/__init__.py")]);
            }
        }
    }
    files
}

fn javascript_modules(code: &Code) -> Vec<String> {
    let strings = code.tokens.iter().filter(|token| token.is_string);
    let paths = strings.map(|token| code.text[token.span.clone()].trim_matches(['"', '\'']));
    let files = paths
        .filter(|path| path.starts_with("./") || path.starts_with("../"))
        .flat_map(|path| [path.to_owned(), format!("{path}.js"), format!("{path}/index.js")]);
    files.filter(|file| Language::of_file(file) == Some(Language::JavaScript)).collect()
}

fn java_classes(code: &Code) -> Vec<String> {
    let own: HashSet<&str> = code.class_names().collect();
    let is_class = |word: &&str| word.starts_with(char::is_uppercase) && !own.contains(word);
    code.words().filter(is_class).map(|name| format!("{name}.java")).collect()
}

fn rust_modules(code: &Code) -> Vec<String> {
    let is_elsewhere =
        |node: &Node<'_>| children(*node).iter().all(|it| it.kind() != "declaration_list");
    let names =
        code.nodes(&["mod_item"]).filter(is_elsewhere).filter_map(|it| code.field(it, "name"));
    names.flat_map(|name| [format!("{name}.rs"), format!("{name}/mod.rs")]).collect()
}
