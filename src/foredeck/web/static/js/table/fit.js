// When more lies on the felt than fits, its cards shrink. Past the smallest size the felt scrolls.

import { useLayoutEffect, useRef } from "../ui.js";

const SIZES = [1, 0.9, 0.8, 0.7, 0.62, 0.55];
const MARGIN = 24;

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
    for (at.current = from; ; at.current++) {
      felt.style.setProperty("--fit", `${SIZES[at.current]}`);
      if (at.current === SIZES.length - 1 || !overflows(felt)) break;
    }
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
