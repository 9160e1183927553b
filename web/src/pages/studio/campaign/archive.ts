// A campaign as one archive: its levels' files, and an index with their order and targets.

import { readIndex, unzip, zip } from "../../../keep/archive";
import { bytesOf } from "../../../keep/files";
import { decode } from "../../../wasm/files";
import { asProblem, problem } from "../../../wasm/problem";
import { studio } from "../../../wasm/studio";
import { withRules } from "../shared-rules";
import { isAim, isTarget, type Aim } from "./plan";

const FORMAT = 1;
const INDEX = "campaign.json";
const LIMIT = { files: 2000, mebibytes: 16 };

export interface Level {
  /** The name of its file. */
  name: string;
  text: string;
  target?: number;
}

/** A name that any system can give to a file, and that stays within its folder. */
function portable(name: string) {
  return name.replace(/[\p{Cc}/\\:*?"<>|]|^\.+$/gu, "_") || "level.toml";
}

export function writeCampaign({ first, last, player }: Aim, levels: Level[]) {
  const files = new Map<string, string>();
  // Windows and macOS take two names that differ only in case for one.
  const taken = new Set([INDEX]);
  const listed = levels.map(({ name, text, target }) => {
    let file = portable(name);
    for (let number = 2; taken.has(file.toLowerCase()); number++)
      file = portable(name).replace(/(\.[^.]*)?$/, `-${number}$1`);
    taken.add(file.toLowerCase());
    files.set(file, text);
    return { file, name: file === name ? undefined : name, target };
  });
  const index = { format: FORMAT, first, last, player, levels: listed };
  return zip(files.set(INDEX, `${JSON.stringify(index, null, 2)}\n`), LIMIT);
}

async function textOf(path: string, file: Blob) {
  try {
    return await decode(await bytesOf(file));
  } catch (error) {
    const cause = asProblem(error);
    const { code, en, zh } = cause.message;
    throw { ...cause, message: { code, en: `${path}: ${en}`, zh: `${path}：${zh}` } };
  }
}

export const inOrder = (a: string, b: string) => a.localeCompare(b, "en", { numeric: true });
const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** The text of the level at `path`, with the rules of the file beside it that it names. */
async function levelAt(path: string, find: (path: string) => Blob | undefined) {
  return withRules(await textOf(path, find(path)!), (name) => {
    const beside = path.slice(0, path.lastIndexOf("/") + 1) + name;
    const file = find(beside);
    return file && textOf(beside, file);
  });
}

/** An archive without an index gives its levels in the order of their names, and no aim. */
export async function readCampaign(archive: Blob): Promise<{ aim?: Aim; levels: Level[] }> {
  const files = await unzip(archive, LIMIT);
  const found = await readIndex(files, INDEX, FORMAT);
  const levels: Level[] = [];
  if (!found) {
    const paths = [...files.keys()].filter((it) => /\.(toml|json)$/i.test(it));
    for (const path of paths.sort(inOrder)) {
      const [name, text] = [baseName(path), await levelAt(path, (it) => files.get(it))];
      if (await (await studio()).isLevelFile(name, text)) levels.push({ name, text });
    }
    if (!levels.length)
      throw problem(
        "invalid",
        `the archive has no ${INDEX}, and no .toml or .json level`,
        `压缩包里没有 ${INDEX}，也没有 .toml 或 .json 关卡文件`,
      );
    return { levels };
  }

  const { first, last, player, levels: listed } = found.index;
  const aim = { first, last, player };
  if (!isAim(aim) || !Array.isArray(listed)) {
    const needs = `"first" and "last" from 1 to 100, a "player", and a list of "levels"`;
    const inChinese = `1 到 100 之间的 "first" 和 "last"、"player"，以及 "levels" 列表`;
    throw problem("damaged", `${INDEX} needs ${needs}`, `${INDEX} 里须有 ${inChinese}`);
  }
  const used = new Set<Blob>();
  for (const [index, entry] of listed.entries()) {
    const { file: path, name, target } = Object(entry);
    const fault = (en: string, zh: string) =>
      problem(
        "damaged",
        `level ${index + 1} of ${INDEX} ${en}`,
        `${INDEX} 的第 ${index + 1} 关${zh}`,
      );
    const quoted = JSON.stringify(path);
    const file = typeof path === "string" && found.beside(path);
    if (!file)
      throw fault(
        `names ${quoted}, which is not in the archive`,
        `指向 ${quoted}，但压缩包里没有它`,
      );
    if (used.has(file)) throw fault(`names ${quoted} a second time`, `重复使用了 ${quoted}`);
    if (target !== undefined && !isTarget(target))
      throw fault("needs a target from 1 to 100", "的目标胜率须在 1 到 100 之间");
    used.add(file);
    const text = await levelAt(path, found.beside);
    levels.push({ name: typeof name === "string" ? name : baseName(path), text, target });
  }
  return { aim, levels };
}
