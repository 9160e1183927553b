// The site in a browser that WebDriver drives. Clicks and keys are real input.

import { expect } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { testWithSite } from "../support/index.ts";
import type { Site } from "../support/server.ts";
import type { EngineName } from "./engines.ts";
import { startSession, type Send, type Session } from "./webdriver.ts";

/** WebDriver's codes for keys that type nothing. */
export const KEYS = { control: "\uE009", enter: "\uE007", tab: "\uE004", right: "\uE014" };
const CONTROLS = "button, a, input, select, [role=textbox], textarea, [role=tab]";

type Handle = Record<string, string>;
type Point = { x: number; y: number };

/** Runs in the page. It finds what is on show, and with `name` only what has that label or text. */
function shownElements(selector: string, name: string | null) {
  const names = (it: Element) => [
    it.getAttribute("aria-label"),
    it.getAttribute("title"),
    document.getElementById(it.getAttribute("aria-labelledby") ?? "")?.textContent,
    ...Array.from((it as HTMLInputElement).labels ?? [], (label) => label.textContent),
    it.textContent,
  ];
  return [...document.querySelectorAll(selector)].filter(
    (it) =>
      it.getClientRects().length &&
      !it.matches(":disabled, [aria-disabled=true]") &&
      (name === null || names(it).some((text) => text?.trim() === name)),
  );
}

export class Tab {
  constructor(
    readonly send: Send,
    readonly site: Site,
  ) {}

  /** Runs `script` in the page. An element travels as a handle. */
  evaluate<Value>(script: (...args: never[]) => Value, ...args: unknown[]) {
    const call = `return (${script})(...arguments)`;
    return this.send<Awaited<Value>>("execute/sync", { script: call, args });
  }

  /** Loads the site anew, at `#/address`. */
  async visit(address: string) {
    await this.expectNoFaults();
    await this.send("url", { url: "about:blank" });
    await this.send("url", { url: `${this.site.url}#/${address}` });
    await this.evaluate(() => {
      const faults: string[] = (Object(window).faults = []);
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
      // Without a graphics card, WebKit would spend most of its time on drawing these.
      document.head.insertAdjacentHTML(
        "beforeend",
        "<style>progress { display: none !important }</style>",
      );
    });
    await this.settled();
  }

  async reload() {
    await this.visit(await this.evaluate(() => location.hash.slice(2)));
  }

  /** The page has had no uncaught error since it was loaded. */
  async expectNoFaults() {
    expect(await this.evaluate(() => Object(window).faults?.splice(0) ?? [])).toEqual([]);
  }

  async settled() {
    await this.find("h1");
    await expect.poll(() => this.all("[aria-busy=true]")).toEqual([]);
  }

  async all(selector: string, name?: string): Promise<Handle[]> {
    const script = `return (${shownElements})(...arguments)`;
    try {
      return await this.send<Handle[]>("execute/sync", { script, args: [selector, name] });
    } catch (error) {
      // An element can leave the page before the driver has made its handle.
      if (String(error).includes("stale element reference")) return this.all(selector, name);
      throw error;
    }
  }

  /** Waits for the first such element. */
  async find(selector: string, name?: string, timeout?: number) {
    let found: Handle | undefined;
    const look = async () => ([found] = await this.all(selector, name))[0];
    await expect.poll(look, { message: `${selector} ${name ?? ""}`, timeout }).toBeTruthy();
    return found!;
  }

  /** The text of all such elements, without the marks at which a long number may wrap. */
  async text(selector: string, name?: string) {
    const script = `return (${shownElements})(...arguments).map((it) => it.textContent)`;
    const texts = await this.send<string[]>("execute/sync", { script, args: [selector, name] });
    return texts.join("\n").replaceAll("\u200b", "");
  }

  async expectText(selector: string, text: string | RegExp) {
    await expect.poll(() => this.text(selector)).toMatch(text);
  }

  /** Waits until the number under `name` is `value`. */
  async expectFigure(name: string, value: unknown) {
    await this.find(".figures p", `${name} ${value}`);
  }

  async middleOf(element: Handle) {
    return this.evaluate((it: Element) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, element);
  }

  /** Presses the mouse at the first point, and lets go at the last. */
  async drag(...points: Point[]) {
    const [first, ...rest] = points.map((point) => ({ type: "pointerMove", ...point }));
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [first, down, ...rest, up];
    await this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async click(selector: string, name?: string) {
    const element = await this.find(selector, name);
    await this.evaluate((it: Element) => it.scrollIntoView({ block: "center" }), element);
    await this.drag(await this.middleOf(element));
  }

  press(name: string) {
    return this.click(CONTROLS, name);
  }

  /** Types `text`, with the key `held` down. */
  async type(text: string, held = "") {
    const key = (type: string) => (value: string) => ({ type, value });
    const [down, up] = [key("keyDown"), key("keyUp")];
    const strokes = [...text].flatMap((value) => [down(value), up(value)]);
    const actions = held ? [down(held), ...strokes, up(held)] : strokes;
    await this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async selectAllIn(name: string) {
    await this.press(name);
    await this.type("a", KEYS.control);
  }

  /** Types over the text of a field, and leaves it. */
  async fill(name: string, text: string) {
    await this.selectAllIn(name);
    await this.type(text + KEYS.tab);
  }

  /** Pastes over the text of a code editor, which would indent and close what is typed. */
  async paste(name: string, text: string) {
    await this.selectAllIn(name);
    await this.evaluate((text: string) => {
      const paste = new Event("paste", { bubbles: true, cancelable: true });
      const clipboardData = { getData: () => text };
      document.activeElement!.dispatchEvent(Object.assign(paste, { clipboardData }));
    }, text);
  }

  /** Gives the files to the page's first file picker. */
  async upload(...paths: string[]) {
    const picker = await this.evaluate(() => document.querySelector("input[type=file]"));
    await this.send(`element/${Object.values(picker!)[0]}/value`, { text: paths.join("\n") });
  }

  /** The file that the button `name` offers. WebDriver cannot answer a dialog that saves it. */
  async download(name: string) {
    await this.settled();
    await this.evaluate(() => {
      Object(window).offered = undefined;
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (blob) => {
        const reader = new FileReader();
        reader.onload = () => (Object(window).offered = reader.result);
        reader.readAsDataURL(blob as Blob);
        return "";
      };
    });
    await this.press(name);
    const offered = () => this.evaluate((): string => Object(window).offered);
    await expect.poll(offered).toBeTruthy();
    return Buffer.from((await offered()).split(",")[1], "base64");
  }

  async screenshot(path: string) {
    writeFileSync(path, await this.send<string>("screenshot"), "base64");
  }
}

/** A worker's tests share a browser. Each also fails on an uncaught error in the page. */
export const test = testWithSite.extend<{ tab: Tab }, { engine: EngineName; session: Session }>({
  engine: ["firefox", { option: true, scope: "worker" }],
  session: [
    async ({ engine }, use) => {
      const session = await startSession(engine);
      await use(session);
      await session.close();
    },
    { scope: "worker" },
  ],
  tab: async ({ session: { send }, site }, use, info) => {
    const tab = new Tab(send, site);
    await send("window/rect", { width: 1280, height: 900 });
    await use(tab);
    if (info.status !== "passed") await tab.screenshot(info.outputPath("failure.png"));
    await tab.expectNoFaults();
  },
});
