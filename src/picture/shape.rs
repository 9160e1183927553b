//! The four kinds of shape, and how to add each to a picture.

use kurbo::{BezPath, Circle, PathEl, Point, Rect};

use super::Picture;
use super::color::Color;
use super::font::Text;
use crate::grid::Grid;

/// How far, in points, a path may stray from the curve that it stands for.
const TOLERANCE: f64 = 0.02;

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// Filled by the nonzero rule.
    Area { path: BezPath, color: Color },
    /// With round ends and corners.
    Line { path: BezPath, width: f64, color: Color },
    /// `origin` is the left end of the baseline.
    Text { text: Text, origin: Point, color: Color },
    /// Stretched over `frame` without smoothing.
    Raster { pixels: Grid<Color>, frame: Rect },
}

/// Which part of a text stands at the point given.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Left,
    Center,
    Right,
}

impl Picture {
    pub(super) fn fill(&mut self, shape: impl kurbo::Shape, color: Color) {
        self.shapes.push(Shape::Area { path: shape.into_path(TOLERANCE), color });
    }

    pub(super) fn disc(&mut self, center: Point, radius: f64, color: Color) {
        self.fill(Circle::new(center, radius), color);
    }

    pub(super) fn stroke(&mut self, shape: impl kurbo::Shape, width: f64, color: Color) {
        self.shapes.push(Shape::Line { path: shape.into_path(TOLERANCE), width, color });
    }

    /// Digits and capitals are centered on the height of `at`.
    pub(super) fn write(&mut self, text: Text, at: impl Into<Point>, anchor: Anchor, color: Color) {
        let before = match anchor {
            Anchor::Left => 0.0,
            Anchor::Center => text.width() / 2.0,
            Anchor::Right => text.width(),
        };
        let origin = at.into() + (-before, text.height() / 2.0);
        self.shapes.push(Shape::Text { text, origin, color });
    }

    pub(super) fn raster(&mut self, pixels: Grid<Color>, frame: Rect) {
        self.shapes.push(Shape::Raster { pixels, frame });
    }
}

/// Straight lines through `points`.
pub(super) fn polyline(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut points = points.into_iter();
    points.next().map(PathEl::MoveTo).into_iter().chain(points.map(PathEl::LineTo)).collect()
}

/// Straight lines through `points`, and back to the first.
pub(super) fn polygon(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}
