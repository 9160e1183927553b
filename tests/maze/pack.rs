use std::path::Path;

use gridplay::maze::Maze;

use crate::generate::check_promises;

#[test]
fn the_pack_keeps_the_promises_and_rises_in_difficulty() {
    let par = |maze: &_| check_promises(&format!("{maze}"), false).solution.unwrap().len();
    let pars: Vec<usize> = Maze::pack().iter().map(par).collect();
    assert!(pars.len() == 20 && pars.is_sorted_by(|a, b| a < b), "{pars:?}");
}

/// This also shows that a seed gives the same maze on the platform under test.
#[test]
#[cfg(unix)]
fn the_script_makes_the_pack() {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("mazes/make.sh");
    let binaries = Path::new(env!("CARGO_BIN_EXE_gridplay")).parent().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let command = snapbox::cmd::Command::new("/bin/sh").arg(script).env("PATH", binaries);
    crate::support::finish(command.current_dir(&folder)).success();
    for (number, maze) in (1..).zip(Maze::pack()) {
        let made = std::fs::read_to_string(folder.path().join(format!("{number:02}.txt")));
        assert_eq!(made.unwrap(), maze.to_string(), "maze {number}");
    }
}
