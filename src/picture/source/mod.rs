//! Other people's pictures, turned into pixels.

mod guard;
mod lengths;
mod paint;
mod raster;
mod styled;
mod svg;

use image::RgbaImage;
use kurbo::{Rect, Size};
use resvg::usvg::Tree;

use crate::InputError;
use crate::grid::Grid;

/// The pixels along the longer side of a view: about one for each point of a printed page.
pub(super) const SIDE: f64 = 720.0;

/// Red, green and blue, each multiplied by the alpha that follows them.
pub(super) type Pixel = [u8; 4];

pub(super) enum Source {
    Raster(RgbaImage),
    Vector(Box<Tree>),
}

/// A part of a picture, at the size that it is traced at.
pub(super) struct View {
    pub(super) pixels: Grid<Pixel>,
    /// Over how many pixels to each side a sharp edge is spread.
    pub(super) blur: usize,
}

impl Source {
    /// Goes by the content alone. `None` if that is no kind of picture.
    pub(super) fn read(bytes: &[u8]) -> Result<Option<Self>, InputError> {
        if raster::is_raster(bytes)? {
            return Ok(Some(Self::Raster(raster::decode(bytes)?)));
        }
        Ok(svg::parse(bytes)?.map(|tree| Self::Vector(Box::new(tree))))
    }

    pub(super) fn frame(&self) -> Rect {
        let (width, height) = match self {
            Self::Raster(image) => (image.width().into(), image.height().into()),
            Self::Vector(tree) => (tree.size().width().into(), tree.size().height().into()),
        };
        Size::new(width, height).to_rect()
    }

    /// `window` must lie within the frame.
    pub(super) fn view(&self, window: Rect) -> Result<View, InputError> {
        let zoom = SIDE / window.size().max_side();
        let [cols, rows] =
            [window.width(), window.height()].map(|side| ((side * zoom).round() as u32).max(1));
        let (bytes, blur) = match self {
            Self::Raster(image) => {
                (raster::crop(image, window, cols, rows), zoom.clamp(2.0, 16.0) as usize)
            }
            Self::Vector(tree) => (paint::paint(tree, window, cols, rows)?, 2),
        };
        Ok(View { pixels: Grid::from_values(cols as usize, bytes.as_chunks().0.to_vec()), blur })
    }
}
