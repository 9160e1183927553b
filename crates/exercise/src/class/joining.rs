//! Making one sender of a student whose work came in several pieces or in several folders.
//!
//! The work in each folder stays a project of its own, so that a program from one download never
//! gets a module from another. Only Canvas's uploads, which have an order, are put together.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::mem::take;

use super::entry::SEPARATORS;
use super::naming::{Site, Student, is_made_of};
use super::senders::Sender;
use super::siblings::{PROGRAM_WORDS, are_several, is_problem_number};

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
    let numbered = numbered_students(senders);
    join(senders, |sender @ Sender { student, .. }| {
        let has_site_id = student.site.is_some() && student.number.is_some();
        Some(match has_site_id || numbered.contains(student) {
            true => Identity::Numbered(student.clone()),
            false => Identity::Unpacked(unpacked_path(sender)),
        })
    });
}

/// Those whose numbers surely are students' numbers, and not a course's, a problem's or a date. Such
/// a number goes with only one name, and lies beside another like it in a class's download.
fn numbered_students(senders: &[Sender<'_>]) -> HashSet<Student> {
    let mut names = HashMap::<_, HashSet<_>>::new();
    for Sender { student, .. } in senders {
        names.entry(&student.number).or_default().insert(&student.name);
    }
    let mut classes = HashMap::<_, HashSet<_>>::new();
    for sender in senders.iter().filter(|it| it.is_downloaded) {
        let Student { name, number, .. } = &sender.student;
        let is_own = number.as_ref().is_some_and(|it| !is_problem_number(it))
            && names[number].len() == 1
            && !name.is_empty()
            && !is_made_of(name, PROGRAM_WORDS);
        classes.entry(sender.home()).or_default().extend(is_own.then_some(&sender.student));
    }
    let has_many_names = |class: &HashSet<&Student>| are_several(class.iter().map(|it| &it.name));
    classes.into_values().filter(has_many_names).flatten().cloned().collect()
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
    // Moodle's default group has no id, and may have sent several files.
    let Sender { student, parts, .. } = sender;
    path.push(if student.site.is_some() { &student.name } else { &parts[0].name }.clone());
    path
}
