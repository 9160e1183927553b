import { limitTime } from "../learn-support.ts";
import { expect } from "../support/index.ts";
import type { Tab } from "./tab.ts";

export const REPORT = "[aria-labelledby=verdict]";
/** Python takes long to start on a busy machine. */
export const PATIENCE = 300_000;

export async function chooseLanguage(tab: Tab, language: string) {
  const option = await tab.evaluate(
    (it: string) => document.querySelector(`[value=${it}]`),
    language,
  );
  await tab.send(`element/${Object.values(option!)[0]}/click`, {});
}

export async function lesson(tab: Tab, puzzle: string, language: string) {
  await tab.visit(`learn/${puzzle}?seed=1`);
  await chooseLanguage(tab, language);
}

/** Presses Check, and gives the text of the new report. */
export async function report(tab: Tab) {
  await tab.evaluate(() => document.querySelector("#verdict")?.setAttribute("data-old", ""));
  await tab.press("Check");
  await tab.find("#verdict:not([data-old])", undefined, PATIENCE);
  return tab.text(REPORT);
}

/** Runs have no time limit, unless that is the expected verdict. */
export async function check(tab: Tab, code: string, verdict: string | RegExp) {
  await limitTime(tab, verdict === "Time limit");
  await tab.paste("Your program", code);
  expect(await report(tab)).toMatch(verdict);
}

export const group = (tab: Tab, name: string) => tab.text("[role=group]", name);
