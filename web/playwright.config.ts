import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.ts";

export default defineConfig({
  testDir: "tests",
  testIgnore: "**/tests/browsers/*",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  // No test measures time. These only end a test that is stuck.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: { launchOptions, locale: "en-US", serviceWorkers: "block", reducedMotion: "reduce" },
  projects: [
    { name: "desktop", grepInvert: /@touch/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grep: /@phone|@touch/,
      use: { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true },
    },
  ],
});
