// People's names in a line of text. One that runs from right to left must not turn its neighbours round.

import { html } from "../ui.js";

/** @param {{name: string}} props */
export const Name = ({ name }) => html`<bdi translate=${false}>${name}</bdi>`;

/** A sentence, with each of these names in it set apart. @param {string} text @param {Iterable<string>} names */
export function named(text, names) {
  const longestFirst = [...names].filter(Boolean).sort((one, other) => other.length - one.length);
  if (!longestFirst.length) return text;
  const any = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
  const parts = text.split(new RegExp(`(^|[^\\p{L}\\p{N}])(${any})(?![\\p{L}\\p{N}])`, "u"));
  return html`<span>${parts.map((part, at) => (at % 3 === 2 ? html`<${Name} name=${part} />` : part))}</span>`;
}
