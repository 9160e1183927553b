import type { Page } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inTerminal, ROOT } from "./support/command.ts";
import {
  button,
  drag,
  expect,
  expectSound,
  figure,
  middleOf,
  openFile,
  packed,
  saved,
  settled,
  sharedLink,
  test,
  visit,
} from "./support/index.ts";
import { tiles } from "./support/keeping.ts";
import { knownLevel } from "./support/levels.ts";

const level = (more: string) => knownLevel(`format = 1\ncolors = 6\n${more}`);

async function hinted(page: Page) {
  await page.keyboard.press("h");
  await expect(page.locator(".marked")).toHaveCount(2);
  return Promise.all((await page.locator(".marked").all()).map(middleOf));
}

async function playHint(page: Page) {
  const [from, to] = await hinted(page);
  await drag(page, [from], [to]);
  await expect(page.locator(".marked")).toHaveCount(0);
  await settled(page);
}

test("a level is swiped through to its stars, and the page never scrolls @phone", async ({
  page,
}) => {
  await visit(page, "match/1?seed=1");
  while (!(await page.getByRole("region").count())) await playHint(page);
  expect(await page.evaluate(() => [scrollY, visualViewport?.scale])).toEqual([0, 1]);
  await expect(page.getByRole("link", { name: "Next level" })).toBeFocused();
  await expectSound(page);
  await visit(page, "match");
  await expect(page.getByRole("link", { name: /First steps [123] of 3 stars/ })).toBeVisible();
  await expect(page.getByRole("link", { name: "Play level 2" })).toBeVisible();
});

