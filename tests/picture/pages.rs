//! The words and labels on a sheet, and the fonts that they are set in.

use gridplay::Locale;
use gridplay::picture::{Font, booklet};
use gridplay::sheet::{Labels, Orientation, Paper, Sheet, SheetOptions};
use gridplay::trace::{lettering, make_field};
use kurbo::Rect;

use crate::drawings::{example, svg};
use crate::sheets::sheet;
use crate::svg::Drawn;

const FIELD: &[u8] = b"1   2\n\n  3";

fn made(change: impl FnOnce(&mut SheetOptions)) -> Result<Sheet, gridplay::InputError> {
    let mut options = SheetOptions::default();
    change(&mut options);
    Sheet::new(FIELD, &options)
}

fn strings(change: impl FnOnce(&mut SheetOptions)) -> Vec<String> {
    Drawn::of(&made(change).unwrap().puzzle()).texts.into_iter().map(|text| text.string).collect()
}

#[track_caller]
fn assert_refused(change: impl FnOnce(&mut SheetOptions), words: &str) {
    let error = made(change).unwrap_err();
    assert!(error.message().contains(words), "{error}");
}

/// A font file, and a letter of it that the built-in font lacks.
pub(crate) fn other_font() -> (&'static [u8], char) {
    let file = dejavu::serif::regular();
    let is_new =
        |c: &char| Font::file_has(file, 0, *c) && !Font::lacking(&c.to_string(), &[]).is_empty();
    (file, ('\u{100}'..).filter(|c| c.is_alphabetic()).find(is_new).unwrap())
}

#[test]
fn options_set_the_paper_the_title_and_the_counting() {
    let page = made(|options| {
        (options.page.paper, options.start, options.step) = (Paper::Letter, Some(10), Some(5));
        options.page.title = Some("Кот & <co>".to_owned());
    });
    let page = Drawn::of(&page.unwrap().puzzle());
    assert_eq!(page.page, Rect::new(0.0, 0.0, 612.0, 792.0));
    assert_eq!(page.strings()[..4], ["Кот & <co>", "10", "15", "20"]);
}

#[test]
fn options_that_a_browser_has_stored_are_read() {
    let dots = r#"{"labels": "numbers", "count_down": true, "dots": 30, "start": 50, "step": 5}"#;
    let page = r#"{"answers": true, "answer_key": true, "name_line": false, "paper": "letter",
        "orientation": "portrait", "lang": "en", "title": "Mine", "instruction": "Go."}"#;
    let mut options: SheetOptions = serde_json::from_str(dots).unwrap();
    options.page = serde_json::from_str(page).unwrap();
    let pages = Sheet::booklet(&[Sheet::new(FIELD, &options).unwrap()]);
    assert_eq!(Drawn::of(&pages[0]).strings(), ["Mine", "50", "45", "40", "Go."]);
    assert_eq!(pages.len(), 3);
}

#[test]
fn labels_are_letters_or_count_down() {
    let labels = |change: fn(&mut SheetOptions)| strings(change)[1..4].join(" ");
    assert_eq!(labels(|options| options.labels = Labels::Letters), "A B C");
    assert_eq!(labels(|options| options.labels = Labels::Lowercase), "a b c");
    assert_eq!(labels(|options| options.count_down = true), "3 2 1");
    assert_eq!(
        labels(|own| (own.count_down, own.start, own.step) = (true, None, Some(5))),
        "15 10 5"
    );
    assert_eq!(
        labels(|own| (own.count_down, own.start, own.step) = (true, Some(4), Some(2))),
        "4 2 0"
    );
    assert_refused(
        |own| (own.count_down, own.start, own.step) = (true, Some(3), Some(2)),
        "only 2 dots",
    );
    assert_refused(
        |own| (own.count_down, own.start, own.step) = (true, Some(2), Some(2)),
        "only 2 dots",
    );
    assert_refused(|own| (own.labels, own.start) = (Labels::Letters, Some(2)), "no start");

    let mut options = SheetOptions::default();
    options.labels = Labels::Letters;
    let page = Drawn::of(&Sheet::new(&example("cat"), &options).unwrap().puzzle());
    assert_eq!(page.strings()[1..=26].concat(), ('A'..='Z').collect::<String>());
    options.dots = Some(27);
    assert!(Sheet::new(&example("cat"), &options).unwrap_err().message().contains("26 letters"));
}

