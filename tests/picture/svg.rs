//! Reading back the shapes of an SVG that gridplay wrote.

use gridplay::picture::Picture;
use kurbo::{BezPath, Point, Rect};
use resvg::usvg::roxmltree::{Document, Node};

pub(crate) struct Drawn {
    pub(crate) page: Rect,
    pub(crate) texts: Vec<Text>,
    /// With the color of each. The outlines of text are left out.
    pub(crate) areas: Vec<(BezPath, String)>,
    /// With the width of each.
    pub(crate) lines: Vec<(BezPath, f64)>,
}

pub(crate) struct Text {
    pub(crate) string: String,
    pub(crate) size: f64,
    /// From the baseline to the top of a digit.
    pub(crate) frame: Rect,
}

impl Drawn {
    pub(crate) fn of(picture: &Picture) -> Self {
        Self::parse(&picture.to_svg())
    }

    pub(crate) fn parse(svg: &str) -> Self {
        let number = |node: Node, name| node.attribute(name).unwrap().parse::<f64>().unwrap();
        let mut drawn = Self { page: Rect::ZERO, texts: vec![], areas: vec![], lines: vec![] };
        for node in Document::parse(svg).unwrap().root_element().children() {
            let path = || BezPath::from_svg(node.attribute("d").unwrap()).unwrap();
            match (node.tag_name().name(), node.attribute("fill")) {
                ("rect", _) => {
                    drawn.page = Rect::new(0.0, 0.0, number(node, "width"), number(node, "height"))
                }
                ("path", Some("none")) => drawn.lines.push((path(), number(node, "stroke-width"))),
                ("path", Some(color)) => drawn.areas.push((path(), color.to_owned())),
                ("text", _) => {
                    drawn.areas.pop();
                    let origin = Point::new(number(node, "x"), number(node, "y"));
                    let size = number(node, "font-size");
                    let frame = Rect::from_points(
                        origin,
                        origin + (number(node, "textLength"), -0.73 * size),
                    );
                    drawn.texts.push(Text { string: node.text().unwrap().to_owned(), size, frame });
                }
                (name, _) => assert_eq!(name, ""),
            }
        }
        drawn
    }

    pub(crate) fn strings(&self) -> Vec<&str> {
        self.texts.iter().map(|text| text.string.as_str()).collect()
    }
}

pub(crate) fn corners(path: &BezPath) -> Vec<Point> {
    path.iter().filter_map(|element| element.end_point()).collect()
}
