//! Whose files are whose, in imitations of each site's download. No program is run.
#![cfg(feature = "class")]

mod archives;
mod code;
mod joining;
mod layouts;
mod projects;
mod rosters;

use std::io::{Cursor, Write};

use gridplay_exercise::class::{Class, Roster, Unpacker, words};
use gridplay_exercise::{Exercise, Grade, Puzzle};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const ANSWER: &[u8] = b"print(input())";
const OTHER_ANSWER: &[u8] = b"print(input()[0])";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A zip with a different answer under each of these names.
fn answers(names: &[&str]) -> Vec<u8> {
    let texts = Vec::from_iter((0..names.len()).map(|it| format!("print(input()[{it}])")));
    zip(&Vec::from_iter(names.iter().zip(&texts).map(|(name, text)| (*name, text.as_bytes()))))
}

fn class(download: &[u8], roster: Option<&str>) -> Class {
    let entry = Unpacker::default().download("a.zip", "", Cursor::new(download)).unwrap();
    let roster = roster.map(|text| Roster::read(text.as_bytes()).unwrap());
    Class::new(&Exercise::new(Puzzle::Reach), None, &[entry], roster.as_ref(), &|_, _| None)
        .unwrap()
}

/// The grades as they are before any program has run. Each has its likeliest program.
fn grades(download: &[u8], roster: Option<&str>) -> Vec<Grade> {
    let class = class(download, roster);
    let suite = Exercise::new(Puzzle::Reach).suite(1, 0).unwrap();
    class.grades(&suite, class.solutions().map(|_| Err(words::interrupted())))
}

/// For each row, the student and the name of the file.
fn rows(download: &[u8], roster: Option<&str>) -> Vec<String> {
    let row = |it: Grade| format!("{}: {}", it.student, it.source.map_or("-".into(), |it| it.name));
    grades(download, roster).into_iter().map(row).collect()
}

fn notes(grade: &Grade) -> String {
    Vec::from_iter(grade.notes.iter().map(|note| note.english())).join("\n")
}
