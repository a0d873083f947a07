// Keeps the page true while a browser translates it.
//
// A translator swaps text nodes for its own, and Preact would go on updating the ones that it took out. So Preact's
// nodes are put back just before each render. Just after it, the translation returns wherever nothing has changed.
// The rest is left in English, for the translator to see as new.

import { options } from "../ui.js";

/** An element's children, with the text of those that are text. @typedef {{node: Node, text: string | null}[]} Shape */

/** The classes of what is read as it stands in any language: a card's face, a name and a code. */
const VERBATIM = /(^| )(card|name|code)( |$)/;

/** As Preact left them, for the elements that a translator has altered. @type {Map<Element, Shape>} */
const originals = new Map();

/** @param {Node} node */
const withText = (node) => ({ node, text: node.nodeValue });

/** @param {Node} parent @returns {Shape} */
const shapeOf = (parent) => [...parent.childNodes].map(withText);

/** @param {MutationRecord} change */
const altersText = ({ type, addedNodes, removedNodes }) =>
  type === "characterData" || [...addedNodes, ...removedNodes].some((node) => node instanceof Text);

/** Work back through somebody else's changes, to what was there before them. @param {MutationRecord[]} changes */
function note(changes) {
  /** @type {Map<Element, Node[]>} */
  const children = new Map();
  for (const { type, target } of changes.filter(altersText)) {
    const parent = type === "characterData" ? target.parentElement : /** @type {Element} */ (target);
    if (parent && !originals.has(parent) && !parent.closest("font")) children.set(parent, [...parent.childNodes]);
  }
  /** @type {Map<Node, string | null>} */
  const texts = new Map();
  for (const { type, target, oldValue, previousSibling, addedNodes, removedNodes } of changes.toReversed()) {
    if (type === "characterData") texts.set(target, oldValue);
    const nodes = children.get(/** @type {Element} */ (target));
    nodes?.splice(previousSibling ? nodes.indexOf(previousSibling) + 1 : 0, addedNodes.length, ...removedNodes);
  }
  for (const [parent, nodes] of children) {
    originals.set(
      parent,
      nodes.map((node) => ({ node, text: texts.get(node) ?? node.nodeValue })),
    );
  }
}

/** The child with focus stands still, since moving it would blur it. @param {Node} parent @param {Shape} shape */
function arrange(parent, shape) {
  const wanted = new Set(shape.map(({ node }) => node));
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const { node, text } of shape) {
    if (node.nodeValue !== text) node.nodeValue = text;
    if (node === next || (node.parentNode === parent && node.contains(document.activeElement))) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} parent @param {Shape} original */
function translationOf(parent, original) {
  // Some of Preact's nodes may have been wrapped, and must go back into their wrappers.
  const holders = new Set([parent, ...original.flatMap(({ node }) => node.parentNode ?? [])]);
  return [...holders].map((holder) => ({ holder, shape: shapeOf(holder) }));
}

/** @param {() => void} render */
function untranslated(render) {
  const altered = [...originals].map(([parent, original]) => ({
    parent,
    original,
    translation: translationOf(parent, original),
  }));
  for (const { parent, original } of altered) arrange(parent, original);
  const before = altered.map(({ parent }) => parent.innerHTML);
  render();
  const kept = altered.filter(
    ({ parent, original }, at) =>
      parent.isConnected &&
      parent.innerHTML === before[at] &&
      original.every(({ node }, place) => parent.childNodes[place] === node),
  );
  originals.clear();
  for (const { parent, original, translation } of kept) {
    originals.set(parent, original);
    for (const { holder, shape } of translation) arrange(holder, shape);
  }
}

/** Call it straight after the first render, and `markVerbatim` before. @param {Element} root */
export function surviveTranslation(root) {
  const observer = new MutationObserver(note);
  const watch = () => observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
  watch();
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      note(observer.takeRecords());
      observer.disconnect();
      try {
        untranslated(render);
      } finally {
        watch();
      }
    });
}

export function markVerbatim() {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props = /** @type {{class?: string, translate?: boolean}} */ (vnode.props);
    if (typeof vnode.type === "string" && VERBATIM.test(props.class ?? "")) props.translate = false;
    next?.(vnode);
  };
}
