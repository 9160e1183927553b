// What makes match-3 a game to come back to: running figures, a finale, best scores, sound, the
// path of the campaign and the level of the day.

import type { Page } from "@playwright/test";
import { button, expect, expectSound, figure, settled, test, visit } from "./support/index.ts";
import { storedTexts, swapHinted, tiles, yourGames } from "./support/keeping.ts";
import { knownLevel } from "./support/levels.ts";

const level = (more: string) => knownLevel(`format = 3\ncolors = 9\nmoves = 4\n${more}`);

const WITH_FINALE = level(`goals.collect.1 = 3
stars = [100, 1000, 90000]
rules = { finale = "stripe", points.move_left = 500 }`);

const meter = (page: Page) => page.getByRole("meter");
const stop = (page: Page, number: number) => page.locator(`ol a[href="#/match/${number}"]`);

async function swapRed(page: Page) {
  for (const index of [2, 3]) await page.getByRole("gridcell").nth(index).click();
}

async function playToEnd(page: Page) {
  while (!(await page.getByRole("region").count())) await swapHinted(page);
}

async function store(page: Page, texts: Record<string, string>) {
  await visit(page, "about");
  await page.evaluate((texts) => {
    for (const [key, text] of Object.entries(texts)) localStorage[`gridplay:1:${key}`] = text;
  }, texts);
}

/** Notes what the page shows after each change. The result gives the notes so far. */
async function watch(page: Page) {
  const seen = await page.evaluateHandle(() => {
    const texts = (parts: string) =>
      [...document.querySelectorAll(parts)].map((it) => it.textContent!);
    const look = () => ({
      moves: texts(".figures p strong")[0],
      goal: texts(".figures li .unseen")[0],
      meter: Number(document.querySelector("[role=meter]")!.ariaValueNow),
      cheers: texts(".cheers text"),
      isOver: texts("section h2").length > 0,
    });
    const seen = [look()];
    const everything = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => seen.push(look())).observe(document.body, everything);
    return seen;
  });
  return async () => (await seen.jsonValue()).filter((it) => !it.isOver);
}

const distinct = <T>(values: T[]) => [...new Set(values)];

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the figures change while a move is shown, and a finale spends the moves", async ({
    page,
  }) => {
    await visit(page, WITH_FINALE);
    const watched = await watch(page);
    await swapRed(page);
    await expect(page.getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
    const seen = await watched();
    expect(distinct(seen.map((it) => it.moves))).toEqual(["4", "3", "2", "1", "0"]);
    expect(distinct(seen.filter((it) => it.moves === "3").map((it) => it.goal))).toEqual([
      "Clear red circle: 3 to go.",
      "Clear red circle: done.",
    ]);
    const cheers = distinct(seen.flatMap((it) => it.cheers));
    expect(cheers.slice(0, 3)).toEqual(["+30", "Finale!", "+500"]);
    const fills = distinct(seen.map((it) => it.meter));
    expect(fills.slice(0, 3)).toEqual([0, 100, 147]);
    await expect(page.locator(".cheers text")).toHaveCount(0);
    const score = await page.getByRole("region").locator("strong").innerText();
    await expect(figure(page, "Score")).toHaveText(score.replace(" points", ""));
  });

  test("a win without a finale keeps its moves, and fills the meter", async ({ page }) => {
    await visit(page, level("goals.collect.1 = 3"));
    const watched = await watch(page);
    await swapRed(page);
    await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
    expect((await watched()).flatMap((it) => it.cheers)).toContain("You did it!");
    await expect(figure(page, "Moves")).toHaveText("3");
    await expect(meter(page)).toHaveAttribute("aria-valuetext", "3 stars");
  });
});

test("with reduced motion a win comes at once, and nothing moves @phone", async ({ page }) => {
  await visit(page, WITH_FINALE);
  const watched = await watch(page);
  await swapRed(page);
  await expect(page.getByText("The next star is at 90000.")).toBeVisible();
  expect((await watched()).filter((it) => it.moves !== "4" || it.cheers.length)).toEqual([]);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expectSound(page);
});

test("a loss shows what was still to go", async ({ page }) => {
  await visit(page, level("goals.collect.1 = 300"));
  await playToEnd(page);
  await expect(page.getByText("Still to go")).toBeVisible();
  await expect(page.getByRole("list", { name: "Still to go" })).toContainText(/2\d\d to go/);
  await expectSound(page);
});

test("a level's best score is kept, and only a better one replaces it", async ({ page }) => {
  await store(page, { "best/score/First steps": "10" });
  await visit(page, "match/1?seed=1");
  await expect(page.getByText("Best 10")).toBeVisible();
  await playToEnd(page);
  await expect(page.getByText("New best!")).toBeVisible();
  const score = await figure(page, "Score").innerText();
  await visit(page, "match");
  await expect(stop(page, 1)).toContainText(`Best ${score}`);

  await store(page, { "best/score/First steps": "999999" });
  await visit(page, "match/1?seed=1");
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  await expect(page.getByText("Level complete!")).toBeVisible();
  await expect(page.getByText("New best!")).toHaveCount(0);
  expect(await storedTexts(page)).toMatchObject({ "best/score/First steps": "999999" });
});

