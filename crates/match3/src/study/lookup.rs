//! Finding the level that a row of a play test names.

use std::collections::HashSet;
use std::path::Path;

use gridplay_core::InputError;
use gridplay_core::text::{fold, printable, quoted};

use super::play_test::is_called_total;
use super::words;
use crate::Level;

/// What may stand before and after the number of a level, as in `Level 3` or `第3关`.
const PREFIXES: [&str; 9] = ["", "#", "no.", "l", "lv", "lvl", "level", "第", "关卡"];
const SUFFIXES: [&str; 4] = ["", ".", ".0", "关"];

/// The level that `label` means, of a `campaign` in which each has the path of its file or none.
///
/// A label is the name of a level or of its file, or else its number. If each file's name holds a
/// number of its own, that is the level's. If not, levels count from 1 in their order.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_match3 as match3}; }
/// use gridplay::match3::{Level, study::find_level};
///
/// let pack = Vec::from_iter(Level::pack().into_iter().map(|level| (level, String::new())));
/// assert_eq!(find_level("Level 3", &pack)?, find_level("Warehouse", &pack)?);
/// # Ok::<(), gridplay::InputError>(())
/// ```
pub fn find_level<'a>(
    label: &str,
    campaign: &'a [(Level, String)],
) -> Result<&'a Level, InputError> {
    let files = [label.to_owned(), format!("{label}.toml"), format!("{label}.json")];
    let mut named = campaign.iter().filter(|(level, path)| {
        level.name() == Some(label) || files.iter().any(|file| Path::new(path).ends_with(file))
    });
    let shown = quoted(label);
    let index = match (named.next(), named.next(), number_in_label(label)) {
        (Some((level, _)), None, _) => return Ok(level),
        (Some(_), Some(_), _) => {
            return Err(InputError::new(words::ambiguous_name(shown)).with_help(words::give_path()));
        }
        (None, _, Some(number)) => numbered(number, campaign)?,
        (None, _, None) => None,
    };
    index.map(|index| &campaign[index].0).ok_or_else(|| {
        let help = match is_called_total(label) {
            true => words::wrong_total(),
            false => words::give_folder(campaign.len()),
        };
        InputError::new(words::unknown_level(shown)).with_help(help)
    })
}

/// The index of level `number`.
fn numbered(number: usize, campaign: &[(Level, String)]) -> Result<Option<usize>, InputError> {
    let numbers = Vec::from_iter(campaign.iter().map(|(_, path)| number_in_file_name(path)));
    let by_file = Vec::from_iter((0..numbers.len()).filter(|&at| numbers[at] == Some(number)));
    if HashSet::<_>::from_iter(numbers.iter().flatten()).len() == numbers.len() {
        return Ok(by_file.first().copied());
    }
    let by_order = number.checked_sub(1).filter(|&index| index < campaign.len());
    match (&by_file[..], by_order) {
        (&[file], Some(order)) if file != order => {
            let [file, order] = [file, order].map(|index| printable(&campaign[index].1));
            let message = words::ambiguous_number(number, file, order);
            Err(InputError::new(message).with_help(words::give_name()))
        }
        (&[file], _) => Ok(Some(file)),
        _ => Ok(by_order),
    }
}

fn number_in_label(label: &str) -> Option<usize> {
    let label = String::from_iter(label.chars().map(fold)).to_lowercase().replace([' ', '_'], "");
    let (before, number, after) = split_at_number(&label)?;
    (PREFIXES.contains(&before) && SUFFIXES.contains(&after)).then_some(number)
}

fn number_in_file_name(path: &str) -> Option<usize> {
    split_at_number(Path::new(path).file_stem()?.to_str()?).map(|(_, number, _)| number)
}

/// The first number in `text`, with what stands before and after it.
fn split_at_number(text: &str) -> Option<(&str, usize, &str)> {
    let (before, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((before, rest[..rest.len() - after.len()].parse().ok()?, after))
}
