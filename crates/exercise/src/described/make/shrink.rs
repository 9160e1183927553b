//! The smaller variants of an input.
//!
//! Each pass edits one size, one variable or one value. Numbers go down to round ones, and not to
//! the very least that fails, since `1000000000` is easier to read than `715827883`.

use std::iter::once;

use super::builder::{Builder, Wishes, build};
use super::domain::Domain;
use crate::described::format::{Kind, Pattern, Var, Variable};
use crate::described::values::{Value, Values};
use crate::shrink::cuts;

/// Above this many values, single ones are not worth an edit each.
const FEW_VALUES: usize = 400;
/// Of the sizes within lists, such as those of rows, only so many get a pass.
const MAX_INNER_SIZES: usize = 30;
/// A list longer than this has few of its short stretches cut.
const LONG_LIST: usize = 24;

enum Pass {
    Cut(Var, Vec<usize>),
    /// A long list loses its end, and numbers grow in its place. An overflow then needs fewer.
    Trade(Var),
    /// All numbers that are neither sizes nor indices.
    Quantities,
    Column(Var),
    Symbol(Var, usize),
}

type Edits<'a> = Box<dyn Iterator<Item = Values<'a>> + Send + 'a>;

/// Valid inputs that are like `values`, each with the number of the pass that made it. The passes
/// start at `first` and go round, so that shrinking goes on where it last succeeded.
pub(crate) fn variants(
    values: Values<'_>,
    first: usize,
) -> impl Iterator<Item = (Values<'_>, usize)> + Send {
    let format = values.format;
    let mut passes = Vec::from_iter(passes(&values).into_iter().enumerate());
    let first = first.min(passes.len());
    passes.rotate_left(first);
    passes.into_iter().flat_map(move |(number, pass)| {
        // After a trade the list is cut again, before its numbers are lowered.
        let number = if matches!(pass, Pass::Trade(_)) { 0 } else { number };
        let edits = edits(values.clone(), pass);
        let fitted = edits.filter_map(|edited| build(format, &mut Edited(&edited)).ok());
        fitted.filter(|it| it.broken().is_none()).map(move |it| (it, number))
    })
}

fn passes(values: &Values<'_>) -> Vec<Pass> {
    let (format, mut passes) = (values.format, Vec::new());
    let counts = Vec::from_iter(values.columns.iter().map(|column| column.symbols().len()));
    let is_small = counts.iter().sum::<usize>() <= FEW_VALUES;
    // Trades go first, since cutting a long list a little at a time would use up the budget.
    let is_long =
        |&var: &Var| values.columns[var].number().is_some_and(|it| it as usize > LONG_LIST / 2);
    passes.extend(format.sizes().filter(is_long).map(Pass::Trade));
    for var in format.sizes() {
        let paths = values.columns[var].paths(format.vars[var].dims.len());
        let wanted = if paths.len() <= MAX_INNER_SIZES || is_small { paths.len() } else { 0 };
        passes.extend(paths.into_iter().take(wanted).map(|path| Pass::Cut(var, path)));
    }
    let has_symbols = |&var: &Var| {
        !format.vars[var].is_size || matches!(format.vars[var].kind, Kind::Text { .. })
    };
    let vars = || (0..format.vars.len()).filter(has_symbols);
    passes.push(Pass::Quantities);
    passes.extend(vars().filter(|&var| counts[var] > 1).map(Pass::Column));
    for var in vars().filter(|&var| is_small || counts[var] == 1) {
        passes.extend((0..counts[var]).map(|index| Pass::Symbol(var, index)));
    }
    passes
}

