use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, finish, gridplay};

/// Small, so that even the strong players are quick.
const POND: &str = "format = 1\nrows = 6\ncols = 6\ncolors = 5\nmoves = 7\n\
    jelly = '''\n......\n......\n......\n......\n......\n1....1'''\n\
    [goals]\njelly = true\ncollect = { 1 = 3 }\n";

struct Folder(TempDir);

impl Folder {
    /// A folder `in` with the levels `9.toml` and `10.toml`.
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir(folder.0.path().join("in")).unwrap();
        folder.write("in/9.toml", POND);
        folder.write("in/10.toml", &POND.replace("moves = 7", "moves = 9"));
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, args: &str) -> Ran {
        finish(gridplay(&format!("match {args} --seed 1")).current_dir(self.0.path()))
    }

    fn objects(&self, args: &str) -> Vec<Value> {
        let text = self.run(&format!("{args} --json")).success();
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn a_folder_is_tuned_in_its_order_and_never_over_itself() {
    let folder = Folder::new();
    let tuned = folder.objects("tune in --win-rates 0.8..0.4 -o out");
    assert!(
        tuned[0]["path"].as_str().unwrap().ends_with("9.toml")
            && tuned[1]["target_win_rate"] == 0.4
    );
    assert_eq!(tuned[1]["text"], folder.read("out/10.toml"));
    folder.run("tune in --win-rates 0.5 -o out").refused("exists already");
    folder.run("tune in --win-rates 0.5 -o in --force").refused("both an input and the output");
    folder.run("tune in in/9.toml --win-rates 0.5 -o new").refused("two levels would be written");

    let ran = folder.run("tune in/9.toml --win-rates 0.99 --max-moves 3 -o short");
    assert!(
        ran.status == 1
            && ran.stdout.contains("OUT OF REACH")
            && ran.stderr.contains("--max-moves")
            && folder.read("short/9.toml").contains("moves = 3")
    );
}

#[test]
fn a_western_file_that_is_too_easy_keeps_its_name_and_is_not_told_to_add_moves() {
    let folder = Folder::new();
    let file = |moves: &str| {
        let rest = format!("\"\nformat=1\nrows=6\ncols=6\ncolors=5\nmoves={moves}\ngoals.score=10");
        [b"name = \"Caf\xE9s gla\xE7ons", rest.as_bytes()].concat()
    };
    fs::write(folder.0.path().join("a.toml"), file("5")).unwrap();
    let ran = folder.run("tune a.toml --win-rates 0.5 --games 200 -o out");
    assert!(ran.stdout.contains("too easy") && !ran.stderr.contains("--max-moves"), "{ran:?}");
    assert_eq!(fs::read(folder.0.path().join("out/a.toml")).unwrap(), file("1"));
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_leaves_the_old_campaign_whole() {
    let folder = Folder::new();
    folder.write("in/10.toml", &format!("{POND}# {}", "long ".repeat(2000)));
    fs::create_dir(folder.0.path().join("out")).unwrap();
    folder.write("out/9.toml", "old");
    // A limit on the size of files fails the second write, as a full disk would.
    let script = "trap '' XFSZ; ulimit -f 4; \
        exec \"$0\" match tune in --win-rates 0.5 --games 20 -o out --force";
    let shell = snapbox::cmd::Command::new("sh").current_dir(folder.0.path());
    finish(shell.args(["-c", script, env!("CARGO_BIN_EXE_gridplay")]))
        .refused("no file was changed or added");
    assert_eq!(folder.read("out/9.toml"), "old");
    assert_eq!(fs::read_dir(folder.0.path().join("out")).unwrap().count(), 1);
}

/// Comparing each output with each input would open a level once for every other.
#[cfg(target_os = "linux")]
#[test]
fn tuning_over_a_folder_opens_each_level_only_a_few_times() {
    use std::mem::MaybeUninit;

    use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

    let folder = Folder::new();
    (11..40).for_each(|number| folder.write(&format!("in/{number}.toml"), POND));
    let tune = || folder.run("tune in --win-rates 1 --games 1 --threads 1 -o out --force");
    tune();
    let watcher = inotify::init(CreateFlags::NONBLOCK).unwrap();
    // Two like events in a row would count as one, so the closings are watched too.
    let events = WatchFlags::OPEN | WatchFlags::CLOSE_NOWRITE;
    inotify::add_watch(&watcher, folder.0.path().join("in/9.toml"), events).unwrap();
    assert_ne!(tune().status, 2);
    let mut room = [MaybeUninit::uninit(); 4096];
    let mut reader = inotify::Reader::new(&watcher, &mut room);
    let count = std::iter::from_fn(|| reader.next().ok().map(drop)).count();
    assert!((2..=8).contains(&count), "{count} events");
}

#[test]
fn a_level_that_would_mislead_is_named_before_any_game_and_still_opens() {
    let folder = Folder::new();
    let with_meta =
        |key: &str| format!("{}[meta]\n{key}", POND.replace("format = 1", "format = 2"));
    for text in [POND.split("[goals]").next().unwrap(), &with_meta("fall = 'diagonal'")] {
        folder.write("in/10.toml", text);
        folder.run("simulate in --games 1000000000").refused("10.toml: ");
        finish(gridplay("match show").stdin(text)).success();
    }
    folder.write("in/10.toml", &with_meta("stars = [100, 200, 300]"));
    folder.run("simulate in --games 1").success();
    folder.run("tune in --win-rates 0.5 -o out").refused("10.toml: `stars` stands under `[meta]`");

    folder.write("endless.toml", POND.split("jelly").next().unwrap());
    let page = folder.run("explain endless.toml --games 5").success();
    assert!(page.contains("has no goals") && !page.contains("win rate"), "{page}");
}

#[test]
fn a_chart_that_cannot_be_drawn_is_refused_before_any_game() {
    let levels = "in/9.toml ".repeat(201);
    Folder::new()
        .run(&format!("simulate {levels} --games 1000000000 -o a.svg"))
        .refused("1 to 200 series");
}

#[test]
fn several_skills_make_a_chart_by_level() {
    let folder = Folder::new();
    let rows = folder.objects("simulate in --skill 10,40 --games 50 -o curve.svg");
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row["bot"].as_str().unwrap())),
        ["skill-10", "skill-40"].repeat(2)
    );
    assert!(folder.read("curve.svg").contains("Win rate by level"));
}

