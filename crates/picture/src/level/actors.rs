//! The looks of the presets that count or act, and what shows of a piece's state.

use std::f64::consts::TAU;

use gridplay_match3::{Heading, Level, Piece, Placement, Preset};
use kurbo::{Circle, Ellipse, Line, Point, Rect, Vec2};

use super::tiles::hue;
use super::{CELL, rounded_square};
use crate::Picture;
use crate::color::Color;
use crate::shape::{Anchor, Canvas, polygon, polyline};
use crate::symbol::star;
use crate::text::Text;

pub(super) fn towards(heading: Heading) -> Vec2 {
    Vec2::from_angle(TAU * (f64::from(heading as u8) - 1.0) / 4.0)
}

/// The share of one cell in the plate of a piece, which has no margin towards its other cells.
pub(super) fn plate(level: &Level, at: Point, piece: Piece) -> Rect {
    let ([rows, cols], [row, col]) =
        (level.pieces()[usize::from(piece.kind)].traits.size, piece.state.part);
    let reach = |is_inner: bool| CELL / 2.0 - if is_inner { -0.2 } else { 3.0 };
    let (first, last) =
        ((reach(col > 0), reach(row > 0)), (reach(col + 1 < cols), reach(row + 1 < rows)));
    Rect::from_points(at - first, at + last)
}

impl Picture {
    pub(super) fn actor_back(
        &mut self,
        level: &Level,
        at: Point,
        piece: Piece,
        look: (Preset, Color),
    ) {
        let (like, color) = look;
        let (dark, pale) = (color.mix(Color::BLACK, 0.35), color.mix(Color::WHITE, 0.72));
        match like {
            Preset::Conveyor => self.fill(rounded_square(at, 0.75), color.mix(Color::WHITE, 0.5)),
            Preset::Countdown | Preset::Paint | Preset::Mystery | Preset::Chameleon => {
                self.disc(at, 16.5, pale);
            }
            Preset::Dispenser => self.fill(rounded_square(at, 2.0), pale),
            Preset::Generator => {
                self.fill(rounded_square(at, 3.0), color);
                for way in Heading::ALL.map(towards) {
                    self.stroke(Line::new(at + way * 7.0, at + way * 12.0), 3.0, pale);
                }
                self.disc(at, 5.0, pale);
            }
            Preset::Shell => {
                for turn in [-0.42, -0.08, -0.34, -0.16, -0.25] {
                    let way = Vec2::from_angle(TAU * turn);
                    let rib = Ellipse::new(at + (0.0, 9.0) + way * 9.0, (10.0, 4.0), way.angle());
                    self.fill(rib, color);
                    self.stroke(rib, 1.0, pale);
                }
            }
            Preset::Climber => {
                self.disc(at + (0.0, 4.0), 10.5, color);
                for aside in [-5.5, 5.5] {
                    self.disc(at + (aside, -4.0), 4.5, Color::WHITE);
                    self.disc(at + (aside, -4.5), 2.2, Color::INK);
                }
            }
            Preset::Lock => {
                self.stroke(Circle::new(at + (0.0, -5.0), 7.5), 3.0, Color::GRAY);
                self.fill(
                    Rect::from_center_size(at + (0.0, 5.0), (26.0, 19.0)).to_rounded_rect(3.0),
                    color,
                );
                self.disc(at + (0.0, 5.0), 3.2, dark);
            }
            Preset::Cannon => {
                for way in [Vec2::new(15.0, 0.0), Vec2::new(0.0, 15.0)] {
                    self.stroke(Line::new(at - way * 0.8, at + way * 0.8), 8.0, dark);
                }
                self.disc(at, 11.5, color);
            }
            Preset::Cake => {
                self.fill(
                    plate(level, at, piece),
                    if piece.layers == 0 { Color::RULE } else { color },
                );
                if piece.layers > 0 {
                    self.disc(at, 7.0, Color::WHITE);
                    self.disc(at, 3.5, hue(1));
                }
            }
            Preset::Armor => {
                self.fill(rounded_square(at, 3.0), if piece.layers > 1 { color } else { pale });
                for rivet in [(-9.0, -9.0), (9.0, -9.0), (-9.0, 9.0), (9.0, 9.0), (0.0, 0.0)] {
                    self.disc(at + rivet, 2.2, dark);
                }
            }
            Preset::Wheel => self.fill(plate(level, at, piece), color),
            Preset::Vine => {
                self.stroke(Line::new(at + (0.0, -16.0), at + (0.0, 16.0)), 2.5, dark);
                for (aside, down) in [(-7.0, -9.0), (7.0, -3.0), (-7.0, 4.0), (7.0, 10.0)] {
                    self.fill(Ellipse::new(at + (aside, down), (8.0, 4.2), -aside / 14.0), color);
                }
            }
            Preset::Treasure => self.fill(plate(level, at, piece), color.mix(Color::WHITE, 0.3)),
            _ => {}
        }
    }

