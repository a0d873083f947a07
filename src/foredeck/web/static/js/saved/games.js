// This device's games. The server says how they stand, and the results are kept here too, in case it forgets them.

import { getMyGames } from "../api.js";
import { forget, recall, recallAll, remember } from "../storage.js";
import { transport } from "../transport.js";
import { forgetTicket, noteOn, tickets, ticketWith } from "./tickets.js";

/** @typedef {import("./tickets.js").Ticket} Ticket */
/** @typedef {FinishedGame & {code: string}} Played */

/** @param {string} record */
const keyOf = (record) => `played.${record}`;

/** The latest first. @returns {Played[]} */
export const finishedGames = () =>
  recallAll("played.")
    .filter((game) => Array.isArray(game.seats))
    .sort((one, other) => other.time - one.time);

/** @param {OpenGame | FinishedGame} game */
export const ownSeats = ({ seats }) => seats.flatMap(({ yours }, seat) => (yours ? [seat] : []));

/** @param {OpenGame | FinishedGame} game */
export const hasConceded = (game) => ownSeats(game).every((seat) => game.conceded.includes(seat));

/** @param {OpenGame} game */
export const isOwnTurn = (game) =>
  ownSeats(game).some((seat) => game.to_move.includes(seat) && !game.conceded.includes(seat));

/** @param {OpenGame | FinishedGame} game */
export const hasCompany = ({ seats }) => seats.some(({ bot, yours }) => !bot && !yours);

/** @param {Ticket} ticket */
export const isUnderWay = ({ unfinished, lapsed }) => Boolean(unfinished && !lapsed);

/** Whether the server is likely to have news of it. @param {Ticket} ticket */
export const isRecent = (ticket) => isUnderWay(ticket) || ticket.opened >= (ticket.checked ?? 0);

/** @param {string} record */
export const finishedGame = (record) => recall(keyOf(record), /** @type {Played | null} */ (null));

/** Two tickets may each have had a seat in it. @param {Played} game @param {Played | null} other an account of the same game */
export function keepFinished(game, other) {
  const seats = game.seats.map((seat, at) => ({ ...seat, yours: seat.yours || Boolean(other?.seats[at]?.yours) }));
  remember(keyOf(game.record), { ...game, seats });
}

/** Ask the server how these rooms stand. @param {Ticket[]} asked */
export async function refresh(asked) {
  const checked = Date.now();
  for (const [at, { member, open, finished }] of (await getMyGames(asked)).entries()) {
    const ticket = ticketWith(asked[at].token);
    if (!ticket) continue;
    for (const game of finished.filter(({ record }) => !ticket.forgotten?.includes(record))) {
      keepFinished({ ...game, code: ticket.code }, finishedGame(game.record));
    }
    const news = member && { open, unfinished: Boolean(open), title: open?.title ?? ticket.title };
    noteOn(ticket.token, { checked, lapsed: !member, ...news });
  }
}

/** With the last game of a room goes the key to it, unless other people may be waiting there. @param {Played} game */
export function forgetFinished(game) {
  forget(keyOf(game.record));
  transport.forget(`records/${game.record}`);
  const last = !finishedGames().some(({ code }) => code === game.code);
  for (const ticket of tickets().filter(({ code }) => code === game.code)) {
    if (last && !isUnderWay(ticket) && (ticket.lapsed || !hasCompany(game))) forgetTicket(ticket.token);
    else noteOn(ticket.token, { forgotten: [...(ticket.forgotten ?? []), game.record] });
  }
}
