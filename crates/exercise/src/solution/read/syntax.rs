//! A source file with its syntax tree, as tree-sitter parses it.
//!
//! Code that is broken gives a tree all the same, and is left for the compiler to refuse.

use std::collections::HashSet;
use std::iter::{from_fn, successors};
use std::ops::{ControlFlow, Range};

use gridplay_core::InputError;
use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

use crate::Language;
use crate::words::source as words;

/// The parser reports its progress every hundred steps. Text that is no code can take it a
/// number of steps that grows with the square of the length, so it is stopped after this many.
const MAX_REPORTS: usize = 40_000;
/// Python's grammar overruns a buffer at 384 levels of indentation. Python itself allows 100.
const MAX_INDENTS: usize = 300;

/// A stretch of a file, and what takes its place.
pub(super) type Edit = (Range<usize>, String);

/// A leaf of the tree, or a whole string.
pub(super) struct Token {
    pub(super) span: Range<usize>,
    pub(super) is_string: bool,
}

pub(super) struct Code {
    pub(super) language: Language,
    pub(super) text: String,
    tree: Tree,
    /// All but the comments, in order.
    pub(super) tokens: Vec<Token>,
    comments: Vec<Range<usize>>,
}

impl Code {
    pub(super) fn parse(language: Language, text: String) -> Result<Self, InputError> {
        let tree = tree(language, &text)?;
        let (mut tokens, mut comments, mut done) = (Vec::new(), Vec::new(), 0);
        for node in descendants(tree.root_node()) {
            let (span, kind) = (node.byte_range(), node.kind());
            if span.start < done || span.is_empty() {
                continue;
            }
            let is_string = node.is_named()
                && (kind == "string" || kind.ends_with("string_literal") || kind == "char_literal");
            if kind.ends_with("comment") {
                done = span.end;
                comments.push(span);
            } else if is_string || node.child_count() == 0 {
                done = span.end;
                tokens.push(Token { span, is_string });
            }
        }
        Ok(Self { language, text, tree, tokens, comments })
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// The nodes of these kinds, in the order of the file.
    pub(super) fn nodes<'a>(&'a self, kinds: &'a [&str]) -> impl Iterator<Item = Node<'a>> {
        descendants(self.root()).filter(|node| node.is_named() && kinds.contains(&node.kind()))
    }

    /// The nodes round `node`, from the root inward.
    pub(super) fn ancestors<'a>(&'a self, node: Node<'a>) -> Vec<Node<'a>> {
        let path = successors(Some(self.root()), |outer| outer.child_with_descendant(node));
        path.take_while(|&outer| outer != node).collect()
    }

    pub(super) fn source(&self, node: Node<'_>) -> &str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of one part of `node`, such as its `name`.
    pub(super) fn field(&self, node: Node<'_>, field: &str) -> Option<&str> {
        node.child_by_field_name(field).map(|part| self.source(part))
    }

    /// The text of the token with this index, or nothing past the end.
    pub(super) fn word(&self, index: usize) -> &str {
        self.tokens.get(index).and_then(|it| self.text.get(it.span.clone())).unwrap_or_default()
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.tokens.len()).map(|index| self.word(index))
    }

    pub(super) fn is_ascii_but_for_comments(&self) -> bool {
        self.words().all(str::is_ascii)
    }

    /// The leaf of the tree for the token with this index.
    pub(super) fn leaf(&self, index: usize) -> Option<Node<'_>> {
        let span = &self.tokens.get(index)?.span;
        self.root().descendant_for_byte_range(span.start, span.end)
    }

