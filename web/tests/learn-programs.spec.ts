// Right programs are accepted, and wrong ones are told the truth.

import { execFileSync } from "node:child_process";
import { compile } from "../src/pages/learn/run/javascript/script.ts";
import { trampoline } from "../src/pages/learn/run/javascript/trampoline.ts";
import { check, lesson, messages, program, report } from "./learn-support.ts";
import { button, expect, test, visit } from "./support/index.ts";
import {
  DEEP_SEARCHES,
  ENDLESS_SEARCHES,
  searchInJavaScript,
  searchInPython,
  STACK_BOUND_SEARCHES,
} from "./support/searches.ts";

test("rewritten calls mean what plain ones do", () => {
  const [plain, deep] = [false, true].map((isDeep) => {
    const locals = { exports: { result: [] }, ...trampoline };
    const script = compile("it.cjs", program("syntax.js.txt"), Object.keys(locals), isDeep);
    (0, eval)(script)(...Object.values(locals))();
    return locals.exports.result;
  });
  expect(plain.length).toBeGreaterThan(20);
  expect(deep).toStrictEqual(plain);
});

for (const language of ["js", "py"] as const)
  test(`${language} recurses as deep as the exercise needs`, async ({ page }) => {
    test.slow();
    await lesson(page, "reach", language);
    for (const search of DEEP_SEARCHES[language]) await check(page, search, "Accepted");
    await check(page, ENDLESS_SEARCHES[language], "mark each cell");
    await expect(messages(page)).not.toContainText("<exec>");
    await check(page, STACK_BOUND_SEARCHES[language], "the browser's limit");
    await expect(page.locator("#verdict")).toHaveText("No verdict");
  });

