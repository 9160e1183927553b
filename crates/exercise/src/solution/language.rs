//! The languages whose source files can be checked.

use std::fmt;

use gridplay_core::Message;

use crate::words::source as words;

/// A language whose source files can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `.py`, or a notebook that ends in `.ipynb`, run as Python 3.
    Python,
    /// `.c`
    C,
    /// `.cpp`, `.cc`, `.cxx`, `.c++`
    Cpp,
    /// `.java`
    Java,
    /// `.js`, `.mjs`, `.cjs`, run by Node.js.
    JavaScript,
    /// `.go`
    Go,
    /// `.rs`
    Rust,
}

impl Language {
    /// The usual endings, for a message.
    pub const ENDINGS: &[&str] = &[".py", ".ipynb", ".c", ".cpp", ".java", ".js", ".go", ".rs"];

    /// The language that the ending of a file's name stands for.
    ///
    /// ```
    /// # mod gridplay { pub use gridplay_exercise as exercise; }
    /// use gridplay::exercise::Language;
    ///
    /// assert_eq!(Language::of_file("第 13 题.CPP"), Some(Language::Cpp));
    /// assert_eq!(Language::of_file("notes.txt"), None);
    /// ```
    pub fn of_file(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "py" | "py3" | "ipynb" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            "go" => Some(Self::Go),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// The name and the text of a whole program that prints 1, with which to try the tools.
    pub fn test_program(self) -> (&'static str, &'static str) {
        match self {
            Self::Python => ("one.py", "print(1)"),
            Self::C => ("one.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }"),
            Self::Cpp => ("one.cpp", "#include <cstdio>\nint main() { std::puts(\"1\"); }"),
            Self::Java => (
                "One.java",
                "class One { public static void main(String[] a) { System.out.println(1); } }",
            ),
            Self::JavaScript => ("one.js", "console.log(1)"),
            Self::Go => ("one.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }"),
            Self::Rust => ("one.rs", "fn main() { println!(\"1\") }"),
        }
    }

    /// What to install so that its files can be checked.
    pub fn install_advice(self) -> Message {
        match self {
            Self::Python if cfg!(windows) => words::install_on_windows("Python 3", "python.org"),
            Self::C | Self::Cpp if cfg!(windows) => words::install_mingw(),
            Self::Java if cfg!(windows) => words::install_on_windows("OpenJDK", "adoptium.net"),
            Self::JavaScript if cfg!(windows) => words::install_on_windows("Node.js", "nodejs.org"),
            Self::Go if cfg!(windows) => words::install_on_windows("Go", "go.dev"),
            Self::Python => words::install_python(),
            Self::C => words::install_c(),
            Self::Cpp => words::install_cpp(),
            Self::Java => words::install_java(),
            Self::JavaScript => words::install_node(),
            Self::Go => words::install_go(),
            Self::Rust => words::install_rust(),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpp => f.write_str("C++"),
            plain => write!(f, "{plain:?}"),
        }
    }
}
