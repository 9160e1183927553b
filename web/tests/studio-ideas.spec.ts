import type { Page } from "@playwright/test";
import { field, openLevel, openPaused, POND, savedLevel, stroke } from "./studio-support.ts";
import { gridplay } from "./support/command.ts";
import { button, expect, expectSound, test, visit } from "./support/index.ts";

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const listed = (page: Page, name: string) => page.getByRole("list", { name }).getByRole("button");

/** The middling player's win rate, on another seed than the studio's. */
function winRate(level: string): number {
  return JSON.parse(gridplay("match simulate - --skill 50 --seed 9 --games 1500 --json", level))
    .win_rate;
}

test("a suggested edit has its effect, keeps the comments, and is undone @phone", async ({
  page,
}) => {
  await openPaused(page, POND);
  await button(page, "Suggest edits").click();
  const edits = listed(page, "Suggested edits");
  const marks = page.locator(".marks button");
  const points = await edits.last().locator("strong").innerText();
  expect(points).toMatch(/^−/);
  await expect(marks).toHaveCount(await edits.count());
  await expect(page.getByRole("gridcell", { name: `${points} points` }).first()).toBeVisible();
  await expectSound(page);

  const promised = Number((await edits.last().innerText()).match(/Win rate ([\d.]+)%/)![1]);
  await edits.last().press("Enter");
  await expect(button(page, "Suggest edits")).toBeFocused();
  const edited = await savedLevel(page);
  expect(Math.abs(100 * winRate(edited) - promised)).toBeLessThan(4);
  expect(edited).toContain("# Mind the corners.\n");
  expect(edited).toContain("moves = 7 # a guess\n");
  await expect(marks).toHaveCount(0);

  await button(page, "Undo").click();
  expect(await savedLevel(page)).toBe(POND);
  await marks.filter({ hasText: points }).last().click();
  expect(await savedLevel(page)).toBe(edited);
  await button(page, "Undo").click();
  await button(page, "Hide edits").click();
  await expect(marks).toHaveCount(0);
});

test("a variation becomes a draft beside the one that it follows @phone", async ({ page }) => {
  await openPaused(page, POND);
  await button(page, "Variations").click();
  await field(page, "Middling win rate, in %").fill("40");
  await page.keyboard.press("Enter");
  await expect(page.getByText("6 variations found.")).toBeVisible();
  const second = listed(page, "Variations").nth(1);
  await second.dblclick();
  await expect(second).toContainText("Open the draft");
  await expectSound(page);
  await second.press("Enter");
  await expect(page.locator("h1")).toHaveText("Pond 2");
  await button(page, "Pause").click();
  expect(Math.abs(winRate(await savedLevel(page)) - 0.4)).toBeLessThan(0.07);

  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Pond");
  expect(await savedLevel(page)).toBe(POND);
  await visit(page, "studio");
  await expect(page.getByRole("list", { name: "Your drafts" }).getByRole("link")).toHaveCount(2);
});

test("a search ends when it is canceled, or when the draft changes", async ({ page }) => {
  await openPaused(
    page,
    "format = 1\nrows = 9\ncols = 9\ncolors = 5\nmoves = 9000\ngoals.score = 1000000000",
  );
  await button(page, "Variations").click();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await button(page, "Close").click();
  await button(page, "Suggest edits").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await stroke(page, [1, 1]);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("the figures of difficulty, and the losses to a piece, are the command's", async ({
  page,
}) => {
  const level = `${POND.replace("format = 1", "format = 3")}
[pieces.countdown]
at = [{ cell = [1, 1], counter = 3 }]
`;
  await openLevel(page, level);
  const it = JSON.parse(gridplay("match explain - --skill 50 --seed 1 --games 5000 --json", level));
  const card = page.getByRole("region", { name: "For a middling player" });
  await expect(card.getByRole("definition")).toHaveText([
    ...it.win_rate_with_extra_moves.map(percent),
    it.mean_moves_left.toFixed(1),
    it.expected_attempts.toFixed(1),
    `${it.attempts_p90}`,
    ...it.losses.map(({ rate }: { rate: number }) => percent(rate)),
  ]);
  await expect(card).toContainText("Games lost to the rule of countdown, after 3.0 moves");
});

test("the limits of tuning hold for one level and for all, and are kept", async ({ page }) => {
  const level = "format = 2\nrows = 6\ncols = 6\ncolors = 5\nmoves = 9\ngoals.collect.1 = 12\n";
  await openPaused(page, level);
  await page.getByText("Limits of tuning").click();
  await field(page, "Lock the goals").check();
  await field(page, "Lock the weights").check();
  await field(page, "Win rate for a middling player, in %").fill("50");
  await button(page, "Tune").click();
  await expect(page.getByText("lift a lock")).toBeVisible();
  expect((await savedLevel(page)).replace(/moves = \d+/, "moves = 9")).toBe(level);

  await field(page, "Most moves").fill("2");
  await page.keyboard.press("Tab");
  await visit(page, "studio/campaign");
  await page.reload();
  await button(page, "Add all drafts").click();
  await expect(page.getByText("goals locked, weights locked, at most 2 moves")).toBeVisible();
  await button(page, "Tune all").click();
  await expect(page.getByText("Too hard with the most moves allowed").first()).toBeVisible();
  await page.getByRole("list", { name: "Levels" }).getByRole("link").click();
  expect(await savedLevel(page)).toBe(level.replace("moves = 9", "moves = 2"));
});

test("a level in JSON is painted, tuned and saved as JSON", async ({ page }) => {
  await openPaused(page, gridplay("match show - --json", POND));
  await stroke(page, [1, 1]);
  await button(page, "Tune").click();
  await expect(page.getByText("Tuned to")).toBeVisible();
  const [download, text] = await Promise.all([page.waitForEvent("download"), savedLevel(page)]);
  expect(download.suggestedFilename()).toBe("pond.json");
  expect(JSON.parse(text).jelly[0]).toMatch(/^1/);
  expect(JSON.parse(text).moves).toBeGreaterThan(7);
});
