//! Editing a level in its file.

use gridplay_core::{Cell, Random};
use gridplay_match3::draft::{Brush, Edit};
use gridplay_match3::{Draft, Level, Square, Tile};
use serde_json::{Value, json};

const SMALL: &str = "format = 2\nrows = 3\ncols = 4\ncolors = 5\nmoves = 9\n";
/// Each way to write a table or a list, with a comment wherever one can stand.
const NOTED: &str = "# a\nformat = 2 # b\nrows = 4\ncols = 5\n# c\ncolors = 5\nmoves = 9 # d\n\
    weights = [\n  1, # e\n  2, 1, 1,\n  1, # f\n]\nspawners = [ # g\n  [1, 1], # h\n  [1, 2],\n]\n\
    # i\njelly = '''\n.....\n.x...\n.....\n.....''' # j\ngoals.collect = { 1 = 5 } # k\n\
    # l\n[[portals]] # m\nfrom = [4, 1] # n\nto = [1, 3]\n\n# o\n[pieces.ice] # p\n\
    layout = \"\"\"\n. . . . 1\n. . . . .\n. . . . .\n. . . . .\n\"\"\" # q\n\
    [[drops]] # r\nwhat = 'bomb'\nchance = 0.1 # s\n[meta]\nmade = 2031-05-09 # t\n# u\n";

fn paint(brush: Brush, cells: &[(usize, usize)]) -> Edit {
    let cells = cells.iter().map(|&(row, col)| Cell::new(row, col)).collect();
    Edit::Paint { brush, cells, mirrored: false }
}

fn piece(name: &str, layers: u8) -> Brush {
    Brush::Piece { name: name.into(), layers }
}

fn set(key: &str, value: Value) -> Edit {
    Edit::Set { key: key.into(), value: Some(value).filter(|it| !it.is_null()) }
}

fn after(text: &str, edits: &[Edit]) -> Draft {
    edits.iter().fold(text.parse().unwrap(), |draft: Draft, edit| draft.edited(edit).unwrap())
}

#[test]
fn a_level_is_written_as_a_person_would() {
    let edits = [
        paint(piece("jelly", 2), &[(1, 1), (1, 2)]),
        paint(Brush::Gap, &[(0, 0)]),
        paint(Brush::Tile(Tile::Propeller(3)), &[(2, 1)]),
        paint(piece("ice", 1), &[(2, 1)]),
        paint(Brush::Portal, &[(2, 3), (1, 2), (1, 0)]),
        set("goals.jelly", json!(true)),
        set("goals.collect.1", json!(4)),
        set("goals.collect.2", json!(5)),
    ];
    let expected = "format = 2\nrows = 3\ncols = 4\ncolors = 5\nmoves = 9\npropellers = true\n\
        portals = [\n  { from = [3, 4], to = [2, 1] },\n]\n\n\
        jelly = \"\"\"\n# . . .\n. 2 2 .\n. . . .\n\"\"\"\n\n\
        layout = \"\"\"\n# .  . .\n. .  . .\n. 3^ . .\n\"\"\"\n\n\
        [goals]\njelly = true\ncollect = { 1 = 4, 2 = 5 }\n\n\
        [pieces.ice]\nlayout = \"\"\"\n# . . .\n. . . .\n. 1 . .\n\"\"\"\n";
    assert_eq!(after(SMALL, &edits).text(), expected);
    assert!(expected.parse::<Level>().is_ok());
}

#[test]
fn only_what_changes_is_rewritten() {
    for ending in ["\n", "\r\n"] {
        let text = NOTED.replace('\n', ending);
        let edits = [set("moves", json!(12)), paint(piece("jelly", 3), &[(1, 3)])];
        let expected = NOTED
            .replace("moves = 9", "moves = 12")
            .replace(".x...\n.....\n.....'''", ".x.3.\n.....\n.....\n'''");
        assert_eq!(after(&text, &edits).text(), expected.replace('\n', ending));
    }
}

#[test]
fn a_file_is_edited_the_same_as_people_save_it() {
    let text = format!("{SMALL}layout = \"\"\"\n1 . . #\n. . . .\n. A . .\n\"\"\"\n");
    let edits = [paint(piece("ice", 1), &[(0, 0)]), set("rows", json!(4))];
    for variant in [
        text.replace('\n', "\r"),
        text.replace('\n', " \r\n"),
        text.replace(' ', "\u{3000}").replace('1', "１"),
        text.trim_end().replace(' ', ""),
        format!("\u{feff}{text}"),
        format!("Here is your level:\n\n```toml\n{text}```\n\nHave fun!"),
    ] {
        let level = |text: &str| after(text, &edits).text().parse::<Level>().unwrap();
        assert_eq!(level(&variant), level(&text), "{variant:?}");
    }
}

