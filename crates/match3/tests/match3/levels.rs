use std::collections::BTreeSet;

use gridplay_core::{Cell, ErrorKind, Locale, Random};
use gridplay_match3::{Bot, Game, Level, LevelSpec, Simulation, Status, Strategy};

use crate::mixes::mix;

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
        format!("Here is your level:\n\n```toml\n{text}```\n\nHave fun!"),
        format!("{LEAST}layout = \"1 . . #\\n. . . .\\n. A . .\""),
        format!("{LEAST}layout = \"\\u0031\\t..#\\r\\n....\\r\\n.A..\\r\\n\""),
        format!("{LEAST}layout = \"\"\"\\\n  1 . \\\n  . #\n....\n.A..\"\"\""),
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
            with("ice = 1").replace("format = 1", "format = 4"),
            "line 1, column 10: format 4 needs a newer",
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
        (layout("....\n.@..\n....", "specials = false"), "`@` is a special tile"),
        (layout("#...\n....\n....", "jelly = '''\n1...\n....\n....'''"), "puts jelly on a gap"),
        (
            layout("....\n####\n.A..", "specials = false\ngoals.crates = true"),
            "the crate in row 3, column 2",
        ),
        (with(r#"layout = "....\n..x.\n....""#), "line 6, column 19: `x` is no part"),
        (with(r#"layout = "\u002e...\n..x.\n....""#), "line 6, column 10: `x` is no part"),
        (format!("```\n{}```", with("colour = 3\n")), "line 7, column 1: unknown key"),
        (layout("....\n.H..\n....", ""), "`H` is no part of a layout"),
        (String::new(), "empty"),
    ] {
        assert_refused(&text, words);
    }
}

#[track_caller]
pub(crate) fn assert_refused(text: &str, words: &str) {
    let error = text.parse::<Level>().expect_err(text);
    let shown = format!("{error}\n{}", error.help().unwrap_or(""));
    assert!(shown.contains(words), "no {words:?} in {shown:?}");
}

#[test]
fn errors_have_their_kind() {
    for (text, kind) in [
        (LEAST.replace("= 1", "= 9"), ErrorKind::Newer),
        (LEAST.replace("= 4", "= 17"), ErrorKind::Limit),
        (LEAST.replace("= 4", "= 0"), ErrorKind::Invalid),
        (" \n".into(), ErrorKind::Empty),
    ] {
        assert_eq!(text.parse::<Level>().unwrap_err().kind(), kind);
    }
}

#[test]
fn a_level_comes_back_from_toml_and_from_json() {
    for level in (0..150)
        .map(|seed| mix(1 + u8::from(seed > 20) + u8::from(seed > 70), seed))
        .chain(Level::pack())
    {
        assert_eq!(level.to_string().parse().as_ref(), Ok(&level), "{level}");
        let json = serde_json::to_string(&level.to_spec()).unwrap();
        assert_eq!(Level::from_spec(&serde_json::from_str(&json).unwrap()), Ok(level));
    }
}

#[test]
fn a_spec_is_refused_by_key_and_cell() {
    let text = format!(
        "{LEAST}portals = [{{ from = [3, 1], to = [2, 1] }}, {{ from = [3, 1], to = [2, 2] }}]"
    );
    let error = Level::from_spec(&text.parse::<LevelSpec>().unwrap()).unwrap_err();
    assert_eq!((error.key().as_str(), error.cell()), ("portals.1.from", Some(Cell::new(2, 0))));
    assert_eq!(serde_json::to_value(&error).unwrap()["cell"], serde_json::json!([3, 1]));
}

#[test]
fn stars_and_meta_are_kept() {
    let text = format!(
        "{LEAST}stars = [10, 20, 30]\n[meta]\nmade = 2024-05-01\n\"a b\" = [1.5, {{ c = true }}]\n\
         empty = {{}}\nnote = '''\n难，但公平\n'''"
    );
    let level: Level = text.parse().unwrap();
    let meta = serde_json::json!({"made": "2024-05-01", "a b": [1.5, {"c": true}], "empty": {},
        "note": "难，但公平\n"});
    assert_eq!((level.stars(), level.to_spec().meta.into()), (Some([10, 20, 30]), meta));
    assert_eq!(level.to_string().parse(), Ok(level));
}

#[test]
fn the_pack_is_the_folder_in_order() {
    let files = std::fs::read_dir(env!("PACK")).unwrap().map(|entry| entry.unwrap().path());
    let read = |path| std::fs::read_to_string(path).unwrap().parse::<Level>().unwrap();
    assert_eq!(Vec::from_iter(BTreeSet::from_iter(files).into_iter().map(read)), Level::pack());
}

#[test]
fn the_examples_of_the_manual_are_levels() {
    let blocks = include_str!("../../../../docs/levels.md").split("```toml").skip(1);
    let blocks: Vec<&str> = blocks.map(|rest| rest.split_once("```").unwrap().0).collect();
    assert_eq!(blocks[0].parse::<Level>().unwrap().name(), Some("Example"));
    let others =
        [include_str!("../../../../docs/pieces.md"), include_str!("../../../../docs/rules.md")];
    let others = others.iter().flat_map(|page| page.split("```toml").skip(1));
    let others = others.map(|rest| rest.split_once("```").unwrap().0);
    for block in blocks[1..].iter().copied().chain(others) {
        let text = format!("{}{block}", LEAST.replace("format = 1", "format = 3"));
        Level::parse_with(&text, &Default::default()).unwrap_or_else(|it| panic!("{it}\n{block}"));
    }
}

#[test]
fn both_formats_have_the_same_keys_and_rules() {
    for level in Level::pack().into_iter().filter(|level| level.to_spec().format < 3) {
        let [one, two] = [1, 2].map(|format| {
            let mut spec = level.to_spec();
            spec.format = format;
            Simulation::new(&Level::from_spec(&spec).unwrap(), 1).run(Strategy::Random, 0..2)
        });
        assert_eq!(one, two, "{level}");
    }
}

#[test]
fn an_error_has_its_code_and_its_chinese() {
    for (line, code, chinese) in [
        ("colour = 3", "unknown-key", "没有 `colour` 这个键，这里可以用 `format`、`name`"),
        ("fall = 'up'", "unknown-value", "不能取 `up`，这里可以取 `straight` 或 `diagonal`"),
        ("drops = [{ what = 'bomb' }]", "missing-key", "缺少 `chance` 这个键"),
        ("rows = 3", "duplicate-key", "这个键重复了"),
        ("goals.score = 'a'", "wrong-type", "应是整数，写的却是文本 \"a\""),
        ("name = 1.5", "wrong-type", "应是带引号的文本，写的却是小数 `1.5`"),
        ("stars = true", "wrong-type", "列表，写的却是布尔值 `true`"),
        ("specials = []", "wrong-type", "false，写的却是列表"),
        ("portals = [1]", "wrong-type", "应是传送门"),
        ("drops = [1]", "wrong-type", "应是投放"),
        ("goals = 1", "wrong-type", "应是目标的表"),
        ("pieces.ice = 1", "wrong-type", "应是含有 `layout`"),
        ("goals.pieces.ice = 'some'", "bad-amount", "请写障碍的个数"),
        ("name = ", "bad-toml", "TOML 的写法有误"),
        ("goals.jelly = true", "piece-not-drawn", "目标无法完成：棋盘上没有"),
    ] {
        let error = format!("{LEAST}{line}").parse::<Level>().unwrap_err();
        let text = error.cause().text(Locale::Zh);
        assert_eq!(error.cause().code(), format!("level.{code}"), "{text}");
        assert!(text.contains(chinese), "{text}");
    }
}

#[test]
fn unused_moves_change_only_the_score_and_half_of_them_earn_two_stars() {
    for level in &Level::pack()[..32] {
        let mut spec = level.to_spec();
        (spec.rules, spec.stars) = Default::default();
        let unpaid = Level::from_spec(&spec).unwrap();
        assert!(unpaid.is_edition_of(level) && !level.is_edition_of(&unpaid));
        let [mut paid, mut unpaid] = [level, &unpaid].map(|level| Game::new(level, 1));
        while let Some(swap) = Strategy::Greedy.choose(&unpaid, &mut Random::new(1)) {
            assert_eq!((paid.play(swap), unpaid.play(swap)), (Ok(()), Ok(())));
            assert_eq!(paid.position(), unpaid.position());
        }
        let unused = if paid.status() == Status::Won { paid.moves_left() } else { 0 };
        assert_eq!(paid.score(), unpaid.score() + 1000 * u64::from(unused), "{level}");
        assert!(level.stars_for(1000 * u64::from(level.moves().div_ceil(2))) >= 2, "{level}");
    }
}

#[test]
fn a_piece_of_an_older_format_keeps_its_own_name() {
    let level: Level = format!("{LEAST}pieces.mark.where = 'on'").parse().unwrap();
    assert_eq!(level.pieces()[2].label().text(Locale::Zh), "mark");
}
