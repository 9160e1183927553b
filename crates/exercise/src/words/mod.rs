//! What this crate says, in English and Chinese. The known mistakes are in `mistake.rs`.

pub(crate) mod advice;
pub(crate) mod helpers;
pub(crate) mod source;
pub(crate) mod tutor;

gridplay_core::catalog! {
    pub(crate) catalog "exercise";
    not_set_by_judge(judge, puzzles, puzzle) => "{judge} sets {puzzles:and}, but not `{puzzle}`", "{judge} 上有 {puzzles:and}，但没有 `{puzzle}`";
    bad_max_size(least, limit, size) => "the largest size must be from {least} to the limit of {limit} for this puzzle, not {size}",
        "这道题的最大规模应在 {least} 到上限 {limit} 之间，不能是 {size}";
    sizes_are_given() => "this exercise's cases are given, so their size cannot be set", "这道题的用例是现成的，不能设置规模";
    needs_preparation() => "this exercise has programs of its own, so its cases need a `Preparation`", "这道题带有自己的程序，它的用例要用 `Preparation` 来生成";
    own_mistake(sentence) => "{sentence}", "{sentence}";
    no_order() => "only `reach` has an order of arguments", "只有 `reach` 可以设置参数顺序";
    no_frames() => "only `maze` has frames", "只有 `maze` 才有帧";
    bad_case_count(limit, count) => "the number of cases must be from 1 to the limit of {limit}, not {count}",
        "用例数应在 1 到上限 {limit} 之间，不能是 {count}";
    cases_too_large(mib) => "the cases are over the limit of {mib} MiB", "用例的总大小超过了 {mib} MiB 的上限";
    ask_for_smaller() => "ask for fewer or smaller ones", "请减少用例，或缩小规模";
    reach_legend(order) => "{order}", "{order}";
    maze_legend() => "the maze, an empty line, the commands", "迷宫、一个空行、指令";

    acts_like(inner) => "Your program acts like one that {inner}.", "可能是因为{inner}。";
    acts_like_quoting(inner, quotes) => "Your program acts like one that {inner}: {quotes}.", "可能是因为{inner}（{quotes}）。";
    see_line(inner, line) => "{inner} See line {line}.", "{inner}请看第 {line} 行。";
    unsanitized() => "not every case could be run with the sanitizers, so an access outside an array may have gone unseen",
        "有些用例无法在内存检查（sanitizer）下运行，所以可能有数组越界没被发现";
    keeps_state(call, mistake) => "LeetCode would refuse this function, since {call} is right in a new process but not after other calls. It {mistake}.",
        "这个函数在力扣上不会通过：{call} 在新进程里是对的，在其他调用之后就错了。原因：{mistake}。";
    case_number(number) => "case {number}", "用例 {number}";
}

gridplay_core::catalog! {
    pub(crate) catalog "verdict";
    accepted() => "Accepted", "通过";
    wrong_answer() => "Wrong answer", "答案错误";
    runtime_error() => "Runtime error", "运行错误";
    time_limit() => "Time limit exceeded", "运行超时";
    memory_limit() => "Memory limit exceeded", "内存超限";
    output_limit() => "Output limit exceeded", "输出超限";
    compile_error() => "Compile error", "编译错误";
    not_judged() => "Not judged", "未评测";
    not_submitted() => "Not submitted", "未提交";

    the_program() => "The program", "程序";
    the_compiler() => "The compiler", "编译器";
    does_not_compile() => "The file does not compile.", "文件无法通过编译。";
    exited(who, status) => "{who} exited with status {status}.", "{who}以状态码 {status} 退出。";
    killed(who, signal) => "{who} was ended by signal {signal}.", "{who}被信号 {signal} 终止。";
    crashed(who, cause, code) => "{who} crashed: {cause} ({code}).", "{who}崩溃了：{cause}（{code}）。";
    access_violation() => "access violation", "访问了不属于它的内存";
    stack_overflow() => "stack overflow", "栈溢出";
    division_by_zero() => "division by zero", "除以零";
    illegal_instruction() => "illegal instruction", "非法指令";
    damaged_heap() => "heap corruption", "堆被破坏";
    aborted() => "abort, or a buffer overrun", "异常中止，或缓冲区溢出";
    missing_dll() => "a DLL that it needs is missing or does not fit", "需要的 DLL 不存在或不匹配";
    other_fault() => "unhandled exception", "未处理的异常";
    raised() => "The function raised an exception.", "函数抛出了异常。";
    too_slow(who, seconds) => "{who} used over {seconds} s of CPU time.", "{who}用的 CPU 时间超过了 {seconds} 秒。";
    stalled(who, seconds) => "{who} was still running after {seconds} s.", "{who}过了 {seconds} 秒仍没有结束。";
    too_large(who, mib) => "{who} held over {mib} MiB of memory.", "{who}占用的内存超过了 {mib} MiB。";
    flooded_output(who, mib) => "{who} wrote over {mib} MiB to standard output.", "{who}向标准输出写入了超过 {mib} MiB 的内容。";
    flooded_errors(who, mib) => "{who} wrote over {mib} MiB to standard error.", "{who}向标准错误写入了超过 {mib} MiB 的内容。";
    flooded_files(who, mib) => "{who} filled the {mib} MiB that its files may take.", "{who}写的文件达到了 {mib} MiB 的上限。";
    too_many_processes(who, limit) => "{who} started over {limit} processes and threads.", "{who}启动了超过 {limit} 个进程和线程。";
    out_of_bounds() => "The program used memory outside an array.", "程序访问了数组之外的内存。";
    out_of_bounds_at(line) => "The program used memory outside an array at line {line}.", "程序在第 {line} 行访问了数组之外的内存。";
    used_after_free() => "The program used memory that was freed.", "程序访问了已经释放的内存。";
    used_after_free_at(line) => "The program used memory that was freed at line {line}.", "程序在第 {line} 行访问了已经释放的内存。";
    only_after_calls(inner, count, last) => "{inner} It is right in a new process, but not after {count} other {count|call|calls}, ending with {last}.",
        "{inner}这次调用在新进程里结果正确，但在另外 {count} 次调用之后就错了，其中最后一次是 {last}。";
    error_line(text) => "{text}", "{text}";

    differs(line, column, expected, got) => "At line {line}, column {column}: expected {expected}, got {got}.",
        "第 {line} 行第 {column} 列：应为{expected}，实为{got}。";
    word_differs(number, expected, got) => "At word {number}: expected {expected}, got {got}.", "第 {number} 个词：应为{expected}，实为{got}。";
    word(word) => "{word}", " {word}";
    differs_in_any_order() => "The output is not the expected one, in any order.", "不论按什么顺序，输出都与正确输出不同。";
    end_of_output() => "the end of the output", "输出的结尾";
    end_of_line() => "the end of the line", "行尾";
    space() => "a space", "空格";
    not_utf8() => "bytes that are not UTF-8 (save your file as UTF-8)", "不是 UTF-8 的字节（请把源文件存为 UTF-8）";
    in_gbk(symbol) => "`{symbol}` in GBK (save your file as UTF-8)", " GBK 编码的 `{symbol}`（请把源文件存为 UTF-8）";
    byte_order_mark() => "a byte order mark", "字节顺序标记";
    character(symbol) => "`{symbol}`", " `{symbol}`";
    unicode_character(symbol, hex) => "`{symbol}` (U+{hex})", " `{symbol}`（U+{hex}）";
}

