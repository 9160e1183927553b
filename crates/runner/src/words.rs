//! What this crate says, in English and Chinese.

gridplay_core::catalog! {
    pub(crate) catalog "check";
    cannot_write_in(folder) => "cannot write in {folder}", "无法在 {folder} 里写入文件";
    cannot_start(program) => "cannot start {program}", "无法启动 {program}";
    no_such_exercise(name, puzzles) => "{name} is no file or folder, and none of {puzzles:or}", "{name} 既不是文件或文件夹，也不是 {puzzles:or} 之一";
    unreadable(reason) => "it cannot be read: {reason}", "无法读取：{reason}";
    file_too_large(mib) => "it is over the limit of {mib} MiB", "它超过了 {mib} MiB 的上限";
    too_many_files(files, depth) => "it is over the limit of {files} files, in folders {depth} deep", "它超过了 {files} 个文件、{depth} 层文件夹的上限";
    interrupted() => "the check was interrupted", "检查被中断了";
    missing_tool(language, tool) => "{language} needs `{tool}`, and none that works is on the PATH", "{language} 需要 `{tool}`，但 PATH 里没有能用的";
    crlf_shebang(path) => "the #! line of {path} ends in CRLF, as on Windows", "{path} 的 #! 行以 CRLF 结尾，这是 Windows 的换行方式";
    save_with_lf() => "save the file with LF line endings, or put its interpreter first", "请用 LF 换行保存文件，或在前面写上解释器";
    remove_quotes() => "leave out the quotes round the command, or put `sh -c` first", "请去掉命令两边的引号，或在前面加上 `sh -c`";
    remove_quotes_on_windows() => "leave out the quotes round the command, or put `cmd /c` first", "请去掉命令两边的引号，或在前面加上 `cmd /c`";
    add_interpreter() => "put its interpreter first", "请在前面写上解释器";
    give_as_source(puzzle, name) => "a source file needs no `--`: gridplay check {puzzle} {name}", "源文件不需要 `--`：gridplay check {puzzle} {name}";
    add_dot_slash(name) => "write ./{name}, or put its interpreter first", "请写成 ./{name}，或在前面写上解释器";
    make_executable() => "make it executable, or put its interpreter first", "请给它加上执行权限，或在前面写上解释器";
}

/// Each system uses only some of these.
#[allow(dead_code)]
pub(crate) mod sandbox {
    gridplay_core::catalog! {
        pub(crate) catalog "sandbox";
        other_system() => "gridplay has one only for Linux on x86-64 and ARM64", "gridplay 的沙箱只支持 x86-64 和 ARM64 上的 Linux";
        no_landlock(error) => "this kernel offers no Landlock, which came with Linux 5.13 ({error})", "这个内核没有提供 Landlock，它从 Linux 5.13 起才有（{error}）";
        no_seccomp(error) => "this system does not let seccomp supervise a program ({error})", "这个系统不允许用 seccomp 监管程序（{error}）";
    }
}
