//! Reading what compilers and runtimes say about the copy of a learner's file.

/// The folder of a build that holds the learner's other files.
pub(super) const MODULE_FOLDER: &str = "beside/";
const WINDOWS_MODULE_FOLDER: &str = "beside\\";

/// What GCC says of a lambda that captures an array with two variable sides, which clang allows.
pub(crate) const CLANG_ONLY: &str = "capture of variably-modified type";

/// Lines with these speak of the driver or the runtime, and not of the learner's code.
const DRIVER_NOISE: &[&str] = &[
    "In file included from gridplay_",
    "-Wfatal-errors",
    "node:internal",
    "gridplay_driver.mjs",
    "Node.js v",
];

/// What is needed to turn a message about the copy into one about the learner's own file.
#[derive(Clone, Debug)]
pub(crate) struct MessageRewriter {
    /// The name of the learner's file.
    pub(crate) name: String,
    /// The name of its copy in a build.
    pub(super) copy: String,
    /// What is inserted into the lines of the copy.
    pub(super) insertions: Vec<String>,
}

impl MessageRewriter {
    /// `message` as it would be for the learner's own file.
    pub(crate) fn rewrite(&self, message: &str) -> String {
        let lines = message.split_inclusive('\n');
        let lines = lines.filter(|line| !DRIVER_NOISE.iter().any(|sign| line.contains(sign)));
        let renamed = lines.map(|line| match line.split_once(&self.copy) {
            _ if line.contains(MODULE_FOLDER) => line.replace(MODULE_FOLDER, ""),
            _ if line.contains(WINDOWS_MODULE_FOLDER) => line.replace(WINDOWS_MODULE_FOLDER, ""),
            Some((before, after)) => {
                let before = before.trim_end_matches(|c| !" (\"".contains(c));
                [before, &self.name, after].concat()
            }
            None => self.insertions.iter().fold(line.to_owned(), |line, it| line.replace(it, "")),
        });
        renamed.collect()
    }

    /// The first line of the learner's file that `message` speaks of, after it was rewritten.
    pub(crate) fn first_line_named(&self, message: &str) -> Option<usize> {
        let place = format!("{}:", self.name);
        let mut mentions = message.split(&place).skip(1);
        mentions.find_map(|after| after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
    }

    /// How far a compiler came before it failed with `message`, as a line of the learner's file.
    /// It is `None` if the compiler is too old for the standard, and so has read nothing.
    pub(crate) fn progress(&self, message: &str) -> Option<usize> {
        if message.contains("error: unrecognized command") {
            return None;
        }
        let error = message.lines().find(|line| line.contains("error"));
        Some(match error.and_then(|line| self.first_line_named(line)) {
            // A later build may have the header, and an error in another of the learner's files.
            _ if error.is_some_and(lacks_header) => 0,
            Some(line) => line,
            None if message.contains("ld returned") || message.contains("linker") => usize::MAX,
            None => self.first_line_named(message).unwrap_or(0),
        })
    }
}

/// Whether a compiler of C or C++ has stopped at a header that it could not find.
pub(super) fn lacks_header(message: &str) -> bool {
    message.contains("No such file or directory") || message.contains("file not found")
}
