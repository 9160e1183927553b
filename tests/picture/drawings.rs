//! Pictures to make sheets and fields from.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, RgbImage};
use kurbo::{BezPath, ParamCurveNearest, Point, Shape};

/// Some of the drawings in `examples/`, which are drawn in different ways.
pub(crate) const EXAMPLES: [&str; 6] = ["cat", "fish", "house", "night", "rocket", "snail"];
pub(crate) const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp];
pub(crate) const FLAG: &str = "M10 10H90V40H40V90H10Z";
pub(crate) const STAR: &str = "M50 2 61 37 98 37 68 58 79 93 50 71 21 93 32 58 2 37 39 37Z";

pub(crate) fn example(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/examples/drawings/{name}.svg", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub(crate) fn svg(body: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#).into()
}

/// An SVG of `shape` in solid black.
pub(crate) fn filled(shape: &str) -> Vec<u8> {
    svg(&format!(r#"<path d="{shape}"/>"#))
}

/// `color` is asked about points from 0 to 100 each way.
pub(crate) fn raster(side: u32, mut color: impl FnMut(Point) -> [u8; 3]) -> RgbImage {
    let scale = |pixel: u32| (f64::from(pixel) + 0.5) * 100.0 / f64::from(side);
    RgbImage::from_fn(side, side, |x, y| color(Point::new(scale(x), scale(y))).into())
}

pub(crate) fn encode(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub(crate) fn two_tone(side: u32, shape: &str, ink: [u8; 3], paper: [u8; 3]) -> image::RgbImage {
    let shape = path(shape);
    raster(side, |point| if shape.contains(point) { ink } else { paper })
}

/// Stored on its side, with the note that a camera leaves.
pub(crate) fn turned_jpeg(shape: &str) -> Vec<u8> {
    let upright = two_tone(300, shape, [0; 3], [255; 3]);
    let jpeg = encode(image::imageops::rotate270(&upright), ImageFormat::Jpeg);
    let exif =
        b"\xFF\xE1\0\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    [&jpeg[..2], exif, &jpeg[2..]].concat()
}

pub(crate) fn path(data: &str) -> BezPath {
    BezPath::from_svg(data).unwrap()
}

pub(crate) fn distance(point: Point, path: &BezPath) -> f64 {
    let squares = path.segments().map(|segment| segment.nearest(point, 1e-3).distance_sq);
    squares.fold(f64::MAX, f64::min).sqrt()
}

/// The farthest that either path lies from the other, over the diagonal, once `found` is scaled
/// evenly and moved onto `truth`.
pub(crate) fn mismatch(found: &BezPath, truth: &BezPath) -> f64 {
    let (from, to) = (found.bounding_box(), truth.bounding_box());
    let diagonal = to.size().to_vec2().length();
    let onto = kurbo::Affine::translate(-from.center().to_vec2())
        .then_scale(diagonal / from.size().to_vec2().length())
        .then_translate(to.center().to_vec2());
    farthest(&(onto * found), truth) / diagonal
}

/// Limits the [`mismatch`], and the difference in length as a share, which shows a doubled line.
#[track_caller]
pub(crate) fn assert_alike(found: &BezPath, truth: &str, within: f64, length_within: f64) {
    let truth = path(truth);
    assert!(mismatch(found, &truth) < within, "{}", mismatch(found, &truth));
    let length = |path: &BezPath| path.perimeter(0.1) / path.bounding_box().size().max_side();
    assert!((length(found) / length(&truth) - 1.0).abs() < length_within);
}

/// The farthest that either path lies from the other.
pub(crate) fn farthest(found: &BezPath, truth: &BezPath) -> f64 {
    let one_way = |a: &BezPath, b: &BezPath| {
        let points = a.segments().flat_map(|part| {
            (0..=20).map(move |at| kurbo::ParamCurve::eval(&part, f64::from(at) / 20.0))
        });
        points.map(|point| distance(point, b)).fold(0.0, f64::max)
    };
    one_way(found, truth).max(one_way(truth, found))
}
