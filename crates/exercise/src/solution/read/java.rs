//! The builds of Java, whatever the file, its package and its classes are called.

use super::Submission;
use super::definition::CLASSES;
use super::java_tests::{modifiers, unused_parts};
use super::modules::{self, Module};
use super::syntax::{Code, Edit, children, descendants, removal};
use crate::build::{Build, Invocation, SourceFile};
use crate::solution::messages::MODULE_FOLDER;

/// What judges import. It goes in front of the first line, so that no line moves.
pub(super) const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";
/// These give a quick start, little memory, and English text in UTF-8 in any locale.
const JVM_FLAGS: [&str; 8] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Xms16m",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Duser.language=en",
];
/// The JVM searches the whole stack at each collection, so on a larger one an endless
/// recursion would run out of time before it overflows.
const MAX_STACK: u64 = 128 << 20;

pub(super) fn builds(submission: &Submission<'_>) -> Vec<Build> {
    let Submission { code, function, modules, .. } = *submission;
    let mut edits =
        [package(code), publics(code), unused_parts(code, function.map(|it| it.definition.name))]
            .concat();
    let mut support = Vec::new();
    let mut entry = match function {
        Some(function) => {
            support.push(SourceFile::new(
                "GridplayDriver.java",
                include_str!("../drivers/Driver.java"),
            ));
            let (mut class, name) =
                (function.definition.scopes.join("$"), function.definition.name);
            if class.is_empty() {
                class = "Solution".to_owned();
                edits.extend(wrap_in_class(code));
            }
            support.extend(code.lacking_nodes().map(|node| {
                let list = include_str!("../drivers/ListNode.java");
                let tree = include_str!("../drivers/TreeNode.java");
                SourceFile::new(
                    format!("{node}.java"),
                    if node == "ListNode" { list } else { tree },
                )
            }));
            let (count, changed) =
                (function.signature.parameters.len(), function.changed_argument());
            format!("GridplayDriver {class} {name} {count} {changed}")
        }
        None => main_class(code),
    };
    let pair = code.nodes(&["import_declaration"]).find(|&it| code.source(it).contains(".Pair;"));
    let is_javafx = pair.is_some_and(|it| code.source(it).contains("javafx"));
    let lacks_pair = function.is_some() && pair.is_none() && code.has("Pair <");
    if (is_javafx || lacks_pair) && code.class_names().all(|name| name != "Pair") {
        edits.extend(pair.map(removal));
        support.push(SourceFile::new("Pair.java", include_str!("../drivers/Pair.java")));
    }
    let mut text = code.edited(edits);
    // A class becomes a file, and Java cannot write such a name in every locale.
    for (number, class) in code.class_names().filter(|it| !it.is_ascii()).take(100).enumerate() {
        let plain = format!("Class{number}");
        (text, entry) = (text.replace(class, &plain), entry.replace(class, &plain));
    }

    let names: String = support.iter().map(|file| format!(" {}", file.name)).collect();
    let (for_javac, for_java) = (JVM_FLAGS.join(" -J"), JVM_FLAGS.join(" "));
    let compile = format!(
        "-J{for_javac} -encoding UTF-8 -nowarn -Xmaxerrs 5 -proc:none -d . -cp {MODULE_FOLDER} Solution.java{names}"
    );
    let stack = submission.exercise.limits.stack().min(MAX_STACK) >> 10;
    let run = format!(
        "{for_java} -Xss{stack}k -XX:MaxJavaStackTraceDepth=10 -DONLINE_JUDGE=true -cp ./ {entry}"
    );
    let build = |imports: &str, beside: &[SourceFile]| {
        let copy = SourceFile::new("Solution.java", format!("{imports}{text}"));
        let files = [&[copy], &support[..], beside].concat();
        Build::new(files, Invocation::new(&["javac"], &compile), Invocation::new(&["java"], &run))
    };
    let copy = |Module { path, code, .. }: &Module| {
        let text = code.edited([package(code), unused_parts(code, None)].concat());
        SourceFile::new(format!("{MODULE_FOLDER}{path}"), text)
    };

    let imports = if function.is_some() { IMPORTS } else { "" };
    let mut builds = Vec::new();
    for beside in modules::choices(modules) {
        let beside = Vec::from_iter(beside.iter().map(copy));
        builds.push(build(imports, &beside));
        if function.is_some() {
            let may_mend = |message: &str| message.contains("ambiguous");
            builds.push(Build { may_mend, ..build("", &beside) });
        }
    }
    let in_packages = super::java_packages::build(submission, &builds[0], publics(code));
    builds.into_iter().chain(in_packages).collect()
}

/// Wraps the code in a class, since blogs give a method without one.
fn wrap_in_class(code: &Code) -> [Edit; 2] {
    let headings = code.nodes(&["package_declaration", "import_declaration"]);
    let (start, end) = (headings.last().map_or(0, |it| it.end_byte()), code.text.len());
    [(start..start, "class Solution { ".to_owned()), (end..end, "\n}".to_owned())]
}

/// Removes the package line, so that the code may lie in any folder.
fn package(code: &Code) -> Vec<Edit> {
    code.nodes(&["package_declaration"]).map(removal).collect()
}

/// Removes `public` from the classes, so that the file may have any name.
fn publics(code: &Code) -> Vec<Edit> {
    let classes = children(code.root()).into_iter().filter(|it| CLASSES.contains(&it.kind()));
    let modifiers = classes.filter_map(modifiers).flat_map(descendants);
    modifiers.filter(|it| it.kind() == "public").map(removal).collect()
}

fn main_class(code: &Code) -> String {
    let mains = code.definitions(|name| name == "main");
    let with_main = mains.iter().map(|it| it.scopes.join("$"));
    let named = with_main.clone().filter(|class| class == "Main");
    let mut classes = named.chain(with_main).chain(code.class_names().map(String::from));
    classes.find(|class| !class.is_empty()).unwrap_or_else(|| "Solution".to_owned())
}
