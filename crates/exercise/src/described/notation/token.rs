//! Splitting a line of the notation into tokens, however a statement spells them.

use gridplay_core::text::{fold, quoted};

use crate::described::format::{Flaw, Ratio, Span};
use crate::described::words;

/// The most tokens in a line. This also bounds how deep its parts can be nested.
const MAX_TOKENS: usize = 300;

/// Each sign, with the ways to write it. The longer of two that start alike comes first.
const SIGNS: &[(&str, &[&str])] = &[
    ("<=", &["<=", "≤", "≦", "⩽", "\\leqq", "\\leqslant", "\\leq", "\\le"]),
    (">=", &[">=", "≥", "≧", "⩾", "\\geqq", "\\geqslant", "\\geq", "\\ge"]),
    ("!=", &["!=", "<>", "≠", "\\neq", "\\ne"]),
    ("<", &["<", "\\lt"]),
    (">", &[">", "\\gt"]),
    ("=", &["==", "="]),
    ("->", &["->", "→"]),
    ("...", &["...", "…", "⋯", "\\ldots", "\\cdots", "\\dots"]),
    ("..", &[".."]),
    (",", &[",", "，"]),
    ("^", &["**", "^"]),
    ("*", &["*", "×", "·", "⋅", "∗", "\\times", "\\cdot"]),
    ("-", &["-", "–"]),
    ("|", &["|", "∣", "\\lvert", "\\rvert", "\\vert"]),
    ("\\frac", &["\\frac", "\\dfrac"]),
    ("{", &["{", "\\{"]),
    ("}", &["}", "\\}"]),
];
const PLAIN_SIGNS: [&str; 10] = ["+", "/", "%", "(", ")", "[", "]", ":", ";", "."];
const WORD_SIGNS: [(&str, &str); 8] = [
    ("∑", "sum"),
    ("Σ", "sum"),
    ("\\sum", "sum"),
    ("∈", "in"),
    ("\\in", "in"),
    ("\\min", "min"),
    ("\\max", "max"),
    ("&&", "and"),
];
/// Each mark that opens a text, with the one that closes it.
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];
const WIDE_COMMA: char = '，';
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Some text of the description, and where it stands in the file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Piece {
    pub(crate) text: String,
    /// If it is not as long as the text, the file has escapes, and its parts cannot be located.
    pub(crate) span: Span,
}

impl Piece {
    pub(crate) fn span_of(&self, part: Span) -> Span {
        let start = self.span.start;
        if self.span.len() == self.text.len() {
            start + part.start..start + part.end
        } else {
            self.span.clone()
        }
    }

    pub(crate) fn part(&self, part: Span) -> Self {
        Self { text: self.text[part.clone()].to_owned(), span: self.span_of(part) }
    }

    /// The text of one line as a solver is shown it. A `#` in quotes or in square brackets starts no
    /// comment, and in a regular expression only one between spaces does.
    pub(crate) fn without_comment(&self) -> &str {
        let has_pattern = |before: &str| before.to_lowercase().contains(" matches ");
        let mut closer = None;
        for (at, symbol) in self.text.char_indices() {
            let (before, rest) = self.text.split_at(at);
            match (closer, fold(symbol)) {
                (Some(awaited), symbol) if symbol == awaited => closer = None,
                (None, '[') => closer = Some(']'),
                (None, '#')
                    if !has_pattern(before) || before.ends_with(' ') && rest.starts_with("# ") =>
                {
                    return before.trim_end();
                }
                (None, symbol) => closer = QUOTES.iter().find(|it| it.0 == symbol).map(|it| it.1),
                _ => {}
            }
        }
        &self.text
    }

