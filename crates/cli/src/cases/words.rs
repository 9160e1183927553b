//! What `cases` says, in English and Chinese.

gridplay_core::catalog! {
    pub(super) catalog "cases";
    judge_needs_puzzle() => "--judge is for the built-in exercises; a description states its own limits", "--judge 只适用于内置的题目；描述文件可以自己写明限制";
    too_few(found) => "found only {found} different cases inside these limits", "在这些限制之内只找到了 {found} 个不同的用例";
    no_limits_in_data() => "bare test data has no time or memory limit; see --package", "单纯的测试数据不带时间和内存限制；请参看 --package";
    kattis_time() => "DOMjudge takes this time limit; Kattis works out its own", "DOMjudge 会采用这个时限；Kattis 则会自己计算";

    not_empty(path) => "{path} exists already, and is not empty", "{path} 已经存在，而且不是空的";
    force_flag() => "--force replaces the cases in it", "加上 --force 可以替换其中的用例";
    cannot_write_into(path, reason) => "cannot write into {path}: {reason}", "无法写入 {path}：{reason}";
    name_a_folder() => "name a folder, or a file that ends in .zip", "请指定一个文件夹，或以 .zip 结尾的文件";
    is_folder(name) => "{name} is a folder", "{name} 是文件夹";
    cannot_pack(path, reason) => "cannot pack {path}: {reason}", "无法打包 {path}：{reason}";

    writing() => "writing the cases", "正在写入用例";
    wrote(count, path) => "Wrote {count} {count|case|cases} to {path}", "已把 {count} 个用例写入 {path}";
    wrote_problem(count, path) => "Wrote a problem with {count} {count|case|cases} to {path}", "已把一道有 {count} 个用例的题目写入 {path}";
}
