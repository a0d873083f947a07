// This device's places in rooms. Each has a key of its own in storage, so that two tabs never write over each other.

import { forget, recall, recallAll, remember } from "../storage.js";
import { transport } from "../transport.js";

/**
 * @typedef {object} Notes
 * @property {number} opened when this device was last in the room, in milliseconds
 * @property {number} [checked] when the server was last asked about it
 * @property {string} [title] of its latest game
 * @property {boolean} [unfinished]
 * @property {OpenGame | null} [open] as the server last told it
 * @property {boolean} [lapsed] the server does not know the token, though one restored from a backup might
 * @property {string[]} [forgotten] records that are not to be listed again
 */
/** @typedef {Admission & Notes} Ticket */

/** @param {string} token */
const keyOf = (token) => `ticket.${token}`;

/** @param {string} token */
export const ticketWith = (token) => recall(keyOf(token), /** @type {Ticket | null} */ (null));

/** Foredeck 0.1.0 kept them in one list, the latest first. @returns {Ticket[]} */
const listed = () => [recall("tickets", [])].flat().filter(isTicket);

/** @param {any} value */
const isTicket = (value) => typeof value?.code === "string" && typeof value.token === "string";

/** The latest first. @returns {Ticket[]} */
export function tickets() {
  for (const [at, ticket] of listed().entries()) addTicket({ ...ticket, opened: Date.now() - at });
  return recallAll("ticket.")
    .filter(isTicket)
    .sort((one, other) => other.opened - one.opened);
}

/** @param {string} code */
export const ticketFor = (code) => tickets().find((ticket) => ticket.code === code && !ticket.lapsed);

/** Says whether it is new. @param {Ticket} ticket */
export function addTicket(ticket) {
  if (ticketWith(ticket.token)) return false;
  remember(keyOf(ticket.token), ticket);
  return true;
}

/** One that has been forgotten stays so. @param {string} token @param {Partial<Notes>} notes */
export function noteOn(token, notes) {
  const ticket = ticketWith(token);
  if (ticket) remember(keyOf(token), { ...ticket, ...notes });
}

/** For a room that is being visited. @param {Admission & Pick<Notes, "title" | "unfinished">} visit */
export function keepTicket({ code, token, title, unfinished }) {
  const notes = { opened: Date.now(), lapsed: false, ...(title && { title, unfinished }) };
  if (!addTicket({ code, token, ...notes })) noteOn(token, notes);
}

/** For a token that the server has refused. Its games stay in the list. @param {string} token */
export const dropTicket = (token) => noteOn(token, { lapsed: true });

/** @param {string} token */
export function forgetTicket(token) {
  const code = ticketWith(token)?.code;
  if (code) transport.forget(`rooms/${code}`);
  const others = listed().filter((ticket) => ticket.token !== token);
  if (others.length < listed().length) remember("tickets", others);
  forget(keyOf(token));
}
