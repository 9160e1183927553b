//! What the studies of a level say, in English and Chinese.

// Simulating, comparing and tuning.
gridplay_core::catalog! {
    pub(crate) catalog "study";
    game_limit(limit) => "the limit is 1 to {limit} games", "局数须在 1 到 {limit} 之间";
    first_game_limit(limit) => "the number of the first game must be below {limit}", "起始编号须小于 {limit}";
    parts_missing() => "the parts do not add up to the job's games", "各部分的局数加起来与任务的局数不符";
    totals_misfit() => "these totals have another move limit or horizon", "这些结果的步数上限或续玩的步数不同";
    pieces_without_goals(piece) => "the level draws {piece} but has no [goals], so every game would be won",
        "关卡里画了{piece}，却没有 [goals]，所以每一局都会获胜";
    add_goals() => "add its goals; to study only its points, ask for too many, as in `score = 1000000000`",
        "请补上目标；如果只想研究得分，可以定一个达不到的分数，例如 `score = 1000000000`";
    nothing_to_compare(name) => "level {name} has no [goals], so it has no win rate to compare", "关卡 {name} 没有 [goals]，所以没有胜率可比";
    target_without_goals() => "without [goals], no move limit is sought for the target win rate", "没有 [goals]，所以不会为目标胜率寻找步数上限";

    easier(points) => "B is easier than A, by {points} points.", "B 比 A 容易 {points} 个百分点。";
    harder(points) => "B is harder than A, by {points} points.", "B 比 A 难 {points} 个百分点。";
    no_difference(points) => "These games show no difference; any is likely within {points} points.",
        "这些对局看不出差别；即使有，多半也不超过 {points} 个百分点。";
    tolerance_range() => "a tolerance is from 0 to below 1, or a percentage with %: five points are 0.05 or 5%",
        "容差须不小于 0 且小于 1，或写成带 % 的百分数：五个百分点写作 0.05 或 5%";
    nothing_in_common() => "the two packs have no level of the same name", "两组关卡里没有同名的关卡";
    pairing_by_path() => "levels are paired by their paths within the two folders, or else by their `name`", "关卡先按各自在文件夹内的路径配对，再按 `name` 配对";
    named_twice(path) => "a pack has two levels called {path}", "同一组里有两个关卡都叫 {path}";
    goals_on_one_side(path) => "{path} has [goals] in only one of the packs, so it has no win rates to compare",
        "{path} 只在其中一组里有 [goals]，所以没有胜率可比";
    shift_beyond() => "beyond the tolerance", "超出容差";
    shift_in_doubt() => "in doubt", "无法确定";
    shift_within() => "within the tolerance", "在容差之内";
    shift_alike() => "plays alike", "玩法相同";
    shift_no_goals() => "changed, but has no goals", "有改动，但没有目标";
    shift_added() => "added", "新增";
    shift_removed() => "removed", "已删除";

    lost_out_of_moves() => "running out of moves", "步数用完";
    lost_to_rule(piece) => "the rule of {piece}", "{piece}的规则";
    lost_stuck() => "a board with no legal swap", "没有可行的交换";
    lost_giving_up() => "the bot picking no swap", "机器人没有选择交换";

    rate_range() => "a rate is above 0 and at most 1, or a percentage with %", "胜率须大于 0 且不超过 1，或写成带 % 的百分数";
    bad_rate(text) => "{text} is no rate: a rate is above 0 and at most 1, or a percentage with %",
        "{text} 不是胜率：胜率须大于 0 且不超过 1，或写成带 % 的百分数";
    rate_count(rates, levels) => "there are {rates} {rates|rate|rates} for {levels} {levels|level|levels}", "有 {levels} 关，却给了 {rates} 个胜率";
    rate_forms() => "give one rate, one for each level, or a ramp such as 0.9..0.3", "请给一个胜率，或每关一个，或像 0.9..0.3 这样的渐变范围";
    nothing_to_tune() => "the level has no [goals], so it has no win rate to tune", "关卡没有 [goals]，所以没有胜率可调";
    key_not_in_file(key) => "the file has no `{key}`", "文件里没有 `{key}`";
    few_games() => "with so few games, a rate may be off by more than two points", "局数这么少，胜率的误差可能超过两个百分点";
    too_hard() => "too hard with the most moves allowed: allow more moves, tune for a stronger player, or make the goals or the layout easier",
        "步数给到上限也太难：请放宽步数，或针对更强的玩家调整，或降低目标、简化棋盘";
    too_easy() => "too easy even with one move: ask for more in the goals, or add a color or obstacles", "只给一步也太容易：请提高目标，或增加颜色、障碍";
    between_moves() => "one move more or less changes the win rate too much: ask for more in the goals, so that the level takes more moves",
        "多一步或少一步，胜率就变化太大：请提高目标，让一局的步数更多";
    between_moves_with_locks() => "one move more or less changes the win rate too much: lift a lock, or ask for more in the goals, so that the level takes more moves",
        "多一步或少一步，胜率就变化太大：请解除锁定，或提高目标，让一局的步数更多";
    unknown_lock(text) => "{text} cannot be locked; `goals` and `weights` can", "不能锁定 {text}；可以锁定的是 `goals` 和 `weights`";
}

