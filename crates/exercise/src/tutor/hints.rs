//! The hints of each puzzle: a question, the idea, a plan, and then the traps.

use gridplay_core::Message;

use crate::Puzzle;

pub(super) fn of(puzzle: Puzzle) -> Vec<Message> {
    match puzzle {
        Puzzle::Match => vec![match_question(), match_idea(), match_plan(), match_traps()],
        Puzzle::Cascade => {
            vec![cascade_question(), cascade_idea(), cascade_plan(), cascade_traps()]
        }
        Puzzle::Reach => vec![reach_question(), reach_idea(), reach_plan(), reach_traps()],
        Puzzle::Dots => vec![dots_question(), dots_idea(), dots_plan(), dots_traps()],
        Puzzle::Maze => vec![maze_question(), maze_idea(), maze_plan(), maze_traps()],
    }
}

gridplay_core::catalog! {
    pub(self) catalog "hint";
    match_question() => "Work out the last sample on paper. If you erased a run as soon as you saw it, could you still see the run that crosses it?",
        "先在纸上做一遍最后一个样例。如果一看到一条连线就把它擦掉，还能看出与它交叉的那一条连线吗？";
    match_idea() => "Keep finding and removing apart. First note every cell that is in a run, and change the board only afterward.",
        "把“寻找”和“消除”分开：先记下所有在连线里的格子，之后再改动棋盘。";
    match_plan() => "For each cell, compare it with the next two to its right, and with the next two below it. Where all three are equal, add them to a set. At the end, write 0 in each cell of the set.",
        "对每个格子，分别与它右边的两格、下面的两格比较。三格相同，就把它们都放进一个集合。最后把集合里的格子都写成 0。";
    match_traps() => "Look to the right only while `col + 2 < cols`, and down only while `row + 2 < rows`. A run of four or five needs no code of its own, since it is made of runs of three.",
        "只在 `col + 2 < cols` 时向右看，只在 `row + 2 < rows` 时向下看。四连、五连不用另写代码，它们都是由三连叠成的。";

    cascade_question() => "Step through a sample's answer. Which two things happen in every round, and how do you know that a round was the last?",
        "逐步看一遍样例的答案。每一轮都会发生哪两件事？怎样知道这一轮是最后一轮？";
    cascade_idea() => "Write two helpers: one finds all cells that are in runs, and one lets the tiles fall. Repeat both until the first finds nothing.",
        "写两个辅助函数：一个找出所有在连线里的格子，一个让方块下落。反复调用，直到第一个什么也找不到。";
    cascade_plan() => "Collect the cells of all runs before you set any to 0. Then, for each column, list its tiles that are not 0 from top to bottom, and write them back with zeros above them.",
        "先收集所有连线里的格子，再把它们写成 0。然后对每一列，从上到下列出不是 0 的方块，在上面补 0，再写回去。";
    cascade_traps() => "Three zeros are no run, and a loop that takes them for one never ends. The last row is the bottom. A function must return the board.",
        "三个 0 不算一条连线，否则循环永远停不下来。最后一行才是底部。函数要把棋盘返回。";

    reach_question() => "Look at the second sample. Column 10 weighs only 1, so why is it not counted?",
        "看第二个样例。第 10 列的重量只有 1，为什么不算它？";
    reach_idea() => "Testing each cell by itself is not enough. Search from the corner, as the robot walks, and remember the cells that you have entered.",
        "逐个判断格子是不够的。要像机器人那样从角上出发去搜索，并记住已经走过的格子。";
    reach_plan() => "Keep a set `seen` and a list of cells to try, with `(0, 0)` in it. Take a cell from the list, and skip it if it is outside, too heavy or seen. Otherwise add it to `seen`, and put its four neighbors on the list. The answer is the size of `seen`.",
        "准备一个集合 `seen` 和一个待查列表，列表里先放 `(0, 0)`。每次取出一个格子：出界、太重或已走过就跳过；否则把它加入 `seen`，再把四个邻格放进列表。答案就是 `seen` 的大小。";
    reach_traps() => "The last digit of `n` is `n % 10`, and the others are `n // 10`, or `Math.floor(n / 10)` in JavaScript. A cell that weighs exactly `k` is allowed. Mark a cell before you go on from it.",
        "`n` 的个位是 `n % 10`，其余各位是 `n // 10`（JavaScript 里是 `Math.floor(n / 10)`）。重量恰好等于 `k` 的格子可以走。要先标记格子，再从它继续走。";

    dots_question() => "There are two jobs here. What must you know of each number before you can draw anything?",
        "这道题有两件事要做。在动手画之前，关于每个数你需要知道什么？";
    dots_idea() => "First find the row and the column of each number's first digit. Then draw on a new grid of spaces, from dot 1 onward.",
        "先找出每个数第一位数字所在的行和列，再在一张全是空格的新网格上，从 1 号点开始画。";
    dots_plan() => "From one dot to the next, the row and the column each change by -1, 0 or 1 at a step. That pair tells the character: `-` if the row stays, `|` if the column stays, `\\` if both change alike, and otherwise `/`.",
        "从一个点走向下一个点，行和列每步各变化 -1、0 或 1。由此可定出字符：行不变用 `-`，列不变用 `|`，两者变化相同用 `\\`，否则用 `/`。";
    dots_traps() => "A number may have two digits. Do not strip the lines that you read, since their spaces tell the columns. Put each `+` down right after its line, so that later lines can cover it.",
        "数可能有两位。读入时不要去掉行首的空格，列号要靠它们来定。每画完一条线就画它终点的 `+`，这样后画的线才能盖住它。";

    maze_question() => "Turn a small maze on paper. After a clockwise turn, where is the column that was at the left?",
        "在纸上转一转小迷宫。顺时针转过之后，原来最左边的一列到了哪里？";
    maze_idea() => "Write three helpers: one turns the grid, one lets the ball fall, and one prints. Pad all rows with spaces to the same length first.",
        "写三个辅助函数：转动、下落、输出。先用空格把各行补成一样长。";
    maze_plan() => "Clockwise, each column read from the bottom up becomes a row, and three such turns make one counterclockwise. To fall, move the ball down while a space is below it. If `@` is below it then, remove the ball.",
        "顺时针转动时，每一列从下往上读就成了一行；这样转三次就是逆时针转一次。下落时，只要下面是空格就下移；之后如果下面是 `@`，就把小球拿掉。";
    maze_traps() => "The ball falls, and a frame is printed, before any command. Strip each command's spaces, and print nothing for a line that is not `1` or `2`. Stop once the ball is gone.",
        "执行指令之前，小球就要先下落并输出一幅画面。指令要去掉首尾空格；不是 `1` 或 `2` 的行什么也不输出。小球消失后就结束。";
}
