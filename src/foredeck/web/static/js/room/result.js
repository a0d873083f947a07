// The end of a game: who won, and what can be done next.

import { Icon } from "../art/icon.js";
import { html } from "../ui.js";
import { words } from "../words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../table/board.js").Board} Board */

/** @param {{session: Session, board: Board, ending: Ending}} props */
export function Result({ session, board, ending }) {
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
