//! What is said about a level's file, in English and Chinese.

// The file as a whole, and its syntax.
gridplay_core::catalog! {
    pub(super) catalog "level";
    too_long() => "the level is over the limit of 1 MiB", "关卡文件超过了 1 MiB 的上限";
    empty() => "the level is empty", "关卡文件是空的";
    no_such_format(format) => "there is no format {format}: the first is 1", "没有格式 {format}：格式从 1 开始";
    newer_format(format, newest) => "format {format} needs a newer gridplay: this one reads up to {newest}",
        "格式 {format} 需要更新的 gridplay：当前版本最高只能读格式 {newest}";
    bad_toml(detail) => "{detail}", "TOML 的写法有误（{detail}）";
    bad_json(detail) => "this is not valid JSON: {detail}", "JSON 的写法有误（{detail}）";
    several_levels() => "a file holds one level: put each in a file of its own", "一个文件只能放一关：请把每一关存为单独的文件";
    saved_game() => "this is a saved game, not a level", "这是存档，不是关卡";
    comment_in_json() => "JSON has no comments: keep notes in `meta`", "JSON 里不能写注释：请把备注放在 `meta` 里";
    null_in_list() => "a list cannot hold `null`", "列表里不能有 `null`";
    duplicate_key() => "duplicate key", "这个键重复了";
    missing_key(key) => "missing key {key}", "缺少 {key} 这个键";
    unknown_key(key, known) => "unknown key {key}, expected {known}", "没有 {key} 这个键，这里可以用 {known}";
    unknown_value(value, known) => "unknown value {value}, expected {known}", "不能取 {value}，这里可以取 {known}";
    either(names) => "{names:or}", "{names:or}";
    one_of(names) => "one of {names}", "{names}";
    wrong_type(found, expected) => "invalid type: {found}, expected {expected}", "类型不对：这里应是{expected}，写的却是{found}";
    bad_amount() => "write a number of pieces, or \"all\"", "请写障碍的个数，或者 \"all\"";
    bad_names() => "write a name, or a list of names", "请写一个名称，或名称的列表";
    bad_tint() => "write a color, \"own\", \"next\" or \"random\"", "请写颜色的编号，或者 \"own\"、\"next\"、\"random\"";
    idle_key(key, here) => "`{key}` has no effect with `{here}`", "`{key}` 对 `{here}` 不起作用";
    list_too_long(limit) => "this list is over the limit of {limit} items", "这个列表超过了 {limit} 项的上限";
    write_piece_goal(piece) => "write `pieces = { {piece} = \"all\" }`, or a number", "请写成 `pieces = { {piece} = \"all\" }`，也可以写个数";
    move_above_goals() => "all keys but the goals must stand above `[goals]`", "目标以外的键都要写在 `[goals]` 上面";
    move_above_pieces() => "the level's own keys must stand above every `[pieces.NAME]`", "关卡本身的键要写在所有 `[pieces.NAME]` 上面";
    draw_under_pieces(piece) => "draw it as the `layout` under `[pieces.{piece}]`", "请把它画在 `[pieces.{piece}]` 下的 `layout` 里";
    key_under_meta(key) => "`{key}` stands under `[meta]`, where it has no effect", "`{key}` 写在了 `[meta]` 下面，在那里不起作用";
    move_above_tables() => "move it above the first table in [brackets], or rename it if it is only a note",
        "请把它移到第一个带 [方括号] 的表上面；如果只是备注，请换个名字";

    at_key(key, inner) => "`{key}`: {inner}", "`{key}`：{inner}";
    at_key_and_cell(key, cell, inner) => "`{key}`, {cell}: {inner}", "`{key}` 的{cell}：{inner}";
    cell(row, column) => "row {row}, column {column}", "第 {row} 行第 {column} 列";
}

