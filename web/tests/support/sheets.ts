import { expect, test, type Locator, type Page } from "@playwright/test";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { gridplay, ROOT } from "./command.ts";
import { button, settled } from "./index.ts";
import { DIST } from "./server.ts";

/** The path in the site of the file whose name starts so. */
export const asset = (start: string) =>
  `assets/${readdirSync(join(DIST, "assets")).find((name) => name.startsWith(start))}`;

/** The command's arguments for these of our drawings. */
export const ours = (...names: string[]) =>
  names.map((it) => `examples/drawings/${it}.svg`).join(" ");
export const drawing = (name: string) => readFileSync(join(ROOT, `examples/drawings/${name}.svg`));

export const preview = (page: Page) => page.getByRole("region", { name: /Preview|预览/ });
export const shown = (page: Page) => preview(page).getByRole("img");
export const listed = (page: Page) => page.getByRole("main").getByRole("listitem");
export const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

/** The fields of one page of the booklet. */
export function ownPage(page: Page, file: string) {
  const group = page.getByRole("group", { name: `The page of ${file}` });
  return { title: group.getByLabel("Title of this page"), dots: group.getByLabel("Dots") };
}

export async function enter(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).blur();
}

export async function pick(page: Page, name: string, files: Record<string, string | Buffer>) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, it]) => ({ name, mimeType: "", buffer: Buffer.from(it) })),
  );
}

/** Drops or pastes a file, or without `name` plain text. */
export async function hand(page: Page, how: "drop" | "paste", text: string, name?: string) {
  await page.evaluate(
    ({ how, text, name }) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      const init = { bubbles: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, init));
    },
    { how, text, name },
  );
}

export async function bytesFrom(page: Page, from: Locator) {
  await expect(from).toBeEnabled();
  await settled(page);
  const [download] = await Promise.all([page.waitForEvent("download"), from.click()]);
  return readFileSync(await download.path());
}

export const pdf = (page: Page) => bytesFrom(page, page.getByRole("button", { name: "PDF" }));

/** The PDF of a booklet from which the files `names` are left out. */
export async function pdfWithout(page: Page, names: string) {
  await page.getByRole("button", { name: "PDF" }).click();
  await expect(page.getByRole("dialog", { name: "Pages are missing" })).toContainText(names);
  return bytesFrom(page, button(page, "Go on without them"));
}

/** The file that the command writes. */
export function written(args: string, format = "pdf", input = "") {
  const path = test.info().outputPath(`command.${format}`);
  gridplay(`${args} --force -o ${path}`, input);
  return readFileSync(path);
}

/** The size and all the content of each page. Only the compressor differs from the command's. */
function contentOf(pdf: Buffer) {
  const text = pdf.toString("latin1");
  // The metadata has a hash of the compressed bytes.
  const streams = [...text.matchAll(/(?<!end)stream\n(?!<\?xpacket)(.*?)\nendstream/gs)].map(
    ([, stream]) => {
      const bytes = Buffer.from(stream, "latin1");
      return createHash("sha1")
        .update(stream.startsWith("x") ? inflateSync(bytes) : bytes)
        .digest("hex");
    },
  );
  expect(streams).not.toEqual([]);
  return { streams, boxes: text.match(/\/MediaBox ?\[.*?\]/g) };
}

export function expectSame(ours: Buffer, theirs: Buffer) {
  expect(contentOf(ours)).toEqual(contentOf(theirs));
}

/** The size in points of each page that the browser would print. */
export async function printed(page: Page) {
  const text = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = [...text.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map(([, ...sides]) => sides.map((side) => Math.round(Number(side))).join("x"));
}
