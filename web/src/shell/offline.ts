import { registerSW } from "virtual:pwa-register";
import { notices } from "./notices.svelte";

/** Keeps the site for use without a network. A new version waits until the user wants it. */
export function goOffline() {
  const update = registerSW({
    onNeedRefresh() {
      // The plugin reloads only a page that was itself loaded from the cache.
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      notices.push({ about: "update", action: "reload", act: () => update() });
    },
  });
}
