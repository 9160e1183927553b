//! Making one sender of a student whose work came in several pieces or in several folders.
//!
//! The work in each folder stays a project of its own, so that a program from one download never
//! gets a module from another.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::mem::take;

use super::entry::SEPARATORS;
use super::naming::{Site, Student, is_date, is_made_of};
use super::senders::Sender;
use super::siblings::PROGRAM_WORDS;

/// What shows that two senders are one student.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    /// A name with a site's id or a school's number.
    Numbered(Student),
    /// The path of the work, which is the same in a zip and in the folder that it was unpacked to.
    Unpacked(Vec<String>),
}

/// Joins the `senders` whose files' names alone show them to be one student.
pub(super) fn join_by_names(senders: &mut Vec<Sender<'_>>) {
    // A number that everybody has is the course's or the exercise's.
    let numbers: HashSet<_> = senders.iter().filter_map(|it| it.student.number.as_ref()).collect();
    let is_numbered = |Student { name, number, site }: &Student| {
        site.is_some()
            || number.as_ref().is_some_and(|it| numbers.len() > 1 && !is_date(it))
                && !name.is_empty()
                && !is_made_of(name, PROGRAM_WORDS)
    };
    let downloaded = senders.iter().filter(|it| it.is_downloaded).map(|it| &it.student);
    let numbered: HashSet<Student> = downloaded.filter(|it| is_numbered(it)).cloned().collect();
    join(senders, |sender| {
        Some(match numbered.get(&sender.student) {
            Some(student) => Identity::Numbered(student.clone()),
            None => Identity::Unpacked(unpacked_path(sender)),
        })
    });
}

/// Joins the `senders` that have the same `key`, in the place of the first.
pub(super) fn join<K: Eq + Hash>(
    senders: &mut Vec<Sender<'_>>,
    key: impl Fn(&Sender<'_>) -> Option<K>,
) {
    let mut firsts = HashMap::new();
    for mut sender in take(senders) {
        let first = key(&sender).map(|key| *firsts.entry(key).or_insert(senders.len()));
        let Some(first) = first.and_then(|first| senders.get_mut(first)) else {
            senders.push(sender);
            continue;
        };
        let elsewhere = take(&mut sender.elsewhere);
        [sender].into_iter().chain(elsewhere).for_each(|other| first.add(other));
    }
}

impl<'a> Sender<'a> {
    fn add(&mut self, other: Self) {
        self.is_late |= other.is_late;
        // Canvas's numbers tell which upload is the latest, whichever download it came in.
        let is_ordered = self.student.site == Some(Site::Canvas) && self.student == other.student;
        if is_ordered || self.home() == other.home() {
            self.parts.extend(other.parts);
        } else if let Some(place) = self.elsewhere.iter_mut().find(|it| it.home() == other.home()) {
            place.parts.extend(other.parts);
        } else {
            self.elsewhere.push(other);
        }
    }
}

/// Unpacking drops the `.zip`, and may put a folder into another of the same name.
fn unpacked_path(sender: &Sender<'_>) -> Vec<String> {
    let folders = sender.home().split(SEPARATORS).filter(|it| !["", "."].contains(it));
    let mut path = Vec::from_iter(folders.map(|it| it.trim_end_matches(".zip").to_owned()));
    path.dedup();
    path.push(sender.parts[0].name.clone());
    path
}
