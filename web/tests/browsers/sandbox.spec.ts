import { attempts, ESCAPERS, refusals, standInFixture } from "../support/escapes.ts";
import { expect } from "../support/index.ts";
import { check, group, lesson, report } from "./learn-support.ts";
import { test as base } from "./tab.ts";

const test = base.extend(standInFixture);

for (const [language, write] of Object.entries(ESCAPERS))
  test(`${language} reaches no network, storage or page`, async ({ tab, site, standIn }) => {
    await lesson(tab, "dots", language);
    await expect.poll(() => tab.evaluate(() => caches.has("gridplay-site"))).toBe(true);
    const tries = attempts(standIn.url, site.url);
    await check(tab, write(tries), "Wrong answer");
    while ((await group(tab, "Messages")).includes("pending")) await report(tab);
    expect((await group(tab, "Messages")).trim().split("\n")).toEqual(refusals(tries));
    expect(standIn.connections).toBe(0);
    expect(site.log).not.toContain("licenses.txt");
    expect(await tab.evaluate(() => caches.has("planted"))).toBe(false);
    // The browser itself can reach the stand-in.
    await tab.send("url", { url: standIn.url });
    expect(standIn.connections).toBeGreaterThan(0);
  });

for (const [language, endless] of Object.entries({
  js: "function movingCount(m, n, k) { for (;;); }",
  py: "def movingCount(m, n, k):\n    while True: pass",
}))
  test(`an endless loop in ${language} ends as a verdict, or is stopped`, async ({
    tab,
    session,
  }) => {
    await lesson(tab, "reach", language);
    await check(tab, endless, "Time limit");
    await tab.press("Check");
    await tab.press("Stop");
    expect(await tab.evaluate(() => frames.length)).toBe(0);
    await expect.poll(session.isBusy, { intervals: [100] }).toBe(false);
    await check(tab, endless.replace(/for \(;;\)|while True: pass/, "return 0"), "Wrong answer");
  });
