// Which page an address shows. Each is a chunk of its own, loaded when first needed.

import type { Component } from "svelte";
import { requireBrowserForMakers } from "../shell/browser";
import { noSuchPage } from "../wasm/problem";

type Load = () => Promise<{ default: Component }>;

/** `#/section` shows the first of a pair, and `#/section/item` the second. */
const sections = new Map<string, [Load, Load?]>([
  ["", [() => import("./home/Home.svelte")]],
  ["match", [() => import("./match/Campaign.svelte"), () => import("./match/MatchPage.svelte")]],
  ["maze", [() => import("./maze/Mazes.svelte"), () => import("./maze/MazePage.svelte")]],
  ["dots", [() => import("./dots/Gallery.svelte"), () => import("./dots/DotsPage.svelte")]],
  ["robot", [() => import("./robot/RobotPage.svelte")]],
  ["learn", [() => import("./learn/Lessons.svelte"), () => import("./learn/LessonPage.svelte")]],
  ["make", [() => import("./home/Make.svelte")]],
  ["studio", [() => import("./studio/Drafts.svelte"), () => import("./studio/StudioPage.svelte")]],
  [
    "sheets",
    [() => import("./sheets/SheetsPage.svelte"), () => import("./sheets/SheetsPage.svelte")],
  ],
  ["editor", [() => import("./editor/EditorPage.svelte")]],
  ["about", [() => import("./about/About.svelte")]],
]);

export async function pageFor(section: string, item: string) {
  const load = sections.get(section)?.[item ? 1 : 0];
  if (!load) throw noSuchPage();
  if (["studio", "sheets", "editor"].includes(section)) requireBrowserForMakers();
  return load();
}
