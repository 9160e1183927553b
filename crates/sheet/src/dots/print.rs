//! Printing a layout.

use gridplay_picture::Picture;
use gridplay_picture::draw::{Anchor, Canvas, Color, star};
use kurbo::{Affine, Circle};

use super::Sheet;
use super::labels::digits;
use super::layout::Layout;
use super::order::{Dot, Mark};
use crate::words;

pub(super) fn puzzle(Sheet { layout, size, options, number, .. }: &Sheet) -> Picture {
    let template = options.template();
    let instruction = match layout.dot_order.strokes.len() {
        1 => options.order(),
        _ => words::with_lift(options.order()),
    };
    let mut page = template.begin(*size);
    draw_artwork(&mut page, layout, Affine::IDENTITY, pen(layout));
    draw_dots(&mut page, layout, false);
    template.end_puzzle(page, instruction, *number)
}

pub(super) fn answer(Sheet { layout, size, options, number, .. }: &Sheet) -> Picture {
    let mut page = options.template().begin(*size);
    draw_artwork(&mut page, layout, Affine::IDENTITY, pen(layout));
    draw_dots(&mut page, layout, true);
    options.template().end_answer(page, 1, *number)
}

/// The finished figure without its dots, moved by `place`.
pub(super) fn figure(page: &mut Picture, layout: &Layout, place: Affine, pen: f64) {
    draw_artwork(page, layout, place, pen);
    draw_pencil(page, layout, place, pen);
}

/// The width of lines. It grows with the numbers, since large ones are for children with crayons.
fn pen(layout: &Layout) -> f64 {
    0.7 + layout.numbers[0].0.size / 12.0
}

fn draw_artwork(page: &mut Picture, layout: &Layout, place: Affine, pen: f64) {
    for curve in &layout.drawn {
        page.stroke(place * curve.path(), pen, Color::BLACK);
    }
    for spot in &layout.spots {
        page.fill(place * spot.path(), Color::BLACK);
    }
}

fn draw_pencil(page: &mut Picture, layout: &Layout, place: Affine, pen: f64) {
    for stroke in &layout.dot_order.strokes {
        page.stroke(place * stroke.path(), pen, Color::series(0));
    }
}

fn draw_dots(page: &mut Picture, layout: &Layout, are_joined: bool) {
    // A number that found no free place is cut out of the print behind it.
    for (_, slot) in layout.numbers.iter().filter(|(_, slot)| slot.is_on_print) {
        page.fill(digits(slot.frame).inflate(0.8, 0.8).to_rounded_rect(2.0), Color::WHITE);
    }
    if are_joined {
        draw_pencil(page, layout, Affine::IDENTITY, pen(layout));
    }
    for (dot, (number, slot)) in layout.dot_order.dots.iter().zip(&layout.numbers) {
        draw_dot(page, dot);
        page.write(number.clone(), slot.frame.center(), Anchor::Center, Color::BLACK);
    }
}

fn draw_dot(page: &mut Picture, dot: &Dot) {
    match dot.mark {
        Mark::Start => page.fill(star(dot.at, dot.radius()), Color::BLACK),
        Mark::Plain => page.disc(dot.at, dot.radius(), Color::BLACK),
        Mark::Lift => {
            let ring = Circle::new(dot.at, dot.radius() - 0.45);
            page.stroke(ring, 0.9, Color::BLACK);
            draw_dot(page, &Dot { mark: Mark::Plain, ..*dot });
        }
    }
}
