//! Python's commonest errors, in a beginner's words.

use gridplay_core::Message;
use gridplay_core::text::quoted;

/// What the last line of a traceback means, such as `KeyError: 3`.
pub(super) fn explain(error: &str) -> Option<Message> {
    let (kind, detail) = error.split_once(": ").unwrap_or((error, ""));
    let has = |sign: &str| detail.contains(sign);
    // Python puts names and types in single quotes.
    let name = |index: usize| detail.split('\'').nth(2 * index + 1).map(quoted);
    Some(match kind {
        "IndentationError" if has("expected an indented block") => needs_indent(),
        "IndentationError" | "TabError" => uneven_indent(),
        "SyntaxError" if has("invalid character") => foreign_character(name(0)?),
        "SyntaxError" if has("expected ':'") => needs_colon(),
        "SyntaxError" if has("was never closed") || has("unmatched") || has("does not match") => {
            unpaired_bracket()
        }
        "SyntaxError" if has("unterminated") => unclosed_string(),
        "SyntaxError" if has("'=='") => assigns_in_condition(),
        "SyntaxError" if has("Missing parentheses") => old_print(),
        "SyntaxError" if has("outside function") || has(" loop") => misplaced(name(0)?),
        "SyntaxError" => bad_syntax(),
        "NameError" => unknown_name(name(0)?),
        "UnboundLocalError" => unbound_local(name(0)?),
        "IndexError" if has("pop from") => pops_from_empty(),
        "IndexError" => bad_index(),
        "KeyError" => missing_key(quoted(detail)),
        "ZeroDivisionError" => divides_by_zero(),
        "RecursionError" => endless_recursion(),
        "EOFError" => reads_past_end(),
        "ModuleNotFoundError" => missing_module(name(0)?),
        "AssertionError" => failed_assertion(),
        "ValueError" if has("invalid literal for int") => {
            not_a_number(quoted(detail.split_once(": ")?.1))
        }
        "ValueError" if has("values to unpack") => unpacks_wrongly(),
        "ValueError" if has("empty") && (has("min()") || has("max()")) => extreme_of_nothing(),
        "ValueError" if has("not in list") => not_in_list(),
        "TypeError" | "AttributeError" if has("'NoneType'") || has("NoneType object") => {
            uses_none()
        }
        "AttributeError" => {
            missing_attribute(quoted(detail.split_once("attribute '")?.1.split('\'').next()?))
        }
        "TypeError" if has("not float") || has("not 'float'") || has("'float' object cannot") => {
            needs_whole_number()
        }
        "TypeError" if has("indices must be") => index_of_other_type(),
        "TypeError" if has("unhashable") => unhashable(),
        "TypeError" if has("not support item assignment") => immutable(name(0)?),
        "TypeError" if has("not subscriptable") => not_subscriptable(name(0)?),
        "TypeError" if has("not callable") => not_callable(name(0)?),
        "TypeError" if has("has no len()") => has_no_length(name(0)?),
        "TypeError" if has("int() argument") && has("'list'") => converts_a_list(),
        "TypeError" if has("not iterable") || has("non-iterable") => not_iterable(),
        "TypeError" if has("positional argument") || has("takes exactly") => wrong_arguments(),
        "TypeError"
            if has("unsupported operand")
                || has("only concatenate")
                || has("can't multiply sequence")
                || has("during string formatting")
                || has("not supported between")
                || has("cannot be interpreted")
                || has("expected str instance") =>
        {
            mixes_types()
        }
        _ => return None,
    })
}

