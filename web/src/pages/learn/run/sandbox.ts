// A worker at an opaque origin, with no network and no storage. public/sandbox.html confines it.

import { parseReply, type Channel, type End, type Request } from "./protocol";

/** How much of the end of standard error a report needs. */
const STDERR_KEPT = 64 << 10;
const INTERFERED = "The program interfered with what runs it, and was stopped.\n";

export interface Limits extends Record<Channel, number> {
  seconds: number;
}

export type Answer = Record<Channel, string> & Pick<End, "ending">;

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  /** Rejects the request under way. */
  #abandon: ((reason: Error) => void) | undefined;

  /** `script` is the text of a worker. Its first message brings the port that it is to serve. */
  constructor(script: string) {
    this.#frame.hidden = true;
    this.#frame.src = "sandbox.html";
    this.#frame.onload = () => {
      const inner = this.#frame.contentDocument && this.#frame.contentWindow?.frames[0];
      if (!inner) return this.close(new Error("sandbox.html could not be opened in a frame"));
      // The function keeps the script's variables from being globals, which a program would share.
      const enclosed = `(() => {"use strict";${script}\n})()`;
      // An opaque origin has no name to address a message to.
      inner.postMessage(enclosed, "*", [this.#channel.port2]);
    };
    document.body.append(this.#frame);
  }

  get isOpen() {
    return this.#frame.isConnected;
  }

  /** What the worker wrote, and how it ended. If it breaks a limit or a rule, it is closed. */
  ask(request: Request, limits: Limits) {
    const port = this.#channel.port1;
    const texts = { stdout: "", stderr: "", trace: "" };
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Answer>((resolve, reject) => {
      const end = ({ ending, isSpent }: End, complaint = "") => {
        const stderr = (texts.stderr + complaint).slice(-STDERR_KEPT);
        resolve({ ...texts, ending, stderr });
        // The worker should send nothing between requests.
        port.onmessage = () => this.close();
        if (isSpent) this.close();
      };
      port.onmessage = ({ data }) => {
        const reply = parseReply(data);
        if (reply && "ending" in reply) end(reply);
        else if (reply && texts[reply.stream].length + reply.text.length <= limits[reply.stream])
          texts[reply.stream] += reply.text;
        else end({ ending: { exited: 1 }, isSpent: true }, INTERFERED);
      };
      this.#abandon = reject;
      timer = setTimeout(end, 1000 * limits.seconds, { ending: "too-slow", isSpent: true });
      port.postMessage(request);
    }).finally(() => clearTimeout(timer));
  }

  /** The worker ends with its frame, even in the middle of a loop. */
  close(reason = new Error("the sandbox was closed")) {
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
    this.#frame.remove();
    this.#abandon?.(reason);
  }
}
