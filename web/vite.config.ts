import { svelte } from "@sveltejs/vite-plugin-svelte";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { browsers } from "./scripts/browsers.ts";
import { fonts } from "./scripts/fonts.ts";
import { python } from "./scripts/pyodide.ts";

const sha256 = (file: string) =>
  createHash("sha256")
    .update(readFileSync(join(import.meta.dirname, "dist", file)))
    .digest("hex");

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: "gridplay",
    short_name: "gridplay",
    description: "Play four grid puzzles, and check your code for them.",
    theme_color: "#26284d",
    background_color: "#faf6ee",
    icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}` })),
  },
  strategies: "injectManifest",
  srcDir: "src/offline",
  filename: "sw.ts",
  includeManifestIcons: false,
  injectManifest: {
    rollupFormat: "iife",
    globPatterns: ["*.{html,svg,png,webmanifest}", "browser-check.js", "assets/*", "pyodide-*/*"],
    maximumFileSizeToCacheInBytes: 32 << 20,
    // The service worker holds every cached file to its hash.
    manifestTransforms: [
      (files) => ({ manifest: files.map((file) => ({ ...file, revision: sha256(file.url) })) }),
    ],
  },
});

export default defineConfig({
  base: "./",
  plugins: [svelte(), offline, browsers, python, fonts],
  // Learn's page is the largest, for its editor.
  build: { chunkSizeWarningLimit: 600, rolldownOptions: { checks: { pluginTimings: false } } },
  worker: { format: "es", rolldownOptions: { checks: { pluginTimings: false } } },
  preview: { host: "127.0.0.1" },
});
