// The file that takes a device's games to another browser.

import { exported } from "../addresses.js";
import { download } from "../browser/download.js";
import { transport } from "../transport.js";
import { words } from "../words.js";
import { finishedGame, finishedGames, keepFinished } from "./games.js";
import { addTicket, tickets } from "./tickets.js";

const FORMAT = "foredeck-games";
const VERSION = 1;
const LARGEST = 200 * 2 ** 20;

/** @typedef {(value: any, entry: any) => boolean} Check */

/** @type {Check} */
const isKey = (value) => typeof value === "string" && /^[\w-]{1,100}$/.test(value);
/** @type {Check} */
const isText = (value) => typeof value === "string" && value.length > 0 && value.length <= 200;
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
const isSeat = (seat) =>
  isText(seat?.name, seat) && isFlag(seat.yours, seat) && (seat.bot === null || isText(seat.bot, seat));
/** @type {Check} */
const areSeatNumbers = (value, { seats }) =>
  Array.isArray(value) && value.every((seat) => Number.isInteger(seat) && seat in seats);

/** The fields of each list's entries. @type {Record<"tickets" | "finished", Record<string, Check>>} */
const FIELDS = {
  tickets: { code: isKey, token: isKey },
  finished: {
    record: isKey,
    code: isKey,
    game: isText,
    title: isText,
    lesson: isFlag,
    time: (value) => typeof value === "number" && value >= 0 && value < 1e11,
    seats: (value) => Array.isArray(value) && value.every(isSeat) && value.some(({ yours }) => yours),
    winners: areSeatNumbers,
    conceded: areSeatNumbers,
    together: (value) => value === undefined || isFlag(value, value),
    scores: (value) => value === undefined || (Array.isArray(value) && value.every(Number.isFinite)),
    unfinished: (value) => value === undefined || isFlag(value, value),
  },
};

/** A site has no server to keep the games that the keys open, so they go into its file too. */
export async function exportGames() {
  const stored = exported ? await transport.call("backup") : undefined;
  const keys = tickets().map(({ code, token, forgotten }) => ({ code, token, forgotten }));
  const text = JSON.stringify(
    { format: FORMAT, version: VERSION, tickets: keys, finished: finishedGames(), stored },
    null,
    1,
  );
  // As ASCII, its names come through any editor or mail program.
  const ascii = text.replace(/[^\n -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
  download(`${FORMAT}-${new Date().toLocaleDateString("sv")}.json`, ascii);
}

/** @param {Blob} file @returns {Promise<any>} */
const parsed = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsText(file);
  }).then(JSON.parse);

/** @param {any} data @param {keyof typeof FIELDS} list @returns {any[]} */
function checked(data, list) {
  if (!Array.isArray(data[list])) throw new Error(words.myGames.file.lacks(list));
  for (const [at, entry] of data[list].entries()) {
    const [wrong] = Object.entries(FIELDS[list]).find(([name, check]) => !check(entry?.[name], entry)) ?? [];
    if (wrong) throw new Error(words.myGames.file.wrong(list, at + 1, wrong));
  }
  return data[list];
}

/** Add a file's games to this device's: all, or none if it is damaged. @param {Blob} file */
export async function importGames(file) {
  const text = words.myGames.file;
  if (file.size > LARGEST) throw new Error(text.foreign);
  const data = await parsed(file).catch(() => Promise.reject(new Error(text.unreadable)));
  if (data?.format !== FORMAT) throw new Error(data?.format === "foredeck-record" ? text.record : text.foreign);
  if (data.version !== VERSION) throw new Error(data.version > VERSION ? text.newer : text.lacks("version"));
  const [keys, finished] = [checked(data, "tickets"), checked(data, "finished")];
  if (exported && data.stored) await transport.call("restore", { stored: data.stored });
  // They count as never opened, so that none takes the place of this device's own seat in the same room.
  const rooms = keys.filter(({ code, token, forgotten }) =>
    addTicket({ code, token, opened: 0, forgotten: [forgotten ?? []].flat() }),
  );
  const before = finishedGames().length;
  for (const entry of finished) {
    const game = /** @type {any} */ (
      Object.fromEntries(Object.keys(FIELDS.finished).map((name) => [name, entry[name]]))
    );
    keepFinished(finishedGame(game.record) ?? game, game);
  }
  return { rooms: rooms.length, finished: finishedGames().length - before };
}
