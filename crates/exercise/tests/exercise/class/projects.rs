//! Which of one student's files are checked, and with which modules.

use super::*;

/// The class of one student, who has sent `files`.
fn student(files: &[(&str, &[u8])]) -> Class {
    class(&zip(&[("A_1_assignsubmission_file/a.zip", &zip(files))]), None)
}

/// The first file of each program that is checked.
fn programs(files: &[(&str, &[u8])]) -> Vec<Vec<u8>> {
    student(files).solutions().map(|it| it.builds()[0].files[0].bytes.clone()).collect()
}

#[test]
fn another_exercises_file_does_not_replace_the_library() {
    let has_module = |files: &[(&str, &[u8])]| {
        let is_module = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains("mine");
        student(files)
            .solutions()
            .any(|it| it.builds()[0].files.iter().any(|it| is_module(&it.bytes)))
    };
    let python = b"import queue\nprint(input())";
    assert!(!has_module(&[("lab1/queue.py", b"mine = 1"), ("lab3/main.py", python)]));
    assert!(has_module(&[("lab3/queue.py", b"mine = 1"), ("lab3/main.py", python)]));
    let queue = b"package util; public class Queue { int mine; }";
    for (package, is_own) in [("java.util", false), ("util", true)] {
        let main = format!(
            "import {package}.*; class Main {{ public static void main(String[] a) {{ Queue q; System.in.read(); }} }}"
        );
        let files = [("util/Queue.java", &queue[..]), ("app/Main.java", main.as_bytes())];
        assert_eq!(has_module(&files), is_own, "{package}");
    }
}

#[test]
fn an_earlier_version_of_a_folder_does_not_count() {
    for [earlier, later] in [
        ["old/main.py", "main.py"],
        ["lab_v1/main.py", "lab_v2/main.py"],
        ["lab/main.py", "lab_final/main.py"],
    ] {
        assert_eq!(programs(&[(earlier, OTHER_ANSWER), (later, ANSWER)]), [ANSWER]);
    }
}

#[test]
fn copies_that_nothing_puts_in_an_order_are_both_checked() {
    assert_eq!(programs(&[("a.py", ANSWER), ("a.py.txt", OTHER_ANSWER)]).len(), 2);
}

#[test]
fn a_note_tells_files_of_one_name_apart() {
    let download =
        answers(&["A_1_assignsubmission_file/old/a.py", "A_1_assignsubmission_file/a.py"]);
    assert_eq!(notes(&grades(&download, None)[0]), "a later version counts in place of old/a.py");
}

#[test]
fn a_report_is_checked_after_a_starter_file() {
    let found = programs(&[("a.html", b"<p>print(input()[0])</p>"), ("starter.py", ANSWER)]);
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.trim_ascii())), [ANSWER, OTHER_ANSWER]);
}
