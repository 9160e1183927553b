//! The commands that read and write pictures.

use std::fs;

use gridplay::picture::booklet;
use gridplay::sheet::{Sheet, SheetOptions};

use crate::drawings::{example, svg};
use crate::pages::other_font;
use crate::support::{run, run_in};
use crate::svg::Drawn;

#[test]
fn the_extension_picks_the_format_and_only_force_replaces() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |options: &str| run_in(&folder, &format!("dots draw {options}"), "1 2");
    for (name, start) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")] {
        fs::write(folder.path().join(name), "old").unwrap();
        draw(&format!("-o {name}")).refused("--force");
        assert_eq!(draw(&format!("-o {name} --force")).success(), "+-+\n");
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start));
    }
    draw("-o a.gif").refused(".svg, .png or .pdf");
    draw("-o missing/a.svg").refused("cannot write missing/a.svg");
}

#[test]
fn the_command_makes_a_booklet_or_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cat.svg"), example("cat")).unwrap();
    fs::write(folder.path().join("blank.svg"), svg("")).unwrap();
    let run = |args: &str| run_in(&folder, &format!("dots sheet {args}"), "1 2");

    run("cat.svg blank.svg -o b.pdf").refused("blank.svg: the picture is blank");
    run("cat.svg --answers -o b.png").refused("write a .pdf file");
    run("cat.svg --step 0 -o b.pdf").refused("the step 1 to");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);

    let report = run("cat.svg - --dots 30 --answers --json -o b.pdf").success();
    let (cat, field) = report.split_once('\n').unwrap();
    assert!(cat.starts_with(r#"{"path":"cat.svg","dots":30,"strokes":1,"distance":0.0"#), "{cat}");
    assert_eq!(
        field,
        "{\"path\":\"-\",\"dots\":2,\"strokes\":1,\"distance\":null,\"share\":1.0}\n"
    );
    let pdf = fs::read(folder.path().join("b.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 4"));

    run("--step 2 -o c.svg").success();
    let page = Drawn::parse(&fs::read_to_string(folder.path().join("c.svg")).unwrap());
    assert_eq!(page.strings()[1..3], ["2", "4"]);
}

#[test]
fn the_command_takes_dots_and_a_title_for_each_page() {
    let folder = tempfile::tempdir().unwrap();
    let rings = svg(r#"<circle cx="25" cy="50" r="20"/><circle cx="75" cy="50" r="20"/>"#);
    fs::write(folder.path().join("a.svg"), &rings).unwrap();
    let run = |args: &str| {
        run_in(&folder, &format!("dots sheet a.svg a.svg --force -o b.pdf {args}"), "")
    };
    let written = || fs::read(folder.path().join("b.pdf")).unwrap();

    let report = run("--dots 12,20 --title One --title Two --no-lifts --answer-key").success();
    assert!(report.contains("12 dots in 1 stroke,") && report.contains("20 dots in 1 stroke,"));
    let mut shared = SheetOptions::default();
    (shared.lifts, shared.page.answer_key) = (Some(false), true);
    let titles = ["One", "Two"].map(|title| Some(title.to_owned()));
    let each = shared.for_pages(2, &[Some(12), Some(20)], &titles).unwrap();
    let sheets = Vec::from_iter(each.iter().map(|own| Sheet::new(&rings, own).unwrap()));
    assert!(written() == booklet(&Sheet::booklet(&sheets)));

    assert_eq!(run("--dots 20 --no-page-numbers").success().matches("in 2 strokes").count(), 2);
    let mut plain = SheetOptions::default();
    plain.dots = Some(20);
    assert!(written() == booklet(&vec![Sheet::new(&rings, &plain).unwrap().puzzle(); 2]));

    run("--dots 10,20,30").refused("3 dot counts are given for 2 pages");
    run("--title A --title B --title C").refused("3 titles are given for 2 pages");
    run("--dots 2,20").refused("a.svg: a sheet needs at least 3 dots");
}

#[test]
fn the_command_prints_a_field_or_says_why_not() {
    let (cat, text) = (example("cat"), run("dots make --dots 30", example("cat")).success());
    let json = run("dots make --dots 30 --json", &cat).json();
    assert_eq!(json, serde_json::json!({"dots": 30, "field": text.lines().collect::<Vec<_>>()}));
    assert!(run("dots make --dots 300 --width 30", &cat).stderr.contains("dots fit"));
    run("dots make --width 1", &cat).refused("the width must be 12 to 1000");
    run("dots make", "1 2").refused("not an SVG, PNG, JPEG");
}

#[test]
fn a_teachers_options_reach_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let (font, c) = other_font();
    fs::write(folder.path().join("other.ttf"), font).unwrap();
    let run = |args: &str| {
        run_in(&folder, &format!("dots sheet --force -o a.svg {args}"), "1   2\n\n  3")
    };
    let page = |args: &str| {
        run(args).success();
        Drawn::parse(&fs::read_to_string(folder.path().join("a.svg")).unwrap())
    };
    let plain = page("--labels lowercase --count-down --no-name-line --title A --instruction B");
    assert_eq!(plain.strings(), ["A", "c", "b", "a", "B"]);
    assert!(page("--orientation landscape").page.width() > 800.0);
    assert_eq!(page(&format!("--font other.ttf --title {c}")).strings()[0], c.to_string());
    run("--title \u{10FFFD}").refused("install or name a font");
    run("--font a.svg").refused("a.svg");
    run("--answer-key").refused("write a .pdf file");
}

#[test]
fn a_maze_sheet_is_made_from_files_or_anew() {
    const EASY: &str = "#####\n#o @#\n#####\n";
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str, mazes: &str| run_in(&folder, &format!("maze sheet {args}"), mazes);
    let lost = run("-o a.pdf", &format!("{EASY}\n#####\n#o#@#\n#####"));
    assert!(lost.status == 1 && lost.stderr.contains("maze 2 cannot be won"));
    run("--count 5 --seed 1 -o a.svg", "").refused("write a .pdf file");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    let made = run("--count 5 --rows 9 --cols 9 --seed 1 --answers -o a.pdf", "").success();
    assert_eq!(made, "5 mazes on 4 pages, with par 3, 5, 7, 9, 12\n");
    let read = run("--json -o b.png", EASY).json();
    let rows: Vec<_> = EASY.lines().collect();
    assert_eq!(read, serde_json::json!({"maze": rows, "turns": 1, "solution": "2"}));
}

#[cfg(any(target_os = "linux", windows))]
#[test]
fn a_levels_name_is_set_in_a_font_of_the_system() {
    use crate::support::{finish, gridplay};

    let folder = tempfile::tempdir().unwrap();
    let (path, (font, c)) = (folder.path(), other_font());
    // Windows looks for a user's own fonts here.
    let fonts = path.join("AppData/Local/Microsoft/Windows/Fonts");
    fs::create_dir_all(&fonts).unwrap();
    fs::write(fonts.join("other.ttf"), font).unwrap();
    let config = format!("<fontconfig><dir>{}</dir></fontconfig>", path.display());
    fs::write(path.join("fonts.conf"), config).unwrap();
    // No font has the first character, which must not end the search for the second.
    let level = format!("format=1\nrows=5\ncols=5\ncolors=4\nmoves=2\nname='\u{10FFFD}{c}'");
    for command in ["show", "simulate --games 2 --seed 1"] {
        let command = gridplay(&format!("match {command} --force -o a.svg")).current_dir(path);
        let command = command.env("FONTCONFIG_FILE", path.join("fonts.conf"));
        let ran = finish(command.env("USERPROFILE", path).stdin(&*level));
        assert!(ran.status == 0 && ran.stderr.contains("no installed font"), "{ran:?}");
        let page = Drawn::parse(&fs::read_to_string(path.join("a.svg")).unwrap());
        assert!(page.strings().contains(&&*format!("<U+10FFFD>{c}")), "{:?}", page.strings());
    }
}
