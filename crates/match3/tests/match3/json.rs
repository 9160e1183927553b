//! Levels in JSON.

use gridplay_core::InputError;
use gridplay_match3::study::{self, Options, Tunable};
use gridplay_match3::{Level, SharedRules};
use serde_json::{Value, json};

use crate::levels::assert_refused;
use crate::mixes::mix;

const LEAST: &str = r#""format": 3, "rows": 3, "cols": 4, "colors": 6, "moves": 30"#;

/// A level whose second line is `more`.
fn with(more: &str) -> String {
    format!("{{{LEAST},\n{more}}}")
}

#[test]
fn what_a_level_prints_as_json_reads_back() {
    for level in (0..60).map(|seed| mix(1 + seed as u8 % 3, seed)).chain(Level::pack()) {
        let spec = level.to_spec();
        for text in [serde_json::to_string(&spec), serde_json::to_string_pretty(&spec)] {
            assert_eq!(text.unwrap().parse().as_ref(), Ok(&level), "{level}");
        }
    }
    let meta = r#""meta": {"a": [1.0, 2, 1e-7, true], "难\"\\": "\ud83d\ude00，　x", "b": {}}"#;
    let level: Level = with(meta).parse().unwrap();
    let written: Value = serde_json::from_str(&with(meta)).unwrap();
    assert_eq!(Value::from(level.meta().clone()), written["meta"]);
    assert_eq!(level.to_string().parse(), Ok(level));
}

