//! Which of a student's files may be the answer, each with the modules that it needs.
//!
//! No name tells which of two programs is meant for this exercise. So both are checked, and the one
//! that passes more cases counts.

use gridplay_core::Message;
use gridplay_core::words::in_file;

use super::entry::{Content, Entry, ending, is_among, split_ending};
use super::project::{Member, Project};
use super::reading::{HEADERS, Reader, Reading};
use super::senders::{Sender, neighbor};
use super::{OpenBeside, words};
use crate::{Language, Solution};

/// How many of one student's files are checked.
const MAX_CHECKED: usize = 32;
/// How many are read with their modules, in search of those.
const MAX_SEARCHED: usize = 64;
const NAMED_IN_A_NOTE: usize = 5;

/// A program to check.
pub(super) struct Attempt {
    pub(super) path: String,
    /// The file's name as the student sees it.
    pub(super) name: String,
    pub(super) solution: Solution,
    pub(super) text: String,
    /// The tokens of the program and of its modules.
    pub(super) tokens: Vec<String>,
    /// The paths of those modules.
    pub(super) modules: Vec<String>,
    pub(super) notes: Vec<Message>,
}

impl Attempt {
    /// Equal tokens are not enough, since a resubmission in Python may only mend an indentation.
    fn is_copy_of(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|it| it.solution.builds().iter().map(|it| &it.files));
        self.tokens == other.tokens && ours.eq(theirs)
    }
}

/// Adds those of `more` that are no copy of one that is there.
fn add_new(attempts: &mut Vec<Attempt>, more: impl IntoIterator<Item = Attempt>) {
    for attempt in more {
        if !attempts.iter().any(|it| it.is_copy_of(&attempt)) {
            attempts.push(attempt);
        }
    }
}

/// What was made of all that one student sent.
pub(super) struct Work {
    /// The programs to check, the likeliest first, or why there is none.
    pub(super) attempts: Result<Vec<Attempt>, Message>,
    pub(super) notes: Vec<Message>,
    /// Why some programs are not among the attempts, if so. One of those may be the right one.
    pub(super) left_out: Option<Message>,
}

struct Search<'a, 'b> {
    sender: &'b Sender<'a>,
    project: Project<'a>,
    reader: Reader<'b>,
    open_beside: &'b OpenBeside<'b>,
}

pub(super) fn work(sender: &Sender<'_>, reader: Reader<'_>, open_beside: &OpenBeside<'_>) -> Work {
    let mut all = work_in_folder(sender, reader, open_beside);
    let mut unread = Vec::from_iter(all.attempts.as_ref().err().map(|why| (sender, why.clone())));
    for other in &sender.elsewhere {
        let Work { attempts, mut notes, left_out } = work_in_folder(other, reader, open_beside);
        notes.retain(|note| !all.notes.contains(note));
        all.notes.extend(notes);
        all.left_out = all.left_out.or(left_out);
        match (&mut all.attempts, attempts) {
            (_, Err(why)) => unread.push((other, why)),
            (Err(_), found) => all.attempts = found,
            (Ok(known), Ok(found)) => add_new(known, found),
        }
    }
    // If there is no program at all, the first reason is already the row's.
    let unread = unread.into_iter().skip(all.attempts.is_err().into());
    all.notes.extend(unread.map(|(it, why)| in_file(&it.parts[0].entry.path, why)));
    all
}

