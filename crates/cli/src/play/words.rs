//! What the terminal games say, in English and Chinese.

gridplay_core::catalog! {
    pub(super) catalog "terminal";
    needed() => "playing needs a terminal", "游玩需要在终端里进行";
    failed(reason) => "the terminal failed: {reason}", "终端出错：{reason}";
    too_small(needed, actual) => "This game needs a terminal of {needed}, and this one is {actual}. Make it larger, or press q to quit.",
        "这一局需要 {needed} 的终端，而当前只有 {actual}。请放大窗口，或按 q 退出。";
    sentence(inner) => "{inner}.", "{inner}。";
    sentences(inner, next) => "{inner} {next}", "{inner}{next}";

    hint() => "hint", "提示";
    undo() => "undo", "撤销";
    redo() => "redo", "重做";
    restart() => "restart", "重来";
    new_game() => "new", "新局";
    rules() => "rules", "规则";
    quit() => "quit", "退出";
    verbatim(text) => "{text}", "{text}";

    resumed() => "Resumed the saved game.", "已读取存档，继续对局。";
    nothing_to_undo() => "Nothing to undo.", "没有可撤销的。";
    nothing_to_redo() => "Nothing to redo.", "没有可重做的。";
    earlier_game() => "Back to the game before.", "已回到上一局。";
    later_game() => "On to the game after.", "已来到下一局。";
    restarted() => "Restarted. Undo takes that back.", "已回到开局，撤销即可恢复。";
    at_start() => "This is the start.", "已经在开局了。";
    started() => "New game. Undo returns to the one before.", "新的一局。撤销即可回到上一局。";
    not_started(inner) => "No new game: {inner}.", "无法开始新的一局：{inner}。";
    not_saved(inner) => "Not saved: {inner}", "未能保存：{inner}";
    never_saved(inner) => "the game was not saved: {inner}", "对局未能保存：{inner}";
    save_moved(old, new) => "{old} changed on disk and is kept; this game is now in {new}", "{old} 已被别处改动，现予保留；这一局改存到 {new}";

    maze_without_terminal() => "`gridplay maze run` takes turns from a pipe", "`gridplay maze run` 可以从管道读取转动";
    maze_rules() => include_str!("maze/rules.txt"), include_str!("maze/rules.zh.txt");
    maze_title() => "Rotating maze", "旋转迷宫";
    numbered_maze(number, count) => "Rotating maze {number} of {count}", "旋转迷宫 第 {number} 关，共 {count} 关";
    either_key(one, other) => "{one} or {other}", "{one} 或 {other}";
    turn_left() => "turn left", "向左转";
    turn_right() => "turn right", "向右转";
    turns(turns, par) => "Turns {turns}, par {par}", "步数 {turns}，最少 {par} 步";
    turns_without_par(turns) => "Turns {turns}, par unknown", "步数 {turns}，最少步数未知";
    balls_left(count) => "Balls left {count}", "剩余小球 {count}";
    ball() => "ball", "小球";
    hole() => "hole", "洞";
    bad_turn(inner) => "Not that way: {inner}.", "不能这样转：{inner}。";
    solved(turns) => "Solved in {turns} {turns|turn|turns}! Press Enter for the next maze.", "过关！用了 {turns} 步。按回车进入下一个迷宫。";
    solved_at_par(turns) => "Solved in {turns} {turns|turn|turns}: that is par! Press Enter for the next maze.",
        "过关！用了 {turns} 步，不可能更少了。按回车进入下一个迷宫。";
    solved_over_par(turns, over) => "Solved in {turns} {turns|turn|turns}, {over} over par! Press Enter for the next maze.",
        "过关！用了 {turns} 步，比最少步数多 {over} 步。按回车进入下一个迷宫。";
    unsolvable() => "This maze cannot be won. Press n for another.", "这个迷宫无解。按 n 换一个。";
    dead_end(undos) => "Dead end: no win is left from here. It takes {undos} {undos|undo|undos} to get out.",
        "死路：从这里已无法过关。撤销 {undos} 步即可脱困。";
    hint_left() => "Hint: turn left, counterclockwise (← or 1).", "提示：向左转，即逆时针（← 或 1）。";
    hint_right() => "Hint: turn right, clockwise (→ or 2).", "提示：向右转，即顺时针（→ 或 2）。";
    no_hint() => "No hint: this maze has too many positions to search.", "迷宫太大，算不出提示。";

    match_without_terminal() => "`gridplay match simulate` lets a bot play, and `gridplay maze run` plays through a pipe",
        "`gridplay match simulate` 可以让机器人来玩，`gridplay maze run` 可以通过管道游玩";
    match_rules() => include_str!("match3/rules.txt"), include_str!("match3/rules.zh.txt");
    match_title() => "Match-3", "三消";
    numbered_level(number, count, name) => "Level {number} of {count}: {name}", "第 {number} 关，共 {count} 关：{name}";
    arrow_keys() => "arrows", "方向键";
    move_cursor() => "move", "移动";
    swap_keys() => "space, arrow", "空格、方向键";
    swap() => "swap", "交换";
    mouse() => "mouse", "鼠标";
    click_or_drag() => "click or drag", "点击或拖动";
    moves_left(count) => "Moves left {count}", "剩余步数 {count}";
    score(score) => "Score {score}", "得分 {score}";
    goals() => "Goals", "目标";
    tiles() => "tiles", "方块";
    done() => "done", "已完成";
    won(score, stars) => "You won, with {score} points!{stars}", "过关！得了 {score} 分。{stars}";
    enter_for_level() => "Press Enter for the next level.", "按回车进入下一关。";
    enter_for_deal() => "Press Enter for a new deal.", "按回车换一局。";
    stuck() => "No shuffle finds a swap. Press u to undo, or n for a new deal.", "洗牌后仍没有可行的交换。按 u 撤销，或按 n 换一局。";
    lost() => "You lost: out of moves. Press u to undo, or n for a new deal.", "步数用完了。按 u 撤销，或按 n 换一局。";
    lost_by_rule() => "You lost: a piece ended the game. Press u to undo, or n for a new deal.", "障碍让你输掉了本关。按 u 撤销，或按 n 换一局。";
    hint_tap(row, col) => "Hint: tap row {row}, column {col} (space twice).", "提示：点按第 {row} 行第 {col} 列（连按两次空格）。";
    again_to_tap() => "Press again to set it off, or swap it.", "再按一次即可引爆，也可以交换它。";
    with_counter(piece, counter) => "{piece} (at {counter})", "{piece}（计数 {counter}）";
    hint_swap_right(row, col) => "Hint: swap row {row}, column {col} right (space, then →).", "提示：把第 {row} 行第 {col} 列向右交换（先按空格，再按 →）。";
    hint_swap_down(row, col) => "Hint: swap row {row}, column {col} down (space, then ↓).", "提示：把第 {row} 行第 {col} 列向下交换（先按空格，再按 ↓）。";
    cannot_swap() => "That cannot be swapped.", "这个不能交换。";
    no_run() => "That swap makes no run of three. It costs no move.", "这样交换连不成三个，不消耗步数。";
    reshuffled() => "The board was reshuffled, so that there is a swap. It costs no move.", "没有可交换的方块，已重新洗牌，不消耗步数。";
    with_layers(piece, layers) => "{piece} ({layers} layers)", "{piece}（{layers} 层）";
    piece_traits(piece, traits) => "{piece}: {traits}.", "{piece}：{traits}。";
    piece_summary(piece, summary) => "{piece}: {summary}", "{piece}：{summary}";
    piece_under(piece) => "Under it: {piece}.", "下面是{piece}。";
    portal_to(row, col) => "A portal to row {row}, column {col}.", "通往第 {row} 行第 {col} 列的传送门。";
    portal_from(row, col) => "A portal from row {row}, column {col}.", "来自第 {row} 行第 {col} 列的传送门。";
    exit() => "An exit.", "出口。";
}
