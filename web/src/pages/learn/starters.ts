// What an empty editor starts with: the reading and the printing, and none of the solving.

import type { Puzzle, Signature } from "../../wasm/learn";
import type { Language } from "./run/runner";

const LINES_JS = `const lines = require("fs").readFileSync(0, "utf8").split("\\n");\n`;

export const STARTERS: Record<Puzzle, Record<Language, string>> = {
  match: {
    py: `rows, cols = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(rows)]

# …

for row in board:
    print(*row)
`,
    js: `${LINES_JS}const numbers = (line) => line.trim().split(" ").map(Number);
const [rows, cols] = numbers(lines[0]);
const board = lines.slice(1, rows + 1).map(numbers);

// …

for (const row of board) console.log(row.join(" "));
`,
  },
  cascade: {
    py: `class Solution:
    def candyCrush(self, board: List[List[int]]) -> List[List[int]]:
        # …
        return board
`,
    js: `function candyCrush(board) {
  // …
  return board;
}
`,
  },
  reach: {
    py: `class Solution:
    def movingCount(self, k: int, rows: int, cols: int) -> int:
        # …
        return rows * cols
`,
    js: `function movingCount(k, rows, cols) {
  // …
  return rows * cols;
}
`,
  },
  dots: {
    py: `import sys

lines = sys.stdin.read().splitlines()

# …

print("\\n".join(lines))
`,
    js: `${LINES_JS}
// …

console.log(lines.join("\\n"));
`,
  },
  maze: {
    py: `import sys

lines = sys.stdin.read().split("\\n")
end = lines.index("")
maze, commands = lines[:end], lines[end + 1 :]

# …

print("\\n".join(maze))
`,
    js: `${LINES_JS}const end = lines.indexOf("");
const [maze, commands] = [lines.slice(0, end), lines.slice(end + 1)];

// …

console.log(maze.join("\\n"));
`,
  },
};

/** Those of an exercise that is not built in. */
export function startersFor(signature?: Signature): Record<Language, string> {
  const head = signature && `${signature.name}(${signature.parameters.join(", ")})`;
  return head
    ? { py: `def ${head}:\n    # …\n    pass\n`, js: `function ${head} {\n  // …\n}\n` }
    : {
        py: "import sys\n\nlines = sys.stdin.read().splitlines()\n\n# …\n",
        js: `${LINES_JS}\n// …\n`,
      };
}

export const PUZZLES = Object.keys(STARTERS) as Puzzle[];

/** `exercise` is the name under which the work on it is kept. */
export const solvedKey = (exercise: string) => `best/learn/${exercise}`;
