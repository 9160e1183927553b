import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { button, expect, expectSound, packed, settled, test, visit } from "./support/index.ts";
import { DIST } from "./support/server.ts";

const PAGES = [
  "",
  "match",
  "match/5?seed=1",
  "match/day?date=2031-05-09",
  "maze",
  "maze/3",
  "dots",
  "dots/2",
  "robot?cell=13,23",
  "learn",
  "learn/cascade",
  "make",
  "about",
];

for (const address of PAGES) {
  test(`#/${address} is sound in both languages and themes @phone`, async ({ page }) => {
    await visit(page, address);
    await expect(page.locator("h1")).toHaveText(/[a-z]/);
    await expectSound(page);
    await button(page, "Dark theme").click();
    await button(page, "中文").click();
    await expect(page.locator("h1")).toHaveText(/\p{Script=Han}/u);
    await expectSound(page);
  });
}

test.describe(() => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the language and theme follow the browser until they are chosen", async ({ page }) => {
    await visit(page, "");
    await expect(page.locator("html[lang=zh-Hans][data-theme=dark]")).toBeVisible();
    await button(page, "深色主题").click();
    await button(page, "English").click();
    await page.reload();
    await expect(page.locator("html[lang=en][data-theme=light]")).toBeVisible();
  });
});

test("back and forward work, and the heading takes the focus @phone", async ({ page }) => {
  await visit(page, "");
  await page.getByRole("link", { name: "The turning maze" }).click();
  await page.getByRole("link", { name: "Maze 2", exact: true }).click();
  await expect(page).toHaveTitle("Maze 2 · gridplay");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "The turning maze" })).toBeFocused();
  await page.goForward();
  await expect(page.getByRole("heading", { name: "Maze 2" })).toBeFocused();
});

test("a damaged or huge link gets a message", async ({ page }) => {
  const maze = packed("#####\n#o @#\n#####\n");
  const links = {
    nowhere: "no such page",
    "match/0": "no such page",
    "maze/21": "no such page",
    "match/1?seed=-1": "damaged or cut short",
    "robot?k=many": "damaged or cut short",
    [`maze/play?game=${maze.slice(0, -3)}`]: "damaged or cut short",
    [`maze/play?game=2${maze.slice(1)}`]: "needs a newer gridplay",
    [`maze/play?game=${packed(Buffer.alloc(9 << 20))}`]: "over a limit",
    [`maze/play?game=1.${"A".repeat(500_000)}`]: "over a limit",
    [`maze/play?game=${packed("#####\n#o ?#\n#####")}`]: "Line 2, column 4",
  };
  for (const [address, message] of Object.entries(links)) {
    await visit(page, address);
    await expect(page.locator("main")).toContainText(message);
  }
});

test("the games, and all that a first game needs, are small", async ({ page, site }) => {
  const zipped = (file: string) => gzipSync(readFileSync(join(DIST, file))).length;
  const wasm = readdirSync(join(DIST, "assets")).find((name) => /^games.*wasm$/.test(name));
  expect(zipped(`assets/${wasm}`)).toBeLessThan(450_000);

  await visit(page, "");
  await page.getByRole("link", { name: "Match-3" }).last().click();
  await page.getByRole("link", { name: "Play level 1" }).click();
  await expect(page.getByRole("grid")).toBeVisible();
  await settled(page);
  expect(site.log).toContain(`assets/${wasm}`);
  expect([...new Set(site.log)].reduce((sum, file) => sum + zipped(file), 0)).toBeLessThan(600_000);
});
