import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { button, expect, expectSound, settled, test, visit } from "./support/index.ts";
import { DIST } from "./support/server.ts";
import {
  asset,
  bytesFrom,
  drawing,
  enter,
  expectSame,
  field,
  hand,
  listed,
  ours,
  pdf,
  pdfWithout,
  pick,
  preview,
  printed,
  shown,
  written,
} from "./support/sheets.ts";

const COMMON = asset("NotoSansSC_common");
const WHOLE = asset("NotoSansSC_400");

test("one of ours shows at once, and the slider sets its dots @phone", async ({ page, site }) => {
  await visit(page, "sheets");
  await expectSound(page);
  await button(page, "Fish").click();
  await expect(shown(page)).toBeInViewport();
  await expect(listed(page)).toContainText("50 dots");
  await page.getByRole("slider", { name: "Dots" }).fill("19");
  await page.keyboard.press("ArrowRight");
  await expect(listed(page)).toContainText("20 dots");
  const puzzle = await shown(page).screenshot();
  await page.getByRole("checkbox", { name: "Show joined" }).check();
  await expect.poll(async () => puzzle.equals(await shown(page).screenshot())).toBe(false);
  await expectSound(page);
  const args = `dots sheet ${ours("fish")} --dots 20`;
  expectSame(await pdf(page), written(args));
  const svg = await bytesFrom(page, button(page, "This page as SVG"));
  expect(String(svg)).toBe(String(written(args, "svg")));
  expect(site.log).not.toContain(COMMON);

  await button(page, "Dark theme").click();
  await button(page, "中文").click();
  await expect(listed(page)).toContainText("20 个点");
  expectSame(await pdf(page), written(`${args} --lang zh --font ${join(DIST, COMMON)}`));
  await expectSound(page);
});

test("a title shows beside its field, and names the file @touch", async ({ page }) => {
  await visit(page, "sheets");
  await button(page, "Cat").click();
  await enter(page, "Words of the title", "🦖");
  await expect(page.locator(".thumbnail")).toContainText("no font at hand has");
  await enter(page, "Words of the title", "Week 1/2");
  await expect(page.locator(".thumbnail img")).toBeVisible();
  const download = page.waitForEvent("download");
  await pdf(page);
  expect((await download).suggestedFilename()).toMatch(/^Week 1.2\.pdf$/);
});

test("a booklet with every option is the command's, also after a reload", async ({ page }) => {
  await visit(page, "sheets/dots");
  await pick(page, "Choose pictures", { cat: drawing("cat"), snail: drawing("snail") });
  await expect(listed(page)).toHaveCount(2);
  await hand(page, "drop", String(drawing("house")), "house");
  await expect(listed(page)).toHaveCount(3);
  await hand(page, "paste", String(drawing("rocket")));
  await button(page, "Move Pasted up").click();
  await expect(button(page, "Move Pasted up")).toBeFocused();
  await button(page, "Remove cat").click();
  await button(page, "Undo").click();
  await button(page, "Remove snail").click();
  await enter(page, "Number of dots", "３０");
  await enter(page, "Count by", "2");
  await enter(page, "First number", "100");
  await enter(page, "Words of the title", "<b>&Zoo");
  await enter(page, "Words of the instruction", "Go!");
  for (const name of ["Count backward", "Line for name", "Answer pages", "Answer key"])
    await page.getByRole("checkbox", { name }).click();
  for (const name of ["Letter", "Landscape"]) await page.getByRole("radio", { name }).check();
  const expected = written(
    `dots sheet ${ours("cat", "rocket", "house")} --dots 30 --step 2 --start 100 --count-down ` +
      "--title <b>&Zoo --instruction Go! --no-name-line --answers --answer-key " +
      "--paper letter --orientation landscape",
  );
  expectSame(await pdf(page), expected);
  await page.reload();
  expectSame(await pdf(page), expected);
  await expect(shown(page)).toHaveAccessibleName("Page 1 of 7");

  await page.getByRole("radio", { name: "Lowercase" }).check();
  for (const name of ["Title", "Instruction", "Answer pages", "Answer key"])
    await page.getByRole("checkbox", { name }).uncheck();
  const letters = "--labels lowercase --count-down --title= --instruction= --no-name-line";
  expectSame(
    await pdf(page),
    written(
      `dots sheet ${ours("cat", "rocket", "house")} ${letters} --paper letter --orientation landscape`,
    ),
  );
});

