import { join } from "node:path";
import { limitTime, program } from "../learn-support.ts";
import { gridplay, ROOT } from "../support/command.ts";
import { expect } from "../support/index.ts";
import { DEEP_SEARCHES, ENDLESS_SEARCHES, STACK_BOUND_SEARCHES } from "../support/searches.ts";
import { check, chooseLanguage, group, lesson, PATIENCE, REPORT } from "./learn-support.ts";
import { KEYS, test } from "./tab.ts";

test("the numbers in a picture are drawn", async ({ tab }) => {
  await tab.visit("learn/match");
  await tab.find("main svg text");
  const heights = await tab.evaluate(() =>
    Array.from(
      document.querySelectorAll("main svg text"),
      (it) => it.getBoundingClientRect().height,
    ),
  );
  expect(Math.min(...heights)).toBeGreaterThan(8);
});

test("JavaScript is judged as the command judges it", async ({ tab }) => {
  const theirs = JSON.parse(
    gridplay("check match web/tests/programs/rows-only.js --seed 1 --json"),
  );
  await lesson(tab, "match", "js");
  await check(tab, program("rows-only.js"), theirs.hint);
  expect(await group(tab, "Smallest failing input")).toBe(theirs.input);
});

test("an error in JavaScript has its line and its hint", async ({ tab }) => {
  await lesson(tab, "reach", "js");
  for (const [line, said] of [
    ["return [[1]][m + 1][0];", /index outside its array.*TypeError/s],
    ["[[1]][m + 1][0] = 1;", /index outside its array.*TypeError/s],
    ["return 没有;", /ReferenceError: .*没有/],
    ["return [m].map(() => n());", /TypeError: n is not a function/],
    ["return = 1;", /SyntaxError/],
  ] as const) {
    await check(tab, `function movingCount(m, n, k) {\n  ${line}\n}`, said);
    expect(await tab.text(".cm-failing")).toBe(`  ${line}`);
    expect(await tab.text(REPORT)).not.toMatch(/blob:|@|\$value/);
  }
  for (const late of [
    "setTimeout(() => nope())",
    "(async () => nope())()",
    "process.nextTick(() => nope())",
  ]) {
    await check(tab, `require("fs").readFileSync(0);\n${late};`, /ReferenceError.*main.js:2/s);
  }
  await check(
    tab,
    "function movingCount(m, n, k) { return 1 + movingCount(m, n, k); }",
    "too deep",
  );
  // This fails while the file loads, and so it is the driver that prints the error.
  await check(tab, "const movingCount = (m, n, k) => T;\nconst T = nope();", /nope.*main.js:2/s);
  await check(tab, "for (;;) console.log('on and on');", "Output limit");
  await check(
    tab,
    "function movingCount(m, n, k) { for (const q = []; ; ) q.push(k); }",
    "Memory limit",
  );
});

test("an error in Python has its line and its hint", async ({ tab }) => {
  await lesson(tab, "reach", "py");
  await check(tab, program("reach.py").replace("> k", ">= k"), "add up to exactly k");
  await check(tab, "def movingCount(k, m, n):\n    return [][m]", "An index is out of range");
  expect(await tab.text(".cm-failing")).toBe("    return [][m]");
  await check(tab, "input()\ntable = [0] * 10**8 * 2", "Memory limit");
});

for (const language of ["js", "py"] as const)
  test(`${language} recurses as deep as the exercise needs`, async ({ tab }) => {
    await lesson(tab, "reach", language);
    for (const search of [program(`reach.${language}`), ...DEEP_SEARCHES[language]])
      await check(tab, search, "Accepted");
    await check(tab, ENDLESS_SEARCHES[language], "mark each cell");
    // Whether these fit depends on the engine, but they are never called wrong.
    await check(tab, STACK_BOUND_SEARCHES[language], /^\s*(Accepted|No verdict)/);
  });

test("a planted bug is found by stepping", async ({ tab }) => {
  await lesson(tab, "reach", "py");
  await check(tab, program("reach.py").replace("{row}{col}", "{row}"), "Wrong answer");
  await tab.press("Step through it");
  await tab.expectText("dialog [role=status]", "movingCount is called");
  await tab.type(KEYS.right);
  await tab.expectText("dialog [role=status]", "Line 3 is next");
  await tab.press("First wrong cell");
  await tab.expectText("dialog [role=status]", "seen now has row 0, column 1");
});

test("typed code is kept, and runs by its key", async ({ tab }) => {
  await lesson(tab, "reach", "js");
  await tab.selectAllIn("Your program");
  await tab.type("console.log(6 * 7)");
  await tab.reload();
  await limitTime(tab, false);
  await tab.press("Your program");
  await tab.type(KEYS.enter, KEYS.control);
  await tab.find("#verdict", undefined, PATIENCE);
  expect(await group(tab, "Your output")).toBe("42\n");
});

test("an exercise of one's own is opened, checked against and handed out", async ({ tab }) => {
  await tab.visit("learn");
  const files = ["sums.toml", "sums.py", "wrong/sums-short.py"];
  await tab.upload(...files.map((it) => join(ROOT, "examples/exercises", it)));
  await tab.expectText("h1", "Range sums");
  await tab.settled();
  await chooseLanguage(tab, "js");
  const short = program("sums-short.js");
  await check(tab, short, "The sum must include the value at r.");
  await tab.press("Make a link for students");
  await tab.press("Share");
  const field = await tab.find("dialog input, dialog textarea");
  const link = await tab.evaluate((it: HTMLInputElement) => it.value, field);
  await tab.visit(link.split("#/")[1]);
  await check(tab, short.replace("r - 1", "r"), "Accepted");
});
