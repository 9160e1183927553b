// The sandbox's side of the protocol, which the workers of both languages share.

import { Output } from "./output";
import type { End, Files, Reply, Request, Run } from "./protocol";

export interface Interpreter {
  start(files: Files): Promise<void>;
  run(run: Run, output: Output): Promise<End>;
}

/**
 * Firefox 115 lets the first two reach the network in spite of the sandbox's policy, and a new
 * worker would have them again.
 */
const WITHHELD = ["EventSource", "FontFace", "Worker"];

export function serve({ start, run }: Interpreter) {
  for (const name of WITHHELD) Reflect.deleteProperty(globalThis, name);
  onmessage = ({ ports: [port] }) => {
    const send: (reply: Reply) => void = port.postMessage.bind(port);
    port.onmessage = async ({ data }: MessageEvent<Request>) => {
      try {
        if ("run" in data) return send(await run(data.run, new Output(data.run, send)));
        await start(data.start);
        send({ ending: { exited: 0 }, isSpent: false });
      } catch (error) {
        send({ stream: "stderr", text: `${error}\n` });
        send({ ending: { exited: 1 }, isSpent: true });
      }
    };
  };
}