test("the number of dots and the counting outlast a change of labels", async ({ page }) => {
  await visit(page, "sheets");
  await button(page, "Cat").click();
  await enter(page, "Count by", "2");
  for (const [chosen, withLetters] of [
    [20, 20],
    [60, 26],
  ]) {
    await enter(page, "Number of dots", String(chosen));
    await page.getByRole("radio", { name: "Capitals" }).check();
    await expect(listed(page)).toContainText(`${withLetters} dots`);
    await expect(field(page, "Number of dots")).toHaveValue(String(withLetters));
    await page.reload();
    await page.getByRole("radio", { name: "Numbers" }).check();
    await expect(listed(page)).toContainText(`${chosen} dots`);
  }
  await expect(field(page, "Count by")).toHaveValue("2");
});

test("a picture of pixels and a field are read as the command reads them", async ({ page }) => {
  await visit(page, "sheets");
  await hand(page, "paste", "1   2\n\n  3");
  await expect(listed(page)).toContainText("A field keeps its own dots");
  const png = await bytesFrom(page, button(page, "This page as PNG"));
  const expected = written("dots sheet -", "png", "1   2\n\n  3");
  expect(png.subarray(0, 33)).toEqual(expected.subarray(0, 33));
  await button(page, "Remove Pasted").click();
  const icon = join(DIST, "icon-192.png");
  await pick(page, "Choose pictures", { "icon.png": readFileSync(icon) });
  expectSame(await pdf(page), written(`dots sheet ${icon}`));
});

test("the printer gets the pages and nothing else, the turned ones too", async ({ page }) => {
  await visit(page, "sheets");
  await button(page, "Rocket").click();
  await button(page, "Fish").click();
  await page.getByRole("checkbox", { name: "Answer pages" }).check();
  await expect(preview(page)).toContainText("/ 4");
  await page.evaluate(() => (window.print = () => void (document.title = "printing")));
  await button(page, "Print").click();
  await expect(page).toHaveTitle("printing");
  expect(await printed(page)).toEqual(Array(4).fill("595x842"));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("main")).toBeHidden();
  await expect(page.locator(".printout")).toContainText("Connect the dots");
});

test("a refusal is explained, and the other pages are still made", async ({ page }) => {
  const photo = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(200, 200);
    const grain = (_: unknown, at: number) => (at % 4 === 3 ? 255 : ((at * at) % 65_521) % 256);
    const opaque = Uint8ClampedArray.from({ length: 160_000 }, grain);
    canvas.getContext("2d")!.putImageData(new ImageData(opaque, 200), 0, 0);
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  });
  const svg = (inside: string) => `<svg xmlns="http://www.w3.org/2000/svg">${inside}</svg>`;
  const png = readFileSync(join(DIST, "icon-192.png"));
  const wide = Buffer.concat([Buffer.from("GIF89a"), Buffer.from([255, 255, 255, 255, 0, 0, 0])]);
  const frame = Buffer.from([
    44, 0, 0, 0, 0, 1, 0, 1, 0, 128, 0, 0, 0, 0, 0, 0, 2, 2, 68, 1, 0, 59,
  ]);
  const files: [string | Buffer, string, string][] = [
    [svg(""), "The picture is blank", "空白"],
    [Buffer.from(photo), "no clear subject", "找不到清晰的主体"],
    ["%PDF-1.7", "PDF files cannot be read.", "无法读取 PDF"],
    [png.subarray(0, 300), "The picture is damaged", "图片文件"],
    [Buffer.concat([wide, frame]), "Scale it down", "请缩小图片"],
    [svg('<image href="cat.png" width="9" height="9"/>'), "from another file", "另一个文件"],
    [
      svg('<image href="data:image/png;base64,AAECAwQF" width="9" height="9"/>'),
      "holds a picture that is not",
      "内嵌",
    ],
    ["<html></html>", "not an SVG", "不是 SVG"],
    [svg("<g>".repeat(200) + "</g>".repeat(200)), "nested deeper", "嵌套"],
    [`1 2${" ".repeat(900)}3`, "3 dots do not fit on a page", "放不下"],
    ["Dear parents,", "not a picture. Use", "不是图片"],
    ["1  2  2", "cannot be used", "无法使用"],
  ];
  await visit(page, "sheets");
  await button(page, "Fish").click();
  await pick(page, "Choose pictures", Object.fromEntries(files.map(([it], at) => [at, it])));
  await expect(listed(page)).toContainText(["50 dots", ...files.map(([, en]) => en)]);
  await expect(page.getByText("12 files cannot be used, and are left out")).toBeVisible();
  expectSame(await pdfWithout(page, "0, 1, 2"), written(`dots sheet ${ours("fish")}`));
  await expectSound(page);
  await button(page, "中文").click();
  await expect(listed(page)).toContainText(["50 个点", ...files.map(([, , zh]) => zh)]);
});