// The types of values, for `wrong_type`.
gridplay_core::catalog! {
    pub(super) catalog "level";
    found_string(value) => "string {value}", "文本 {value}";
    found_integer(value) => "integer {value}", "整数 {value}";
    found_float(value) => "floating point {value}", "小数 {value}";
    found_boolean(value) => "boolean {value}", "布尔值 {value}";
    found_list() => "sequence", "列表";
    found_table() => "map", "表";
    a_whole_number() => "a whole number", "整数";
    a_number() => "a number", "数字";
    a_boolean() => "a boolean", "布尔值 true 或 false";
    a_string() => "a string", "带引号的文本";
    a_list() => "a list in [brackets]", "写在 [方括号] 里的列表";
    a_table() => "a map", "表";
    a_drawing() => "a drawing, as a string or a list of rows", "一幅图（文本，或各行的列表）";
    a_row() => "one row, as a string or a list of marks", "图的一行（文本，或各格标记的列表）";
    a_mark() => "the mark of one cell, such as \".\", \"3*\" or 2", "一格的标记，如 \".\"、\"3*\" 或 2";
    a_portal() => "a portal, such as { from = [9, 1], to = [1, 5] }", "传送门，如 { from = [9, 1], to = [1, 5] }";
    a_drop() => "a drop, such as { what = \"fruit\", chance = 0.1 }", "投放，如 { what = \"fruit\", chance = 0.1 }";
    a_goal_table() => "a table of goals", "目标的表";
    a_piece_table() => "a table with a `layout`, or with traits", "含有 `layout` 或特性的表";
}

// Numbers and switches.
gridplay_core::catalog! {
    pub(super) catalog "level";
    out_of_range(what, low, high) => "{what} must be from {low} to the limit of {high}", "{what}：须在 {low} 到 {high} 之间";
    a_weight() => "a weight", "权重";
    a_score() => "a score", "分数";
    the_count() => "the count", "数量";
    name_too_long(limit) => "the name is over the limit of {limit} characters", "名称最多 {limit} 个字符";
    weight_count(count, colors) => "this list has {count} {count|weight|weights}, but colors is {colors}",
        "这里有 {count} 个权重，但 colors 是 {colors}";
    too_few_weights() => "at least two colors need a weight above 0", "至少要有两种颜色的权重大于 0";
    least_above_most() => "`least` is more than `most`", "`least` 大于 `most`";
    bad_stars() => "stars must be three scores, each higher than the one before", "星级分数须是三个依次递增的数";
    meta_too_deep(limit) => "meta is nested over the limit of {limit}", "meta 的嵌套超过了 {limit} 层的上限";
    meta_not_storable() => "meta cannot hold a null, `inf` or `nan`", "meta 里不能有空值、`inf` 或 `nan`";
    specials_off() => "the level has `specials = false`", "本关关闭了特殊方块（`specials = false`）";
    propellers_off() => "a propeller needs `propellers = true`", "需要先开启螺旋桨（`propellers = true`）";
    unplayable() => "the level cannot be played: no deal was found with a legal swap and no run",
        "本关无法开始：找不到既没有连线、又能走第一步的开局";
    open_more_cells() => "give it more open cells side by side, or another number of colors", "请多留一些相邻的空格子，或改变颜色数";
    tiles_misfit() => "the tiles do not fit the level's layout", "方块与关卡的布局不符";
}

