// A double tap counts once. Its second half would act on whatever the first put under the finger, or undo the first.
// A control that is meant to be tapped fast, such as a replay's step, is marked data-repeats.

const WITHIN = 450; // milliseconds
const NEAR = 24; // pixels

export function guardTaps() {
  /** @type {MouseEvent | null} */
  let last = null;
  const guard = (/** @type {MouseEvent} */ tap) => {
    const control = /** @type {Element} */ (tap.target).closest?.("button, a, summary, input[type=checkbox]");
    if (!tap.detail || !control) return; // a key's press has no count of clicks
    const again = last && tap.timeStamp - last.timeStamp < WITHIN && Math.hypot(tap.x - last.x, tap.y - last.y) < NEAR;
    if (again && !control.closest("[data-repeats]")) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else last = tap;
  };
  addEventListener("click", guard, { capture: true });
}
