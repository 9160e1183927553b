//! The JSON Schema of a level: what the types say, and the limits that the checks hold them to.

use serde_json::{Value, json};

use super::LevelSpec;
use crate::Special;
use crate::level::check::{MAX_COLORS, MAX_NAME_CHARS, MAX_SIDE, NEWEST_FORMAT};
use crate::level::{MAX_DROPS, MAX_MOVES, MAX_SCORE, acts, colors, goals, ruleset, traits};
use crate::piece::MAX_LAYERS;

impl LevelSpec {
    /// The JSON Schema that `docs/level.schema.json` publishes. It tells the keys, their types and
    /// their ranges. Whether they make a playable level, only [`Level`](crate::Level) can tell.
    pub fn json_schema() -> Value {
        let mut schema = schemars::schema_for!(Self).to_value();
        schema["title"] = "A match-3 level of gridplay".into();
        schema["description"] = "`docs/levels.md` describes each key.".into();
        schema["properties"]["$schema"] = json!({"type": "string"});
        for (table, keys, limits) in limits() {
            let table = if table.is_empty() { &mut schema } else { &mut schema["$defs"][table] };
            for key in keys.split(' ') {
                let value = table["properties"].get_mut(key).expect("a limit names a key");
                merge(value, &limits);
            }
        }
        let tables = schema["$defs"].as_object_mut().expect("a level has tables");
        tables.values_mut().for_each(allow_null);
        allow_null(&mut schema);
        let mark = json!({"anyOf": [{"type": "string", "minLength": 1}, whole(0, 9)]});
        schema["$defs"]["Row"] = json!({
            "description": "One row of a drawing: its marks in a string, or a list of them.",
            "type": ["string", "array"],
            "items": mark,
        });
        schema
    }
}

fn whole(least: u32, most: u32) -> Value {
    json!({"type": "integer", "minimum": least, "maximum": most})
}

fn range(least: u32, most: u32) -> Value {
    json!({"minimum": least, "maximum": most})
}

/// The name of a type or nothing for the level itself, some of its keys, and what holds for those.
fn limits() -> Vec<(&'static str, &'static str, Value)> {
    let drawing = json!({"type": ["string", "array", "null"], "items": {"$ref": "#/$defs/Row"}});
    let pair = json!({"minItems": 2, "maxItems": 2, "items": range(1, MAX_SIDE)});
    let cells = json!({"items": pair});
    let by_color = |most| json!({"propertyNames": {"pattern": "^[1-9]$"}, "additionalProperties": range(1, most)});
    let (color, layers) = (range(1, MAX_COLORS), range(1, MAX_LAYERS.into()));
    let (counter, points) = (range(1, traits::MAX_COUNTER), range(0, ruleset::MAX_POINTS));
    let (count, flights) = (range(1, goals::MAX_COUNT), range(1, ruleset::MAX_FLIGHTS));
    let weights = json!({"maxItems": MAX_COLORS, "items": range(0, colors::MAX_WEIGHT)});
    vec![
        ("", "format", range(1, NEWEST_FORMAT as u32)),
        ("", "name", json!({"maxLength": MAX_NAME_CHARS})),
        ("", "rows cols", range(1, MAX_SIDE)),
        ("", "colors", range(2, MAX_COLORS)),
        ("", "moves", range(1, MAX_MOVES)),
        ("", "weights", weights),
        ("", "least most", by_color(colors::MAX_TILES)),
        ("", "stars", json!({"minItems": 3, "maxItems": 3, "items": range(0, MAX_SCORE)})),
        ("", "spawners exits", cells.clone()),
        ("", "drops", json!({"maxItems": MAX_DROPS})),
        ("", "layout jelly", drawing.clone()),
        ("PortalSpec", "from to", pair.clone()),
        ("DropSpec", "chance", range(0, 1)),
        ("DropSpec", "every count least most total", json!({"minimum": 1})),
        ("DropSpec", "from", cells.clone()),
        ("GoalsSpec", "collect", by_color(goals::MAX_COUNT)),
        ("GoalsSpec", "score", range(1, MAX_SCORE)),
        ("GoalsSpec", "pieces fire layers pairings", json!({"additionalProperties": count})),
        ("PieceSpec", "layers", layers.clone()),
        ("PieceSpec", "color", color.clone()),
        ("PieceSpec", "height", range(0, traits::MAX_HEIGHT)),
        ("PieceSpec", "size", pair.clone()),
        ("PieceSpec", "needs", json!({"uniqueItems": true, "items": color})),
        ("PieceSpec", "counter", counter.clone()),
        ("PieceSpec", "points", points.clone()),
        ("PieceSpec", "rules", json!({"maxItems": acts::MAX_RULES})),
        ("PieceSpec", "exits", cells),
        ("PieceSpec", "random", json!({"minimum": 1})),
        ("PieceSpec", "layout", drawing.clone()),
        ("LayerSpec", "color", color.clone()),
        ("PlacedSpec", "cell", pair),
        ("PlacedSpec", "layers", layers),
        ("PlacedSpec", "counter", counter),
        ("PlacedSpec", "color", color.clone()),
        ("RuleSpec", "every count", json!({"minimum": 1})),
        ("RuleSpec", "color to", color),
        ("RuleSpec", "shape", drawing.clone()),
        ("SpecialSpec", "blast", drawing.clone()),
        ("SpecialSpec", "flights", flights.clone()),
        ("PairingSpec", "blast", drawing),
        ("PairingSpec", "flights", flights),
        (
            "PointsSpec",
            "made fired",
            json!({"propertyNames": {"enum": Special::ALL}, "additionalProperties": points}),
        ),
        ("PointsSpec", "tile cascade layer pairing move_left", points),
    ]
}

fn merge(schema: &mut Value, more: &Value) {
    match (schema, more) {
        (Value::Object(table), Value::Object(more)) => {
            for (key, more) in more {
                merge(table.entry(key).or_insert(Value::Null), more);
            }
        }
        (schema, more) => *schema = more.clone(),
    }
}

/// In a file, any key that may be missing may be `null`. The types say so only of an `Option`.
fn allow_null(table: &mut Value) {
    let required = table.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let keys = table.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    for (_, value) in keys.filter(|key| !required.contains(&key.0.as_str().into())) {
        or_null(value);
        value.get_mut("additionalProperties").into_iter().for_each(or_null);
    }
}

fn or_null(schema: &mut Value) {
    let Some(schema) = schema.as_object_mut() else { return };
    if let Some(name) = schema.shift_remove("$ref") {
        schema.insert("anyOf".into(), json!([{"$ref": name}, {"type": "null"}]));
    } else if let Some(name) = schema.get_mut("type").filter(|name| name.is_string()) {
        *name = json!([name.take(), "null"]);
    }
}
