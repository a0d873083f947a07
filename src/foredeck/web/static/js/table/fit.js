// When more lies on the felt than fits, its cards shrink. Past the smallest size the felt scrolls.

import { useLayoutEffect, useRef } from "../ui.js";

const SIZES = [1, 0.9, 0.8, 0.7, 0.62];
const ROOM_TO_GROW = 70;
const MARGIN = 24;

/** @param {HTMLElement} felt */
const overflows = (felt) => felt.scrollHeight > felt.clientHeight + 1;

/** The height that the middle of the table has to spare. @param {HTMLElement} felt */
function spare(felt) {
  const centre = /** @type {HTMLElement} */ (felt.querySelector(".centre"));
  const boxes = [...centre.children].map((child) => child.getBoundingClientRect());
  return (
    centre.offsetHeight - Math.max(...boxes.map(({ bottom }) => bottom)) + Math.min(...boxes.map(({ top }) => top))
  );
}

/** A ref for the felt. @param {string} lit changes when other things are lit, which are then scrolled into sight */
export function useFit(lit) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const at = useRef(0);
  const fit = () => {
    const felt = ref.current;
    if (!felt) return;
    const resize = (/** @type {number} */ by) => {
      at.current += by;
      felt.style.setProperty("--fit", `${SIZES[at.current]}`);
    };
    // They grow again only when there is plenty of room, or the table would twitch with every message.
    while (at.current > 0 && spare(felt) > ROOM_TO_GROW && !overflows(felt)) resize(-1);
    while (at.current < SIZES.length - 1 && overflows(felt)) resize(1);
  };
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    const target = [...(ref.current?.querySelectorAll(".lit") ?? [])].at(-1);
    if (!ref.current || !target || !overflows(ref.current)) return;
    const [felt, box] = [ref.current, target].map((element) => element.getBoundingClientRect());
    ref.current.scrollBy(0, Math.max(0, box.bottom - felt.bottom + MARGIN) + Math.min(0, box.top - felt.top - MARGIN));
  }, [lit]);
  useLayoutEffect(() => {
    addEventListener("resize", fit);
    document.fonts.ready.then(fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return ref;
}
