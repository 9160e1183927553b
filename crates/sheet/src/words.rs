//! What sheets print, and why one cannot be made, in English and Chinese.

gridplay_core::catalog! {
    pub(crate) catalog "sheet";
    name() => "Name", "姓名";
    date() => "Date", "日期";
    answer() => "Answer", "答案";
    answers() => "Answers", "答案";
    page(number) => "Page {number}", "第 {number} 页";
    answer_to(page) => "Answer to page {page}", "第 {page} 页的答案";
    answers_to(page) => "Answers to page {page}", "第 {page} 页的答案";
    dots_title() => "Connect the dots", "连点成画";
    in_order() => "Start at ★ and join the dots in order.", "从 ★ 开始，按顺序把点连起来。";
    by_letters() => "Start at ★ and join the dots in the order of the alphabet.", "从 ★ 开始，按字母顺序把点连起来。";
    by_letters_backward() => "Start at ★ and join the dots backward through the alphabet.", "从 ★ 开始，按字母倒序把点连起来。";
    counting_up_by(step) => "Start at ★ and join the dots counting by {step}s.", "从 ★ 开始，每次加 {step}，把点连起来。";
    counting_down() => "Start at ★ and join the dots counting down.", "从 ★ 开始，从大到小把点连起来。";
    counting_down_by(step) => "Start at ★ and join the dots counting down by {step}s.", "从 ★ 开始，每次减 {step}，把点连起来。";
    with_lift(order) => "{order} At ⊙ lift your pencil and go to the next dot.", "{order}到 ⊙ 时抬笔，从下一个点接着连。";
    maze_title() => "Turn the maze", "旋转迷宫";
    maze_rule() => "Balls ● fall. Turn the page ↺ or ↻ until each drops into a hole ◉. Write your turns.",
        "小球 ● 会往下落。把纸向 ↺ 或 ↻ 转，让小球都落进洞 ◉ 里，并写下每一步。";
    par(number, turns) => "{number}.  Par {turns}", "{number}.  最少 {turns} 步";
    on_page(caption, page) => "{caption}  (page {page})", "{caption}（第 {page} 页）";

    the_title() => "the title", "标题";
    the_instruction() => "the instruction", "说明";
    the_wording() => "the page's wording", "页面文字";
    title_too_long(limit) => "the title is over the limit of {limit} characters", "标题最多 {limit} 个字符";
    instruction_too_long(limit) => "the instruction is over the limit of {limit} characters", "说明最多 {limit} 个字符，一个汉字算两个";
    not_plain_line(what, character) => "{what} has {character}, and must be one plain line", "{what}里有 {character}，但它只能是一行普通文字";

    booklet_size(limit) => "a booklet takes 1 to {limit} pictures", "一册可以有 1 到 {limit} 张图";
    counts_for_pages(counts, pages) =>
        "{counts} {counts|dot count is|dot counts are} given for {pages} {pages|page|pages}", "共有 {pages} 页，却给了 {counts} 个点数";
    titles_for_pages(titles, pages) =>
        "{titles} {titles|title is|titles are} given for {pages} {pages|page|pages}", "共有 {pages} 页，却给了 {titles} 个标题";
    one_or_each() => "give one for all the pictures, or one for each", "请给所有图片共用一个，或给每张图片各一个";
    too_few_dots(least) => "a sheet needs at least {least} dots", "至少需要 {least} 个点";
    bad_counting(start, step) => "the start must be 0 to {start}, and the step 1 to {step}", "起始数可以是 0 到 {start}，步长可以是 1 到 {step}";
    letters_do_not_count() => "letters take no start and no step", "用字母编号时，不能设置起始数和步长";
    too_few_letters(dots, fit) => "there are {dots} dots, and only {fit} letters", "有 {dots} 个点，但字母只有 {fit} 个";
    countdown_too_short(start, fit) => "counting down from {start} lasts for only {fit} dots", "从 {start} 倒数只够 {fit} 个点";
    start_higher() => "start higher, or use fewer dots", "请调大起始数，或减少点数";
    too_many_dots(dots, fit) => "{dots} dots do not fit on this picture, but {fit} do", "这张图放不下 {dots} 个点，{fit} 个可以";
    use_fewer_dots() => "ask for fewer dots, or use a picture with a longer outline", "请减少点数，或换一张轮廓更长的图";
    allow_lifts() => "ask for fewer dots, or allow pencil lifts", "请减少点数，或允许抬笔";
    field_crowded(dots, cause) => "the field's {dots} dots do not fit on a page: {cause}", "一页放不下这 {dots} 个点：{cause}";
    limit_is(limit) => "the limit is {limit}", "最多 {limit} 个";
    dots_too_close(one, other) => "{one} and {other} are too close for a pencil", "{one} 和 {other} 靠得太近，没法用铅笔连";
    no_room_for_label(dot) => "there is no room for the number of dot {dot}", "第 {dot} 个点的编号没有地方写";
    spread_dots() => "a field keeps its own dots: spread them out, or use fewer", "点阵里的点不会被移动：请拉开距离，或减少点数";
    halve_or_move() => "remove every second line; if it is meant so, move any dot by one row",
        "请删掉多出的空行；如果本来就是这样，把任意一个点移动一行即可";

    bad_per_page(limit) => "a page takes 1 to {limit} mazes", "每页可放 1 到 {limit} 个迷宫";
    too_many_mazes(limit) => "a sheet takes at most {limit} mazes", "一册最多 {limit} 个迷宫";
    maze_too_large(rows, cols, par, side, most) =>
        "the maze is {rows} by {cols} with a par of {par}, and the limit for a sheet is {side} by {side} with a par of {most}",
        "这个迷宫是 {rows} × {cols}，最少 {par} 步；练习纸上的迷宫最大 {side} × {side}，最多 {most} 步";
}
