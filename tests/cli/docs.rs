//! The pages of the manual: their links lead somewhere, and the two languages keep in step.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The Markdown files at the top of the project and in the manual.
pub(crate) fn pages() -> impl Iterator<Item = PathBuf> {
    let entries = [".", "docs", "docs/zh"].map(|name| fs::read_dir(root().join(name)).unwrap());
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"))
}

/// The text of a page without its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("\n```").step_by(2).collect()
}

/// The anchors that GitHub gives to the headings of a page.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let is_kept = |&letter: &char| letter.is_alphanumeric() || "_- ".contains(letter);
        let title = heading.trim_start_matches('#').trim().to_lowercase();
        title.chars().filter(is_kept).collect::<String>().replace(' ', "-")
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

/// Where the links and pictures of a page point, apart from other sites.
fn links(page: &Path) -> Vec<String> {
    let text: String = prose(page).split('`').step_by(2).collect();
    let starts = text.split("](").skip(1).chain(text.split("src=\"").skip(1));
    let links = starts.map(|rest| rest.split([')', '"']).next().unwrap());
    links.filter(|link| !link.contains("://")).map(String::from).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in links(&page) {
            let (path, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            let has_anchor = || anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor);
            if !(target.exists() && has_anchor()) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_readme_of_its_language_links_to_every_page() {
    for (readme, folder) in [("README.md", "docs"), ("README.zh-CN.md", "docs/zh")] {
        let linked = Vec::from_iter(links(&root().join(readme)).iter().map(|it| root().join(it)));
        for page in pages().filter(|page| page.parent().unwrap().ends_with(folder)) {
            assert!(linked.contains(&page), "{readme} has no link to {}", page.display());
        }
    }
}

/// The long options, such as `--seed`, that a page names. `--lang` is left out, since the two
/// languages have different uses for it.
fn options(page: &Path) -> BTreeSet<String> {
    let text = fs::read_to_string(page).unwrap();
    let words = text.split(|letter: char| !letter.is_ascii_lowercase() && letter != '-');
    let is_option = |word: &&str| word.starts_with("--") && !word.ends_with('-');
    words.filter(is_option).filter(|&word| word != "--lang").map(String::from).collect()
}

#[test]
fn a_chinese_page_has_the_sections_and_options_of_the_english_one() {
    for page in pages().filter(|page| page.parent().unwrap().ends_with("zh")) {
        let english = root().join("docs").join(page.file_name().unwrap());
        assert_eq!(anchors(&page).len(), anchors(&english).len(), "{}", page.display());
        assert_eq!(options(&page), options(&english), "{}", page.display());
    }
}
