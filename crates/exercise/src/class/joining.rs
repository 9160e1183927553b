//! Making one sender of a student whose work came in several pieces or in several folders.
//!
//! The work in each folder stays a project of its own, so that a program from one download never
//! gets a module from another. Only Canvas's uploads, which have an order, are put together.

use std::collections::HashMap;
use std::hash::Hash;
use std::mem::take;

use super::entry::SEPARATORS;
use super::naming::{Site, Student};
use super::senders::Sender;

/// What shows that two senders are one student, even without a roster. A number in a file's name does
/// not, since `walk-20261230` and `10055-hashmat` are what a whole class may call its work.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    /// A name with the id that Moodle or Canvas gave it.
    OnSite(Student),
    /// The path of the work, which is the same in a zip and in the folder that it was unpacked to.
    Unpacked(Vec<String>),
}

/// Joins the `senders` whose files' names alone show them to be one student.
pub(super) fn join_by_names(senders: &mut Vec<Sender<'_>>) {
    join(senders, |sender| {
        Some(match &sender.student {
            student @ Student { site: Some(_), number: Some(_), .. } => {
                Identity::OnSite(student.clone())
            }
            _ => Identity::Unpacked(unpacked_path(sender)),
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
    // Moodle's default group has no id, and may have sent several files.
    let Sender { student, parts, .. } = sender;
    path.push(if student.site.is_some() { &student.name } else { &parts[0].name }.clone());
    path
}
