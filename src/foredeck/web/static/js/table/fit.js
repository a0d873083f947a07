// When more lies on the felt than fits, its cards shrink. Past the smallest size the felt scrolls.

import { useLayoutEffect, useRef } from "../ui.js";

/** @typedef {{fit: number, tall?: number, tight?: boolean}} Size `tall` is a card's height to its width */

/** @type {Size[]} */
const SIZES = [1, 0.9, 0.8, 0.7, 0.62, 0.55].map((fit) => ({ fit }));
/** Where no layout has seen to the room, the others' zones go onto their plates before cards get very small. @type {Size[]} */
const GUESSED = [...SIZES.slice(0, 4), ...SIZES.slice(1).map((size) => ({ ...size, tight: true }))];
/** A card with a name to read keeps its width for as long as it can. @type {Size[]} */
const WORDY = [
  ...[1.3, 1.15, 1, 0.9].map((fit) => ({ fit })),
  ...[1.4, 1.25, 1.1].map((tall) => ({ fit: 1, tall, tight: true })),
  ...[1.4, 1.22].map((tall) => ({ fit: 0.78, tall, tight: true })),
  ...[0.9, 0.78, 0.64].map((fit) => ({ fit, tall: 1.05, tight: true })),
];
const MARGIN = 24;

/** So many to a row that the rows are even. @param {number} count @param {number} most */
export const evenly = (count, most) => Math.ceil(count / (Math.ceil(count / most) || 1));

/** @param {HTMLElement} felt @param {Size} size */
function resize(felt, { fit, tall = 1.4, tight = false }) {
  felt.style.setProperty("--fit", `${fit}`);
  felt.style.setProperty("--squat", `${tall}`);
  felt.toggleAttribute("data-tight", tight);
  const market = /** @type {HTMLElement | null} */ (felt.querySelector(".market"));
  const piles = /** @type {HTMLElement[]} */ ([...(market?.querySelectorAll(".target") ?? [])]);
  if (!market || !piles.length) return;
  const gap = Number.parseFloat(getComputedStyle(market).columnGap);
  const most = Math.floor(((market.parentElement?.clientWidth ?? 0) + gap + 2) / (piles[0].offsetWidth + gap));
  market.style.setProperty("--across", `${evenly(piles.length, Math.max(1, most))}`);
}

/** @param {HTMLElement} felt */
const overflows = (felt) => felt.scrollHeight > felt.clientHeight + 1;

/** @param {HTMLElement} felt */
const markMore = (felt) =>
  felt.toggleAttribute("data-more", felt.scrollHeight - felt.scrollTop > felt.clientHeight + 8);

/**
 * A ref for the felt.
 * @param {string} lit changes when other things are lit, which are then scrolled into sight
 * @param {string} moment the cards grow again only when this changes, or they would twitch while others travel
 */
export function useFit(lit, moment) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const at = useRef(0);
  const fit = (from = at.current) => {
    const felt = ref.current;
    if (!felt) return;
    const sizes = felt.dataset.own ? WORDY : felt.dataset.guessed ? GUESSED : SIZES;
    for (at.current = Math.min(from, sizes.length - 1); ; at.current++) {
      resize(felt, sizes[at.current]);
      if (at.current === sizes.length - 1 || !overflows(felt)) break;
      felt.toggleAttribute("data-fitting", true); // faces are slow to lay out, and have no bearing on the room
    }
    felt.removeAttribute("data-fitting");
    markMore(felt);
  };
  useLayoutEffect(() => fit(0), [moment]);
  useLayoutEffect(() => fit());
  useLayoutEffect(() => {
    const target = [...(ref.current?.querySelectorAll(".lit") ?? [])].at(-1);
    if (!ref.current || !target || !overflows(ref.current)) return;
    const [felt, box] = [ref.current, target].map((element) => element.getBoundingClientRect());
    ref.current.scrollBy(0, Math.max(0, box.bottom - felt.bottom + MARGIN) + Math.min(0, box.top - felt.top - MARGIN));
  }, [lit]);
  useLayoutEffect(() => {
    const felt = /** @type {HTMLElement} */ (ref.current);
    const observer = new ResizeObserver(() => fit(0));
    observer.observe(felt, { box: "border-box" });
    felt.addEventListener("scroll", () => markMore(felt));
    document.fonts.ready.then(() => fit(0));
    return () => observer.disconnect();
  }, []);
  return ref;
}
