// A board is all that the felt and the hand are drawn from, in a game or in a replay.

import { classes, html } from "../ui.js";
import { words } from "../words.js";

/**
 * @typedef {object} Board
 * @property {GameBook} book
 * @property {string[]} names
 * @property {number | null} seat through whose eyes
 * @property {Scene} scene
 * @property {Zone[]} zones
 * @property {import("./traces.js").Traces} traces
 * @property {number} beat the number of the last
 * @property {boolean} over
 * @property {number[]} winners
 * @property {(seat: number) => string} tagOf what a seat's plate says of who plays it
 * @property {(seat: number) => number} crestOf
 * @property {import("./picks.js").Picks | null} picks
 * @property {Set<string>} lit
 * @property {string[]} suggested
 * @property {(touch: import("./picks.js").Touch, byKey: boolean) => void} touch
 * @property {(text: string) => void} tell
 * @property {string} inspecting
 * @property {(zone: string) => void} inspect
 * @property {() => void} dismiss
 * @property {(at: number | null) => void} showContests
 * @property {boolean} [unattended] it is on a television
 * @property {import("./arrangement.js").Arrangement} [arrangement]
 */

/**
 * The part of a board that is the same in a game and in a replay.
 * @param {import("./director.js").Director} director
 */
export function boardOf(director) {
  const { book, names, table } = /** @type {import("./director.js").Update} */ (director.now);
  return {
    book,
    names,
    seat: table.seat,
    scene: table.scene,
    zones: director.zones,
    traces: /** @type {import("./traces.js").Traces} */ (director.traces),
    beat: director.history.at(-1)?.number ?? 0,
    over: Boolean(table.ending),
    winners: table.ending?.winners ?? [],
    inspecting: director.inspecting,
    inspect: (/** @type {string} */ zone) => director.inspect(zone),
    dismiss: () => director.dismiss(),
    showContests: (/** @type {number | null} */ at) => director.showContests(at),
  };
}

/**
 * Something that can be touched. `name` is what it is called in passing, and `label` all that there is to hear.
 * @param {{board: Board, thing: string, copy?: string, name: string, label?: string, kind: string,
 *   idle?: () => void, children: import("../ui.js").Children}} props
 */
export function Target({ board, thing, copy = thing, name, label = name, kind, idle, children, ...rest }) {
  const picked = board.picks?.has(copy);
  const lit = !picked && board.lit.has(thing);
  const suggested = !picked && board.suggested.includes(thing);
  const heard = [label, lit && words.table.playable, suggested && words.table.suggested].filter(Boolean).join(", ");
  const touched = { thing, key: copy, label: name };
  const touch = (/** @type {MouseEvent} */ { detail }) => {
    const browsing = idle && !lit && !board.picks?.touched.length;
    if (browsing) idle();
    // A move's parts can be touched in any order, though only the usual next one is lit.
    // A press that comes from a key or a screen reader has no count of clicks.
    if (!browsing || board.picks?.open([touched]).length) board.touch(touched, !detail);
  };
  return html`
    <button type="button" class=${classes("target", kind, lit && "lit", picked && "picked", suggested && "suggested")}
      data-thing=${thing}  aria-pressed=${picked || undefined} onClick=${touch} ...${rest}>
      <span class="unseen">${heard}</span><span class="picture" aria-hidden="true">${children}</span>
    </button>`;
}