// Drawings. `mark` is what the drawing has at the cell.
gridplay_core::catalog! {
    pub(super) catalog "level";
    row_length(count, cols) => "this row has {count} {count|cell|cells}, but cols is {cols}", "这一行有 {count} 格，但 cols 是 {cols}";
    row_count(count, rows) => "this drawing has {count} {count|row|rows}, but rows is {rows}", "这幅图有 {count} 行，但 rows 是 {rows}";
    unknown_mark(mark) => "{mark} is no part of a layout", "布局里不能用 {mark}";
    layout_marks() => "`.` is any tile, `1` to `9` a fixed one, `#` a gap, `A` to `C` a crate; `3-`, `3|`, `3*` and `@` are special tiles; \
        `3^` is a propeller, `_` starts empty, and crates go on to `G`; other pieces are drawn under `[pieces.NAME]`",
        "`.` 是随机方块，`1` 到 `9` 是固定方块，`#` 是缺口，`A` 到 `G` 是木箱；`3-`、`3|`、`3*` 和 `@` 是特殊方块，\
        `3^` 是螺旋桨，`_` 开局留空；其他障碍画在 `[pieces.NAME]` 下面";
    drawn_propeller_off(mark) => "{mark} is a propeller, which needs `propellers = true`", "{mark} 是螺旋桨，需要先开启螺旋桨（`propellers = true`）";
    drawn_special_off(mark) => "{mark} is a special tile, but the level has `specials = false`",
        "{mark} 是特殊方块，但本关关闭了特殊方块（`specials = false`）";
    drawn_color_unknown(mark, colors) => "{mark} is not one of the level's {colors} colors", "{mark} 超出了本关的 {colors} 种颜色";
    starts_run(mark) => "{mark} starts a run of fixed tiles, but a game starts with none", "固定方块从 {mark} 起连成了一线，而开局不能有可消除的连线";
    gap_misfit(mark) => "{mark} is a gap here, but not in the layout", "{mark} 在这里是缺口，在布局里却不是";
    not_layers(mark, piece) => "{mark} is not {piece}", "{mark} 不能表示{piece}";
    write_layers(limit) => "write `1` to `{limit}` layers, or `.` for none", "请用 `1` 到 `{limit}` 表示层数，没有则写 `.`";
    piece_on_gap(mark, piece) => "{mark} puts {piece} on a gap", "{mark} 把{piece}放在了缺口上";
    piece_off_board(mark, piece) => "{mark} puts {piece} over the edge of the board", "{mark} 让{piece}超出了棋盘的边界";
    piece_on_piece(mark, piece, other) => "{mark} puts {piece} where there is {other}", "{mark} 把{piece}放在了已有{other}的格子上";
    piece_on_tile(mark, piece) => "{mark} puts {piece} in place of a fixed tile", "{mark} 让{piece}占了固定方块的位置";
    part_missing(mark, piece, rows, cols) => "{mark} starts {piece}, which needs a block of {rows} by {cols} equal marks",
        "{mark} 处的{piece}需要 {rows} 行 {cols} 列相同的标记";
    random_mark(mark) => "{mark} is not `x`, which marks where a random piece may lie", "随机放置的障碍只能用 `x` 标出可放的位置，不能用 {mark}";
    no_room(piece) => "there is no room for so many of {piece}", "放不下这么多{piece}";
    piece_on_exit(mark, piece) => "{mark} puts {piece} on an exit", "{mark} 把{piece}放在了出口上，而它不能一开始就在那里";
    piece_without_exit(mark, piece) => "{mark} puts {piece} where it has no way out", "{mark} 处的{piece}到不了任何出口";
    add_exit() => "add an exit, or open the way to one", "请添加出口，或打通去路";
    extra_layers(mark, piece) => "{mark} gives layers to {piece}, which has one", "{mark} 给了{piece}多层，而它只能有一层";
    vacant_with_piece(mark) => "{mark} starts empty, but a piece is drawn there", "{mark} 表示开局留空，但这一格画了障碍";
}

// Spawners, exits, portals and drops.
gridplay_core::catalog! {
    pub(super) catalog "level";
    bad_cell() => "a cell is written `[row, col]`, counted from 1", "格子要写成 `[行, 列]`，从 1 数起";
    no_such_row(row, rows) => "the board has no row {row}: they are 1 to {rows}", "棋盘没有第 {row} 行：行号是 1 到 {rows}";
    no_such_column(column, cols) => "the board has no column {column}: they are 1 to {cols}", "棋盘没有第 {column} 列：列号是 1 到 {cols}";
    cell_is_gap(cell) => "{cell} is a gap", "{cell}是缺口";
    portal_start_taken() => "another portal starts in this cell", "这一格已经是另一个传送门的起点";
    portal_end_taken() => "another portal ends in this cell", "这一格已经是另一个传送门的终点";
    too_many_drops(limit) => "the limit is {limit} drops", "最多 {limit} 项投放";
    bad_chance() => "chance must be from 0.000001 to 1", "概率须在 0.000001 到 1 之间";
    write_chance() => "write 0.05 for 5%", "5% 要写成 0.05";
    drop_when() => "a drop needs a `chance`, `every` or `least`", "投放需要 `chance`、`every` 或 `least`";
    not_spawner(cell) => "{cell} is not a spawner", "{cell}不是生成点";
    drop_without_spawner() => "no spawner gives this drop", "没有生成点投放它";
    drop_does_not_fall(piece) => "{piece} does not fall, so it cannot be dropped", "{piece}不会下落，所以不能投放";
    drop_without_exit(piece, cell) => "{piece} dropped in {cell} has no way out", "在{cell}投放的{piece}到不了任何出口";
}

