//! Writing the difference between two specs into a file of JSON.
//!
//! The other keys keep their order and their values. JSON has no comments, so it is laid out anew.

use gridplay_core::InputError;
use gridplay_core::text::json_fault;
use serde_json::Value;

use crate::level::print::is_drawing;
use crate::level::words;

/// Changes `text`, which is the file of the spec `old`, into a file of the spec `new`.
pub(super) fn rewritten(text: &str, old: &Value, new: &Value) -> Result<String, InputError> {
    if old == new {
        return Ok(text.into());
    }
    let file = serde_json::from_str(text);
    let mut file = file.map_err(|error| InputError::new(words::bad_json(json_fault(&error))))?;
    update(&mut file, "", old, new);
    Ok(laid_out(&file, "", "") + "\n")
}

fn update(written: &mut Value, key: &str, old: &Value, new: &Value) {
    match new {
        _ if old == new => {}
        Value::Object(new) => {
            let mut table = written.as_object_mut().map(std::mem::take).unwrap_or_default();
            table.retain(|name, _| new.contains_key(name) || old.get(name).is_none());
            for (name, value) in new.iter().filter(|&(name, value)| old[name] != *value) {
                // No key of `meta` is a drawing, whatever it is called.
                let key = if key == "meta" { key } else { name };
                update(table.entry(name).or_insert(Value::Null), key, &old[name], value);
            }
            *written = table.into();
        }
        Value::String(text) if has_rows(key) && is_drawing(text) => {
            *written = text.lines().collect()
        }
        _ => *written = new.clone(),
    }
}

fn has_rows(key: &str) -> bool {
    matches!(key, "layout" | "jelly")
}

/// `value` with a line for each key, each row of a drawing and each object of a list.
fn laid_out(value: &Value, key: &str, indent: &str) -> String {
    let inner = format!("{indent}  ");
    let (lines, [open, close]): (Vec<String>, _) = match value {
        Value::Object(table) if !table.is_empty() => {
            let line = |(key, value): (&String, _)| {
                format!("{}: {}", Value::from(key.as_str()), laid_out(value, key, &inner))
            };
            (table.iter().map(line).collect(), ['{', '}'])
        }
        Value::Array(list) if list.first().is_some_and(|it| has_rows(key) || it.is_object()) => {
            (list.iter().map(Value::to_string).collect(), ['[', ']'])
        }
        _ => return value.to_string(),
    };
    format!("{open}\n{inner}{}\n{indent}{close}", lines.join(&format!(",\n{inner}")))
}
