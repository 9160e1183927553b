// The CPU time of what the makers' workers do, in Node's V8. It asserts nothing.

import { test } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as puzzles from "../src/wasm/built/puzzles.js";
import * as sheets from "../src/wasm/built/sheets.js";
import { ROOT } from "../tests/support/command.ts";

const read = (path: string) => readFileSync(join(ROOT, path));
const all = (folder: string, ending: string) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => read(`${folder}/${name}`));

/** The first round is not counted, since V8 compiles on other threads meanwhile. */
function measure<Input>(name: string, inputs: Input[], work: (input: Input, at: number) => void) {
  inputs.forEach(work);
  const times = inputs.map((input, at) => {
    const before = process.cpuUsage();
    work(input, at);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)!].map((it) => it.toFixed(1));
  console.log(`${name}: median ${median} ms, worst ${worst} ms`);
}

test("sheets", () => {
  sheets.initSync({ module: read("web/src/wasm/built/sheets_bg.wasm") });
  const [maker, drawings] = [new sheets.SheetMaker(), all("examples/drawings", ".svg")];
  const page = { answers: false, answer_key: false, name_line: true, paper: "a4" } as const;
  measure("tracing", drawings, (drawing, at) => maker.read(`${at}`, drawing));
  for (const dots of [50, 150]) {
    const choices = { labels: "numbers", count_down: false, dots } as const;
    measure(`${dots} dots`, drawings, (_, at) => {
      maker.layOut(`${at}`, { ...page, orientation: "auto" }, choices);
      maker.draw(`${at}`, at, drawings.length);
    });
  }
});

test("editor", () => {
  puzzles.initSync({ module: read("web/src/wasm/built/puzzles_bg.wasm") });
  const pack = all("mazes", ".txt").map((text) => String(text).trimEnd().split("\n"));
  measure("a survey of the pack", pack, (rows) => puzzles.surveyMaze(rows));

  const pegboard = (balls: number) =>
    Array.from({ length: 64 }, (_, row) =>
      Array.from({ length: 64 }, (_, col) => {
        if (row % 63 === 0 || col % 63 === 0) return row + col ? "#" : "@";
        if ((row * row * 31 + col * col * 17 + row * col) % 7 === 0) return "#";
        return (row * 64 + col) % Math.floor(3300 / balls) === 1 ? "o" : " ";
      }).join(""),
    );
  const hard = [4, 16, 64, 1000].map(pegboard);
  measure("a survey of 64 by 64 with many balls", hard, (rows) => puzzles.surveyMaze(rows));
});