test("a move sounds and vibrates until the switch is off, which is kept", async ({ page }) => {
  await page.addInitScript(() => {
    const note = (what: string) => (sessionStorage[what] = "1");
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      note("sounded");
      start.call(this, when);
    };
    navigator.vibrate = () => Boolean(note("vibrated"));
  });
  async function senses() {
    await page.evaluate(() => sessionStorage.clear());
    await swapHinted(page);
    return page.evaluate(() => Object.keys(sessionStorage).sort());
  }
  const toggle = button(page, "Sound and vibration");
  await visit(page, "match/3?seed=1");
  expect(await senses()).toEqual(["sounded", "vibrated"]);
  await toggle.click();
  expect(await senses()).toEqual([]);
  await page.reload();
  await expect(toggle).toHaveAttribute("aria-pressed", "false");
  expect(await senses()).toEqual([]);
  await toggle.click();
  expect(await senses()).toEqual(["sounded", "vibrated"]);
});

test("the path shows where you are, and Back returns to the level @phone", async ({ page }) => {
  await store(page, { "best/match/First steps": "3", "best/match/Jelly pond": "1" });
  await visit(page, "match");
  await expect(page.locator("[aria-current=step]")).toContainText(/3\s+Warehouse\s+You are here/);
  await button(page, "Show where you are").click();
  await expect(stop(page, 3)).toBeFocused();

  const ways = [() => page.getByRole("link", { name: "Back" }).click(), () => page.goBack()];
  for (const [index, goBack] of ways.entries()) {
    const link = stop(page, 40 + 10 * index);
    await link.click();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await goBack();
    await expect(link).toBeFocused();
    await expect(link).toBeInViewport({ ratio: 1 });
  }
  await visit(page, "");
  await visit(page, "match");
  await expect(page.locator("h1")).toBeFocused();
});

test.describe("the level of the day", () => {
  // At this moment it is 10 May in Auckland, and still 9 May in Los Angeles.
  const MOMENT = new Date("2031-05-09T20:00:00Z");

  for (const [timezoneId, date] of [
    ["Pacific/Auckland", "2031-05-10"],
    ["America/Los_Angeles", "2031-05-09"],
  ])
    test.describe(() => {
      test.use({ timezoneId });

      test(`follows the calendar of ${timezoneId}, also past midnight`, async ({ page }) => {
        await page.clock.setFixedTime(MOMENT);
        await visit(page, "");
        await page.getByRole("link", { name: "Level of the day" }).click();
        await expect(page.locator("h1")).toContainText(date);
        expect(page.url()).toContain(`match/day?date=${date}`);
        await visit(page, "match");
        const day = Number(date.slice(-2));
        await expect(page.getByRole("link", { name: `Today ${day}` })).toBeVisible();
        await expect(page.getByRole("link", { name: "Thu 8" })).toBeVisible();
        await page.clock.setFixedTime(+MOMENT + 86_400_000);
        await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
        await expect(page.getByRole("link", { name: `Today ${day + 1}` })).toBeVisible();
      });
    });

  test("is the same on another device, and has a result to share", async ({ page, other }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.clock.setFixedTime(new Date("2027-01-08T12:00:00Z"));
    await visit(page, "match/day?date=2027-01-07");
    const dealt = await tiles(page);
    await expect(button(page, "New deal")).toHaveCount(0);
    await button(page, "Share").click();
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(page.url());
    await button(page, "Close").click();
    await swapHinted(page);
    await visit(page, "match");
    await yourGames(page).filter({ hasText: "Level of the day 2027-01-07" }).click();
    await expect(page.getByRole("grid")).toBeVisible();
    await playToEnd(page);
    const score = await figure(page, "Score").innerText();

    await button(page, "Share result").click();
    await button(page, "Copy").click();
    await expect(page.getByText("Copied")).toBeVisible();
    await expectSound(page);
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect(lines[0]).toBe("gridplay level of the day, 2027-01-07");
    expect(lines[1]).toMatch(new RegExp(`^★[★☆]{2} ${score} points, moves: \\d+/17$`));
    await other.goto(lines.at(-1)!);
    await expect.poll(() => tiles(other)).toEqual(dealt);

    await button(page, "Close").click();
    await button(page, "Play again").click();
    await expect.poll(() => tiles(page)).toEqual(dealt);
    await visit(page, "match");
    await expect(page.getByRole("link", { name: /Thu 7 [123] of 3 stars/ })).toBeVisible();
  });

  test("needs a day that the calendar has", async ({ page }) => {
    await visit(page, "match/day?date=2031-02-30");
    await expect(page.getByText("is no day of the calendar")).toBeVisible();
  });
});

test("pieces and goals are drawn and introduced as what they are", async ({ page }) => {
  await visit(page, "match/40?seed=1");
  await expect(page.locator("use[href='#exit']")).toHaveAttribute("transform", /rotate\(0 /);
  await visit(page, "match/17?seed=1");
  await expect(page.locator("use[href='#exit']").first()).toHaveAttribute("transform", /\(180 /);
  await visit(page, "match/55?seed=1");
  await expect(page.getByRole("grid").locator("use[href='#volcano']")).toHaveCount(4);

  await visit(page, "match/51?seed=1");
  await expect(page.getByText("New: Pairing")).toBeVisible();
  await expect(page.getByText("New: Licorice")).toBeVisible();
  await button(page, "Got it").click();
  await settled(page);
  const seen = Object.keys(await storedTexts(page)).filter((key) => key.startsWith("seen/"));
  expect(seen).toContain("seen/pairing");
  expect(seen.filter((key) => key.includes(" "))).toEqual([]);
});
