import { mount } from "svelte";
import App from "./App.svelte";
import { keepFocus } from "./shell/focus";
import { goOffline } from "./shell/offline";
import "./ui/look.css";

// public/browser-check.js sets this if the browser cannot run the site.
if (!document.documentElement.dataset.lack) {
  mount(App, { target: document.body });
  keepFocus();
  goOffline();
}
