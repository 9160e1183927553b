// What a browser prints is held to the command's PDF, page by page, by where the ink lies.

import { execFile, execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "../support/index.ts";
import { ours, written } from "../support/sheets.ts";
import { test, type Tab } from "./tab.ts";

/** Runs in the page. It presses each button once the page is at rest. */
async function pressInTurn(names: string[]) {
  const ready = (name: string) =>
    !document.querySelector("[aria-busy=true]") &&
    [...document.querySelectorAll<HTMLElement>("button:not([aria-disabled=true])")].find(
      (it) => (it.title || it.textContent.trim()) === name,
    );
  for (const name of names) {
    let button;
    do await new Promise((resume) => setTimeout(resume, 100));
    while (!(button = ready(name)));
    button.click();
  }
}

const PRINTERS = {
  /** This is the browser's own Print command, with its usual margins. */
  async firefox(tab: Tab, address: string, buttons: string[]) {
    await tab.visit(address);
    for (const name of buttons) await tab.press(name);
    await tab.expectText("main", `/ ${buttons.length}`);
    await tab.settled();
    const page = { width: 21, height: 29.7 };
    return Buffer.from(await tab.send<string>("print", { page }), "base64");
  },
  async webkit(tab: Tab, address: string, buttons: string[]) {
    const pdf = test.info().outputPath("webkit.pdf");
    const script = `(${pressInTurn})(${JSON.stringify([...buttons, "Print"])})`;
    const args = [join(import.meta.dirname, "print_in_webkit.py"), `${tab.site.url}#/${address}`];
    const env = { ...process.env, GTK_PRINT_BACKENDS: "file", LC_ALL: "C.UTF-8" };
    await promisify(execFile)("/usr/bin/python3", [...args, script, pdf], {
      env,
      timeout: 300_000,
    });
    return readFileSync(pdf);
  },
};

const CELLS = 12;

/** For each page, upright: the height of the part with ink, and the ink's shares in a grid over it. */
function inkOf(pdf: Buffer) {
  const pages = execFileSync("pdftoppm", ["-gray", "-r", "50"], { input: pdf, maxBuffer: 1 << 26 });
  const text = pages.toString("latin1");
  return [...text.matchAll(/P5\n(\d+) (\d+)\n255\n/g)].map((header) => {
    const [width, height] = header.slice(1).map(Number);
    const pixels = [...pages.subarray(header.index + header[0].length).subarray(0, width * height)];
    const marks = pixels.flatMap((gray, at) => {
      const [x, y, ink] = [at % width, Math.floor(at / width), 255 - gray];
      return ink < 16 ? [] : width > height ? { x: y, y: width - x, ink } : { x, y, ink };
    });
    const [col, row] = (["x", "y"] as const).map((axis) => {
      const places = [...new Set(marks.map((mark) => mark[axis]))];
      const [least, most] = [Math.min(...places), Math.max(...places)];
      return (place: number) => Math.floor((CELLS * (place - least)) / (most - least + 1));
    });
    const total = marks.reduce((sum, { ink }) => sum + ink, 0);
    const shares = Array<number>(CELLS * CELLS).fill(0);
    for (const { x, y, ink } of marks) shares[row(y) * CELLS + col(x)] += ink / total;
    const rows = marks.map(({ y }) => y).sort((a, b) => a - b);
    return { height: rows.at(-1)! - rows[0], shares };
  });
}

/** The share of the ink that two pages have in the same places. */
const overlap = (a: number[], b: number[]) =>
  a.reduce((sum, it, at) => sum + Math.min(it, b[at]), 0);

test("the printer gets the pages and nothing else, the turned one too", async ({ tab, engine }) => {
  const pdf = await PRINTERS[engine](tab, "sheets", ["Rocket", "Fish", "Cat"]);
  writeFileSync(test.info().outputPath("printed.pdf"), pdf);
  const theirs = inkOf(written(`dots sheet ${ours("rocket", "fish", "cat")}`));
  const printed = inkOf(pdf);
  expect(printed).toHaveLength(3);
  for (const [index, page] of printed.entries()) {
    expect(overlap(page.shares, theirs[index].shares)).toBeGreaterThan(0.8);
    // The browser may add margins.
    expect(page.height / theirs[index].height).toBeGreaterThan(0.85);
  }
});
