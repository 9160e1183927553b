// Chromium stands in for an older browser, by losing what that one lacks.

import { parse } from "acorn";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, figure, test, visit } from "./support/index.ts";
import { DIST } from "./support/server.ts";

test("a browser that is too old is told the versions, in syntax that it knows", async ({
  page,
}) => {
  parse(readFileSync(join(DIST, "browser-check.js"), "utf8"), { ecmaVersion: 5 });
  await page.addInitScript(() => Reflect.deleteProperty(window, "CompressionStream"));
  await page.goto("#/match/1");
  await expect(page.getByRole("paragraph")).toHaveText([
    /too old.*Chrome or Edge 109, Firefox 115,\s+Safari or iOS 16.4/s,
    /太旧.*Edge 109、Firefox\s+115、Safari\s+或\s+iOS\s+16.4/s,
  ]);
  await expect(page.locator("main")).toHaveCount(0);
});

test("a browser that is too old only for the makers' tools still plays", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = (style: string) => !style.includes(":has")));
  for (const tool of ["studio", "sheets/mazes", "editor"]) {
    await visit(page, tool);
    await expect(page.locator(".card[role=alert]")).toContainText("Firefox 121");
  }
  await visit(page, "maze/1");
  await expect(figure(page, "Par")).toHaveText("3");
});
