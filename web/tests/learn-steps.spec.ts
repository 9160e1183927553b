// Running a program on one input, and stepping through it. Each test starts Python once.

import type { Page } from "@playwright/test";
import { check, editor, lesson, limitTime, outcome, program, run } from "./learn-support.ts";
import { button, expect, expectSound, test } from "./support/index.ts";

const steps = (page: Page) => page.getByRole("dialog");
const caption = (page: Page) => steps(page).getByRole("status");
const grid = (page: Page, name: string) => steps(page).getByRole("group", { name, exact: true });
const variable = (page: Page, name: string) =>
  steps(page).locator("dl > div", { has: page.getByText(new RegExp(`^${name}(,|$)`)) });

async function stepToEnd(page: Page, code: string, input = "1 2 3") {
  await run(page, code, input, "Step through");
  await button(page, "Last step").click({ timeout: 150_000 });
  await expect(steps(page).getByRole("group", { name: "What the run gave" })).toBeVisible();
}

test("a planted bug of the robot is found by stepping @phone", async ({ page }) => {
  test.slow();
  await lesson(page, "reach", "py");
  // It leaves out the digits of the column.
  await check(page, program("reach.py").replace("{row}{col}", "{row}"), "Wrong answer");
  await expect(page.getByText("too heavy")).toBeVisible();
  await button(page, "Step through it").click();
  await expect(caption(page)).toContainText("movingCount is called");
  await page.keyboard.press("ArrowRight");
  await expect(caption(page)).toContainText("Line 3 is next");
  await expect(steps(page).locator("[aria-current]")).toContainText("set()");
  await expect(steps(page).locator("[aria-current] code")).toHaveCSS("--indent", "8");

  await button(page, "First wrong cell").click();
  await expect(caption(page)).toContainText(
    /seen now has row 0, column 1.*add up to 1, and k is 0/,
  );
  await expect(grid(page, "seen").locator("td.astray.changed.cursor")).toHaveCount(1);
  await expect(grid(page, "Right answer").locator("td.filled")).toHaveCount(1);
  await expect(
    steps(page).getByText("visit", { exact: true }).and(page.locator("p > code")),
  ).toHaveCount(2);
  await expect(variable(page, "col").first()).toContainText("1");
  await expectSound(page);
  await button(page, "Step back").click();
  await expect(steps(page).locator("[aria-current]")).toContainText("seen.add");
  await expect(grid(page, "seen").locator(".astray")).toHaveCount(0);
  await page.keyboard.press("End");
  await expect(caption(page)).toContainText("movingCount returns 2");
  await page.keyboard.press("Escape");
  await expect(button(page, "Step through it")).toBeFocused();

  await run(page, "def movingCount(k, m, n):\n    print('k is', k)\n    return [0][m]", "1 2 3");
  await expect(outcome(page)).toContainText("k is 1");
  await expect(page.locator(".cm-failing")).toHaveText(/return \[0\]/);
  await button(page, "Go to line 3").click();
  await expect(editor(page)).toBeFocused();
  await button(page, "Dark theme").click();
  await button(page, "中文").click();
  await expect(page.getByRole("group", { name: "运行结果" })).toContainText("下标越界");
  await button(page, "单步执行").click();
  await button(page, "最后一步").click();
  await expect(caption(page)).toContainText("第 3 行抛出 IndexError");
  await expectSound(page);
});

