//! Reading queries: three numbers each, in a known order or by name.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;

use super::number;
use crate::InputError;
use crate::text::{Line, Word, lines, quoted};

const MAX_QUERIES: usize = 1_000_000;
/// About 60 million digits in all queries together: `1e1999` is short, but its value is not.
const MAX_BITS: u64 = 200_000_000;

/// One question of the exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// The largest digit sum allowed.
    pub k: BigInt,
    /// The grid's height.
    pub rows: BigInt,
    /// The grid's width.
    pub cols: BigInt,
}

impl Query {
    /// Parses queries written a line each or a number a line, with or without names.
    ///
    /// ```
    /// use gridplay::reach::{Order, Query};
    ///
    /// let queries = Query::parse_all("1 2 3\nm = 2, n = 3, k = 1", Order::default())?;
    /// assert_eq!(queries[0], queries[1]);
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn parse_all(text: &str, order: Order) -> Result<Vec<Self>, InputError> {
        let form = format!("a query is `{}`, on one line or a number a line", order.join(" "));
        let mut queries = Vec::new();
        let mut pending: Vec<Value<'_>> = Vec::new();
        let mut bits = 0;
        for line in lines(text) {
            let values = read_values(line).map_err(|error| error.with_help(&form))?;
            match values.len() {
                0 => continue,
                1 => {}
                3 if pending.is_empty() => {}
                3 => break,
                count => {
                    let amount = if count == 2 { "only two" } else { "more than three" };
                    let message = format!("this query has {amount} numbers");
                    return Err(line.error_here(message).with_help(form));
                }
            }
            bits += values.iter().map(|value| value.number.bits()).sum::<u64>();
            if bits > MAX_BITS {
                return Err(line.error_here("over the limit of 60 million digits in all"));
            }
            pending.extend(values);
            if pending.len() == 3 {
                queries.push(assemble(std::mem::take(&mut pending), order)?);
            }
            if queries.len() > MAX_QUERIES {
                return Err(line.error_here(format!("over the limit of {MAX_QUERIES} queries")));
            }
        }
        match pending.first() {
            Some(first) => {
                Err(first.word.error("starts a query that is incomplete").with_help(form))
            }
            None if queries.is_empty() => {
                Err(InputError::new("the input is empty").with_help(form))
            }
            None => Ok(queries),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    K,
    Rows,
    Cols,
}

impl Part {
    fn named(name: &str) -> Option<Self> {
        match name.trim().to_lowercase().as_str() {
            "k" | "threshold" | "cnt" => Some(Self::K),
            "rows" | "m" => Some(Self::Rows),
            "cols" | "columns" | "n" => Some(Self::Cols),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        ["k", "rows", "cols"][self as usize]
    }
}

/// The order of a query's three numbers; `k,rows,cols` by default.
///
/// ```
/// let order: gridplay::reach::Order = "rows,cols,k".parse()?;
/// assert_eq!(order.arrange(18, 40, 50), [40, 50, 18]);
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Part; 3]);

impl Order {
    /// The three values in this order.
    pub fn arrange<T: Clone>(self, k: T, rows: T, cols: T) -> [T; 3] {
        let values = [k, rows, cols];
        self.0.map(|part| values[part as usize].clone())
    }

    fn join(self, separator: &str) -> String {
        self.0.map(Part::name).join(separator)
    }
}

impl Default for Order {
    fn default() -> Self {
        Self([Part::K, Part::Rows, Part::Cols])
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.join(","))
    }
}

impl FromStr for Order {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let parts: Option<Vec<Part>> = text.split(',').map(Part::named).collect();
        match parts.as_deref() {
            Some(&[a, b, c]) if a != b && b != c && a != c => Ok(Self([a, b, c])),
            _ => Err(InputError::new(format!(
                "{} does not name k, rows and cols once each, as `rows,cols,k` does",
                quoted(text)
            ))),
        }
    }
}

struct Value<'a> {
    word: Word<'a>,
    name: Option<Part>,
    number: BigInt,
}

/// The first four values of a line, which is enough to tell that there are too many.
fn read_values(line: Line<'_>) -> Result<Vec<Value<'_>>, InputError> {
    let text = |word: &Word<'_>| word.chars().take(16).collect::<String>();
    let mut words = line.words(&['=', ':']).peekable();
    let mut values: Vec<Value<'_>> = Vec::new();
    while values.len() < 4
        && let Some(mut word) = words.next()
    {
        let mut name = None;
        if words.next_if(|sign| matches!(&*text(sign), "=" | ":")).is_some() {
            if matches!(&*text(&word), "Input" | "输入") {
                continue;
            }
            let unknown = || word.error("is not a name for k, rows (m) or cols (n)");
            name = Some(Part::named(&text(&word)).ok_or_else(unknown)?);
            word = words.next().ok_or_else(|| word.error("has no value"))?;
        }
        let number = number::read(word.text()).map_err(|fault| word.error(&fault))?;
        values.push(Value { word, name, number });
    }
    refuse_thousands(&values)?;
    Ok(values)
}

/// `5 1,000` and `5,1,000` have three words, but were hardly meant as three numbers.
fn refuse_thousands(values: &[Value<'_>]) -> Result<(), InputError> {
    let spaced = values.iter().skip(1).any(|value| value.word.commas_before == 0);
    for pair in values.windows(2) {
        let (before, word) = (&pair[0].word, &pair[1].word);
        let is_group = word.commas_before == 1
            && word.span.start == before.span.end + 1
            && word.span.len() == 3;
        if is_group && (spaced || word.text().starts_with('0')) {
            return Err(word.error("may be a number, or follow a thousands separator"));
        }
    }
    Ok(())
}

/// Named values take their places, and the others fill the rest in order.
fn assemble(mut values: Vec<Value<'_>>, order: Order) -> Result<Query, InputError> {
    let mut numbers: [Option<BigInt>; 3] = Default::default();
    values.sort_by_key(|value| value.name.is_none());
    for Value { word, name, number } in values {
        let vacant = order.0.into_iter().find(|&part| numbers[part as usize].is_none());
        if let Some(part) = name.or(vacant)
            && numbers[part as usize].replace(number).is_some()
        {
            return Err(word.error(&format!("is a second value for {}", part.name())));
        }
    }
    let [k, rows, cols] = numbers.map(Option::unwrap_or_default);
    Ok(Query { k, rows, cols })
}