gridplay_core::catalog! {
    pub(crate) catalog "package";
    hydro_memory(limit, mib) => "Hydro's limit is {limit} MiB, not {mib}", "Hydro 的内存上限是 {limit} MiB，不能是 {mib}";
    hydro_cases(limit, count) => "Hydro's limit is {limit} cases, not {count}", "Hydro 最多允许 {limit} 个用例，不能是 {count} 个";
    hydro_time(total, limit, seconds) =>
        "Hydro cancels a problem whose time limits add up to over {total} s, and doubles them for Java, so the limit is {limit} s, not {seconds}",
        "时限总和超过 {total} 秒的题目会被 Hydro 取消评测，而 Java 的时限还要加倍，所以时限最多是 {limit} 秒，不能是 {seconds} 秒";
    hydro_total_time(total, seconds, limit, count) =>
        "Hydro cancels a problem whose time limits add up to over {total} s, and doubles them for Java, so at {seconds} s each the limit is {limit}, not {count} cases",
        "时限总和超过 {total} 秒的题目会被 Hydro 取消评测，而 Java 的时限还要加倍，所以每个用例 {seconds} 秒时最多有 {limit} 个用例，不能是 {count} 个";
    no_package_of_function() => "a judge's package is for whole programs, and this exercise asks for a function", "评测系统的题目包只适用于完整的程序，而这道题要求写函数";
    checker_cannot_move(name) => "{name} cannot go into a package, which takes a checker in C++ or in one file of Python, with testlib's convention",
        "{name} 不能放进题目包；判题程序必须遵循 testlib 的约定，并且用 C++ 或单个 Python 文件写成";
    less_memory() => "ask for less memory", "请调低内存限制";
    fewer_cases() => "ask for fewer", "请减少用例";
    less_time() => "ask for less time", "请缩短时限";
    fewer_or_quicker(milliseconds) => "ask for fewer cases, or for a time limit of {milliseconds}ms or less", "请减少用例，或把时限设为不超过 {milliseconds}ms";
    domjudge_name() => "DOMjudge needs an ASCII letter or digit in an archive's name; rename the package",
        "DOMjudge 要求压缩包的名字里有 ASCII 字母或数字；请给题目包改名";
    kattis_name() => "Kattis takes only a name of a to z and 0 to 9; rename the package", "Kattis 只接受由 a 到 z 和 0 到 9 组成的名字；请给题目包改名";
    sample_input(number) => "Sample input {number}", "样例输入 {number}";
    sample_output(number) => "Sample output {number}", "样例输出 {number}";
    one_empty_line() => "one empty line", "空一行";
    no_empty_line() => "no empty line", "不空行";
}

gridplay_core::catalog! {
    pub(crate) catalog "cases";
    bad_time(least, most) => "give seconds from {least} to {most}, such as `2` or `500ms`", "请给出 {least} 到 {most} 之间的秒数，例如 `2` 或 `500ms`";
    bad_memory(most) => "give MiB from 1 to {most}, such as `256` or `1G`", "请给出 1 到 {most} 之间的 MiB 数，例如 `256` 或 `1G`";
}
