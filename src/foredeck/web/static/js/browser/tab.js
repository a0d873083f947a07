// The tab's title and icon.

import { words } from "../words.js";

const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const ICONS = { usual: icon.href, calling: new URL("favicon-turn.svg", icon.href).href };

let title = words.name;
let call = "";

function show() {
  const text = call || title;
  document.title = text === words.name ? text : `${text} – ${words.name}`;
  const wanted = call ? ICONS.calling : ICONS.usual;
  if (icon.href !== wanted) icon.href = wanted;
}

/** @param {string} text */
export function setTitle(text) {
  title = text;
  show();
}

/** A call stands in for the page's title, until an empty one ends it. @param {string} text */
export function setCall(text) {
  if (text === call) return;
  call = text;
  show();
}
