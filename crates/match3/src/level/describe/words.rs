//! The names of pieces, special tiles and goals, and the traits of pieces, in English and Chinese.

gridplay_core::catalog! {
    pub(super) catalog "piece";
    jelly() => "jelly", "果冻";
    wooden_crate() => "crate", "木箱";
    chain() => "chain", "锁链";
    ice() => "ice", "冰块";
    cover() => "cover", "盖子";
    stack() => "stack", "叠层";
    barrel() => "barrel", "木桶";
    moss() => "moss", "苔藓";
    fruit() => "fruit", "水果";
    carpet() => "carpet", "地毯";
    conveyor() => "conveyor", "传送带";
    countdown() => "countdown", "倒计时";
    generator() => "generator", "生成器";
    paint() => "paint", "颜料";
    shell() => "shell", "贝壳";
    mystery() => "mystery", "神秘方块";
    climber() => "climber", "攀登者";
    mark() => "mark", "攀登标记";
    key() => "key", "钥匙";
    lock() => "lock", "锁";
    cannon() => "cannon", "大炮";
    cake() => "cake", "蛋糕";
    dispenser() => "dispenser", "补给器";
    armor() => "armor", "装甲";
    wheel() => "wheel", "色轮";
    vine() => "vine", "藤蔓";
    chameleon() => "chameleon", "变色龙";
    treasure() => "treasure", "宝藏";

    // The built-in levels define these.
    blue_lock() => "blue-lock", "蓝锁";
    red_lock() => "red-lock", "红锁";
    ivy() => "ivy", "常春藤";
    pillar() => "pillar", "石柱";
    rock() => "rock", "岩石";
    licorice() => "licorice", "甘草";
    volcano() => "volcano", "火山";
    named(name) => "{name}", "{name}";
    unknown() => "piece", "障碍";

    stripe() => "stripe", "条纹";
    bomb() => "bomb", "炸弹";
    color_bomb() => "color bomb", "彩球";
    propeller() => "propeller", "螺旋桨";

    lies_under() => "lies under the tiles", "铺在方块下面";
    holds_tile() => "holds its tile in place", "把方块固定在原处";
    stops_fall() => "keeps its tile from falling", "它所在的方块不会下落";
    stops_swap() => "keeps its tile from being swapped", "它所在的方块不能交换";
    moves_with_tile() => "moves with its tile", "随方块一起移动";
    stays() => "stays in place", "固定不动";
    goes_by_steps() => "does not fall, and is moved along its arrow a step at a time", "不会下落，只沿箭头一格一格地移动";
    falls() => "falls", "会下落";
    falls_and_swaps() => "falls, and can be swapped", "会下落，也可以交换";
    tile_does_not_match() => "the tile does not match", "它所在的方块不能参与消除";
    worn_by(causes) => "worn by {causes}", "{causes}，就去掉一层";
    worn_by_piece(piece) => "a {piece} takes a layer off it", "要用{piece}才能去掉一层";
    either(one, other) => "{one} or {other}", "{one}或{other}";
    run_of_tile() => "a run of its tile", "消除它所在的方块";
    run_beside() => "a run beside it", "在它旁边消除";
    colored_run_beside(color) => "a run of {color} beside it", "在它旁边消除{color}";
    blast() => "a blast", "炸到它";
    never_worn() => "nothing wears it", "无法被打破";
    takes_tile() => "its tile vanishes with each layer", "每去掉一层，它的方块也随之消失";
    grows() => "grows after a move in which none is hit", "某一步没有打到它，它就会蔓延";
    spreads_under_runs() => "spreads under each run that touches it", "消除时碰到它，它就会铺开";
    leaves_at_exit() => "leaves at an exit", "到达出口就会离开";
    runs_of_each_color() => "a run of each color that it shows, beside it", "在它旁边把它显示的每种颜色各消除一次";
    hit_by(causes) => "is hit by {causes}, but never goes", "{causes}，就算打到它，但它不会消失";
    worn_in_parts() => "each part is worn by itself", "每一格要分别打破";
    tile_returns() => "its tile comes back", "它的方块消除后会回来";
    stops_stripes() => "stops a stripe", "能挡住条纹";
    lets_tiles_through() => "tiles fall through it", "方块能从它中间落下";
    hidden() => "hidden until it is uncovered", "露出之前看不见";
    with_layers(count, traits) => "from {count} {count|layer|layers} up: {traits}", "有 {count} 层或更多时：{traits}";
}

