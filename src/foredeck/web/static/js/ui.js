// Preact and htm, and the little that every component shares.

import { useEffect, useLayoutEffect, useState } from "../vendor/hooks.js";
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
export { options, render } from "../vendor/preact.js";

/** @typedef {import("preact").ComponentChildren} Children */

export const html = htm.bind(h);

/** @param {...unknown} names those that are not text are left out */
export const classes = (...names) => names.filter((name) => name && typeof name === "string").join(" ");

/** State that lives outside the tree. Whoever alters it calls `changed`. */
export class Store {
  /** @type {Set<() => void>} */
  #watchers = new Set();

  /** @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  changed() {
    for (const watcher of this.#watchers) watcher();
  }
}

/** Draw the component again whenever the store changes. @param {Store} store */
export function useStore(store) {
  const [, redraw] = useState(0);
  useLayoutEffect(() => store.watch(() => redraw((count) => count + 1)), [store]);
}

/**
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {{value?: T, error?: string}} the last that was loaded
 */
export function useLoaded(load, inputs) {
  const [result, setResult] = useState({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error) => wanted && setResult({ error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}

/** @type {WeakSet<object>} */
const busy = new WeakSet();

/** Do some work, unless the same owner's last is still in flight. @param {object} owner @param {() => unknown} work */
export async function unlessBusy(owner, work) {
  if (busy.has(owner)) return;
  busy.add(owner);
  try {
    await work();
  } finally {
    busy.delete(owner);
  }
}

/**
 * A form's handler. If it gives a promise, the form ignores further submits until that is settled.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} handle
 */
export const submitted = (handle) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  const fields = [...new FormData(form, event.submitter)].map(([name, value]) => [name, `${value}`]);
  unlessBusy(form, () => handle(Object.fromEntries(fields), form));
};
