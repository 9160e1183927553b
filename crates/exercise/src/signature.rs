//! The function that solves an exercise, in LeetCode's style.

use serde_json::Value;

/// How a function is called for a case, and what is made of its result.
///
/// Arguments and results are JSON. A linked list is the list of its values, and a binary tree is
/// its values level by level, with `null` for a missing child.
#[derive(Clone, Debug)]
pub struct Signature {
    /// The names that the function may have, in any case and with any underscores.
    pub names: Vec<String>,
    /// What it takes.
    pub parameters: Vec<Parameter>,
    /// What is judged after the call.
    pub returns: Returns,
    /// The arguments for an input, one on each line.
    pub arguments: fn(&str) -> String,
}

/// A parameter of a [`Signature`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Parameter {
    /// What the statement calls it.
    pub name: String,
    /// How many lists are round its values or its nodes.
    pub depth: usize,
    /// What its innermost lists are built into, if not into lists.
    pub node: Option<NodeKind>,
}

/// A linked structure, by the class that LeetCode has for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NodeKind {
    /// `ListNode`
    List,
    /// `TreeNode`
    Tree,
}

/// What is compared with the expected output after a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Returns {
    /// The result, as JSON.
    Value,
    /// The same, where the result may be a null pointer, which stands for `[]`.
    Nodes,
    /// The result, as lines of numbers.
    Rows,
    /// The argument with this index, which the function changes in place.
    Argument(usize),
}

impl Signature {
    /// The call of the function `name` for `input`, as a judge shows it.
    pub(super) fn spell(&self, name: &str, input: &str) -> String {
        format!("{name}({})", Vec::from_iter((self.arguments)(input).lines()).join(", "))
    }

    /// What a whole program would print for the JSON `result`. No result is no output.
    pub fn output(&self, result: &str) -> String {
        let has_nodes = self.parameters.iter().any(|it| it.node.is_some());
        let rows = || serde_json::from_str::<Vec<Value>>(result).ok();
        match result.trim() {
            "null" if has_nodes || self.returns == Returns::Nodes => "[]\n".to_owned(),
            "null" | "" => String::new(),
            other => match (self.returns == Returns::Rows).then(rows).flatten() {
                Some(rows) => rows.iter().map(line).collect(),
                None => format!("{other}\n"),
            },
        }
    }

    /// How the parameters are told to a driver that has no types to go by. Each is `v` for a value,
    /// `l` for a linked list or `t` for a tree, after an `a` for each list round those nodes. A `!`
    /// follows the one that is judged in place of the result.
    pub fn shapes(&self) -> String {
        let shapes = self.parameters.iter().enumerate().map(|(index, parameter)| {
            let lists = "a".repeat(parameter.depth);
            let shape = match parameter.node {
                None => "v".to_owned(),
                Some(NodeKind::List) => lists + "l",
                Some(NodeKind::Tree) => lists + "t",
            };
            shape + if self.returns == Returns::Argument(index) { "!" } else { "" }
        });
        Vec::from_iter(shapes).join(",")
    }
}

fn line(row: &Value) -> String {
    let items = row.as_array().map_or(std::slice::from_ref(row), Vec::as_slice);
    Vec::from_iter(items.iter().map(Value::to_string)).join(" ") + "\n"
}
