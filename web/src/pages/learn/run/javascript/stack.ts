// Gives errors the stack traces of Node.js, whichever engine runs the program.

const FRAMES_SHOWN = 4;
/** V8 begins a stack with the error, and writes `    at f (place)`. The others write `f@place`. */
const IS_V8 = Boolean(new Error().stack?.startsWith("Error"));

// A program may replace these.
const { Blob } = globalThis;
const { createObjectURL, revokeObjectURL } = URL;
declare function importScripts(url: string): void;

/** The name of the file that each address was made for. */
const names = new Map<string, string>();
const values = new Map<string, unknown>();
const translated = new WeakSet<Error>();

/**
 * The value of the expression `text`, as if it stood in the file `name`. It is loaded as a script,
 * because JavaScriptCore gives no lines for code from `eval`. Each text is loaded once.
 */
export function evaluate(name: string, text: string) {
  const script = `globalThis.$value = ${text}\n//# sourceURL=${name}`;
  if (!values.has(script)) {
    const url = createObjectURL(new Blob([script], { type: "text/javascript;charset=utf-8" }));
    names.set(url, name);
    try {
      importScripts(url);
    } finally {
      revokeObjectURL(url);
    }
    values.set(script, Reflect.get(globalThis, "$value"));
  }
  return values.get(script);
}

function asInV8(frame: string) {
  const [, callee, address, position] = /^(.*)@(.+)(:\d+:\d+)$/.exec(frame) ?? [];
  if (!address) return [];
  const place = (names.get(address) ?? address) + position;
  // SpiderMonkey has `outer/inner` for a function within another, and `outer/<` if it has no name.
  const name = /[^/*<]*$/.exec(callee)![0];
  return name && !name.includes("$value") ? `    at ${name} (${place})` : `    at ${place}`;
}

/** If `value` is an error, this rewrites its stack in V8's form. It gives `value` back. */
export function withV8Stack<Value>(value: Value) {
  if (IS_V8 || !(value instanceof Error) || translated.has(value)) return value;
  translated.add(value);
  const stack = [String(value), ...String(value.stack).split("\n").flatMap(asInV8)].join("\n");
  Reflect.defineProperty(value, "stack", { value: stack, writable: true, configurable: true });
  return value;
}

/** `error` with the places in the file `source` that led to it. */
export function complaint(error: unknown, source: string) {
  const frames = error instanceof Error ? (withV8Stack(error).stack?.split("\n") ?? []) : [];
  const own = frames.filter((frame) => frame.includes(`${source}:`)).slice(0, FRAMES_SHOWN);
  return [String(error), ...own, ""].join("\n");
}

/** `text` without what its stack traces say of this worker. */
export const tidy = (text: string) => text.replace(/^ +at .*\bblob:.*\n/gm, "");
