// The near edge of the table: the last move, the question, the buttons and the hand.

import { interrupt } from "../access/speech.js";
import { Toolbar } from "../access/toolbar.js";
import { Glyph, Icon } from "../art/icon.js";
import { classes, html, useEffect, useState } from "../ui.js";
import { words } from "../words.js";
import { Actions, Tool, Tools } from "./actions.js";
import { Hand } from "./hand.js";
import { handOf } from "./seats.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("./board.js").Board} Board */

const WARNING_AT = 10;

/** The last answer or refusal. It has been said already, so it is no live region. @param {{session: Session}} props */
export function Notice({ session }) {
  if (!session.online) return html`<div class="notice refused"><p>${words.room.reconnecting}</p></div>`;
  if (!session.notice) return null;
  const { text, refused, ruling } = session.notice;
  const dismiss = () => {
    session.notice = null;
    session.changed();
  };
  return html`
    <div class=${classes("notice", refused && "refused", ruling && "ruling")}>
      <p tabindex=${text.length > 150 ? 0 : undefined}>${text}</p>
      <${Tool} glyph="close" label=${words.dismiss} onClick=${dismiss} />
    </div>`;
}

/** @param {{history: import("./director.js").Entry[]}} props */
export function LastMove({ history }) {
  const entry = history.findLast(({ lines }) => lines.some(({ kind }) => kind === "event"));
  const lines = entry?.lines.filter(({ kind }) => kind === "event") ?? [];
  return html`<p class="last"><span>${lines.map(({ text }) => text).join(" ")}</span></p>`;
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

/** @param {{session: Session, board: Board, ending: Ending}} props */
function Result({ session, board, ending }) {
  const room = /** @type {Room} */ (session.room);
  const wanted = room.rematch.some((member) => room.you.includes(member));
  const asking = room.members.filter(({ id }) => room.rematch.includes(id)).map(({ name }) => name);
  const counted = room.members.filter(({ games }) => games > 0);
  const winners = ending.winners.map((seat) => board.names[seat]);
  const won = board.seat !== null && session.seatsHere.length === 1 && ending.winners.includes(board.seat);
  return html`
    <section class="result" aria-labelledby="result">
      <h2 id="result" tabindex="-1" data-refuge><${Icon} name="crown" />${words.end.headline(winners, won, board.names.length)}</h2>
      <p>${ending.text}</p>
      ${counted.some(({ games }) => games > 1) && html`<p>${words.end.tally(counted)}</p>`}
      ${asking.length > 0 && html`<p class="offer">${words.end.asking(asking)}</p>`}
      <div class="buttons">
        ${
          session.seatsHere.length > 0 &&
          html`
            <button type="button" class="button primary" onClick=${() => session.ask("rematch", { want: !wanted })}>
              ${wanted ? words.end.withdraw : words.end.rematch}
            </button>`
        }
        ${session.isHost && !session.television && html`<button type="button" class="button" onClick=${() => session.open("people")}>${words.end.another}</button>`}
        <a class="button" href=${`/replay/${ending.record.split("/").at(-1)}?room=${room.code}`}>${words.end.replay}</a>
        <a class="button" href=${ending.record} download>${words.end.record}</a>
      </div>
    </section>`;
}

/** On a device that several people share: the screen between their hands. @param {{session: Session, board: Board}} props */
function HandOver({ session, board: { seat, names, scene } }) {
  const here = session.seatsHere.filter((other) => !session.hasGivenUp(other));
  if (here.length < (seat === null ? 1 : 2)) return null;
  const due = here.filter((other) => scene.to_move.includes(other));
  const look = (/** @type {number | null} */ other, /** @type {string} */ label, primary = false) => html`
    <button key=${label} type="button" class=${classes("button", primary && "primary")}
      onClick=${() => session.ask("look", { seat: other })}>${label}</button>`;
  if (seat !== null) {
    const passing = due.length > 0 && !due.includes(seat);
    const label = passing ? words.share.pass(names[due[0]]) : words.share.hide;
    return html`<${Toolbar} label=${words.share.title} class="actions" data-fleeting>${look(null, label, passing)}<//>`;
  }
  return html`
    <div class="screen">
      <p>${words.share.screen}</p>
      <${Toolbar} label=${words.share.title} class="actions" data-refuge="first">
        ${[...new Set([...due, ...here])].map((other) => look(other, words.share.show(names[other]), other === due[0]))}
      <//>
    </div>`;
}

/** @param {{session: Session, seat: number | null}} props */
function TakeBack({ session, seat }) {
  const chairs = session.seatsHere.flatMap((here) => session.room?.sitting?.seats[here] ?? []);
  const chair = chairs.find(({ stand_in, conceded }) => stand_in && !conceded);
  const watching = seat === null && chairs.every(({ conceded }) => conceded) && !session.television;
  if (!chair) return watching && html`<p class="aside">${words.table.watching}</p>`;
  return html`
    <button type="button" class="button primary" onClick=${() => session.ask("take_back", { member: chair.member })}>
      ${words.people.takeBack}
    </button>`;
}

/** For somebody whose seat the host has moved to another device. @param {{session: Session}} props */
export function MovedSeats({ session }) {
  const { moved, members } = /** @type {Room} */ (session.room);
  return members
    .filter(({ id }) => moved.includes(id) && !session.television)
    .map(
      ({ id, name }) => html`
        <div key=${id} class="notice refused">
          <p>${words.people.wasMoved(name)}</p>
          <button type="button" class="button primary" onClick=${() => session.ask("take_back", { member: id })}>
            ${words.people.takeBack}
          </button>
        </div>`,
    );
}

/** @param {{player: import("./player.js").Player, board: Board}} props */
export function Dock({ player, board }) {
  const { session, director, question } = player;
  const { table, arrived } = /** @type {import("./director.js").Update} */ (director.now);
  return html`
    <section class=${classes("dock", question && "asked")} aria-label=${words.table.dock}>
      <${Notice} session=${session} />
      <${MovedSeats} session=${session} />
      ${table.coaching && html`<p class="coach"><${Icon} name="parrot-head" /><span>${table.coaching.text}</span></p>`}
      ${
        table.ending
          ? html`<${Result} session=${session} board=${board} ending=${table.ending} />`
          : html`
            <div class="status">
              <${LastMove} history=${director.history} />
              <p class="prompt" tabindex="-1" data-refuge=${handOf(board, board.seat) ? undefined : ""}>
                ${table.clock !== null && html`<${Clock} deadline=${arrived + table.clock * 1000} asked=${Boolean(question)} />`}
                <span class=${classes(table.question && !question && "past")}>${table.scene.prompt}</span>
              </p>
              ${board.seat !== null && html`<${Tools} player=${player} table=${table} book=${board.book} />`}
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
