use gridplay::match3::Level;

use crate::support::run;

const LEAST: &str = "format = 1\nrows = 3\ncols = 4\ncolors = 6\nmoves = 30\n";

#[test]
fn a_level_reads_the_same_as_people_save_it() {
    let text = format!("{LEAST}layout = \"\"\"\n1 . . #\n. . . .\n. A . .\n\"\"\"\n");
    let clean: Level = text.parse().unwrap();
    for variant in [
        text.replace('\n', "\r"),
        text.replace('\n', " \r\n"),
        text.replace(' ', "\u{a0}"),
        text.replace(' ', "\u{3000}").replace('1', "１"),
        text.replace(' ', ""),
    ] {
        assert_eq!(variant.parse(), Ok(clean.clone()), "{variant:?}");
    }
}

#[test]
fn errors_are_at_their_line() {
    let with = |more: &str| format!("{LEAST}{more}");
    let layout = |rows: &str, more: &str| with(&format!("layout = '''\n{rows}'''\n{more}"));
    for (text, words) in [
        (with("[goals]\nspecials = false"), "must stand above `[goals]`"),
        (with("colour = 3"), "line 6, column 1: unknown key `colour`"),
        (with("[goals]\nice = true"), "line 7, column 1: unknown key `ice`"),
        (
            with("ice = 1").replace("format = 1", "format = 2"),
            "line 1, column 10: format 2 needs a newer",
        ),
        (LEAST.replace("format = 1", ""), "missing key `format`"),
        (LEAST.replace("6", "1"), "line 4, column 10: colors must be from 2"),
        (LEAST.replace("= 4", "= 17"), "line 3, column 8: cols must be from 1 to the limit of 16"),
        (LEAST.replace("30", "'x'"), "line 5, column 9: invalid type"),
        (LEAST.replace("= 3\n", "= 2\n").replace("= 4", "= 2"), "cannot be played"),
        (with("goals.collect.7 = 5"), "line 6, column 15: `7` is not one of the colors 1 to 6"),
        (
            with("goals.jelly = true"),
            "line 6, column 15: this goal cannot be met: the level draws no jelly",
        ),
        (with("goals.crates = true"), "draws no crate"),
        (layout("....\n...\n....", ""), "line 8, column 1: this row has 3 cells, but cols is 4"),
        (layout("....", ""), "line 6, column 10: this drawing has 1 row, but rows is 3"),
        (layout("....\n.x..\n....", ""), "line 8, column 2: `x` is no part of a layout"),
        (layout("....\n.7..\n....", ""), "`7` is not one of the level's 6 colors"),
        (layout("....\n.222\n....", ""), "line 8, column 2: `2` starts a run"),
        (layout("....\n.@..\n....", "specials = false"), "`@` is a special tile"),
        (layout("#...\n....\n....", "jelly = '''\n1...\n....\n....'''"), "puts jelly on a gap"),
        (
            layout("....\n####\n.A..", "specials = false\ngoals.crates = true"),
            "the crate in row 3, column 2",
        ),
        (String::new(), "empty"),
    ] {
        run("match simulate --games 1 --seed 1", text).refused(words);
    }
}
