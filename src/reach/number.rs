//! Whole numbers of any size, in full or as `1e18`.

use std::ops::RangeInclusive;

use num_bigint::BigInt;

use crate::text::{fold, quoted};
use crate::{ErrorKind, InputError};

/// The most decimal digits that a number may have.
pub(super) const MAX_DIGITS: usize = 2000;

/// Parses a whole number of up to 2,000 digits, which may have a sign and an exponent.
///
/// ```
/// use gridplay::reach::parse_number;
///
/// assert_eq!(parse_number("2.5e3")?, 2500.into());
/// assert!(parse_number("2.5").is_err());
/// # Ok::<(), gridplay::InputError>(())
/// ```
pub fn parse_number(text: &str) -> Result<BigInt, InputError> {
    read(text, |fault| InputError::new(format!("{} {fault}", quoted(text))))
}

/// `error` is given words that go on from the quoted text.
pub(super) fn read(text: &str, error: impl Fn(&str) -> InputError) -> Result<BigInt, InputError> {
    if text.len() <= 20
        && let Ok(plain) = text.parse::<i64>()
    {
        return Ok(plain.into());
    }
    let too_long =
        || error(&format!("is over the limit of {MAX_DIGITS} digits")).with_kind(ErrorKind::Limit);
    let text: String = text.trim().chars().take(4 * MAX_DIGITS).map(fold).collect();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(exponent)),
        None => (unsigned, None),
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let power = exponent.map_or("0", |power| power.strip_prefix(['-', '+']).unwrap_or(power));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    if ![whole, fraction, power].into_iter().all(is_digits) {
        let has_mark = text.contains(',') && text.starts_with(|c: char| c.is_ascii_digit());
        let cause = if has_mark { ": it has a decimal mark or a thousands separator" } else { "" };
        return Err(error(&format!("is not a number{cause}")));
    }
    if text.len() > 2 * MAX_DIGITS {
        return Err(too_long());
    }
    // `1.000` is a thousand in much of the world, so a point needs an exponent beside it.
    let fractional = || error("is not a whole number");
    if mantissa.contains('.') && exponent.is_none() {
        return Err(fractional());
    }

    let digits = format!("{whole}{fraction}");
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(BigInt::ZERO);
    }
    let power: i32 = exponent.unwrap_or("0").parse().map_err(|_| too_long())?;
    let zeros = i64::from(power) + whole.len() as i64 - significant.len() as i64;
    let zeros = usize::try_from(zeros).map_err(|_| fractional())?;
    if significant.trim_start_matches('0').len() + zeros > MAX_DIGITS {
        return Err(too_long());
    }
    let sign = if text.starts_with('-') { "-" } else { "" };
    let spelled_out = format!("{sign}{significant}{}", "0".repeat(zeros));
    spelled_out.parse().map_err(|_| error("is not a number"))
}

/// A number short enough for a sentence or a label: exact if it can be, and else by its ends.
pub(crate) fn brief(number: &impl ToString) -> String {
    let text = number.to_string();
    let head = text.trim_end_matches('0');
    match (head.len(), text.len() - head.len()) {
        (..=12, zeros @ 5..) => {
            let (first, rest) = head.split_at(1 + usize::from(head.starts_with('-')));
            let point = if rest.is_empty() { "" } else { "." };
            format!("{first}{point}{rest}e{}", zeros + rest.len())
        }
        _ if text.len() <= 24 => text,
        _ => {
            let digits = text.trim_start_matches('-').len();
            format!("{}...{} [{digits} digits]", &text[..6], &text[text.len() - 6..])
        }
    }
}

/// Parses `low..high`, with both ends included, or one number as both.
///
/// ```
/// assert_eq!(gridplay::reach::parse_range("-5..1e2")?, (-5).into()..=100.into());
/// # Ok::<(), gridplay::InputError>(())
/// ```
pub fn parse_range(text: &str) -> Result<RangeInclusive<BigInt>, InputError> {
    let (low, high) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let range = parse_number(low)?..=parse_number(high)?;
    if range.is_empty() {
        return Err(InputError::new(format!("{} is empty: put the lower end first", quoted(text))));
    }
    Ok(range)
}
