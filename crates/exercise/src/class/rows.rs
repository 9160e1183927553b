//! From the reports on a class's programs to a grade for each row.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use gridplay_core::Message;
use gridplay_core::words::with_reason;

use super::attempts::Attempt;
use super::entry::SEPARATORS;
use super::{Class, Submission, words};
use crate::{Fault, Grade, Report, Suite, Verdict};

const MIN_SHARING_A_STARTER: usize = 3;

type Checked<'a> = (&'a Attempt, Result<Report, Message>);

impl Class {
    /// The grade of each row. `reports` has an item for each of the [`solutions`](Self::solutions):
    /// the report of [`Check::grading`](crate::Check::grading), or why there is none.
    pub fn grades(
        &self,
        suite: &Suite,
        reports: impl IntoIterator<Item = Result<Report, Message>>,
    ) -> Vec<Grade> {
        let mut reports = reports.into_iter();
        let (mut grades, mut alike) = (Vec::new(), HashMap::<_, Vec<usize>>::new());
        let starters = self.starters();
        for submission in &self.submissions {
            let attempts = submission.work.attempts.iter().flatten();
            let mut checked = Vec::from_iter(attempts.zip(&mut reports));
            // A stub may pass a few cases by chance, and must not stand for the student's own try.
            let is_stub = |(attempt, report): &Checked<'_>| {
                starters.contains(&attempt.tokens[..])
                    && report.as_ref().is_ok_and(|it| it.verdict != Verdict::Accepted)
            };
            if !checked.iter().all(is_stub) {
                checked.retain(|it| !is_stub(it));
            }
            let (mut grade, attempt) = submission.grade(suite, checked);
            grade.notes.splice(..0, submission.work.notes.iter().cloned());
            grade.late = submission.is_late;
            if let Some(attempt) = attempt.filter(|it| !it.tokens[0].is_empty()) {
                alike.entry(&attempt.tokens).or_default().push(grades.len());
            }
            grades.push(grade);
        }
        let mut groups = Vec::from_iter(alike.into_values().filter(|group| group.len() > 1));
        groups.sort();
        for (number, group) in (1..).zip(groups) {
            group.into_iter().for_each(|index| grades[index].same = Some(number));
        }

        let absent = Grade {
            verdict: Verdict::NotSubmitted,
            ..Grade::not_judged("", suite, words::nothing_sent())
        };
        let rows = self.rows.iter().map(|row| {
            let mut grade = match row.submission {
                Some(index) => grades[index].clone(),
                None if row.is_in_doubt => Grade::not_judged("", suite, words::may_be_below()),
                None => absent.clone(),
            };
            grade.notes.extend(row.notes.iter().cloned());
            let (student, roster) = (row.student.clone(), row.roster.clone());
            Grade { student, roster, is_named: row.is_named, ..grade }
        });
        rows.collect()
    }

    /// The tokens of the programs that most of the class has sent, and so was probably given.
    fn starters(&self) -> HashSet<&[String]> {
        let mut counts = HashMap::<&[String], usize>::new();
        for submission in &self.submissions {
            let attempts = submission.work.attempts.iter().flatten();
            for tokens in attempts.map(|it| &it.tokens).collect::<HashSet<_>>() {
                *counts.entry(tokens).or_default() += 1;
            }
        }
        let least = (self.submissions.len() / 2 + 1).max(MIN_SHARING_A_STARTER);
        counts.into_iter().filter(|it| it.1 >= least).map(|it| it.0).collect()
    }
}

impl Submission {
    /// Its grade, and the attempt that counts.
    fn grade<'a>(&self, suite: &Suite, checked: Vec<Checked<'a>>) -> (Grade, Option<&'a Attempt>) {
        if let Err(why) = &self.work.attempts {
            return (Grade::not_judged(&self.path, suite, why.clone()), None);
        }
        let Some((attempt, report)) = best(&checked) else {
            return (Grade::not_judged(&self.path, suite, words::interrupted()), None);
        };
        if let (Some(why), Ok(report)) = (&self.work.left_out, report)
            && report.verdict != Verdict::Accepted
        {
            return (Grade::not_judged(&self.path, suite, why.clone()), None);
        }
        let mut grade = match report {
            Ok(report) => Grade::new(&attempt.path, report.clone()),
            Err(why) => Grade::not_judged(&attempt.path, suite, why.clone()),
        };
        let was_among_prose = words::found_in_text(attempt.solution.language().to_string());
        if grade.verdict == Verdict::CompileError && attempt.notes.contains(&was_among_prose) {
            // What fails may be a sentence that was taken for code.
            let why = grade.reason.iter().fold(words::may_be_prose(), with_reason);
            grade = Grade { fault: grade.fault, ..Grade::not_judged(&attempt.path, suite, why) };
        }
        grade.line = grade.line.or_else(|| line_of_error(grade.fault.as_ref()?, attempt));
        grade.source = Some(crate::File::new(&attempt.name, &attempt.text));
        grade.notes.splice(..0, attempt.notes.iter().cloned());
        let is_other =
            |it: &&Attempt| it.path != attempt.path && !attempt.modules.contains(&it.path);
        let mut others = Vec::from_iter(checked.iter().map(|it| it.0).filter(is_other));
        others.dedup_by_key(|it| it.path.clone());
        if !others.is_empty() && report.is_ok() {
            let others = Vec::from_iter(others.into_iter().map(|it| label(it, &checked)));
            grade.notes.push(words::best_of(label(attempt, &checked), others));
        }
        (grade, Some(attempt))
    }
}

/// The name of its file, with as many folders as tell it from the others `checked` of that name.
fn label<'a>(attempt: &'a Attempt, checked: &[Checked<'a>]) -> String {
    let folders = |it: &'a Attempt| it.path.rsplit(SEPARATORS).skip(1);
    let namesakes =
        checked.iter().filter(|it| it.0.name == attempt.name && it.0.path != attempt.path);
    let in_common =
        |other| folders(attempt).zip(folders(other)).take_while(|(a, b)| a == b).count();
    let needed = namesakes.map(|it| in_common(it.0) + 1).max().unwrap_or(0);
    folders(attempt).take(needed).fold(attempt.name.clone(), |path, it| format!("{it}/{path}"))
}

/// The first of those that pass the most cases. A program that could not be checked might have
/// passed more, so only one that is accepted comes before it.
fn best<'a, 'b>(checked: &'b [Checked<'a>]) -> Option<(&'a Attempt, &'b Result<Report, Message>)> {
    let rank = |(index, (attempt, report)): &(usize, &Checked<'_>)| {
        let report = report.as_ref().ok();
        let is_accepted = report.is_some_and(|it| it.verdict == Verdict::Accepted);
        // Of several readings of one file, one that compiles is what the student meant.
        let file = checked.iter().position(|it| it.0.path == attempt.path);
        let is_broken = report.is_some_and(|it| it.verdict == Verdict::CompileError);
        (!is_accepted, report.map(|it| Reverse(it.passed)), file, is_broken, *index)
    };
    checked.iter().enumerate().min_by_key(rank).map(|(_, (attempt, report))| (*attempt, report))
}

/// The line of the student's file at which a compiler or a crash stopped.
fn line_of_error(fault: &Fault, attempt: &Attempt) -> Option<usize> {
    let messages = &attempt.solution.messages;
    // Python's traceback ends with the innermost call.
    let in_traceback = fault.stderr.rsplit_once(&format!("{}\", line ", messages.name));
    match in_traceback {
        Some((_, after)) => after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok(),
        None => messages.first_line_named(&fault.stderr),
    }
}
