// What this device remembers. Where local storage is forbidden or full, it lasts as long as the page.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key));
  try {
    return JSON.parse(localStorage.getItem(`foredeck.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`foredeck.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/** @typedef {Admission & {title?: string, unfinished?: boolean}} Ticket */

const MOST_TICKETS = 100;

/** The rooms that this device has a place in, the latest first. */
export const tickets = () => recall("tickets", /** @type {Ticket[]} */ ([]));

/** @param {string} code */
export const ticketFor = (code) => tickets().find((ticket) => ticket.code === code);

/** @param {Ticket} ticket */
export function keepTicket(ticket) {
  remember("tickets", [ticket, ...tickets().filter(({ code }) => code !== ticket.code)].slice(0, MOST_TICKETS));
}

/** @param {string} token */
export function dropTicket(token) {
  remember(
    "tickets",
    tickets().filter((ticket) => ticket.token !== token),
  );
}
