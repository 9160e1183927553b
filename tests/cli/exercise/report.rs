//! What `gridplay check` says, and its options.
#![cfg(unix)]

use std::fs;
use std::process::Command;

use serde_json::json;

use super::shell::{check, check_in, failure};
use crate::support::run;

/// Crashes on 40 rows or more, and is wrong from 20 rows up to there.
const TWO_FAULTS: &str = "read k r c; [ $r -lt 40 ] || exit 1; \
    [ $r -lt 20 ] && echo $k $r $c | $G reach count || echo none";

#[test]
fn our_own_commands_are_accepted() {
    for (args, script) in [
        ("match", "$G match clear"),
        ("reach --order rows,cols,k", "$G reach count --order rows,cols,k"),
        ("cascade", "$G match cascade"),
        ("dots", "$G dots draw"),
        ("maze", "$G maze run"),
        ("maze", "$G maze run {}"),
    ] {
        let json = check(&format!("{args} --seed 7 --cases 40 --exact --json"), script).json();
        let puzzle = args.split(' ').next();
        let due = json!({"verdict": "accepted", "puzzle": puzzle, "seed": "7", "cases": 40, "passed": 40});
        assert_eq!(json, due);
    }
}

#[test]
fn outside_the_maze_only_a_whole_argument_is_a_path() {
    let ours = env!("CARGO_BIN_EXE_gridplay");
    let command = crate::support::gridplay("check dots --cases 5 --").arg(ours);
    crate::support::finish(command.args(["dots", "draw", "{}"])).success();
    check("dots --cases 5", "[ '{}' = '{''}' ] && $G dots draw").success();
}

#[test]
fn swapped_arguments_get_their_hint_however_an_empty_grid_is_met() {
    for empty_grid in ["exit 1", "echo 0", "echo 1"] {
        let script = format!(
            "read r c k; if [ $r = 0 ]; then {empty_grid}; else echo $k $r $c | $G reach count; fi"
        );
        assert!(failure("reach", &script)["hint"].as_str().unwrap().contains("`rows cols k`"));
    }
    assert_eq!(failure("reach", "exit 1")["hint"], json!(null));
    for script in ["echo 0", "echo 1", "echo 2"] {
        assert_eq!(failure("reach", script)["mistake"], "fixed-answer", "{script}");
    }
}

#[test]
fn a_closed_pipe_does_not_turn_a_failure_into_success() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = crate::support::spawnable("check reach --seed 1 -- true");
    let output = command.stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), vec![]));
}

#[test]
fn exact_counts_trailing_space() {
    let script = "$G match clear | sed 's/ $//'";
    check("match --cases 5", script).success();
    assert!(failure("match --exact", script)["hint"].as_str().unwrap().contains("--exact"));
}

#[test]
fn shrinking_keeps_the_verdict_on_any_number_of_threads() {
    for (cases, verdict, input) in
        [(4, "runtime-error", "0 40 1\n"), (100, "wrong-answer", "0 20 1\n")]
    {
        for threads in [1, 2, 7] {
            let json =
                failure(&format!("reach --seed 1 --cases {cases} --threads {threads}"), TWO_FAULTS);
            assert_eq!((&json["verdict"], &json["input"]), (&verdict.into(), &input.into()));
        }
    }
}

#[test]
fn the_replay_prints_what_was_got() {
    for (args, script) in [
        ("dots", "$G dots draw | tr '|' !"),
        ("maze", "tr 12 21 | $G maze run {}"),
        ("match --save 'it", "$G match clear | tr 0 x"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let ran = check_in(folder.path(), &format!("{args} --json"), script);
        let json: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", json["replay"].as_str().unwrap()]).current_dir(folder.path());
        shell.env("G", env!("CARGO_BIN_EXE_gridplay")).env("TMPDIR", folder.path());
        assert_eq!(json["got"], String::from_utf8(shell.output().unwrap().stdout).unwrap());
    }
}

#[test]
fn a_repeated_check_does_not_save_again() {
    for save in ["--save in.txt", "--save=in.txt --force"] {
        let folder = tempfile::tempdir().unwrap();
        let ran = check_in(folder.path(), &format!("reach {save}"), "echo --save");
        let repeat = ran.stdout.lines().find_map(|it| it.strip_prefix("Repeat this check: "));
        fs::write(folder.path().join("in.txt"), "mine").unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", repeat.unwrap()]).current_dir(folder.path());
        let again = crate::support::finish(snapbox::cmd::Command::from_std(shell));
        assert_eq!(again.status, 1, "{again:?}");
        assert!(again.stdout.contains(&format!("{}\n", repeat.unwrap())), "{again:?}");
        assert_eq!(fs::read_to_string(folder.path().join("in.txt")).unwrap(), "mine");
    }
}

#[test]
fn the_input_is_saved_but_over_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let saved = || fs::read_to_string(folder.path().join("in.txt")).unwrap();
    check_in(folder.path(), "reach --save in.txt", "echo 0");
    check_in(folder.path(), "dots --save in.txt", "echo 0").refused("--force");
    assert_eq!(saved(), "0 1 1\n");
    check_in(folder.path(), "dots --save in.txt --force", "echo 0");
    assert_eq!(saved(), "1\n2\n");
    let command = crate::support::gridplay("check dots --save in.txt --force -- sh ./in.txt");
    crate::support::finish(command.current_dir(folder.path())).refused("both an input and");
}

#[test]
fn what_the_program_wrote_is_shown_short_and_safe() {
    let script = "printf '1\\033[2J'; yes | head -n 9999 | tr -d '\\n'; yes | head -n 999; \
        yes early | head -n 999 >&2; printf 'last\\007' >&2";
    let text = check("reach", script).stdout;
    assert!(text.contains("  1 | 1\\u{1b}[2Jyyy") && text.contains("\n       ^\n"), "{text}");
    assert!(text.contains("| last\\u{7}\n"), "{text}");
    assert!(text.len() < 2000 && !text.contains(['\x1b', '\x07']), "{text}");
}

#[test]
fn options_out_of_range_are_refused() {
    for (args, words) in [
        ("reach --cases 0", "from 1 to the limit of 10000"),
        ("reach --cases 99999999999", "from 1 to the limit of 10000"),
        ("match --max-size 2", "from 3 to the limit of 1000"),
        ("maze --max-size 99999999999", "limit of 200"),
        ("dots --order rows,cols,k", "only `reach`"),
        ("reach --time-limit 0", "give seconds"),
        ("reach --time-limit 1e999", "give seconds"),
        ("reach --time-limit NaN", "give seconds"),
        ("reach --memory-limit 9T", "give MiB"),
        ("reach --threads 0", "it takes 1 to 64"),
    ] {
        run(&format!("check {args} -- true"), "").refused(words);
    }
}
