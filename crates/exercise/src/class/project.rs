//! One student's files as a project: which of them count, and where a module is among them.

use std::collections::HashMap;

use gridplay_core::Message;

use super::entry::{Entry, ending, is_among, split_ending};
use super::naming::{is_old_folder, version, without_canvas_number, without_copy_number};
use super::reading::{HEADERS, Reader, Reading};
use super::senders::Part;
use super::words;
use crate::Language;
use crate::solution::Outline;

/// Students give their own headers these names, and still mean the library's by `<math.h>`.
const STANDARD_HEADERS: &str = "math.h string.h time.h limits.h memory.h stdc++.h stdio.h stdlib.h";

/// A file of a project.
pub(super) struct Member<'a> {
    pub(super) entry: &'a Entry,
    /// The name that the student sees.
    pub(super) name: String,
    /// Its folders within the project.
    pub(super) folders: Vec<String>,
    /// The name by which other files know it: `walker.py` for `walker (1).py.txt`.
    pub(super) module: String,
    /// Whether it, or a folder that holds it, is marked as an earlier version.
    pub(super) is_outdated: bool,
}

#[derive(Default)]
pub(super) struct Project<'a> {
    pub(super) members: Vec<Member<'a>>,
    /// What counts in place of what.
    pub(super) notes: Vec<Message>,
}

impl<'a> Project<'a> {
    pub(super) fn new(parts: &[Part<'a>]) -> Self {
        let mut project = Self::default();
        project.add(parts, &[]);
        project
    }

    fn add(&mut self, parts: &[Part<'a>], folders: &[String]) {
        let mut copies: Vec<(String, Vec<(u64, &Part<'a>)>)> = Vec::new();
        let mut places = HashMap::new();
        for part in parts {
            let (module, number) = original_name(part);
            let place = *places.entry(module.clone()).or_insert(copies.len());
            if place == copies.len() {
                copies.push((module, Vec::new()));
            }
            copies[place].1.push((number, part));
        }
        let first = self.members.len();
        let mut latest = HashMap::new();
        for part in parts.iter().filter(|it| it.entry.entries().is_some()) {
            let (base, rank) = version(&part.name);
            latest.entry(base).and_modify(|it: &mut i64| *it = rank.max(*it)).or_insert(rank);
        }
        for (module, mut copies) in copies {
            let age = |(number, part): &(u64, &Part<'_>)| (part.serial, *number);
            copies.sort_by_key(age);
            // Copies that nothing puts in an order, such as `a.py` and `a.py.txt`, are all checked.
            let outdated = copies.partition_point(|it| Some(age(it)) < copies.last().map(age));
            // `ex-1.py` and `ex-2.py` with no `ex.py` may be two programs, so both are checked.
            if outdated > 0 && copies.iter().any(|it| it.0 == 0) {
                let (_, latest) = copies[outdated];
                let mut earlier = Vec::from_iter(copies.drain(..outdated).map(|it| &it.1.name));
                earlier.dedup();
                self.notes.push(words::resubmitted(&latest.name, earlier));
            }
            for (_, Part { name, entry, .. }) in copies.into_iter().rev() {
                let Some(entries) = entry.entries() else {
                    let (name, folders, module) = (name.clone(), folders.to_vec(), module.clone());
                    self.members.push(Member { entry, name, folders, module, is_outdated: false });
                    continue;
                };
                let part =
                    |entry: &'a Entry| Part { name: entry.name.clone(), serial: None, entry };
                let parts = Vec::from_iter(entries.iter().map(part));
                let (start, (base, rank)) = (self.members.len(), version(name));
                self.add(&parts, &[folders, std::slice::from_ref(name)].concat());
                if rank < latest[&base] || is_old_folder(name) {
                    self.members[start..].iter_mut().for_each(|it| it.is_outdated = true);
                }
            }
        }
        self.mark_versions(first, folders.len());
    }

    /// Marks `robot_v1.py` if there is `robot_v2.py`, among the members from `first` on that lie
    /// `depth` folders deep.
    fn mark_versions(&mut self, first: usize, depth: usize) {
        let mut versions: HashMap<_, Vec<(i64, usize)>> = HashMap::new();
        for (index, member) in self.members.iter().enumerate().skip(first) {
            let language = Language::of_file(member.module.trim_end_matches(".bak"));
            if member.folders.len() == depth && language.is_some() {
                let (base, rank) = version(&member.module);
                versions.entry((base, language)).or_default().push((rank, index));
            }
        }
        for versions in versions.into_values() {
            let latest = versions.iter().map(|it| it.0).max();
            for (rank, index) in versions {
                self.members[index].is_outdated = Some(rank) < latest;
            }
        }
    }

    /// The index of the member that the one at `user` means by `path`. Uploads lose their folders,
    /// Windows ignores case and IDEs add search paths, so it is the nearest that has the name.
    pub(super) fn find(
        &self,
        reader: Reader<'_>,
        user: usize,
        language: Language,
        path: &str,
    ) -> Option<usize> {
        let (folders, name) = path.rsplit_once('/').unwrap_or(("", path));
        let folders = Vec::from_iter(folders.split('/').filter(|it| !it.is_empty()));
        let is_in_folders = |it: &Member<'_>| {
            let mut own = it.folders.iter().rev();
            folders
                .iter()
                .rev()
                .all(|it| own.next().is_some_and(|own| own.eq_ignore_ascii_case(it)))
        };
        let has_name = |it: &Member<'_>| {
            // `walker.txt` stands for `walker.py` if its text is Python.
            let is_found =
                |it: &Reading| it.note.is_some() && Language::of_file(name) == Some(it.language);
            it.module.eq_ignore_ascii_case(name)
                || it.name == name
                || split_ending(&it.module).0 == split_ending(name).0
                    && reader.first(it.entry).is_some_and(is_found)
        };
        let fits = |it: &Member<'_>| match language {
            Language::Java => reader.first(it.entry).is_some_and(|reading| {
                let class = name.trim_end_matches(".java");
                reading.outline.classes.iter().any(|it| it == class)
            }),
            _ if !has_name(it) => false,
            Language::C | Language::Cpp => true,
            _ => is_in_folders(it),
        };
        // The `Queue` of another week's exercise must not take the place of the library's.
        let may_be_library = matches!(language, Language::Java | Language::Python)
            && Outline::may_be_library(language, path);
        let is_in_reach = |it: &Member<'_>| {
            let own = &self.members[user].folders;
            it.folders.starts_with(own) && it.folders.len() == own.len() + folders.len()
                || language == Language::Java && self.is_imported(reader, it, name)
        };
        let fits = |it: &Member<'_>| fits(it) && (!may_be_library || is_in_reach(it));
        let nearness = |it: &Member<'_>| {
            let own = &self.members[user].folders;
            let common = it.folders.iter().zip(own).take_while(|(a, b)| a == b).count();
            (
                is_in_folders(it),
                common,
                !it.is_outdated,
                it.name == name,
                it.module == name,
                usize::MAX - it.folders.len(),
            )
        };
        let others = self.members.iter().enumerate().rev().filter(|it| it.0 != user && fits(it.1));
        others.max_by_key(|it| nearness(it.1)).map(|it| it.0)
    }

