// What each page of a booklet has of its own, and the ready drawings.

import type { Page } from "@playwright/test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./support/command.ts";
import { button, expect, expectSound, test, visit } from "./support/index.ts";
import { DIST } from "./support/server.ts";
import {
  asset,
  bytesFrom,
  enter,
  expectSame,
  field,
  hand,
  listed,
  ours,
  ownPage,
  pdf,
  preview,
  shown,
  written,
} from "./support/sheets.ts";

const shownSvg = async (page: Page) =>
  String(await bytesFrom(page, button(page, "This page as SVG")));

test("each page has its own dots and title, as in the command @phone", async ({ page }) => {
  await visit(page, "sheets");
  for (const name of ["Duck", "Boat"]) await button(page, name).click();
  await enter(page, "Number of dots", "20");
  await enter(page, "Words of the title", "Pond");
  await page.getByRole("checkbox", { name: "Answer key" }).check();
  const duck = ownPage(page, "Duck");
  await expect(duck.dots).toHaveAttribute("placeholder", "20");
  await duck.dots.fill("10");
  await duck.title.fill("小鸭");
  await expect(shown(page)).toHaveAccessibleName("Page 1 of 3");
  await expect(listed(page)).toContainText(["10 dots", "20 dots"]);
  await expectSound(page);

  const font = join(DIST, asset("NotoSansSC_common"));
  const own = `--dots 10,20 --title 小鸭 --title Pond --font ${font}`;
  const expected = written(`dots sheet ${ours("duck", "boat")} ${own} --answer-key`);
  expectSame(await pdf(page), expected);
  await page.reload();
  expectSame(await pdf(page), expected);

  await page.getByRole("slider", { name: "Dots here" }).fill("12");
  await expect(listed(page)).toContainText(["12 dots", "20 dots"]);
  await duck.dots.fill("");
  await expect(listed(page)).toContainText(["20 dots", "20 dots"]);
  await button(page, "中文").click();
  await expect(field(page, "本页标题").first()).toHaveValue("小鸭");
  await expectSound(page);
});

test("what one page cannot have is refused for that page alone", async ({ page }) => {
  await visit(page, "sheets");
  for (const name of ["Duck", "Boat"]) await button(page, name).click();
  await enter(page, "Number of dots", "8");
  await enter(page, "First number", "9");
  await page.getByRole("checkbox", { name: "Count backward" }).check();
  await ownPage(page, "Duck").dots.fill("30");
  await button(page, "Use 10 dots").click();
  await expect(listed(page)).toContainText(["10 dots", "8 dots"]);
  await ownPage(page, "Boat").title.fill("🦖");
  await expect(listed(page)).toContainText(["10 dots", "no font at hand has"]);
});

test("page numbers follow the order, and skip a file that is left out", async ({ page }) => {
  await visit(page, "sheets");
  await button(page, "Owl").click();
  expect(await shownSvg(page)).not.toContain("Page 1");
  await hand(page, "drop", "Dear parents,", "letter");
  await button(page, "Whale").click();
  await expect(listed(page)).toContainText(["50 dots", "not a picture", "50 dots"]);
  expect(await shownSvg(page)).toContain(">Page 2<");
  for (let step = 0; step < 2; step++) await button(page, "Move Whale up").click();
  expect(await shownSvg(page)).toContain(">Page 1<");

  await button(page, "Remove letter").click();
  await page.getByRole("checkbox", { name: "Page numbers" }).uncheck();
  expectSame(await pdf(page), written(`dots sheet ${ours("whale", "owl")} --no-page-numbers`));
});

test("the key of a maze booklet names the pages", async ({ page }) => {
  await visit(page, "sheets/mazes");
  await enter(page, "Mazes on a page", "2");
  await page.getByRole("checkbox", { name: "Answer key" }).check();
  await expect(preview(page)).toContainText("1 / 3");
  await button(page, "Next page").click();
  expect(await shownSvg(page)).toContain(">Page 2<");
  await button(page, "Next page").click();
  expect(await shownSvg(page)).toMatch(/>3\.\s+Par \d+\s+\(page 2\)</);
});

test("no pencil lifts leaves one stroke, with letters too, and is kept", async ({ page }) => {
  await visit(page, "sheets");
  await button(page, "Night").click();
  await expect(listed(page)).toContainText("50 dots in 2 strokes");
  await page.getByRole("checkbox", { name: "No pencil lifts" }).check();
  await expect(listed(page)).toContainText("50 dots in 1 stroke");
  await page.reload();
  expectSame(await pdf(page), written(`dots sheet ${ours("night")} --no-lifts`));
  await hand(page, "paste", '<svg><path d="M0 0h9v9H0zM12 0h9v9h-9z"/></svg>');
  await page.getByRole("radio", { name: "Capitals" }).check();
  await expect(listed(page)).toContainText(Array(2).fill("26 dots in 1 stroke"));
});

test("every drawing is offered, with a name in both languages", async ({ page }) => {
  const files = readdirSync(join(ROOT, "examples/drawings")).toSorted();
  const names = (group: string) =>
    page
      .getByRole("group", { name: group })
      .getByRole("img")
      .evaluateAll((images: HTMLImageElement[]) => images.map(({ alt }) => alt));
  await visit(page, "sheets");
  const english = files.map((it) => it[0].toUpperCase() + it.slice(1, -4).replace("-", " "));
  await expect.poll(() => names("Or take one of ours")).toEqual(english);
  await button(page, "中文").click();
  await expect
    .poll(() => names("或者选一张我们的"))
    .toEqual(Array(20).fill(expect.stringMatching(/^\p{Script=Han}+$/u)));
});
