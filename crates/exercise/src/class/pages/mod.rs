//! Web pages with a class's results. Each is one file, with no script and nothing to fetch.

mod student;
mod teacher;

use std::collections::HashSet;

use gridplay_core::text::printable;
use gridplay_core::{Locale, Message};

use crate::file::is_refused_by_windows;
use crate::{Exercise, File, Grade, Verdict};

/// Marks a page as ours, so that it is not taken for a student's work in a later run.
pub(super) const GENERATOR: &str = r#"<meta name="generator" content="gridplay grade">"#;
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
const NAME_CHARS: usize = 60;

/// The pages to hand back, and the teacher's own.
#[derive(Clone, Copy, Debug)]
pub struct Feedback<'a> {
    /// What was graded.
    pub exercise: &'a Exercise,
    /// The language of the pages.
    pub locale: Locale,
}

impl Feedback<'_> {
    /// The paths of the pages for these students: `index.html` for the teacher, and then one in
    /// `students/` for each. No two are the same, even where case is ignored.
    pub fn paths<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut taken = HashSet::new();
        let pages = students.map(|student| {
            let words = student.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
            let mut stem: String =
                Vec::from_iter(words).join("-").chars().take(NAME_CHARS).collect();
            if stem.is_empty() || is_refused_by_windows(&stem) {
                stem.insert_str(0, "student");
            }
            let mut names = [stem.clone()].into_iter().chain((2..).map(|n| format!("{stem}_{n}")));
            let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
            format!("students/{name}.html")
        });
        ["index.html".to_owned()].into_iter().chain(pages).collect()
    }

    /// The pages, in the order of [`paths`](Self::paths).
    pub fn pages(self, grades: &[Grade]) -> Vec<File> {
        let paths = Self::paths(grades.iter().map(|grade| grade.student.as_str()));
        let teachers = self.teachers_page(grades, &paths[1..]);
        let pages = [teachers].into_iter().chain(grades.iter().map(|it| self.students_page(it)));
        paths.into_iter().zip(pages).map(|(path, page)| File::new(path, page)).collect()
    }

    /// The HTML for `message`.
    fn say(self, message: &Message) -> String {
        escape(&message.text(self.locale))
    }

    fn element(self, tag: &str, message: &Message) -> String {
        format!("<{tag}>{}</{tag}>\n", self.say(message))
    }

    fn verdict(self, grade: &Grade) -> String {
        let class = if grade.verdict == Verdict::Accepted { "good" } else { "bad" };
        format!("<span class=\"{class}\">{}</span>", self.say(&grade.outcome()))
    }

    fn title(self) -> String {
        self.exercise.statement(self.locale).title
    }

    /// A whole page. Its `title` and `body` are HTML.
    fn page(self, title: &str, body: &str) -> String {
        let language = if self.locale == Locale::Zh { "zh-Hans" } else { "en" };
        format!(
            "<!DOCTYPE html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n{GENERATOR}\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
             <title>{title}</title>\n<style>\n{}</style>\n<h1>{title}</h1>\n{body}</html>\n",
            include_str!("style.css")
        )
    }
}

/// One line of text as HTML, with any control character made visible.
fn escape(text: &str) -> String {
    let text = Vec::from_iter(text.split('\t').map(printable)).join("\t");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