// Merging shards.
gridplay_core::catalog! {
    pub(super) catalog "study";
    no_results() => "the input is empty", "输入是空的";
    too_many_results(limit) => "over the limit of {limit} results", "结果超过了 {limit} 条的上限";
    result_is_csv() => "this is CSV, which lacks the counts that are added up", "这是 CSV，里面没有合并所需的计数";
    bad_result(detail) => "{detail}", "这不是有效的结果（{detail}）";
    inconsistent_result() => "its counts do not add up", "这条结果里的计数对不上";
    give_json() => "give what `match simulate --json` of this release printed", "请提供当前版本的 `match simulate --json` 的输出";
    shards_of_two_levels(path) => "the shards of `{path}` are of two different levels", "`{path}` 的分片来自两个不同的关卡";
    replay_shards() => "the level was edited in between; play all shards from one version", "关卡在此期间被修改过；请用同一个版本运行所有分片";
    shards_lack_games(path, first, last) => "the shards of `{path}` lack the games {first} to {last}", "`{path}` 的分片缺少第 {first} 到 {last} 局";
    shards_start_early(path, start, expected) => "the shards of `{path}` start at game {start}, not at {expected}",
        "`{path}` 的分片从第 {start} 局开始，而不是第 {expected} 局";
    shards_overlap(path, game) => "the shards of `{path}` hold game {game} twice", "`{path}` 的分片里第 {game} 局出现了两次";
    shards_differ_in_seed(path) => "the shards of `{path}` have another seed or target win rate", "`{path}` 的分片用了不同的种子或目标胜率";
    shards_differ_in_moves(path) => "the shards of `{path}` have another move limit", "`{path}` 的分片步数上限不同";
}

// Play tests.
gridplay_core::catalog! {
    pub(super) catalog "study";
    table_too_long() => "the table is over the limit of 16 MiB", "表格超过了 16 MiB 的上限";
    table_form() => "give a header `level,attempts,wins`, and a row for each level", "请写上表头 `关卡,尝试次数,通关次数`，再每关写一行";
    no_header() => "no header names all of level, attempts and wins", "没有哪一行表头同时写了关卡、尝试次数和通关次数";
    row_too_wide(columns) => "this row has more cells than the table's {columns} columns", "表格只有 {columns} 列，这一行的单元格却更多";
    attempts() => "attempts", "尝试次数";
    wins() => "wins", "通关次数";
    empty_count(column) => "the cell for {column} is empty", "{column}没有填";
    bad_count(cell, column) => "{cell} is not a whole number of {column}", "{column}须是整数，不能是 {cell}";
    empty_level() => "the cell for the level is empty", "关卡没有填";
    too_many_wins(wins, attempts) => "{wins} wins are more than {attempts} attempts", "通关 {wins} 次，比尝试的 {attempts} 次还多";
    table_limits(levels, attempts) => "over the limit of {levels} levels or {attempts} attempts", "超过了 {levels} 关或 {attempts} 次尝试的上限";
    no_attempts() => "the table has no attempts", "表格里没有任何尝试记录";
    tested_without_goals(level) => "{level} has no [goals], so it tells nothing of skill", "{level} 没有 [goals]，看不出玩家的水平";

    unknown_level(label) => "no file or level is called {label}", "没有叫 {label} 的文件或关卡";
    wrong_total() => "if this row is a total, its counts are not the sums of the other rows", "如果这一行是合计，它的数字不等于其他各行之和";
    give_folder(count) => "it is not among the {count} {count|level|levels} at hand; name the levels' folder after the table",
        "现有的 {count} 关里没有它；请在表格后面写上关卡所在的文件夹";
    ambiguous_name(label) => "more than one level is called {label}", "不止一个关卡叫 {label}";
    give_path() => "give the path of its file in the table", "请在表格里写它的文件路径";
    ambiguous_number(number, by_name, by_order) => "level {number} could be {by_name} by its name, or {by_order} by the order of the files",
        "第 {number} 关按文件名是 {by_name}，按文件顺序却是 {by_order}";
    give_name() => "name the level or its file in the table", "请在表格里写关卡的名称或文件名";
}
