//! What this crate says, in English and Chinese.

gridplay_core::catalog! {
    pub(crate) catalog "play";
    too_many_moves(limit) => "the game is at the limit of {limit} moves", "这一局已达到 {limit} 步的上限";
    deal_has_no_swap() => "this deal of the level cannot be played: it has no legal swap", "这个关卡的这一局无法开始：没有可行的交换";
    maze_too_large(rows, cols, limit) => "the maze is {rows} by {cols}, and the limit for playing is {limit} a side",
        "迷宫是 {rows} 行 {cols} 列，而游玩的上限是每边 {limit} 格";
    already_solved() => "the maze is solved already", "迷宫已经解开了";
}

gridplay_core::catalog! {
    pub(crate) catalog "save";
    unplayable_deal() => "this game cannot be saved: its deal has no legal swap", "这一局无法保存：开局没有可行的交换";
    too_large(limit) => "the save is over the limit of {limit} MiB", "存档超过了 {limit} MiB 的上限";
    too_long(limit) => "the save is over the limit of {limit} moves", "存档超过了 {limit} 步的上限";
    newer_format(format, known) => "save format {format} needs a newer gridplay: this one reads {known}",
        "存档格式 {format} 需要更新的 gridplay：当前版本能读取格式 {known}";
    no_such_format(format, known) => "save format {format} does not exist: this one reads {known}",
        "不存在存档格式 {format}：当前版本能读取格式 {known}";
    other_game(found, wanted) => "this is a save of {found}, not of `{wanted}`", "这是 {found} 的存档，不是 `{wanted}` 的";
    bad_json(reason) => "the save is damaged: {reason}", "存档已损坏：{reason}";
    newer_start(reason) => "the save is too new in its start: {reason}", "存档的开局来自更新的版本：{reason}";
    damaged_start(reason) => "the save is damaged in its start: {reason}", "存档的开局已损坏：{reason}";
    damaged_move(number, reason) => "the save is damaged in move {number}: {reason}", "存档的第 {number} 步已损坏：{reason}";
    wrong_position() => "the save is damaged: its moves do not lead to its position", "存档已损坏：按其中的步骤走不到它记录的局面";
    bad_random() => "`random` is not 64 hex digits", "`random` 不是 64 位十六进制数字";
}

gridplay_core::catalog! {
    pub(crate) catalog "day";
    no_such_day(text) => "{text} is no day of the calendar, such as 2031-05-09", "{text} 不是日历上的一天，应形如 2031-05-09";
    day_result(day, stars, score, moves, limit, squares) =>
        "gridplay level of the day, {day}\n{stars} {score} points, moves: {moves}/{limit}\n{squares}",
        "gridplay 每日关卡 {day}\n{stars} {score} 分，步数：{moves}/{limit}\n{squares}";
}
