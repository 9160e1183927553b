//! What is drawn of a record of steps.

use gridplay_exercise::trace::{Grid, Trace};
use gridplay_exercise::{Exercise, Puzzle, Run};
use gridplay_reach::World;
use serde_json::{Value, json};

use super::{PROGRAM, try_out};

/// The record of a run in which the variable `it` has one of `values` at each step.
fn record(values: &[Value]) -> String {
    let lines = values.iter().enumerate().flat_map(|(index, value)| {
        let step = json!({
            "event": "line", "line": index + 1, "depth": 0, "result": "", "written": 3 * index,
            "frames": [[0, "", 0, [["it", index]]]],
        });
        [json!({ "value": value }), json!({ "step": step })]
    });
    lines.map(|line| format!("{line}\n")).collect()
}

fn trace(puzzle: Puzzle, input: &str, record: &str) -> Trace {
    let tried = try_out(&Exercise::new(puzzle), PROGRAM, input, |_| Run::printing("一二三"));
    tried.unwrap().trace(record)
}

fn cells(cells: Value) -> Value {
    json!({ "text": "{}", "object": 1, "cells": cells })
}

fn table(rows: &str) -> Value {
    let rows = rows.split(' ').map(|row| Vec::from_iter(row.chars().map(String::from)));
    json!({ "text": "[]", "object": 1, "table": Vec::from_iter(rows) })
}

/// A capital stands for a cell that has just changed.
fn picture(grid: &Grid) -> String {
    let rows = grid.squares.iter().map(|row| {
        String::from_iter(row.iter().map(|it| {
            let sign = if it.is_astray {
                'x'
            } else if it.is_filled {
                'o'
            } else {
                '.'
            };
            if it.is_changed { sign.to_ascii_uppercase() } else { sign }
        }))
    });
    Vec::from_iter(rows).join(" ")
}

#[test]
fn the_robot_is_seen_to_enter_a_cell_that_it_should_not() {
    let values =
        [json!([]), json!([[0, 0]]), json!([[0, 0], [1, 1]]), json!([[0, 0], [1, 1], [-1, 0]])];
    let trace =
        trace(Puzzle::Reach, "1 2 3", &(record(&values.map(cells)) + r#"{"stop": "finished"}"#));
    let moments = Vec::from_iter((0..trace.steps()).filter_map(|at| trace.moment(at)));
    let pictures = Vec::from_iter(moments.iter().map(|it| picture(&it.grids[0])));
    assert_eq!(pictures, ["... ...", "O.. ...", "o.. .X.", "X.. o.. .x."]);
    assert_eq!(
        (trace.first_astray(), trace.cut(), moments[0].next_change),
        (Some(2), None, Some(1))
    );
    assert!(moments[2].objection.as_ref().unwrap().english().contains("add up to 2, and k is 1"));
    assert_eq!(moments[3].objection.as_ref().unwrap().code(), "steps.has-outside-cell");
    assert_eq!((&*moments[2].printed, moments[2].last_line), ("一二", Some(2)));
}

#[test]
fn only_a_record_of_findings_is_held_against_the_answer() {
    let astray =
        |puzzle, input, values: &[Value]| trace(puzzle, input, &record(values)).first_astray();
    let queue = [json!([[0, 0]]), json!([[0, 0], [1, 1]]), json!([[1, 1]])].map(cells);
    assert_eq!(astray(Puzzle::Reach, "1 2 2", &queue), None);
    assert_eq!(astray(Puzzle::Reach, "1 2 2", &["00 00", "10 00", "10 01"].map(table)), Some(2));
    assert_eq!(astray(Puzzle::Reach, "1 2 2", &["00 00", "00 01", "02 01"].map(table)), None);
    let boards = ["111 234 567", "000 234 567", "000 034 567"].map(table);
    assert_eq!(astray(Puzzle::Match, "3 3\n1 1 1\n2 3 4\n5 6 7", &boards), Some(2));
    assert_eq!(astray(Puzzle::Cascade, "3 3\n1 1 1\n2 3 4\n5 6 7", &boards), None);
}

#[test]
fn the_robots_answer_has_as_many_cells_as_are_counted() {
    for k in 0..22 {
        let answer = trace(Puzzle::Reach, &format!("{k} 41 50"), "").answer().unwrap();
        let count = World::grid(41, 50).count(k).unwrap();
        assert_eq!(picture(&answer).matches('o').count().to_string(), count.to_string());
    }
}

#[test]
fn a_forged_record_is_read_as_far_as_it_is_sound() {
    let far = cells(json!([[i64::MAX, i64::MIN]]));
    let sound = record(&[cells(json!([])), far]);
    let wide = json!({ "value": table(&"1".repeat(51)) }).to_string();
    for forged in [
        sound.replace("[\"it\",0]", "[\"it\",9]"),
        wide,
        "{".into(),
        sound.replace("[[0,\"\",0,[[\"it\",0]]]]", "[]"),
    ] {
        let trace = trace(Puzzle::Reach, "1 2 3", &format!("{sound}{forged}\n{sound}"));
        assert_eq!((trace.steps(), trace.cut().unwrap().code()), (2, "steps.cut-short".into()));
        assert!(trace.moment(1).unwrap().grids[0].is_partial && trace.moment(2).is_none());
    }
}
