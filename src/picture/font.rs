//! Setting a line of text in the built-in font.

use std::ops::Range;
use std::sync::LazyLock;

use kurbo::{Affine, BezPath, Point, Vec2};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

/// The height of digits and capitals, in ems.
const CAP_HEIGHT: f64 = 0.73;

static FACE: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::from_slice(data(), 0).expect("the built-in font is sound"));

pub(super) fn data() -> &'static [u8] {
    dejavu::sans::regular()
}

/// Whether `c` can be shown.
pub(super) fn has(c: char) -> bool {
    !c.is_control() && FACE.glyph_index(c).is_some()
}

/// One line of text, turned into glyphs.
#[derive(Clone, Debug)]
pub(super) struct Text {
    pub(super) string: String,
    /// In points.
    pub(super) size: f64,
    /// From left to right.
    pub(super) glyphs: Vec<Glyph>,
}

/// Lengths are in ems, and up is positive.
#[derive(Clone, Debug)]
pub(super) struct Glyph {
    pub(super) id: u16,
    /// The bytes of the string that it shows.
    pub(super) source: Range<usize>,
    pub(super) advance: f64,
    pub(super) offset: Vec2,
}

impl Text {
    /// A character that the font lacks is spelled out, as `<U+4E00>`.
    pub(super) fn new(text: impl ToString, size: f64) -> Self {
        let spell = |c| if has(c) { c.to_string() } else { format!("<U+{:04X}>", u32::from(c)) };
        let string: String = text.to_string().chars().map(spell).collect();
        let mut glyphs = Vec::new();
        if !string.is_empty() {
            let (levels, runs) = ParagraphBidiInfo::new(&string, None).visual_runs(0..string.len());
            for run in runs {
                glyphs.extend(shape(&string, run.clone(), levels[run.start].is_rtl()));
            }
        }
        Self { string, size, glyphs }
    }

    /// The same text, made smaller if it is wider than `width`.
    pub(super) fn within(self, width: f64) -> Self {
        Self { size: self.size * (width / self.width()).min(1.0), ..self }
    }

    pub(super) fn width(&self) -> f64 {
        self.size * self.glyphs.iter().map(|glyph| glyph.advance).sum::<f64>()
    }

    /// The height of a digit.
    pub(super) fn height(&self) -> f64 {
        self.size * CAP_HEIGHT
    }

    pub(super) fn outline(&self, origin: Point) -> BezPath {
        let em = Affine::translate(origin.to_vec2()) * Affine::scale(self.size) * Affine::FLIP_Y;
        let unit = Affine::scale(1.0 / f64::from(FACE.units_per_em()));
        let mut path = BezPath::new();
        let mut pen = Vec2::ZERO;
        for glyph in &self.glyphs {
            let mut tracer = Tracer(BezPath::new());
            FACE.outline_glyph(GlyphId(glyph.id), &mut tracer);
            path.extend(em * Affine::translate(pen + glyph.offset) * unit * tracer.0);
            pen.x += glyph.advance;
        }
        path
    }
}

fn shape(string: &str, run: Range<usize>, backward: bool) -> Vec<Glyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&string[run.clone()]);
    buffer.set_direction(if backward { Direction::RightToLeft } else { Direction::LeftToRight });
    let shaped = rustybuzz::shape(&FACE, &[], buffer);
    let starts = shaped.glyph_infos().iter().map(|info| run.start + info.cluster as usize);
    let ems = |units: i32| f64::from(units) / f64::from(FACE.units_per_em());
    (shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(starts.clone()))
        .map(|((info, position), start)| Glyph {
            id: info.glyph_id as u16,
            source: start..starts.clone().filter(|&next| next > start).min().unwrap_or(run.end),
            advance: ems(position.x_advance),
            offset: Vec2::new(ems(position.x_offset), ems(position.y_offset)),
        })
        .collect()
}

struct Tracer(BezPath);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
