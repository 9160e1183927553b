import type { Page } from "@playwright/test";
import { openPaused, POND, savedLevel, stroke } from "./studio-support.ts";
import { button, expect, expectSound, figure, settled, test, visit } from "./support/index.ts";
import { storedTexts, swapHinted, tiles, turn, zipped } from "./support/keeping.ts";
import { bytesFrom, expectSame, listed, ownPage, pdf, pick } from "./support/sheets.ts";

async function backUp(page: Page) {
  await visit(page, "about");
  return bytesFrom(page, button(page, "Save a backup"));
}

async function restore(page: Page, backup: Buffer) {
  await visit(page, "make");
  await visit(page, "about");
  await pick(page, "Open a backup", { "backup.zip": backup });
  await expect(page.locator("section .notice, section [role=alert]")).toBeVisible();
}

const written = (texts: unknown, more = {}) =>
  zipped({ "gridplay-backup.json": JSON.stringify({ format: 1, texts, files: [], ...more }) }, 0);

test("a backup takes everything to another device @phone", async ({ page, other }) => {
  await visit(page, "match/3");
  await swapHinted(page);
  const played = await tiles(page);
  await openPaused(page, POND);
  await visit(page, "sheets");
  await button(page, "Cat").click();
  const sheet = await pdf(page);
  await button(page, "Dark theme").click();
  await page.evaluate(() => {
    localStorage.setItem("gridplay:1:code/reach/py", "print('你好')\r\n");
    localStorage.setItem("gridplay:1:some/later/key", "\ud800");
    localStorage.setItem("another-site", "private");
  });
  const backup = await backUp(page);

  // To have looked at a level there does not make its fresh deal the newer game.
  await visit(other, "match/3");
  await restore(other, backup);
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectSound(other);
  expect({ ...(await storedTexts(other)), "another-site": "private" }).toEqual(
    await storedTexts(page),
  );
  expect(await storedTexts(other)).not.toHaveProperty("another-site");
  await visit(other, "match/3");
  expect(await tiles(other)).toEqual(played);
  await visit(other, "sheets");
  expectSame(await pdf(other), sheet);
  await restore(other, backup);
  await expect(other.getByText("Nothing was added or changed.")).toBeVisible();
});

test("a page's own title and dots come through a merge", async ({ page, other }) => {
  await visit(page, "sheets");
  await button(page, "Owl").click();
  await expect(listed(page)).toHaveCount(1);
  await restore(other, await backUp(page));

  await visit(page, "sheets");
  await ownPage(page, "Owl").title.fill("Hoot");
  await ownPage(page, "Owl").dots.fill("12");
  await expect(listed(page)).toContainText("12 dots");
  // The other device changes its list later, so that list is the newer one.
  await visit(other, "sheets");
  await button(other, "Duck").click();
  await expect(listed(other)).toHaveCount(2);
  await restore(other, await backUp(page));
  await visit(other, "sheets");
  await expect(listed(other)).toContainText(["12 dots", "50 dots"]);
  await expect(ownPage(other, "Owl").title).toHaveValue("Hoot");
});

test("a merge keeps the newer of each, and the other can be put back", async ({ page, other }) => {
  await openPaused(page, POND);
  const draft = page.url().split("#/")[1];
  await visit(page, "maze/7");
  await turn(page, "left", 1);
  await visit(page, "sheets");
  await button(page, "Cat").click();
  await expect(listed(page)).toHaveCount(1);
  await restore(other, await backUp(page));

  await visit(other, "maze/7");
  await turn(other, "right", 2);
  await visit(other, "sheets");
  await button(other, "Fish").click();
  await expect(listed(other)).toHaveCount(2);
  await visit(page, draft);
  await button(page, "Pause").click();
  await stroke(page, [1, 1]);
  const painted = await savedLevel(page);
  await visit(page, "sheets");
  await button(page, "Rocket").click();
  await expect(listed(page)).toHaveCount(2);

  await restore(page, await backUp(other));
  await visit(page, "maze/7");
  await expect(figure(page, "Turns")).toHaveText("2");
  await visit(page, draft);
  expect(await savedLevel(page)).toBe(painted);
  await visit(page, "sheets");
  await expect(listed(page)).toHaveText([/Cat\s+\d+ dots/, /Rocket\s+\d+ dots/, /Fish\s+\d+ dots/]);

  await visit(page, "about");
  await expect(button(page, "Put back")).toHaveCount(2);
  await page.getByRole("group", { name: "game/maze/7" }).getByText("Put back").click();
  await visit(page, "maze/7");
  await expect(figure(page, "Turns")).toHaveText("1");
});

