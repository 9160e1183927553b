import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { serve, type Site } from "./server.ts";

export { expect };

interface Fixtures {
  /** A page with a storage of its own, as on another device. */
  other: Page;
}

/** Each test has a server of its own, and so an origin with nothing stored. */
export const testWithSite = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
});

/** Every test also fails on an uncaught error, or on a request to another host. */
export const test = testWithSite.extend<Fixtures>({
  baseURL: ({ site }, use) => use(site.url),
  page: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on(
      "request",
      (it) =>
        it.url().startsWith("http") && !it.url().startsWith(site.url) && faults.push(it.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
  other: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(await context.newPage());
    await context.close();
  },
});

export async function settled(page: Page) {
  await expect(page.locator("h1")).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

export async function visit(page: Page, address: string) {
  const [last] = await page.locator("h1").elementHandles();
  await page.goto(`#/${address}`);
  await last?.waitForElementState("hidden");
  await settled(page);
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** The number under `name`. */
export const figure = (page: Page, name: string) =>
  page.locator(`.figures p:has(> span:text-is("${name}")) strong`);

export const packed = (text: string | Buffer) => `1.${deflateSync(text).toString("base64url")}`;

export async function downloaded(page: Page, from: Locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), from.click()]);
  return readFileSync(await download.path(), "utf8");
}

export const saved = async (page: Page) =>
  JSON.parse(await downloaded(page, button(page, "Save file")));

export async function openFile(page: Page, content: string | Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a file").click(),
  ]);
  await chooser.setFiles({
    name: "mine.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
}

export async function sharedLink(page: Page) {
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export async function middleOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

type Point = { x: number; y: number };

/** Moves fingers, or the mouse where there is no touch screen. A frame has a point for each. */
export async function drag(page: Page, ...frames: Point[][]) {
  if (!test.info().project.use.hasTouch) {
    for (const [index, [{ x, y }]] of frames.entries()) {
      await page.mouse.move(x, y);
      if (!index) await page.mouse.down();
    }
    return page.mouse.up();
  }
  const session = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of frames.entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** axe-core finds nothing, and nothing is wider than the screen. */
export async function expectSound(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((it) => it.html)}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()!.width);
}
