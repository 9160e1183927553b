//! What every command says, in English and Chinese.

gridplay_core::catalog! {
    pub(super) catalog "command";
    error_label() => "error:", "错误：";
    help_label() => "help:", "建议：";
    note_label() => "note:", "说明：";

    bad_usage(report) => "{report}", "参数有误：{report}";
    see_help() => "--help lists the arguments", "加上 --help 可以查看所有参数";
    unknown_argument(name) => "there is no argument `{name}`", "没有 `{name}` 这个参数";
    unknown_command(name) => "there is no command `{name}`", "没有 `{name}` 这个命令";
    missing_arguments(names) => "{names:and} must be given", "缺少 {names}";
    arguments_conflict(name, others) => "{name} cannot be used with {others:or}", "{name} 不能与 {others:or} 同时使用";
    missing_value(name) => "{name} needs a value", "{name} 需要一个值";
    bad_value(value, name) => "`{value}` is no value for {name}", "{name} 不能取 `{value}`";
    unexpected_value(name, value) => "{name} takes no value such as `{value}`", "{name} 后面多了一个值 `{value}`";
    given_twice(name) => "{name} is given twice", "{name} 出现了不止一次";
    missing_command(names) => "a command is missing: {names:or}", "缺少命令：可以是 {names:or}";
    did_you_mean(names) => "did you mean {names:or}?", "是不是想用 {names:or}？";
    needs_whole_number() => "it takes a whole number within its range", "需要一个在允许范围内的整数";
    needs_number() => "it takes a number", "需要一个数";
    allowed_range(low, high) => "it takes {low} to {high}", "可以取 {low} 到 {high}";
    least_allowed(low) => "it takes {low} or more", "至少要是 {low}";
    choices(values) => "it takes {values:or}", "可以取 {values:or}";

    spelled_out() => "a character that no installed font has is written as its code, such as <U+5173>",
        "已安装的字体里没有的字符，会写成它的编码，例如 <U+5173>";

    cannot_read(path, reason) => "cannot read {path}: {reason}", "无法读取 {path}：{reason}";
    cannot_write(path, reason) => "cannot write {path}: {reason}", "无法写入 {path}：{reason}";
    cannot_print(reason) => "cannot write standard output: {reason}", "无法写入标准输出：{reason}";
    cannot_read_stdin(reason) => "cannot read standard input: {reason}", "无法读取标准输入：{reason}";
    input_too_long(limit) => "the input is over the limit of {limit} MiB", "输入超过了 {limit} MiB 的上限";
    #[cfg(windows)]
    no_match(pattern) => "no file matches {pattern}", "没有与 {pattern} 匹配的文件";
    reading_keyboard() => "reading from the keyboard; end with Ctrl-D (Windows: Ctrl-Z, Enter)",
        "正在从键盘读入；按 Ctrl-D 结束（Windows：Ctrl-Z 再回车）";
    no_levels(path) => "cannot read {path}: the folder has no .toml or .json file with a level",
        "无法读取 {path}：这个文件夹里没有 .toml 或 .json 关卡文件";
    no_level() => "this is not a level, and is left out", "这不是关卡，已略过";
    bad_files(count, total) => "{count} of {total} files cannot be used", "{total} 个文件里有 {count} 个无法使用";
    input_is_output(path) => "{path} is both an input and the output", "{path} 既是输入又是输出";
    use_another_name() => "write to another name; --force does not replace an input", "请换一个输出文件名；--force 不会覆盖输入文件";
    output_exists(path) => "{path} exists already", "{path} 已存在";
    force_replaces() => "--force replaces it", "加上 --force 可以覆盖它";
    nothing_written() => "no file was changed or added", "没有改动或新增任何文件";
    partly_written() => "the files before it were written, and those after it were not", "它前面的文件已写入，后面的没有写入";
    unknown_extension() => "the name does not tell which format to write", "从文件名看不出要写成什么格式";
    picture_extensions() => "end it with .svg, .png or .pdf", "请以 .svg、.png 或 .pdf 结尾";
    too_many_pages(pages) => "there are {pages} pages, and an SVG or PNG file holds one", "共有 {pages} 页，而 SVG 或 PNG 文件只能放一页";
    write_pdf() => "write a .pdf file", "请写成 .pdf 文件";

    using_seed(seed) => "using --seed {seed}", "使用 --seed {seed}";
    time_left(percent, time) => "{percent}%, {time} left", "{percent}%，还需 {time}";
    open_is_meant() => "or give --open if the maze is meant as it is", "如果迷宫本来就是这样，请加上 --open";
}

gridplay_core::catalog! {
    pub(super) catalog "system";
    not_found() => "No such file or directory", "没有这个文件或文件夹";
    denied() => "Permission denied", "没有权限";
    is_folder() => "Is a directory", "这是一个文件夹";
    not_folder() => "Not a directory", "这不是文件夹";
    disk_full() => "No space left on device", "磁盘已满";
    link_loop() => "its links go round in a loop", "它的链接构成了循环";
    other(reason) => "{reason}", "{reason}";
}
