// The `console` of Node.js. Values are printed by Node's own `format` and `inspect`.

import { format, inspect } from "node-inspect-extracted";
import type { Stream } from "../protocol";
import { withV8Stack } from "./stack";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function table(data: object, wanted?: string[]) {
  const show = (value: unknown) =>
    inspect(value, { depth: 0, maxArrayLength: 3, breakLength: Infinity });
  const isIterated = data instanceof Map || data instanceof Set;
  const rows: [string, unknown][] = Object.entries(isIterated ? [...data] : data);
  const keys = wanted ?? [
    ...new Set(rows.flatMap(([, row]) => (isObject(row) ? Object.keys(row) : []))),
  ];
  const cell = (row: unknown, key: string) =>
    isObject(row) && key in row ? show(Reflect.get(row, key)) : "";
  const columns = [
    ["(index)", ...rows.map(([index]) => index)],
    ...keys.map((key) => [key, ...rows.map(([, row]) => cell(row, key))]),
  ];
  if (!rows.every(([, row]) => isObject(row)))
    columns.push(["Values", ...rows.map(([, row]) => (isObject(row) ? "" : show(row)))]);

  const widths = columns.map((cells) => cells.reduce((most, it) => Math.max(most, it.length), 0));
  const rule = ([left, middle, right]: string) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [head, ...body] = columns[0].map(
    (_, row) => `│ ${columns.map((cells, at) => cells[row].padEnd(widths[at])).join(" │ ")} │`,
  );
  return [rule("┌┬┐"), head, rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}

export function createConsole(write: (stream: Stream, text: string) => void) {
  const [counts, timers] = [new Map<string, number>(), new Map<string, number>()];
  let indent = "";
  const printer =
    (stream: Stream) =>
    (...values: unknown[]) => {
      const text = format(...values.map(withV8Stack));
      write(stream, `${indent}${text.replaceAll("\n", `\n${indent}`)}\n`);
    };
  const [log, error] = [printer("stdout"), printer("stderr")];
  const ignore = () => {};

  function group(...label: unknown[]) {
    if (label.length) log(...label);
    indent += "  ";
  }
  function timeLog(label = "default", ...values: unknown[]) {
    const start = timers.get(label);
    if (start !== undefined)
      log(`${label}: ${(performance.now() - start).toFixed(3)}ms`, ...values);
  }
  return {
    ...{ log, info: log, debug: log, dirxml: log, error, warn: error },
    ...{ clear: ignore, profile: ignore, profileEnd: ignore, timeStamp: ignore },
    ...{ group, groupCollapsed: group, timeLog },
    groupEnd: () => void (indent = indent.slice(2)),
    dir: (value: unknown, options?: object) => log(inspect(value, options ?? {})),
    table: (data: unknown, columns?: string[]) => log(isObject(data) ? table(data, columns) : data),
    trace: (...values: unknown[]) => error(`Trace: ${format(...values)}`),
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) error(`Assertion failed${values.length ? `: ${format(...values)}` : ""}`);
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void timers.set(label, performance.now()),
    timeEnd: (label = "default") => void (timeLog(label), timers.delete(label)),
  };
}
