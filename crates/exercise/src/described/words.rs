//! What is said about a description, in English and Chinese.

gridplay_core::catalog! {
    pub(super) catalog "description";
    too_long() => "the file is over the limit of 1 MiB", "文件超过了 1 MiB 的上限";
    empty() => "the file is empty", "文件是空的";
    bad_toml(detail) => "this is not valid TOML: {detail}", "这不是合法的 TOML：{detail}";
    single_quotes() => "put a text that has backslashes in single quotes", "含有反斜杠的文本请用单引号括起来";
    tex_in_double_quotes() => "in double quotes, TOML takes `\\t` for a tab and `\\n` for a line break", "在双引号里，TOML 会把 `\\t` 当作制表符，把 `\\n` 当作换行";
    unknown_key(key) => "there is no key {key}", "没有 {key} 这个键";
    known_keys(keys) => "the keys here are {keys:and}", "这里可用的键有 {keys:and}";
    must_be_text(key) => "{key} takes text in quotes", "{key} 应当是带引号的文本";
    must_be_table(key) => "{key} must be a table", "{key} 应当是一个表";
    no_reference() => "the description has neither a reference nor samples with outputs", "描述里既没有参考程序，也没有带输出的样例";
    add_solution() => "name a right program, as in `solution = \"ref.py\"`", "请指定一个正确的程序，例如 `solution = \"ref.py\"`";
    nothing_to_draw() => "the description needs an `input`, a `function` or a `generator`, from which to make cases",
        "描述里要有 `input`、`function` 或 `generator`，才能生成用例";
    conditions_need_input() => "a condition needs an `input` or a `function` that has its names", "要先用 `input` 或 `function` 给出名字，才能写条件";
    sample_needs_input() => "a sample is an input, or an input and its output", "样例应当是一个输入，或者一个输入和它的输出";
    bad_sample(name, cause) => "sample {name} is not as described: {cause}", "样例 {name} 与描述不符：{cause}";
    bad_tolerance() => "the tolerance must be a number from 0 to 1, such as 1e-6", "误差应当是 0 到 1 之间的数，例如 1e-6";
    cannot_ignore(word) => "only `spacing`, `case`, `order` and `inner order` can be ignored, not {word}",
        "只能忽略 `spacing`、`case`、`order` 和 `inner order`，不能是 {word}";
    too_many_wrong(limit) => "the limit is {limit} wrong programs", "错误程序最多只能有 {limit} 个";
    not_a_program(key) => "{key} is not the name of a wrong program", "{key} 不是错误程序的文件名";
    quote_programs() => "write `\"slow.py\" = \"A sentence.\"` with both in quotes, and keep all other keys above `[wrong]`",
        "请写成 `\"slow.py\" = \"一句话。\"`，两边都加引号，其他的键要放在 `[wrong]` 上面";
    no_such_file() => "there is no such file", "没有这个文件";
    hint(text) => "{text}", "{text}";
    legend(layout) => "{layout}", "{layout}";

    no_cases() => "there are no cases here, such as 1.in with 1.out", "这里没有用例，例如 1.in 和 1.out";
    name_description() => "to use a description, name its .toml file", "如果要用描述文件，请直接写出 .toml 文件的名字";
    no_answer(path) => "{path} has no answer beside it, such as a file that ends in .out or .ans", "{path} 旁边没有对应的答案，例如以 .out 或 .ans 结尾的文件";
    too_many_cases(limit) => "there are more cases than the limit of {limit}", "用例数超过了 {limit} 的上限";
    several_problems() => "there are several problems here; name the folder of one", "这里有好几道题，请指定其中一道的文件夹";
    bad_yaml(detail) => "this is not valid YAML: {detail}", "这不是合法的 YAML：{detail}";
    unsupported_kind(kind) => "a problem with {kind} cannot be judged here", "这里无法评测带有 {kind} 的题目";
    no_validator() => "the package asks for a checker, but has none in a known language", "题目包要求使用判题程序，但里面没有可用语言写的判题程序";
}

gridplay_core::catalog! {
    pub(super) catalog "handout";
    is_built_in() => "a built-in exercise needs no ready cases, since it makes its own", "内置的题目会自己生成用例，不需要现成的用例";
    needs_checker() => "ready cases cannot judge an exercise that has a `checker`, since many outputs are right",
        "带有 `checker` 的题目有多个正确输出，不能只用现成的用例来评判";
    ask_for_one_output() => "ask for one right output, such as the least, or use `ignore` or `tolerance`",
        "请让正确输出唯一（例如取最小的），或改用 `ignore` 或 `tolerance`";
    no_room(limit) => "the statement and one case do not fit in the limit of {limit} bytes", "题面加上一个用例就超过了 {limit} 字节的上限";
    handout_too_long(limit) => "the exercise is over the limit of {limit} bytes", "题目超过了 {limit} 字节的上限";
    newer_handout(format) => "this exercise has format {format}", "这道题的格式版本是 {format}";
    damaged_handout() => "this is no exercise that gridplay has written", "这不是 gridplay 生成的题目";
    cases_left_out(count) => "the {count} largest {count|case does|cases do} not fit, so a slow program may pass",
        "最大的 {count} 个用例放不下，所以慢的程序也可能通过";
}