#[test]
fn a_level_reads_the_same_as_programs_write_it() {
    let toml = "format = 3\nrows = 3\ncols = 4\ncolors = 6\nmoves = 30\n";
    let clean: Level = format!("{toml}layout = \"1..#\\n.3*..\\n.A..\"").parse().unwrap();
    let text = with(r#""layout": ["1..#", ". 3* . .", ".A.."]"#);
    for variant in [
        with(r#""layout": "1..#\n.3*..\n.A..""#),
        with(r##""layout": [[1, ".", ".", "#"], [".", "3*", ".", "."], ".A..\n"]"##),
        text.replace("30", r#"30.0, "name": null, "goals": {"jelly": null}, "$schema": "x.json""#),
        text.replace("30", "30.000000"),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.replace(' ', "\u{a0}").replace(':', "："),
        format!("Here it is:\n```json\n{text}\n```\n"),
        format!("{toml}layout = ['1..#', ['.', '3*', '.', '.'], '.A..']"),
        text,
    ] {
        assert_eq!(variant.parse(), Ok(clean.clone()), "{variant}");
    }
}

#[test]
fn the_example_of_the_manual_is_a_level() {
    let rest = include_str!("../../../../docs/levels.md").split_once("```json").unwrap().1;
    let level: Level = rest.split_once("```").unwrap().0.parse().unwrap();
    assert_eq!(level.goals().iter().map(|goal| goal.1).collect::<Vec<_>>(), [30, 4]);
}

#[test]
fn errors_in_json_have_a_place_and_a_cause() {
    for (text, words) in [
        (with(r#""colour": 3"#), "line 2, column 1: unknown key `colour`"),
        (with(r#""rows": 3"#), "line 2, column 1: duplicate key"),
        (with(r#""name": "难", "stars": 1.5"#), "line 2, column 24: invalid type: floating point"),
        (with(r#""name": "a","#), "line 2, column 13: this is not valid JSON: trailing comma"),
        (with(r#""name": "a" /* b */"#), "line 2, column 13: JSON has no comments"),
        (format!("// level 1\n{{{LEAST}}}"), "line 1, column 1: JSON has no comments"),
        (with(r#""stars": [1, null]"#), "line 2, column 14: a list cannot hold `null`"),
        (with(r#""goals": {"collect": {"7": 5}}"#), "line 2, column 23: `7` is not one of the"),
        (with(r#""drops": [{"what": "ice", "chance": 2}]"#), "line 2, column 37: chance must be"),
        (with(r#""layout": "....\n.x..\n....""#), "line 2, column 19: `x` is no part"),
        (with(r#""layout": ["....", "3*x..", "...."]"#), "line 2, column 23: `x` is no part"),
        (with(r#""layout": ["....", [1, 2, 0, 4], "...."]"#), "line 2, column 27: `0` is no part"),
        (with(r#""layout": ["....", "...", "...."]"#), "line 2, column 20: this row has 3 cells"),
        (with(r#""jelly": ["....", [1, 11, 1], "...."]"#), "line 2, column 23: invalid type"),
        (with(r#""jelly": ["....", [1, "11", 1], "...."]"#), "expected the mark of one cell"),
        (with(r#""jelly": ["....", [], "....", "...."]"#), "expected one row"),
        (with(r#""meta": {"a": 1e999}"#), "number out of range"),
        (with(&format!(r#""meta": {}"#, "[".repeat(9999))), "recursion limit"),
        (format!("{{{LEAST}\n\n"), "line 1, column 61: this is not valid JSON: EOF"),
        (format!("{{{LEAST}}}\n{{{LEAST}}}"), "line 2, column 1: a file holds one level"),
        (format!("[{{{LEAST}}}]"), "a file holds one level"),
        (r#"{"format": 4, "new": 1}"#.into(), "format 4 needs a newer"),
        (r#"{"format": 3, "rows": null}"#.into(), "missing key `rows`"),
        (r#"{"format": 1, "game": "match", "start": {}}"#.into(), "this is a saved game"),
    ] {
        assert_refused(&text, words);
    }
}

#[test]
fn a_level_below_a_comment_is_not_passed_over_in_a_folder() {
    assert!(Level::is_file("1.json", &format!("// level 1\n{{{LEAST}}}")));
}

#[test]
fn no_part_of_a_file_makes_the_reader_panic() {
    let text = with(r#""name": "难\"\\", "layout": ["1..#", [1, "3*", 2, 2], ".A.."], "meta": {}"#);
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        assert!(before.parse::<Level>().is_err());
        assert_eq!(Level::is_json(before), at > 0);
        if let Err(error) = format!("{before}{after}").parse::<Level>() {
            assert!(error.place().is_some(), "{error}");
        }
    }
}

#[test]
fn levels_are_told_from_the_files_beside_them() {
    for (name, text, is_level) in [
        ("a.JSON", with(r#""meta": {"game": 1}"#).as_str(), true),
        ("a.json", "{'rows': 3}", true),
        ("a.json", r#"{"name": "cut"#, true),
        ("house-rules.json", &with(r#""rules": {}"#), true),
        ("house-rules.toml", "format = 3\n[rules]", true),
        ("house-rules.toml", "[rules]\nlike = 'no set'", false),
        ("rules.json", r#"{"rules": {"like": "tap"}}"#, false),
        ("campaign.json", r#"{"format": 1, "levels": []}"#, false),
        ("results.json", "{\"name\": \"rows\", \"a\": {\"rows\": 1}}\n{}", false),
        ("results.json", "", false),
        ("a.txt", &with(r#""name": "a""#), false),
    ] {
        assert_eq!(Level::is_file(name, text), is_level, "{name}: {text}");
    }
    let rules: SharedRules = r#"{"rules": {"like": "tap"}}"#.parse().unwrap();
    let text = with(r#""rules": {"file": "rules.json"}"#);
    assert_eq!(SharedRules::file_of(&text), Ok(Some("rules.json".into())));
    assert!(Level::parse_with(&text, &rules).unwrap().has_taps());
}

#[test]
fn a_tuned_level_is_its_json_with_other_numbers() {
    let level = json!({"$schema": "s", "format": 3, "rows": 5, "cols": 5, "colors": 6, "moves": 9,
        "stars": [1, 2, 3], "goals": {"collect": {"1": 8}}, "meta": {"moves": "难"}});
    let mut options = Options::new(1);
    options.games = 40;
    for text in [level.to_string(), format!("{level:#}")] {
        let tunable: Tunable = text.parse().unwrap();
        let play = |job: &study::SimulationJob| Ok::<_, InputError>(job.run());
        let tuning = study::tune(&tunable, 0.5, None, &options, play).unwrap();
        assert!(tuning.changes.iter().any(|it| it.key == "stars"), "{:?}", tuning.changes);
        let mut expected = level.clone();
        for change in &tuning.changes {
            let value = change.key.split('.').fold(&mut expected, |value, key| &mut value[key]);
            *value = serde_json::from_str(&change.to).unwrap();
        }
        assert_eq!(serde_json::from_str::<Value>(&tuning.text).unwrap(), expected);
        assert_eq!(tuning.apply_to(text.as_bytes()).unwrap(), tuning.text.as_bytes());
    }
}

#[cfg(feature = "edit")]
#[test]
fn a_draft_in_json_stays_json() {
    use gridplay_match3::draft::{Brush, Draft, Edit};

    let draft: Draft = with(r#""$schema": "s", "meta": {"a": null}"#).parse().unwrap();
    let (brush, cells) =
        (Brush::Piece { name: "ice".into(), layers: 2 }, vec![gridplay_core::Cell::new(0, 1)]);
    let draft = draft.edited(&Edit::Paint { brush, cells, mirrored: true }).unwrap();
    let draft = draft.edited(&Edit::Set { key: "moves".into(), value: Some(7.into()) }).unwrap();
    let expected = json!({"format": 3, "rows": 3, "cols": 4, "colors": 6, "moves": 7, "$schema": "s",
        "meta": {"a": null}, "pieces": {"ice": {"layout": [". 2 2 .", ". . . .", ". . . ."]}}});
    assert_eq!(draft.text(), format!("{expected:#}\n"));
}

/// `SNAPSHOTS=overwrite` writes the file anew.
#[cfg(feature = "schema")]
#[test]
fn the_published_schema_is_that_of_the_types() {
    let path = "../../docs/level.schema.json";
    let schema = format!("{:#}\n", gridplay_match3::LevelSpec::json_schema());
    if std::env::var("SNAPSHOTS").is_ok_and(|it| it == "overwrite") {
        std::fs::write(path, &schema).unwrap();
    }
    let published = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(published == schema, "{path} is out of date: run this test with SNAPSHOTS=overwrite");
}
