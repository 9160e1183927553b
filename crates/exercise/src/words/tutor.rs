//! What is said about a run on one input, and about its steps.

gridplay_core::catalog! {
    pub(crate) catalog "tryout";
    input_too_long(bytes) => "the input is over the limit of {bytes} bytes", "输入超过了 {bytes} 字节的上限";
    answer_too_long(bytes) => "the answer would be over the limit of {bytes} bytes", "答案会超过 {bytes} 字节的上限";
    one_small_query(most) => "give one query, with numbers from 0 to {most}", "请只给出一组数据，每个数在 0 到 {most} 之间";
    no_answer(cause) => "there is no right answer to compare with: {cause}", "没有可供对照的正确答案：{cause}";
    not_as_described(cause) => "the input is not as described: {cause}", "输入与描述不符：{cause}";
    not_given() => "this input is none of the exercise's ready cases", "这个输入不是题目的现成用例";
    rejected() => "the reference rejects this input", "参考程序拒绝了这个输入";
    too_slow_for_reference() => "the reference breaks a limit on this input", "参考程序在这个输入上超出了限制";
    write_arguments(names) => "write {names:and} as JSON, with one argument on each line", "请用 JSON 写出 {names:and}，每行一个参数";
}

gridplay_core::catalog! {
    pub(crate) catalog "steps";
    too_many_steps(count) => "Only the first {count} steps were kept, and the program ran on. Look for a loop or a recursion that never ends, or try a smaller input.",
        "只保留了前 {count} 步，之后程序还在继续运行。请看看有没有停不下来的循环或递归，或者换一个更小的输入。";
    too_costly(count) => "Only the first {count} steps were kept, since more would take too much time or room. Try a smaller input.",
        "只保留了前 {count} 步，再多就太费时间或空间了。请换一个更小的输入。";
    too_deep(count) => "Only the first {count} steps were kept, since the calls then came near Python's limit. Look for a recursion that never ends.",
        "只保留了前 {count} 步，这时调用的层数已接近 Python 的上限。请看看有没有停不下来的递归。";
    cut_short(count) => "The steps end after {count}, where the program was stopped.", "程序在第 {count} 步之后被停止，后面没有记录。";

    next_line(line) => "Line {line} is next.", "接下来执行第 {line} 行。";
    calls(name) => "{name} is called.", "调用 {name}。";
    returns(name, value) => "{name} returns {value}.", "{name} 返回 {value}。";
    yields(name, value) => "{name} yields {value}.", "{name} 产出 {value}。";
    raises(line, error) => "Line {line} raises {error}.", "第 {line} 行抛出 {error}。";
    ends() => "The program ends.", "程序结束。";

    has_heavy_cell(name, row, col, weight, k) => "{name} now has row {row}, column {col}. The robot cannot go there: the digits add up to {weight}, and k is {k}.",
        "{name} 里现在有了第 {row} 行第 {col} 列。机器人不能去那里：数位和是 {weight}，而 k 是 {k}。";
    has_walled_off_cell(name, row, col) => "{name} now has row {row}, column {col}. The robot cannot go there: heavy cells wall it off.",
        "{name} 里现在有了第 {row} 行第 {col} 列。机器人不能去那里：它被重格子挡住了。";
    has_outside_cell(name, row, col) => "{name} now has row {row}, column {col}, which is outside the grid.",
        "{name} 里现在有了第 {row} 行第 {col} 列，它在网格之外。";
    has_staying_tile(name, row, col) => "{name} now marks row {row}, column {col}, but that tile is in no run.",
        "{name} 现在标记了第 {row} 行第 {col} 列，但那个方块不在任何一条连线里。";
}