fn edits(values: Values<'_>, pass: Pass) -> Edits<'_> {
    let format = values.format;
    match pass {
        Pass::Cut(var, path) => {
            let size = values.get(var, &path).number().unwrap_or(0) as usize;
            let spare = size.saturating_sub(format.vars[var].range.0 as usize);
            let is_worthwhile = move |cut: &std::ops::Range<usize>| {
                size <= LONG_LIST || cut.len() >= size / 8 || cut.end == size
            };
            Box::new(cuts(0..size, spare).filter(is_worthwhile).map(move |cut| {
                let mut edited = values.clone();
                edited.cut(var, &path, &cut);
                edited
            }))
        }
        Pass::Trade(var) => {
            let size = values.columns[var].number().unwrap_or(0) as usize;
            let all = Vec::from_iter(format.quantities());
            let singly = all.iter().filter(|_| all.len() > 1).take(3).map(|&it| vec![it]);
            let choices =
                Vec::from_iter(once(all.clone()).filter(|it| !it.is_empty()).chain(singly));
            let trades = [size / 16 + 2, size / 2, size - 1]
                .into_iter()
                .flat_map(move |kept| choices.clone().into_iter().map(move |vars| (kept, vars)));
            Box::new(trades.map(move |(kept, vars)| {
                let mut edited = values.clone();
                edited.cut(var, &[], &(kept..size));
                vars.into_iter()
                    .for_each(|it| edited.columns[it].change(&mut |_| format.vars[it].range.1));
                edited
            }))
        }
        Pass::Quantities => together(values, format.quantities().collect()),
        Pass::Column(var) => {
            let (count, simplest) =
                (values.columns[var].symbols().len(), format.vars[var].simplest_symbols().next());
            let stretches = cuts(0..count, count)
                .take_while(move |cut| cut.len() > 1 && cut.len() >= count / 4);
            let base = values.clone();
            let flattened = stretches.map(move |cut| {
                changed(&base, &[var], |index, old| {
                    simplest.filter(|_| cut.contains(&index)).unwrap_or(old)
                })
            });
            Box::new(flattened.chain(together(values, vec![var])))
        }
        Pass::Symbol(var, index) => {
            let old = values.columns[var].symbols()[index];
            // Quantities that are equal may need to stay so, even in different variables.
            let peers =
                if format.is_quantity(var) { format.quantities().collect() } else { Vec::new() };
            let symbols = peers.iter().flat_map(|&it| values.columns[it].symbols());
            let has_twin = symbols.filter(|&it| it == old).nth(1).is_some();
            Box::new(simpler(&format.vars[var], old).into_iter().flat_map(move |new| {
                let all = has_twin
                    .then(|| changed(&values, &peers, |_, it| if it == old { new } else { it }));
                once(changed(&values, &[var], |at, it| if at == index { new } else { it }))
                    .chain(all)
            }))
        }
    }
}

/// Edits of all values of `vars` that keep how they compare: by rank, divided, or moved toward 0.
fn together(values: Values<'_>, vars: Vec<Var>) -> Edits<'_> {
    let mut sorted = Vec::from_iter(vars.iter().flat_map(|&var| values.columns[var].symbols()));
    sorted.sort_unstable();
    sorted.dedup();
    let (Some(&var), Some(&least), Some(&most)) = (vars.first(), sorted.first(), sorted.last())
    else {
        return Box::new(std::iter::empty());
    };
    let variable = &values.format.vars[var];
    let rank = |symbol: i128| sorted.partition_point(|&it| it < symbol);
    if !matches!(variable.kind, Kind::Number { .. }) {
        let simplest = Vec::from_iter(variable.simplest_symbols());
        return Box::new(once(changed(&values, &vars, |_, old| simplest[rank(old)])));
    }
    let (scale, zero) = (variable.scale(), 0.clamp(variable.range.0, variable.range.1));
    // Ranks count away from 0 on either side, so that signs stay.
    let by_rank = changed(&values, &vars, |_, old| match old >= zero {
        true => {
            zero + (rank(old) + usize::from(zero == 0 && sorted.binary_search(&0).is_err())
                - rank(zero)) as i128
                * scale
        }
        false => zero - (rank(zero) - rank(old)) as i128 * scale,
    });
    let (shift, size) =
        (0.clamp(least - zero, most - zero), (most - zero).abs().max((least - zero).abs()));
    let divisors =
        [size / 10, size / 1000, 1000, 10, 2].into_iter().filter(move |&it| it > 1 && it < size);
    let moved = (shift != 0).then(|| changed(&values, &vars, |_, old| old - shift));
    let rounded = changed(&values, &vars, |_, old| leading_digit(old));
    let divided = divisors
        .map(move |divisor| changed(&values, &vars, |_, old| zero + (old - zero) / divisor));
    Box::new(once(by_rank).chain(moved).chain(divided).chain([rounded]))
}

/// `values` with each symbol of `vars` replaced, given its index in its variable.
fn changed<'a>(
    values: &Values<'a>,
    vars: &[Var],
    change: impl Fn(usize, i128) -> i128,
) -> Values<'a> {
    let mut edited = values.clone();
    for &var in vars {
        let mut indices = 0..;
        edited.columns[var].change(&mut |old| change(indices.next().unwrap_or(0), old));
    }
    edited
}

