//! A class's work as it arrives, and a grade for each student. It needs the feature `class`.
//!
//! An [`Unpacker`] makes [`Entry`]s of names and bytes. A [`Class`] tells whose they are and which
//! programs must be checked, and turns the reports into [`Grade`]s. [`Feedback`] makes pages of those.
//!
//! ```
//! # mod gridplay { pub use {gridplay_core::*, gridplay_exercise as exercise}; }
//! use gridplay::exercise::class::{Class, Unpacker};
//! use gridplay::exercise::{Exercise, Puzzle};
//!
//! let name = "Ada Lovelace_101_assignsubmission_file_code.txt";
//! let entries = [Unpacker::default().file(name, name, &b"print(input())"[..])?];
//! let class = Class::new(&Exercise::new(Puzzle::Reach), None, &entries, None, &|_, _| None)?;
//! assert_eq!(Vec::from_iter(class.students()), ["Ada Lovelace (101)"]);
//! assert_eq!(class.solutions().count(), 1);
//! # Ok::<(), gridplay::InputError>(())
//! ```

mod attempts;
mod entry;
mod joining;
mod listing;
mod markup;
mod naming;
mod pages;
mod project;
mod reading;
mod roster;
mod rows;
mod senders;
mod siblings;
mod summary;
mod unpack;
pub mod words;

use attempts::Work;
pub use entry::Entry;
use gridplay_core::words::in_file;
use gridplay_core::{InputError, Message};
pub use pages::Feedback;
use reading::Reader;
pub use roster::Roster;
use senders::Sorter;
pub use unpack::{MAX_DEPTH, Unpacker, decode_names};

#[cfg(doc)]
use crate::Grade;
use crate::{Exercise, Language, Solution};

const MAX_SUBMISSIONS: usize = 2000;
const NAMED_IN_A_NOTE: usize = 20;

/// Opens a module for a file that was given without its folder. It gets that file's path, and the
/// module's from there, and answers as the `open` of [`Solution::read`] does.
pub type OpenBeside<'a> = dyn Fn(&str, &str) -> Option<Result<Vec<u8>, Message>> + 'a;

/// Who has sent what, and who has sent nothing.
pub struct Class {
    submissions: Vec<Submission>,
    rows: Vec<Row>,
    notes: Vec<Message>,
}

/// What one student or one group has sent.
struct Submission {
    /// The path that a row shows if no file is judged.
    path: String,
    work: Work,
    is_late: bool,
}

struct Row {
    student: String,
    /// Whether a download or a roster gave that name.
    is_named: bool,
    submission: Option<usize>,
    /// The roster's headings, each with this student's cell.
    roster: Vec<(String, String)>,
    notes: Vec<Message>,
    /// Whether there is work that may be this student's, though the roster cannot tell.
    is_in_doubt: bool,
}

impl Class {
    /// Sorts the files and folders that a teacher has `given`. `function` names the one to call, as
    /// for [`Solution::read`].
    pub fn new(
        exercise: &Exercise,
        function: Option<&str>,
        given: &[Entry],
        roster: Option<&Roster>,
        open_beside: &OpenBeside<'_>,
    ) -> Result<Self, InputError> {
        if let [only @ Entry { content: entry::Content::Unreadable(why), .. }] = given
            && Language::of_file(&only.name).is_none()
        {
            return Err(InputError::new(in_file(&only.path, why)));
        }
        let reader = Reader { exercise, function };
        let Sorter { mut senders, mut passed_over, mut notes, .. } =
            Sorter::sort(given, reader, roster);
        if senders.len() > MAX_SUBMISSIONS {
            return Err(InputError::over_limit(words::too_many(MAX_SUBMISSIONS, senders.len())));
        }
        if senders.is_empty() {
            return Err(InputError::new(words::no_sources(Language::ENDINGS.to_vec())));
        }
        let count = passed_over.len();
        if count > NAMED_IN_A_NOTE {
            passed_over.splice(NAMED_IN_A_NOTE.., ["..."]);
        }
        notes.extend((count > 0).then(|| words::skipped_files(count, passed_over)));

        let rows = match roster {
            Some(roster) => roster.rows(&mut senders),
            None => senders.iter().enumerate().map(|(index, it)| Row::of(index, it)).collect(),
        };
        let submissions = senders.iter().map(|sender| Submission {
            path: sender.parts[0].entry.path.clone(),
            work: attempts::work(sender, reader, open_beside),
            is_late: sender.is_late,
        });
        Ok(Self { submissions: submissions.collect(), rows, notes })
    }

    /// The `student` of each row.
    pub fn students(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.student.as_str())
    }

    /// The programs to check. A student may have several, or none.
    pub fn solutions(&self) -> impl Iterator<Item = &Solution> {
        let attempts = self.submissions.iter().flat_map(|it| it.work.attempts.iter().flatten());
        attempts.map(|attempt| &attempt.solution)
    }

    /// What the teacher should know that belongs to no row, such as which files were passed over.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

impl Row {
    fn of(index: usize, sender: &senders::Sender<'_>) -> Self {
        let (student, is_named) = (sender.student.label(), sender.is_downloaded);
        Self {
            student,
            is_named,
            submission: Some(index),
            roster: Vec::new(),
            notes: Vec::new(),
            is_in_doubt: false,
        }
    }
}