#[test]
fn the_eraser_takes_one_thing_at_a_time_and_leaves_no_trace() {
    let text = SMALL.to_owned();
    let brushes = [piece("jelly", 1), Brush::Tile(Tile::Plain(2)), piece("chain", 2)];
    let mut edits = Vec::from(brushes.map(|brush| paint(brush, &[(1, 1)])));
    edits.push(paint(Brush::Portal, &[(1, 1), (0, 3)]));
    for kept in (0..4).rev() {
        edits.push(paint(Brush::Eraser, &[(1, 1), (1, 1)]));
        assert_eq!(after(&text, &edits).text(), after(&text, &edits[..kept]).text());
    }
}

#[test]
fn fittings_go_with_their_cells() {
    let spawner = paint(Brush::Spawner, &[(0, 1), (1, 1)]);
    let spawners = |edits: &[Edit]| json!(after(SMALL, edits).spec().spawners);
    let mut edits = vec![spawner, Edit::Shift { down: 1, right: 1 }];
    assert_eq!(spawners(&edits[..1]), json!([[1, 1], [1, 3], [1, 4]]));
    assert_eq!(spawners(&edits), json!([[2, 2], [2, 4]]));
    edits.push(set("cols", json!(3)));
    assert_eq!(spawners(&edits), json!([[2, 2]]));
    edits.push(paint(Brush::Gap, &[(1, 1)]));
    assert_eq!(spawners(&edits), json!([]));
    let again = paint(Brush::Spawner, &[(0, 1)]);
    assert_eq!(spawners(&[again.clone(), again]), Value::Null);
}

#[test]
fn a_setting_brings_what_follows_from_it() {
    assert_eq!(
        after(NOTED, &[set("colors", json!(6))]).spec().weights,
        Some(vec![1, 2, 1, 1, 1, 1])
    );
    let named =
        [set("goals.pieces.ice", json!(1)), set("drops.1", json!({"what": "ice", "chance": 1}))];
    let without = after(after(NOTED, &named).text(), &[set("pieces.ice", Value::Null)]);
    assert_eq!((without.spec().drops.len(), without.spec().goals.pieces.len()), (1, 0));
    assert!(without.text().ends_with("# u\n# o\n# p\n# q\n"), "{}", without.text());
}

