// Playwright only runs these tests. The browsers are the system's own, driven through WebDriver.

import { defineConfig } from "@playwright/test";
import type { EngineName } from "./engines.ts";

export default defineConfig<object, { engine: EngineName }>({
  outputDir: "../../test-results/browsers",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // No test measures time. These only end a test that is stuck.
  timeout: 1_200_000,
  expect: { timeout: 180_000 },
  projects: (["firefox", "webkit"] as const).map((engine) => ({ name: engine, use: { engine } })),
});
