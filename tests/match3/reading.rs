use gridplay::match3::Board;
use proptest::prelude::*;

use crate::board::boards;
use crate::support::{run, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    /// A space takes the quick readers, and a full-width one the careful reader.
    #[test]
    fn every_separator_reads_the_same(rows in boards(), gap in "[ ,;\t\u{3000}\u{a0}，]|, |  ") {
        let mut text = format!("{} {}\n", rows.len(), rows[0].len());
        for row in &rows {
            text += &row.iter().map(u16::to_string).collect::<Vec<_>>().join(&gap);
            text += "\n";
        }
        prop_assert_eq!(text.parse(), Board::from_rows(&rows));
    }

    #[test]
    fn quick_readers_refuse_what_the_careful_one_does(row in "[0-9 ,\t!:/x]{1,24}") {
        let read = |end: &str| format!("1 3\n{row}{end}").parse::<Board>().ok();
        prop_assert_eq!(read(""), read("\u{3000}"));
    }
}

#[test]
fn pasted_boards_read_the_same() {
    let expected = Board::from_rows(&[[7, 7, 1], [2, 0, 3]]);
    for text in [
        "2 3\r7 7 1\r\r2 0 3",
        "\u{feff}7 7 1\r\n2 0 3\r\n",
        "Sample input 2\n\n2 3\n7 7 1\n2 0 3",
        "[样例 1]\n２　３\n７，７，１\n2 0 3",
        "2,3,\n,,\n7,7,1\n2,0,3\n,,\n",
        "\"7\",\"7\",\"1\"\n\"2\",\"0\",\"3\"",
        "[[7,7,1],[2,0,3]]",
        "Input: board = [\n  [7, 7, 1],\n  [2, 0, 3],\n]",
        "2 3\n{{7,7,1},{2,0,3}};",
        "array([[7, 7, 1],\n\t\t[2, 0, 3]])",
        "7 7 1\n\t2 0 3",
        "[7 7 1]\n[2 0 3]",
        "2 3\n771\n203",
        "771\n203",
    ] {
        assert_eq!(text.parse(), expected, "{text:?}");
    }
}

#[test]
fn one_column_is_not_packed_digits() {
    for text in ["2 1\n771\n5", "771 \n5 \n"] {
        assert_eq!(text.parse(), Board::from_rows(&[[771], [5]]));
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, words) in [
        (" \n\n", "the input is empty"),
        ("2 3\n1 2 3\n\n1 2", "line 4, column 1: row 2 has 2 tiles, but the header gives 3"),
        ("1 2 3\n1 2 3 4", "line 2, column 1: row 2 has 4 tiles, but row 1 has 3"),
        ("1 x 3\n1 2 3", "line 1, column 3: `x` is not a color"),
        ("12x4\n1234", "line 1, column 1: `12x4` is not a row of digits"),
        ("1 2 65536", "`65536` is not a color"),
        ("1 2 -3", "`-3` is not a color"),
        ("1,1,1,\n,2,3,4", "line 2, column 1: this row and the first start in different columns"),
        ("1\t1\t1\t\n\t2\t3\t4", "start in different columns"),
        ("1\t1\t\t1\n2\t\t3\t4", "follows a cell with nothing in it"),
        ("3\n111\n234\n567", "one color or a row of packed digits"),
        ("[\"111\",\"234\"]", "one color or a row of packed digits"),
        ("1,,3,4", "`3` follows a cell with nothing in it"),
        ("1 3\n1 2 3\n4 5 6", "line 3, column 1: row 2 is extra"),
        ("3 3\n1 2 3", "line 1, column 1: the header gives 3 rows, but the board has 1"),
        ("5 6\n7 8\n", "line 1 has exactly two numbers, so it is the header"),
        ("0 3\n", "at least one row"),
        ("70000 70000\n1", "over the limit"),
        ("12 \n34 \n", "one color or a row of packed digits"),
        ("[[1,2],[3]]", "row 2 has 1 tile, but row 1 has 2"),
        ("[[1,2],[3,4]", "line 1, column 1: `[` is never closed"),
        ("[[[1]]]", "opens a list inside a row"),
        ("[[1]] 2", "`2` follows the board"),
        ("[[]]", "row 1 is empty"),
        ("a b c\nd e f", "no row of colors"),
    ] {
        run("match clear", text).refused(words);
    }
}

#[test]
fn a_title_is_skipped_with_a_note() {
    let ran = run("match clear", "Level one\n1 2 3\n");
    assert_eq!(ran.stderr, "note: line 1 was skipped as a title: `Level one`\n");
    assert_eq!(ran.success(), "1 2 3 \n");
}

#[test]
fn lost_line_breaks_get_a_note() {
    assert!(run("match clear", "2 2 1 2 3 4").stderr.contains("if `2 2` is a header"));
}
