// How much script the page's own thread runs in one frame of play. It asserts nothing.
//
// Chromium's trace gives the CPU time of each piece of script, with any layout that it forces.
// These are added up between one frame's start and the next.

import type { Page } from "@playwright/test";
import { drag, middleOf, settled, test, visit } from "../tests/support/index.ts";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

const SCRIPT = ["FunctionCall", "RunMicrotasks", "EvaluateScript"];

function frames(events: TraceEvent[]) {
  const main = events.find((it) => it.name === "EventDispatch" || it.name === "Layout")!;
  const own = events
    .filter((it) => it.pid === main.pid && it.tid === main.tid)
    .sort((a, b) => a.ts - b.ts);
  const times = [0];
  let busyUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of own) {
    if (name === "PrePaint" && ts >= busyUntil) times.push(0);
    if (!SCRIPT.includes(name) || ts < busyUntil) continue;
    times[times.length - 1] += tdur / 1000;
    busyUntil = ts + dur;
  }
  return times.filter(Boolean).sort((a, b) => a - b);
}

function measure(
  address: string,
  times: number,
  step: (page: Page, index: number) => Promise<unknown>,
) {
  test(address, async ({ page, browser }) => {
    await visit(page, address);
    await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
    for (let index = 0; index < times; index++) await step(page, index);
    await settled(page);
    const all = frames(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
    const [median, worst] = [all[all.length >> 1], all[all.length - 1]].map((it) => it.toFixed(1));
    console.log(`${address}: ${all.length} frames, median ${median} ms, worst ${worst} ms`);
  });
}

async function swap(page: Page) {
  await page.keyboard.press("h");
  await page.locator(".marked").first().waitFor();
  await drag(
    page,
    ...(await Promise.all((await page.locator(".marked").all()).map(middleOf))).map((it) => [it]),
  );
  await page.locator(".marked").first().waitFor({ state: "detached" });
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
}

measure("match/6?seed=1", 8, swap);
measure("match/32?seed=1", 8, swap);
// This one is played to its end, through the finale.
measure(
  "match/46?seed=1",
  8,
  async (page) => (await page.getByRole("region").count()) || swap(page),
);
measure("maze/20", 12, (page, index) => page.keyboard.press("1121"[index % 4], { delay: 500 }));
measure("dots/8", 26, async (page) => {
  for (const key of ["h", "Enter"]) await page.keyboard.press(key, { delay: 50 });
});
measure("robot?k=100&cell=13,23", 56, (page) => page.locator("canvas").press("-", { delay: 80 }));
