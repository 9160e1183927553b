//! Telling one student's folder from a section's, by what it holds and by what lies beside it.

use std::collections::{HashMap, HashSet};

use super::entry::{Content, Entry, SEPARATORS};
use super::naming::{Student, is_date, is_made_of, uploads, version};
use super::reading::Reader;
use super::senders::Sorter;

/// Words of which students make the names of programs and of a project's folders.
pub(super) const PROGRAM_WORDS: &str = "answer app assignment assignsubmission backup cascade code \
    consoleapplication copy demo dots draft ex exercise file final homework hw index java lab main \
    match maze my new old onlinetext p part problem program project python pythonproject q question \
    reach readme report robot run sol solution solve source src task temp test tests try untitled v \
    version 代码 源代码 源码 源 程序 作业 实验 实验报告 报告 题 第 未命名 副本 新建文本文档 新建文件夹";

/// A folder with more answers than this is a section's, unless its neighbors have the same names.
const MAX_OWN_ANSWERS: usize = 8;
/// What stands between the words of a file's name.
const WORD_BREAKS: [char; 3] = ['-', '_', ' '];

/// What the entries of a class's folder tell of each other.
pub(super) struct Siblings<'a> {
    /// How many of them may be somebody's work.
    pub(super) count: usize,
    /// The assignment's name, with which GitHub Classroom begins that of each repository.
    prefix: Option<String>,
    /// What the answer is called in folders that have only one, and so are one student's.
    lone_names: HashSet<String>,
    /// How many folders have an answer of each name.
    name_counts: HashMap<String, usize>,
    /// The name that goes with each number. It has none if it is a course's or a date.
    owners: HashMap<String, Option<String>>,
    /// How many of those that may be work lie in each folder.
    homes: HashMap<&'a str, usize>,
}

impl<'a> Siblings<'a> {
    pub(super) fn new(parent: &str, entries: &[&'a Entry], sorter: &Sorter<'_, '_>) -> Self {
        let folders = Vec::from_iter(entries.iter().filter(|it| it.entries().is_some()));
        let repositories = Vec::from_iter(folders.iter().filter(|it| it.is_repository()));
        let prefix = match (parent.strip_suffix("submissions"), &repositories[..]) {
            (Some(slug), _) if slug.ends_with('-') => Some(slug),
            (_, [first, _, ..]) => {
                let mut prefixes = first.name.rmatch_indices('-').map(|it| &first.name[..=it.0]);
                prefixes.find(|prefix| repositories.iter().all(|it| it.name.starts_with(prefix)))
            }
            _ => None,
        };
        let mut homes = HashMap::new();
        for entry in entries.iter().filter(|it| sorter.may_be_work(it)) {
            *homes.entry(entry.home()).or_default() += 1;
        }
        let answers = Vec::from_iter(folders.iter().map(|it| answer_names(it, sorter.reader)));
        let mut name_counts = HashMap::new();
        for name in answers.iter().flatten() {
            *name_counts.entry(name.clone()).or_default() += 1;
        }
        Self {
            count: homes.values().sum(),
            prefix: prefix.map(String::from),
            lone_names: answers.into_iter().filter(|names| names.len() == 1).flatten().collect(),
            name_counts,
            owners: owners(entries),
            homes,
        }
    }

    fn login<'e>(&self, entry: &'e Entry) -> Option<&'e str> {
        entry.stem().strip_prefix(self.prefix.as_ref()?)
    }

    /// Whose `entry` is. A lone `ada/main.py` is Ada's.
    pub(super) fn student(&self, entry: &Entry) -> Student {
        let folder = entry.home().rsplit(SEPARATORS).next().unwrap_or_default();
        let is_lone =
            self.homes.get(entry.home()) == Some(&1) && folder.contains(char::is_alphanumeric);
        match self.login(entry) {
            Some(login) => Student { name: login.into(), ..Student::default() },
            None if is_lone && is_made_of(entry.stem(), PROGRAM_WORDS) => Student::named(folder),
            None => {
                let student = without_program_words(Student::named(entry.stem()));
                Student { name: self.owner(&student).unwrap_or(&student.name).clone(), ..student }
            }
        }
    }

    fn owner(&self, student: &Student) -> Option<&String> {
        self.owners.get(student.number.as_ref()?)?.as_ref()
    }

    /// Whether `folder` holds the work of several students.
    pub(super) fn is_class(&self, folder: &Entry, sorter: &Sorter<'_, '_>) -> bool {
        let (student, inner) = (self.student(folder), unwrapped(folder));
        let owners = inner.iter().filter(|it| it.is_input()).map(|it| Student::named(it.stem()));
        let mut names = answer_names(folder, sorter.reader);
        if has_uploads(folder) || are_several(owners.filter_map(|it| sorter.line_of(&it))) {
            return true;
        }
        if sorter.line_of(&student).is_some() {
            return false;
        }
        let is_named = self.owner(&student).is_some_and(|name| !name.is_empty())
            || folder.is_repository()
            || self.login(folder).is_some();
        if !is_named && student.number.is_none() && holds_only_named(folder, sorter) {
            return true;
        }
        // A student's screenshots may have numbers in their names too.
        let works = inner.iter().filter(|it| it.is_input() && !it.is_picture());
        let numbers = works.filter_map(|it| Student::named(it.stem()).number);
        let senders = names.iter().filter(|it| !is_named || !is_problem_number(it));
        if are_several(senders.filter_map(|it| Student::named(it).number))
            || !is_named && student.number.is_none() && are_several(numbers)
            || inner.iter().filter(|it| it.is_repository()).count() > 1
        {
            return true;
        }
        if is_named && self.count > 1 {
            return false;
        }
        let count = names.len();
        // Names that recur in more folders than this one has names are those of exercises.
        let recurs = |name: &String| self.name_counts.get(name).is_some_and(|&it| it > count);
        let is_large = names.iter().filter(|it| !recurs(it)).count() > MAX_OWN_ANSWERS;
        names.retain(|it| !is_made_of(it, PROGRAM_WORDS) && *it != version(folder.stem()).0);
        // A lone folder is most often only what the class was packed in.
        if self.count == 1 && !is_named {
            let answers = folder.files().into_iter().filter(|it| sorter.reader.is_answer(it));
            return answers.count() != 1 || !names.is_empty();
        }
        names.retain(|it| !self.lone_names.contains(it) && !recurs(it));
        is_large || count > 1 && 2 * names.len() > count
    }
}