fn work_in_folder(sender: &Sender<'_>, reader: Reader<'_>, open_beside: &OpenBeside<'_>) -> Work {
    let search = Search { sender, project: Project::new(&sender.parts), reader, open_beside };
    let (mut notes, members) = (search.project.notes.clone(), &search.project.members);
    let (mut found, mut refusal) = (Vec::new(), None);
    for index in search.candidates() {
        let readings = reader.readings(members[index].entry).unwrap_or_default();
        // In a plain folder, a source file gets the verdict that `check` gives it.
        let is_plain = sender.is_loose()
            && !sender.is_downloaded
            && Language::of_file(&members[index].name).is_some();
        for reading in readings.iter().take(if is_plain { 1 } else { usize::MAX }) {
            match search.attempt(index, reading) {
                Ok(attempt) => found.push((&members[index], reading, attempt)),
                Err(why) => drop(refusal.get_or_insert_with(|| search.about(&members[index], why))),
            }
        }
    }

    // A report is checked beside the source files, which may be a starter or another exercise.
    let rank = |(member, reading, attempt): &(&Member<'_>, &Reading, Attempt)| {
        let is_answer = attempt.solution.is_answer() && reading.can_start;
        (!is_answer, !is_answer && is_report(member), member.is_outdated)
    };
    let best = found.iter().map(rank).min();
    let outdated = found.iter().filter(|it| it.0.is_outdated && best.is_some_and(|it| !it.2));
    // Where only a folder has the mark of a version, the file's name does not tell which is meant.
    let is_shared = |name: &str| members.iter().any(|it| !it.is_outdated && it.name == name);
    let outdated = names(outdated.map(|(it, ..)| match it.folders.last() {
        Some(folder) if is_shared(&it.name) => format!("{folder}/{}", it.name),
        _ => it.name.clone(),
    }));
    notes.extend((!outdated.is_empty()).then(|| words::outdated(outdated)));
    found.retain(|it| Some(rank(it)) == best);
    let mut attempts = mains(found);
    let mut paths = Vec::from_iter(attempts.iter().map(|it| it.path.clone()));
    paths.dedup();
    let left_out = (paths.len() > MAX_CHECKED).then(|| words::many_programs(MAX_CHECKED));
    paths.truncate(MAX_CHECKED);
    attempts.retain(|it| paths.contains(&it.path));

    let unread = members.iter().filter_map(|it| Some((it, reader.readings(it.entry).err()?)));
    let mut unread = Vec::from_iter(unread);
    // A picture or a PDF is the least likely to be the program.
    let is_aside = |why: &Message| [words::picture(), words::other_document()].contains(why);
    unread.sort_by_key(|it| is_aside(it.1));
    if attempts.is_empty() {
        let unread = unread.first().map(|&(member, why)| search.about(member, why.clone()));
        let no_code = || match members.is_empty() {
            true => words::no_files(),
            false => words::no_code(names(members.iter().map(|it| it.name.clone()))),
        };
        let attempts = Err(refusal.or(unread).unwrap_or_else(no_code));
        return Work { attempts, notes, left_out };
    }
    let has_answer = best.is_some_and(|it| !it.0);
    let unread = unread.into_iter().filter(|it| !has_answer || !is_aside(it.1));
    notes.extend(unread.take(NAMED_IN_A_NOTE).map(|(it, why)| words::unread(&it.name, why)));
    Work { attempts: Ok(attempts), notes, left_out }
}

