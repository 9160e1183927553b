// As much of Node.js as solutions use to read, to print, and to test themselves.

import { format, inspect } from "node-inspect-extracted";
import type { Stream } from "../protocol";
import { createConsole } from "./console";
import type { EventLoop } from "./loop";
import { Buffer, emitter, inputStream, lineReader } from "./stdin";

type Callback = (...args: unknown[]) => void;

export interface Host {
  /** The script, and its arguments. */
  args: string[];
  stdin: string;
  /** The working folder. */
  files: Map<string, string>;
  loop: EventLoop;
  write(stream: Stream, text: string): void;
  exit(status?: number): never;
}

const STDIN: unknown[] = [0, "/dev/stdin"];
const OUTPUTS = new Map<unknown, Stream>([
  [1, "stdout"],
  ["/dev/stdout", "stdout"],
  [2, "stderr"],
  ["/dev/stderr", "stderr"],
]);

/** The name in the working folder of a path or a `file:` address. */
export const fileName = (path: unknown) => String(path).replace(/^(file:\/\/)?\.?\//, "");

function fileSystem({ stdin, files, write }: Host) {
  let unread = Buffer.from(stdin);
  const takeInput = (length: number) => {
    const taken = unread.subarray(0, length);
    unread = unread.subarray(length) as Buffer;
    return taken;
  };
  function readFileSync(path: unknown, encoding?: unknown) {
    const text = STDIN.includes(path) ? String(takeInput(Infinity)) : files.get(fileName(path));
    if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return encoding ? text : Buffer.from(text);
  }
  const writer = (isAppended: boolean) => (path: unknown, data: unknown) => {
    const [stream, name, text] = [OUTPUTS.get(path), fileName(path), String(data)];
    if (stream) write(stream, text);
    else files.set(name, (isAppended ? (files.get(name) ?? "") : "") + text);
    return Buffer.from(text).length;
  };
  return {
    readFileSync,
    readSync(_stdin: number, into: Uint8Array, at = 0, length = into.length - at) {
      const taken = takeInput(length);
      into.set(taken, at);
      return taken.length;
    },
    existsSync: (path: unknown) => STDIN.includes(path) || files.has(fileName(path)),
    ...{ writeFileSync: writer(false), appendFileSync: writer(true), writeSync: writer(true) },
  };
}

function assertions() {
  function ok(holds: unknown, message = "The assertion does not hold") {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  }
  const whole = (value: unknown) =>
    inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null, sorted: true });
  const comparing =
    (holds: (a: unknown, b: unknown) => boolean) => (a: unknown, b: unknown, message?: string) =>
      holds(a, b) || ok(false, message ?? `Compared ${inspect(a)} with ${inspect(b)}`);
  const deepEqual = comparing((a, b) => whole(a) === whole(b));
  return Object.assign(ok, {
    ...{ ok, strict: ok, deepEqual, deepStrictEqual: deepEqual },
    equal: comparing((a, b) => a == b),
    notEqual: comparing((a, b) => a != b),
    strictEqual: comparing(Object.is),
    notStrictEqual: comparing((a, b) => !Object.is(a, b)),
  });
}

function hrtime([seconds, nanoseconds] = [0, 0]) {
  const since = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(since / 1e9), since % 1e9];
}
hrtime.bigint = () => BigInt(Math.round(performance.now() * 1e6));

/** The globals and the modules of one run. */
export function node(host: Host) {
  const { args, stdin, loop, write, exit } = host;
  const outputStream = (stream: Stream, fd: number) => {
    function send(data: unknown = "", ...rest: unknown[]) {
      write(stream, String(data));
      const done = rest.at(-1);
      // As in Node.js, the callback comes before any timer.
      if (typeof done === "function") loop.soon(() => done());
      return true;
    }
    return { ...emitter(), fd, write: send, end: send };
  };
  const process = {
    ...emitter(),
    argv: ["node", ...args],
    env: {},
    platform: "linux",
    stdin: inputStream(stdin, loop),
    stdout: outputStream("stdout", 1),
    stderr: outputStream("stderr", 2),
    exitCode: undefined as number | undefined,
    exit,
    hrtime,
    uptime: () => performance.now() / 1000,
    nextTick: (work: Callback, ...args: unknown[]) => loop.soon(() => work(...args)),
  };
  const [console, assert] = [createConsole(write), assertions()];
  const readline = {
    createInterface: (options?: { output?: unknown }) =>
      lineReader(stdin, loop, (text) => options?.output && write("stdout", text)),
  };
  const modules: Record<string, object> = {
    ...{ assert, "assert/strict": assert, readline, "readline/promises": readline },
    ...{ console, process, buffer: { Buffer }, perf_hooks: { performance } },
    fs: fileSystem(host),
    os: { EOL: "\n" },
    util: { format, inspect },
  };
  return { modules, globals: { process, console, Buffer, global: globalThis, ...loop.globals } };
}
