// How Firefox and WebKit are started, each through its own WebDriver server.

import { execSync } from "node:child_process";

interface Engine {
  /** The command that serves WebDriver on `port` of loopback. */
  command(port: number): string[];
  capabilities: object;
}

/** Switches off what Firefox fetches by itself: updates, lists, telemetry and probes. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

/** What a visitor can switch off in the browser's settings. */
export interface Settings {
  javascript?: false;
  webAssembly?: false;
}

export const ENGINES = {
  firefox: ({ javascript, webAssembly }: Settings): Engine => ({
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX || "/usr/lib/firefox-esr/firefox-esr",
        args: ["-headless"],
        prefs: {
          ...QUIET_FIREFOX,
          "ui.prefersReducedMotion": 1,
          "javascript.enabled": javascript ?? true,
          "javascript.options.wasm": webAssembly ?? true,
        },
      },
    },
  }),
  webkit: ({ webAssembly }: Settings): Engine => ({
    command: (port) => [
      ...["env", `JSC_useWasm=${webAssembly ?? true}`, "WEBKIT_DISABLE_COMPOSITING_MODE=1"],
      ...["WebKitWebDriver", `--port=${port}`],
    ],
    capabilities: {
      "webkitgtk:browserOptions": {
        binary: execSync("ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser").toString().split("\n")[0],
        args: ["--automation"],
      },
    },
  }),
};

export type EngineName = keyof typeof ENGINES;