    pub(crate) fn trimmed(&self) -> Self {
        let start = self.text.len() - self.text.trim_start().len();
        self.part(start..start + self.text.trim().len())
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Self> {
        let lines = self.text.split_inclusive('\n').scan(0, |end, line| {
            *end += line.len();
            Some(self.part(*end - line.len()..*end - line.len() + line.trim_end().len()))
        });
        lines.filter(|line| !line.text.is_empty() && !line.text.trim_start().starts_with('#'))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Name(String),
    /// With the number of places that it has after a point.
    Number(Ratio, u32),
    Quoted(String),
    Sign(&'static str),
    End,
}

/// The tokens of one line, and how many have been taken.
#[derive(Clone)]
pub(super) struct Tokens {
    /// Each with its span in the file and its text. The last is `End`.
    all: Vec<(Token, Span, String)>,
    pub(super) at: usize,
}

impl Tokens {
    pub(super) fn of(piece: &Piece) -> Result<Self, Flaw> {
        // Full-width forms are folded in the way of a keyboard, so each keeps its place in the file.
        // Only the comma stays, since that form never groups digits.
        let plain = |c: char| match c {
            'ᵢ' => 'i',
            'ⱼ' => 'j',
            _ if c != ',' && fold(c) == ',' => WIDE_COMMA,
            _ => fold(c),
        };
        let (offsets, chars): (Vec<usize>, Vec<char>) =
            piece.text.char_indices().map(|(at, c)| (at, plain(c))).unzip();
        let offset = |index: usize| offsets.get(index).copied().unwrap_or(piece.text.len());
        let (mut all, mut at, mut braces) = (Vec::<(Token, Span, String)>::new(), 0, 0);
        while at < chars.len() && chars[at] != '#' {
            let (rest, place) =
                (&chars[at..], |end: usize| piece.span_of(offset(at)..offset(at + end)));
            let commas = match &all[..] {
                _ if braces > 0 => Commas::Part,
                [] | [(Token::Sign("-"), ..)] => Commas::Group,
                _ => Commas::GroupAtEnd,
            };
            let follows_number = matches!(all.last(), Some((Token::Number(..), ..)));
            let (tokens, length) = next(rest, follows_number, commas).ok_or_else(|| {
                Flaw::new(&place(1), words::unexpected(quoted(&rest[0].to_string())))
            })?;
            let follows_comma = at > 1 && chars[at - 1] == ',' && chars[at - 2].is_ascii_digit();
            if follows_comma && rest[0] == '0' && rest.get(1).is_some_and(char::is_ascii_digit) {
                return Err(Flaw::new(&place(length), words::ambiguous_comma()));
            }
            for token in tokens {
                braces += i32::from(matches!(token, Token::Sign("{" | "[" | "(")))
                    - i32::from(matches!(token, Token::Sign("}" | "]" | ")")));
                all.push((token, place(length), rest[..length].iter().collect()));
            }
            if all.len() > MAX_TOKENS {
                return Err(Flaw::new(&piece.span, words::line_too_long(MAX_TOKENS)));
            }
            at += length;
        }
        // AtCoder follows a condition with the range of its index, as in `(1 <= i <= n)`.
        let open = all.iter().rposition(|it| it.0 == Token::Sign("(")).filter(|&at| at > 0);
        let is_range = |&open: &usize| {
            let inner = Vec::from_iter(all[open + 1..].iter().map(|it| &it.0));
            matches!(inner[..], [Token::Number(..), Token::Sign("<="), Token::Name(index), Token::Sign("<="), Token::Name(_), Token::Sign(")")] if index == "i")
                && *inner[0] == Token::Number(Ratio::ONE, 0)
        };
        all.truncate(open.filter(is_range).unwrap_or(all.len()));
        all.push((Token::End, piece.span_of(offset(at)..offset(at)), String::new()));
        Ok(Self { all, at: 0 })
    }

    pub(super) fn ahead(&self, count: usize) -> &Token {
        &self.all[(self.at + count).min(self.all.len() - 1)].0
    }

    pub(super) fn peek(&self) -> &Token {
        self.ahead(0)
    }

    /// Where the next token stands.
    pub(super) fn span(&self) -> Span {
        self.all[self.at].1.clone()
    }

    /// From the token with the index `first` to the last that was taken.
    pub(super) fn span_from(&self, first: usize) -> Span {
        self.all[first].1.start..self.all[self.at.saturating_sub(1).max(first)].1.end
    }

    /// The tokens that were taken from the index `first` on.
    pub(super) fn since(&self, first: usize) -> impl Iterator<Item = &Token> {
        self.all[first..self.at].iter().map(|(token, ..)| token)
    }

    /// Takes the next token, and gives it as it was written.
    pub(super) fn take(&mut self) -> String {
        let text = self.all[self.at].2.clone();
        self.at = (self.at + 1).min(self.all.len() - 1);
        text
    }

    /// Whether the next token is this sign, or this word in any case.
    pub(super) fn is(&self, text: &str) -> bool {
        match self.peek() {
            Token::Sign(sign) => *sign == text,
            Token::Name(name) => name.eq_ignore_ascii_case(text),
            _ => false,
        }
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let is_next = self.is(text);
        self.at += usize::from(is_next);
        is_next
    }

    pub(super) fn eat_any(&mut self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.eat(text))
    }

    pub(super) fn expect(&mut self, sign: &str) -> Result<(), Flaw> {
        if self.eat(sign) {
            Ok(())
        } else {
            Err(Flaw::new(&self.span(), words::expected(quoted(sign))))
        }
    }

    pub(super) fn name(&mut self) -> Result<String, Flaw> {
        let Token::Name(name) = self.peek().clone() else {
            return Err(Flaw::new(&self.span(), words::expected(words::a_name())));
        };
        self.at += 1;
        Ok(name)
    }

    pub(super) fn is_done(&self) -> bool {
        *self.peek() == Token::End
    }

    pub(super) fn finish(&self) -> Result<(), Flaw> {
        if self.is_done() { Ok(()) } else { Err(self.unexpected()) }
    }

    pub(super) fn unexpected(&self) -> Flaw {
        match self.peek() {
            Token::End => Flaw::new(&self.span(), words::ends_early()),
            Token::Sign("...") => Flaw::new(&self.span(), words::unexpected(quoted("...")))
                .with_help(words::no_ellipsis()),
            _ => Flaw::new(&self.span(), words::unexpected(quoted(&self.all[self.at].2))),
        }
    }
}

/// What a comma before three digits does. It groups them only where it cannot part two conditions
/// or two members of a set.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Commas {
    Part,
    Group,
    GroupAtEnd,
}

/// The tokens at the start of `rest`, and how many characters they take.
fn next(rest: &[char], follows_number: bool, commas: Commas) -> Option<(Vec<Token>, usize)> {
    let starts = |text: &str| rest.iter().copied().take(text.chars().count()).eq(text.chars());
    let run = |holds: &dyn Fn(char) -> bool| rest.iter().take_while(|&&c| holds(c)).count();
    let one = |token: Token, length: usize| Some((vec![token], length));
    let mut spellings =
        SIGNS.iter().flat_map(|(sign, all)| all.iter().map(move |text| (*sign, *text)));
    let raised = |c: char| SUPERSCRIPTS.chars().position(|it| it == c);
    if let Some(space) =
        [" ", "\t", "$", "\\,", "\\ ", "\\left", "\\right"].into_iter().find(|it| starts(it))
    {
        Some((Vec::new(), space.len()))
    } else if let Some((sign, text)) =
        spellings.find(|(sign, text)| starts(text) && !(*sign == ">" && starts("->")))
    {
        one(Token::Sign(sign), text.chars().count())
    } else if let Some(sign) = PLAIN_SIGNS.into_iter().find(|it| starts(it)) {
        one(Token::Sign(sign), 1)
    } else if let Some((text, word)) = WORD_SIGNS.into_iter().find(|(text, _)| starts(text)) {
        one(Token::Name(word.into()), text.chars().count())
    } else if follows_number && (starts("x10") || starts("x 10")) {
        one(Token::Sign("*"), 1)
    } else if rest[0].is_ascii_digit() {
        let (token, length) = number(rest, commas)?;
        one(token, length)
    } else if raised(rest[0]).is_some() {
        let length = run(&|c| raised(c).is_some());
        let exponent =
            rest[..length].iter().take(9).fold(0, |sum, &c| sum * 10 + raised(c).unwrap_or(0));
        Some((vec![Token::Sign("^"), Token::Number(Ratio::whole(exponent as i128), 0)], length))
    } else if let Some(close) = QUOTES.iter().find(|it| it.0 == rest[0]) {
        let length = rest[1..].iter().position(|&c| c == close.1)?;
        one(Token::Quoted(rest[1..=length].iter().collect()), length + 2)
    } else {
        let mut length = run(&|c| c == '_' || c.is_alphanumeric() && raised(c).is_none());
        // A subscript of TeX, as in `A_{i,j}`, is part of the name.
        if rest[..length].ends_with(&['_']) && rest.get(length) == Some(&'{') {
            length += rest[length..].iter().position(|&c| c == '}')? + 1;
        }
        let name = rest[..length].iter().filter(|c| !"{} ".contains(**c)).collect();
        one(Token::Name(name), length).filter(|_| length > 0)
    }
}

/// A number such as `2.5e5`, `1_000` or `100,000`.
fn number(rest: &[char], commas: Commas) -> Option<(Token, usize)> {
    let digits = |from: usize| rest.iter().skip(from).take_while(|c| c.is_ascii_digit()).count();
    let is = |at: usize, signs: &str| rest.get(at).is_some_and(|&c| signs.contains(c));
    let mut end = digits(0);
    let ends_line =
        rest.iter().take_while(|&&c| c != '#').all(|c| c.is_ascii_digit() || ", $".contains(*c));
    let has_groups = commas == Commas::Group || commas == Commas::GroupAtEnd && ends_line;
    loop {
        let is_thin_space = is(end, "\\") && is(end + 1, ",");
        let gap = if is_thin_space {
            2
        } else {
            usize::from(is(end, if has_groups { "_," } else { "_" }))
        };
        if gap == 0 || digits(end + gap) != 3 {
            break;
        }
        end += gap + 3;
    }
    let places = if is(end, ".") { digits(end + 1) } else { 0 };
    end += places + usize::from(places > 0);
    let mantissa = String::from_iter(rest[..end].iter().filter(|c| c.is_ascii_digit()));
    let ten = Ratio::whole(10);
    let value = Ratio::new(mantissa.parse().unwrap_or(i128::MAX), 1)
        / ten.power(Ratio::whole(places as i128));
    let first = end + 1 + usize::from(is(end + 1, "+-"));
    if !is(end, "eE") || digits(first) == 0 {
        return Some((Token::Number(value, places as u32), end));
    }
    let exponent = String::from_iter(&rest[end + 1..first + digits(first)]).parse().ok()?;
    let value = value * ten.power(Ratio::new(exponent, 1));
    let places = if value.bottom == 1 {
        0
    } else {
        (places as i128).saturating_sub(exponent).min(99) as u32
    };
    Some((Token::Number(value, places), first + digits(first)))
}
