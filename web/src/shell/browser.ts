// The studio, the sheets and the maze editor need a newer browser than the rest of the site does.

import { problem } from "../wasm/problem";

/** Throws unless this browser can show the makers' tools. */
export function requireBrowserForMakers() {
  const styles = ["selector(:has(a))", "color: color-mix(in srgb, red, blue)"];
  if (styles.every((style) => CSS.supports(style))) return;
  throw problem(
    "old-browser",
    "This tool needs Chrome or Edge 111, Firefox 121, Safari 16.4, or a later version. The games and Learn work in this browser.",
    "这个工具需要 Chrome 或 Edge 111、Firefox 121、Safari 16.4，或更新的版本。游戏和练习在当前浏览器中仍然可用。",
  );
}
