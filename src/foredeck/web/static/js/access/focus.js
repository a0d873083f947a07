// Focus never falls to the page: it leaves an element before the element leaves the document.
// An element marked data-refuge takes it in when nothing nearer will; data-refuge="first" is preferred.

import { options } from "../ui.js";

/** @param {Element} toolbar */
export const buttonsOf = (toolbar) => [
  .../** @type {NodeListOf<HTMLElement>} */ (toolbar.querySelectorAll("button, a")),
];

/** @param {Element} element */
export const isShown = (element) =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";

const BUILT = 140; // milliseconds, and less than speech waits for focus

let movedAt = -Infinity;

/** In milliseconds, since the page last moved it. */
export const sinceFocusMoved = () => performance.now() - movedAt;

/** @param {Element | null | undefined} target @param {boolean} preventScroll */
export function focusExactly(target, preventScroll = true) {
  if (target && target !== document.activeElement) movedAt = performance.now();
  /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll });
}

/** Focus an element, or the current button of a toolbar. @param {Element | null | undefined} target */
export function focusOn(target, preventScroll = false) {
  const current = target?.matches("[role=toolbar]") ? target.querySelector('[tabindex="0"]') : null;
  focusExactly(current ?? target, preventScroll);
}

/** @param {Element} leaving */
function refugeFrom(leaving) {
  const stays = (/** @type {Element} */ element) => !leaving.contains(element);
  const toolbar = leaving.parentElement?.closest("[role=toolbar]:not([data-fleeting])");
  if (toolbar) {
    const buttons = buttonsOf(toolbar);
    const at = buttons.findIndex((button) => !stays(button));
    const neighbour = buttons.slice(at).find(stays) ?? buttons[at - 1];
    if (neighbour) return neighbour;
    // All its buttons may be replaced at one stroke, and the new ones are not there yet.
    queueMicrotask(() => document.activeElement === toolbar && focusOn(toolbar, true));
    return /** @type {HTMLElement} */ (toolbar);
  }
  for (let area = leaving.parentElement; area; area = area.parentElement) {
    const refuges = [...area.querySelectorAll("[data-refuge=first]"), ...area.querySelectorAll("[data-refuge]")];
    const refuge = refuges.find((element) => stays(element) && isShown(element));
    if (refuge) return /** @type {HTMLElement} */ (refuge.querySelector('button[tabindex="0"]') ?? refuge);
  }
  return document.getElementById("app");
}

/**
 * Focus waits for a table in a toolbar that outlasts the wait. A screen reader that finds it there when a page has
 * loaded hands over the keys. Otherwise it reads the page aloud, and keeps them even after the table has appeared.
 */
export function awaitTable() {
  const toolbar = /** @type {HTMLElement} */ (document.getElementById("arriving"));
  toolbar.hidden = false;
  focusExactly(toolbar);
  const putAway = () => {
    toolbar.hidden = document.activeElement !== toolbar;
  };
  toolbar.onblur = () => setTimeout(putAway, 5000);
}

/** For a page that has just been built. Readers miss a focus that comes in one stroke with its element. */
export function focusHeading() {
  const app = document.getElementById("app");
  focusExactly(app);
  const timer = setTimeout(() => document.activeElement === app && focusOn(document.querySelector("h1"), true), BUILT);
  return () => clearTimeout(timer);
}

export function guardFocus() {
  const next = options.unmount;
  options.unmount = (vnode) => {
    // Preact calls this before it removes anything, and keeps a vnode's element in __e.
    const element = typeof vnode.type === "string" ? /** @type {{__e?: Element}} */ (vnode).__e : null;
    if (element?.contains(document.activeElement)) focusExactly(refugeFrom(element));
    next?.(vnode);
  };
}

/**
 * A ref for a list that may be re-sorted. Moving an element blurs it, and not every browser has moveBefore,
 * so the focused child stands still while its siblings go round it.
 * @param {HTMLElement | null} list
 */
export function steady(list) {
  if (!list) return;
  const insert = Node.prototype.insertBefore.bind(list);
  list.insertBefore = (node, before) => {
    if (node.parentNode !== list || !node.contains(document.activeElement)) {
      insert(node, before);
      return node;
    }
    const children = /** @type {Node[]} */ ([...list.childNodes]);
    const [from, to] = [children.indexOf(node), before ? children.indexOf(before) : children.length];
    const following = node.nextSibling;
    for (const sibling of children.slice(from + 1, to)) insert(sibling, node);
    for (const sibling of children.slice(to, from)) insert(sibling, following);
    return node;
  };
}