gridplay_core::catalog! {
    pub(super) catalog "notation";
    unexpected(text) => "{text} is not expected here", "这里不应出现 {text}";
    expected(what) => "expected {what} here", "这里应当是{what}";
    a_name() => "a name", "一个名字";
    ends_early() => "the line ends too early", "这一行没有写完";
    no_ellipsis() => "write `a[n]` for a line of n values, and `l r * q` for q lines", "一行 n 个数请写 `a[n]`，q 行请写 `l r * q`";
    line_too_long(limit) => "the line has more parts than the limit of {limit}", "这一行的成分超过了 {limit} 个的上限";
    too_nested(limit) => "this is nested deeper than the limit of {limit}", "嵌套的层数超过了 {limit} 的上限";
    too_many_names(limit) => "the limit is {limit} names", "名字最多只能有 {limit} 个";
    too_many_conditions(limit) => "the limit is {limit} conditions", "条件最多只能有 {limit} 个";
    no_names() => "the input has no names", "输入里没有任何名字";
    unknown_name(name) => "{name} is not a name that the input has by this point", "输入到这里为止还没有 {name} 这个名字";
    did_you_mean(name) => "did you mean {name}?", "是不是想写 {name}？";
    named_twice(name) => "{name} stands in the input twice", "{name} 在输入里出现了两次";
    only_whole_lists() => "a condition is about all values of a list, as with `a` or `a[i]`, and not about one", "条件针对的是列表里的所有值，例如 `a` 或 `a[i]`，不能只针对某一个";
    only_same_place() => "values are compared only at the same place, as in `a[i] < b[i]`, or with the next one, as in `a[i] < a[i+1]`",
        "只能比较同一位置上的值，例如 `a[i] < b[i]`，或者相邻的值，例如 `a[i] < a[i+1]`";
    whole_exponent() => "an exponent must be a whole number; for a root, write as in `k * k <= n`", "指数必须是整数；要表示开方，请写成 `k * k <= n` 这样";
    no_directed_tree() => "a tree has no directions; for the parent of each vertex, write as in `1 <= p <= i`", "树的边没有方向；要表示每个顶点的父顶点，请写成 `1 <= p <= i` 这样";
    range_needs_pattern(symbols) => "`in` takes each character by itself; for a range, write `matches [{symbols}]`", "`in` 后面的字符要逐个写出；要表示范围，请写 `matches [{symbols}]`";
    reject_others() => "the reference can print REJECT for an input that breaks a rule which cannot be written here",
        "这里写不出的规则，可以让参考程序对违反它的输入输出 REJECT";
    not_a_number(name) => "{name} is not a number", "{name} 不是数";
    use_length(name) => "the length of a text is written `|{name}|`", "字符串的长度写作 `|{name}|`";
    has_no_length(name) => "{name} has no length here", "{name} 在这里没有长度";
    say_pattern(name) => "a text needs a condition such as `{name} matches [a-z]+`, and a list needs its size, as in `{name}[n]`",
        "字符串需要 `{name} matches [a-z]+` 这样的条件，列表需要写出长度，例如 `{name}[n]`";
    empty_block() => "nothing follows that could be repeated", "后面没有可以重复的内容";
    after_the_end() => "nothing can follow blocks that go on until the input ends", "一直重复到输入结束的内容，后面不能再有别的内容";
    form_needs_key() => "each form of a line must start with its own number or quoted word, as in `1 x | 2 l r`",
        "一行的每种形式都要以各不相同的数字或带引号的词开头，例如 `1 x | 2 l r`";
    grid_stands_alone() => "a grid takes several lines, so it must stand alone", "矩阵占好几行，所以要单独写一行";
    count_is_list() => "the length of a list must be one number, and not a list", "列表的长度必须是一个数，不能是列表";
    rows_are_plain() => "the rows of an argument can have only single values", "作为参数的各行里只能有单个的值";
    nodes_need_count(name, bare) => "{name} needs its number of nodes, as in `{bare}[n]`", "{name} 需要写出节点数，例如 `{bare}[n]`";
    not_passed(name) => "{name} is neither a parameter of the function nor a size", "{name} 既不是函数的参数，也不是长度";
    spaces_need_line_end(name) => "{name} may be empty or have spaces, so it must be the last on its line", "{name} 可能为空或含有空格，所以必须位于行末";

    bad_decimals(limit) => "a number can have from 0 to {limit} decimals", "小数位数应在 0 到 {limit} 之间";
    size_is_whole(name) => "{name} is a size, so it must be a whole number", "{name} 是长度，所以必须是整数";
    two_kinds(name) => "another condition already says what {name} is", "另一个条件已经规定了 {name} 是什么";
    comes_later(name) => "{name} must come earlier in the input to be used here, and outside this list", "{name} 必须在输入里更早出现，并且不在这个列表里，才能用在这里";
    pattern_too_long(limit) => "the pattern is over the limit of {limit} bytes", "模式超过了 {limit} 字节的上限";
    bad_pattern(detail) => "this is no valid pattern: {detail}", "这不是合法的模式：{detail}";
    empty_class() => "the pattern allows no character here that can stand in a line", "模式在这里不允许任何可以写在一行里的字符";
    set_stands_alone() => "`in`, `is` and `sum` cannot be joined to other conditions", "`in`、`is` 和 `sum` 不能和别的条件连写";
    ambiguous_comma() => "it is unclear whether this comma parts two conditions; write each by itself", "看不出这个逗号是不是分隔两个条件，请把每个条件分开写";
    no_comparison() => "this is no known condition", "无法理解这个条件";
    known_conditions() => "write a comparison, or use `in`, `matches`, `distinct`, `sorted`, `permutation`, `tree`, `graph` or `sum`",
        "请写比较式，或使用 `in`、`matches`、`distinct`、`sorted`、`permutation`、`tree`、`graph` 或 `sum`";
    names_nothing() => "this comparison has no name of the input", "这个比较式里没有输入中的名字";
    bad_sum() => "a sum is over a name in a list or a block, and is compared with something outside that", "求和的对象应当是列表或重复块里的名字，并且要和它之外的量比较";
    no_such_index(name) => "{name} is not in a list that has this index", "{name} 不在带有这个下标的列表里";
    other_lists(name, other) => "{name} and {other} are in lists of different lengths", "{name} 和 {other} 所在的列表长度不同";
    not_a_list(name) => "{name} is not a list", "{name} 不是列表";
    not_among(symbol, name) => "{symbol} cannot be in {name}", "{name} 里不可能有 {symbol}";
    graph_needs_ends() => "a graph needs the two ends of its edges, as in `tree u v`", "图需要写出边的两个端点，例如 `tree u v`";
    graph_needs_vertices() => "the vertices are not known; add a condition such as `1 <= u, v <= n`", "不知道顶点的范围，请补上 `1 <= u, v <= n` 这样的条件";

    cannot_be_met() => "no input can meet this condition together with the others", "没有任何输入能同时满足这个条件和其他条件";
    none_found() => "no input was found that meets this condition together with the others", "找不到同时满足这个条件和其他条件的输入";
    use_generator() => "if there are such inputs, leave the condition to a `generator`", "如果确实有这样的输入，请把这个条件交给 `generator` 去满足";
    no_conditions(name) => "nothing says what `{name}` can be", "没有任何条件说明 `{name}` 可以是什么";
    bound_or_pattern(name) => "add a condition such as `1 <= {name} <= 100` or `{name} matches [a-z]{1,20}`",
        "请补上 `1 <= {name} <= 100` 或 `{name} matches [a-z]{1,20}` 这样的条件";
    no_upper_bound(name) => "`{name}` has no upper bound below 10^30", "`{name}` 没有小于 10^30 的上界";
    no_lower_bound(name) => "`{name}` has no lower bound above -10^30", "`{name}` 没有大于 -10^30 的下界";
    bound_or_digits(name) => "add one; a longer number is a text, as in `{name} matches [1-9][0-9]{0,99}`",
        "请补上；更长的数请当作字符串，例如 `{name} matches [1-9][0-9]{0,99}`";
    no_longest(name) => "the text `{name}` has no greatest length", "字符串 `{name}` 没有长度上限";
    bound_length(name) => "add a condition such as `|{name}| <= 100`", "请补上 `|{name}| <= 100` 这样的条件";
}