test("no way to print hides that a file is left out @phone", async ({ page }) => {
  await visit(page, "sheets");
  await button(page, "Fish").click();
  await pick(page, "Choose pictures", { "<b>letter.txt": "Dear parents," });
  await expect(page.getByText("1 file cannot be used")).toBeVisible();
  await settled(page);
  // This is the browser's own Print command.
  expect(await printed(page)).toHaveLength(2);
  await expect(page.locator(".printout .warning")).toContainText("left out. <b>letter.txt");

  await page.evaluate(() => (window.print = () => void (document.title = "printed")));
  await button(page, "Print").click();
  await expect(page.getByRole("dialog")).toContainText("<b>letter.txt");
  await expectSound(page);
  await button(page, "Cancel").click();
  await expect(page).not.toHaveTitle("printed");
  await button(page, "Print").click();
  await button(page, "Go on without them").click();
  await expect(page).toHaveTitle("printed");
  expect(await printed(page)).toHaveLength(1);
  expect(await printed(page)).toHaveLength(2);
});

test("options that cannot be met say why, and offer what can", async ({ page }) => {
  await visit(page, "sheets");
  await button(page, "Fish").click();
  const refusals = [
    ["Number of dots", "2", "at least 3 dots.", "50"],
    ["Count by", "1001", "the step 1 to 1000.", ""],
    ["Words of the title", "x".repeat(81), "limit of 80 characters.", ""],
    ["Words of the title", "a\tb", "must be one plain line", ""],
    ["Words of the title", "🦖", "no font at hand has. Leave it out, or add a font.", ""],
    ["Words of the instruction", "x".repeat(121), "limit of 120 characters.", ""],
  ];
  for (const [name, text, message, mended] of refusals) {
    await enter(page, name, text);
    await expect(preview(page)).toContainText(message);
    await expect(button(page, "Download PDF")).toBeDisabled();
    await enter(page, name, mended);
  }
  await enter(page, "First number", "9");
  await page.getByRole("checkbox", { name: "Count backward" }).check();
  await button(page, "Use 10 dots").click();
  await expect(listed(page)).toContainText("10 dots");
  await page.getByRole("radio", { name: "Capitals" }).check();
  await enter(page, "Number of dots", "27");
  await expect(preview(page)).toContainText("only 26 letters.");
  await page.getByRole("radio", { name: "Numbers" }).check();
  await enter(page, "Number of dots", "400");
  await page.getByRole("button", { name: /^Use \d+ dots/ }).click();
  await expect(shown(page)).toBeVisible();
});

