//! What ties a booklet together: each page's own options, its number, and the answers that name it.

use gridplay::maze::{Maze, Turn};
use gridplay::picture::Picture;
use gridplay::sheet::{MazeSheet, MazeSheetOptions, Sheet, SheetOptions};

use crate::svg::Drawn;

/// A booklet with both kinds of answers. The field of the first page has 3 dots, the next 4, and so on.
fn booklet(titles: &[Option<&str>], change: impl FnOnce(&mut SheetOptions)) -> Vec<Drawn> {
    let mut shared = SheetOptions::default();
    (shared.page.answers, shared.page.answer_key) = (true, true);
    change(&mut shared);
    let titles = Vec::from_iter(titles.iter().map(|title| title.map(String::from)));
    let sheet = |(options, dots): (&SheetOptions, usize)| {
        let field = String::from_iter((1..=dots).map(|dot| format!("{dot}   ")));
        Sheet::new(field.as_bytes(), options).unwrap()
    };
    let each = shared.for_pages(titles.len(), &[], &titles).unwrap();
    drawn(&Sheet::booklet(&Vec::from_iter(each.iter().zip(3..).map(sheet))))
}

fn drawn(pages: &[Picture]) -> Vec<Drawn> {
    pages.iter().map(Drawn::of).collect()
}

/// For each page, its texts that name a page, with a bar between them.
fn references(pages: &[Drawn]) -> Vec<String> {
    let of_page = |page: &Drawn| {
        let mut texts = page.strings();
        texts.retain(|text| text.to_lowercase().contains("page ") && !text.starts_with("Balls"));
        texts.join("|")
    };
    pages.iter().map(of_page).collect()
}

#[track_caller]
fn assert_texts_are_apart(page: &Drawn) {
    for (own, text) in page.texts.iter().enumerate() {
        assert!(page.page.inset(-18.0).contains_rect(text.frame), "{}", text.string);
        assert!(page.texts[..own].iter().all(|other| !other.frame.overlaps(text.frame)), "{own}");
    }
}

#[test]
fn the_answers_name_the_number_that_their_puzzle_has() {
    let pages = booklet(&[None, None], |own| own.page.title = Some("Week 1".into()));
    let expected = ["Page 1", "Page 2", "Answer to page 1", "Answer to page 2", "Page 1|Page 2"];
    assert_eq!(references(&pages), expected);
    assert!(pages.iter().all(|page| page.strings()[0] == "Week 1"));

    // Each figure of the key is known by its number of dots, and stands right below its caption.
    let key = &pages[4];
    assert_eq!(key.lines.len(), 2);
    for (((figure, _), caption), dots) in key.lines.iter().zip(&key.texts[1..]).zip(3..) {
        let frame = kurbo::Shape::bounding_box(figure);
        assert_eq!(figure.elements().len(), dots);
        assert!((frame.center().x - caption.frame.center().x).abs() < 1.0);
        assert!((0.0..12.0).contains(&(frame.y0 - caption.frame.y1)));
    }
}

#[test]
fn a_single_page_has_no_number_and_a_booklet_may_have_none() {
    assert_eq!(references(&booklet(&[None], |_| {})), [""; 3]);
    let pages = booklet(&[None, None], |own| own.page.page_numbers = Some(false));
    assert_eq!(references(&pages), [""; 5]);
    assert_eq!(pages[4].strings(), ["Connect the dots", "1", "2", "Answers"]);
}

#[test]
fn each_page_has_its_own_title_in_the_key_too() {
    let pages = booklet(&[Some("Cat"), None, Some("")], |own| own.page.title = Some("Zoo".into()));
    for first in [0, 3] {
        assert_eq!([pages[first].strings()[0], pages[first + 1].strings()[0]], ["Cat", "Zoo"]);
        assert!(!pages[first + 2].strings().contains(&"Zoo"));
    }
    let key = ["Connect the dots", "Page 1 · Cat", "Page 2 · Zoo", "Page 3", "Answers"];
    assert_eq!(pages[6].strings(), key);
    assert_eq!(references(&booklet(&[Some("Cat"), None], |_| {}))[4], "Page 1 · Cat|Page 2");
}

#[test]
fn long_words_make_way_for_the_numbers() {
    let (title, instruction) = ("W".repeat(80), "w".repeat(120));
    let mut titles = vec![Some(&*title); 12];
    titles[0] = None;
    let pages = booklet(&titles, |own| own.page.instruction = Some(instruction));
    let key = pages.last().unwrap();
    [&pages[11], key].into_iter().for_each(assert_texts_are_apart);
    let caption = &key.texts[12];
    assert!(caption.string.starts_with("Page 12 · WW") && caption.string.ends_with('…'));
    assert!(caption.size >= 7.0);
}

#[test]
fn a_list_of_the_wrong_length_is_refused() {
    let shared = SheetOptions::default();
    let error = shared.for_pages(3, &[Some(10)], &[]).unwrap_err();
    assert_eq!(error.message(), "1 dot count is given for 3 pages");
    let error = shared.for_pages(1, &[], &[None, None]).unwrap_err();
    assert_eq!(error.message(), "2 titles are given for 1 page");
}

#[test]
fn the_key_of_mazes_names_the_page_of_each() {
    let maze: Maze = "#####\n#o @#\n#####".parse().unwrap();
    let booklet = |mazes: usize, page_numbers| {
        let mut options = MazeSheetOptions::default();
        (options.per_page, options.page.page_numbers) = (Some(5), page_numbers);
        (options.page.answers, options.page.answer_key) = (true, true);
        let mut sheet = MazeSheet::new(&options).unwrap();
        (0..mazes).for_each(|_| sheet.add(&maze, &[Turn::Clockwise]).unwrap());
        drawn(&sheet.booklet())
    };
    let pages = booklet(14, None);
    let named = references(&pages);
    assert_eq!(named[..3], ["Page 1", "Page 2", "Page 3"]);
    assert_eq!(named[3..6], ["Answers to page 1", "Answers to page 2", "Answers to page 3"]);
    let key = named[6..].join("|");
    assert_eq!(key.split('|').count(), 14);
    for entry in key.split('|') {
        let (caption, page) = entry.trim_end_matches(')').split_once("  (page ").unwrap();
        assert!(pages[page.parse::<usize>().unwrap() - 1].strings().contains(&caption), "{entry}");
    }
    assert_texts_are_apart(&pages[0]);
    assert_eq!(references(&booklet(5, None)), [""; 3]);
    assert_eq!(references(&booklet(6, Some(false))), [""; 5]);
}
