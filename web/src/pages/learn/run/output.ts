import { limitsOf, type Ending, type Reply, type Run, type Stream } from "./protocol";

/** Posting a message is slow, so only this many writes of a run are posted one by one. */
const PROMPT_WRITES = { usual: 200, unbuffered: 100_000 };
/** After those, writes are gathered for this long. */
const BATCH_MS = 20;

/** Sends on what a run writes, as it goes, so that the page has it even if the run never ends. */
export class Output {
  #unsent = { stdout: "", stderr: "" };
  #written = { stdout: 0, stderr: 0 };
  #promptWrites: number;
  #sentAt = 0;
  #breach: Ending | undefined;

  constructor(
    readonly run: Run,
    readonly send: (reply: Reply) => void,
  ) {
    this.#promptWrites = run.isUnbuffered ? PROMPT_WRITES.unbuffered : PROMPT_WRITES.usual;
  }

  /** Says whether there was room. If not, the program must be stopped. */
  write(stream: Stream, text: string) {
    if ((this.#written[stream] += text.length) > limitsOf(this.run.job)[stream])
      this.#breach ??= stream === "stdout" ? "flooded-output" : "flooded-errors";
    if (this.#breach) return false;
    this.#unsent[stream] += text;
    if (this.#promptWrites-- > 0 || Date.now() - this.#sentAt > BATCH_MS) this.#flush();
    return true;
  }

  /** The tracer keeps to its own limits. Each step is sent at once, as the run may never end. */
  trace(text: string) {
    this.send({ stream: "trace", text });
  }

  /** The program, which must now be stopped, has asked for more memory than it may have. */
  outgrow() {
    this.#breach ??= "too-large";
  }

  /** `complaint` is the interpreter's message about a crash. It is left out if a limit was broken. */
  end(status: number, complaint = ""): Ending {
    this.write("stderr", complaint);
    this.#flush();
    return this.#breach ?? { exited: status };
  }

  #flush() {
    for (const stream of ["stdout", "stderr"] as const)
      if (this.#unsent[stream]) this.send({ stream, text: this.#unsent[stream] });
    this.#unsent = { stdout: "", stderr: "" };
    this.#sentAt = Date.now();
  }
}
