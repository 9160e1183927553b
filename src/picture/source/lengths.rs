//! Refusing lengths so vast that the SVG library would cut a round shape into millions of curves.
//!
//! It does so while it parses, before any transform, so the lengths are read from the text.

use simplecss::DeclarationTokenizer;

use crate::InputError;

const MAX_LENGTH: f64 = 1e9;
const LENGTHS: [&str; 13] = [
    "x",
    "y",
    "cx",
    "cy",
    "r",
    "rx",
    "ry",
    "width",
    "height",
    "viewBox",
    "stroke-width",
    "font",
    "font-size",
];
/// What a relative length is taken of where nothing else is set.
const DEFAULT_BASE: f64 = 100.0;
/// An arc with a radius up to this is a straight line.
const NO_RADIUS: f64 = 1e-5;

fn check(length: f64) -> Result<(), InputError> {
    if length <= MAX_LENGTH {
        return Ok(());
    }
    Err(InputError::new("the SVG has a length or a radius over the limit of a billion units")
        .with_help("scale it down, or save it as a PNG"))
}

/// By how much an element can multiply a font size or a viewport, through ems and percentages.
/// `inner` is the same for what it holds.
pub(super) fn gain(properties: &[(&str, &str)], inner: f64) -> Result<f64, InputError> {
    let styles = properties.iter().filter(|(name, _)| *name == "style");
    let declared = styles.flat_map(|(_, style)| DeclarationTokenizer::from(*style));
    let all = properties.iter().copied().chain(declared.map(|item| (item.name, item.value)));
    let (mut base, mut font, mut shape) = (DEFAULT_BASE, 1.0_f64, 1.0_f64);
    for (name, value) in all.filter(|(name, _)| LENGTHS.contains(name)) {
        let factor = if name.starts_with("font") { &mut font } else { &mut shape };
        let mut rest = Numbers(value);
        if value.contains("large") {
            *factor = factor.max(2.0);
        }
        while let Some(number) = rest.find_number() {
            match rest.0.as_bytes() {
                [b'%', ..] => *factor = factor.max(number / 100.0),
                [b'e', b'm' | b'x', ..] => *factor = factor.max(number),
                [b'i' | b'c' | b'm', ..] | [b'p', b't' | b'c', ..] => {
                    base = base.max(96.0 * number)
                }
                _ => base = base.max(number),
            }
        }
    }
    let gain = inner * font * shape;
    check(base * gain).map(|()| gain)
}

/// At most how many curves the arcs in path `data` become.
pub(super) fn arc_curves(data: &str) -> Result<u64, InputError> {
    let is_command = |letter: char| letter.is_ascii_alphabetic() && !matches!(letter, 'e' | 'E');
    // No point so far is farther out than the largest absolute number plus all relative ones.
    let (mut absolute, mut relative, mut curves) = (0.0_f64, 0.0, 0);
    for (command, arguments) in data.matches(is_command).zip(data.split(is_command).skip(1)) {
        let is_relative = command.starts_with(char::is_lowercase);
        let mut advance = |number: f64| {
            if is_relative {
                relative += number;
            } else {
                absolute = absolute.max(number);
            }
            check(absolute + relative).map(|()| absolute + relative)
        };
        let mut numbers = Numbers(arguments);
        if command.eq_ignore_ascii_case("a") {
            while let Some([rx, ry, end]) = numbers.arc() {
                let reach = advance(end)?;
                let (short, long) = (rx.min(ry), rx.max(ry));
                // Radii too short to span the ends grow in proportion until they do.
                let span = if is_relative { end } else { reach };
                let radius = if short > NO_RADIUS { long * (span / short).max(1.0) } else { long };
                check(radius)?;
                curves += (16.0 * radius).powf(1.0 / 6.0) as u64;
            }
        } else {
            while let Some(number) = numbers.number() {
                advance(number)?;
            }
        }
    }
    Ok(curves)
}

/// Text from which numbers are taken, without their signs.
struct Numbers<'a>(&'a str);

impl Numbers<'_> {
    fn skip_separators(&mut self) {
        self.0 = self.0.trim_start_matches(|c: char| c.is_whitespace() || ",+-".contains(c));
    }

    fn number(&mut self) -> Option<f64> {
        self.skip_separators();
        let bytes = self.0.as_bytes();
        let digits = |from: usize| {
            from + bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count()
        };
        let mut end = digits(0);
        if bytes.get(end) == Some(&b'.') {
            end = digits(end + 1);
        }
        if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] =
            bytes[end..]
        {
            end = digits(end + 2);
        }
        let number = self.0[..end].parse().ok()?;
        self.0 = &self.0[end..];
        Some(number)
    }

    /// The next number that begins a word, past any units and names.
    fn find_number(&mut self) -> Option<f64> {
        loop {
            if let Some(number) = self.number() {
                return Some(number);
            }
            self.0 = self.0.split_once(|c: char| c.is_whitespace() || c == ',')?.1;
        }
    }

    /// The two radii, and the sum of the end's coordinates.
    fn arc(&mut self) -> Option<[f64; 3]> {
        let (rx, ry, _rotation) = (self.number()?, self.number()?, self.number()?);
        // A flag is one digit, and needs nothing to part it from the next number.
        for _ in 0..2 {
            self.skip_separators();
            self.0 = self.0.strip_prefix(['0', '1'])?;
        }
        Some([rx, ry, self.number()? + self.number()?])
    }
}
