// What a site shows over every page: how far Python has loaded, and that games cannot be saved.

import { say } from "../access/speech.js";
import { words } from "../words.js";

const SAID_EVERY = 4000;

const bar = Object.assign(document.createElement("progress"), { id: "loading", max: 100, value: 0 });
const label = Object.assign(document.createElement("label"), { htmlFor: bar.id, textContent: words.site.loading });
const box = Object.assign(document.createElement("aside"), { className: "loading" });
box.append(label, bar);

let timer = 0;

/** @param {number} part from 0 to 1 */
export function showProgress(part) {
  bar.value = Math.round(part * 100);
  if (!box.isConnected) document.body.append(box);
}

/** Only for somebody who is waiting for it. */
export function sayProgress() {
  if (timer || !box.isConnected) return;
  const tell = () => say(words.site.loaded(bar.value), words.site.loaded(bar.value));
  timer = window.setInterval(tell, SAID_EVERY);
  box.classList.add("awaited");
  tell();
}

const unsaved = Object.assign(document.createElement("aside"), {
  className: "unsaved",
  textContent: words.site.unsaved,
});

/** A person's own move is refused in words, but a bot would only seem to think for ever. @param {boolean} shown */
export function showUnsaved(shown) {
  if (!shown) return unsaved.remove();
  if (!unsaved.isConnected) say(words.site.unsaved, words.site.unsaved);
  document.body.append(unsaved);
}

export function endProgress() {
  clearInterval(timer);
  timer = 0;
  box.remove();
}
