// How soon the studio answers an edit, and how fast its module plays beside the command, on each
// level of the pack. It asserts nothing. The command must be a release build.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileOf, openLevel } from "../tests/studio-support.ts";
import { ROOT } from "../tests/support/command.ts";
import { test } from "../tests/support/index.ts";

const BINARY = process.env.GRIDPLAY ?? join(ROOT, "target/release/gridplay");
const LEVELS = readdirSync(join(ROOT, "levels")).filter((name) => name.endsWith(".toml"));
const [GAMES, REPEATS] = [1000, 9];

function report(name: string, values: number[], digits: number) {
  const sorted = values.toSorted((a, b) => a - b).map((it) => it.toFixed(digits));
  console.log(
    `${name}: least ${sorted[0]}, median ${sorted[sorted.length >> 1]}, most ${sorted.at(-1)}`,
  );
}

/** In the page: adds a move while games are running, and gives the times by the clock. */
async function addMove() {
  const row = document.querySelector("input[value=middling]")!.parentElement!;
  const moves = document.querySelector<HTMLInputElement>("input[aria-label=Moves]")!;
  const until = (isStale: boolean) =>
    new Promise<number>((resolve) => {
      const look = () => row.matches(".stale") === isStale && resolve(performance.now());
      new MutationObserver(look).observe(row, { attributes: true });
      look();
    });
  await until(false);
  const start = performance.now();
  moves.stepUp();
  moves.dispatchEvent(new Event("input", { bubbles: true }));
  return { shown: (await until(true)) - start, estimated: (await until(false)) - start };
}

test("from an edit to the first estimate", async ({ page }) => {
  const times = [];
  for (const name of LEVELS) {
    await openLevel(page, fileOf(`levels/${name}`));
    times.push(await page.evaluate(addMove));
  }
  report(
    "ms until the edit is shown",
    times.map((it) => it.shown),
    0,
  );
  report(
    "ms until 500 games are in",
    times.map((it) => it.estimated),
    0,
  );
});

function commandSeconds(name: string, games: number) {
  const options = `--skill 50 --seed 1 --threads 1 --games ${games}`;
  const script = `TIMEFORMAT="%3U %3S"; time "$0" match simulate "$1" ${options}`;
  const { stderr, status } = spawnSync("bash", ["-c", script, BINARY, join(ROOT, "levels", name)]);
  if (status) throw new Error(`${stderr}`);
  return `${stderr}`.split(" ").reduce((sum, part) => sum + Number(part), 0);
}

test("games a second of CPU time, against the command's", async ({ page, site }) => {
  await page.route("**/built/*", (route) =>
    route.fulfill({
      path: join(ROOT, "web/src/wasm", route.request().url().slice(site.url.length)),
    }),
  );
  await page.route(`${site.url}blank`, (route) => route.fulfill({ contentType: "text/html" }));
  await page.goto("blank");
  const module = await page.evaluateHandle<typeof import("../src/wasm/built/studio")>(
    `import("${site.url}built/studio.js").then(async (it) => (await it.default(), it))`,
  );
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const threadSeconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === "ThreadTime")!
      .value;

  /** As the studio plays them: with a record of each game, written as JSON. */
  async function moduleSeconds(name: string) {
    const start = await threadSeconds();
    await module.evaluate(
      (it, { level, games }) =>
        void it.playBatch(new it.Estimate(level, { skill: 50, seed: 1, games }).batch()),
      { level: fileOf(`levels/${name}`), games: GAMES },
    );
    return (await threadSeconds()) - start;
  }

  const [ratios, times]: number[][] = [[], []];
  for (const name of LEVELS) {
    let [start, command, browser] = [Infinity, Infinity, Infinity];
    for (let turn = 0; turn < REPEATS; turn++) {
      start = Math.min(start, commandSeconds(name, 1));
      command = Math.min(command, commandSeconds(name, GAMES));
      browser = Math.min(browser, await moduleSeconds(name));
    }
    ratios.push((command - start) / browser);
    times.push((1000 * browser * 500) / GAMES);
  }
  report("speed against the command", ratios, 2);
  console.log(`the least is on ${LEVELS[ratios.indexOf(Math.min(...ratios))]}`);
  report("ms of CPU time for 500 games", times, 0);
});
