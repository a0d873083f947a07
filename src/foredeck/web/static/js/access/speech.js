// All that is said: to screen readers through the two live regions, and aloud if the browser's voice is on.

import { settings } from "../settings.js";

const KEPT = 30;

/** @param {"polite" | "assertive"} id @param {string} text */
function append(id, text) {
  const region = /** @type {HTMLElement} */ (document.getElementById(id));
  // Replacing the text would lose every message of a burst but the last.
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}

export const hasVoice = "speechSynthesis" in window;

/** @param {string} text @param {string} overheard */
function voice(text, overheard) {
  const aloud = { off: "", all: text, public: overheard }[settings.now.voice];
  if (aloud && hasVoice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(aloud), { lang: "en" }));
}

/** @param {string} text @param {string} overheard what a voice that others can hear says instead */
export function say(text, overheard = "") {
  if (!text) return;
  append("polite", text);
  voice(text, overheard);
}

/** For a refusal or a lost connection, which should not wait its turn. @param {string} text */
export function interrupt(text) {
  append("assertive", text);
  if (settings.now.voice === "all") hush();
  voice(text, "");
}

export function hush() {
  if (hasVoice) speechSynthesis.cancel();
}

/** Take what was said out of the page, before the device changes hands. */
export function forgetSpeech() {
  for (const id of ["polite", "assertive"]) document.getElementById(id)?.replaceChildren();
  if (settings.now.voice === "all") hush();
}
