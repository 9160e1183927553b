//! The look of each preset, in two parts: behind the tile of its cell, and in front of it.

use gridplay_match3::{Level, Piece, Placement, Preset};
use kurbo::{Ellipse, Line, Point, Rect, Vec2};

use super::actors::plate;
use super::tiles::hue;
use super::{CELL, rounded_square};
use crate::Picture;
use crate::color::Color;
use crate::shape::{Anchor, Canvas};
use crate::text::Text;

const LEAF: Color = Color::hex(0x3E8E41);

/// The preset of a piece, and its color: that of the runs that wear it, if only one does.
fn look(level: &Level, piece: Piece) -> Option<(Preset, Color)> {
    let kind = level.pieces().get(usize::from(piece.kind))?;
    let usual = Color::hex(match kind.like {
        Preset::Crate | Preset::Barrel | Preset::Moss | Preset::Cover
            if level.is_wall(piece.kind) =>
        {
            0x7B8494
        }
        Preset::Jelly => 0xE86FB4,
        Preset::Crate | Preset::Barrel => 0xB07A42,
        Preset::Chain | Preset::Stack => 0x4A5361,
        Preset::Ice => 0x4DB2E0,
        Preset::Cover => 0x9A86B8,
        Preset::Moss => 0x6BA843,
        Preset::Fruit => 0xF0532D,
        Preset::Carpet => 0xE8B33A,
        Preset::Conveyor => 0x8A93A3,
        Preset::Countdown => 0xC62828,
        Preset::Generator => 0x8E5BB5,
        Preset::Paint => 0xD6479B,
        Preset::Shell => 0x3AA6A0,
        Preset::Mystery => 0x7E57C2,
        Preset::Climber => 0x2E9E5B,
        Preset::Mark => 0x2E9E5B,
        Preset::Key => 0xE0A100,
        Preset::Lock => 0xB8860B,
        Preset::Cannon => 0x4A5361,
        Preset::Cake => 0xE58FB0,
        Preset::Dispenser => 0x2B8CA8,
        Preset::Armor => 0x6B7686,
        Preset::Wheel => 0x39415A,
        Preset::Vine => 0x3F8F5A,
        Preset::Chameleon => 0x58A83A,
        Preset::Treasure => 0xE0A100,
    });
    Some((kind.like, kind.color_with(piece.layers, piece.state).map_or(usual, hue)))
}

impl Picture {
    /// A piece that takes the place of several tiles, and is worn as a whole, is one plate with its emblem.
    pub(super) fn piece_back(&mut self, level: &Level, at: Point, piece: Piece) {
        let Some((like, color)) = look(level, piece) else { return };
        let (traits, [row, col]) =
            (&level.pieces()[usize::from(piece.kind)].traits, piece.state.part);
        let is_whole =
            traits.size != [1, 1] && !traits.worn_in_parts && piece.placement == Placement::Instead;
        if !is_whole || matches!(like, Preset::Cake | Preset::Wheel) {
            return self.emblem(level, at, piece);
        }
        self.fill(plate(level, at, piece), color.mix(Color::WHITE, 0.45));
        // The last cell is drawn last, so what it draws in the middle is not painted over.
        if [row + 1, col + 1] == traits.size {
            self.emblem(level, at - Vec2::new(col.into(), row.into()) * CELL / 2.0, piece);
        }
    }

