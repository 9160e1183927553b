//! A statement as a tree, from which a page builds its elements without ever parsing HTML.

use pulldown_cmark::{Event, HeadingLevel, Tag};
use serde::Serialize;

use super::{Statement, markdown};

/// Parts that are nested deeper than this are shown as their text.
const MAX_DEPTH: usize = 16;
/// The commands of TeX that have a character of their own. Others are shown without the backslash.
const SYMBOLS: &str = "le≤ leq≤ ge≥ geq≥ ne≠ neq≠ lt< gt> times× cdot· div÷ pm± dots… ldots… cdots⋯ \
    vdots⋮ sum∑ prod∏ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ in∈ notin∉ to→ oplus⊕ land∧ lor∨ infty∞ \
    alphaα betaβ piπ equiv≡ approx≈";

/// A part of a [`Statement`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Markup {
    /// Text, to be shown as it is.
    Text(String),
    /// An element of HTML that has no attributes. Its name never comes from the statement.
    Element {
        /// Its name, such as `p`.
        tag: &'static str,
        /// What it holds.
        children: Vec<Markup>,
    },
}

impl Statement {
    /// Its Markdown, for a page whose `h1` is the title. HTML stays text, and links are their words.
    pub fn markup(&self) -> Vec<Markup> {
        let mut open = vec![("", Vec::new())];
        let (mut too_deep, mut has_heading) = (0, false);
        for event in markdown::events(&self.markdown) {
            let siblings = &open[open.len() - 1].1;
            let part = match event {
                Event::Start(_) if open.len() > MAX_DEPTH => {
                    too_deep += 1;
                    continue;
                }
                Event::End(_) if too_deep > 0 => {
                    too_deep -= 1;
                    continue;
                }
                Event::Start(tag) => {
                    open.push((name_of(&tag, has_heading), Vec::new()));
                    has_heading |= matches!(tag, Tag::Heading { .. });
                    continue;
                }
                Event::End(_) => {
                    let (tag, children) = open.pop().expect("each end has its start");
                    Markup::Element { tag, children }
                }
                Event::Text(text) => Markup::Text(text.into_string()),
                Event::Code(text) => element("code", vec![Markup::Text(text.into_string())]),
                Event::InlineMath(tex) | Event::DisplayMath(tex) => {
                    element("var", formula(&mut &*tex, 0))
                }
                // Chinese has no space where a line was wrapped.
                Event::SoftBreak if ends_in_chinese(siblings) => continue,
                Event::SoftBreak => Markup::Text(" ".to_owned()),
                Event::HardBreak => element("br", Vec::new()),
                _ => continue,
            };
            open.last_mut().expect("the outermost list stays open").1.push(part);
        }
        open.swap_remove(0).1
    }
}

fn element(tag: &'static str, children: Vec<Markup>) -> Markup {
    Markup::Element { tag, children }
}

fn name_of(tag: &Tag<'_>, has_heading: bool) -> &'static str {
    match tag {
        Tag::Heading { level, .. } if has_heading && *level > HeadingLevel::H2 => "h3",
        Tag::Heading { .. } => "h2",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(None) => "ul",
        Tag::List(Some(_)) => "ol",
        Tag::Item => "li",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        _ => "p",
    }
}

fn ends_in_chinese(parts: &[Markup]) -> bool {
    matches!(parts.last(), Some(Markup::Text(text)) if text.ends_with(|c| c >= '\u{3000}'))
}

/// Takes a formula from `rest`, up to the brace that closes its group.
fn formula(rest: &mut &str, depth: usize) -> Vec<Markup> {
    let mut parts = Vec::new();
    while !rest.is_empty() {
        if let Some(after) = rest.strip_prefix('}').filter(|_| depth > 0) {
            *rest = after;
            break;
        }
        parts.extend(term(rest, depth));
    }
    parts
}

/// Takes one character, command or group from `rest`.
fn term(rest: &mut &str, depth: usize) -> Vec<Markup> {
    let text = |text: &str| vec![Markup::Text(text.to_owned())];
    let (first, after) = rest.split_at(rest.ceil_char_boundary(1));
    *rest = after;
    match first {
        _ if depth > MAX_DEPTH => text(first),
        "{" => formula(rest, depth + 1),
        "^" => vec![element("sup", term(rest, depth + 1))],
        "_" => vec![element("sub", term(rest, depth + 1))],
        "\\" => {
            let letters = rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len());
            let (name, after) = rest.split_at(rest.ceil_char_boundary(letters.max(1)));
            *rest = after;
            let mut endings = SYMBOLS.split(' ').filter_map(|it| it.strip_prefix(name));
            let symbol = endings.find(|it| !it.starts_with(|c: char| c.is_ascii_alphabetic()));
            match (name, symbol) {
                ("sqrt", _) => [text("√("), term(rest, depth + 1), text(")")].concat(),
                (_, Some(symbol)) => text(symbol),
                ("left" | "right" | "mathrm" | "text", _) => Vec::new(),
                ("," | ";", _) => text(" "),
                ("bmod" | "pmod", _) => text("mod "),
                ("frac", _) => {
                    let [above, below] = [(); 2].map(|()| term(rest, depth + 1));
                    [text("("), above, text(")/("), below, text(")")].concat()
                }
                _ => text(name),
            }
        }
        _ => text(first),
    }
}
