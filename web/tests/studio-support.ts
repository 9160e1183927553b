import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./support/command.ts";
import { button, downloaded, drag, middleOf, packed, settled, visit } from "./support/index.ts";

/** Small, so that its games are quick. */
export const POND = `# Mind the corners.
format = 1
name = "Pond"
rows = 6
cols = 6
colors = 5
moves = 7 # a guess

jelly = """
. . . . . .
. . . . . .
. . . . . .
. . . . . .
. . 1 . . .
1 . . . . .
"""

[goals]
jelly = true
`;

export const fileOf = (path: string) => readFileSync(join(ROOT, path), "utf8");
export const openLevel = (page: Page, text: string) =>
  visit(page, `studio/open?level=${packed(text)}`);
export const brush = (page: Page, name: string) =>
  page.getByRole("radio", { name, exact: true }).check();
export const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

/** Counted from 1, as in the file. */
export const cell = (page: Page, row: number, col: number) =>
  page
    .getByRole("row")
    .nth(row - 1)
    .getByRole("gridcell")
    .nth(col - 1);

/** One stroke of the mouse or a finger through these cells. */
export async function stroke(page: Page, ...cells: [number, number][]) {
  await page.getByRole("grid").scrollIntoViewIfNeeded();
  const points = await Promise.all(cells.map((it) => middleOf(cell(page, ...it))));
  await drag(page, ...points.map((point) => [point]));
  await settled(page);
}

export async function savedLevel(page: Page) {
  await settled(page);
  return downloaded(page, button(page, "Save file"));
}

/** Opens a level with no games running, which leaves the machine to the test. */
export async function openPaused(page: Page, text: string) {
  await openLevel(page, text);
  await button(page, "Pause").click();
}
