import { writeFileSync } from "node:fs";
import { gridplay, inTerminal } from "../support/command.ts";
import { expect } from "../support/index.ts";
import { KEYS, test, type Tab } from "./tab.ts";

async function swipeHinted(tab: Tab) {
  await tab.type("h");
  await expect.poll(() => tab.all(".marked")).toHaveLength(2);
  const [from, to] = await tab.all(".marked");
  await tab.drag(await tab.middleOf(from), await tab.middleOf(to));
  await expect.poll(() => tab.all(".marked")).toEqual([]);
  await tab.settled();
}

test("match-3 is reached from the home page, swiped to a win, and remembered", async ({ tab }) => {
  await tab.visit("");
  await tab.click('main a[href="#/match"]');
  await tab.find("a", "Play level 1");
  await tab.visit("match/1?seed=1");
  while (!(await tab.all("a", "Next level")).length) await swipeHinted(tab);
  await tab.visit("match");
  await tab.find("a", "Play level 2");
});

test("the picture of a new piece stands beside its text", async ({ tab }) => {
  await tab.visit("match/9?seed=3");
  await tab.find("button", "Got it");
  const gap = await tab.evaluate(() => {
    const picture = document.querySelector("[aria-live].card svg")!;
    const text = picture.nextElementSibling!;
    return text.getBoundingClientRect().left - picture.getBoundingClientRect().right;
  });
  expect(gap).toBeGreaterThan(0);
});

test("the level of the day outlasts a reload", async ({ tab }) => {
  await tab.visit("match/day?date=2031-05-09");
  await swipeHinted(tab);
  const save = await tab.download("Save file");
  expect(JSON.parse(String(save)).moves).toHaveLength(1);
  await tab.reload();
  expect(await tab.download("Save file")).toEqual(save);
});

test("a maze from a file is turned as in the terminal", async ({ tab }, info) => {
  const maze = info.outputPath("maze.txt");
  writeFileSync(maze, gridplay("maze new --seed 5 --turns 12"));
  await tab.visit("maze");
  await tab.upload(maze);
  await tab.expectFigure("Turns", 0);
  await tab.type("12211u21");
  await tab.expectFigure("Turns", 6);
  expect(JSON.parse(String(await tab.download("Save file")))).toEqual(
    await inTerminal(`maze play '${maze}'`, info.outputPath("save.json"), "12211u21"),
  );
});

test("hints solve a maze at par", async ({ tab }) => {
  await tab.visit("maze/1");
  for (const turns of [1, 2, 3]) {
    await tab.press("Hint");
    await tab.click(".hinted");
    await tab.expectFigure("Turns", turns);
  }
  await tab.expectText("main", "no one can do better");
});

test("one stroke through the dots shows the picture", async ({ tab }) => {
  await tab.visit("dots/1");
  const points = [];
  for (const dot of await tab.all("[aria-label^='Dot ']")) points.push(await tab.middleOf(dot));
  await tab.drag(...points);
  await tab.expectText("main", "A house");
  await tab.visit("dots");
  await tab.expectText("main a", "A house");
});

test("the robot's map is painted, and its count is the command's", async ({ tab }) => {
  await tab.visit("robot?k=3&span=12&cell=1,9");
  const corner = () =>
    tab.evaluate(() => {
      const canvas = document.querySelector("canvas")!;
      const at = canvas.width / 10;
      return canvas.getContext("2d")!.getImageData(at, at, 1, 1).data.join();
    });
  await expect.poll(corner).toBe("13,148,133,255");
  await tab.expectText("[role=status]", "Forbidden: 1,9");
  await tab.evaluate(() => document.querySelector("canvas")!.focus());
  await tab.type(KEYS.right);
  await tab.expectText("[role=status]", "Cut off: 1,10");
  await tab.visit("robot?k=200");
  const count = gridplay("reach count --rows 1e18 --cols 1e18 -k 200");
  await tab.expectText("main", BigInt(count).toLocaleString("en"));
});
