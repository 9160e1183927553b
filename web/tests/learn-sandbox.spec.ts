// Code from a link tries every way out that it has. The server that it aims at is the test's own.

import type { Page } from "@playwright/test";
import { check, lesson, messages, program, report } from "./learn-support.ts";
import { attempts, ESCAPERS, refusals, standInFixture } from "./support/escapes.ts";
import { button, expect, packed, test as base, visit } from "./support/index.ts";

const test = base.extend(standInFixture);
test.use({ serviceWorkers: "allow" });

async function runLinked(page: Page, language: string, code: string) {
  await visit(page, `learn/dots?seed=1&language=${language}&code=${packed(code)}`);
  await button(page, "Check").click();
  await expect(page.locator("#verdict")).toBeVisible({ timeout: 150_000 });
}

for (const [language, write] of Object.entries(ESCAPERS)) {
  test(`linked ${language} has no network, storage, caches or service worker`, async ({
    context,
    site,
    standIn,
  }) => {
    test.slow();
    // The usual page fails a test for a request to another host, even one that the browser refuses.
    const page = await context.newPage();
    await visit(page, "");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const tries = attempts(standIn.url, site.url);
    await runLinked(page, language, write(tries));
    await expect(async () => {
      await button(page, "Check").click();
      await expect(messages(page)).not.toContainText("pending", { timeout: 10_000 });
    }).toPass();
    expect((await messages(page).innerText()).trim().split("\n")).toEqual(refusals(tries));
    expect(standIn.connections).toBe(0);
    expect(site.log).not.toContain("licenses.txt");
    expect(await page.evaluate(() => caches.has("planted"))).toBe(false);
    expect(await page.evaluate(() => indexedDB.databases())).not.toContainEqual(
      expect.objectContaining({ name: "gridplay-1" }),
    );
    // The stand-in does count a visitor.
    await fetch(standIn.url);
    expect(standIn.connections).toBe(1);
  });
}

test("what a program prints or throws is shown as text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><b>bold</b>";
  await runLinked(page, "js", `console.log("${markup}"); throw new Error("${markup}");`);
  await expect(messages(page)).toContainText(markup);
  await expect(page.getByRole("group", { name: "Your output" })).toContainText(markup);
  await expect(report(page).locator("img, b")).toHaveCount(0);
});

test("a program that forges its interpreter's replies only fails itself", async ({ page }) => {
  await lesson(page, "reach", "js");
  const forging = (reply: string) => `
const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
Object.defineProperty(MessageEvent.prototype, "data", {
  get() { this.target.postMessage(${reply}); return get.call(this); },
});`;
  for (const reply of [
    "null",
    `{ type: "HANDLER", name: "proxy" }`,
    `{ stream: "__proto__", text: "x" }`,
    `{ stream: "stdout", text: "x".repeat(1 << 25) }`,
    `{ ending: { exited: "0" }, isSpent: false }`,
    `{ ending: "accepted", isSpent: false }`,
  ]) {
    // The forgery strikes in the run after the one that prepares it, so the first case must pass.
    await check(page, `${forging(reply)}\n${program("reach.js")}`, "interfered");
  }
});
