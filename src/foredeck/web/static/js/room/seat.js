// Controls beside the hand that are about the seat, and not about a move.

import { Toolbar } from "../access/toolbar.js";
import { classes, html } from "../ui.js";
import { words } from "../words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../table/board.js").Board} Board */

/** On a device that several people share: the screen between their hands. @param {{session: Session, board: Board}} props */
export function HandOver({ session, board: { seat, names, scene } }) {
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
export function TakeBack({ session, seat }) {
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
