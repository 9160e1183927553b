//! The rules as the exercise words them: turned copies of the grid, and falls of one cell.

pub(crate) type Plain = Vec<Vec<char>>;

pub(crate) fn show(maze: &Plain) -> String {
    maze.iter().map(|row| String::from_iter(row) + "\n").collect()
}

pub(crate) fn read(text: &str) -> Plain {
    text.lines().map(|line| line.chars().collect()).collect()
}

pub(crate) fn clockwise(maze: &Plain) -> Plain {
    (0..maze[0].len()).map(|c| maze.iter().rev().map(|row| row[c]).collect()).collect()
}

pub(crate) fn counterclockwise(maze: &Plain) -> Plain {
    clockwise(&clockwise(&clockwise(maze)))
}

/// `None` if a ball falls out.
pub(crate) fn drop_balls(mut maze: Plain) -> Option<Plain> {
    loop {
        let before = maze.clone();
        for r in 0..maze.len() {
            for c in 0..maze[0].len() {
                if maze[r][c] == 'o' {
                    match maze.get(r + 1)?[c] {
                        ' ' => (maze[r][c], maze[r + 1][c]) = (' ', 'o'),
                        '@' => maze[r][c] = ' ',
                        _ => {}
                    }
                }
            }
        }
        if maze == before {
            return Some(maze);
        }
    }
}
