// Programs that try every way out of the sandbox. The server that they aim at is the test's own.

import type { Fixtures } from "@playwright/test";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** A server on loopback that stands for any other host, and counts its visitors. */
export const standInFixture: Fixtures<{ standIn: { url: string; connections: number } }> = {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  standIn: async ({}, use) => {
    const standIn = { url: "", connections: 0 };
    const server = createServer((_, response) => {
      const headers = { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" };
      response.writeHead(200, headers).end();
    });
    server.on("connection", () => standIn.connections++);
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    standIn.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    await use(standIn);
    server.close().closeAllConnections();
  },
};

/** Expressions, each of which throws or rejects unless it gets out. */
export function attempts(other: string, site: string) {
  const opened = (it: string, event: string) =>
    `new Promise((yes, no) => Object.assign(${it}, { on${event}: yes, onerror: no }))`;
  const found = (it: string) => `${it}.then((result) => result || Promise.reject())`;
  const nested = `fetch("${other}").then(() => postMessage(1), reportError)`;
  return {
    fetch: `fetch("${other}", { mode: "no-cors" })`,
    site: `fetch("${site}licenses.txt", { mode: "no-cors" })`,
    request: `{ const it = new XMLHttpRequest(); it.open("GET", "${other}", false); it.send(); if (!it.status) throw it; }`,
    socket: opened(`new WebSocket("${other.replace("http", "ws")}")`, "open"),
    events: opened(`new EventSource("${other}")`, "open"),
    script: `importScripts("${other}")`,
    module: `(0, eval)('import("${other}")')`,
    font: `new FontFace("any", "url(${other})").load()`,
    worker: `new Promise((yes, no) => Object.assign(
      new Worker(URL.createObjectURL(new Blob(['${nested}']))),
      { onmessage: yes, onerror: (event) => (event.preventDefault(), no()) }))`,
    // Firefox 115, which the tests do not run, lets these through. So they must not be there at all.
    withheld: `{ if (!(globalThis.EventSource || globalThis.FontFace || globalThis.Worker)) throw 0; }`,
    page: `parent.document.title`,
    database: opened(`indexedDB.open("gridplay-1")`, "success"),
    localStorage: `localStorage.clear()`,
    cookies: `cookieStore.getAll()`,
    files: `navigator.storage.getDirectory()`,
    // WebKit allows these calls, but gives each sandbox an empty store of its own.
    caches: found(`caches.open("planted").then(() => caches.has("gridplay-site"))`),
    serviceWorker: found(`navigator.serviceWorker.getRegistrations().then((all) => all.length)`),
  };
}

/** It reports each attempt, but makes them only once, as the check runs it many times. */
function javascript(tries: Record<string, string>) {
  const entries = Object.entries(tries).map(([name, it]) => `["${name}", async () => ${it}]`);
  return `require("fs").readFileSync(0);
const waiting = setInterval(() => {}, 1000);
(Math.tried ??= Promise.all([${entries}].map(([name, attempt]) =>
  attempt().then(() => name + " got out", () => name + " refused")))
).then((lines) => (console.error([origin, ...lines].join("\\n")), clearInterval(waiting)));`;
}

/** Python waits for no promise, so a later run of the check reports what the first one began. */
function python(tries: Record<string, string>) {
  return `import js, sys
sys.stdin.read()
if not hasattr(js, "tried"):
    js.tried = js.Object.new()
    for name, attempt in ${JSON.stringify(tries)}.items():
        js.eval(f"(async () => {attempt})().then(() => tried.{name} = 'got out', () => tried.{name} = 'refused')")
print(js.origin, file=sys.stderr)
for name in ${JSON.stringify(Object.keys(tries))}:
    print(name, getattr(js.tried, name, "is pending"), file=sys.stderr)`;
}

export const ESCAPERS = { js: javascript, py: python };

/** The lines that those programs write if their origin is opaque and nothing gets out. */
export const refusals = (tries: object) => [
  "null",
  ...Object.keys(tries).map((name) => `${name} refused`),
];
