// All that is said: to screen readers through the two live regions, and aloud if the browser's voice is on.

import { settings } from "../settings.js";
import { sinceFocusMoved } from "./focus.js";

// Milliseconds.
const AFTER_FOCUS = 150; // a reader drops what it is saying to announce a new focus, so that goes first
const TAKEN_UP = 500; // a reader has had a message by then. VoiceOver would say it again with the next
const CLEARED = 5000;

/** @type {[text: string, overheard: string][]} */
let waiting = [];
/** @type {Record<string, {timer: number, at: number} | undefined>} */
const latest = {};

/** @param {"polite" | "assertive"} id @param {string} text */
function append(id, text) {
  const region = /** @type {HTMLElement} */ (document.getElementById(id));
  clearTimeout(latest[id]?.timer);
  // Replacing the text every time would lose all of a burst but its last message.
  if (performance.now() - (latest[id]?.at ?? 0) > TAKEN_UP) region.replaceChildren();
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  latest[id] = { at: performance.now(), timer: window.setTimeout(() => region.replaceChildren(), CLEARED) };
}

export const hasVoice = "speechSynthesis" in window;

/** @param {string} text @param {string} overheard */
function voice(text, overheard) {
  const { voice, rate } = settings.now;
  const aloud = { off: "", all: text, public: overheard }[voice];
  if (aloud && hasVoice)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(aloud), { lang: "en", rate }));
}

function flush() {
  const wait = AFTER_FOCUS - sinceFocusMoved();
  if (wait > 0) return void setTimeout(flush, wait);
  for (const [text, overheard] of waiting.splice(0)) {
    append("polite", text);
    voice(text, overheard);
  }
}

/** @param {string} text @param {string} overheard what a voice that others can hear says instead */
export function say(text, overheard = "") {
  // Two microtasks on, the page has been drawn, and any focus that this displaces has moved.
  if (text && waiting.push([text, overheard]) === 1) queueMicrotask(() => queueMicrotask(flush));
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
  waiting = [];
  for (const id of ["polite", "assertive"]) document.getElementById(id)?.replaceChildren();
  if (settings.now.voice === "all") hush();
}

/** An iPhone stays mute until it has been made to speak during a touch. */
export function keepVoiceReady() {
  const ready = new AbortController();
  const prime = () => {
    if (!hasVoice || settings.now.voice === "off") return;
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    ready.abort();
  };
  for (const type of ["click", "keydown"]) addEventListener(type, prime, { capture: true, signal: ready.signal });
}
