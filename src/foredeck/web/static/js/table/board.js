// A board is all that the felt and the hand are drawn from, in a game or in a replay.

import { classes, html } from "../ui.js";
import { words } from "../words.js";
import { kindOf } from "./picks.js";
import { faceOf, isOwn } from "./zones.js";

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
 * @property {import("./close-up.js").Sight | null} closeUp
 * @property {(sight: import("./close-up.js").Sight | null) => void} enlarge
 * @property {boolean} hurrying a question waits for cards to land, and a touch hurries them
 * @property {(move: LegalMove) => void} [play]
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
    closeUp: director.closeUp,
    enlarge: (/** @type {import("./close-up.js").Sight | null} */ sight) => director.enlarge(sight),
    hurrying: director.busy && Boolean(director.latest?.question),
    dismiss: () => director.dismiss(),
    showContests: (/** @type {number | null} */ at) => director.showContests(at),
  };
}

/**
 * Something that can be touched. `name` is what it is called in passing, and `label` all that there is to hear.
 * If it `shows` a designer's card, that is read out too, and a touch that can begin no move enlarges it.
 * `several` says that other cards show beside that one.
 * @param {{board: Board, thing: string, copy?: string, name: string, label?: string, kind: string,
 *   shows?: import("./close-up.js").Sight, several?: boolean, idle?: () => void, children: import("../ui.js").Children}} props
 */
export function Target({
  board,
  thing,
  copy = thing,
  name,
  label = name,
  kind,
  shows,
  several,
  idle,
  children,
  ...rest
}) {
  const picked = board.picks?.has(copy);
  const lit = !picked && board.lit.has(thing);
  const suggested = !picked && board.suggested.includes(thing);
  const state = [label, lit && words.table.playable, suggested && words.table.suggested].filter(Boolean).join(", ");
  const heard = words.card.inFull(state, several ? "" : faceOf(board.book, shows?.card ?? "")?.about);
  const touched = { thing, key: copy, label: name };
  const touch = (/** @type {MouseEvent} */ { detail }) => {
    const aimless = !board.hurrying && !board.picks?.touched.length && !board.picks?.open([touched]).length;
    if (shows && isOwn(board.book, shows.card) && aimless && (detail || idle || several)) {
      if (board.picks && kindOf(thing) === "card") board.touch(touched, false); // to be told why not
      return board.enlarge(shows);
    }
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
