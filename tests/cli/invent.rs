use std::fs;

use serde_json::Value;

use crate::support::{run, run_in};

const POND: &str = "format = 3\nrows = 6\ncols = 6\ncolors = 5\nmoves = 7\n\
    jelly = '''\n......\n......\n......\n......\n.1111.\n......'''\ngoals.jelly = true\n";
const INVENT: &str = "match invent --like pond.toml --win-rate 50% --count 2 --games 200 --seed 1";

#[test]
fn levels_stand_alone_do_not_depend_on_the_threads_and_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let invent = |more: &str| run_in(&folder, &format!("{INVENT} {more}"), "");
    fs::write(folder.path().join("pond.toml"), format!("{POND}rules.file = 'rules.toml'")).unwrap();
    fs::write(folder.path().join("rules.toml"), "[rules]\nfinale = 'stripe'").unwrap();

    let printed = invent("-o a --threads 1 --json").success();
    let second: Value = serde_json::from_str(printed.lines().nth(1).unwrap()).unwrap();
    assert_eq!(second["text"], read(second["path"].as_str().unwrap()));
    assert!(invent("-o b --threads 3").success().contains("like pond.toml"));
    assert_eq!(read("a/invented-02.toml"), read("b/invented-02.toml"));
    let shown = run_in(&folder, "match show a/invented-01.toml --json", "").json();
    assert_eq!(shown["rules"]["finale"], "stripe");

    fs::write(folder.path().join("a/invented-02.toml"), "mine").unwrap();
    invent("-o a").refused("--force");
    assert_eq!(read("a/invented-02.toml"), "mine");
    invent("-o a --force").success();
    assert_eq!(read("a/invented-02.toml"), read("b/invented-02.toml"));
}

#[test]
fn an_example_that_cannot_be_followed_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let invent = |text: String| {
        fs::write(folder.path().join("pond.toml"), text).unwrap();
        run_in(&folder, &format!("{INVENT} -o new"), "")
    };
    let ran = invent(format!("{POND}goals.collect.1 = 900"));
    assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
    assert!(ran.stderr.contains("pond.toml: even light layouts are too hard"), "{ran:?}");
    assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), 0);
    invent("format = 2\nrows = 6\ncols = 6\ncolors = 5\nmoves = 7".into()).refused("pond.toml");
}

#[test]
fn explain_suggests_only_when_asked() {
    let explain =
        |more: &str| run(&format!("match explain --games 100 --seed 1 --json {more}"), POND).json();
    let mut result = explain("--suggest");
    let suggestions = result.as_object_mut().unwrap().remove("suggestions").unwrap();
    assert_eq!(result, explain(""));
    run("match show", suggestions[0]["text"].as_str().unwrap()).success();
}