test("a rare character takes the whole font, and a user's own font comes first", async ({
  page,
  site,
}) => {
  await visit(page, "sheets");
  await button(page, "Cat").click();
  await enter(page, "Words of the title", "小猫");
  await pdf(page);
  expect(site.log).not.toContain(WHOLE);
  await enter(page, "Words of the title", "王玥的猫");
  const args = `dots sheet ${ours("cat")} --title 王玥的猫`;
  const [common, whole] = [COMMON, WHOLE].map((name) => join(DIST, name));
  expectSame(await pdf(page), written(`${args} --font ${common} --font ${whole}`));

  await page.getByText("Fonts for other scripts").click();
  await pick(page, "Add a font", { "no.ttf": "no font", "mine.ttf": readFileSync(whole) });
  await expect(page.getByText("This is not a font")).toBeVisible();
  expectSame(await pdf(page), written(`${args} --font ${whole}`));
});

test("a second tab follows, and damaged choices are set aside", async ({ page, context }) => {
  await visit(page, "sheets");
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Snail").click();
  await enter(other, "Words of the title", "Slow");
  await expect(field(page, "Words of the title")).toHaveValue("Slow");
  await expect(listed(page)).toContainText("50 dots");
  await other.close();

  await page.evaluate(() => localStorage.setItem("gridplay:1:sheets/dots/page", '{"paper":3}'));
  await page.reload();
  await expect(page.getByText("could not be read")).toBeVisible();
  await expect(shown(page)).toBeVisible();
});

test("no picture stays stored that is not listed", async ({ page }) => {
  const stored = () =>
    page.evaluate(async () => {
      const given = <T>(request: IDBRequest<T>) =>
        new Promise<T>((give) => (request.onsuccess = () => give(request.result)));
      const database = await given(indexedDB.open("gridplay-1"));
      return given(database.transaction("files").objectStore("files").count());
    });
  await visit(page, "sheets");
  for (const name of ["Cat", "Fish"]) await button(page, name).click();
  await button(page, "Remove Fish").click();
  for (const name of ["Delete for good", "Delete"]) await button(page, name).click();
  await expect.poll(stored).toBe(1);
  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await page.reload();
  await expect(shown(page)).toBeVisible();
  expect(await stored()).toBe(1);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect.poll(stored).toBe(0);
});

test("a picture that storage will not take is used, with a warning", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visit(page, "sheets");
  await button(page, "Cat").click();
  await expect(page.getByText("these files will be gone after a reload")).toBeVisible();
  await expect(shown(page)).toBeVisible();
  await page.reload();
  await expect(preview(page)).toContainText("This browser did not keep the file");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  const MODULE = asset("sheets_bg");

  test("the module is small, comes on demand, and then works offline", async ({ page, site }) => {
    await visit(page, "");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(site.log.filter((file) => [MODULE, COMMON, WHOLE].includes(file))).toEqual([]);

    site.isDown = true;
    await visit(page, "editor");
    await button(page, "Print").click();
    await expect(preview(page)).toContainText("The sheet maker could not be loaded");
    site.isDown = false;
    await visit(page, "sheets");
    const own = site.log.filter((file) => /sheets/i.test(file));
    const zipped = (file: string) => gzipSync(readFileSync(join(DIST, file))).length;
    expect(own).toContain(MODULE);
    expect([...new Set(own)].reduce((sum, file) => sum + zipped(file), 0)).toBeLessThan(2_500_000);

    site.isDown = true;
    await page.reload();
    await button(page, "House").click();
    await expect(shown(page)).toBeVisible();
    await enter(page, "Words of the title", "房子");
    await expect(preview(page)).toContainText("It needs a connection the first time");
    site.isDown = false;
    await button(page, "Try again").click();
    const online = await pdf(page);
    site.isDown = true;
    await page.reload();
    expectSame(await pdf(page), online);
  });

  test("an update renews the module for one who has used it", async ({ page, site }) => {
    await visit(page, "");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    const kept = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open("gridplay-on-demand")).keys();
        return requests.map(({ url }) => url.replace(/.*\/(?=assets)/, ""));
      });
    await page.evaluate(async () => {
      const cache = await caches.open("gridplay-on-demand");
      await cache.put("assets/sheets_bg-old.wasm", new Response("of the last release"));
    });
    site.additions.set("sw.js", "\n// The next release.");
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    await settled(page);
    await expect.poll(kept).toEqual([MODULE]);
  });
});
