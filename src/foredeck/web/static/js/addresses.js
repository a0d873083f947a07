// Every address is made here, from the path that a server gives it. An exported site may lie in any folder of a host
// that only serves files, so there a page's path stands after a #, and files are found from this module's own place.

/** Whether this is a site from `foredeck export`, where games are played in the browser. */
export const exported = "exported" in document.documentElement.dataset;

const ROOT = new URL("../..", import.meta.url).pathname;

/** What an exported site's games are kept under, since many sites may share an origin: its name, or its folder. */
export const home = document.documentElement.dataset.exported || new URL(".", location.href).pathname;

/** For an `src`. @param {string} path such as "/static/art/icons.svg" */
export const fileAddress = (path) => ROOT + path.slice(1);

/** For a link, to a page or to a download. @param {string} path such as "/rules/elements" */
export const linkTo = (path) => (exported ? `#${path}` : path);

/** The path and query that a link leads to. @param {Location | HTMLAnchorElement} link */
export function pathOf(link) {
  const whole = exported ? link.hash.slice(1) : link.pathname + link.search;
  const [path, query] = whole.split("?");
  return { path, query: new URLSearchParams(query) };
}