#[test]
fn the_name_line_and_the_instruction_can_be_changed() {
    let usual = strings(|_| {});
    assert!(usual[4].starts_with("Name __") && usual[5].starts_with("Date __"));
    assert_eq!(usual[6], "Start at ★ and join the dots in order.");
    let own = |text: &str| {
        strings(|own| (own.page.name_line, own.page.instruction) = (Some(false), Some(text.into())))
    };
    assert_eq!(own("Color it in.")[4..], ["Color it in."]);
    assert_eq!(own("").len(), 4);
    assert_refused(|own| own.page.instruction = Some("a\nb".into()), "one plain line");
    assert_refused(|own| own.page.instruction = Some("a".repeat(121)), "limit of 120");
}

#[test]
fn a_wide_subject_turns_the_page_unless_told_not_to() {
    let is_turned = |height: u32, orientation| {
        let mut options = SheetOptions::default();
        options.page.orientation = orientation;
        let oval = svg(&format!(r#"<ellipse cx="50" cy="50" rx="45" ry="{height}"/>"#));
        let page = Drawn::of(&Sheet::new(&oval, &options).unwrap().puzzle()).page;
        page.width() > page.height()
    };
    assert!(is_turned(30, Orientation::Auto) && !is_turned(42, Orientation::Auto));
    assert!(is_turned(45, Orientation::Landscape) && !is_turned(20, Orientation::Portrait));
}

#[test]
fn an_answer_key_has_each_figure_apart_on_one_page() {
    let sheets = vec![sheet(FIELD, 3).unwrap(); 31];
    let key = Sheet::answer_key(&sheets);
    let (first, second) = (Drawn::of(&key[0]), Drawn::of(&key[1]));
    assert_eq!((key.len(), first.lines.len(), second.strings()[1]), (2, 30, "Page 31"));
    let frames: Vec<Rect> =
        first.lines.iter().map(|(line, _)| kurbo::Shape::bounding_box(line)).collect();
    for (own, frame) in frames.iter().enumerate() {
        assert!(frame.width() > 50.0 && first.page.inset(-40.0).contains_rect(*frame));
        assert!(frames[..own].iter().all(|other| !other.overlaps(*frame)));
    }
}

#[test]
fn a_character_is_set_in_the_first_font_that_has_it_or_refused() {
    let (file, c) = other_font();
    let font = Font::new(file.to_vec(), 0).unwrap();
    assert_refused(|options| options.page.title = Some(format!("a{c}")), &format!("`{c}`"));
    let page =
        made(|own| (own.page.title, own.page.fonts) = (Some(format!("a{c}")), vec![font.clone()]));
    let page = page.unwrap().puzzle();
    assert_eq!(Drawn::of(&page).strings()[0], format!("a{c}"));
    let pdf = String::from_utf8_lossy(&booklet(&[page])).into_owned();
    assert!(pdf.contains("DejaVuSans") && pdf.contains("DejaVuSerif"));

    let letter = svg(&format!(r#"<text x="10" y="80" font-size="70">{c}</text>"#));
    assert_eq!(lettering(&letter), c.to_string());
    let mut options = gridplay::trace::FieldOptions::default();
    assert!(make_field(&letter, &options).unwrap_err().help().unwrap().contains("install"));
    options.fonts.push(font);
    let with_font = make_field(&letter, &options).unwrap();
    let square = svg(r#"<rect x="10" y="10" width="40" height="70"/>"#);
    assert_ne!(with_font, make_field(&square, &options).unwrap());
}

#[test]
fn chinese_pages_have_no_english_and_say_what_to_install() {
    for (labels, count_down, step) in
        [(Labels::Numbers, false, 2), (Labels::Numbers, true, 1), (Labels::Letters, false, 1)]
    {
        let mut options = SheetOptions::default();
        options.page.lang = Locale::Zh;
        (options.labels, options.count_down, options.step) = (labels, count_down, Some(step));
        assert!(!options.wording().contains(|c: char| c.is_ascii_alphabetic()));
        assert!(options.check().unwrap_err().help().unwrap().contains("Noto Sans CJK"));
    }
}
