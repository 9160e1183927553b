// The oldest browsers in which the site works. docs/web.md says which features set these.

import type { Plugin } from "vite";

const OLDEST = { chrome: "109", firefox: "115", safari: "16.4" };

/** Compiles scripts and styles for those browsers, and names them where index.html has `%chrome%`. */
export const browsers: Plugin = {
  name: "browsers",
  config() {
    const versions = { ...OLDEST, edge: OLDEST.chrome, ios: OLDEST.safari };
    return { build: { target: Object.entries(versions).map((pair) => pair.join("")) } };
  },
  transformIndexHtml: (html) =>
    Object.entries(OLDEST).reduce((html, [name, it]) => html.replaceAll(`%${name}%`, it), html),
};
