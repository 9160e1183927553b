//! Giving each line of a roster its student's work.
//!
//! Work that fits two lines, or that two senders claim equally, goes to nobody. It gets a row of its
//! own below the list, with a note.

use std::collections::BTreeMap;

use gridplay_core::Message;

use super::{Key, Roster, keys};
use crate::class::entry::is_among;
use crate::class::joining::join;
use crate::class::naming::{Site, Student, has_words, is_date};
use crate::class::senders::Sender;
use crate::class::siblings::PROGRAM_WORDS;
use crate::class::{Row, words};

/// A name may be made of this many of the words in a file's name.
const MAX_NAME_WORDS: usize = 6;

/// How well a sender fits a line, from the weakest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Only Canvas's id, which may be another number of the roster's by chance.
    SiteId,
    /// The name is a part of the sender's, and has this many bytes.
    Part(usize),
    Name,
    Id,
    Both,
}

impl Roster {
    fn lines_with(&self, key: Key) -> &[usize] {
        self.index.get(&key).map_or(&[], Vec::as_slice)
    }

    /// The lines of the group that has the name of `sender`.
    fn members_of(&self, sender: &Student) -> &[usize] {
        self.lines_with(Key::Group(keys::words(&sender.name).concat()))
    }

    /// The lines that fit `student` best, and how well.
    fn best_fits(&self, student: &Student) -> Option<(Fit, Vec<usize>)> {
        let words = keys::words(&student.name);
        let mut fits = BTreeMap::new();
        for (first, count) in
            (0..words.len()).flat_map(|it| (1..=MAX_NAME_WORDS).map(move |n| (it, n)))
        {
            let Some(name) = words.get(first..first + count).map(<[String]>::concat) else {
                continue;
            };
            let fit = if count == words.len() { Fit::Name } else { Fit::Part(name.len()) };
            for &line in self.lines_with(Key::Name(name)) {
                fits.entry(line).and_modify(|it: &mut Fit| *it = fit.max(*it)).or_insert(fit);
            }
        }
        // A group's work is all its members', whichever student its name or its number fits.
        let is_named = fits.values().any(|&fit| fit == Fit::Name);
        if !is_named && !self.members_of(student).is_empty() {
            return None;
        }
        let number = keys::id(student.number.as_deref().unwrap_or("-"));
        let in_name = Student::named(&student.name).number.filter(|_| student.site.is_some());
        let mut ids =
            Vec::from_iter(in_name.iter().chain([&student.name]).map(|it| Key::Id(keys::id(it))));
        ids.extend(student.site.is_none().then(|| Key::Id(number.clone())));
        // Moodle numbers groups and students apart, so the name must fit too. With anonymous
        // marking, the name is the word before the number.
        let participants =
            self.lines_with(Key::Participant(number.clone())).iter().filter(|line| {
                student.site.is_some()
                    && (fits.contains_key(*line)
                        || keys::words(&self.lines[**line].student.name).starts_with(&words))
            });
        let by_id = ids.into_iter().flat_map(|it| self.lines_with(it)).chain(participants);
        let by_id = Vec::from_iter(by_id.copied());
        if is_named && !by_id.is_empty() && !by_id.iter().any(|line| fits.contains_key(line)) {
            // The number is one student's and the name another's.
            fits.retain(|_, fit| *fit == Fit::Name);
            return Some((Fit::Name, fits.into_keys().chain(by_id).collect()));
        }
        for line in by_id {
            fits.entry(line).and_modify(|fit| *fit = Fit::Both).or_insert(Fit::Id);
        }
        // A site's id tells namesakes apart. So does a short number before a name, as in `07-Ada`.
        let short = words.iter().filter(|it| it.parse::<u64>().is_ok()).map(|it| keys::id(it));
        let site_id = student.site.map(|_| number.clone());
        for id in short.chain(site_id) {
            for &line in self.lines_with(Key::Id(id.clone())) {
                if let Some(fit) = fits.get_mut(&line) {
                    *fit = Fit::Both;
                } else if student.site == Some(Site::Canvas) && id == number && id.len() > 2 {
                    fits.insert(line, Fit::SiteId);
                }
            }
        }
        let best = *fits.values().max()?;
        Some((best, fits.into_iter().filter(|it| it.1 == best).map(|it| it.0).collect()))
    }

    /// The line of `student`, if exactly one fits.
    pub(in crate::class) fn line_of(&self, student: &Student) -> Option<usize> {
        self.best_fits(student).filter(|it| it.1.len() == 1).map(|it| it.1[0])
    }

