use gridplay::match3::Level;

use crate::support::run;

const PLAIN: &str = "format = 1\nrows = 9\ncols = 9\ncolors = 6\nmoves = 30\nspecials = false\n";

#[test]
fn random_play_clears_as_many_tiles_as_other_engines() {
    let json = run("match simulate --bot random --games 10000 --seed 1 --json", PLAIN).json();
    assert_eq!(json["moves"], 300_000);
    assert!((5.05..5.11).contains(&(json["cleared"].as_f64().unwrap() / 300_000.0)), "{json}");
}

#[test]
fn threads_and_shards_change_nothing() {
    let totals = |more: &str| {
        let json =
            run(&format!("match simulate levels/2-jelly-pond.toml --seed 4 --json {more}"), "")
                .json();
        ["games", "wins", "moves", "cleared"].map(|field| json[field].as_u64().unwrap())
    };
    let whole = totals("--games 700 --threads 1");
    assert_eq!(totals("--games 700 --threads 3 --target-win-rate 0.99"), whole);
    let (first, second) = (totals("--games 301"), totals("--games 399 --first-game 301"));
    assert_eq!([0, 1, 2, 3].map(|field| first[field] + second[field]), whole);
}

#[test]
fn the_suggested_limit_is_the_least_that_reaches_the_target() {
    let level = |moves: u64| {
        format!("{PLAIN}goals.score = 3000").replace("= 30\n", &format!("= {moves}\n"))
    };
    let simulate = |moves| {
        run("match simulate --games 300 --seed 1 --json --target-win-rate 60%", level(moves)).json()
    };
    let limit = simulate(5)["target_move_limit"].as_u64().unwrap();
    assert!(simulate(limit)["win_rate"].as_f64().unwrap() >= 0.6);
    assert!(simulate(limit - 1)["win_rate"].as_f64().unwrap() < 0.6);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_a_terminal() {
    let level = format!("{PLAIN}name = \"=1,\\\"2\\u001b\"");
    let csv = run("match simulate --games 1 --seed 1 --csv", &level).success();
    assert!(csv.contains("\n'-,\"'=1,\"\"2\\u{1b}\",greedy,1,"), "{csv}");
    assert!(!run("match simulate --games 1 --seed 1", &level).success().contains('\x1b'));
}

#[test]
fn show_draws_every_level_and_its_json_is_a_spec() {
    let folder = tempfile::tempdir().unwrap();
    for (number, level) in Level::pack().iter().enumerate().step_by(5) {
        let path = folder.path().join(format!("{number}.svg"));
        let json =
            run(&format!("match show --json -o {}", path.display()), level.to_string()).json();
        assert_eq!(Level::from_spec(&serde_json::from_value(json).unwrap()).as_ref(), Ok(level));
        assert!(std::fs::read_to_string(path).unwrap().contains(level.name().unwrap()));
    }
    run("match show", PLAIN.replace("= 6", "= 1")).refused("line 4, column 10: colors must be");
}

#[test]
fn show_takes_many_files_and_reports_every_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    let show = |more: &str| run(&format!("match show {} {more}", folder.path().display()), "");
    let json = run("match show --json", PLAIN).success();
    write("9.json", &json);
    write("10.toml", PLAIN);
    write("game.json", r#"{"format": 1, "game": "match"}"#);
    let ran = show("--json");
    assert_eq!((ran.status, ran.stdout), (0, json.repeat(2)));
    assert!(ran.stderr.contains("game.json: this is not a level"), "{}", ran.stderr);
    assert_eq!(show("").stdout.matches("==> ").count(), 2);

    write("2.json", &json.replace("\"rows\"", "\"height\""));
    write("3.toml", "format = ");
    write("rules.json", r#"{"rules": {"like": "chess"}}"#);
    for name in ["4.toml", "5.toml"] {
        write(name, &format!("{PLAIN}\nrules.file = 'rules.json'"));
    }
    let ran = show("");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    for words in [
        "2.json: line 1, column 13: unknown key",
        "3.toml: line 1",
        "unknown value `chess`",
        "4 of 6 files",
    ] {
        assert_eq!(ran.stderr.matches(words).count(), 1, "{words} in {}", ran.stderr);
    }
}
