// A browser in which something is turned off says so, in both languages.

import { expect } from "../support/index.ts";
import { test } from "./tab.ts";
import { startSession } from "./webdriver.ts";

for (const [name, settings] of [
  ["JavaScript", { javascript: false }],
  ["WebAssembly", { webAssembly: false }],
] as const)
  test(`without ${name}, the page asks for it`, async ({ engine, site }) => {
    const { send, close } = await startSession(engine, settings);
    try {
      await send("url", { url: site.url });
      const body = await send<object>("element", { using: "css selector", value: "body" });
      const text = await send<string>(`element/${Object.values(body)[0]}/text`);
      expect(text.trim().split(/\n+/)).toEqual([
        expect.stringContaining(`gridplay needs ${name}`),
        expect.stringContaining(`gridplay 需要 ${name}`),
      ]);
    } finally {
      await close();
    }
  });
