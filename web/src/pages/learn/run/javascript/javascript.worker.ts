import { serve, type Interpreter } from "../interpreter";
import { afterRejections, EventLoop } from "./loop";
import { fileName, node } from "./node";
import { compile, type Script } from "./script";
import { complaint, evaluate, tidy } from "./stack";
import { trampoline } from "./trampoline";

interface Module {
  exports: unknown;
  /** For an ES module, the promise that it has run to its end. */
  ready?: unknown;
}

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

const run: Interpreter["run"] = ({ program, job, isDeep }, output) =>
  new Promise((resolve) => {
    const [source] = program.files[0];
    const [files, args] = [
      new Map([...program.files, ...job.files]),
      [...program.args, ...job.args],
    ];
    let [isExiting, isOver] = [false, false];

    function end(status: number, said?: string) {
      if (isOver) return;
      isOver = true;
      loop.stop();
      const ending = output.end(status, said);
      // Otherwise a rejection that this run has left would crash the next one.
      afterRejections(() => resolve({ ending, isSpent: false }));
    }
    const crash = (error: unknown) => end(1, complaint(error, source));
    function abort(): never {
      end(1);
      throw STOP;
    }
    function exit(status = globals.process.exitCode): never {
      if (!isExiting) {
        isExiting = true;
        globals.process.emit("exit", status ?? 0);
      }
      end(Math.trunc(Number(status)) || 0);
      throw STOP;
    }
    const loop = new EventLoop(() => loop.later(exit), crash);
    onunhandledrejection = (event) => (event.preventDefault(), crash(event.reason));
    onerror = (_message, _file, _line, _column, error) => (crash(error), true);
    limitArrays(job.memory, () => (output.outgrow(), abort()));

    const { modules, globals } = node({
      ...{ args, files, loop, exit },
      stdin: job.stdin ?? "",
      write: (stream, text) =>
        (!isOver && output.write(stream, stream === "stderr" ? tidy(text) : text)) || abort(),
    });
    const loaded = new Map<string, Module>();

    function load(name: string, text: string) {
      const module: Module = { exports: {} };
      loaded.set(name, module);
      const locals = {
        ...{ module, exports: module.exports, __filename: `/${name}`, __dirname: "/" },
        require: Object.assign((path: string) => find(path).exports, { main: loaded.get(args[0]) }),
        $import: async (path: string) => (await find(path).ready, find(path).exports),
        $meta: { url: `file:///${name}`, main: name === args[0] },
        ...trampoline,
      };
      const script = evaluate(name, compile(name, text, Object.keys(locals), isDeep)) as Script;
      if (job.stdin !== undefined) module.ready = script(...Object.values(locals))();
      return module;
    }
    function find(path: string): Module {
      const name = fileName(path);
      const text = files.get(name);
      if (text !== undefined) return loaded.get(name) ?? load(name, text);
      const builtIn = path.replace("node:", "");
      if (Object.hasOwn(modules, builtIn)) return { exports: modules[builtIn] };
      const names = Object.keys(modules).sort().join(", ");
      throw new Error(`The browser has no module '${path}', only ${names}`);
    }

    // A variable that was never declared would outlive its run.
    for (const name of Object.keys(globalThis))
      if (!BUILT_IN.has(name)) Reflect.deleteProperty(globalThis, name);
    Object.assign(globalThis, globals);
    loop.later(() => find(job.stdin === undefined ? source : args[0]));
  });

serve({ start: async () => {}, run });
