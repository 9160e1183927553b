//! What `check` says, in English and Chinese.

gridplay_core::catalog! {
    pub(super) catalog "check";
    making_cases() => "making the cases", "正在生成用例";
    checking() => "checking", "正在检查";
    unsandboxed(reason) => "the file runs with your rights, and in no sandbox: {reason}", "文件将以你的权限运行，没有沙箱保护：{reason}";
    unknown_ending(endings) => "its name does not end in {endings:or}", "文件名不是以 {endings:or} 结尾的";
    rename_or_command() => "rename it, or give the command that runs it after `--`", "请给它改名，或在 `--` 后面写出运行它的命令";
    link_out_of_folder() => "it is a link out of the folder", "它是指向文件夹之外的链接";
    broken_tools(language, error) => "the tools for {language} do not work: {error}", "{language} 的工具无法使用：{error}";
    broken_tools_in_sandbox(language, error) => "the tools for {language} do not work in the sandbox: {error}", "{language} 的工具在沙箱里无法使用：{error}";
    or_no_sandbox(inner) => "{inner}, or use --no-sandbox", "{inner}，或加上 --no-sandbox";

    all_passed(verdict, cases) => "{verdict}: {cases} {cases|case|cases} passed", "{verdict}：{cases} 个用例全部正确";
    failed(verdict, number, cases) => "{verdict} on case {number} of {cases}", "{verdict}：第 {number} 个用例（共 {cases} 个）";
    shrunk(inner) => "{inner}, shrunk", "{inner}，输入已缩小";
    partly_shrunk(inner) => "{inner}, shrunk until the budget ran out", "{inner}，输入已在允许的尝试次数内尽量缩小";
    call() => "Call", "调用";
    input() => "Input", "输入";
    expected() => "Expected", "正确输出";
    got() => "Got", "你的输出";
    returned() => "Returned", "返回值";
    printed() => "End of what it printed", "打印内容的末尾";
    standard_error() => "End of standard error", "标准错误的末尾";
    nothing() => "(nothing)", "（没有内容）";
    lines_in_all(lines) => "... ({lines} lines in all)", "...（共 {lines} 行）";
    labelled(label, text) => "{label} {text}", "{label}{text}";
    warning_label() => "Warning:", "警告：";
    hint_label() => "Hint:", "提示：";
    replay_label() => "Replay this input:", "重跑这个输入：";
    repeat_label() => "Repeat this check:", "重复这次检查：";
    how_to_repeat(seed) => "To repeat this check, run it with --seed {seed}.", "要重复这次检查，请在运行时加上 --seed {seed}。";
    saved(path) => "The input is saved in {path}", "输入已保存到 {path}";
    how_to_save() => "To keep the input, add --save FILE.", "要保存这个输入，请加上 --save FILE。";
    how_to_save_command() => "To keep the input, add --save FILE before the `--`.", "要保存这个输入，请在 `--` 前面加上 --save FILE。";
}
