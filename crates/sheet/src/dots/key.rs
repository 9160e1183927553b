//! The answer key: the finished figures of a booklet, small, each under a caption that names its page.

use gridplay_picture::Picture;
use gridplay_picture::draw::{Anchor, Canvas, Color, Text};
use kurbo::{Rect, Size};

use super::layout::Layout;
use super::{Sheet, print};
use crate::page::{Template, panes};
use crate::trace::curve::{fitting, frame_of};
use crate::words;

const MOST_PANES: usize = 30;
/// A page is cut into at least this many panes, so that an answer is small even if it is alone.
const FEWEST_PANES: usize = 4;
/// This length and those below are in points.
const PEN: f64 = 0.9;
const CAPTION_HEIGHT: f64 = 14.0;
const CAPTION_SIZE: f64 = 10.0;
/// A caption that would have to be smaller than this to fit is cut short.
const SMALLEST_CAPTION: f64 = 7.0;

pub(super) fn pages(sheets: &[Sheet]) -> Vec<Picture> {
    let Some(first) = sheets.first() else { return Vec::new() };
    // The key has the title that all sheets share, or else the usual one.
    let mut options = first.options.clone();
    if sheets.iter().any(|sheet| sheet.options.title() != options.title()) {
        options.page.title = None;
    }
    let caption = |(index, sheet): (usize, &Sheet)| {
        let place = match sheet.options.page.page_number(index, sheets.len()) {
            Some(number) => sheet.options.template().say(words::page(number)),
            None => (index + 1).to_string(),
        };
        let title = sheet.options.title();
        let is_own = !title.is_empty() && title != options.title();
        if is_own { format!("{place} · {title}") } else { place }
    };
    let answers = Vec::from_iter(sheets.iter().zip(sheets.iter().enumerate().map(caption)));
    answers.chunks(MOST_PANES).map(|answers| page(answers, options.template())).collect()
}

/// Each sheet comes with its caption.
fn page(answers: &[(&Sheet, String)], template: Template<'_>) -> Picture {
    let size = template.size(|_| 1.0);
    let mut page = template.begin(size);
    let panes = panes(Template::room(size), answers.len().max(FEWEST_PANES), Size::min_side);
    for ((sheet, caption), pane) in answers.iter().zip(panes) {
        let frame = frame(&sheet.layout);
        let place = fitting(frame, Rect { y0: pane.y0 + CAPTION_HEIGHT, ..pane });
        print::figure(&mut page, &sheet.layout, place, PEN);
        // The sheet's own fonts are those that have the characters of its title.
        let caption = shortened(caption, pane.width(), sheet.options.template());
        let y = place.transform_rect_bbox(frame).y0 - CAPTION_HEIGHT + CAPTION_SIZE / 2.0;
        page.write(caption, (pane.center().x, y), Anchor::Center, Color::INK);
    }
    template.end_answer(page, answers.len(), None)
}

fn frame(layout: &Layout) -> Rect {
    frame_of(layout.drawn.iter().chain(&layout.dot_order.strokes).chain(&layout.spots))
}

/// As much of `caption` as can be read within `width`.
fn shortened(caption: &str, width: f64, template: Template<'_>) -> Text {
    let (mut kept, mut shown) = (caption.to_owned(), caption.to_owned());
    while template.text(&shown, SMALLEST_CAPTION).width() > width && kept.pop().is_some() {
        shown = format!("{}…", kept.trim_end());
    }
    template.text(&shown, CAPTION_SIZE).within(width)
}
