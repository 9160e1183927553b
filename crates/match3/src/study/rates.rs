//! Win rates as people write them.

use std::str::FromStr;

use gridplay_core::InputError;
use gridplay_core::text::{fold, quoted};

use super::words;

/// Parses `0.6` or `60%`.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::match3::study::parse_rate;
///
/// assert_eq!(parse_rate("60%")?, 0.6);
/// assert!(parse_rate("60").is_err());
/// # Ok::<(), gridplay::InputError>(())
/// ```
pub fn parse_rate(text: &str) -> Result<f64, InputError> {
    check(parse_share(text).unwrap_or(0.0))
        .map_err(|_| InputError::new(words::bad_rate(quoted(text.trim()))))
}

/// Parses how far a win rate may move, such as `0.05` or `5%` for five points. It may be 0.
pub fn parse_tolerance(text: &str) -> Result<f64, InputError> {
    check_tolerance(parse_share(text).unwrap_or(f64::NAN))
}

fn parse_share(text: &str) -> Option<f64> {
    let text: String = text.trim().chars().map(fold).collect();
    match text.strip_suffix('%') {
        Some(percent) => percent.trim().parse::<f64>().ok().map(|percent| percent / 100.0),
        None => text.parse().ok(),
    }
}

pub(super) fn check_tolerance(tolerance: f64) -> Result<f64, InputError> {
    Some(tolerance)
        .filter(|tolerance| (0.0..1.0).contains(tolerance))
        .ok_or_else(|| InputError::new(words::tolerance_range()))
}

pub(super) fn check(rate: f64) -> Result<f64, InputError> {
    Some(rate)
        .filter(|rate| *rate > 0.0 && *rate <= 1.0)
        .ok_or_else(|| InputError::new(words::rate_range()))
}

/// The win rates for a row of levels: one for all, a list, or a ramp from the first to the last.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::match3::study::WinRates;
///
/// assert_eq!("100%..50%".parse::<WinRates>()?.for_levels(3)?, [1.0, 0.75, 0.5]);
/// assert!("0.9,0.8".parse::<WinRates>()?.for_levels(3).is_err());
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct WinRates {
    rates: Vec<f64>,
    is_ramp: bool,
}

impl FromStr for WinRates {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let parts = match text.split_once("..") {
            Some((first, last)) => vec![first, last],
            None => text.split([',', '，']).collect(),
        };
        let rates = parts.into_iter().map(parse_rate).collect::<Result<_, _>>()?;
        Ok(Self { rates, is_ramp: text.contains("..") })
    }
}

impl WinRates {
    /// A rate for each of `count` levels.
    pub fn for_levels(&self, count: usize) -> Result<Vec<f64>, InputError> {
        match self.rates[..] {
            [rate] => Ok(vec![rate; count]),
            [first, last] if self.is_ramp => {
                let at = |index: usize| {
                    first + (last - first) * index as f64 / (count - 1).max(1) as f64
                };
                Ok((0..count).map(|index| (at(index) * 1e6).round().max(1.0) / 1e6).collect())
            }
            _ if self.rates.len() == count => Ok(self.rates.clone()),
            _ => Err(InputError::new(words::rate_count(self.rates.len(), count))
                .with_help(words::rate_forms())),
        }
    }
}