#[test]
fn a_draft_may_be_unplayable_but_can_always_be_drawn() {
    let run = after(SMALL, &[paint(piece("fruit", 1), &[(2, 1)])]);
    assert_eq!(Level::from_spec(run.spec()).unwrap_err().cell(), Some(Cell::new(2, 1)));
    for (edit, words) in [
        (set("rows", json!(17)), "the limit of 16"),
        (set("moves", json!("many")), "`moves` cannot be set"),
        (set("drops.3.what", json!("bomb")), "cannot be set"),
        (set("pieces.a b", json!({"like": "ice"})), "no name for a piece"),
        (paint(piece("slime", 1), &[(0, 0)]), "is not a preset"),
        (paint(piece("ice", 8), &[(0, 0)]), "the limit of 7"),
        (paint(Brush::Tile(Tile::Plain(12)), &[(0, 0)]), "the limit of 9"),
    ] {
        let error = run.edited(&edit).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    let error = format!("{SMALL}layout = '...'").parse::<Draft>().unwrap_err();
    assert_eq!(error.place().unwrap().line, 6);
}

#[test]
fn a_sketch_shows_what_the_level_has() {
    let drafts = Draft::pack().into_iter().chain([Draft::default()]);
    let mixes = (0..30)
        .map(|seed| crate::mixes::mix(2 + seed as u8 % 2, seed).to_string().parse().unwrap());
    for draft in drafts.chain(mixes) {
        let (level, sketch) = (draft.text().parse::<Level>().unwrap(), draft.sketch());
        assert_eq!(format!("{:#}", sketch.layout).len(), format!("{:#}", level.layout()).len());
        assert_eq!(sketch.layout.to_string(), level.layout().to_string());
        assert_eq!(
            (&sketch.spawners[..], &sketch.portals[..]),
            (level.spawners(), level.portals())
        );
        assert!(
            level.exits().is_empty()
                || level.to_spec().format == 3
                || level.exits() == sketch.exits
        );
    }
}

fn any_edit(draft: &Draft, random: &mut Random) -> Edit {
    let kinds = &draft.sketch().pieces;
    let number = 1 + random.below(6);
    let cells = [(); 3].map(|()| Cell::new(random.below(6), random.below(6)));
    let brush = match random.below(16) {
        0..6 => piece(&kinds[random.below(kinds.len())].name, number as u8),
        6 => Brush::Tile([Tile::Plain(2), Tile::Propeller(1), Tile::ColorBomb][number % 3]),
        7 => [Brush::Spawner, Brush::Exit, Brush::Portal][number % 3].clone(),
        8 => [Brush::Open, Brush::Gap, Brush::Vacant][number % 3].clone(),
        9 | 10 => Brush::Eraser,
        11 => return Edit::Shift { down: number as i8 % 3 - 1, right: number as i8 / 2 - 1 },
        12 => return set(["rows", "cols", "colors"][random.below(3)], json!(number)),
        13 => return set(["goals.fire.any", "goals.collect.1"][number % 2], json!(number)),
        14 => return set("drops.0", json!({"what": "fruit", "chance": 0.5, "from": [[1, 2]]})),
        _ => {
            let keys = ["goals", "weights", "spawners", "drops", "portals", "pieces.ice"];
            return set(keys[number - 1], Value::Null);
        }
    };
    Edit::Paint { brush, cells: cells.into(), mirrored: number > 4 }
}

#[test]
fn any_edits_are_made_and_keep_every_comment() {
    let mut random = Random::new(1);
    for _ in 0..16 {
        let mut draft: Draft = NOTED.parse().unwrap();
        for _ in 0..25 {
            let edit = any_edit(&draft, &mut random);
            // The same edit of the same spec, in a file without any of the first one's layout.
            let plain = after(&draft.spec().to_string(), std::slice::from_ref(&edit));
            draft = draft.edited(&edit).unwrap();
            let (text, sketch) = (draft.text(), draft.sketch());
            assert_eq!(draft.spec(), plain.spec(), "{edit:?}\n{text}");
            for letter in 'a'..='u' {
                assert_eq!(text.matches(&format!("# {letter}\n")).count(), 1, "{letter}\n{text}");
            }
            if let Edit::Paint { brush: Brush::Piece { name, .. }, cells, .. } = &edit
                && let Some(square) = sketch.layout.get(cells[0])
            {
                let kind = sketch.pieces.iter().position(|kind| kind.name == *name).unwrap();
                let is_there = sketch.layout.pieces(cells[0]).any(|it| it.kind == kind as u8);
                // A larger piece is not painted where it does not fit.
                let is_large = sketch.pieces[kind].traits.area() > 1;
                assert!(is_large || (square != Square::Gap && is_there), "{text}");
            }
        }
    }
}

#[test]
fn a_conveyor_follows_the_stroke_and_a_larger_piece_goes_whole() {
    let belt = after(SMALL, &[paint(piece("conveyor", 1), &[(0, 0), (0, 1), (1, 1)])]);
    assert!(belt.text().contains("> v . .\n. v . .\n"), "{}", belt.text());
    let cake = after(SMALL, &[paint(piece("cake", 2), &[(0, 1), (0, 2)])]);
    assert!(cake.text().contains(". 2 2 .\n. 2 2 .\n. . . .\n"), "{}", cake.text());
    assert_eq!(after(cake.text(), &[paint(Brush::Eraser, &[(1, 2)])]).spec().pieces.len(), 0);
}

#[test]
fn a_stacked_piece_joins_the_others_and_the_eraser_takes_the_outer_one() {
    let stacked = |name: &str| paint(Brush::Stacked { name: name.into(), layers: 1 }, &[(0, 0)]);
    let draft = after(SMALL, &[stacked("cover"), stacked("crate"), stacked("chain")]);
    let names = |draft: &Draft| {
        let pieces = draft.sketch().layout.pieces(Cell::new(0, 0));
        Vec::from_iter(pieces.map(|it| draft.sketch().pieces[usize::from(it.kind)].name.clone()))
    };
    assert_eq!(names(&draft), ["crate", "chain", "cover"]);
    assert_eq!(names(&after(draft.text(), &[paint(Brush::Eraser, &[(0, 0)])])), ["crate", "chain"]);
}

#[test]
fn a_draft_becomes_another_level_and_keeps_its_comments_and_spelling() {
    // A row of a drawing may start with a gap, which is written as `#` too.
    let is_comment = |line: &&str| line.starts_with("# ") && line.contains(char::is_lowercase);
    let comments = |text: &str| text.lines().filter(is_comment).count();
    let mut changed = 0;
    for draft in Draft::pack().into_iter().chain([NOTED.parse().unwrap()]) {
        let own: Level = draft.text().parse().unwrap();
        assert_eq!(draft.changed_into(&own).unwrap().text(), draft.text());
        for edit in [paint(Brush::Gap, &[(0, 1)]), paint(Brush::Eraser, &[(3, 3)])] {
            let Ok(other) = draft.edited(&edit).unwrap().text().parse::<Level>() else { continue };
            let after = draft.changed_into(&other).unwrap();
            assert_eq!(after.text().parse::<Level>().unwrap(), other, "{}", after.text());
            assert!(comments(after.text()) >= comments(draft.text()), "{}", after.text());
            changed += usize::from(other != own);
        }
    }
    assert!(changed > 30, "{changed}");

    let other = NOTED.replace(". . . . 1", ". . . . 2");
    let after = NOTED.parse::<Draft>().unwrap().changed_into(&other.parse().unwrap()).unwrap();
    assert_eq!(after.text(), other);
}
