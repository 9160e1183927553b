import { writeFileSync } from "node:fs";
import { program } from "../learn-support.ts";
import { expect } from "../support/index.ts";
import { serve } from "../support/server.ts";
import { expectSame } from "../support/sheets.ts";
import { check, lesson } from "./learn-support.ts";
import { Tab, test } from "./tab.ts";

test("a backup takes a game and a picture to another copy of the site", async ({ tab }, info) => {
  await tab.visit("maze/7");
  await tab.press("Turn left");
  await tab.expectFigure("Turns", 1);
  await tab.visit("sheets");
  await tab.press("Cat");
  await tab.expectText("main li", "50 dots");
  const sheet = await tab.download("Download PDF");
  await tab.visit("about");
  writeFileSync(info.outputPath("backup.zip"), await tab.download("Save a backup"));

  const other = new Tab(tab.send, await serve());
  try {
    await other.visit("about");
    await other.upload(info.outputPath("backup.zip"));
    await other.expectText("main", "The backup is merged");
    await other.visit("maze/7");
    await other.expectFigure("Turns", 1);
    await other.visit("sheets");
    expectSame(await other.download("Download PDF"), sheet);
  } finally {
    other.site.close();
  }
});

test("a game that was never opened, and Python after one use, work offline", async ({
  tab,
  site,
}) => {
  await lesson(tab, "reach", "py");
  await expect
    .poll(() => tab.evaluate(() => Boolean(navigator.serviceWorker.controller)))
    .toBe(true);
  await check(tab, "print(0)", "Wrong answer");
  site.isDown = true;
  await tab.visit("maze/1");
  await tab.expectFigure("Par", 3);
  await lesson(tab, "reach", "py");
  await check(tab, program("reach.py"), "Accepted");
});