gridplay_core::catalog! {
    pub(self) catalog "python";
    needs_indent() => "The lines after a colon must be indented further. If there is nothing to do there yet, write `pass`.",
        "冒号之后的行必须多缩进一层。如果那里暂时没有内容，请写 `pass`。";
    uneven_indent() => "The indentation does not line up. Lines of one block must start with the same number of spaces, and tabs must not be mixed with spaces.",
        "缩进没有对齐。同一个代码块里的各行，行首的空格数必须相同，也不要混用 Tab 和空格。";
    foreign_character(symbol) => "Python does not know the character {symbol}. Type brackets, commas, colons and quotes on an English keyboard layout.",
        "Python 不认识字符 {symbol}。括号、逗号、冒号和引号都要用英文（半角）的，请切换输入法后重新输入。";
    needs_colon() => "A line that starts with `if`, `else`, `for`, `while`, `def` or `class` must end with a colon.",
        "以 `if`、`else`、`for`、`while`、`def` 或 `class` 开头的行，末尾要有冒号。";
    unpaired_bracket() => "The brackets do not pair up. Count those that open and those that close, on this line and the one before.",
        "括号没有配对。请数一数这一行和上一行的左括号与右括号。";
    unclosed_string() => "A text has no closing quote.", "字符串缺少结尾的引号。";
    assigns_in_condition() => "One `=` gives a name a value. To compare two values, write `==`.", "一个 `=` 是赋值。要比较两个值是否相等，请写 `==`。";
    old_print() => "In Python 3, `print` needs brackets, as in `print(x)`.", "在 Python 3 里，`print` 要带括号，例如 `print(x)`。";
    misplaced(word) => "{word} stands outside the function or the loop that it belongs to. Check its indentation.",
        "{word} 不在它所属的函数或循环里。请检查缩进。";
    bad_syntax() => "Python cannot read this line. Look for a missing comma, bracket or operator at the mark or just before it.",
        "Python 读不懂这一行。请看看标记处或它前面是不是少了逗号、括号或运算符。";
    unknown_name(name) => "The name {name} has no value here. Check its spelling and its capitals, and that it is set or imported before this line.",
        "名字 {name} 在这里还没有定义。请检查拼写和大小写，并确认在这一行之前已经给它赋值或导入了它。";
    unbound_local(name) => "This function assigns to {name}, so it has a variable of its own by that name, which has no value yet. To change an outer variable, declare it `nonlocal` or `global` first.",
        "这个函数给 {name} 赋了值，所以它是函数自己的局部变量，而此时还没有值。要修改外层的变量，请先用 `nonlocal` 或 `global` 声明。";
    pops_from_empty() => "There is nothing left to take out. Test that the list is not empty first, as in `while todo:`.",
        "列表已经空了，没有东西可取。请先判断它不为空，例如 `while todo:`。";
    bad_index() => "An index is out of range. A list of n items has the indices 0 to n - 1. Test the bounds before you index, and see that rows and columns are not swapped.",
        "下标越界了。长度为 n 的列表，下标是 0 到 n - 1。请先判断边界再取值，并确认没有把行和列弄反。";
    missing_key(key) => "The dictionary or set has no key {key}. Test with `in` first, or use a dictionary's `get`.",
        "字典或集合里没有 {key} 这个键。请先用 `in` 判断，或使用字典的 `get`。";
    divides_by_zero() => "The number after `/`, `//` or `%` is 0.", "除数是 0：`/`、`//` 或 `%` 右边的数不能为 0。";
    endless_recursion() => "The calls go deeper than Python allows. See that the function has a case in which it stops, and that it never comes back to where it has been.",
        "递归的层数超过了 Python 的限制。请确认函数有停止的条件，并且不会回到已经走过的地方。";
    reads_past_end() => "`input()` was called when no line was left. The program reads more lines than the input has.",
        "输入已经读完了，却又调用了 `input()`。程序读的行数比输入的行数多。";
    missing_module(name) => "There is no module {name} here. Check its spelling, and use only the standard library.",
        "这里没有模块 {name}。请检查拼写，并且只使用标准库。";
    failed_assertion() => "The condition after `assert` is false.", "`assert` 后面的条件不成立。";
    not_a_number(text) => "`int` was given {text}, which is not one whole number. If a line has several, write `map(int, input().split())`.",
        "`int` 得到的是 {text}，它不是一个整数。如果一行有好几个数，请写 `map(int, input().split())`。";
    unpacks_wrongly() => "There are not as many values as names to take them. Print the values, and compare them with the input's format.",
        "值的个数和接收它们的变量个数不一样。请把这些值打印出来，和输入格式对照一下。";
    extreme_of_nothing() => "`min` and `max` need at least one value. Treat the empty case first, or give a `default`.",
        "`min` 和 `max` 至少需要一个值。请先处理为空的情况，或给出 `default`。";
    not_in_list() => "The list does not have the value that is looked for. Test with `in` first.", "列表里没有要找的值。请先用 `in` 判断。";
    uses_none() => "A value here is `None`. A function gives that if it ends without `return`, and so do `sort` and `append`.",
        "这里有一个值是 `None`。函数没有执行到 `return` 就会得到它，`sort` 和 `append` 的返回值也是它。";
    missing_attribute(name) => "This value has no {name}. Check the spelling and the value's type: a list has `append`, and a set has `add`.",
        "这个值没有 {name}。请检查拼写和值的类型：列表用 `append`，集合用 `add`。";
    needs_whole_number() => "A whole number is needed here, but `/` always gives a decimal. Divide with `//`.",
        "这里需要整数，而 `/` 的结果总是小数。请改用 `//`。";
    index_of_other_type() => "An index must be one whole number. Write `grid[row][col]` for a cell, and turn a text into a number with `int`.",
        "下标必须是一个整数。取格子请写 `grid[row][col]`，字符串请先用 `int` 转成整数。";
    unhashable() => "A list cannot be in a set or be a key, since it can change. Use a tuple, as in `(row, col)`.",
        "列表是可变的，不能放进集合，也不能当作字典的键。请改用元组，例如 `(row, col)`。";
    immutable(kind) => "A value of the type {kind} cannot be changed in place. Make a list of it first, with `list`.",
        "{kind} 类型的值不能原地修改。请先用 `list` 把它转成列表。";
    not_subscriptable(kind) => "A value of the type {kind} cannot be followed by `[...]`. There may be one index too many, or a `list(...)` missing.",
        "{kind} 类型的值后面不能跟 `[...]`。可能多写了一层下标，或者少了 `list(...)`。";
    not_callable(kind) => "A value of the type {kind} is called as if it were a function. A variable may have taken a function's name, such as `sum`, or `(...)` may stand for `[...]`.",
        "{kind} 类型的值被当成函数调用了。可能是变量占用了函数的名字（例如 `sum`），或者把 `[...]` 写成了 `(...)`。";
    has_no_length(kind) => "A value of the type {kind} has no length. For the digits of a number, write `len(str(n))`, and for a `map`, make a `list` of it first.",
        "{kind} 类型的值没有长度。要求一个数的位数，请写 `len(str(n))`；`map` 的结果要先用 `list` 转成列表。";
    converts_a_list() => "`int` takes one value, but was given a list. To convert each item, write `list(map(int, items))`.",
        "`int` 一次只能转换一个值，得到的却是列表。要逐个转换，请写 `list(map(int, items))`。";
    not_iterable() => "Several values are needed here, but there is only one. To count up to n, write `range(n)`.",
        "这里需要一组值，得到的却是单个值。要循环 n 次，请写 `range(n)`。";
    wrong_arguments() => "The call has another number of arguments than the function takes. A method's first parameter is `self`, and a pair needs its own brackets, as in `add((row, col))`.",
        "调用时给出的参数个数和函数需要的不一样。方法的第一个参数是 `self`；一对数要另加括号，例如 `add((row, col))`。";
    mixes_types() => "These types do not go together, as a text and a number do not. `input()` gives a text, so convert with `int` or `str`.",
        "类型不匹配，例如把字符串和数字放在一起运算。`input()` 得到的是字符串，请用 `int` 或 `str` 转换。";
}
