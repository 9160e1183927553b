//! What `gridplay match` says, in English and Chinese.

// Errors and progress.
gridplay_core::catalog! {
    pub(super) catalog "match";
    playing() => "playing", "对局中";
    tuning() => "tuning", "调整中";
    cascading() => "cascading", "连锁消除中";
    gave_up(inner) => "gave up: {inner}", "已放弃：{inner}";
    raise_budget() => "raise --budget", "请调高 --budget";
    save_of_many() => "a save holds one game", "一个存档只能存一局";
    give_one_game() => "give one level and one player", "请只指定一个关卡和一种玩家";
    same_output(path) => "two levels would be written to {path}", "有两个关卡都会写到 {path}";
    rename_level() => "rename one, or tune them apart", "请给其中一个改名，或分开调整";
    cannot_write_into(path, reason) => "cannot write into {path}: {reason}", "无法写入文件夹 {path}：{reason}";
    out_of_reach(count) => "the win rate is out of reach for {count} {count|level|levels}", "有 {count} 关达不到目标胜率";
    allow_more_moves() => "--max-moves allows more moves, and --skill sets the player", "用 --max-moves 可以放宽步数，用 --skill 可以指定玩家水平";
}

// The reports of `simulate` and `merge`, parts of which the other studies share.
gridplay_core::catalog! {
    pub(super) catalog "match";
    bot(name) => "the {name} bot", "机器人 {name}";
    skilled_player(skill) => "a player of skill {skill}", "玩家水平 {skill}";
    range(low, high) => "{low} to {high}", "{low} 至 {high}";
    study_heading(level, games, player, moves) => "{level}: {games} games by {player}, move limit {moves}", "{level}：{games} 局，{player}，限 {moves} 步";
    win_rate_line(rate, interval) => "win rate {rate} (95% interval {interval})", "胜率 {rate}（95% 区间 {interval}）";
    with_extra_moves(rates) => "with 1 to 5 more moves: {rates}", "多给 1 至 5 步的胜率：{rates}";
    moves_left_and_attempts(left, mean, most) => "{left} moves left at a win; {mean} attempts to expect, and at most {most} for nine of ten players",
        "获胜时平均剩 {left} 步；预计要尝试 {mean} 次，九成玩家不超过 {most} 次";
    no_goals() => "the level has no goals, so all moves are played", "关卡没有目标，所以每局都会走完所有步数";
    averages(tiles, points) => "{tiles} tiles cleared a move, {points} points a game", "平均每步消除 {tiles} 个方块，每局得 {points} 分";
    stuck_games(count) => "{count} games got stuck: shuffling found no legal swap", "有 {count} 局卡住了：洗牌后仍没有可行的交换";
    stuck_games_of(level, count) => "{level}: {count} games got stuck with no legal swap", "{level}：有 {count} 局因没有可行的交换而卡住";
    wins_histogram() => "won games, by moves needed", "胜局所用步数的分布";
    losses_histogram() => "lost games, by how much of the weakest goal was done", "败局中最落后的目标的完成度分布";
    target_moves(target, moves, rate) => "for a win rate of {target}, set moves = {moves} (wins {rate})",
        "要达到 {target} 的胜率，请设 moves = {moves}（胜率 {rate}）";
    target_too_far(target, moves, rate) => "for a win rate of {target}, even {moves} moves are too few (wins {rate})",
        "要达到 {target} 的胜率，{moves} 步也不够（胜率 {rate}）";

    level_column() => "level", "关卡";
    player_column() => "player", "玩家";
    moves_column() => "moves", "步数";
    win_rate_column() => "win rate", "胜率";
    interval_column() => "95% interval", "95% 区间";
    median_win_column() => "median win", "胜局步数中位数";
    median_loss_column() => "median loss", "败局进度中位数";
    extra_moves_column() => "+5 moves", "多给 5 步";
    moves_left_column() => "moves left", "剩余步数";
    target_column(rate) => "moves for {rate}", "{rate} 所需步数";
    median_moves(moves) => "{moves} moves", "{moves} 步";
    median_progress(share) => "{share} done", "完成 {share}";
}