    /// A row for each line, and then one for each sender who has none. Senders who turn out to be
    /// one student are merged.
    pub(in crate::class) fn rows(&self, senders: &mut Vec<Sender<'_>>) -> Vec<Row> {
        self.merge(senders);
        let fits = Vec::from_iter(senders.iter().map(|it| self.best_fits(&it.student)));
        let mut claims = vec![Vec::new(); self.lines.len()];
        for (sender, (fit, lines)) in
            fits.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)))
        {
            let student = &senders[sender].student;
            // A site gives the whole name, so one with more words may be somebody else's.
            let is_longer = matches!(fit, Fit::Part(_))
                && student.site.is_some()
                && !student.name.contains(|c: char| c.is_ascii_digit());
            let may_be_namesake =
                |line| is_longer || *fit < Fit::Id && self.has_other_number(line, student);
            for &line in lines {
                claims[line].push((lines.len() == 1 && !may_be_namesake(line), *fit, sender));
            }
        }
        let mut rows = Vec::from_iter(claims.iter_mut().enumerate().map(|(line, claims)| {
            claims.sort_unstable();
            let claim = match claims[..] {
                [.., (true, rival, _), (_, fit, _)] if rival == fit => None,
                [.., (true, fit, sender)] => Some((fit, sender)),
                _ => None,
            };
            let doubt =
                claim.and_then(|(fit, sender)| self.doubt(line, fit, &senders[sender].student));
            let has_rival = claim.is_some() && claims.len() > 1;
            let notes = doubt.into_iter().chain(has_rival.then(words::may_be_below)).collect();
            let (submission, is_in_doubt) = (claim.map(|it| it.1), !claims.is_empty());
            let cells = self.lines[line].cells.iter().cloned();
            let roster = self.headings.iter().cloned().zip(cells).collect();
            Row {
                student: self.lines[line].student.label(),
                is_named: true,
                submission,
                roster,
                notes,
                is_in_doubt,
            }
        }));

        let mut is_placed = vec![false; senders.len()];
        rows.iter().filter_map(|row| row.submission).for_each(|sender| is_placed[sender] = true);
        for (index, sender) in senders.iter().enumerate().filter(|it| !is_placed[it.0]) {
            let mut has_members = false;
            for &line in self.members_of(&sender.student) {
                if rows[line].submission.is_none() {
                    let note = words::of_group(&sender.student.name);
                    (rows[line].submission, rows[line].notes, has_members) =
                        (Some(index), vec![note], true);
                }
            }
            if !has_members {
                let note = if fits[index].is_some() {
                    words::unclear_line()
                } else {
                    words::not_on_roster()
                };
                let roster = self.headings.iter().map(|it| (it.clone(), String::new())).collect();
                rows.push(Row {
                    is_named: true,
                    roster,
                    notes: vec![note],
                    ..Row::of(index, sender)
                });
            }
        }
        rows
    }

    /// Whether `sender` has a number like that on `line`, but another. A date is no such number.
    fn has_other_number(&self, line: usize, sender: &Student) -> bool {
        let numbers = sender.number.as_ref().zip(self.lines[line].student.number.as_ref());
        sender.site.is_none()
            && numbers.is_some_and(|(sent, listed)| sent.len() == listed.len() && !is_date(sent))
    }

    /// Whether `sender` has only words such as `lab 3` besides the name on `line`. `Ann Lee Smith` may
    /// be another person than `Ann Lee`.
    fn has_only_name(&self, line: usize, sender: &Student) -> bool {
        let own = keys::words(&self.lines[line].cells.join(" "));
        let is_known =
            |word: &String| own.contains(word) || is_among(word, PROGRAM_WORDS) || !has_words(word);
        keys::words(&sender.name).iter().all(is_known)
    }

    /// A note for a match that the teacher should look over.
    fn doubt(&self, line: usize, fit: Fit, sender: &Student) -> Option<Message> {
        let numbers = sender.number.as_ref().zip(self.lines[line].student.number.as_ref());
        let is_doubtful = match fit {
            Fit::SiteId => sender.name != "anon",
            Fit::Part(_) | Fit::Name if sender.site.is_none() && numbers.is_some() => true,
            Fit::Part(_) => !self.has_only_name(line, sender),
            Fit::Name | Fit::Id | Fit::Both => false,
        };
        is_doubtful.then(|| words::sent_as(sender.label()))
    }

    /// Joins the senders that surely are the same student.
    fn merge(&self, senders: &mut Vec<Sender<'_>>) {
        let sure_fit = |student: &Student| {
            let (fit, lines) = self.best_fits(student)?;
            let [line] = lines[..] else { return None };
            self.doubt(line, fit, student).is_none().then_some((fit, line))
        };
        // In one folder a name is enough. But a site's own ids already tell its students apart.
        join(senders, |sender| {
            let student = &sender.student;
            let (_, line) = sure_fit(student).filter(|_| student.site.is_none())?;
            // Where the roster has no numbers, two that differ still tell namesakes apart.
            let number =
                student.number.clone().filter(|_| self.lines[line].student.number.is_none());
            Some((line, number, sender.home().to_owned()))
        });
        // Another folder may be another section's, with the same names, logins and seat numbers. So
        // there it takes the school's number, or a site's id.
        join(senders, |Sender { student, .. }| {
            let (fit, line) = sure_fit(student)?;
            // On a site, the school's number may be a part of the name.
            let in_name = Student::named(&student.name).number.filter(|_| student.site.is_some());
            let ids = student.number.iter().chain(&in_name).map(|it| keys::id(it));
            let mut keys = ids.flat_map(|id| [Key::Id(id.clone()), Key::Participant(id)]);
            let is_listed = keys.any(|key| self.lines_with(key).contains(&line));
            (is_listed && (fit == Fit::Both || self.has_only_name(line, student))).then_some(line)
        });
    }
}
