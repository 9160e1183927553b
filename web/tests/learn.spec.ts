import { check, editor, lesson, program, report, write } from "./learn-support.ts";
import { gridplay } from "./support/command.ts";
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

test("each sample has the command's answer, in steps @phone", async ({ page }) => {
  for (const puzzle of ["match", "cascade", "reach", "dots"]) {
    await visit(page, `learn/${puzzle}`);
    const command = {
      match: "match clear",
      cascade: "match cascade",
      reach: "reach count",
      dots: "dots draw",
    }[puzzle]!;
    const answer = gridplay(
      command,
      await page.getByRole("textbox", { name: "Input" }).inputValue(),
    );
    expect(await page.getByRole("group", { name: "Answer" }).textContent()).toBe(answer);
    await button(page, "Next step").click();
    await expect(page.getByRole("status")).toContainText("2/");
  }
});

test("a pasted input is played to its end, or its error is pointed at", async ({ page }) => {
  await visit(page, "learn/maze");
  const input = page.getByRole("textbox", { name: "Input" });
  await input.fill("\n#####\n#o @#\n#####\n\nx\n2\n1\n");
  await settled(page);
  expect(await page.getByRole("group", { name: "Answer" }).textContent()).toBe(
    "#####\n#o @#\n#####\n###\n# #\n# #\n#@#\n###\n",
  );
  await input.fill("#####\n#o ?#\n#####\n");
  await expect(page.getByText("Line 2, column 4")).toBeVisible();
  await input.fill("#####\n    #o @#\n    #####\n\n1\n");
  await expect(page.locator(".card[role=alert]")).toContainText("damaged in pasting");
  await expect(page.locator(".card[role=alert]")).not.toContainText("--");
  await input.fill("#".repeat(100_001));
  await expect(page.getByText("This is over a limit.")).toBeVisible();
});

test("JavaScript is judged as the command judges it @phone", async ({ page }) => {
  const theirs = JSON.parse(
    gridplay(`check match web/tests/programs/rows-only.js --seed 1 --json`),
  );
  await lesson(page, "match", "js");
  await check(page, program("rows-only.js"), theirs.hint);
  expect(await page.getByRole("group", { name: "Smallest failing input" }).textContent()).toBe(
    theirs.input,
  );
  await expect(page.getByRole("img", { name: /^(Expected|Your output)/ })).toHaveCount(2);
  await expectSound(page);
  await button(page, "Show the answer's steps").click();
  await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue(theirs.input);
  await button(page, "中文").click();
  await expect(report(page)).toContainText("只检查了行");
});

test("JavaScript may be a function, a module or broken", async ({ page }) => {
  await lesson(page, "reach", "js");
  const right = program("reach.js");
  await check(page, right, "Accepted");
  const reader = `import { createInterface } from "node:readline";
for await (const line of createInterface({ input: process.stdin })) {
  const [k, m, n] = line.split(" ").map(Number);
  console.log(movingCount(m, n, k));
}`;
  await check(page, `${reader}\n${right}`, "Accepted");
  await check(page, "function movingCount(m, n, k) {\n  return m.x.y;\n}", "main.js:2");
  await check(page, "const movingCount = (m, n, k) => T;\nconst T = nope();", "nope is not");
  await expect(report(page)).not.toContainText(/blob:|eval/);
  await check(page, "let a;\nlet = = 1;", "main.js:2");
  await check(page, "for (;;) console.log('on and on');", "Output limit");
  await visit(page, "learn");
  await expect(page.getByRole("link", { name: /Robot.*Solved/ })).toBeVisible();
});

test("an endless loop ends as a verdict, or when it is stopped", async ({ page }) => {
  await lesson(page, "reach", "js");
  await check(page, "function movingCount(m, n, k) { for (;;); }", "Time limit");
  await button(page, "Check").click();
  await button(page, "Stop").click();
  await check(page, "function movingCount(m, n, k) { return m * n; }", "Wrong answer");
});

test("a queue that never stops growing ends as a verdict", async ({ page }) => {
  await lesson(page, "reach", "js");
  await check(
    page,
    "function movingCount(m, n, k) { for (const q = []; ; ) q.push(k); }",
    "Memory limit",
  );
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("Python is fetched on demand, judged, and then there offline", async ({ page, site }) => {
    test.slow();
    await lesson(page, "reach", "py");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(site.log.filter((file) => file.includes("pyodide"))).toEqual([]);
    const right = program("reach.py");
    await check(page, right, "Accepted");
    await check(page, right.replace("> k", ">= k"), "add up to exactly k");
    await check(
      page,
      "k, m, n = map(int, open(0).read().split())\nprint(1 // 0)",
      'File "main.py", line 2',
    );
    await check(page, "print 1", "Python 2");
    await check(page, "input()\nwhile True: print('on and on' * 99)", "Output limit");
    await check(page, "input()\ntable = [0] * 10**8 * 2", "Memory limit");

    site.isDown = true;
    await page.reload();
    await check(page, "def movingCount(m, n, k):\n    return movingCount(m, n, k)", "too deep");
  });
});

test("code is kept, and code in a link neither runs nor replaces it", async ({ page }) => {
  await lesson(page, "dots", "js");
  await write(page, "// mine");
  await page.reload();
  await expect(editor(page)).toHaveText("// mine");
  expect(await sharedLink(page)).toContain("language=js&code=1.");

  const workers: string[] = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  await visit(page, `learn/dots?language=js&code=${packed("// theirs")}`);
  await expect(editor(page)).toHaveText("// theirs");
  await write(page, "// theirs, changed");
  await page.getByRole("link", { name: "Go to my own code" }).click();
  await expect(editor(page)).toHaveText("// mine");
  expect(workers).toEqual([]);
});

test("Tab passes through the editor until one works in it", async ({ page }) => {
  await lesson(page, "reach", "py");
  await page.getByRole("combobox").focus();
  for (const next of [editor(page), button(page, "Check")]) {
    await page.keyboard.press("Tab");
    await expect(next).toBeFocused();
  }
  await write(page, "pass");
  await page.keyboard.press("Tab");
  expect(await editor(page).textContent()).toBe("    pass");
});