test("keys swap, the focus stays, and a lost game can be undone", async ({ page }) => {
  await visit(page, level("moves = 1\ngoals = { score = 900000 }"));
  const cells = page.getByRole("gridcell");
  await expect(cells.nth(2)).toHaveAccessibleName("blue square");
  await cells.first().focus();
  for (const key of ["Space", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByText("makes no match")).toBeVisible();
  for (const key of ["ArrowRight", "Space", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByRole("heading", { name: "Out of moves" })).toBeVisible();
  await expect(page.locator("#speech")).toHaveText(/^\d+ points\. 0 moves left\.$/);
  await page.keyboard.press("u");
  await expect(figure(page, "Moves")).toHaveText("1");
  await expect(cells.nth(3)).toBeFocused();
});

test("two taps swap, and quick taps never zoom @touch", async ({ page }) => {
  await visit(page, level("moves = 9"));
  for (const index of [12, 12, 2, 3]) await page.getByRole("gridcell").nth(index).tap();
  await expect(figure(page, "Moves")).toHaveText("8");
  await expect(page.locator(".playfield")).toHaveCSS("touch-action", "none");
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});

test("a swipe plays its own swap, whatever tile is selected @phone", async ({ page }) => {
  await visit(page, level("moves = 9"));
  const at = (index: number) => middleOf(page.getByRole("gridcell").nth(index));
  // The selected tile lies beside the start of the swipe, or is that start itself.
  for (const selected of [1, 7, 2]) {
    await drag(page, [await at(selected)]);
    await expect(page.getByRole("gridcell").nth(selected)).toHaveAttribute("aria-selected", "true");
    await drag(page, [await at(2)], [await at(3)]);
    await expect(figure(page, "Moves")).toHaveText("8");
    expect((await saved(page)).moves).toEqual(["1 3 1 4"]);
    await button(page, "Undo").click();
    await expect(figure(page, "Moves")).toHaveText("9");
    await page.evaluate(() => scrollTo(0, 0));
  }
  // A tap on the start would have made a match with the selected tile. This swipe makes none.
  await drag(page, [await at(3)]);
  await drag(page, [await at(2)], [await at(7)]);
  await expect(page.getByText("makes no match")).toBeVisible();
  await expect(figure(page, "Moves")).toHaveText("9");
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  /** Makes the first swap and holds its animation while `cells` are clicked. */
  async function meanwhile(page: Page, cells: number[]) {
    await visit(page, level("moves = 9"));
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    const click = async (index: number) =>
      drag(page, [await middleOf(page.getByRole("gridcell").nth(index))]);
    for (const index of [2, 3]) await click(index);
    await expect(page.getByRole("gridcell").nth(2)).toHaveAccessibleName("red circle");
    for (const index of cells) await click(index);
    await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  }

  test("a swap during an animation is played after it", async ({ page }) => {
    await meanwhile(page, [22, 23]);
    await expect(figure(page, "Moves")).toHaveText("7");
    expect((await saved(page)).moves).toEqual(["1 3 1 4", "5 3 5 4"]);
  });

  test("but not on tiles that are gone by then", async ({ page }) => {
    await meanwhile(page, [0, 1]);
    await expect(page.getByText("Those tiles moved")).toBeVisible();
    expect((await saved(page)).moves).toEqual(["1 3 1 4"]);
  });

  test("an animation leaves every tile whole and in its place", async ({ page }) => {
    await visit(page, "match/5?seed=2");
    for (let move = 0; move < 3; move++) await playHint(page);
    const misplaced = await page
      .locator("[role=grid] svg")
      .evaluateAll(
        (parts) =>
          parts
            .map((part) => getComputedStyle(part))
            .filter((it) => `${it.scale} ${it.translate} ${it.opacity}` !== "none none 1").length,
      );
    expect(misplaced).toBe(0);
  });
});

test("levels are dealt and played as the terminal does it", async ({ page }, info) => {
  const files = readdirSync(join(ROOT, "levels")).filter((name) => name.endsWith(".toml"));
  for (const [index, file] of files.sort().entries()) {
    if (index % 4 !== 3) continue;
    const save = info.outputPath(`${file}.json`);
    await visit(page, `match/${index + 1}?seed=7`);
    await playHint(page);
    const ours = await saved(page);
    const [row, col, lower] = ours.moves[0].split(" ").map(Number);
    const [up, down, right, left] = [..."ABCD"].map((code) => `\x1b[${code}`);
    const walk = (up + left).repeat(20) + down.repeat(row - 1) + right.repeat(col - 1);
    const keys = `${walk} ${lower > row ? down : right}`;
    expect(ours).toEqual(await inTerminal(`match play levels/${file} --seed 7`, save, keys));
  }
});

test("a game survives a reload, a new deal is undone, and a link has the same deal", async ({
  page,
}) => {
  await visit(page, "match/3");
  const dealt = await tiles(page);
  await playHint(page);
  const played = await tiles(page);
  await page.reload();
  await expect.poll(() => tiles(page)).toEqual(played);
  await button(page, "New deal").click();
  await expect.poll(() => tiles(page)).not.toEqual(played);
  await button(page, "Undo").click();
  await expect.poll(() => tiles(page)).toEqual(played);
  await page.goto(await sharedLink(page));
  await expect.poll(() => tiles(page)).toEqual(dealt);
});

test("a piece is introduced once", async ({ page }) => {
  await visit(page, "match/2");
  await expect(page.getByText("New: Jelly")).toBeVisible();
  await button(page, "Got it").click();
  await visit(page, "match/5");
  await expect(page.getByText("New: Crate")).toBeVisible();
  await expect(page.getByText("New: Jelly")).toHaveCount(0);
});

test("a goal's piece is introduced while it is still hidden", async ({ page }) => {
  await visit(page, "match/50?seed=1");
  await expect(page.getByRole("gridcell", { name: "Treasure" })).toHaveCount(0);
  await expect(page.getByText("New: Treasure")).toBeVisible();
});

test("a level's own piece is introduced by its traits", async ({ page }) => {
  await visit(page, "match/28");
  await expect(page.getByText("worn by a run of red circles beside it").first()).toBeVisible();
  await expect(page.getByText("New: Crate")).toHaveCount(0);
});

test("a released save opens, and a level's name stays text", async ({ page }) => {
  const save = readFileSync(join(ROOT, "tests/play/fixtures/match-1.json"), "utf8");
  await visit(page, "match");
  await openFile(page, save);
  const { moves, undone, position } = JSON.parse(save);
  expect(await saved(page)).toMatchObject({ moves, undone, position });
  await visit(page, level('moves = 5\nname = "<b>Bold</b> & co"'));
  await expect(page.locator("h1")).toHaveText("<b>Bold</b> & co");
});

test("a special tile is set off by two taps, and Escape only puts it down", async ({ page }) => {
  const text = `format = 3
rows = 3
cols = 4
colors = 8
moves = 5
layout = "5 6 7 8\\n1 2 .* 1\\n3 4 4 5"
rules.like = "tap"
goals.collect.1 = 2`;
  await visit(page, `match/play?seed=1&game=${packed(text)}`);
  await expect(page.getByText("Tap a special tile twice")).toBeVisible();
  const bomb = page.getByRole("gridcell", { name: "Bomb" });
  await bomb.click();
  await bomb.press("Escape");
  await expect(bomb).toHaveAttribute("aria-selected", "false");
  await bomb.dblclick();
  await expect(page.getByText("Level complete!")).toBeVisible();
});

test("a countdown beneath a chain shows its counter, and ends the game", async ({ page }) => {
  const pieces = `moves = 5
goals.score = 9999
pieces.countdown.at = [{ cell = [3, 5], counter = 1 }]
pieces.chain.at = [{ cell = [3, 5], layers = 7 }]`;
  await visit(page, level(pieces));
  await expect(
    page.getByRole("gridcell", { name: /Chain, 7 layers, Countdown, at 1/ }),
  ).toBeVisible();
  await playHint(page);
  await expect(page.getByText("A piece ended the game")).toBeVisible();
});