gridplay_core::catalog! {
    pub(super) catalog "values";
    at_line(line, inner) => "in its line {line}, {inner}", "在它的第 {line} 行，{inner}";
    breaks(condition) => "it breaks {condition}", "它不满足 {condition}";
    misfit(wanted, found) => "expected {wanted}, but found {found}", "应为{wanted}，实为 {found}";
    is_missing(wanted) => "{wanted} is missing", "缺少{wanted}";
    goes_on(found) => "the input should have ended before {found}", "输入应当在 {found} 之前就结束";
    line_goes_on(found) => "the line should have ended before {found}", "这一行应当在 {found} 之前就结束";
    too_many_values(limit) => "the input has more values than the limit of {limit}", "输入里的值超过了 {limit} 个的上限";
    wrong_length(name, length) => "a list of {name} has the length {length}, which does not fit its size", "{name} 的某个列表长度为 {length}，与规定的长度不符";
    bad_json(detail) => "an argument is not valid JSON: {detail}", "某个参数不是合法的 JSON：{detail}";
    a_whole_number(name) => "a whole number for {name}", "整数 {name}";
    a_decimal(name, decimals) => "a number with up to {decimals} {decimals|decimal|decimals} for {name}", "最多 {decimals} 位小数的 {name}";
    a_value(name) => "an allowed value of {name}", "允许的 {name} 值";
    a_list(name) => "a list for {name}", "列表 {name}";
    a_form() => "the start of one of the line's forms", "这一行某种形式的开头";
    an_argument() => "an argument", "参数";
    rows_of(count) => "a list of rows with {count} {count|value|values} each", "每行 {count} 个值的列表";
    a_tree() => "a binary tree, level by level", "按层写出的二叉树";
}
