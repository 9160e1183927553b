// Does the work on one exercise. The library says what to run next, and this has it run.

import type { Remote } from "comlink";
import { randomSeed } from "../../../keep/link";
import { learn, type Desk, type Job, type Program, type Source } from "../../../wasm/learn";
import { Runner, TooDeep, type Language } from "./runner";

type Task = "check" | "run" | "handout";

export type Progress = { task: Task; language: Language } & (
  { is: "starting" } | { is: "running"; job: Job; isPreparing: boolean }
);

/** How some work ended, unless it was stopped. */
export type Ended<T> = ({ is: "done" } & T) | { is: "too-deep" } | { is: "failed"; error: unknown };

export interface Draft {
  code: string;
  language: Language;
}

type Work<T> = (desk: Remote<Desk>, finish: (isPreparing?: boolean) => Promise<void>) => Promise<T>;

export class Bench {
  /** How far the work under way has come. There is only one at a time. */
  progress = $state.raw<Progress>();
  #runners: Record<string, Runner> = {};
  #current: { name: string } | undefined;
  /** It is kept with the cases that it has made, until the exercise changes. */
  #desk: { source: string; remote: Promise<Remote<Desk>> } | undefined;

  constructor(readonly source: () => Source) {}

  progressOf(task: Task) {
    return this.progress?.task === task ? this.progress : undefined;
  }

  check({ code, language }: Draft, seed = randomSeed()) {
    return this.#do("check", language, [code], async (desk, finish) => {
      await desk.prepare(seed);
      await finish(true);
      await desk.check(`main.${language}`, code);
      await finish();
      return { report: await desk.report() };
    });
  }

  /** With `isTraced`, the result has the run's steps, which last until the next such run. */
  run({ code, language }: Draft, input: string, isTraced: boolean) {
    return this.#do("run", language, [code, input, isTraced], async (desk, finish) => {
      await desk.tryOut(`main.${language}`, code, input, isTraced);
      await finish();
      const tried = await desk.tried();
      const outline = isTraced ? await desk.outline() : undefined;
      return { tried, trace: outline && { ...outline, moment: (at: number) => desk.moment(at) } };
    });
  }

  handout() {
    return this.#do("handout", "js", [], async (desk, finish) => {
      await desk.prepare(randomSeed());
      await finish(true);
      return desk.handout();
    });
  }

  stop() {
    for (const runner of Object.values(this.#runners)) runner.stop();
    this.#runners = {};
    this.progress = this.#current = undefined;
  }

  close() {
    this.stop();
    this.#freeDesk();
  }

  /** Gives nothing if the work is stopped, or if the same is under way already. */
  async #do<T>(task: Task, language: Language, given: unknown[], work: Work<T>) {
    const source = this.source();
    const name = JSON.stringify([task, language, given, source]);
    if (this.#current?.name === name) return;
    if (this.#current) this.stop();
    const self = (this.#current = { name });
    const goOn = <Value>(value: Value) => {
      if (this.#current !== self) throw new Error("the work was stopped");
      return value;
    };
    let ended: Ended<T>;
    try {
      this.progress = { task, language, is: "starting" };
      const desk = goOn(await this.#deskFor(source));
      const finish = async (isPreparing = false) => {
        const programs: Partial<Record<string, Program>> = {};
        let job = goOn(await goOn(desk).advance());
        while (job) {
          const program: Program = (programs[job.role] ??= goOn(await desk.program()));
          const { language } = program;
          const runner = this.#runnerFor(language, job);
          if (!runner.isReady) this.progress = { task, language, is: "starting" };
          goOn(await runner.start());
          this.progress = { task, language, is: "running", job, isPreparing };
          job = goOn(await desk.advance(goOn(await runner.run(program, job))));
        }
      };
      ended = { is: "done", ...(await work(desk, finish)) };
    } catch (error) {
      ended = error instanceof TooDeep ? { is: "too-deep" } : { is: "failed", error };
    }
    if (this.#current !== self) return;
    this.progress = this.#current = undefined;
    // Only Python is kept for the next work, since it takes seconds to start.
    for (const [name, runner] of Object.entries(this.#runners)) {
      if (runner.language === "py") continue;
      runner.stop();
      delete this.#runners[name];
    }
    return ended;
  }

  /**
   * A program can change its interpreter, as by adding a method to all arrays. So the learner's
   * program never shares one with the exercise's programs, where that would change a verdict.
   */
  #runnerFor(language: Language, { isLearners }: Job) {
    const name = `${isLearners ? "learner" : "exercise"}/${language}`;
    return (this.#runners[name] ??= new Runner(language));
  }

  #deskFor(source: Source) {
    const text = JSON.stringify(source);
    if (this.#desk?.source !== text) {
      this.#freeDesk();
      this.#desk = { source: text, remote: learn().then(({ Desk }) => new Desk(source)) };
    }
    return this.#desk.remote;
  }

  #freeDesk() {
    // A desk that could not be made has already had its error shown.
    this.#desk?.remote.then(
      (desk) => desk.free(),
      () => {},
    );
    this.#desk = undefined;
  }
}

export type Checked = Draft & NonNullable<Awaited<ReturnType<Bench["check"]>>>;
export type Ran = Draft & NonNullable<Awaited<ReturnType<Bench["run"]>>>;
export type Trace = NonNullable<Extract<Ran, { is: "done" }>["trace"]>;
