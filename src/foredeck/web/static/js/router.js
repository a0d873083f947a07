// Pages change without a load, so that the live regions stay in place.

import { linkTo } from "./addresses.js";
import { carry } from "./storage.js";
import { Store } from "./ui.js";

export const router = new Store();
router.watch(carry);

/** @param {string} path */
export const go = (path, replace = false) => show(linkTo(path), replace);

/** @param {string} address */
function show(address, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  scrollTo(0, 0);
  router.changed();
}

export function followLinks() {
  addEventListener("popstate", () => router.changed());
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest?.("a");
    if (!link || link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    show(link.href);
  });
}