    /// Where the tokens of `phrase`, which has spaces between them, stand in a row.
    pub(super) fn find<'a>(&'a self, phrase: &'a str) -> impl Iterator<Item = usize> {
        let words: Vec<&str> = phrase.split(' ').collect();
        (0..self.tokens.len()).filter(move |&first| {
            words.iter().zip(first..).all(|(&word, index)| self.word(index) == word)
        })
    }

    pub(super) fn has(&self, phrase: &str) -> bool {
        self.find(phrase).next().is_some()
    }

    pub(super) fn has_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    /// Whether the byte at `offset` is inside a string or a comment.
    pub(super) fn is_quoted(&self, offset: usize) -> bool {
        let token = self.tokens.get(self.tokens.partition_point(|it| it.span.end <= offset));
        let comment = self.comments.get(self.comments.partition_point(|it| it.end <= offset));
        token.is_some_and(|it| it.is_string && it.span.start < offset)
            || comment.is_some_and(|it| it.start < offset)
    }

    /// The number of the line that holds `offset`.
    pub(super) fn line_at(&self, offset: usize) -> usize {
        memchr::memchr_iter(b'\n', &self.text.as_bytes()[..offset]).count() + 1
    }

    /// Renames the file's own `main`, which `heading` brings in, so that a driver's can be added.
    pub(super) fn rename_main(&self, heading: &str) -> Vec<Edit> {
        let names = self.find(heading).map(|at| self.tokens[at + 1].span.clone());
        names.map(|span| (span, "unused_main".to_owned())).collect()
    }

    /// The text with `edits`, and with every line where it was. An edit inside another is dropped.
    pub(super) fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(span, _)| (span.start, !span.is_empty()));
        let (mut edited, mut done) = (String::new(), 0);
        for (span, new) in edits {
            if let Some((kept, old)) =
                self.text.get(done..span.start).zip(self.text.get(span.clone()))
            {
                edited.extend([kept, &new]);
                edited.extend(old.matches('\n'));
                done = span.end;
            }
        }
        edited + &self.text[done..]
    }
}

pub(super) fn removal(node: Node<'_>) -> Edit {
    (node.byte_range(), String::new())
}

/// `top` and all nodes below it, in the order of the file.
pub(super) fn descendants(top: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let (mut cursor, mut is_done) = (top.walk(), false);
    from_fn(move || {
        let node = (!is_done).then(|| cursor.node())?;
        if !cursor.goto_first_child() {
            while !is_done && !cursor.goto_next_sibling() {
                is_done = !cursor.goto_parent();
            }
        }
        Some(node)
    })
}

/// The parts of `node` that are neither punctuation nor comments.
pub(super) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|it| !it.kind().ends_with("comment")).collect()
}

fn tree(language: Language, text: &str) -> Result<Tree, InputError> {
    let too_tangled = || InputError::over_limit(words::too_tangled());
    if language == Language::Python && indents(text) > MAX_INDENTS {
        return Err(too_tangled());
    }
    let mut parser = Parser::new();
    parser.set_language(&grammar(language)?).expect("each grammar is of a version that it takes");
    let mut reports = 0..MAX_REPORTS;
    let mut on_progress = |_: &ParseState| match reports.next() {
        Some(_) => ControlFlow::Continue(()),
        None => ControlFlow::Break(()),
    };
    let options = ParseOptions::new().progress_callback(&mut on_progress);
    let mut read = |offset: usize, _| text.as_bytes().get(offset..).unwrap_or_default();
    parser.parse_with_options(&mut read, None, Some(options)).ok_or_else(too_tangled)
}

/// In how many ways the lines of `text` are indented.
fn indents(text: &str) -> usize {
    let joined = text.replace("\\\n", "\\");
    let indents = joined
        .lines()
        .map(|line| &line[..line.len() - line.trim_start_matches([' ', '\t', '\x0C', '\\']).len()]);
    indents.collect::<HashSet<&str>>().len()
}

fn grammar(language: Language) -> Result<tree_sitter::Language, InputError> {
    let grammar = match language {
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        #[cfg(target_family = "wasm")]
        _ => return Err(InputError::new(words::not_in_browser(language.to_string()))),
        #[cfg(not(target_family = "wasm"))]
        Language::C => tree_sitter_c::LANGUAGE,
        #[cfg(not(target_family = "wasm"))]
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        #[cfg(not(target_family = "wasm"))]
        Language::Java => tree_sitter_java::LANGUAGE,
        #[cfg(not(target_family = "wasm"))]
        Language::Go => tree_sitter_go::LANGUAGE,
        #[cfg(not(target_family = "wasm"))]
        Language::Rust => tree_sitter_rust::LANGUAGE,
    };
    Ok(grammar.into())
}
