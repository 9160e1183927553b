//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, Encoding, GB18030, UTF_8, WINDOWS_1252};

use super::lines;
use crate::InputError;

const NO_BREAK_SPACE: u8 = 0xA0;
const SAVE_AS_UTF_8: &str = "save the file as UTF-8 text";

/// Decodes UTF-8 with or without a byte order mark, UTF-16 with one, or GB18030.
///
/// ```
/// let from_powershell = b"\xFF\xFE4\0 \x005\0";
/// assert_eq!(gridplay::text::decode(from_powershell)?, "4 5");
/// # Ok::<(), gridplay::InputError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return decode_as(encoding, &bytes[mark..]);
    }
    if bytes.iter().take(64).any(|&byte| byte == 0) {
        let message = "the input has zero bytes: it is binary, or UTF-16 without a byte order mark";
        return Err(InputError::new(message).with_help(SAVE_AS_UTF_8));
    }
    if let Some(text) = UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
        return Ok(text);
    }
    // Windows-1252's no-break spaces would pair up into Chinese characters.
    let western = |byte: &u8| byte.is_ascii() || *byte == NO_BREAK_SPACE;
    let encoding = if bytes.iter().all(western) { WINDOWS_1252 } else { GB18030 };
    decode_as(encoding, bytes)
}

fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Result<Cow<'a, str>, InputError> {
    encoding
        .decode_without_bom_handling_and_without_replacement(bytes)
        .ok_or_else(|| locate_damage(encoding, bytes))
}

fn locate_damage(encoding: &'static Encoding, bytes: &[u8]) -> InputError {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut sound, mut rest) = (String::new(), bytes);
    loop {
        sound.reserve(1 << 16);
        match decoder.decode_to_string_without_replacement(rest, &mut sound, true) {
            (DecoderResult::OutputFull, read) => rest = &rest[read..],
            _ => break,
        }
    }
    sound.push(char::REPLACEMENT_CHARACTER);
    let line = lines(&sound).last().unwrap_or_default();
    let at = line.text.len() - char::REPLACEMENT_CHARACTER.len_utf8();
    line.error_at(at, "these bytes are not UTF-8, UTF-16 or GB18030 text").with_help(SAVE_AS_UTF_8)
}