test("steps are bounded, and recording them changes nothing", async ({ page }) => {
  test.slow();
  await lesson(page, "reach", "py");
  await limitTime(page, false);
  const output = page.getByRole("group", { name: "Your output" }).last();

  await stepToEnd(
    page,
    `import sys
class Loud(list):
    def __repr__(self): print("repr")
    def __iter__(self): print("iter")
    def __del__(self): print("del")
loud = Loud([1]); numbers = iter([7, 8])
del loud
ring = [0]; ring.append(ring)
huge = 10 ** 50000; wide = [[0] * 1000] * 1000
print(input(), *numbers, sys.gettrace())`,
  );
  expect(await output.textContent()).toBe("del\n1 2 3 7 8 None\n");
  await expect(variable(page, "ring")).toContainText("[0, [↻]]");
  await expect(variable(page, "huge")).toContainText("≈2**166096");
  await expect(steps(page)).toContainText("Only a part is drawn");
  await button(page, "Step back").click();
  await expect(grid(page, "Printed so far")).toHaveText("del");
  await page.keyboard.press("Escape");

  await stepToEnd(page, "input()\nn = 0\nwhile n < 9000:\n    n += 1\nprint(n)");
  await expect(steps(page)).toContainText(/Only the first \d+ steps were kept/);
  await expect(output).toHaveText("9000");
  await page.keyboard.press("Escape");

  await stepToEnd(page, "input()\ndef down(n):\n    return down(n + 1)\ndown(0)");
  await expect(steps(page)).toContainText(/Only the first.*\d+ more calls.*The calls go deeper/s);
  await expect(steps(page)).not.toContainText("tracer");
  await page.keyboard.press("Escape");

  // What one run sets for long numbers and for decimals is gone in the next.
  const settings = "import decimal, sys\ninput()\ncontext = decimal.getcontext()\n";
  await run(page, `${settings}context.prec = 3\nsys.set_int_max_str_digits(0)\nprint(7)`, "1 2 3");
  await expect(output).toHaveText("7");
  await run(page, `${settings}print(context.prec, sys.get_int_max_str_digits())`, "1 2 3");
  await expect(output).toHaveText("28 4300");

  for (const [code, explanation] of [
    ["if input()\n  pass", "must end with a colon"],
    ["print（input()）", "does not know the character （"],
    ["n = int(input())", "int was given '1 2 3'"],
    ["input(); input()", "no line was left"],
    ["input(); {[0, 1]}", "Use a tuple"],
    ["n = input()\ndef add():\n  n += 1\nadd()", "declare it nonlocal"],
    ["input() + 1", "do not go together"],
    ["a, b = input().split()", "not as many values"],
  ]) {
    await run(page, code, "1 2 3");
    await expect(outcome(page)).toContainText(explanation);
  }

  // A loop on one line makes no steps, so only the clock ends it.
  await limitTime(page, true);
  await stepToEnd(page, "input()\nwhile True: pass");
  await expect(steps(page)).toContainText(/Time limit exceeded/);
});

test("the editor helps, and all that is typed or accepted is kept @phone", async ({ page }) => {
  await lesson(page, "reach", "js");
  for (const number of [1, 2]) await button(page, `Show hint ${number} of 4`).click();
  await expect(page.getByRole("region", { name: "Stuck?" }).getByRole("listitem")).toHaveCount(2);

  await run(page, "const counted = 1;\n", "5 1 4");
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("console.log(coun");
  await expect(page.getByRole("option", { name: "counted" })).toBeVisible();
  await expectSound(page);
  await page.keyboard.press("Tab");
  await expect(editor(page)).toContainText("console.log(counted)");
  await button(page, "Undo").click();
  await expect(editor(page)).not.toContainText("log(counted)");
  await button(page, "Redo").click();
  await editor(page).press("Shift+Enter");
  await expect(outcome(page).getByRole("group", { name: "Your output" })).toHaveText("1");
  await expect(outcome(page).getByRole("group", { name: "Expected" })).toHaveText("4");

  await check(page, `// first\n${program("reach.js")}`, "Accepted");
  await check(page, `// second\n${program("reach.js")}`, "Accepted");
  await check(page, "function movingCount(m, n, k) {\n  return m.x.y; // third\n}", "Runtime");
  await expect(page.locator(".cm-failing")).toContainText("third");
  await button(page, "Sample 1").last().click();
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Data to run on" })).toHaveValue("5 1 4");
  await page.getByText("Accepted versions (2)").click();
  await expectSound(page);
  await button(page, "Put it in the editor").last().click();
  await expect(editor(page)).toContainText("// first");
  await button(page, "Bring code back").click();
  await expect(editor(page)).toContainText("// third");
});
