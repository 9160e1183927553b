import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import { version } from "pyodide/package.json";
import host from "./host.py?raw";
import { Output } from "./output";
import type { Interpreter } from "./runner";

const PIPE_IS_BROKEN = 64;
const PAGE_BYTES = 1 << 16;

let python: PyodideAPI;
let output: Output;
let isFull = false;

/** Python's heap is a WebAssembly memory, and a refusal to grow it is a `MemoryError`. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES <= output.job.memory)
      return grow.call(this, pages);
    isFull = true;
    throw new RangeError("over the memory limit");
  };
}

async function start() {
  const indexURL = new URL(`../pyodide-${version}/`, location.href).href;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(/* @vite-ignore */ indexURL + name)),
  );
  python = await loadPyodide({ indexURL, createPyodideModule });
  const writer = (stream: "stdout" | "stderr", decoder = new TextDecoder()) => ({
    write(bytes: Uint8Array) {
      if (output.write(stream, decoder.decode(bytes, { stream: true }))) return bytes.length;
      throw new python.FS.ErrnoError(PIPE_IS_BROKEN);
    },
  });
  python.setStdout(writer("stdout"));
  python.setStderr(writer("stderr"));
  python.runPython(host);
  limitMemory();
}

const run: Interpreter["run"] = async ({ files, args }, job) => {
  output = new Output(job);
  for (const [name, text] of [
    ...files,
    ["stdin", job.stdin ?? ""],
    ["input.txt", job.file ?? ""],
  ]) {
    python.FS.writeFile(name, text);
  }
  const argv =
    job.stdin === undefined ? [] : job.file === undefined ? args : [...args, "input.txt"];
  try {
    const [status, complaint] = python.globals.get("run")(...argv);
    if (isFull && status !== 0) output.outgrow();
    return { ...output.end(status, complaint), isSpent: isFull };
  } catch (error) {
    // Python itself has died, as when recursion through C uses up the browser's stack.
    if (isFull) output.outgrow();
    return { ...output.end(1, `${error}\n`), isSpent: true };
  }
};

expose({ start, run } satisfies Interpreter);
