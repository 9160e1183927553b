import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, visit } from "./support/index.ts";

export const program = (name: string) =>
  readFileSync(join(import.meta.dirname, "programs", name), "utf8");
export const editor = (page: Page) => page.getByRole("textbox", { name: "Your program" });
export const report = (page: Page) => page.locator("[aria-labelledby=verdict]");

export async function write(page: Page, code: string) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** A page in any browser. */
interface Scriptable {
  evaluate(script: (arg: boolean) => void, arg: boolean): Promise<unknown>;
}

/** Turns the timer that ends a slow run on or off. With it, a busy machine could change a verdict. */
export function limitTime(page: Scriptable, isLimited: boolean) {
  return page.evaluate((isLimited) => {
    const set = (Object(window).plainSetTimeout ??= setTimeout);
    Object(window).setTimeout = (work: unknown, delay: number, ...args: { ending?: string }[]) =>
      !isLimited && args[0]?.ending === "too-slow" ? 0 : set(work, delay, ...args);
  }, isLimited);
}

/** Runs have no time limit, unless that is the expected verdict or `isLimited` says so. */
export async function check(
  page: Page,
  code: string,
  verdict: string,
  isLimited = verdict === "Time limit",
) {
  await limitTime(page, isLimited);
  const [last] = await report(page).elementHandles();
  await write(page, code);
  await button(page, "Check").click();
  await last?.waitForElementState("hidden");
  await expect(page.locator("#verdict")).toBeVisible({ timeout: 150_000 });
  await expect(report(page)).toContainText(verdict);
}

export async function lesson(page: Page, puzzle: string, language: string) {
  await visit(page, `learn/${puzzle}?seed=1`);
  await page.getByRole("combobox").selectOption(language);
}

/** Runs the code on `input`, by the button `name`. */
export async function run(page: Page, code: string, input: string, name = "Run") {
  await write(page, code);
  await page.getByRole("textbox", { name: "Data to run on" }).fill(input);
  await button(page, name).click();
}

export const outcome = (page: Page) => page.getByRole("group", { name: "What the run gave" });

export const messages = (page: Page) => page.getByRole("group", { name: "Messages" });
