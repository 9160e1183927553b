use super::numbers;

pub(crate) const MISTAKES: &[&str] = &[
    "clears in place",
    "rows only",
    "columns only",
    "stops at five in a run",
    "skips the last row",
    "never clears color 9",
    "wraps round the edge",
    "takes diagonals",
    "swaps the sides",
];

pub(crate) fn solve(mistake: &str, input: &str) -> String {
    let all = numbers(input);
    let (rows, cols) =
        if mistake == "swaps the sides" { (all[1], all[0]) } else { (all[0], all[1]) };
    let (mut before, mut after) = (all[2..].to_vec(), all[2..].to_vec());
    let ways: &[(usize, usize)] = match mistake {
        "rows only" => &[(0, 1)],
        "columns only" => &[(1, 0)],
        "takes diagonals" => &[(0, 1), (1, 0), (1, 1)],
        _ => &[(0, 1), (1, 0)],
    };
    let last_row = rows - usize::from(mistake == "skips the last row");
    for (down, across) in ways {
        for (row, col) in (0..last_row).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let at = |step: usize| {
                let (row, col) = (row + down * step, col + across * step);
                let fits = col < cols || mistake == "wraps round the edge";
                Some(row * cols + col).filter(|&at| fits && at < rows * cols)
            };
            let color = before[row * cols + col];
            let run: Vec<usize> =
                (0..).map_while(at).take_while(|&at| before[at] == color).collect();
            if run.len() >= 3 && (color, mistake) != (9, "never clears color 9") {
                let is_missed = run.len() > 5 && mistake == "stops at five in a run";
                run.iter().filter(|_| !is_missed).for_each(|&at| after[at] = 0);
            }
        }
        if mistake == "clears in place" {
            before.clone_from(&after);
        }
    }
    let line = |row: &[usize]| row.iter().map(|color| format!("{color} ")).collect::<String>();
    after.chunks(cols).map(|row| line(row) + "\n").collect()
}
