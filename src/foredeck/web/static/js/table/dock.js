// The near edge of the table: the last move, the question, the buttons and the hand.

import { interrupt } from "../access/speech.js";
import { Glyph, Icon } from "../art/icon.js";
import { named } from "../room/names.js";
import { Result } from "../room/result.js";
import { HandOver, RoomRequest, TakeBack } from "../room/seat.js";
import { classes, html, useEffect, useState } from "../ui.js";
import { words } from "../words.js";
import { Actions, Tool, Tools } from "./actions.js";
import { Enlarge } from "./close-up.js";
import { RecallContest } from "./contests.js";
import { Banner } from "./felt.js";
import { Hand } from "./hand.js";
import { handOf } from "./seats.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("./board.js").Board} Board */

const WARNING_AT = 10;
const TWO_LINES = 100; // characters, on a phone
const LONG = 150; // characters, which may have to be scrolled

/** The last answer or refusal. It has been said already, so it is no live region. @param {{session: Session}} props */
export function Notice({ session }) {
  // Only a page that is zoomed far in can have it out of sight.
  useEffect(() => document.querySelector(".dock .notice")?.scrollIntoView({ block: "nearest" }), [session.notice]);
  if (!session.online) return html`<div class="notice refused"><p>${words.room.reconnecting}</p></div>`;
  if (!session.notice) return null;
  const { text, refused, ruling } = session.notice;
  const dismiss = () => {
    session.notice = null;
    session.changed();
  };
  return html`
    <div class=${classes("notice", refused && "refused", ruling && "ruling")}>
      <p tabindex=${text.length > LONG ? 0 : undefined}>${named(text, session.names)}</p>
      <${Tool} glyph="close" label=${words.dismiss} onClick=${dismiss} />
    </div>`;
}

/** @param {import("./director.js").Entry} entry */
const eventsOf = ({ lines }) => lines.filter(({ kind }) => kind === "event").map(({ text }) => text);

/** @param {{history: import("./director.js").Entry[], names: string[], book?: GameBook}} props */
export function LastMove({ history, names, book }) {
  const at = history.findLastIndex((entry) => eventsOf(entry).length > 0);
  const [entry, before] = [history[at], history[at - 1]];
  const lines = entry ? eventsOf(entry) : [];
  // A patience's deal is told card by card, which the eye has no need of.
  const dealt = entry === history[0] && book?.families.some(({ column }) => column !== null);
  const last = (dealt ? lines.slice(0, 1) : lines).join(" ");
  // "Cook targeted you" means little without the card that Cook had just played.
  const earlier = before && before.seat !== null && before.seat === entry.seat ? eventsOf(before).join(" ") : "";
  const both = `${earlier} ${last}`.trim();
  const text = both.length <= TWO_LINES && !earlier.includes(last) ? both : last;
  return html`<p class="last" tabindex=${text.length > LONG ? 0 : undefined}>${named(text, names)}</p>`;
}

/** @param {{deadline: number, asked: boolean}} props */
function Clock({ deadline, asked }) {
  const [, tick] = useState(0);
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const short = left <= WARNING_AT;
  useEffect(() => {
    if (asked && left === WARNING_AT) interrupt(words.table.timeLeft(left));
  }, [left]);
  return html`
    <span class=${classes("clock", short && "short")} role="timer" aria-label=${words.table.timeLeft(left)}>
      <${Glyph} name="clock" />${left}
    </span>`;
}

/** @param {{player: import("./player.js").Player, board: Board}} props */
export function Dock({ player, board }) {
  const { session, director, question } = player;
  const { table, arrived } = /** @type {import("./director.js").Update} */ (director.now);
  const recall = html`<${RecallContest} board=${board} />`;
  return html`
    <section class=${classes("dock", question && "asked")} aria-label=${words.table.dock}>
      <${Notice} session=${session} />
      <${RoomRequest} session=${session} />
      ${table.coaching && html`<p class="coach"><${Icon} name="parrot-head" /><span class=${classes(table.question && !question && "past")}>${table.coaching.text}</span></p>`}
      ${
        table.ending
          ? html`<${Result} session=${session} board=${board} ending=${table.ending} />
            ${board.traces.onShow === null && html`<div class="recall">${recall}</div>`}`
          : html`
            <${LastMove} history=${director.history} names=${board.names} book=${board.book} />
            <div class="status">
              ${board.traces.onShow !== null && html`<${Banner} board=${board} />`}
              <p class="prompt" tabindex="-1" data-refuge=${handOf(board, board.seat) ? undefined : ""}>
                ${table.clock !== null && html`<${Clock} deadline=${arrived + table.clock * 1000} asked=${Boolean(question)} />`}
                <span class=${classes(table.question && !question && "past")}>${named(table.scene.prompt, board.names)}</span>
              </p>
              ${
                board.seat !== null
                  ? html`<${Tools} player=${player} table=${table} board=${board}>${recall}<//>`
                  : !board.unattended && html`<div class="tools">${recall}<${Enlarge} board=${board} /></div>`
              }
              <div class="controls">
                <${Actions} player=${player} />
                <${HandOver} session=${session} board=${board} />
                <${TakeBack} session=${session} seat=${board.seat} />
              </div>
            </div>`
      }
      <${Hand} board=${board} />
    </section>`;
}
