//! A student whose work comes in several downloads or folders.

use super::*;

const ROSTER: Option<&str> = Some("学号,姓名\n20260001,张三\n20260002,李四");

fn students(download: &[u8], roster: Option<&str>) -> Vec<String> {
    class(download, roster).students().map(String::from).collect()
}

/// The files of each program that is checked, as one text.
fn programs(download: &[u8], roster: Option<&str>) -> Vec<String> {
    let class = class(download, roster);
    let files = class.solutions().map(|it| it.builds()[0].files.clone());
    let bytes = files.map(|files| files.into_iter().flat_map(|file| file.bytes).collect());
    bytes.map(|bytes| String::from_utf8(bytes).unwrap()).collect()
}

#[test]
fn each_of_two_downloads_is_checked_with_its_own_modules() {
    let moodle = |module: &str| {
        zip(&[
            ("Ada_1_assignsubmission_file/main.py", b"import walk\nprint(walk.count(input()))"),
            ("Ada_1_assignsubmission_file/walk.py", module.as_bytes()),
        ])
    };
    let both = zip(&[("a (1).zip", &moodle("count = len")), ("a.zip", &moodle("count = int"))]);
    assert_eq!(students(&both, None), ["Ada (1)"]);
    let modules = |text: &String| ["count = len", "count = int"].map(|it| text.contains(it));
    let found = Vec::from_iter(programs(&both, None).iter().map(modules));
    assert_eq!(found, [[true, false], [false, true]]);
}

#[test]
fn the_latest_upload_to_canvas_counts_whichever_download_has_it() {
    let bo = ("bo_502_9002_b.py", &b"print(input()[2])"[..]);
    let earlier = zip(&[("ada_501_9001_a.py", ANSWER), bo]);
    let later = zip(&[("ada_501_9005_a-1.py", OTHER_ANSWER), bo]);
    let both = zip(&[("1.zip", &later), ("2.zip", &earlier)]);
    assert_eq!(rows(&both, None), ["ada (501): a-1.py", "bo (502): b.py"]);
    assert_eq!(programs(&both, None).len(), 2);
    assert_eq!(notes(&grades(&both, None)[1]), "");
}

#[test]
fn late_work_with_a_number_on_the_roster_joins_the_students_row() {
    for (first, late) in [
        ("20260001-张三/a.py", "补交/20260001-张三/a.py"),
        ("20260001-张三/a.py", "late/20260001.py"),
        ("20260001 张三_101_assignsubmission_file/a.py", "late/20260001-张三.py"),
    ] {
        let download = answers(&[first, "20260002-李四/a.py", late]);
        assert_eq!(students(&download, ROSTER), ["张三 (20260001)", "李四 (20260002)"], "{late}");
        assert_eq!(programs(&download, ROSTER).len(), 3, "{late}");
    }
}

#[test]
fn late_work_that_has_only_a_name_is_pointed_out_in_the_students_row() {
    let download = answers(&["20260001-张三/a.py", "20260002-李四/a.py", "late/张三.py"]);
    let notes = Vec::from_iter(grades(&download, ROSTER).iter().map(notes));
    assert_eq!(notes[..2], ["a submission below the roster's rows may be this student's", ""]);
    assert_eq!(notes.len(), 3);
}

#[test]
fn late_work_that_cannot_be_read_is_pointed_out() {
    let download = answers(&["20260001-张三/a.py", "20260002-李四/a.py", "late/20260001-张三.rar"]);
    assert_eq!(rows(&download, ROSTER), ["张三 (20260001): a.py", "李四 (20260002): a.py"]);
    assert!(notes(&grades(&download, ROSTER)[0]).contains("late/20260001-张三.rar"));
}

#[test]
fn a_download_beside_its_unpacked_folder_counts_once() {
    let packed = zip(&[("ada.py", ANSWER), ("bo.py", OTHER_ANSWER)]);
    let both = zip(&[("hw.zip", &packed), ("hw/ada.py", ANSWER), ("hw/bo.py", OTHER_ANSWER)]);
    for roster in [None, Some("name\nada\nbo")] {
        assert_eq!(rows(&both, roster), ["ada: ada.py", "bo: bo.py"]);
        assert_eq!(programs(&both, roster).len(), 2);
    }
}

#[test]
fn a_resubmission_that_only_mends_an_indentation_is_checked() {
    let (wrong, right) = (b"if input():\n  a = 1\n  print(1)", b"if input():\n  a = 1\nprint(1)");
    let first = "1/Ada_1_assignsubmission_file/a.py";
    for second in ["1/Ada_1_assignsubmission_file/b.py", "2/Ada_1_assignsubmission_file/a.py"] {
        assert_eq!(programs(&zip(&[(first, wrong), (second, right)]), None).len(), 2, "{second}");
    }
}

/// How many rows there are for these files, when the teacher names each of them.
fn row_count(paths: &[&str], roster: Option<&str>) -> usize {
    let (packed, mut unpacker) = (answers(&["a.py"]), Unpacker::default());
    let given = Vec::from_iter(paths.iter().map(|path| {
        let bytes = if path.ends_with(".zip") { &packed } else { ANSWER };
        unpacker.file(path.rsplit('/').next().unwrap(), path, bytes).unwrap()
    }));
    let roster = roster.map(|text| Roster::read(text.as_bytes()).unwrap());
    let exercise = Exercise::new(Puzzle::Reach);
    Class::new(&exercise, None, &given, roster.as_ref(), &|_, _| None).unwrap().students().count()
}

#[test]
fn what_two_students_can_have_in_common_joins_nobody() {
    for paths in [
        &["ada/cs10101-walk.zip", "bo/cs10101-walk.zip", "cy/20260003-cy.zip"][..],
        &["ada/walk_12302026.zip", "bo/walk_12302026.zip", "cy/walk_12312026.zip"],
        &["ada/10055-walk.zip", "ada/10071-sort.zip", "bo/10055-walk.zip"],
        &["1/10101-red.zip", "1/10101-blue.zip", "2/10101-red.zip", "2/ada-20261230.zip"],
        &[
            "1/Default group_assignsubmission_file_a.py",
            "2/Default group_assignsubmission_file_a.py",
        ],
    ] {
        assert_eq!(row_count(paths, None), paths.len(), "{paths:?}");
    }
    for (roster, paths) in [
        ("学号,姓名\n1,张伟", ["1班/01.py", "2班/01.py"]),
        ("学号,姓名\n1,张伟", ["1班/1-张伟.py", "2班/1-张伟.py"]),
        ("name,email\nAlex Kim,alex@example.edu", ["a/alex.py", "b/alex.py"]),
    ] {
        assert_eq!(row_count(&paths, Some(roster)), 3, "{paths:?}");
    }
}

#[test]
fn a_students_number_may_look_like_a_date() {
    let paths = ["hw/20260101-张三.zip", "hw/20260102-李四.zip", "late/20260101-张三.zip"];
    assert_eq!(row_count(&paths, Some("20260101,张三\n20260102,李四")), 2);
}