// The rules of pieces.
gridplay_core::catalog! {
    pub(super) catalog "piece";
    rule(when, then) => "{when}, it {then}", "{when}，它{then}";
    after_move() => "after each move", "每一步之后";
    every_moves(count) => "every {count} moves", "每隔 {count} 步";
    every_quiet_moves(count) => "every {count} moves, unless one of its kind is hit in that move", "每隔 {count} 步，若那一步没有打到它";
    after_quiet_move() => "after a move in which none is hit", "某一步没有打到它时";
    when_hit() => "when it is hit", "被打到时";
    for_each_tile() => "for each tile that vanishes", "每消除一个方块";
    for_each_of_color(color) => "for each tile of {color} that vanishes", "每消除一个{color}";
    for_each_of_own_color() => "for each tile of its color that vanishes", "每消除一个与它同色的方块";
    at_zero() => "when its counter runs out", "计数归零时";
    when_gone() => "when it goes", "消失时";
    when_uncovered() => "when it is wholly uncovered", "完全露出时";
    counts_down() => "counts down", "的计数减一";
    counts_for(whom) => "counts down for {whom}", "让{whom}的计数减一";
    resets_own() => "resets its counter", "的计数会重置";
    resets(whom) => "resets the counter of {whom}", "重置{whom}的计数";
    blasts(area) => "blasts {area}", "炸掉{area}";
    changes_color() => "changes color", "会变色";
    gives_own_color(area) => "gives its color to {area}", "把{area}染成自己的颜色";
    recolors(area) => "recolors {area}", "改变{area}的颜色";
    gives_color(color, area) => "gives {color} to {area}", "把{area}染成{color}";
    puts(what, area) => "puts {what} on {area}", "在{area}放上{what}";
    steps() => "steps along its arrow, if it has one", "若有箭头就沿箭头走一格";
    moves_other(whom) => "moves {whom} a step", "让{whom}走一格";
    carries() => "carries what lies on it along its arrows", "把上面的东西沿箭头送一格";
    wears(whom) => "takes a layer off {whom}", "去掉{whom}的一层";
    loses() => "loses the game", "会让你输掉本关";
    loses_layer() => "loses a layer", "会去掉一层";
    tile() => "a tile", "方块";
    some_of(count, area) => "{count} of {area}", "{area}中的 {count} 格";
    cells_beside() => "the cells beside it", "它上下左右的格子";
    anywhere(count) => "{count} {count|cell|cells} anywhere on the board", "棋盘上的任意 {count} 格";
    own_cell() => "its cell", "它所在的格子";
    own_row() => "its row", "它所在的整行";
    own_column() => "its column", "它所在的整列";
    own_cross() => "its row and column", "它所在的整行和整列";
    whole_board() => "the whole board", "整个棋盘";
    cells_around(count) => "the {count} {count|cell|cells} around it", "它周围的 {count} 格";
    lines_around() => "the lines around it", "它周围的整行或整列";
}

// Special tiles and other core rules.
gridplay_core::catalog! {
    pub(super) catalog "rules";
    made_by(groups) => "made by {groups}", "由{groups}生成";
    five() => "five in a line", "五个连成一线";
    cross() => "an L or a T", "L 形或 T 形";
    row_of_four() => "four in a row", "横向四连";
    column_of_four() => "four in a column", "纵向四连";
    square() => "a square of four", "四个拼成的正方形";
    goes_off(ways) => "goes off {ways}", "{ways}就会引爆";
    as_it_is_made() => "as it is made", "一生成";
    in_a_run() => "in a run", "参与消除";
    by_a_tap() => "by a tap", "点按它";
    by_a_swap() => "by a swap", "交换它";
    in_a_blast() => "in a blast", "被炸到";
    blasts_line() => "blasts the line that it points along", "炸掉它所指的整行或整列";
    takes_color() => "takes all tiles of one color", "清掉一种颜色的所有方块";
    wears_beside_them() => "those wear the pieces beside them", "这些方块旁边的障碍也会被打到";
    flies(count) => "flies to {count} {count|cell|cells}", "飞向 {count} 个格子";
    goes_off_again() => "goes off again after the fall", "落下后会再炸一次";
    gaps_stop() => "nothing falls past a gap", "东西不会越过缺口下落";
    swap_into_empty() => "a tile may be swapped into an empty cell", "方块可以换到空格里";
    blasts_spread() => "a blast that starts on a spreading floor lays it where it hits", "从会铺开的地面上引爆，炸到的格子也会被铺上";
    finale(special) => "after a win, each unused move sets off a {special}", "过关后，剩下的每一步都会引爆一个{special}";
    points_for_moves(points) => "each unused move earns {points} points", "剩下的每一步得 {points} 分";
}

gridplay_core::catalog! {
    pub(super) catalog "goal";
    color(color) => "color {color}", "颜色 {color}";
    crates() => "crates", "木箱";
    score() => "score", "得分";
    specials_of_sort(sort) => "{sort}s", "{sort}";
    specials() => "special tiles", "特殊方块";
    floor(piece) => "{piece} floor", "铺满{piece}";
    layers(piece) => "{piece} layers", "{piece}的层数";
    pairings_of(one, other) => "{one} + {other} pairings", "{one}加{other}的组合";
    pairings() => "pairings", "特殊方块的组合";
}
