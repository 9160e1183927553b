//! The spec of another level, spelled like a draft's wherever the two mean the same.
//!
//! A file can say one thing in many ways, and a level's own spec has only one of them. So each value
//! of the draft is put back in turn, and stays if the spec is still that of the other level.

use serde::Deserialize;
use serde_json::Value;

use crate::{Level, LevelSpec};

/// The spec of `level` as JSON, with as many of the `written` values as leave it that level.
pub(super) fn like(written: &Value, level: &Level) -> Value {
    let mut spec = level.to_spec().to_json();
    restore(&mut spec, &[], written, level);
    spec
}

/// Restores the keys of the table at `path` in `spec` from the `written` one.
fn restore(spec: &mut Value, path: &[&str], written: &Value, level: &Level) {
    let keys = |table: &Value| {
        Vec::from_iter(table.as_object().into_iter().flat_map(|table| table.keys().cloned()))
    };
    let mut names = [keys(written), keys(table_at(spec, path))].concat();
    names.sort_unstable();
    names.dedup();
    for name in &names {
        if table_at(spec, path).get(name) == written.get(name) {
            continue;
        }
        let mut restored = spec.clone();
        let Some(table) = table_at(&mut restored, path).as_object_mut() else { return };
        match written.get(name) {
            Some(value) => table.insert(name.clone(), value.clone()),
            None => table.remove(name),
        };
        if is_spec_of(&restored, level) {
            *spec = restored;
        } else if written[name].is_object() && table_at(spec, path)[name].is_object() {
            restore(spec, &[path, &[name]].concat(), &written[name], level);
        }
    }
}

fn table_at<'a>(spec: &'a mut Value, path: &[&str]) -> &'a mut Value {
    path.iter().fold(spec, |table, name| &mut table[name])
}

fn is_spec_of(json: &Value, level: &Level) -> bool {
    let spec = LevelSpec::deserialize(json);
    spec.is_ok_and(|spec| Level::from_spec(&spec).is_ok_and(|same| same == *level))
}
