// The routes. A refusal is thrown, with the host's own words as its message.

import { linkTo, pathOf } from "./addresses.js";
import { keepTelevision } from "./room/televisions.js";
import { go } from "./router.js";
import { keepTicket } from "./saved/tickets.js";
import { settings } from "./settings.js";
import { transport } from "./transport.js";

/** @type {typeof transport.call} */
const call = (path, body) => transport.call(path, body);

const fetched = new Map();

/** @param {string} path */
async function once(path) {
  if (!fetched.has(path)) fetched.set(path, await call(path));
  return fetched.get(path);
}

const part = encodeURIComponent;

// A designer's game may be edited while it is served, so only the book of a dealt game is kept.

/** @returns {Promise<Catalog>} */
export const getCatalog = () => call("games");

/** @param {string} game @returns {Promise<GameBook>} */
export const getBook = (game) => call(`games/${part(game)}`);

/** @param {{game: string, edition?: string | null}} dealt @returns {Promise<GameBook>} */
export const getDealtBook = ({ game, edition }) => once(`games/${part(game)}?edition=${part(edition ?? "")}`);

/** @param {string} game @param {number} players @param {Options} options @returns {Promise<Plan>} */
export const getPlan = (game, players, options) => call(`games/${part(game)}/plan`, { players, options });

/** @param {string} code @returns {Promise<Doorway>} */
export const getDoorway = (code) => call(`rooms/${part(code)}`);

/** @param {string | Blob} record its id, or its file @param {string} side @returns {Promise<Replay>} */
export const getReplay = (record, side) =>
  typeof record === "string"
    ? call(`records/${part(record)}/replay?side=${side}`)
    : call(`replay?side=${side}`, record);

/**
 * The answer to a typed question, or to a query's name such as "hand", while a frame of a replay is shown.
 * @param {string | Blob} record its id, or its file @param {string} side @param {number} move @param {string} text
 * @returns {Promise<string>}
 */
export async function askReplay(record, side, move, text) {
  const ask = `ask?${new URLSearchParams({ side, move: String(move), text })}`;
  const asked = typeof record === "string" ? call(`records/${part(record)}/${ask}`, {}) : call(`replay/${ask}`, record);
  return (await asked).text;
}

/**
 * Each call does a little more of a review, until the answer holds it.
 * @param {string | Blob} record its id, or its file @param {number} seat @param {boolean} deeper
 * @returns {Promise<ReviewProgress>}
 */
export function advanceReview(record, seat, deeper) {
  const review = `review?seat=${seat}${deeper ? "&deeper=1" : ""}`;
  return typeof record === "string" ? call(`records/${part(record)}/${review}`, {}) : call(`replay/${review}`, record);
}

/** Where a finished game's record is downloaded from. @param {string} record its id */
export const recordAddress = (record) => linkTo(`/api/records/${part(record)}`);

const MOST_TICKETS = 500;

/** How the device's games stand in each of these rooms. @param {Admission[]} tickets @returns {Promise<RoomGames[]>} */
export async function getMyGames(tickets) {
  const rooms = [];
  for (let from = 0; from < tickets.length; from += MOST_TICKETS) {
    const batch = tickets.slice(from, from + MOST_TICKETS).map(({ code, token }) => ({ code, token }));
    rooms.push(...(await call("my-games", { tickets: batch })).rooms);
  }
  return rooms;
}

/** The codes of the rooms that this page has made and not yet entered. @type {Set<string>} */
export const justOpened = new Set();

/** @param {Admission} admission */
function enter(admission) {
  keepTicket(admission);
  go(`/room/${admission.code}`, pathOf(location).path.startsWith("/room/"));
}

/** @param {{game?: string, options?: Options, bots?: string[], seat?: number, start?: boolean, lesson?: boolean}} plan */
export async function openRoom(plan) {
  const { name, pace } = settings.now;
  const admission = await call("rooms", { name, pace, ...plan });
  justOpened.add(admission.code);
  enter(admission);
}

/** @param {string} code @param {string} name @param {boolean} watch */
export async function joinRoom(code, name, watch) {
  enter(await call(`rooms/${part(code)}/join`, { name, watch }));
}

/** @param {Admission} admission */
function switchOn(admission) {
  keepTelevision(admission);
  go(`/room/${admission.code}?television`, true);
}

/** @param {string} code */
export const joinAsTelevision = async (code) => switchOn(await call(`rooms/${part(code)}/join`, { television: true }));

/** @param {Admission} owner */
export const openTelevision = async ({ code, token }) =>
  switchOn(await call(`rooms/${part(code)}/television`, { token }));

/** @param {string} code @param {string} claim */
export async function claimSeat(code, claim) {
  enter(await call(`rooms/${part(code)}/claim`, { code: claim }));
}
