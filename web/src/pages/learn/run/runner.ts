// Runs programs of one language in a sandbox, which is replaced when a run leaves it unusable.

import { download } from "../../../offline/download";
import { learn, type Job, type Outcome, type Program } from "../../../wasm/learn";
import javascriptUrl from "./javascript/javascript.worker?worker&url";
import { limitsOf, type Run } from "./protocol";
import { pythonFiles } from "./python/download.svelte";
import pythonUrl from "./python/python.worker?worker&url";
import { Sandbox } from "./sandbox";

export type Language = Program["language"];

/** A slow device may take minutes to start Python, and the user can stop it sooner. */
const START_LIMITS = { seconds: 600, stdout: 1 << 16, stderr: 1 << 16, trace: 0 };

/** How Python and javascript/trampoline.ts say that a program is deeper than any right one. */
const PAST_OWN_LIMIT = /maximum recursion depth exceeded|exceeded \(\d+ calls\)/;

/** The browser's stack is too small for the program, which may be right all the same. */
export class TooDeep extends Error {}

export class Runner {
  #sandbox: Sandbox | undefined;
  #stopper = new AbortController();
  /** What the runs of each program have shown it to need. */
  #needs = new WeakMap<Program, Omit<Run, "job">>();

  constructor(readonly language: Language) {}

  get isReady() {
    return Boolean(this.#sandbox?.isOpen);
  }

  async start() {
    if (this.#sandbox?.isOpen) return this.#sandbox;
    const isPython = this.language === "py";
    const [script, files] = await Promise.all([
      download(isPython ? pythonUrl : javascriptUrl),
      isPython ? pythonFiles() : {},
    ]);
    this.#stopper.signal.throwIfAborted();
    const sandbox = (this.#sandbox = new Sandbox(new TextDecoder().decode(script)));
    const { stderr } = await sandbox.ask({ start: files }, START_LIMITS);
    if (!sandbox.isOpen) throw new Error(`the interpreter did not start. ${stderr}`);
    return sandbox;
  }

  async run(program: Program, job: Job): Promise<Outcome> {
    // A step must know what has been printed by then.
    const fresh = { program, isDeep: false, isUnbuffered: Boolean(job.tracing) };
    const needs = this.#needs.get(program) ?? fresh;
    this.#needs.set(program, needs);
    const outcome = await this.#runOnce({ ...needs, job });
    const isSlow = outcome.ending === "too-slow";
    needs.isUnbuffered ||= isSlow && !job.isBatch;
    if (!needs.isDeep) {
      needs.isDeep = await hasFilledStack(outcome);
      return needs.isDeep ? this.run(program, job) : outcome;
    }
    if (!isSlow && !(await hasFilledStack(outcome))) return outcome;
    // After a batch that broke a limit, the library runs each of its cases alone.
    if (job.isBatch) return { ...outcome, ending: "too-slow" };
    // Deep calls are slower than the program's own, so only a plain run can show a time limit.
    const plain = isSlow ? await this.#runOnce({ ...needs, isDeep: false, job }) : outcome;
    if (!(await hasFilledStack(plain))) return plain;
    // A reference that is too slow is asked about smaller inputs from then on.
    if (!job.isLearners) return { ...plain, ending: "too-slow" };
    throw new TooDeep();
  }

  /** Ends the run under way, and this runner, for good. */
  stop() {
    this.#stopper.abort();
    this.#sandbox?.close();
  }

  async #runOnce(run: Run) {
    return (await this.start()).ask({ run }, { seconds: run.job.seconds, ...limitsOf(run.job) });
  }
}

/** A program that is past its own limit is at fault, even if it then fills the stack too. */
async function hasFilledStack({ stderr }: Outcome) {
  if (!stderr || PAST_OWN_LIMIT.test(stderr)) return false;
  return (await learn()).hasFilledStack(stderr);
}
