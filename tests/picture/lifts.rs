//! Sheets without pencil lifts, and the ready drawings with and without them.

use std::fs;

use gridplay::InputError;
use gridplay::sheet::{Sheet, SheetOptions, Subject};
use gridplay_test_support::seeded;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::drawings::{mismatch, path, svg};
use crate::sheets::{check, finished};

fn sheet(subject: &Subject, dots: usize, lifts: bool) -> Result<Sheet, InputError> {
    let mut options = SheetOptions::default();
    (options.dots, options.lifts) = (Some(dots), Some(lifts));
    Sheet::of(subject, &options)
}

fn outlined(shape: &str) -> Subject {
    Subject::read(&svg(&format!(r#"<path d="{shape}" fill="none" stroke="red"/>"#)), &[]).unwrap()
}

#[test]
fn without_lifts_the_other_parts_are_printed() {
    const PARTS: &str = "M5 5H55V60H5Z M65 5H95V45H65Z M30 70H95V95H30Z";
    let subject = outlined(PARTS);
    for dots in [10, 25, 60] {
        assert!(sheet(&subject, dots, true).unwrap().strokes() > 1);
        let unbroken = sheet(&subject, dots, false).unwrap();
        assert_eq!((unbroken.strokes(), check(&unbroken, dots)), (1, 0));
        assert!(mismatch(&finished(&unbroken), &path(PARTS)) < 0.02);
    }
}

#[test]
fn more_dots_than_one_line_holds_are_refused_with_a_count_that_fits() {
    let subject = outlined("M5 5H95 M5 35H95 M5 65H95 M5 95H95");
    assert!(sheet(&subject, 100, true).is_ok());
    let error = sheet(&subject, 100, false).unwrap_err();
    assert!(error.help().unwrap().contains("allow pencil lifts"));
    let fit = error.message().rsplit(' ').nth(1).unwrap().parse().unwrap();
    assert_eq!(sheet(&subject, fit, false).unwrap().strokes(), 1);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_scribble_makes_one_line_and_stays_whole(points in vec((0..100, 0..100), 5..12), dots in 5..30_usize) {
        let points: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        let subject = outlined(&format!("M{points}Z"));
        let [lifted, unbroken] = [true, false].map(|lifts| sheet(&subject, dots, lifts).unwrap());
        check(&unbroken, dots);
        prop_assert_eq!(unbroken.strokes(), 1);
        prop_assert!(mismatch(&finished(&unbroken), &finished(&lifted)) < 0.04);
    }
}

#[test]
fn each_of_the_twenty_drawings_makes_a_clean_page_with_and_without_lifts() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/drawings")).unwrap();
    let files = Vec::from_iter(files.map(|file| file.unwrap().path()));
    assert_eq!(files.len(), 20);
    for file in files {
        let subject = Subject::read(&fs::read(&file).unwrap(), &[]).unwrap();
        for (dots, lifts) in [10, 25, 60].into_iter().flat_map(|it| [(it, true), (it, false)]) {
            let sheet = sheet(&subject, dots, lifts).unwrap();
            assert_eq!(check(&sheet, dots), 0, "{file:?} {dots} {lifts}");
            assert!(lifts || sheet.strokes() == 1, "{file:?} {dots}");
        }
    }
}
