import type { Job, Outcome } from "../../../wasm/learn";

export type Stream = "stdout" | "stderr";

/** How much of the end of standard error a report needs. */
const STDERR_KEPT = 64 << 10;

/** What one run writes, up to its job's limits. */
export class Output {
  #texts = { stdout: "", stderr: "" };
  #breach: Outcome["ending"] | undefined;

  constructor(readonly job: Job) {}

  /** Says whether there was room. If not, the program must be stopped. */
  write(stream: Stream, text: string) {
    const room = stream === "stdout" ? this.job.maxStdout : this.job.maxStderr;
    if (this.#texts[stream].length + text.length <= room) this.#texts[stream] += text;
    else this.#breach ??= stream === "stdout" ? "flooded-output" : "flooded-errors";
    return !this.#breach;
  }

  /** The program, which must now be stopped, has asked for more memory than it may have. */
  outgrow() {
    this.#breach ??= "too-large";
  }

  /** `complaint` is the interpreter's word on a crash. Past a limit, that only says it was stopped. */
  end(status: number, complaint = ""): Outcome {
    const stderr = this.#texts.stderr + (this.#breach ? "" : complaint);
    return {
      ending: this.#breach ?? { exited: status },
      stdout: this.#texts.stdout,
      stderr: stderr.slice(-STDERR_KEPT),
    };
  }
}
