// The exercises that the user has written, opened, or got in a link.

import { moveAside } from "../../../keep/aside";
import { bytesOf } from "../../../keep/files";
import { isText } from "../../../keep/kept.svelte";
import { digest, randomSeed } from "../../../keep/link";
import { Slot } from "../../../keep/slot";
import { store } from "../../../keep/store.svelte";
import { href } from "../../../shell/route.svelte";
import { decode } from "../../../wasm/files";
import { learn } from "../../../wasm/learn";
import { problem } from "../../../wasm/problem";
import { t } from "./words";

export interface Entry {
  /** The name under which the work on it is kept. */
  exercise: string;
  title: string;
  address: string;
  isHandout: boolean;
}

/** The keys of one of the user's own exercises. */
export function keysOf(exercise: string) {
  const start = `exercise/${exercise}/`;
  return { description: `${start}description`, title: `${start}title`, files: `${start}file/` };
}

export const hasOwn = (exercise: string) => store.keys(`exercise/${exercise}/`).length > 0;
export const addressOf = (exercise: string) => href("learn/own", { id: exercise });
export const linkTo = (link: string) => href("learn/given", { exercise: link });
const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);

const newName = () => `own-${randomSeed().toString(36)}`;

/** Makes an exercise that works as it is and shows the usual keys. */
export function createExercise() {
  const { title, statement, hint } = t.template;
  const exercise = newName();
  const keys = keysOf(exercise);
  store.set(keys.title, title);
  store.set(
    keys.description,
    `title = "${title}"
solution = "ref.py"
input = """
n
a[n]
"""
where = ["1 <= n <= 100", "-100 <= a <= 100"]
samples = [["4\\n2 -3 4 1", "5"]]
hints = ["${hint}"]
statement = '''
${statement}
'''
`,
  );
  store.set(
    `${keys.files}ref.py`,
    `n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[i:j]) for j in range(n + 1) for i in range(j)))
`,
  );
  return exercise;
}

/**
 * Puts `files` into an exercise, or into a new one. A browser does not tell a file's folder, so each
 * gets the path by which the description names it. A text that is replaced is kept aside.
 */
export async function openFiles(files: File[], into?: string) {
  const read = async (file: File) => (await decode(await bytesOf(file))).replace(/\r\n?/g, "\n");
  const texts = await Promise.all(files.map(async (file) => [file.name, await read(file)]));
  const descriptions = texts.filter(([name]) => /\.toml$/i.test(name));
  if (descriptions.length > 1 || (!into && !descriptions.length))
    throw problem("invalid", t.noDescription);

  const exercise = into ?? newName();
  const keys = keysOf(exercise);
  const put = (key: string, text: string) => {
    if (store.get(key) !== text) moveAside(key);
    store.set(key, text);
  };
  for (const [name, text] of descriptions) {
    put(keys.description, text);
    if (!into) store.set(keys.title, name.replace(/\.toml$/i, ""));
  }
  const named = (await (await learn()).filesNamed(store.get(keys.description) ?? "")) ?? [];
  for (const [name, text] of texts.filter((it) => !descriptions.includes(it))) {
    const path = named.includes(name) ? name : named.find((it) => baseName(it) === name);
    put(keys.files + (path ?? name), text);
  }
  return exercise;
}

/** Keeps the exercise of a link, so that the code for it can be found again, and gives its name. */
export function keepHandout(link: string, title: string) {
  const exercise = `given-${digest(link)}`;
  const slot = new Slot(`handout/${exercise}`);
  if (slot.read() === undefined) slot.write(JSON.stringify({ title, link }));
  return exercise;
}

export function entries(): Entry[] {
  const nameIn = (key: string) => key.split("/")[1];
  const own = [...new Set(store.keys("exercise/").map(nameIn))].map((exercise) => {
    const title = store.get(keysOf(exercise).title) ?? "";
    return { exercise, title, address: addressOf(exercise), isHandout: false };
  });
  const given = store.keys("handout/").flatMap((key) => {
    type Stored = { title: string; link: string };
    const it = new Slot(key).readJson<Stored>((it: Stored) => isText(it.title) && isText(it.link));
    return it
      ? { exercise: nameIn(key), title: it.title, address: linkTo(it.link), isHandout: true }
      : [];
  });
  return [...own, ...given].sort((a, b) => a.title.localeCompare(b.title));
}

/** Deletes an exercise with all the work on it. What was kept aside stays on the About page. */
export function remove(exercise: string) {
  const work =
    /^(?:(?:discarded\/|accepted\/\w+\/)?code|input|exercise|handout|best\/learn)\/([^/]+)/;
  for (const key of store.keys("")) if (work.exec(key)?.[1] === exercise) store.remove(key);
}