test("JavaScript prints what Node.js prints", async ({ page }) => {
  const source = program("printing.js");
  const theirs = execFileSync("node", ["--input-type=commonjs", "-e", source], {
    input: "",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  await lesson(page, "dots", "js");
  await check(page, source, "Wrong answer");
  expect(await page.getByRole("group", { name: "Your output" }).textContent()).toBe(String(theirs));
});

test("a right program may use any method of the console", async ({ page }) => {
  const methods = Object.keys(console).filter((it) => !/^(_|Console|context|createTask)/.test(it));
  const debugging = `for (const name of ${JSON.stringify(methods)}) console[name]("x");`;
  await lesson(page, "reach", "js");
  await check(
    page,
    `${program("reach.js").replace(/(movingCount.*{)/, `$1${debugging} console.groupEnd();`)}`,
    "Accepted",
  );
  await check(
    page,
    "function movingCount(m, n, k) { console.table([[1, 22]]); console.assert(0, '%d', 7); }",
    "Wrong answer",
  );
  await expect(messages(page)).toContainText("│ 0       │ 1 │ 22 │");
  await expect(messages(page)).toContainText("Assertion failed: 7");
});

test("JavaScript may read its input in any usual way", async ({ page }) => {
  await lesson(page, "reach", "js");
  const solve = `${program("reach.js")}
function solve(text) {
  const [k, m, n] = String(text).trim().split(" ").map(Number);
  console.log("%d", movingCount(m, n, k));
}`;
  for (const reader of [
    `const parts = [];
process.stdin.on("data", (it) => parts.push(it)).on("end", () => solve(Buffer.concat(parts)));`,
    `import rl from "readline/promises";
solve(await rl.createInterface({ input: process.stdin }).question("unseen"));`,
    `solve(require("fs").readFileSync("/dev/stdin")); process.exit();`,
  ])
    await check(page, `${solve}\n${reader}`, "Accepted");
});

test("each run of Python is like a process of its own", async ({ page }) => {
  await lesson(page, "reach", "py");
  const whole = `${program("reach.py")}
import atexit, os
assert not os.path.exists("left.txt")
open("left.txt", "w").close()
k, m, n = map(int, input().split())
unclosed = open(1, "w", closefd=False)
atexit.register(lambda: unclosed.write(str(movingCount(m, n, k))))`;
  await check(page, whole, "Accepted");
});

for (const [language, code] of Object.entries({
  js: `require("fs").readFileSync(0);
for (let line = 1; line <= 500; line++) console.log(line);
console.error("said"); process.stdout.write("last"); for (;;);`,
  py: `import sys
input()
for line in range(1, 501): print(line)
print("said", file=sys.stderr); print("last", end="")
while True: pass`,
}))
  test(`what ${language} prints before a time limit is shown`, async ({ page }) => {
    test.slow();
    await lesson(page, "reach", language);
    await check(page, code, "Time limit");
    await expect(messages(page)).toHaveText("said");
    await expect(page.getByRole("group", { name: "Your output" })).toContainText("499 500 last");
  });

test("no advice names an option of the command", async ({ page }) => {
  await lesson(page, "reach", "js");
  await check(page, "function movingCount(a, b, c) { return 0; }", "calling movingCount(a, b, c)");
  await expect(report(page)).not.toContainText("--");
  await check(
    page,
    `${program("reach.js")}\nmovingCount(require("fs").readFileSync(0));`,
    "run whole",
  );
  await expect(report(page)).not.toContainText("--");
  await page.getByRole("textbox", { name: "Your program" }).fill("class Solution {}");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("main")).toContainText("has no function");
  await expect(page.locator("main")).not.toContainText("--");
});

test("every note on the code has words in both languages", async ({ page }) => {
  const right = program("reach.js");
  const notes = [
    ["reach", right, "going by those names", "根据参数名，按 (rows, cols, k) 的顺序调用"],
    ["reach", "const movingCount = (a, b, c) => 0;", "do not tell", "从参数名看不出顺序"],
    ["reach", `function movingCount(k, m, n) {}\n${right}`, "1 other version", "另外 1 个版本"],
    [
      "reach",
      `${right}\nmovingCount(require("fs").readFileSync(0));`,
      "run whole",
      "按完整的程序运行",
    ],
    ["reach", `\`\`\`js\n\u00a0${right}\n\`\`\``, "a Markdown fence", "不换行空格或不可见空格"],
    ["cascade", "const candyCrush = (board) => board;", "with the board", "以棋盘为参数"],
    ["maze", "console.log(process.argv[2]);", "a file with the maze", "迷宫文件的路径"],
  ];
  for (const [puzzle, code, english, chinese] of notes) {
    await visit(page, "learn");
    await lesson(page, puzzle, "js");
    await check(page, code, english);
    await button(page, "中文").click();
    await expect(report(page)).toContainText(chinese);
    await expect(report(page)).not.toContainText(english);
    await button(page, "English").click();
  }
});

const SAMPLES = {
  js: {
    withDemo: `${searchInJavaScript("return 1 + count(y + 1, x) + count(y, x + 1);")}
console.log(movingCount(3, 4, 5).toFixed());
setTimeout(() => { throw new Error("late"); });
setInterval(() => {}, 1000);
(async () => movingCount(1, 2, 3).toFixed())();
process.exit(1);`,
    keepingState: `const seen = new Set();
${searchInJavaScript("return 1 + count(y + 1, x) + count(y, x + 1);").replace("const seen =", "")}`,
    dividing: searchInJavaScript("return 1 + count(y + 1, x) + count(y, x + 1);").replace(
      "Math.floor",
      "",
    ),
    advice: "Math.floor",
  },
  py: {
    withDemo: `${searchInPython("count(y + 1, x) + count(y, x + 1)")}
assert movingCount(3, 4, 5) == -1
print("All is well")
exit(1)`,
    keepingState: `seen = set()
${searchInPython("count(y + 1, x) + count(y, x + 1)").replace("seen = set()", "")}`,
    dividing: searchInPython("count(y + 1, x) + count(y, x + 1)").replace(
      "sum(divmod(y, 10) + divmod(x, 10))",
      "y % 10 + y / 10 + x % 10 + x / 10",
    ),
    advice: "//",
  },
};

for (const [language, samples] of Object.entries(SAMPLES))
  test(`in ${language} a demo is passed over, kept state is warned of, and advice fits`, async ({
    page,
  }) => {
    test.slow();
    await lesson(page, "reach", language);
    await check(page, samples.withDemo, "Accepted");
    await expect(report(page)).not.toContainText("LeetCode");
    const advice = report(page).locator(".notice code").last();
    await check(page, samples.dividing, "keeps the fraction");
    await expect(advice).toHaveText(samples.advice);
    await button(page, "中文").click();
    await expect(report(page)).toContainText("留下了小数");
    await expect(advice).toHaveText(samples.advice);
    await button(page, "English").click();

    await check(page, samples.keepingState, "LeetCode would refuse this function");
    await expect(page.locator("#verdict")).toHaveText("Accepted");
    await button(page, "中文").click();
    await expect(report(page)).toContainText("这个函数在力扣上不会通过");
  });

test("a deep function whose batch never ends is judged by its single cases", async ({ page }) => {
  test.slow();
  await lesson(page, "reach", "js");
  const search = searchInJavaScript(
    "let all = 1; for (const [dy, dx] of STEPS) all += count(y + dy, x + dx); return all;",
  );
  // Only a process that has been deep, and is then called again, loops for ever.
  const stalling = `let most = 0;
${search
  .replace("const seen", "while (most > 9000);\nconst seen")
  .replace("return count(0, 0)", "return (most = count(0, 0))")}`;
  await check(page, stalling, "Accepted", true);
});