#[test]
fn a_saved_game_is_the_one_in_its_record() {
    let folder = Folder::new();
    let games = folder.objects(
        "simulate in/9.toml --first-game 5 --games 3 --per-game --threads 3 --save game.json",
    );
    assert_eq!(Vec::from_iter(games.iter().map(|game| game["game"].as_u64().unwrap())), [5, 6, 7]);
    let save: Value = serde_json::from_str(&folder.read("game.json")).unwrap();
    assert_eq!(games[0]["moves"], save["undone"].as_array().unwrap().len());
    folder.run("simulate in/9.toml --save game.json").refused("exists already");
    let table =
        folder.run("simulate in/9.toml --games 3 --per-game --save game.json --force").success();
    assert!(table.starts_with(
        "\u{FEFF}path,bot,game,won,moves,score,cleared,shuffles,loss,lost_to\r\nin/9.toml,greedy,0,"
    ));
}

#[test]
fn explain_and_compare_have_their_json_fields() {
    let folder = Folder::new();
    let found = &folder.objects("explain in/9.toml --games 40 -o heat.svg")[0];
    assert!(found["goals"][1]["goal"] == "jelly" && found["goals"][1]["met_rate"].is_f64());
    assert!(folder.read("heat.svg").contains("Cells left over"));
    let found = &folder.objects("compare in/9.toml in/10.toml --skill 30 --games 400")[0];
    let [low, difference, high] = ["difference_low", "difference", "difference_high"]
        .map(|name| found[name].as_f64().unwrap());
    assert!(0.0 < low && low < difference && difference < high);
}

