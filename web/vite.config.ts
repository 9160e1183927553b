import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { fonts } from "./scripts/fonts.ts";
import { ON_DEMAND, onDemand, RENEWER } from "./scripts/on-demand.ts";
import { python } from "./scripts/pyodide.ts";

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
  workbox: {
    clientsClaim: true,
    globPatterns: ["*.{html,svg}", "assets/*"],
    globIgnores: ON_DEMAND.map((start) => `assets/${start}-*`),
    importScripts: [RENEWER],
    navigateFallbackDenylist: [/\.txt$/],
    runtimeCaching: [
      {
        urlPattern: /\/pyodide-[\d.]+\//,
        handler: "CacheFirst",
        options: { cacheName: "gridplay-python" },
      },
    ],
  },
});

export default defineConfig({
  base: "./",
  plugins: [svelte(), offline, python, fonts, onDemand],
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
  worker: { format: "es", rolldownOptions: { checks: { pluginTimings: false } } },
  preview: { host: "127.0.0.1" },
});
