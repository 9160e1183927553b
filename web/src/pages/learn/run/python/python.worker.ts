import type { PyodideAPI } from "pyodide";
import { serve, type Interpreter } from "../interpreter";
import type { Output } from "../output";
import type { Stream } from "../protocol";
import deepCalls from "./deep_calls.py?raw";
import host from "./host.py?raw";

const PIPE_IS_BROKEN = 64;
const PAGE_BYTES = 1 << 16;
/** Pyodide needs an address for its files. `handOver` answers every request for it from memory. */
const INDEX_URL = "file:///pyodide/";

let python: PyodideAPI;
let output: Output;
let isFull = false;
/** How many bytes the run has written to each stream. */
let written = { stdout: 0, stderr: 0 };

/** Python's heap is a WebAssembly memory, and a refusal to grow it is a `MemoryError`. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES <= output.run.job.memory)
      return grow.call(this, pages);
    isFull = true;
    throw new RangeError("over the memory limit");
  };
}

const start: Interpreter["start"] = async (files) => {
  const load = (name: string) => {
    const script = new Blob([files[name]], { type: "text/javascript" });
    return import(/* @vite-ignore */ URL.createObjectURL(script));
  };
  const handOver = async (url: unknown) =>
    new Response(files[String(url).slice(INDEX_URL.length)], {
      headers: { "Content-Type": "application/wasm" },
    });
  const { loadPyodide } = await load("pyodide.js");
  const { default: createPyodideModule } = await load("pyodide.asm.js");
  const { fetch } = globalThis;
  globalThis.fetch = handOver;
  python = await loadPyodide({ indexURL: INDEX_URL, createPyodideModule });
  globalThis.fetch = fetch;

  const writer = (stream: Stream, decoder = new TextDecoder()) => ({
    write(bytes: Uint8Array) {
      written[stream] += bytes.length;
      if (output.write(stream, decoder.decode(bytes, { stream: true }))) return bytes.length;
      throw new python.FS.ErrnoError(PIPE_IS_BROKEN);
    },
  });
  python.setStdout(writer("stdout"));
  python.setStderr(writer("stderr"));
  python.FS.writeFile("deep_calls.py", deepCalls);
  for (const [name, bytes] of Object.entries(files))
    if (name.endsWith(".py")) python.FS.writeFile(name, new Uint8Array(bytes));
  python.runPython(host);
  limitMemory();
  // WebKit can end a worker only while it runs JavaScript, so an endless loop in Python would
  // outlive its sandbox. Python calls JavaScript now and then to read this buffer.
  python.setInterruptBuffer(new Int32Array(1));
};

const run: Interpreter["run"] = async ({ program, job, isDeep, isUnbuffered }, runOutput) => {
  output = runOutput;
  written = { stdout: 0, stderr: 0 };
  const request = {
    files: Object.fromEntries([...program.files, ...job.files]),
    args: [...program.args, ...job.args],
    env: Object.fromEntries(program.env),
    stdin: job.stdin ?? null,
    is_deep: isDeep,
    is_unbuffered: isUnbuffered,
    tracing: job.tracing ?? null,
  };
  try {
    const status = python.globals.get("serve")(
      JSON.stringify(request),
      (text: string) => output.trace(text),
      () => written.stdout,
    );
    if (isFull && status !== 0) output.outgrow();
    return { ending: output.end(status), isSpent: isFull };
  } catch (error) {
    // Python itself has died, as when recursion through C uses up the browser's stack.
    if (isFull) output.outgrow();
    return { ending: output.end(1, `${error}\n`), isSpent: true };
  }
};

serve({ start, run });
