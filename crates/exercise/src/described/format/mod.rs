//! What a description says of an input: its variables, their layout, and the conditions on them.
//!
//! Each variable is a column of values, nested as deep as the lists round it. So `a[n]` and the
//! `l` of `l r * q` are both lists, and a condition compares values that have the same place.

mod bounds;
mod expr;
mod guides;
mod number;
mod pattern;

use std::ops::Range;

pub(super) use expr::{Comparison, Expr, Operator, Relation};
use gridplay_core::Message;
pub(super) use number::{Ratio, read_decimal, write_decimal};
pub(super) use pattern::{Counts, Pattern};

use crate::Signature;

/// The index of a variable. Those that come earlier in the input have lower ones.
pub(super) type Var = usize;
/// Some bytes of the description's file.
pub(super) type Span = Range<usize>;

/// The most values in one input. A character of a text counts as one.
pub(super) const MAX_VALUES: usize = 1_200_000;

/// What is wrong in a description, and where.
#[derive(Clone, Debug)]
pub(super) struct Flaw {
    pub(super) span: Span,
    pub(super) message: Message,
    pub(super) help: Option<Message>,
}

impl Flaw {
    pub(super) fn new(span: &Span, message: Message) -> Self {
        Self { span: span.clone(), message, help: None }
    }

    pub(super) fn with_help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }
}

#[derive(Debug, Default)]
pub(super) struct Format {
    pub(super) vars: Vec<Variable>,
    pub(super) layout: Vec<Item>,
    pub(super) rules: Vec<(Rule, Span)>,
    /// For a function: how it is called, and where each argument comes from.
    pub(super) call: Option<(Signature, Vec<Argument>)>,
}

#[derive(Debug, Default)]
pub(super) struct Variable {
    /// It is empty for the form of a line and for the levels of a tree.
    pub(super) name: String,
    pub(super) span: Span,
    pub(super) kind: Kind,
    /// The length of each list round it, the outermost first.
    pub(super) dims: Vec<Expr>,
    /// How many of those are blocks.
    pub(super) blocks: usize,
    /// How many are outside the list that a rule such as `distinct` is about.
    pub(super) scope: usize,
    /// Whether it was written with brackets.
    pub(super) is_array: bool,
    /// Whether only some of a line's forms have it.
    pub(super) is_optional: bool,
    /// Whether it is the length of some list, or a text, or a graph's number of vertices.
    pub(super) is_size: bool,
    /// The conditions of which it is the last variable.
    pub(super) tests: Vec<Test>,
    /// What follows for it from other conditions. Without these, it could get a value that leaves
    /// none for a later variable.
    pub(super) guides: Vec<Test>,
    /// The least and the most that it can be, in units of its last decimal place.
    pub(super) range: (i128, i128),
}

#[derive(Debug)]
pub(super) enum Kind {
    Number {
        decimals: u32,
    },
    /// One of these words. Its value is the index of that.
    Word {
        words: Vec<String>,
        form: WordForm,
    },
    Text {
        pattern: Pattern,
        span: Span,
    },
}

