import type { Page } from "@playwright/test";
import { gridplay } from "./support/command.ts";
import {
  button,
  drag,
  expect,
  middleOf,
  settled,
  sharedLink,
  test,
  visit,
} from "./support/index.ts";

const reason = (page: Page) => page.getByRole("status").getByRole("heading");

/** The color at a place on the map, given from 0 to 1. */
const colorAt = (page: Page, x: number, y: number) =>
  page.locator("canvas").evaluate(
    (canvas: HTMLCanvasElement, [x, y]) =>
      canvas
        .getContext("2d")!
        .getImageData(x * canvas.width, y * canvas.height, 1, 1)
        .data.slice(0, 3)
        .join(),
    [x, y],
  );
const [REACHABLE, CUT_OFF, FORBIDDEN] = ["13,148,133", "250,204,112", "244,240,231"];

test("a tapped cell gives its reason, and k changes the map @phone", async ({ page }) => {
  await visit(page, "robot?k=3&span=12");
  const colors = () =>
    Promise.all([1.2, 5.2, 10.2].map((col) => colorAt(page, col / 12, 1.5 / 12)));
  await expect.poll(colors).toEqual([REACHABLE, FORBIDDEN, CUT_OFF]);
  const { x, y, width } = (await page.locator("canvas").boundingBox())!;
  await drag(page, [{ x: x + (10.5 * width) / 12, y: y + (1.5 * width) / 12 }]);
  await expect(reason(page)).toHaveText("Cut off: 1,10");
  await button(page, "Reach it with k = 9").click();
  await expect(page.getByRole("status")).toContainText("Steps on the route shown: 11.");
  await expect.poll(colors).toEqual([REACHABLE, REACHABLE, REACHABLE]);
});

test("far cells and counts are the command's, and a link keeps the view", async ({ page }) => {
  await visit(page, "robot");
  await page.getByRole("spinbutton").fill("200");
  const count = gridplay("reach count --rows 1e18 --cols 1e18 -k 200");
  await expect(page.getByText("Cells it can reach").locator("+ strong")).toHaveText(
    BigInt(count).toLocaleString("en"),
  );

  await page.getByRole("textbox").fill("900000000000000001,123456789012345678");
  await page.keyboard.press("Enter");
  await expect(reason(page)).toContainText("900000000000000001,123456789012345678");
  await page.locator("canvas").press("ArrowRight");
  const verdict = JSON.parse(
    gridplay("reach cell 900000000000000001 123456789012345679 -k 200 --json"),
  );
  await expect(reason(page)).toContainText("900000000000000001,123456789012345679");
  await expect(button(page, `Reach it with k = ${verdict.least_k}`)).toBeVisible();

  const link = await sharedLink(page);
  await visit(page, "");
  await page.goto(link);
  await expect(reason(page)).toContainText("900000000000000001,123456789012345679");
  await page.getByRole("slider", { name: "Zoom" }).press("End");
  await expect(page.getByText("1.0 × 10¹⁸ cells across")).toBeVisible();
  await settled(page);
  expect(await colorAt(page, 0.05, 0.05)).not.toBe(FORBIDDEN);
});

test("a drag pans and a pinch zooms, and the page stays still @touch", async ({ page }) => {
  await visit(page, "robot?span=40&at=100,100");
  const { x, y } = await middleOf(page.locator("canvas"));
  await drag(page, [{ x, y }], [{ x, y: y - 40 }], [{ x, y: y - 84 }]);
  await expect(page).toHaveURL(/at=110%2C100/);
  await drag(
    page,
    ...[40, 60, 80].map((apart) => [
      { x: x - apart, y },
      { x: x + apart, y },
    ]),
  );
  await expect(page.getByText("20 cells across")).toBeVisible();
  expect(await page.evaluate(() => [scrollY, visualViewport?.scale])).toEqual([0, 1]);
});

test("one press shows all that the robot reaches", async ({ page }) => {
  await visit(page, "robot?k=12&at=5000,5000");
  await button(page, "Show them all").click();
  const { window } = JSON.parse(gridplay("reach map --rows 1e18 --cols 1e18 -k 12 --json"));
  await expect(page.getByText(`${Number(window.rows[1]) + 1} cells across`)).toBeVisible();
  await expect.poll(() => colorAt(page, 0.05, 0.05)).toBe(REACHABLE);
});
