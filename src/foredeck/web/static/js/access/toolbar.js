// Buttons with a roving tab index. Inside a toolbar, NVDA hands letter keys to the page.

import { html, useLayoutEffect, useRef } from "../ui.js";
import { buttonsOf, focusOn, isShown, steady } from "./focus.js";

/** @param {Element} toolbar */
function rove(toolbar) {
  const buttons = buttonsOf(toolbar);
  const current =
    buttons.find((button) => button === document.activeElement) ??
    buttons.find((button) => button.getAttribute("tabindex") === "0") ??
    buttons[0];
  for (const button of buttons) {
    const index = button === current ? "0" : "-1";
    if (button.getAttribute("tabindex") !== index) button.setAttribute("tabindex", index);
  }
}

/** @param {Element} toolbar @param {number} way */
function nextToolbar(toolbar, way) {
  const all = [...document.querySelectorAll("[role=toolbar]")].filter(
    (other) => other === toolbar || (other.querySelector("button") && isShown(other)),
  );
  return all[all.indexOf(toolbar) + way];
}

/** @param {KeyboardEvent} event @param {number} columns */
function walk(event, columns) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  // Focus passes from a move to the next card, which a key that is still held would play too.
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  const toolbar = /** @type {Element} */ (event.currentTarget);
  const buttons = buttonsOf(toolbar);
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const vertically = (/** @type {number} */ way) =>
    (columns ? buttons[at + way * columns] : null) ?? nextToolbar(toolbar, way);
  /** @type {Record<string, (() => Element | undefined) | undefined>} */
  const ways = {
    ArrowRight: () => buttons[(at + 1) % buttons.length],
    ArrowLeft: () => buttons.at(Math.max(at, 0) - 1),
    ArrowDown: () => vertically(1),
    ArrowUp: () => vertically(-1),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
    // Focus waits on the toolbar itself while it is empty, as a hand is between deals.
    Enter: event.target === toolbar ? () => buttons[0] : undefined,
  };
  const way = ways[event.key];
  if (!way) return;
  event.preventDefault();
  focusOn(way());
}

/**
 * Left and right walk the buttons. Up and down walk a grid's rows, and then go on to the next toolbar.
 * @param {{label: string, columns?: number, children: import("../ui.js").Children}} props
 */
export function Toolbar({ label, columns = 0, children, ...rest }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => steady(ref.current), []);
  useLayoutEffect(() => {
    if (ref.current) rove(ref.current);
  });
  return html`
    <div role="toolbar" aria-label=${label} tabindex="-1" ref=${ref} ...${rest}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => walk(event, columns)}
      onfocusin=${() => ref.current && rove(ref.current)}>
      ${children}
    </div>`;
}