    /// What a piece of one cell has behind its tile.
    pub(super) fn emblem(&mut self, level: &Level, at: Point, piece: Piece) {
        let Some((like, color)) = look(level, piece) else { return };
        let (dark, pale) = (color.mix(Color::BLACK, 0.35), color.mix(Color::WHITE, 0.72));
        match like {
            Preset::Jelly => {
                let paleness = 0.8 - 0.15 * f64::from(piece.layers.min(3));
                self.fill(rounded_square(at, 0.75), color.mix(Color::WHITE, paleness));
            }
            Preset::Carpet => {
                self.fill(rounded_square(at, 0.75), color.mix(Color::WHITE, 0.5));
                self.stroke(rounded_square(at, 3.0), 1.0, color);
            }
            Preset::Ice => self.fill(rounded_square(at, 3.0), pale),
            Preset::Stack => {
                for (down, shade) in [(3.0, 0.3), (0.5, 0.6), (-2.0, 0.9)] {
                    let sheet = Rect::from_center_size(at + (0.0, down), (29.0, 26.0));
                    self.fill(sheet.to_rounded_rect(5.0), color.mix(Color::WHITE, shade));
                }
            }
            Preset::Crate => {
                self.fill(rounded_square(at, 3.0), color);
                self.stroke(Rect::from_center_size(at, (22.0, 22.0)), 2.0, dark);
                self.stroke(Line::new(at + (-11.0, 11.0), at + (11.0, -11.0)), 2.0, dark);
            }
            Preset::Barrel => {
                self.fill(Rect::from_center_size(at, (26.0, 30.0)).to_rounded_rect(10.0), color);
                for down in [-6.0, 6.0] {
                    self.stroke(Line::new(at + (-12.0, down), at + (12.0, down)), 2.2, dark);
                }
            }
            Preset::Moss => {
                let tufts = [(-7.0, -6.0), (7.0, -7.0), (-7.0, 7.0), (7.0, 6.0), (0.0, 0.0)];
                tufts.into_iter().for_each(|tuft| self.disc(at + tuft, 8.5, color));
                tufts.into_iter().for_each(|tuft| self.disc(at + tuft, 1.8, dark));
            }
            Preset::Fruit => {
                for aside in [-3.5, 3.5] {
                    self.fill(Ellipse::new(at + (aside, 3.0), (8.5, 11.0), 0.0), color);
                }
                self.stroke(Line::new(at + (0.0, -6.0), at + (-1.0, -13.0)), 2.0, dark);
                self.fill(Ellipse::new(at + (5.0, -11.5), (5.5, 2.6), -0.5), LEAF);
            }
            _ => self.actor_back(level, at, piece, (like, color)),
        }
    }

    pub(super) fn piece_front(&mut self, level: &Level, at: Point, piece: Piece) {
        let Some((like, color)) = look(level, piece) else { return };
        match like {
            Preset::Chain => {
                for (step, slope) in
                    [-12.0, -6.0, 6.0, 12.0].into_iter().flat_map(|n| [(n, 1.0), (n, -1.0)])
                {
                    let tilt = slope * std::f64::consts::FRAC_PI_4;
                    self.stroke(
                        Ellipse::new(at + (step, step * slope), (4.6, 2.2), tilt),
                        1.4,
                        color,
                    );
                }
            }
            Preset::Ice => {
                self.stroke(rounded_square(at, 3.0), 1.8, color);
                self.stroke(Line::new(at + (-11.0, -4.0), at + (-4.0, -11.0)), 2.0, Color::WHITE);
            }
            Preset::Cover => {
                self.stroke(rounded_square(at, 4.0), 3.5, color);
                for down in [-7.0, 0.0, 7.0] {
                    self.stroke(Line::new(at + (-13.0, down), at + (13.0, down)), 3.5, color);
                }
            }
            _ => self.actor_front(at, like, color),
        }
        self.readings(level, at, piece, color);
        // A piece under the tile has the lower corners, and the other one the upper.
        let down = if piece.placement == Placement::Under { 11.5 } else { -11.5 };
        let traits = &level.pieces()[usize::from(piece.kind)].traits;
        let is_first = piece.state.part == [0, 0];
        if piece.layers > 1 && (is_first || traits.worn_in_parts) {
            self.badge(at + (11.5, down), piece.layers.to_string(), color);
        }
        if let Some(letter) = level.letter(piece.kind).filter(|_| is_first) {
            self.badge(at + (-11.5, down), letter.into(), color);
        }
    }

    pub(super) fn badge(&mut self, at: Point, sign: String, color: Color) {
        self.disc(at, 6.0, Color::WHITE);
        self.disc(at, 5.2, color.mix(Color::BLACK, 0.4));
        self.write(Text::new(sign, 7.5), at, Anchor::Center, Color::WHITE);
    }
}
