//! Slips that a compiler refuses in words that a beginner cannot follow.

use super::syntax::{Code, children};
use crate::mistake::Hint;
use crate::{Language, Mistake};

/// The first such slip, with its line.
pub(super) fn first_slip(code: &Code) -> Option<Hint> {
    let odd_character = code
        .text
        .char_indices()
        .find(|&(at, c)| !c.is_ascii() && !c.is_alphanumeric() && !code.is_quoted(at));
    let odd_character = odd_character.map(|(at, _)| (at, Mistake::OddCharacter));
    let python_2 = python_2(code).map(|at| (at, Mistake::Python2));
    let (at, mistake) = odd_character.into_iter().chain(python_2).min()?;
    Some(Hint::at(mistake, code.line_at(at)))
}

/// Where the first statement is that only Python 2 has.
fn python_2(code: &Code) -> Option<usize> {
    if code.language != Language::Python {
        return None;
    }
    let kinds = ["print_statement", "except_clause", "comparison_operator"];
    let found = code.nodes(&kinds).find(|&node| {
        let has = |sign| node.children(&mut node.walk()).any(|part| part.kind() == sign);
        match node.kind() {
            // The parser also takes a call of `print` for one, if its arguments have a slip.
            "print_statement" => {
                let after = code.text[node.start_byte() + "print".len()..].trim_start();
                !after.starts_with(['(', '（'])
                    && children(node).first().is_some_and(|it| it.kind() != "chevron")
            }
            _ => has(",") || has("<>"),
        }
    });
    found.map(|node| node.start_byte())
}
