//! Whose each file is.
//!
//! A name that Moodle or Canvas has given decides. In any other class, a loose file is one student's
//! and so is a folder or an archive, unless it holds the work of several. Where that is in doubt, it
//! is split: a row too many is seen, and a student who is merged with another is not.

use std::collections::{HashMap, HashSet};

use gridplay_core::Message;

use super::entry::{Content, Entry, ending, is_among};
use super::joining::join_by_names;
use super::naming::{Student, Upload, is_made_of, uploads};
use super::reading::{HEADERS, Reader};
use super::siblings::{PROGRAM_WORDS, Siblings, has_uploads};
use super::{Roster, words};
use crate::Language;

/// Words in the names of what a teacher, or a lone project, keeps beside the programs.
const COURSE_WORDS: &str = "assignment build data debug doc docs expected feedback grades include \
    index input instructions lib libs notes output readme release roster rubric statement test \
    tests venv x 名单 成绩 题目 说明 要求 作业要求";

/// What students send by mistake in place of their source: a compiled program, or a project's settings.
const NOT_THE_SOURCE: &str = "exe class jar o pyc apk sln vcxproj cbp dev iml";

/// A student and all that they sent.
pub(super) struct Sender<'a> {
    pub(super) student: Student,
    pub(super) parts: Vec<Part<'a>>,
    pub(super) is_late: bool,
    /// Whether it came in a site's download, and not in a plain folder.
    pub(super) is_downloaded: bool,
    /// The class's folder in which it lies.
    pub(super) folder: &'a [Entry],
    /// What the same student sent in other folders, such as a second download or `late/`.
    pub(super) elsewhere: Vec<Self>,
}

/// A file, folder or archive that a student sent.
pub(super) struct Part<'a> {
    /// Its name without what a site has added.
    pub(super) name: String,
    pub(super) serial: Option<u64>,
    pub(super) entry: &'a Entry,
}

impl<'a> Sender<'a> {
    /// The path of the folder in which it lies.
    pub(super) fn home(&self) -> &'a str {
        self.parts[0].entry.home()
    }

    /// Whether it is only files that lie among those of the whole class.
    pub(super) fn is_loose(&self) -> bool {
        self.student.site.is_none() && self.parts.iter().all(|it| it.entry.entries().is_none())
    }
}

pub(super) struct Sorter<'a, 'b> {
    pub(super) reader: Reader<'b>,
    roster: Option<&'b Roster>,
    pub(super) senders: Vec<Sender<'a>>,
    /// The paths of what is nobody's work.
    pub(super) passed_over: Vec<&'a str>,
    pub(super) notes: Vec<Message>,
}

impl<'a, 'b> Sorter<'a, 'b> {
    /// `given` are the files and folders that the teacher has named.
    pub(super) fn sort(given: &'a [Entry], reader: Reader<'b>, roster: Option<&'b Roster>) -> Self {
        let (senders, passed_over, notes) = Default::default();
        let mut sorter = Self { reader, roster, senders, passed_over, notes };
        match given {
            [only] if only.entries().is_some() && uploads("", given)[0].is_none() => {
                sorter.class(only.stem(), only.entries().unwrap_or_default(), only.is_archive());
            }
            _ => sorter.class("", given, false),
        }
        join_by_names(&mut sorter.senders);
        sorter
    }

    /// Sorts the `entries` of a folder that holds a class, and is called `name`.
    fn class(&mut self, name: &str, entries: &'a [Entry], is_downloaded: bool) {
        let uploads = uploads(name, entries);
        let others = entries.iter().zip(&uploads).filter(|it| it.1.is_none()).map(|it| it.0);
        let others = Vec::from_iter(others);
        let (siblings, helpers) = (Siblings::new(name, &others, self), self.helpers(&others));
        let key = |entry: &'a Entry| (siblings.student(entry), entry.home());
        // A report or an archive belongs with the folder or the program that has its name.
        let is_host = |entry: &Entry| entry.entries().is_some() || is_source(entry);
        let hosts: HashSet<_> = others.iter().filter(|it| is_host(it)).map(|it| key(it)).collect();
        let (mut here, mut guests) = (HashMap::<_, usize>::new(), Vec::new());

        for (entry, upload) in entries.iter().zip(uploads) {
            if let Some(upload) = upload {
                self.add_upload(upload, entry, entries);
                continue;
            }
            let (key, is_downloaded) = (key(entry), is_downloaded || entry.is_archive());
            let part = Part { name: entry.name.clone(), serial: None, entry };
            // Loose source files stay a row each, unless a download has them under a student's number.
            let is_numbered =
                is_downloaded && key.0.number.is_some() && !is_made_of(&key.0.name, PROGRAM_WORDS);
            let may_join = |&index: &usize| {
                is_numbered || !(is_source(entry) && self.senders[index].is_loose())
            };
            if let Some(inner) = entry.entries().filter(|_| siblings.is_class(entry, self)) {
                let before = self.senders.len();
                self.class(entry.stem(), inner, is_downloaded);
                let found = &self.senders[before..];
                let are_listed = found.iter().all(|it| self.line_of(&it.student).is_some());
                let rows = found.len();
                let is_guess = rows > 1 && siblings.count > 1 && !has_uploads(entry) && !are_listed;
                self.notes.extend(is_guess.then(|| words::split(&entry.path, rows)));
            } else if !is_host(entry) && hosts.contains(&key) {
                guests.push((key, part));
            } else if !self.has_row(entry, &key.0, &helpers) {
                self.passed_over.push(&entry.path);
            } else if let Some(index) = here.get(&key).copied().filter(may_join) {
                self.senders[index].parts.push(part);
            } else {
                self.senders.push(Sender {
                    student: key.0.clone(),
                    parts: vec![part],
                    is_late: false,
                    is_downloaded: is_downloaded
                        || entry.is_repository()
                        || entry.entries().is_some() && key.0.number.is_some(),
                    folder: entries,
                    elsewhere: Vec::new(),
                });
                here.insert(key, self.senders.len() - 1);
            }
        }
        for (key, part) in guests {
            match here.get(&key) {
                Some(&index) => self.senders[index].parts.push(part),
                None => self.passed_over.push(&part.entry.path),
            }
        }
    }

