// What the page and a sandboxed interpreter say to each other.

import type { Job, Outcome, Program } from "../../../wasm/learn";

/** The room for the last line of a trace, which says why it ends. */
const LAST_LINE = 100;

export type Stream = "stdout" | "stderr";
/** An interpreter sends the program's streams, and the steps of a traced run. */
export type Channel = Stream | "trace";
export type Ending = Outcome["ending"];

/** The files that an interpreter needs in order to start, by name. It can fetch nothing itself. */
export type Files = Record<string, ArrayBuffer>;

export interface Run {
  program: Program;
  job: Job;
  /** Whether to keep calls off the browser's small stack, which makes them slower. */
  isDeep: boolean;
  /** Whether to send on every write at once, because the run may well be stopped for time. */
  isUnbuffered: boolean;
}

export type Request = { start: Files } | { run: Run };

export interface End {
  ending: Ending;
  /** Whether the interpreter can run nothing more. */
  isSpent: boolean;
}

/** Each request is answered by any number of writes, and then by one end. */
export type Reply = { stream: Channel; text: string } | End;

const CHANNELS: unknown[] = ["stdout", "stderr", "trace"] satisfies Channel[];
const BREACHES: unknown[] = ["too-large", "flooded-output", "flooded-errors"] satisfies Ending[];

/** A program can send anything in its interpreter's name, so only plain values are copied out. */
export function parseReply(data: unknown): Reply | undefined {
  const { stream, text, ending, isSpent } = Object(data);
  if (CHANNELS.includes(stream) && typeof text === "string" && text) return { stream, text };
  if (typeof isSpent !== "boolean") return undefined;
  if (BREACHES.includes(ending)) return { ending, isSpent };
  // A process keeps only the last byte of its status.
  if (Number.isInteger(ending?.exited)) return { ending: { exited: ending.exited & 255 }, isSpent };
}

/** How many characters a job may write to each channel. */
export function limitsOf({ maxStdout, maxStderr, tracing }: Job): Record<Channel, number> {
  return { stdout: maxStdout, stderr: maxStderr, trace: tracing ? tracing.size + LAST_LINE : 0 };
}