    /// Whether any file names the Java class of the file `name`, which `holder` defines, by its package.
    fn is_imported(&self, reader: Reader<'_>, holder: &Member<'_>, name: &str) -> bool {
        let tokens = |it: &Member<'_>| reader.first(it.entry).map(|it| it.outline.tokens.clone());
        let own = tokens(holder).unwrap_or_default();
        let Some((package, _)) = own.strip_prefix("package ").and_then(|it| it.split_once(" ;"))
        else {
            return false;
        };
        // The token before it keeps `util.Stack` from being found in `java.util.Stack`.
        let imports = [name.trim_end_matches(".java"), "*"].into_iter().flat_map(|class| {
            ["import", "static", "new"].map(|word| format!("{word} {package} . {class} "))
        });
        let imports = Vec::from_iter(imports);
        self.members.iter().filter_map(tokens).any(|it| imports.iter().any(|one| it.contains(one)))
    }

    /// `bytes` with only the name, in quotes, in each `#include` of a header of the project's that has
    /// angle brackets, leads upward or has a Windows path. [`find`](Self::find) goes by that name.
    pub(super) fn with_plain_includes(&self, bytes: &[u8]) -> Vec<u8> {
        let plain = |line: &[u8]| {
            let path = line.trim_ascii().strip_prefix(b"#include")?.trim_ascii_start();
            let inner = str::from_utf8(path.split(|byte| b"<>\"".contains(byte)).nth(1)?).ok()?;
            let name = inner.rsplit(['/', '\\']).next()?;
            let is_odd = path.starts_with(b"<") || inner.starts_with("..") || inner.contains('\\');
            let is_own = || {
                is_among(ending(name), HEADERS)
                    && self.members.iter().any(|it| it.module.eq_ignore_ascii_case(name))
            };
            let is_library = path.starts_with(b"<") && is_among(name, STANDARD_HEADERS);
            (is_odd && !is_library && is_own())
                .then(|| format!("#include \"{name}\"\n").into_bytes())
        };
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        lines.flat_map(|line| plain(line).unwrap_or_else(|| line.to_vec())).collect()
    }

    /// The files that an IDE would compile with the member at `main`: those in its language, in or
    /// below its folder, that are no program themselves. For `src/main.c`, `lib/` counts too.
    pub(super) fn units(&self, reader: Reader<'_>, main: usize, language: Language) -> Vec<String> {
        let folders = match &self.members[main].folders[..] {
            [outer @ .., last] if language != Language::Go && is_among(last, "src source app") => {
                outer
            }
            folders => folders,
        };
        let is_unit = |it: &&Member<'_>| {
            matches!(language, Language::C | Language::Cpp | Language::Go)
                && Language::of_file(&it.module) == Some(language)
                && it.folders.starts_with(folders)
                && (!it.is_outdated || self.members[main].is_outdated)
                && !reader.is_test(it.entry)
                && reader.first(it.entry).is_some_and(|it| !it.outline.can_start)
        };
        let path = |it: &Member<'_>| {
            [&it.folders[folders.len()..], std::slice::from_ref(&it.module)].concat().join("/")
        };
        self.members.iter().filter(is_unit).map(path).collect()
    }
}

/// The name that `part` had before a browser, a site or Notepad added to it, and its copy's number.
fn original_name(part: &Part<'_>) -> (String, u64) {
    let (stem, endings) = split_ending(&part.name);
    let (stem, number) = match without_canvas_number(stem) {
        (stem, number @ 1..) if part.serial.is_some() => (without_copy_number(stem).0, number),
        _ => without_copy_number(stem),
    };
    let is_code = |it: &&str| Language::of_file(it).is_some() || is_among(ending(it), HEADERS);
    let endings = endings.strip_suffix(".txt").filter(is_code).unwrap_or(endings);
    let endings = if is_code(&endings) { format!(".{}", ending(endings)) } else { endings.into() };
    (format!("{stem}{endings}"), number)
}