// The report of `explain`.
gridplay_core::catalog! {
    pub(super) catalog "match";
    this_level() => "The level", "本关";
    loss_column() => "lost to", "失败原因";
    share_column() => "of all games", "占全部对局";
    lasted_column() => "moves played", "平均步数";
    commonest_loss(cause) => "Most games are lost to {cause}.", "最常见的失败原因是{cause}。";
    goal_column() => "goal", "目标";
    needed_column() => "needed", "数量";
    met_column() => "met", "完成率";
    only_missed_column() => "the only one missed", "只差这一项";
    left_column() => "left if missed", "未完成时还差";
    hardest_goal(goal) => "Most games are lost on {goal}.", "最常导致失败的目标是{goal}。";
    left_over_heading() => "cells left over, in % of the lost games", "各格在败局中未能清除的比例（%）";
    per_game_column() => "in a game", "平均每局";
    made_column() => "made", "生成";
    fired_column() => "fired", "引爆";
    shuffles(count) => "The board is shuffled {count} times a game.", "平均每局洗牌 {count} 次。";
    suggested_stars(stars) => "Nine, five and one of ten wins reach: stars = {stars}", "分别有 90%、50%、10% 的胜局能达到：stars = {stars}";
    skill_row() => "skill", "水平";
    skill_and_luck(skill, luck) => "Among these players, winning is {skill}% skill and {luck}% luck.", "对这些玩家来说，胜负有 {skill}% 靠水平，{luck}% 靠运气。";
    outcome_fixed() => "Neither skill nor luck changed a game's outcome.", "水平和运气都没有改变任何一局的结果。";
}

// The reports of `compare`, `tune` and `calibrate`.
gridplay_core::catalog! {
    pub(super) catalog "match";
    compare_heading(games, player) => "{games} games of each by {player}", "每关 {games} 局，{player}";
    difference(points, interval) => "B less A: {points} points (95% interval {interval})", "B 减 A：{points} 个百分点（95% 区间 {interval}）";
    judged(shift, points) => "With a tolerance of {points} points, the change is {shift}.", "容差为 {points} 个百分点，结果：{shift}。";
    packs_heading(player, points, games) => "{games} games by {player}, with a tolerance of {points} points", "共 {games} 局，{player}，容差为 {points} 个百分点";
    old_column() => "old", "旧";
    new_column() => "new", "新";
    change_column() => "change", "变化";
    games_column() => "games", "局数";
    result_column() => "result", "结果";
    level_shift(path, shift) => "{path}: {shift}", "{path}：{shift}";
    shift_count(shift, count) => "{shift} {count}", "{shift} {count} 关";
    shift_counts(counts) => "levels: {counts}", "合计：{counts}";
    more_games() => "More --games may settle what is in doubt.", "调高 --games 也许能确定尚无法确定的结果。";
    moved_too_far(count, points) => "the win rate of {count} {count|level|levels} moved by more than {points} points",
        "有 {count} 关的胜率变化超过了 {points} 个百分点";
    folder_and_file(folder, other) => "{folder} is a folder, but {other} is not", "{folder} 是文件夹，{other} 却不是";
    give_two_alike() => "give two levels, or two folders of them", "请给两个关卡文件，或两个关卡文件夹";

    tuned_difficulty(rate, left, attempts) => "{rate} with 5 more moves, {left} moves left at a win, {attempts} attempts to expect",
        "多给 5 步的胜率 {rate}，获胜时平均剩 {left} 步，预计要尝试 {attempts} 次";
    tuned(path, rate, target, changes) => "{path}: {rate} for {target}; {changes}", "{path}：胜率 {rate}，目标 {target}；{changes}";
    not_tuned(path, rate, target, changes) => "{path}: {rate} OUT OF REACH of {target}; {changes}", "{path}：胜率 {rate}，达不到目标 {target}；{changes}";
    unchanged() => "unchanged", "没有改动";

    attempts_column() => "attempts", "尝试次数";
    won_column() => "won", "实际胜率";
    fitted_column() => "fitted", "拟合胜率";
    held_out_column() => "left out of the fit", "由其他关预测";
    fitted_skill(skill) => "These players are most like --skill {skill}.", "这些玩家最接近 --skill {skill}。";
    end_of_scale() => "That is the end of the scale, and they may be beyond it.", "这已是水平的上限或下限，他们的实际水平可能超出这个范围。";
    held_out_error(error, chance) => "A level left out of the fit is missed by {error} points on average; chance alone gives {chance}.",
        "由其他关预测某一关的胜率，平均相差 {error} 个百分点；单是随机误差就有 {chance} 个百分点。";
    one_level() => "With one level, there is no telling how well that holds for others.", "只有一关，无法判断这个结果是否适用于其他关卡。";
}

