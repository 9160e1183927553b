import { join } from "node:path";
import { POND } from "../studio-support.ts";
import { gridplay, ROOT } from "../support/command.ts";
import { expect, packed } from "../support/index.ts";
import { expectSame, ours, written } from "../support/sheets.ts";
import { test } from "./tab.ts";

test("the studio's workers give the command's win rate, and a cell is painted", async ({ tab }) => {
  await tab.visit("make");
  await tab.click('main a[href="#/studio"]');
  await tab.expectText("main", "Locksmith");
  await tab.visit(`studio/open?level=${packed(POND)}`);
  const theirs = JSON.parse(
    gridplay("match simulate - --skill 25 --seed 1 --games 5000 --json", POND),
  );
  const [low, high] = [theirs.win_rate_low, theirs.win_rate_high].map((it) =>
    (100 * it).toFixed(1),
  );
  await tab.expectText("label", `${low}% to ${high}%, from 5,000 games`);
  await tab.press("Pause");
  await tab.click("label", "Jelly");
  await tab.click("[role=gridcell]");
  await expect
    .poll(async () => String(await tab.download("Save file")))
    .toContain('jelly = """\n1 . .');
});

test("a campaign is tuned", async ({ tab }) => {
  await tab.visit(`studio/open?level=${packed(POND)}`);
  await tab.visit("studio/campaign");
  await tab.press("Add all drafts");
  await tab.press("Tune all");
  await tab.expectText("main", "Tuned to");
});

test("a sheet of a picture is the command's, also after a reload", async ({ tab }) => {
  await tab.visit("sheets");
  await tab.upload(join(ROOT, ours("cat")));
  await tab.expectText("main li", "50 dots");
  await tab.reload();
  expectSame(await tab.download("Download PDF"), written(`dots sheet ${ours("cat")}`));
});

test("a sheet of mazes is the command's", async ({ tab }) => {
  await tab.visit("sheets/mazes");
  const typed = {
    Rows: 7,
    Columns: 9,
    "How many": 3,
    "Mazes on a page": 2,
    "Set number (seed)": 5,
  };
  for (const [name, value] of Object.entries(typed)) await tab.fill(name, String(value));
  const theirs = written("maze sheet --rows 7 --cols 9 --count 3 --per-page 2 --seed 5");
  expectSame(await tab.download("Download PDF"), theirs);
});

test("a maze is drawn, and gets its verdict", async ({ tab }) => {
  await tab.visit(`editor?maze=${packed("#####\n#o  #\n#   #\n#   #\n#####\n")}`);
  await tab.expectText("[role=status]", "It needs a hole.");
  await tab.click("label", "Hole");
  const middle = await tab.middleOf(await tab.find("[role=grid]"));
  const corner = await tab.evaluate(() => {
    const { x, y, width } = document.querySelector("[role=grid]")!.getBoundingClientRect();
    return { x: Math.round(x + 0.7 * width), y: Math.round(y + 0.7 * width) };
  });
  await tab.drag(middle, corner);
  await tab.expectText("[role=status]", "It can be won in 1 turn.");
  expect(String(await tab.download("Save file"))).toBe("#####\n#o  #\n#   #\n#  @#\n#####\n");
});
