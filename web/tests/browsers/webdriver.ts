// A session of the W3C's WebDriver protocol, which is JSON over HTTP.

import { expect } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ENGINES, type EngineName, type Settings } from "./engines.ts";

/** Posts `body` to a path of the session, or without one gets that path. */
export type Send = <Value>(path: string, body?: object) => Promise<Value>;

export interface Session {
  send: Send;
  /** Whether any thread of the browser is running, or waiting for a processor. */
  isBusy(): boolean;
  close(): Promise<void>;
}

/** A server on loopback that hangs up on everyone. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: (server.address() as AddressInfo).port };
}

async function freePort() {
  const { server, port } = await deadEnd();
  await once(server.close(), "close");
  return port;
}

async function request(method: string, url: string, body?: object) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Starts a browser with an empty profile, which can reach nothing but loopback. */
export async function startSession(name: EngineName, settings: Settings = {}): Promise<Session> {
  const { command, capabilities } = ENGINES[name](settings);
  const [port, proxy] = [await freePort(), await deadEnd()];
  const home = mkdtempSync(join(tmpdir(), "gridplay-browser-"));
  const [program, ...args] = command(port);
  const env = { ...process.env, HOME: home, TMPDIR: home };
  const driver = spawn(program, args, { env, stdio: "ignore", detached: true });
  // The browser and its helpers are in the driver's session and process group.
  const isBusy = () =>
    execFileSync("ps", ["-Lo", "state=", "--sid", `${driver.pid}`]).includes("R");
  const kill = () => process.kill(-driver.pid!, "SIGKILL");
  process.once("exit", kill);
  async function close() {
    process.off("exit", kill);
    kill();
    await once(driver, "exit");
    proxy.server.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => request("GET", `${url}/status`)).toPass({ timeout: 60_000 });
    const address = `127.0.0.1:${proxy.port}`;
    const alwaysMatch = {
      ...capabilities,
      timeouts: { script: 300_000 },
      proxy: { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] },
    };
    const { sessionId } = await request("POST", `${url}/session`, {
      capabilities: { alwaysMatch },
    });
    const send: Send = (path, body) =>
      request(body ? "POST" : "GET", `${url}/session/${sessionId}/${path}`, body);
    return { send, isBusy, close };
  } catch (error) {
    await close();
    throw error;
  }
}
