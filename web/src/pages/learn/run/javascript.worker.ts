import { expose } from "comlink";
import { node } from "./node";
import { Output } from "./output";
import type { Interpreter } from "./runner";
import { compile } from "./script";

const FRAMES_SHOWN = 4;
const BUILT_IN = new Set(Object.keys(globalThis));
/** Thrown to unwind a program whose run is over. */
const STOP = Symbol();

/** About what a queue's entry takes, with the small array or object in it. */
const ENTRY_BYTES = 64;
const { push } = Array.prototype;

/**
 * A browser closes the tab of a worker that runs out of memory, and tells nobody how much is in
 * use. So this watches for the usual cause: a queue that never stops growing.
 */
function limitArrays(memory: number, overflow: () => never) {
  Array.prototype.push = function (...entries) {
    return this.length * ENTRY_BYTES > memory ? overflow() : push.apply(this, entries);
  };
}

function complaint(error: unknown) {
  const frames = error instanceof Error ? (error.stack?.split("\n") ?? []) : [];
  const own = frames.filter((frame) => frame.includes("solution.")).slice(0, FRAMES_SHOWN);
  return [
    String(error),
    ...own.map((frame) => frame.replace(/^ *at eval \((.*)\)/, "    at $1")),
    "",
  ].join("\n");
}

const run: Interpreter["run"] = ({ files }, job) =>
  new Promise((resolve) => {
    const output = new Output(job);
    let [pending, isOver] = [0, false];

    function end(status: number, said?: string) {
      isOver = true;
      resolve(output.end(status, said));
    }
    function exit(status: number): never {
      end(status);
      throw STOP;
    }
    function later(work: () => void, delay = 0) {
      pending += 1;
      setTimeout(() => {
        try {
          if (!isOver) work();
        } catch (error) {
          end(1, complaint(error));
        }
        // A promise that was rejected is reported only in a later task.
        setTimeout(() => setTimeout(() => --pending || end(0)));
      }, delay);
    }
    onunhandledrejection = (event) => (event.preventDefault(), end(1, complaint(event.reason)));

    limitArrays(job.memory, () => (output.outgrow(), exit(1)));
    const write = (stream: "stdout" | "stderr", text: string) =>
      output.write(stream, text) || exit(1);
    const { modules, globals } = node({
      stdin: job.stdin ?? "",
      file: job.file,
      write,
      later,
      exit,
    });

    function load([name, text]: [string, string]) {
      const module = { exports: {} };
      const require = Object.assign((path: string) => find(path), { main: module });
      const $import = async (path: string) => find(path);
      const given = {
        ...globals,
        require,
        $import,
        module,
        exports: module.exports,
      };
      const script = compile(name, text, Object.keys(given));
      if (job.stdin !== undefined) script(...Object.values(given));
      return module.exports;
    }
    function find(path: string) {
      const file = files.find(([name]) => `./${name}` === path);
      const found = file ? load(file) : Reflect.get(modules, path.replace("node:", ""));
      if (!found)
        throw new Error(`The browser has no module '${path}', only fs, readline and process`);
      return found;
    }

    // A variable that was never declared would outlive its run.
    for (const name of Object.keys(globalThis))
      if (!BUILT_IN.has(name)) Reflect.deleteProperty(globalThis, name);
    later(() => load(files[0]));
  });

expose({ start: async () => {}, run } satisfies Interpreter);