test("the better result wins, and a time that is unknown or yet to come overwrites nothing", async ({
  page,
}) => {
  await visit(page, "about");
  const own = {
    "best/match/A": "3",
    "best/match/B": "1",
    "best/score/A": "9000",
    "best/maze/1": "9",
    a: "1",
    b: "1",
    c: "1",
  };
  await page.evaluate((own) => {
    for (const [key, text] of Object.entries(own)) localStorage.setItem(`gridplay:1:${key}`, text);
  }, own);
  const now = await page.evaluate(() => Date.now());
  const backup = await written([
    { key: "best/match/A", text: "1", changed: now },
    { key: "best/match/B", text: "2", changed: 5 },
    { key: "best/score/A", text: "800", changed: now },
    { key: "best/maze/1", text: "4", changed: 5 },
    { key: "a", text: "2" },
    { key: "b", text: "2", changed: now + 86_400_000 },
    { key: "c", text: "2", changed: now },
  ]);
  await restore(page, backup);
  const merged = { ...own, "best/match/B": "2", "best/maze/1": "4", c: "2" };
  expect(await storedTexts(page)).toMatchObject(merged);
});

test("a file that is no sound backup changes nothing, and says why", async ({ page }) => {
  const entry = { key: "code/reach/py", text: "print(12345)" };
  const sound = await written([entry]);
  const refusals: [Buffer, string][] = [
    [Buffer.from("hello"), "not a zip archive"],
    [sound.subarray(0, -30), "cut short"],
    [
      Buffer.from(sound.toString("latin1").replace("12345", "12945"), "latin1"),
      "cannot be unpacked",
    ],
    [await zipped({ "a.txt": "" }), "not a backup"],
    [await zipped({ "gridplay-backup.json": "{" }), "is not JSON"],
    [await written([entry], { format: 2 }), "needs a newer gridplay"],
    [await written([entry, { key: "theme", text: 7 }]), "text 2 of"],
    [await written([entry, { key: "changed/theme", text: "7" }]), "text 2 of"],
    [await written([entry], { files: ["1-2"] }), "no files/1-2"],
    [await written(Array(50_001).fill(entry)), "up to 50000 texts"],
    [await zipped({ "gridplay-backup.json": Buffer.alloc(65 << 20, " ") }), "limit of 64 MiB"],
  ];
  for (const [file, message] of refusals) {
    await restore(page, file);
    await expect(page.locator("section [role=alert]")).toContainText(message);
    expect(await storedTexts(page)).toEqual({});
  }
});

test("what a backup holds stays text, and damage in it stops no page", async ({ page }) => {
  const twice = JSON.stringify({ items: Array(2).fill({ id: "1-2", name: "a" }) });
  const texts = {
    "kept/never/<img src=x>": "<b>",
    "sheets/dots/files": twice,
    "studio/campaign": "null",
    "studio/tunings": '[{"total": 1, "results": [{}]}]',
    "studio/draft/<i>": "<b>",
    "game/maze/play/x": "{",
    "game/dots/play/x": "{",
    "earlier/game/match/1": "[1]",
  };
  await restore(page, await written(Object.entries(texts).map(([key, text]) => ({ key, text }))));
  await expect(page.locator("code")).toHaveText("<img src=x>");
  for (const address of ["sheets", "studio", "studio/campaign", "maze", "dots", "match/1"]) {
    await visit(page, address);
    await expect(page.locator("h1")).not.toHaveText("This cannot be opened");
  }
});

test("a version is not replaced if there is no room to keep it aside", async ({ page }) => {
  await visit(page, "about");
  await page.evaluate(() => localStorage.setItem("gridplay:1:code/a", "x".repeat(3 << 20)));
  await restore(page, await written([{ key: "code/a", text: "y", changed: Date.now() }]));
  await expect(page.getByText("1 did not fit")).toBeVisible();
  expect((await storedTexts(page))["code/a"]).toHaveLength(3 << 20);
});

test("persistent storage is asked for once there is something to lose", async ({ page }) => {
  await page.addInitScript(() => {
    let asked = 0;
    navigator.storage.persist = async () => Boolean((document.body.dataset.asked = `${++asked}`));
    navigator.storage.persisted = async () => asked > 0;
  });
  await visit(page, "about");
  await expect(page.getByText("may clear your data")).toBeVisible();
  await visit(page, "maze/7");
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await turn(page, "left", 1);
  await turn(page, "left", 2);
  await expect(page.locator("body")).toHaveAttribute("data-asked", "1");
  await expect(page.getByRole("alert")).toBeEmpty();
  await visit(page, "about");
  await expect(page.getByText("has promised to keep")).toBeVisible();
});

test("a browser that calls itself Safari is offered installing and the backup @phone", async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  await visit(page, "maze/7");
  await turn(page, "left", 1);
  await expectSound(page);
  await button(page, "Install or back up").click();
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
  await expect(button(page, "Save a backup")).toBeVisible();
  await page.reload();
  await visit(page, "maze/7");
  await turn(page, "left", 2);
  await settled(page);
  await expect(page.getByRole("alert")).toBeEmpty();
  await visit(page, "");
  await expect(page.getByRole("link", { name: "Install or back up" })).toBeVisible();
});
