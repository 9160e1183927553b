// The language and the theme, which are the browser's until the user chooses, and the sound.

import { MediaQuery } from "svelte/reactivity";
import { store } from "../keep/store.svelte";

export type Language = "en" | "zh";
export type Theme = "light" | "dark";

const prefersDark = new MediaQuery("prefers-color-scheme: dark");
const spoken = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag)) ?? "en";
const stored = () => ({
  language: store.get("language"),
  theme: store.get("theme"),
  sound: store.get("sound"),
});
const chosen = $state(stored());

export const settings = {
  /** Takes up what is stored, as after a backup was opened. */
  reload() {
    Object.assign(chosen, stored());
  },
  get language(): Language {
    return (chosen.language ?? spoken).startsWith("zh") ? "zh" : "en";
  },
  set language(language) {
    store.set("language", (chosen.language = language));
  },
  get theme(): Theme {
    return (chosen.theme ? chosen.theme === "dark" : prefersDark.current) ? "dark" : "light";
  },
  set theme(theme) {
    store.set("theme", (chosen.theme = theme));
  },
  get hasSound() {
    return chosen.sound !== "off";
  },
  set hasSound(isOn) {
    store.set("sound", (chosen.sound = isOn ? "on" : "off"));
  },
};