// Kinds of piece.
gridplay_core::catalog! {
    pub(super) catalog "level";
    too_many_kinds(limit) => "the limit is {limit} kinds of piece besides jelly and crates", "除果冻和木箱外，最多 {limit} 种障碍";
    unknown_piece(name) => "the level has no piece {name}", "本关没有 {name} 这种障碍";
    known_pieces(names) => "it has {names}; `[pieces.NAME]` adds another", "本关有 {names}；用 `[pieces.NAME]` 可以再加一种";
    bad_piece_name(name) => "{name} is no name for a piece", "{name} 不能用作障碍的名称";
    piece_name_form(limit) => "use up to {limit} letters, digits, `-` and `_`", "名称最多 {limit} 个字，只能用文字、数字、`-` 和 `_`";
    name_of_special(name) => "{name} is the name of a special tile", "{name} 是特殊方块的名称";
    not_preset(name) => "{name} is not a preset", "{name} 不是预设的障碍";
    say_where_or_like(presets) => "say `where` it lies, or which it is `like`: {presets}", "请用 `where` 写明它的位置，或用 `like` 写明仿照哪一种：{presets}";
    placement_of_preset() => "a piece lies where the preset that it is `like` does", "障碍的位置须与它用 `like` 仿照的预设相同";
    fixed_traits(piece) => "the traits of {piece} cannot be changed", "{piece}的特性不能修改";
    rename_piece(preset) => "give your piece another name, and `like = \"{preset}\"`", "请给你的障碍另起名字，并写上 `like = \"{preset}\"`";
    holds_no_tile() => "only a piece with `where = \"on\"` holds a tile", "只有方块上面的障碍（`where = \"on\"`）才带有方块";
    cannot_move() => "only a piece with `where = \"instead\"` moves by itself", "只有代替方块的障碍（`where = \"instead\"`）才能自己移动";
    no_tile_to_match() => "no run can wear this piece, since it has no tile that matches", "它没有能参与消除的方块，所以不能靠自身的消除来打破";
    endless_run() => "a piece whose tile matches must be worn by \"run\", or the run would never end",
        "方块能参与消除时，自身的消除（\"run\"）必须能打破它，否则消除永远不会结束";
    color_without_beside() => "`color` is that of a run beside the piece, but it is not worn by \"beside\"",
        "只有被旁边的消除（\"beside\"）打破时，才能用 `color` 限定颜色";
    exit_without_falling() => "only a piece that falls in place of a tile, or has a `heading`, can reach an exit",
        "只有代替方块、并会下落或带有 `heading` 的障碍才能到达出口";
    exit_with_layers() => "a piece that leaves at an exit has one layer, and `worn_by = []`", "从出口离开的障碍只有一层，且不能被打破（`worn_by = []`）";
    exit_with_spreading() => "a piece that exits cannot spread", "从出口离开的障碍不能蔓延";
    spreads_but_not_under() => "only a piece with `where = \"under\"` spreads under runs", "只有方块下面的障碍（`where = \"under\"`）才能随消除铺开";
    worn_and_spread() => "a run cannot both wear a piece and spread it", "消除不能既打破它，又铺开它";
    endless_spreading() => "nothing wears this piece, so nothing could stop it from spreading", "没有什么能打破它，它的蔓延就无法阻止";
    bad_layer(name) => "{name} is no layer: write 1 to 7, or `outer`", "{name} 不是层的编号：请写 1 到 7，或 `outer`";
    bad_size() => "a size is written `[rows, cols]`", "大小要写成 `[行数, 列数]`";
    large_piece_moves() => "a piece of several cells cannot move, spread or hold a tile that matches",
        "占多格的障碍不能移动、蔓延，也不能带有能消除的方块";
    lasting_run() => "a piece that outlasts a run needs `tile_vanishes = true`, or the run would never end",
        "消除后仍留下的障碍需要 `tile_vanishes = true`，否则消除永远不会结束";
    pairs_without_vanishing() => "`tile_pairs` needs a piece that a blast wears, and whose tile vanishes",
        "`tile_pairs` 要求障碍能被炸到，并且它的方块会消失";
    parts_of_what() => "only a piece of several cells above the floor, without `needs`, is worn in parts",
        "只有占多格、不在方块下面且没有 `needs` 的障碍才能逐格打破";
    needs_beside() => "`needs` lists runs beside the piece, but it is not worn by \"beside\"", "只有被旁边的消除（\"beside\"）打破时，才能用 `needs`";
    needs_missing_color(colors) => "`needs` has a color that is not one of the level's {colors}", "`needs` 里的颜色超出了本关的 {colors} 种";
    needs_color_twice(color) => "`needs` has color {color} twice, but a layer takes one run of each color",
        "`needs` 里的颜色 {color} 写了两次，而每层对每种颜色只需要一次消除";
    floor_stops_nothing() => "a piece under the tiles cannot stop a stripe", "方块下面的障碍挡不住条纹";
}

