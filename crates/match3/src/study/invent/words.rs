//! What inventing levels says, in English and Chinese.

gridplay_core::catalog! {
    pub(super) catalog "invent";
    no_examples() => "there is no example to follow", "没有可以参照的示例关卡";
    example_without_goals() => "the example has no [goals], so a level like it has no win rate", "示例关卡没有 [goals]，所以仿照它的关卡没有胜率";
    count_limit(limit) => "the limit is 1 to {limit} levels at a time", "一次只能生成 1 到 {limit} 关";
    games_limit(least, most) => "levels are invented with {least} to {most} games", "生成关卡时，局数须在 {least} 到 {most} 之间";
    too_hard() => "even light layouts are too hard in about the example's moves: give it more moves or smaller goals, or ask for a lower win rate",
        "步数与示例相近时，连简单的布局也太难：请给示例增加步数或降低目标，或者调低胜率";
    too_easy() => "even heavy layouts are too easy in about the example's moves: give it fewer moves or larger goals, or ask for a higher win rate",
        "步数与示例相近时，连繁重的布局也太容易：请给示例减少步数或提高目标，或者调高胜率";
    between_moves() => "one move more or less changes the win rate too much: give an example that takes more moves",
        "多一步或少一步，胜率就变化太大：请换一个步数更多的示例";
    luck() => "at this win rate, random swaps do nearly as well as good ones: give the example goals that take aim, such as jelly",
        "在这个胜率下，随便交换和认真交换的结果差不多：请给示例加上需要瞄准的目标，例如果冻";
    jams() => "the new boards run out of swaps too often: give the example fewer colors or more room",
        "新棋盘太容易无步可走：请给示例减少颜色，或留出更多空间";
    no_new_layout() => "no further layout suits this win rate and is unlike the others: give more examples or a larger one, or ask for fewer levels",
        "再也找不到既符合这个胜率又与其他关卡不同的布局：请提供更多或更大的示例，或者少要几关";
}
