// How the person last used the page.

export const lastInput = {
  /** Until something is touched, keys are assumed where there is a pointer to go with them. */
  byKeys: matchMedia("(hover: hover)").matches,
  /** When they last pressed a key that does not itself pick anything. */
  steeredAt: 0,
};

addEventListener(
  "keydown",
  ({ key }) => {
    lastInput.byKeys = true;
    if (key !== "Enter" && key !== " ") lastInput.steeredAt = performance.now();
  },
  true,
);
addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    if (pointerType === "touch") lastInput.byKeys = false;
  },
  true,
);
