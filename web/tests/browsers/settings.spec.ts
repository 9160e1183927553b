// A browser in which something is turned off says so, in both languages.

import { expect } from "../support/index.ts";
import { test } from "./tab.ts";
import { startSession } from "./webdriver.ts";

for (const [name, settings] of [
  ["JavaScript", { javascript: false }],
  ["WebAssembly", { webAssembly: false }],
] as const)
  test(`without ${name}, the page asks for it`, async ({ engine, site }) => {
    test.skip(engine === "webkit" && name === "JavaScript", "WebKit's driver needs JavaScript.");
    const { send, close } = await startSession(engine, settings);
    try {
      await send("url", { url: site.url });
      const script = "return document.body.innerText";
      const shown = () => send<string>("execute/sync", { script, args: [] });
      await expect
        .poll(shown)
        .toMatch(new RegExp(`^gridplay needs ${name}.*\\s+gridplay 需要 ${name}.*$`));
    } finally {
      await close();
    }
  });