// The report of `show`.
gridplay_core::catalog! {
    pub(super) catalog "match";
    unnamed_level() => "Match-3", "三消";
    level_heading(name, rows, cols, colors, moves) => "{name}: {rows} by {cols}, {colors} colors, move limit {moves}",
        "{name}：{rows} 行 {cols} 列，{colors} 种颜色，限 {moves} 步";
    without_specials(heading) => "{heading}, no special tiles", "{heading}，没有特殊方块";
    with_propellers(heading) => "{heading}, propellers", "{heading}，有螺旋桨";
    with_diagonal_fall(heading) => "{heading}, diagonal fall", "{heading}，斜向滑落";
    goal_list(items) => "goals: {items}", "目标：{items}";
    star_list(items) => "stars: {items}", "星级分数：{items}";
    weight_list(items) => "weights: {items}", "权重：{items}";
    spawner_list(items) => "spawners: {items}", "生成点：{items}";
    drop_list(items) => "drops: {items}", "投放：{items}";
    portal_list(items) => "portals: {items}", "传送门：{items}";
    exit_list(items) => "exits: {items}", "出口：{items}";
    goal_item(goal, amount) => "{goal} {amount}", "{goal} × {amount}";
    portal_item(from, to) => "{from} to {to}", "{from} 到 {to}";
    drop_item(what, chance) => "{what} at {chance}", "{what}，概率 {chance}";
    sure_drop(what) => "{what}", "{what}";
    drop_every(item, count, every) => "{item} ({count} every {every} {every|move|moves})", "{item}（每 {every} 步 {count} 个）";
    drop_at_least(item, least) => "{item} (at least {least} on the board)", "{item}（至少保持 {least} 个）";
    least_list(items) => "least on the board: {items}", "棋盘上至少：{items}";
    most_list(items) => "most on the board: {items}", "棋盘上至多：{items}";
    quota_item(color, count) => "{count} of color {color}", "颜色 {color} 共 {count} 个";
    random_list(items) => "placed at random: {items}", "随机放置：{items}";
    special_line(special, rules) => "{special}: {rules}", "{special}：{rules}";
    drop_at_once(item, most) => "{item} ({most} on the board)", "{item}（同时最多 {most} 个）";
    drop_in_all(item, total) => "{item} ({total} in all)", "{item}（总共最多 {total} 个）";
    piece_line(symbol, piece, traits) => "{symbol} {piece}: {traits}", "{symbol} {piece}：{traits}";
}

// `invent`, and `explain --suggest`.
gridplay_core::catalog! {
    pub(super) catalog "match";
    inventing() => "inventing", "生成中";
    invented(path, rate, moves, random, example) => "{path}: {rate} in {moves} {moves|move|moves}, and {random} at random; like {example}",
        "{path}：{moves} 步，胜率 {rate}，随机交换时为 {random}；仿照 {example}";
    too_few_invented(found, count) => "found {found} of {count} {count|level|levels}", "需要 {count} 关，只找到 {found} 关";
    trying_edits() => "trying edits", "尝试修改中";
    edit_column() => "edit", "修改";
    points_column() => "points", "百分点";
    no_suggestions() => "These games show no single edit that changes the win rate.", "这些对局看不出有哪一处修改会改变胜率。";
}
