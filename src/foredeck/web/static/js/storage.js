// What this device remembers. What local storage will not take is carried by the tab, so that it outlasts a reload.

import { exported, home } from "./addresses.js";
import { Store } from "./ui.js";

const PREFIX = exported ? `foredeck:${home}:` : "foredeck.";
const CARRIED = `${PREFIX}carried`;

/** Changes when another tab writes. */
export const otherTabs = new Store();
addEventListener("storage", () => otherTabs.changed());

/** With storage blocked, even naming it throws. @template T @param {() => T} use */
function tried(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {Map<string, unknown>} */
const carried = new Map(
  Object.entries({ ...history.state?.[CARRIED], ...tried(() => JSON.parse(sessionStorage[CARRIED])) }),
);

let carrying = false;

/** Put what is carried where a reload finds it. Each entry of the tab's history needs its own copy. */
export function carry() {
  if (carrying || !(carried.size || history.state?.[CARRIED])) return;
  carrying = true;
  // Once for a burst of writes, since Safari allows a page few changes of history.
  queueMicrotask(() => {
    carrying = false;
    const all = Object.fromEntries(carried);
    tried(() => sessionStorage.setItem(CARRIED, JSON.stringify(all)));
    tried(() => history.replaceState({ ...history.state, [CARRIED]: all }, ""));
  });
}

/** @param {string} key @param {unknown} value */
const stored = (key, value) =>
  tried(() => {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  }) ?? false;

const writable = stored("probe", 0);
forget("probe");

/** Whether all that is remembered will be there after this tab is closed. */
export const storageWorks = () => writable && carried.size === 0;

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export const recall = (key, otherwise) =>
  carried.get(key) ?? tried(() => JSON.parse(localStorage[PREFIX + key])) ?? otherwise;

/** The values of all the keys that begin so. @param {string} start @returns {any[]} */
export function recallAll(start) {
  const kept = (tried(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...kept.map((key) => key.slice(PREFIX.length)), ...carried.keys()]);
  return [...keys].flatMap((key) => (key.startsWith(start) ? recall(key, []) : []));
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  if (stored(key, value)) carried.delete(key);
  else carried.set(key, value);
  carry();
}

/** @param {string} key */
export function forget(key) {
  tried(() => localStorage.removeItem(PREFIX + key));
  carried.delete(key);
  carry();
}
