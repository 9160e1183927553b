// A draft is one text, so the rules that levels share from a file are written into each of them.

import { studio } from "../../wasm/studio";

/** Whether a file holds shared rules. A level may have the name of such a file too. */
export async function holdsRules(name: string, text: string) {
  return (await studio()).isRulesFile(name, text);
}

/** A `level` with the rules of the file that it names. `read` gives that file's text, if it is there. */
export async function withRules(
  level: string,
  read: (name: string) => Promise<string> | undefined,
) {
  const library = await studio();
  const name = await library.rulesFile(level);
  const rules = name && (await read(name));
  return rules ? library.withRules(level, rules) : level;
}