// The core rules, and those of pieces.
gridplay_core::catalog! {
    pub(super) catalog "level";
    rules_file_unread() => "the rules of another file cannot be read here", "这里无法读取另一个文件里的规则";
    inline_rules() => "open the level from its folder, or copy that file's `[rules]` into it", "请从关卡所在的文件夹打开它，或把那个文件的 `[rules]` 复制进来";
    bad_rules_file(name, endings) => "{name} is not the name of a file beside the level that ends in {endings:or}",
        "{name} 不是关卡旁边以 {endings:or} 结尾的文件名";
    bad_shape(text) => "{text} is no shape", "{text} 不是形状";
    write_shape(names) => "write {names:or}, or draw it with `x`, `.`, `-`, `|` and `+`", "请写 {names:or}，或用 `x`、`.`、`-`、`|`、`+` 画出来";
    shape_without_middle(limit) => "a shape needs rows of one length, and an odd number of rows and of columns up to {limit}",
        "形状的各行要一样长，行数和列数都须是不超过 {limit} 的奇数";
    bad_pairing(name, sorts) => "{name} is not two of {sorts} with a `+` between them", "{name} 不是用 `+` 连接的两种特殊方块（{sorts}）";
    color_bomb_in_run() => "a color bomb has no color, so it is in no run", "彩球没有颜色，不能参与连线";
    no_counter(piece) => "{piece} has no `counter`", "{piece}没有计数（`counter`）";
    cannot_step(piece) => "{piece} cannot step: that takes a `heading` and one cell above the floor",
        "{piece}不能迈步：它须有 `heading`，只占一格，且不在方块下面";
    cannot_be_put(piece) => "{piece} can only be on the board from the start", "{piece}只能一开始就在棋盘上";
    odd_conveyor() => "a conveyor lies under the tiles, is never worn or hidden, has no counter or color, and has the one rule that it carries after a move",
        "传送带铺在方块下面，不能被打破或隐藏，没有计数和颜色，并且只有每步之后传送这一条规则";
    conveyor_without_arrow(cell) => "the conveyor in {cell} needs one of `^`, `>`, `v` and `<`", "{cell}的传送带要用 `^`、`>`、`v` 或 `<` 标出方向";
    large_on_conveyor(cell) => "the conveyor in {cell} cannot carry a piece of several cells", "{cell}的传送带不能传送占多格的障碍";
    tracks_merge(cell) => "two cells of the conveyor lead to {cell}", "传送带上有两格都通向{cell}";
    split_tracks() => "give one of them a link, or make its track a piece of its own", "请给其中一格加上 `links`，或把它所在的那段另设为一种障碍";
    bad_link() => "a link joins two cells of its conveyor, and only one starts in a cell", "连接的两端都须在这条传送带上，且每格最多是一个连接的起点";
}

// Keys without effect.
gridplay_core::catalog! {
    pub(super) catalog "level";
    no_effect(key, inner) => "`{key}` has no effect: {inner}", "`{key}` 不起作用：{inner}";
    nobody_to_act_on(piece, name) => "{piece} acts on `{name}`, but the level has none", "{piece}要作用于 `{name}`，但本关没有这种障碍";
    add_piece(name) => "draw one under `[pieces.{name}]`, or give this piece other `rules`", "请在 `[pieces.{name}]` 下画一个，或改写这种障碍的 `rules`";
    nothing_exits() => "the level has no piece that leaves at an exit", "本关没有从出口离开的障碍";
    nothing_to_win() => "a level without goals is never won", "没有目标的关卡无法过关";
    squares_by_rules() => "the level's `rules` make propellers of squares", "本关的 `rules` 规定正方形会生成螺旋桨";
    write_no_squares() => "write `squares = false` in its `rules`", "请在 `rules` 里写 `squares = false`";
    never_counted(piece) => "no rule counts {piece} down", "没有规则让{piece}的计数减少";
    never_steps(piece) => "no rule makes {piece} step, and a heading turns no shape", "没有规则让{piece}迈步，而朝向不会转动形状";
    never_goes(piece) => "{piece} lasts, so it never goes", "{piece}不会消失（`lasts`）";
    layer_color_unused(piece) => "a layer's color only says which runs beside {piece} wear that layer", "某一层的颜色只决定{piece}旁边哪种颜色的消除能打破这一层";
    color_unused(piece) => "neither a run beside {piece} nor one of its rules goes by its color", "旁边的消除和{piece}自己的规则都用不到它的颜色";
    stops_no_fall(piece) => "{piece} would stop no fall anyway, since only a fixed piece does, with `fall = \"diagonal\"`",
        "{piece}本来就挡不住下落：只有固定的障碍在 `fall = \"diagonal\"` 时才会挡住";
    tile_never_vanishes(piece) => "the tile in {piece} stays anyway, without `tile_vanishes = true`", "没有 `tile_vanishes = true`，{piece}里的方块本来就不会消失";
    has_no_rules(piece) => "{piece} has no `rules`", "{piece}没有规则（`rules`）";
    nothing_to_recolor(piece) => "{piece} has neither a color nor a tile, and the rule has no `shape`", "{piece}既没有颜色也没有方块，而这条规则没有 `shape`";
    puts_no_color(piece) => "only a tile takes a color, and {piece} puts none that can", "只有方块才能染色，而{piece}放的东西都不能";
    kind_for_each_color() => "for a piece without rules, add a kind for each color", "没有规则的障碍，请为每种颜色各设一种";
}

