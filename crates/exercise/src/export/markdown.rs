//! A statement's Markdown as HTML and as LaTeX. Any HTML or TeX in it stays text, apart from
//! formulas that use only the usual commands.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// The commands that a formula may have.
const MATH: &str = "le leq ge geq ne neq lt gt times cdot div pm dots ldots cdots vdots sum prod frac \
    sqrt bmod pmod mod min max gcd log left right lfloor rfloor lceil rceil in notin to oplus land lor \
    infty alpha beta pi mathrm text equiv approx";

/// The events of `markdown`, with HTML as text, and with links and pictures as their words.
pub(super) fn events(markdown: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new_ext(markdown, Options::ENABLE_MATH).filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::Link { .. } | Tag::Image { .. })
        | Event::End(TagEnd::Link | TagEnd::Image) => None,
        other => Some(other),
    })
}

pub(super) fn html(markdown: &str) -> String {
    let mut page = String::new();
    // DOMjudge typesets what stands between dollar signs.
    let events = events(markdown).map(|event| match event {
        Event::InlineMath(formula) | Event::DisplayMath(formula) => {
            Event::Text(format!("${formula}$").into())
        }
        other => other,
    });
    pulldown_cmark::html::push_html(&mut page, events);
    page
}

pub(super) fn tex(markdown: &str) -> String {
    let (mut page, mut is_code) = (String::new(), false);
    for event in events(markdown) {
        page += &match event {
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                is_code = !is_code;
                "\n".to_owned()
            }
            Event::Text(text) if is_code => text
                .lines()
                .map(|line| {
                    format!("\\noindent\\texttt{{~{}}}\\par\n", escape(line).replace(' ', "~"))
                })
                .collect(),
            Event::Text(text) => escape(&text),
            Event::Code(text) => format!("\\texttt{{{}}}", escape(&text)),
            Event::InlineMath(formula) | Event::DisplayMath(formula) => {
                match is_plain_formula(&formula) {
                    true => format!("${}$", formula.replace("\\lt", "<").replace("\\gt", ">")),
                    false => escape(&formula),
                }
            }
            other => markup(&other).to_owned(),
        };
    }
    page
}

fn markup(event: &Event<'_>) -> &'static str {
    match event {
        Event::Start(Tag::Heading { .. }) => "\\section*{",
        Event::Start(Tag::Emphasis) => "\\emph{",
        Event::Start(Tag::Strong) => "\\textbf{",
        Event::Start(Tag::List(None)) => "\n\\begin{itemize}\n",
        Event::Start(Tag::List(Some(_))) => "\n\\begin{enumerate}\n",
        Event::Start(Tag::Item) => "\\item{} ",
        Event::End(TagEnd::Heading(_)) => "}\n\n",
        Event::End(TagEnd::Emphasis | TagEnd::Strong) => "}",
        Event::End(TagEnd::List(false)) => "\\end{itemize}\n\n",
        Event::End(TagEnd::List(true)) => "\\end{enumerate}\n\n",
        Event::End(TagEnd::Paragraph) | Event::Rule => "\n\n",
        Event::End(TagEnd::Item) | Event::SoftBreak | Event::HardBreak => "\n",
        _ => "",
    }
}

fn is_plain_formula(formula: &str) -> bool {
    let is_known = |after: &str| {
        let name = after.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        after.starts_with([',', ' ', '{', '}']) || MATH.split_whitespace().any(|it| it == name)
    };
    // TeX reads `^^5c` as a backslash.
    formula.is_ascii()
        && !formula.contains(['%', '#', '&', '$'])
        && !formula.contains("^^")
        && formula.split('\\').skip(1).all(is_known)
}

/// `text` as LaTeX prints it.
pub(super) fn escape(text: &str) -> String {
    let escaped = text.chars().map(|symbol| match symbol {
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '≤' => "$\\le$".to_owned(),
        '≥' => "$\\ge$".to_owned(),
        '≠' => "$\\ne$".to_owned(),
        _ if symbol.is_control() => " ".to_owned(),
        _ => symbol.to_string(),
    });
    escaped.collect()
}
