// The frame of every page but the table.

import { focusHeading } from "../access/focus.js";
import { interrupt } from "../access/speech.js";
import { exported, linkTo } from "../addresses.js";
import { Icon } from "../art/icon.js";
import { setTitle } from "../browser/tab.js";
import { storageWorks } from "../storage.js";
import { classes, html, unlessBusy, useLayoutEffect, useState } from "../ui.js";
import { words } from "../words.js";

/** @typedef {import("../ui.js").Children} Children */

/** @param {string} title */
export function useTitle(title) {
  useLayoutEffect(() => setTitle(title), [title]);
}

/** @param {{title: string, kind?: string, lead?: Children, children?: Children}} props */
export function Page({ title, kind, lead, children }) {
  useTitle(title);
  // As a page that had really loaded would, it is read from its heading.
  useLayoutEffect(focusHeading, [title]);
  return html`
    <div class=${classes("page", kind)}>
      ${
        title !== words.name &&
        html`<nav class="mast" aria-label=${words.name}><a href=${linkTo("/")}><${Icon} name="ship-wheel" />${words.name}</a></nav>`
      }
      <main>
        <header class="heading"><h1 tabindex="-1" data-refuge>${title}</h1>${lead}</header>
        ${children}
      </main>
    </div>`;
}

export const StorageWarning = () =>
  !storageWorks() && html`<div class="notice unkept"><p>${words.unkept.all}</p></div>`;

/** What stands in for a page that is loading, or cannot be had. @param {{error?: string, title?: string}} props */
export function Pending({ error, title = words.sorry }) {
  if (!error) return html`<main class="pending"><h1>${words.loading}</h1></main>`;
  return html`
    <${Page} title=${title} kind="narrow">
      <div class="paper form">
        <p>${error}</p>
        <div class="buttons">
          <a class="button primary" href=${linkTo("/")}>${words.home.link}</a>
          ${!exported && html`<a class="button" href=${linkTo("/join")}>${words.join.title}</a>`}
        </div>
      </div>
    <//>`;
}

/**
 * Runs a request, and shows and says why if it is refused. A page runs one at a time, whichever button asks.
 * @returns {[(attempt: () => Promise<unknown>) => Promise<void>, Children]}
 */
export function useAttempt() {
  const [error, setError] = useState("");
  const run = (/** @type {() => Promise<unknown>} */ attempt) =>
    unlessBusy(document.querySelector("main") ?? document, async () => {
      try {
        await attempt();
        setError("");
      } catch (refusal) {
        const { message } = /** @type {Error} */ (refusal);
        setError(message);
        interrupt(message);
      }
    });
  return [run, error && html`<div class="notice refused"><p>${error}</p></div>`];
}