/// For each number in the names of `entries`, the student who has it.
///
/// `20260001-Ada-walk` and `20260001-Ada-notes` are both Ada's. `cs10101-monday` and
/// `cs10101-friday` are nobody's, and nor are names that begin alike under several numbers.
fn owners(entries: &[&Entry]) -> HashMap<String, Option<String>> {
    let first_word = |name: &str| name.split(WORD_BREAKS).next().unwrap_or_default().to_owned();
    let mut names: HashMap<String, HashSet<String>> = HashMap::new();
    let mut numbers: HashMap<String, HashSet<String>> = HashMap::new();
    for entry in entries {
        if let Student { name, number: Some(number), .. } =
            without_program_words(Student::named(entry.stem()))
        {
            numbers.entry(first_word(&name)).or_default().insert(number.clone());
            names.entry(number).or_default().insert(name);
        }
    }
    let owner = |own: &HashSet<String>| {
        let first = own.iter().next()?;
        if own.len() == 1 {
            return Some(first.clone());
        }
        let ends = first.rmatch_indices(WORD_BREAKS).map(|it| it.0);
        let begins = |start: &str, name: &str| {
            name.strip_prefix(start).is_some_and(|it| it.is_empty() || it.starts_with(WORD_BREAKS))
        };
        let mut starts = [first.len()].into_iter().chain(ends).map(|end| &first[..end]);
        let common = starts.find(|start| own.iter().all(|name| begins(start, name)))?;
        let is_a_name = names.len() > 1
            && numbers[&first_word(common)].len() == 1
            && !is_made_of(common, PROGRAM_WORDS);
        is_a_name.then(|| common.to_owned())
    };
    names.iter().map(|(number, own)| (number.clone(), owner(own))).collect()
}

/// Whether all the work in `folder` has a student's name, as in `late/20260001-Ada.zip`. The folder
/// is then no student itself, even if it holds the work of only one.
fn holds_only_named(folder: &Entry, sorter: &Sorter<'_, '_>) -> bool {
    let is_named = |entry: &&Entry| {
        let student = Student::named(entry.stem());
        let has_both = student.number.as_ref().is_some_and(|it| !is_date(it))
            && !student.name.is_empty()
            && !is_made_of(&student.name, PROGRAM_WORDS);
        has_both || sorter.line_of(&student).is_some()
    };
    let entries = folder.entries().unwrap_or_default().iter();
    let works = Vec::from_iter(entries.filter(|it| it.is_input() && !it.is_picture()));
    !works.is_empty() && works.iter().all(is_named)
}

/// Whether `stem` is what a judge calls a problem, such as `p10001`.
fn is_problem_number(stem: &str) -> bool {
    stem.len() <= 7 && stem.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// `20260001-Ada-report` and `20260001-Ada-main` are both Ada's.
fn without_program_words(mut student: Student) -> Student {
    while let Some((name, last)) = student.name.rsplit_once(WORD_BREAKS)
        && student.number.is_some()
        && is_made_of(last, PROGRAM_WORDS)
        && !is_made_of(name, PROGRAM_WORDS)
    {
        student.name.truncate(name.len());
    }
    student
}

fn are_several<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_some_and(|first| items.any(|it| it != first))
}

/// What is in `folder`, or in the lone folder that it holds.
fn unwrapped(folder: &Entry) -> &[Entry] {
    match folder.entries().unwrap_or_default() {
        [only] if only.entries().is_some() => unwrapped(only),
        entries => entries,
    }
}

/// The stems of those entries of `folder` that hold an answer which no other file there uses.
/// Versions of one file count once, and a report counts only where there is no source file.
fn answer_names(folder: &Entry, reader: Reader<'_>) -> HashSet<String> {
    let entries = unwrapped(folder);
    let readings = entries.iter().filter_map(|it| reader.first(it));
    let imports: HashSet<&str> = readings.flat_map(|it| &it.imports).map(String::as_str).collect();
    let holds_answer = |entry: &&Entry| {
        let is_unused = !imports.contains(&*entry.name);
        is_unused && entry.files().into_iter().any(|file| reader.is_answer(file))
    };
    let mut answers = Vec::from_iter(entries.iter().filter(holds_answer));
    let is_report = |entry: &&Entry| matches!(entry.content, Content::Document(_));
    if answers.iter().filter(|it| is_report(it)).count() == 1 && answers.len() > 1 {
        answers.retain(|it| !is_report(it));
    }
    answers.into_iter().map(|it| version(&it.name).0).collect()
}

pub(super) fn has_uploads(folder: &Entry) -> bool {
    let entries = folder.entries().unwrap_or_default();
    uploads(folder.stem(), entries).iter().any(Option::is_some) || entries.iter().any(has_uploads)
}