// Goals.
gridplay_core::catalog! {
    pub(super) catalog "level";
    goal_color_unknown(color, colors) => "{color} is not one of the colors 1 to {colors}", "{color} 超出了本关的 {colors} 种颜色";
    goal_special_unknown(name, known) => "{name} is not one of {known:or}", "{name} 不是 {known:or}";
    floor_covered(piece) => "{piece} covers the floor from the start", "{piece}一开始就铺满了";
    impossible_goal(inner) => "this goal cannot be met: {inner}", "目标无法完成：{inner}";
    no_room_for_special() => "the board has no room to make a special tile", "棋盘上没有空间生成特殊方块";
    too_few_tiles(most) => "the level has no spawner, so at most {most} {most|tile|tiles} can vanish", "没有生成点，最多只能消除 {most} 个方块";
    too_few_of_color(color, most) => "color {color} has a weight of 0, so at most {most} {most|tile|tiles} can vanish",
        "第 {color} 种颜色的权重为 0，最多只能消除 {most} 个";
    piece_not_drawn(piece) => "the level draws no {piece}", "棋盘上没有{piece}";
    wearing_color_absent(color, piece) => "only color {color} wears {piece}, and it has a weight of 0", "只有第 {color} 种颜色能打破{piece}，但它的权重为 0";
    piece_never_worn(piece) => "nothing in this level wears {piece}", "没有什么能打破{piece}";
    layer_never_worn(piece) => "{piece} has a layer that nothing in this level wears", "{piece}有一层是本关里没有什么能打破的";
    piece_unreachable(piece, cell) => "no run can reach the {piece} in {cell}", "任何消除都碰不到{cell}的{piece}";
    endless_drop(piece) => "{piece} is dropped without end", "{piece}会无限投放";
    limit_drop() => "give the drop a `total`, or ask for a number of pieces", "请给投放设定总数（`total`），或把目标改为指定数量";
    too_few_pieces(piece, most) => "the most {piece} that can go is {most}", "{piece}最多只能清除 {most} 个";
    never_uncovered(piece, cell) => "the {piece} in {cell} goes only when it is uncovered, but no piece of its own stack lies over it",
        "{cell}的{piece}要露出来才会消失，但它所在的那一叠里没有障碍盖着它";
    too_few_layers(piece, most) => "{piece} has only {most} {most|layer|layers} in all", "{piece}总共只有 {most} 层";
    floor_needs_blasts(piece, cell) => "no run can lay {piece} in {cell}, so the level cannot be won without `rules.blasts_spread = true`",
        "任何消除都不能在{cell}铺上{piece}，没有 `rules.blasts_spread = true` 就无法过关";
    floor_does_not_spread(piece) => "{piece} does not spread under runs", "{piece}不会随消除铺开";
    floor_unreachable(piece, cell) => "no run can lay {piece} in {cell}", "任何消除都不能在{cell}铺上{piece}";
}

// Edits of a draft.
#[cfg(feature = "edit")]
gridplay_core::catalog! {
    pub(super) catalog "level";
    not_toml() => "the level is not TOML", "关卡文件不是 TOML";
    no_key_to_set(key) => "{key} cannot be set: there is no such key", "无法设置 {key}：没有这个键";
    cannot_set(key, detail) => "{key} cannot be set: {detail}", "无法设置 {key}：{detail}";
}
