// Input methods and autofill.

import { options } from "../ui.js";

/** While a word is being composed, Enter and Escape belong to the input method. */
export function guardComposition() {
  const guard = (/** @type {KeyboardEvent} */ event) => {
    // Safari ends the composition before it sends the key, which only its code then gives away.
    if (!event.isComposing && event.keyCode !== 229) return;
    event.stopImmediatePropagation();
    if (event.key === "Enter") event.preventDefault();
  };
  addEventListener("keydown", guard, true);
}

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {Control} control */
const heldIn = (control) => (control.matches("[type=checkbox], [type=radio]") ? "checked" : "value");

/** @param {Control} control */
const contentOf = (control) => Reflect.get(control, heldIn(control));

/** What the page believes to be in each control whose changes it listens to. @type {WeakMap<Element, unknown>} */
const believed = new WeakMap();

/** @param {SubmitEvent} event */
async function catchUp(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const filled = /** @type {Control[]} */ ([...form.elements])
    .filter((control) => believed.has(control) && believed.get(control) !== contentOf(control))
    .filter((control) => !control.matches("[type=radio]:not(:checked)"))
    .map((control) => ({ control, content: contentOf(control) }));
  if (!filled.length) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  // One at a time, since the page is drawn again after each, with what it believes of the others.
  for (const { control, content } of filled) {
    Reflect.set(control, heldIn(control), content);
    control.dispatchEvent(new Event("change", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
  }
  form.requestSubmit(event.submitter);
}

/** A browser or an extension may fill a control and tell nobody. A form hears of it before it is submitted. */
export function noticeAutofill() {
  const believe = (/** @type {Control} */ control) => believed.set(control, contentOf(control));
  const next = options.diffed;
  options.diffed = (vnode) => {
    if ((vnode.type === "input" || vnode.type === "select") && "onChange" in vnode.props) {
      const control = /** @type {{__e?: Control}} */ (vnode).__e;
      if (control) queueMicrotask(() => believe(control));
    }
    next?.(vnode);
  };
  const changed = (/** @type {Event} */ { target }) => {
    const control = /** @type {Control} */ (target);
    if (believed.has(control)) believe(control);
  };
  addEventListener("change", changed, true);
  addEventListener("submit", catchUp, true);
}

/** For a box that neither the browser nor a password manager should fill. Each manager has a mark of its own. */
export const UNFILLED = {
  autocomplete: "off",
  "data-1p-ignore": "",
  "data-bwignore": "",
  "data-lpignore": "true",
  "data-form-type": "other",
};