impl Default for Kind {
    fn default() -> Self {
        Self::Number { decimals: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WordForm {
    Spaced,
    /// The characters of a grid, with no space between them.
    Packed,
    /// `true` or `false`, which a function gets as such.
    Boolean,
}

/// A condition that holds if all the comparisons of one of its branches do.
#[derive(Clone, Debug)]
pub(super) struct Test {
    pub(super) branches: Vec<Vec<Comparison>>,
    pub(super) span: Span,
}

/// A condition on a whole list.
#[derive(Clone, Debug)]
pub(super) enum Rule {
    /// No two places have the same values of all these.
    Distinct(Vec<Var>),
    Sorted {
        var: Var,
        is_falling: bool,
        is_strict: bool,
    },
    /// The sum of `term`, whose last variable is `var`, over all but `scope` lists, against `bound`.
    Sum {
        var: Var,
        scope: usize,
        term: Expr,
        is_upper: bool,
        is_strict: bool,
        bound: Expr,
    },
    Graph(Graph),
    /// Just one value, or one character, is `symbol`.
    Once {
        var: Var,
        symbol: i128,
    },
    /// Two texts or words differ.
    Differ(Var, Var),
}

/// Edges between the vertices from `first` to `last`.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub(super) ends: [Var; 2],
    pub(super) first: Expr,
    pub(super) last: Expr,
    pub(super) traits: GraphTraits,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct GraphTraits {
    pub(super) is_simple: bool,
    /// If it is directed, the directions do not count for this.
    pub(super) is_connected: bool,
    pub(super) is_directed: bool,
    pub(super) is_acyclic: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Item {
    Value(Var),
    /// A value that is not written, such as the number of blocks that end with the input.
    Hidden(Var),
    Literal(String),
    Newline,
    Repeat(Repeat),
    /// One of several forms of a line. Each starts with its own literal, and `var` has its index.
    Choice {
        var: Var,
        forms: Vec<Vec<Item>>,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Repeat {
    pub(super) count: Expr,
    pub(super) body: Vec<Item>,
    /// All the variables in the body.
    pub(super) vars: Vec<Var>,
    /// If its count is not written: the line that follows the last block. That is empty where the
    /// input ends there.
    pub(super) until: Option<String>,
}

/// Where a function's argument comes from.
#[derive(Clone, Debug)]
pub(super) enum Argument {
    Var(Var),
    /// A list with a row of these for each place.
    Rows(Vec<Var>),
    /// A binary tree with these values from left to right. In each stretch of them, the first with
    /// the lowest of `levels` is the root. So any nodes can be left out, and the rest is a tree.
    Tree {
        values: Var,
        levels: Var,
    },
}

impl Variable {
    /// How many of its units make 1.
    #[inline]
    pub(super) fn scale(&self) -> i128 {
        match self.kind {
            Kind::Number { decimals: decimals @ 1.. } => 10_i128.pow(decimals),
            _ => 1,
        }
    }

    /// Whether it is a text that may be empty or have spaces, and so ends only with its line.
    pub(super) fn takes_rest_of_line(&self) -> bool {
        match &self.kind {
            Kind::Text { pattern, .. } => self.range.0 == 0 || pattern.alphabet().contains(&' '),
            Kind::Word { words, form } => {
                *form != WordForm::Packed && words.iter().any(|it| it == " ")
            }
            Kind::Number { .. } => false,
        }
    }

    pub(super) fn all_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().chain(&self.guides)
    }

    /// The comparisons that it must meet in any case.
    pub(super) fn comparisons(&self) -> impl Iterator<Item = &Comparison> {
        self.tests.iter().flat_map(Test::certain)
    }
}

impl Test {
    pub(super) fn of(comparison: Comparison, span: &Span) -> Self {
        Self { branches: vec![vec![comparison]], span: span.clone() }
    }

    /// Its comparisons, unless it has several branches.
    pub(super) fn certain(&self) -> &[Comparison] {
        if let [only] = &self.branches[..] { only } else { &[] }
    }

    pub(super) fn leaves(&self) -> impl Iterator<Item = &Expr> {
        self.branches.iter().flatten().flat_map(Comparison::leaves)
    }

    /// The last of its variables.
    pub(super) fn owner(&self) -> Option<Var> {
        self.leaves().filter_map(Expr::as_var).max()
    }
}

impl Format {
    /// Whether `var` is bounded by the size `size`, as an index into a list is.
    pub(super) fn is_index_by(&self, var: Var, size: Var) -> bool {
        let variable = &self.vars[var];
        let is_bound = |it: &Comparison| {
            it.left.has(var) && it.right.has(size) && it.relation != Relation::Equal
        };
        !variable.is_size
            && variable.all_tests().flat_map(|it| it.branches.iter().flatten()).any(is_bound)
    }

    /// Whether `var` is a number that is neither a size nor an index.
    pub(super) fn is_quantity(&self, var: Var) -> bool {
        matches!(self.vars[var].kind, Kind::Number { .. })
            && !self.vars[var].is_size
            && !self.sizes().any(|size| self.is_index_by(var, size))
            && !self.vars[var].name.is_empty()
    }

    pub(super) fn sizes(&self) -> impl Iterator<Item = Var> {
        (0..self.vars.len()).filter(|&var| self.vars[var].is_size)
    }

    pub(super) fn quantities(&self) -> impl Iterator<Item = Var> {
        (0..self.vars.len()).filter(|&var| self.is_quantity(var))
    }

    pub(super) fn is_distinct(&self, var: Var) -> bool {
        self.rules.iter().any(|(rule, _)| match rule {
            Rule::Distinct(vars) => vars[..] == [var],
            Rule::Sorted { var: sorted, is_strict, .. } => *sorted == var && *is_strict,
            _ => false,
        })
    }
}