fn leading_digit(number: i128) -> i128 {
    let unit = 10_i128.pow(number.abs().max(1).ilog10());
    number / unit * unit
}

/// What to try in place of one symbol, the simplest first.
fn simpler(variable: &Variable, old: i128) -> Vec<i128> {
    let mut all = Vec::from_iter(variable.simplest_symbols().take(3).take_while(|&it| it != old));
    if matches!(variable.kind, Kind::Number { .. }) {
        let (size, scale) = (old.abs(), variable.scale());
        let digits = size.max(1).ilog10();
        let powers = [1, digits / 2, digits.saturating_sub(1), digits].map(|it| 10_i128.pow(it));
        let close = [size / 2, size - 1].into_iter().filter(|_| size <= 1000 * scale);
        let rounded = [leading_digit(size), size / scale * scale, size / 10];
        all.extend(powers.into_iter().chain(rounded).chain(close).map(|it| it * old.signum()));
        all.retain(|it| it.abs() < size && (variable.range.0..=variable.range.1).contains(it));
    }
    all
}

impl Variable {
    /// Its possible symbols, from the simplest on. Of a number, only some whole ones are given.
    pub(super) fn simplest_symbols(&self) -> Box<dyn Iterator<Item = i128> + Send> {
        let ((least, most), scale) = (self.range, self.scale());
        match &self.kind {
            Kind::Text { pattern, .. } => {
                Box::new(pattern.alphabet().into_iter().map(|symbol| symbol as i128))
            }
            Kind::Word { .. } => Box::new(least..=most),
            Kind::Number { .. } => {
                let all = [0, 1, -1, 2, -2, 3]
                    .into_iter()
                    .map(move |step| 0.clamp(least, most) + step * scale);
                Box::new(all.filter(move |it| (least..=most).contains(it)))
            }
        }
    }
}

/// Wishes for the values of an edited input, and for the simplest where that has none.
struct Edited<'a>(&'a Values<'a>);

impl Wishes for Edited<'_> {
    fn number(&mut self, builder: &Builder<'_>, var: Var, _: &Domain) -> i128 {
        self.0.get(var, &builder.path).number().unwrap_or(0)
    }

    fn text(
        &mut self,
        builder: &Builder<'_>,
        var: Var,
        pattern: &Pattern,
        length: usize,
    ) -> Vec<char> {
        let mut text = if let Value::Text(text) = self.0.get(var, &builder.path) {
            text.clone()
        } else {
            Vec::new()
        };
        if text.len() != length {
            text.resize(length, pattern.alphabet().first().copied().unwrap_or_default());
        }
        text
    }

    fn retry(&mut self, _: usize) -> bool {
        false
    }
}

impl Values<'_> {
    /// The measures of an input that shrinking makes smaller: its number of values, the length of
    /// its `text`, and how far its values are from the simplest.
    pub(crate) fn rank(&self, text: &str) -> [usize; 3] {
        let (mut count, mut distance) = (0, 0_u128);
        for symbols in self.columns.iter().map(Value::symbols) {
            count += symbols.len();
            distance =
                symbols.iter().fold(distance, |sum, it| sum.saturating_add(it.unsigned_abs()));
        }
        // A large sum is squeezed to its logarithm and its first bits, which keeps the order.
        let shift = distance.max(1).ilog2().saturating_sub(23);
        [count, text.len(), ((u128::from(shift) << 24) + (distance >> shift)) as usize]
    }
}