    /// What has a student's number, or a name on the roster, has a row even if it holds no code.
    fn has_row(&self, entry: &Entry, student: &Student, helpers: &HashSet<&str>) -> bool {
        let has_number = student.number.is_some()
            && (entry.is_input() || is_among(ending(&entry.name), NOT_THE_SOURCE))
            && !is_made_of(&student.name, COURSE_WORDS);
        let is_helper = || entry.files().iter().any(|file| helpers.contains(&*file.path));
        // `20260001_Walker.java` is part of the row of `20260001_Main.java`.
        if student.number.is_some() && is_helper() {
            return false;
        }
        has_number || self.line_of(student).is_some() || !is_helper() && self.may_be_work(entry)
    }

    fn add_upload(&mut self, upload: Upload, entry: &'a Entry, folder: &'a [Entry]) {
        let Upload { student, name, serial, is_late } = upload;
        let (parts, elsewhere) = (vec![Part { name, serial, entry }], Vec::new());
        self.senders.push(Sender {
            student,
            parts,
            is_late,
            is_downloaded: true,
            folder,
            elsewhere,
        });
    }

    pub(super) fn line_of(&self, student: &Student) -> Option<usize> {
        self.roster?.line_of(student)
    }

    /// Whether something whose name tells of no student may still be a student's work.
    pub(super) fn may_be_work(&self, entry: &Entry) -> bool {
        let is_courses = is_made_of(entry.stem(), COURSE_WORDS);
        match &entry.content {
            Content::Folder { .. } => !is_courses || self.holds_answer(entry),
            _ if is_source(entry) => !self.reader.is_test(entry),
            _ if is_among(ending(&entry.name), HEADERS) => false,
            _ if is_courses => self.reader.is_answer(entry) && !is_among(entry.stem(), "readme"),
            Content::Bytes(_) => self.reader.first(entry).is_some(),
            _ => entry.is_input(),
        }
    }

    fn holds_answer(&self, entry: &Entry) -> bool {
        entry.files().into_iter().any(|file| self.reader.is_answer(file))
    }

    /// The paths of the helpers that the loose answers among `entries` use.
    fn helpers(&self, entries: &[&'a Entry]) -> HashSet<&'a str> {
        let by_name: HashMap<&str, &Entry> = entries.iter().map(|it| (&*it.name, *it)).collect();
        let mut users = Vec::from_iter(entries.iter().copied().filter(|it| is_source(it)));
        users.retain(|it| self.reader.first(it).is_some_and(|it| it.can_start));
        let mut shared = HashSet::new();
        while let Some(user) = users.pop() {
            let imports = self.reader.first(user).map_or(&[][..], |it| &it.imports);
            for import in imports {
                let Some((top, module)) =
                    neighbor(|it| by_name.get(it).copied(), &user.name, import)
                else {
                    continue;
                };
                let is_helper = self.reader.readings(module).is_ok() && !self.holds_answer(top);
                if is_helper && module.path != user.path && shared.insert(&*module.path) {
                    users.push(module);
                }
            }
        }
        shared
    }
}

/// The module at `path` for the loose file `user`, with the entry of their folder that holds it.
/// `ada_Main.java` looks for `ada_Walker.java` before `Walker.java`.
pub(super) fn neighbor<'a>(
    entry_named: impl Fn(&str) -> Option<&'a Entry>,
    user: &str,
    path: &str,
) -> Option<(&'a Entry, &'a Entry)> {
    let mut parts = path.split('/');
    let first = parts.next()?;
    let prefixes = user.rmatch_indices(['_', '-']).map(|(at, _)| &user[..=at]).chain([""]);
    let mut names = prefixes.map(|prefix| format!("{prefix}{first}"));
    let top = names.find_map(|name| entry_named(&name).filter(|_| name != user))?;
    let module = parts.try_fold(top, |it, part| it.entries()?.iter().find(|it| it.name == part))?;
    module.entries().is_none().then_some((top, module))
}

fn is_source(entry: &Entry) -> bool {
    entry.entries().is_none() && Language::of_file(&entry.name).is_some()
}
