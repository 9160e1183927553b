//! What is said about a learner's source file.
#![cfg_attr(not(feature = "source"), allow(dead_code, reason = "no source file is read"))]

gridplay_core::catalog! {
    pub(crate) catalog "source";
    unknown_ending(endings) => "the name does not end in {endings:or}", "文件名不是以 {endings:or} 结尾的";
    too_long() => "the source is over the limit of 1 MiB", "源代码超过了 1 MiB 的上限";
    empty() => "the file is empty", "文件是空的";
    too_tangled() => "the source is too tangled to be read as code", "源代码的结构过于复杂，无法解析";
    #[cfg(target_family = "wasm")]
    not_in_browser(language) => "{language} cannot be checked in a browser", "浏览器里无法检查 {language} 程序";

    notebook_too_long() => "the notebook is over the limit of 32 MiB", "笔记本超过了 32 MiB 的上限";
    not_a_notebook(line, cause) => "it is no Jupyter notebook: line {line}: {cause}", "这不是 Jupyter 笔记本：第 {line} 行：{cause}";
    notebook_language(language) => "the notebook is in {language}, not Python", "笔记本用的是 {language}，而不是 Python";
    converted_strings(encoding) => "the source seems to be in {encoding}, and was converted to UTF-8, where é takes 2 bytes and 是 takes 3; if its strings go wrong, save it as UTF-8 and check their sizes",
        "源文件看起来是 {encoding} 编码，已转成 UTF-8，其中 é 占 2 个字节，一个汉字占 3 个字节；如果字符串出了问题，请把文件另存为 UTF-8，并检查数组的长度";
    notebook_cells() => "the notebook's code cells are run in order as one program, whose lines are counted through",
        "笔记本的代码单元格会按顺序合成一个程序来运行，行号连续计算";

    cleaned(litter) => "the code was cleaned of {litter:and}, which a judge would refuse", "已从代码里去掉了{litter:and}，评测系统不接受这些内容";
    fence() => "a Markdown fence", "代码块标记";
    odd_spaces() => "no-break or invisible spaces", "不换行空格或不可见空格";
    blog_notice() => "a blog's notice", "博客的声明";
    line_numbers() => "line numbers", "行号";
    margin() => "an indent before every line", "每行前面多出的缩进";
    windows_only(names) => "a judge would refuse what it takes from Windows: {names}", "评测系统不接受这些 Windows 特有的写法：{names}";
    module_withheld(path, reason) => "it was not given {path}: {reason}", "没有把 {path} 提供给程序：{reason}";
    module_limit(files) => "the limit is {files} files and 1 MiB in all", "最多只能有 {files} 个文件，总共 1 MiB";

    needs_program(puzzle) => "`{puzzle}` is solved by a whole program", "`{puzzle}` 需要写完整的程序";
    no_function(name) => "there is no function {name}", "没有 {name} 这个函数";
    no_input_or_function(name) => "it reads no input, and has no function `{name}`", "程序没有读取输入，也没有 `{name}` 函数";
    no_input() => "it reads no input, so it is no whole program", "代码没有读取输入，所以不是完整的程序";
    function_flag() => "name the function to call with --function NAME", "请用 --function NAME 指定要调用的函数";
    must_take_numbers(name, count) => "{name} has {count} {count|parameter|parameters}, but must take k and the two sides",
        "{name} 有 {count} 个参数，但它的参数应当是 k、行数和列数";
    must_take_sized_board(name, count) => "{name} has {count} {count|parameter|parameters}, but must take a board and its sizes, as on LeetCode",
        "{name} 有 {count} 个参数，但它的参数应当和力扣上一样，是棋盘及其尺寸";
    must_take_board(name, count) => "{name} has {count} {count|parameter|parameters}, but must take a board",
        "{name} 有 {count} 个参数，但它的参数应当是一个棋盘";
    must_take(name, count, parameters) => "{name} has {count} {count|parameter|parameters}, but must take {parameters:and}",
        "{name} 有 {count} 个参数，但它的参数应当是 {parameters:and}";
    with_sizes(inner) => "{inner}, with the size after each array as on LeetCode", "{inner}，并且和力扣上一样，每个数组后面跟着它的长度";
    chosen_version(name, line, others) => "{name} on line {line} was checked, and not the file's {others} other {others|version|versions}",
        "检查的是第 {line} 行的 {name}，而不是文件里的另外 {others} 个版本";
    gets_path(what) => "it looks at its arguments, so it gets the path of a file with the {what}", "程序用到了命令行参数，所以会收到{what}文件的路径";
    run_whole() => "it reads input, so it is run whole", "程序会读取输入，所以按完整的程序运行";
    function_flag_for(name) => "--function {name} calls only that", "加上 --function {name} 就只调用这个函数";
    calling(signature) => "calling {signature}", "调用 {signature}";
    calling_with_board(signature) => "calling {signature} with the board", "以棋盘为参数调用 {signature}";
    calling_by_names(signature, order) => "calling {signature} with ({order}), going by those names", "根据参数名，按 ({order}) 的顺序调用 {signature}";
    calling_by_trial(signature, order) => "calling {signature} with ({order}); the names do not tell the order, and no other passes more cases",
        "按 ({order}) 的顺序调用 {signature}；从参数名看不出顺序，而其他顺序都不能通过更多用例";

    install_python() => "install Python 3 (Debian and Ubuntu: apt install python3)", "请安装 Python 3（Debian 和 Ubuntu：apt install python3）";
    install_c() => "install gcc or clang (Debian and Ubuntu: apt install gcc; Windows: MinGW-w64)",
        "请安装 gcc 或 clang（Debian 和 Ubuntu：apt install gcc；Windows：MinGW-w64）";
    install_cpp() => "install g++ or clang++ (Debian and Ubuntu: apt install g++; Windows: MinGW-w64)",
        "请安装 g++ 或 clang++（Debian 和 Ubuntu：apt install g++；Windows：MinGW-w64）";
    install_java() => "install a JDK, for javac and java (Debian and Ubuntu: apt install default-jdk)",
        "请安装 JDK，以获得 javac 和 java（Debian 和 Ubuntu：apt install default-jdk）";
    install_node() => "install Node.js (Debian and Ubuntu: apt install nodejs)", "请安装 Node.js（Debian 和 Ubuntu：apt install nodejs）";
    install_go() => "install Go (Debian and Ubuntu: apt install golang)", "请安装 Go（Debian 和 Ubuntu：apt install golang）";
    install_mingw() => "install Dev-C++ or MinGW-w64; if you have one, add its `bin` folder to the PATH",
        "请安装 Dev-C++ 或 MinGW-w64；如果已经装了，请把它的 `bin` 文件夹加到 PATH 里";
    install_on_windows(tool, site) => "install {tool} from {site}, and open a new terminal", "请从 {site} 下载并安装 {tool}，然后重新打开终端";
    install_rust() => "install Rust, with rustup", "请用 rustup 安装 Rust";
}
