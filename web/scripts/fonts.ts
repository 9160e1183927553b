// The Chinese font is 10 MB. Nearly every title is written with the characters of GB 2312, so a
// font of only those is cut from it, and `common-hanzi?url` is its address.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import noto from "@expo-google-fonts/noto-sans-sc/package.json" with { type: "json" };
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const PACKAGES = join(import.meta.dirname, "../node_modules");
const WHOLE = join(PACKAGES, noto.name, "400Regular/NotoSansSC_400Regular.ttf");
const COMMON = join(PACKAGES, `.cache/noto-${noto.version}/NotoSansSC_common.ttf`);

/** GB 2312 has 87 rows of 94 characters, each in two bytes that count from 0xA1. */
function commonCharacters() {
  const pairs = Array.from({ length: 87 * 94 }, (_, at) => [Math.floor(at / 94), at % 94]);
  return new TextDecoder("gbk").decode(Uint8Array.from(pairs.flat(), (byte) => 0xa1 + byte));
}

export const fonts: Plugin = {
  name: "fonts",
  async resolveId(id) {
    if (id !== "common-hanzi?url") return;
    if (!existsSync(COMMON)) {
      // The names from 0 to 14 have the copyright and the license.
      const preserveNameIds = Array.from({ length: 15 }, (_, id) => id);
      const font = await subsetFont(readFileSync(WHOLE), commonCharacters(), { preserveNameIds });
      mkdirSync(dirname(COMMON), { recursive: true });
      writeFileSync(COMMON, font);
    }
    return `${COMMON}?url`;
  },
};
