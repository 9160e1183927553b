//! What suggestions say, in English and Chinese.

gridplay_core::catalog! {
    pub(super) catalog "suggest";
    without_goals() => "the level has no [goals], so no edit changes its win rate", "关卡没有 [goals]，所以怎么改都不影响胜率";
    add(piece, row, col) => "add {piece} at [{row}, {col}]", "在 [{row}, {col}] 添加{piece}";
    remove(piece, row, col) => "remove {piece} at [{row}, {col}]", "去掉 [{row}, {col}] 的{piece}";
    thicken(piece, row, col) => "add a layer to {piece} at [{row}, {col}]", "给 [{row}, {col}] 的{piece}加一层";
    thin(piece, row, col) => "take a layer off {piece} at [{row}, {col}]", "给 [{row}, {col}] 的{piece}减一层";
    make_gap(row, col) => "make [{row}, {col}] a gap", "把 [{row}, {col}] 改成缺口";
    fill_gap(row, col) => "fill the gap at [{row}, {col}]", "填上 [{row}, {col}] 的缺口";
    remove_tile(row, col) => "remove the fixed tile at [{row}, {col}]", "去掉 [{row}, {col}] 的固定方块";
}
