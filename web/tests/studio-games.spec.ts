import type { Page } from "@playwright/test";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import {
  cell,
  field,
  fileOf,
  openLevel,
  openPaused,
  POND,
  savedLevel,
  stroke,
  tab,
} from "./studio-support.ts";
import { gridplay } from "./support/command.ts";
import { button, expect, expectSound, figure, settled, test, visit } from "./support/index.ts";

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const rate = (page: Page, player: string) => page.locator("label", { hasText: player });

/** Writes `text` where the command finds it, and gives the path. */
function written(name: string, text: string) {
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(test.info().outputPath(name), text);
  return test.info().outputPath(name);
}

function tunedByCommand(text: string, target: number) {
  const files = `${written("level.toml", text)} -o ${test.info().outputPath(`${target}`)}`;
  gridplay(`match tune ${files} --win-rates ${target}% --skill 50 --seed 1`);
  return readFileSync(test.info().outputPath(`${target}/level.toml`), "utf8");
}

/** With each mechanic that takes a draw, and too many colors for the narrow engine. */
const WIDE = fileOf("levels/9g-old-garden.toml")
  .replace("colors = 6", "colors = 8")
  .replace("2, 2]", '2, 2, 1, 0]\ndrops = [{ what = "stripe", chance = 0.1 }]')
  .replace("moves = 20", "moves = 6")
  .replace(/jelly = true\n.*/, "pieces = { moss = 4 }");

for (const [name, level] of Object.entries({ POND, WIDE })) {
  test(`the rates and the glow of ${name} are the command's`, async ({ page }) => {
    await openLevel(page, level);
    for (const [player, skill] of Object.entries({ Weak: 25, Middling: 50, Strong: 75 })) {
      const options = `- --skill ${skill} --seed 1 --games 5000 --json`;
      const it = JSON.parse(
        gridplay(`match ${skill === 50 ? "explain" : "simulate"} ${options}`, level),
      );
      const interval = `${percent(it.win_rate_low)} to ${percent(it.win_rate_high)}, from 5,000 games`;
      await expect(rate(page, player)).toContainText(interval);
      await expect(rate(page, player).locator("strong")).toHaveText(percent(it.win_rate));
      if (skill !== 50) continue;
      const shares: number[] = it.left_over.flat();
      const worst = Math.max(...shares);
      await expect(page.getByRole("gridcell").nth(shares.indexOf(worst))).toHaveAccessibleName(
        new RegExp(`left over in ${Math.round(100 * worst)}% of lost games`),
      );
    }
  });
}

test("painting and the next estimate do not wait for games that take long", async ({ page }) => {
  const endless =
    "format = 1\nrows = 16\ncols = 16\ncolors = 2\nmoves = 10000\ngoals.score = 1000000000";
  await openLevel(page, endless);
  await button(page, "Tune").click();
  await button(page, "Cancel").click();
  await stroke(page, [1, 1]);
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/Jelly/);
  await tab(page, "File");
  await field(page, "The level's file").fill(POND);
  await expect(rate(page, "Middling")).toContainText("interval");
});

test("tuning and comparing give what the command gives @phone", async ({ page }) => {
  await openPaused(page, POND);
  await field(page, "Win rate for a middling player, in %").fill("70");
  await button(page, "Tune").click();
  await expect(page.getByText("Tuned to")).toBeVisible();
  const tuned = await savedLevel(page);
  expect(tuned).toBe(tunedByCommand(POND, 70));

  await button(page, "Compare").click();
  const both = `${written("a.toml", POND)} ${written("b.toml", tuned)}`;
  const { difference } = JSON.parse(gridplay(`match compare ${both} --skill 50 --seed 1 --json`));
  await expect(
    page.getByText(`B is easier than A, by ${(100 * difference).toFixed(1)} points`),
  ).toBeVisible();
  await button(page, "Go back to A").click();
  expect(await savedLevel(page)).toBe(POND);
  await button(page, "Undo").click();
  await button(page, "Keep").click();
  await button(page, "Compare").click();
  await expect(page.getByText("These games show no difference")).toBeVisible();
});

test("a level is played, and a bot's game is the command's @phone", async ({ page }) => {
  await openLevel(page, POND);
  await expect(rate(page, "Middling")).toContainText("interval");
  await button(page, "Pause").click();
  await button(page, "Play it").click();
  await button(page, "Hint").click();
  for (const index of [0, 1]) await page.locator(".marked").nth(index).click();
  await expect(figure(page, "Moves")).toHaveText("6");
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);

  const games = gridplay("match simulate - --skill 50 --seed 1 --games 50 --per-game --json", POND);
  const won = games
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .find((game) => game.won);
  await button(page, "Watch a bot").click();
  await button(page, "A win").click();
  await button(page, "Run").click();
  await expect(page.getByText("Level complete!")).toBeVisible();
  await expect(figure(page, "Score")).toHaveText(`${won.score}`);
  await expectSound(page);
  await button(page, "Close").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.locator("h1")).toHaveText("Pond");
});

test("a campaign is ordered, and tuned to its curve @phone", async ({ page, isMobile }) => {
  const lake = POND.replace("Pond", "Lake").replace("moves = 7", "moves = 12");
  for (const level of [POND, lake]) await openPaused(page, level);
  await visit(page, "studio/campaign");
  await button(page, "Add all drafts").click();
  const levels = page.getByRole("list", { name: "Levels" }).getByRole("link");
  await button(page, "Easiest first").click();
  await expect(levels).toHaveText(["1. Lake", "2. Pond"]);
  if (!isMobile) {
    await levels.last().dragTo(levels.first());
    await expect(levels).toHaveText(["1. Pond", "2. Lake"]);
    await levels.first().dragTo(levels.last());
    await expect(levels).toHaveText(["1. Lake", "2. Pond"]);
  }
  await button(page, "Move Lake later").click();
  await expect(button(page, "Move Lake later")).toBeFocused();
  await field(page, "Target of Lake, in %").fill("55");
  await field(page, "First level, %").fill("80");
  await button(page, "Tune all").click();
  await expect(page.getByText("Tuned to")).toHaveCount(2);
  await expectSound(page);

  await page.reload();
  await expect(levels).toHaveText(["1. Pond", "2. Lake"]);
  await levels.last().click();
  await expect(page.locator("h1")).toHaveText("Lake");
  expect(await savedLevel(page)).toBe(tunedByCommand(lake, 55));
  await page.goBack();
  await button(page, "Undo tuning").click();
  await levels.last().click();
  await expect(page.locator("h1")).toHaveText("Lake");
  expect(await savedLevel(page)).toBe(lake);

  await page.evaluate(() => localStorage.setItem("gridplay:1:studio/campaign", "{"));
  await visit(page, "studio/campaign");
  await expect(page.getByText("could not be read")).toBeVisible();
});

test("the studio is sound in both languages and themes @phone", async ({ page }) => {
  await visit(page, "studio");
  await expectSound(page);
  await page.getByRole("button", { name: "Locksmith" }).click();
  await expect(rate(page, "Middling")).toContainText("interval");
  await button(page, "Pause").click();
  await expectSound(page);
  await button(page, "Dark theme").click();
  await button(page, "中文").click();
  await expect(page.locator("h1")).toHaveText("锁匠");
  await expect(page.getByText("清除蓝锁").first()).toBeVisible();
  for (const name of ["棋盘", "文件", "障碍"]) {
    await tab(page, name);
    if (name === "障碍") {
      await page.getByRole("tabpanel").locator("summary").first().click();
      await button(page, "添加投放").click();
    }
    await settled(page);
    await expectSound(page);
  }
});
