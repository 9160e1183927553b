// Recursive solutions of the robot's exercise, which go 10,000 calls deep.

/** A search of the robot's cells, in which `visit` counts from the four neighbors. */
export const searchInJavaScript = (visit: string) => `
const digits = (n) => (n % 10) + Math.floor(n / 10);
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
function movingCount(k, rows, cols) {
  const seen = new Set();
  function count(y, x) {
    if (y < 0 || x < 0 || y >= rows || x >= cols || digits(y) + digits(x) > k) return 0;
    if (seen.has(y * cols + x)) return 0;
    seen.add(y * cols + x);
    ${visit}
  }
  return count(0, 0);
}`;

export const searchInPython = (visit: string, decorator = "") => `
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
def movingCount(k, rows, cols):
    seen = set()
    ${decorator}
    def count(y, x, depth=0):
        if y not in range(rows) or x not in range(cols) or (y, x) in seen:
            return 0
        if sum(divmod(y, 10) + divmod(x, 10)) > k:
            return 0
        seen.add((y, x))
        return 1 + ${visit}
    return count(0, 0)`;

const NEXT = "count(y + dy, x + dx, depth + 1) for dy, dx in STEPS";

/** Right programs, with each way to recurse that must fit in a browser. */
export const DEEP_SEARCHES = {
  js: [
    "let all = 1; for (const [dy, dx] of STEPS) all += count(y + dy, x + dx); return all;",
    "return STEPS.reduce((all, [dy, dx]) => all + count(y + dy, x + dx), 1);",
    "let all = 1; STEPS.forEach(([dy, dx]) => { all += count(y + dy, x + dx); }); return all;",
  ].map(searchInJavaScript),
  py: [
    searchInPython(`sum(${NEXT})`),
    searchInPython(`sum([${NEXT}])`, "@cache").replace("depth + 1", "object()"),
    searchInPython("sum(map(lambda to: count(y + to[0], x + to[1]), STEPS))"),
  ],
};

/** Wrong programs, which never mark a cell. */
export const ENDLESS_SEARCHES = {
  js: searchInJavaScript("seen.clear(); return 1 + count(y, x + 1) + count(y, x - 1)"),
  py: searchInPython(`sum(${NEXT})`).replace("seen.add", ""),
};

/** Right programs whose calls cannot be kept off the browser's stack. */
export const STACK_BOUND_SEARCHES = {
  js: searchInJavaScript(
    "return Array.from(STEPS, ([dy, dx]) => count(y + dy, x + dx)).reduce((a, b) => a + b, 1);",
  ),
  py: searchInPython(`sum(list(${NEXT}))`),
};