    pub(super) fn actor_front(&mut self, at: Point, like: Preset, color: Color) {
        let corner = at + (-10.5, 10.5);
        match like {
            Preset::Countdown | Preset::Chameleon => self.stroke(Circle::new(at, 16.0), 1.8, color),
            Preset::Dispenser => self.stroke(rounded_square(at, 2.5), 2.5, color),
            Preset::Mystery => self.badge(corner, "?".into(), color),
            Preset::Mark => {
                self.disc(corner, 7.0, Color::WHITE);
                self.fill(star(corner, 6.5), color);
            }
            Preset::Paint => {
                self.disc(corner, 7.0, Color::WHITE);
                self.disc(corner + (0.0, 1.5), 4.0, color);
                self.fill(
                    polygon([(-3.4, -0.6), (0.0, -6.0), (3.4, -0.6)].map(|it| corner + it)),
                    color,
                );
            }
            Preset::Key => {
                for (width, ink) in [(4.5, Color::INK), (2.2, color.mix(Color::WHITE, 0.3))] {
                    self.stroke(Circle::new(at + (-8.0, 10.0), 3.8), width, ink);
                    let shaft = [(-4.0, 10.0), (12.0, 10.0), (12.0, 14.0)];
                    self.stroke(polyline(shaft.map(|it| at + it)), width, ink);
                }
            }
            _ => {}
        }
    }

    /// The heading of a piece on each of its cells, and its counter and needed colors once.
    pub(super) fn readings(&mut self, level: &Level, at: Point, piece: Piece, color: Color) {
        let (state, size) = (piece.state, level.pieces()[usize::from(piece.kind)].traits.size);
        if let Some(way) = state.heading.map(towards) {
            let (tip, aside) = (at + way * 17.0, Vec2::new(way.y, -way.x) * 5.0);
            let head = [tip - way * 5.0 + aside, tip, tip - way * 5.0 - aside];
            self.fill(polygon(head), color.mix(Color::BLACK, 0.5));
        }
        // The last cell is drawn last, so what it draws in the middle is not painted over.
        if state.part.map(|index| index + 1) != size {
            return;
        }
        let middle = at - Vec2::new(state.part[1].into(), state.part[0].into()) * CELL / 2.0;
        let (count, reach) = (f64::from(state.needs.count_ones()), f64::from(size[0].min(size[1])));
        for (n, needed) in (0..).zip(state.needed_colors()) {
            let spot =
                middle + Vec2::from_angle(TAU * (f64::from(n) / count - 0.375)) * 9.0 * reach;
            self.disc(spot, 5.5 * reach, Color::WHITE);
            self.fill(super::tiles::figure(needed, spot, 3.6 * reach), hue(needed));
        }
        if let Some(counter) = state.counter {
            let spot =
                if piece.placement == Placement::Instead { middle } else { at + (9.5, 10.0) };
            self.disc(spot, 7.8, Color::WHITE);
            self.disc(spot, 7.0, Color::INK);
            self.write(Text::new(counter, 8.5), spot, Anchor::Center, Color::WHITE);
        }
    }
}