/// The attempts that are not merely a part of another, the likeliest first.
fn mains(found: Vec<(&Member<'_>, &Reading, Attempt)>) -> Vec<Attempt> {
    let uses = |user: &Attempt, module: &Attempt| {
        user.modules.contains(&module.path) && !module.modules.contains(&user.path)
    };
    // For each, whether it is a module, and if so whether it is worth a check of its own.
    let roles = Vec::from_iter(found.iter().map(|(_, reading, attempt)| {
        let mut users = found.iter().filter(|user| uses(&user.2, attempt)).peekable();
        users.peek()?;
        // A demo or a test may import the real answer, and so does not stand for it. The
        // exercise's function is an answer whatever calls it, as it is within one file.
        let has_main = users.any(|user| user.1.is_answer && !has_test_name(user.0));
        Some(attempt.solution.entry.is_some() || reading.is_answer && !has_main)
    }));
    let mut found = Vec::from_iter(found.into_iter().zip(roles).filter(|it| it.1 != Some(false)));
    found.sort_by_key(|(it, role)| (is_report(it.0), has_test_name(it.0), role.is_some()));
    let mut attempts = Vec::new();
    add_new(&mut attempts, found.into_iter().map(|(it, _)| it.2));
    attempts
}

fn has_test_name(member: &Member<'_>) -> bool {
    member.name.to_lowercase().contains("test") || member.name.contains("测试")
}

fn is_report(member: &Member<'_>) -> bool {
    matches!(member.entry.content, Content::Document(_)) || is_among(ending(&member.name), "md")
}

/// The first few of `all`, for a note.
fn names(all: impl Iterator<Item = String>) -> Vec<String> {
    let mut names = Vec::from_iter(all);
    names.dedup();
    if names.len() > NAMED_IN_A_NOTE {
        names.splice(NAMED_IN_A_NOTE.., ["...".to_owned()]);
    }
    names
}

impl Search<'_, '_> {
    /// The members that may be the answer, the likeliest first.
    fn candidates(&self) -> Vec<usize> {
        let (members, reader) = (&self.project.members, self.reader);
        let has_code = |&index: &usize| reader.first(members[index].entry).is_some();
        let mut indices = Vec::from_iter((0..members.len()).filter(has_code));
        // These count only where there is nothing else. A README may show the teacher's example.
        let is_aside = |&index: &usize| {
            let Member { name, module, entry, .. } = &members[index];
            reader.is_test(entry)
                || is_among(ending(module), HEADERS)
                || is_among(split_ending(name).0, "readme")
        };
        if !indices.iter().all(is_aside) {
            indices.retain(|index| !is_aside(index));
        }
        indices.sort_by_key(|&index| {
            let Member { entry, folders, module, .. } = &members[index];
            (!reader.is_answer(entry), folders.len(), !is_among(split_ending(module).0, "main"))
        });
        indices.truncate(MAX_SEARCHED);
        indices
    }

    /// `why`, with the name of the file unless the row is for that file alone.
    fn about(&self, member: &Member<'_>, why: Message) -> Message {
        let is_alone = self.sender.is_loose() && self.project.members.len() == 1;
        if is_alone { why } else { in_file(&member.name, why) }
    }

    fn attempt(&self, index: usize, reading: &Reading) -> Result<Attempt, Message> {
        let (member, reader) = (&self.project.members[index], self.reader);
        let is_loose = self.sender.is_loose();
        let mut used: Vec<&Entry> = Vec::new();
        let mut open = |path: &str| {
            let module = match is_loose {
                true => match self.neighbor(member, path) {
                    Some(Ok(module)) => module,
                    Some(Err(why)) => return Some(Err(why)),
                    None => return self.unlisted_neighbor(member, path),
                },
                false => {
                    self.project.members
                        [self.project.find(reader, index, reading.language, path)?]
                    .entry
                }
            };
            // A file that is compiled twice would define everything twice.
            let is_new = !used.iter().any(|it| it.path == module.path);
            let is_unit = matches!(reading.language, Language::Java)
                || is_among(ending(path), "c cpp cc cxx go");
            if is_new {
                used.push(module);
            } else if is_unit {
                return None;
            }
            Some(match (&module.content, reader.readings(module)) {
                (_, Err(why)) => Err(why.clone()),
                (_, Ok([found, ..]))
                    if found.note.is_some() && Language::of_file(path).is_some() =>
                {
                    Ok(self.project.with_plain_includes(&found.bytes))
                }
                (Content::Bytes(bytes), _) => Ok(self.project.with_plain_includes(bytes)),
                _ => return None,
            })
        };
        let name = match Language::of_file(&member.name) == Some(reading.language) {
            true => member.name.clone(),
            false => format!("{}.{}", split_ending(&member.name).0, reading.ending),
        };
        let units = (!is_loose).then(|| self.project.units(reader, index, reading.language));
        let bytes = self.project.with_plain_includes(&reading.bytes);
        let Reader { exercise, function } = reader;
        let solution =
            Solution::read_among(exercise, &name, &bytes, function, &mut open, units.as_deref())
                .map_err(|error| error.summary())?;

        let outlines = used.iter().filter_map(|it| reader.first(it)).map(|it| &it.outline);
        let mut tokens = Vec::from_iter(outlines.map(|it| it.tokens.clone()));
        tokens.sort();
        tokens.insert(0, reading.outline.tokens.clone());
        Ok(Attempt {
            path: member.entry.path.clone(),
            name: member.name.clone(),
            solution,
            text: reading.outline.text.clone(),
            tokens,
            modules: used.iter().map(|it| it.path.clone()).collect(),
            notes: Vec::from_iter(reading.note.clone().map(|it| self.about(member, it))),
        })
    }

    /// A loose file may use the helpers beside it, but no answer, and nothing from a folder with one.
    fn neighbor(&self, user: &Member<'_>, path: &str) -> Option<Result<&Entry, Message>> {
        let home = user.entry.home();
        let entry_named =
            |name: &str| self.sender.folder.iter().find(|it| it.name == name && it.home() == home);
        let (top, module) = neighbor(entry_named, &user.entry.name, path)?;
        let is_anothers = top.files().into_iter().any(|file| self.reader.is_answer(file));
        Some(if is_anothers { Err(words::is_anothers()) } else { Ok(module) })
    }

    /// The same for a file that the teacher has named without its folder.
    fn unlisted_neighbor(&self, user: &Member<'_>, path: &str) -> Option<Result<Vec<u8>, Message>> {
        Some((self.open_beside)(&user.entry.path, path)?.and_then(|bytes| {
            let module = Entry::new(path, path, Content::Bytes(bytes.clone()));
            if self.reader.is_answer(&module) { Err(words::is_anothers()) } else { Ok(bytes) }
        }))
    }
}
