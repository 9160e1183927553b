// One's own exercise, and the link with which a teacher hands it out.

import type { Page } from "@playwright/test";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { check, editor, outcome, program, report, run } from "./learn-support.ts";
import {
  button,
  expect,
  expectSound,
  packed,
  settled,
  sharedLink,
  test,
  visit,
} from "./support/index.ts";

const EXAMPLES = join(import.meta.dirname, "../../examples/exercises");
const file = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

async function fill(page: Page, name: string, text: string) {
  await file(page, name).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await settled(page);
}

test("a description and its Python programs are opened and checked against", async ({ page }) => {
  test.slow();
  await visit(page, "learn");
  const paths = ["sums.toml", "sums.py", "wrong/sums-short.py"].map((it) => join(EXAMPLES, it));
  await page.locator("input[type=file]").setInputFiles(paths);
  await expect(page.locator("h1")).toHaveText("Range sums");
  await expect(page.locator("var").nth(3)).toHaveText("1 ≤ n, q ≤ 1000");
  await page.getByRole("combobox").selectOption("js");
  const short = program("sums-short.js");
  await check(page, short, "The sum must include the value at r.");
  await expect(page.getByRole("group", { name: "Smallest failing input" })).toHaveText("1 1 1 1 1");
  await check(page, short.replace("r - 1", "r"), "Accepted");
  await run(page, short, "2 1\n4 5\n1 2");
  await expect(outcome(page).getByRole("group", { name: "Expected" })).toHaveText("9");
  await run(page, short, "2 1\n4 5\n2 1");
  await expect(outcome(page)).toContainText("it breaks 1 <= l <= r <= n");

  const others = ["change.toml", "change.py", "change-checker.py"];
  await page.locator("input[type=file]").setInputFiles(others.map((it) => join(EXAMPLES, it)));
  await expect(file(page, "change-checker.py")).toBeVisible();
  await settled(page);
  await run(page, "console.log(3, 2)", "4\n1 2 3 4\n5");
  await expect(outcome(page)).toContainText("The output is right for this input");
  await run(page, "console.log(3, 3)", "4\n1 2 3 4\n5");
  await expect(outcome(page)).toContainText("The checker refuses this output");
});

test("a teacher's link has the statement and cases, and no program @phone", async ({
  page,
  other,
}) => {
  await visit(page, "learn");
  await expect(page.locator(".tiles a")).toHaveCount(5);
  await button(page, "Write an exercise").click();
  await expect(editor(page)).toBeVisible();
  const description = `# secret note
title = "Largest"
solution = "ref.js"
function = "largest(a[n])"
where = ["1 <= n <= 20", "-9 <= a <= 9"]
hints = ["Mind the negative numbers."]
statement = "Return the <img src=x> largest."`;
  await fill(page, "Description", description.replace("n <= 20", "n"));
  await expect(page.locator(".card[role=alert]")).toContainText("no upper bound");
  await fill(page, "Description", description);
  const reference = `Array.prototype.secret = function () { return Math.max(...this); };
const largest = (a) => a.secret();`;
  await fill(page, "ref.js", reference);
  await page.reload();
  await expect(file(page, "ref.py")).toContainText("print(max(");
  // This loop would also visit the method that the reference adds, if the two ran side by side.
  await page.getByRole("combobox").selectOption("js");
  const looping = `function largest(a) {
  let best = -9;
  for (const i in a) best = Math.max(best, a[i]);
  return best;
}`;
  await check(page, looping, "Accepted");
  await run(page, looping, "[1]");
  await expect(outcome(page)).toBeVisible();
  // Results go with the exercise that they were for, also if the new one cannot be read.
  await fill(page, "Description", `${description}\nwhere`);
  await expect(report(page).or(outcome(page))).toHaveCount(0);
  await fill(page, "Description", description);
  await button(page, "Make a link for students").click();
  await expect(page.locator("main")).toContainText("The link is ready, with 100 cases");
  await expectSound(page);
  const link = await sharedLink(page);
  const text = String(inflateSync(Buffer.from(link.split("exercise=1.")[1], "base64url")));
  expect(text).not.toMatch(/secret|Math|ref\./);

  await other.goto(link);
  await expect(other.getByText("Return the <img src=x> largest.")).toBeVisible();
  await expect(editor(other)).toContainText("def largest(a):");
  await other.getByRole("combobox").selectOption("js");
  await check(other, "const largest = (a) => Math.max(0, ...a);", "Wrong answer");
  await expect(report(other)).toContainText(/largest\(\[-\d\]\).*100 ready cases/s);
  await button(other, "Show hint 1 of 1").click();
  await expect(other.locator("main ol")).toHaveText("Mind the negative numbers.");
  await expectSound(other);
  await check(other, "const largest = (a) => Math.max(...a);", "Accepted");
  await other.getByRole("link", { name: "Back" }).click();
  await expect(other.getByRole("group", { name: "Largest" })).toContainText("Solved");
  await expectSound(other);
  await button(other, "Delete for good").click();
  await button(other, "Delete").click();
  expect(await other.evaluate(() => Object.keys(localStorage).join())).not.toContain("given-");

  for (const [exercise, refusal] of [
    [packed(text.replace('"format":1', '"format":2')), "needs a newer gridplay"],
    [packed("{}"), "This is damaged"],
    [packed(text).slice(0, -9), "cut short"],
  ]) {
    await visit(page, `learn/given?exercise=${exercise}`);
    await expect(page.locator(".card[role=alert]")).toContainText(refusal);
  }
});