#[test]
fn two_folders_fail_only_if_a_win_rate_surely_moved() {
    let folder = Folder::new();
    for name in ["in/world", "new/world", "new/.git"] {
        fs::create_dir_all(folder.0.path().join(name)).unwrap();
    }
    for name in ["in/world/1.toml", "new/world/1.toml", "new/9.toml", "new/11.toml"] {
        folder.write(name, POND);
    }
    folder.write("new/.git/old.toml", "no level");
    let page = folder.run("compare in new/").success();
    assert!(
        page.starts_with("0 games") && page.contains("11.toml: added\n10.toml: removed\n"),
        "{page}"
    );

    folder.write("new/world/1.toml", &POND.replace("moves = 7", "moves = 20"));
    let ran = folder.run("compare ./in new --tolerance 5% --json --threads 1");
    assert!(
        ran.status == 1 && ran.stdout.contains(r#""world/1.toml","name":null,"shift":"beyond""#),
        "{ran:?}"
    );
    assert_eq!(folder.run("compare in new --json --threads 5").stdout, ran.stdout);
    assert!(folder.run("compare in new --games 3").success().contains("in doubt"));
    assert!(
        folder.run("compare in new --tolerance 0.9").success().contains("within the tolerance")
    );
    folder.run("compare in new --tolerance 5").refused("five points are 0.05 or 5%");
    folder.run("compare in new/9.toml").refused("is a folder, but");

    let files = "compare in/9.toml new/world/1.toml --games 200";
    assert!(folder.objects(files)[0].get("shift").is_none());
    assert_eq!(folder.objects(&format!("{files} --tolerance 0.9"))[0]["shift"], "within");
    assert_eq!(folder.run(&format!("{files} --tolerance 0.05")).status, 1);
}

#[test]
fn a_change_to_shared_rules_is_a_change_to_each_level_that_has_them() {
    let folder = Folder::new();
    fs::create_dir(folder.0.path().join("new")).unwrap();
    for (name, rules) in [("in", "runs"), ("new", "tap")] {
        folder.write(&format!("{name}/rules.toml"), &format!("rules.like = '{rules}'"));
        folder.write(&format!("{name}/9.toml"), &format!("rules.file = 'rules.toml'\n{POND}"));
        folder.write(&format!("{name}/10.toml"), POND);
    }
    let levels = folder.objects("compare in new --games 5");
    assert!(levels[0]["games"] == 5 && levels[1]["shift"] == "alike" && levels.len() == 2);
}

#[test]
fn explain_names_the_piece_that_loses_the_games() {
    let folder = Folder::new();
    let text = "format=3\nrows=6\ncols=6\ncolors=5\nmoves=20\ngoals.collect.1=90\n\
        drops=[{what='countdown',every=1}]\npieces.countdown.counter=2";
    folder.write("a.toml", text);
    let page = folder.run("explain a.toml --games 10").success();
    assert!(page.contains("Most games are lost to the rule of countdown."), "{page}");
    assert!(
        folder
            .run("simulate a.toml --games 1 --per-game")
            .success()
            .ends_with(",rule,countdown\r\n")
    );
}

#[test]
fn every_study_reports_all_bad_files_at_once() {
    let folder = Folder::new();
    folder.write("test.csv", "level,attempts,wins\n9,100,5\n");
    folder.write("in/9.toml", "format = 1");
    folder.write("in/10.toml", "format = 1");
    for command in [
        "simulate in",
        "compare in/9.toml in/10.toml",
        "compare in .",
        "tune in --win-rates 0.5 -o out",
        "calibrate test.csv in",
    ] {
        let ran = folder.run(command);
        assert!(
            ran.status == 2 && ran.stderr.contains("9.toml") && ran.stderr.contains("10.toml"),
            "{ran:?}"
        );
    }
}

#[test]
fn tune_takes_locks() {
    let folder = Folder::new();
    let tune = "tune in/9.toml --win-rates 0.5 --games 300 -o out";
    folder.run(&format!("{tune} --lock moves")).refused("goals, weights");
    folder.write("in/9.toml", "format=2\nrows=6\ncols=6\ncolors=4\nmoves=9\ngoals.score=60");
    assert!(
        folder.run(&format!("{tune} --lock goals,weights")).stdout.contains("attempts to expect")
    );
    assert!(folder.read("out/9.toml").ends_with("colors=4\nmoves=1\ngoals.score=60"));
}

#[test]
fn calibrate_finds_levels_by_path_name_or_number() {
    let folder = Folder::new();
    folder.write("results.csv", "level,attempts,wins\nin/9.toml,100,5\n10,100,10\n");
    folder.write("pack.csv", "level,attempts,wins\n3,100,50\nTotal,100,50\n");
    assert_eq!(folder.objects("calibrate pack.csv --games 5")[0]["levels"][0]["name"], "Warehouse");
    folder.write("far.csv", "level,attempts,wins\n999,100,50\n");
    folder.run("calibrate far.csv").refused("no file or level is called `999`");
    assert!(
        folder.objects("calibrate results.csv in --games 200")[0]["skill"].as_u64().unwrap() < 50
    );
}

#[test]
fn reports_speak_chinese_and_json_stays_the_same() {
    let folder = Folder::new();
    folder.write("test.csv", "level,attempts,wins\nin/9,100,5\n");
    for (command, chinese) in [
        ("simulate in/9.toml --target-win-rate 0.5", "20 局，机器人 greedy，限 7 步"),
        ("simulate in", "胜局步数中位数"),
        ("compare in/9.toml in/10.toml", "B 减 A："),
        ("explain in/9.toml", "最常导致失败的目标是果冻。"),
        ("tune in/9.toml --win-rates 1 --max-moves 2 -o out --force", "步数给到上限也太难"),
        ("calibrate test.csv", "这些玩家最接近 --skill"),
    ] {
        let run = |options: &str| folder.run(&format!("{command} --games 20 {options}")).stdout;
        let (report, json) = (run("--lang zh"), run("--json"));
        assert!(report.contains(chinese), "{report}");
        assert!(json.starts_with('{') && json == run("--json --lang zh"), "{command}");
    }
    let shown = finish(gridplay("match show --lang zh").stdin(POND)).success();
    assert!(
        shown.contains("6 行 6 列，5 种颜色，限 7 步") && shown.contains("果冻 × 2"),
        "{shown}"
    );
    finish(gridplay("match clear --lang zh").stdin("1 2 3\n1 2")).refused("第 2 行有 2 个方块");
}

#[test]
fn levels_share_a_file_of_rules_which_tuning_takes_along() {
    let folder = Folder::new();
    folder.write("in/9.toml", &format!("rules.file = 'rules.toml'\n{POND}"));
    folder.run("simulate in --games 5").refused("rules.toml");
    folder.write("in/rules.toml", "[rules]\nlike = 'tap' # shared\n");
    assert_eq!(folder.objects("simulate in --games 5").len(), 2);
    folder.run("tune in --win-rates 0.5 --games 200 -o out");
    assert_eq!(folder.read("out/rules.toml"), folder.read("in/rules.toml"));
    folder.write("in/house-rules.toml", POND);
    assert!(folder.run("simulate in --games 5").success().contains("house-rules.toml"));
    assert_eq!(folder.objects("simulate out --games 5").len(), 2);
}

#[test]
fn leaving_out_the_extra_moves_changes_no_other_figure() {
    let folder = Folder::new();
    let [mut with, mut without] = ["", " --no-extra-moves"]
        .map(|flag| folder.objects(&format!("simulate in/9.toml --games 200{flag}")).remove(0));
    assert_eq!(with["win_rate_with_extra_moves"].take().as_array().unwrap().len(), 5);
    assert_ne!(with["wins_past_limit"].take(), without["wins_past_limit"].take());
    assert_eq!(with, without);
}
