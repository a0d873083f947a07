// The end of a game: who won, and what can be done next.

import { Toolbar } from "../access/toolbar.js";
import { linkTo } from "../addresses.js";
import { Icon } from "../art/icon.js";
import { html } from "../ui.js";
import { words } from "../words.js";
import { named } from "./names.js";
import { namesOf } from "./news.js";
import { Once } from "./presses.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../table/board.js").Board} Board */

/** Whether all win or lose as one. @param {GameCard} game */
const isTogether = ({ kind }) => kind === "cooperative" || kind === "solo";

/** @param {GameCard} game */
export const againIn = (game) => (isTogether(game) ? words.end.again : words.end.rematch);

/** How a rematch would differ from the last game, and who is waiting to play. @param {Room} room */
function changesIn(room) {
  const { again, sitting, members, lineup } = room;
  if (!again || !sitting) return "";
  const seated = sitting.seats.map(({ member }) => member);
  const people = members.filter(({ bot, television }) => !bot && !television);
  const missing = people.filter(
    ({ id }) => seated.includes(id) && !again.people.includes(id) && !room.you.includes(id),
  );
  const waiting = people.filter(({ id, online }) => online && lineup.includes(id) && !seated.includes(id));
  const names = (/** @type {Member[]} */ some) => some.map(({ name }) => name);
  if (!room.offers.rematch && waiting.some(({ id }) => room.you.includes(id))) return words.end.latecomer;
  return words.end.changes(names(missing), again.new_bots, names(waiting));
}

/** Who has asked. Withdraw is here, away from the button that asked. @param {{session: Session, wanted: boolean}} props */
function Offer({ session, wanted }) {
  const room = /** @type {Room} */ (session.room);
  const awaited = namesOf(room, room.again?.people.filter((id) => !room.rematch.includes(id)) ?? []);
  const text = wanted ? words.end.awaiting(awaited) : words.end.asking(namesOf(room, room.rematch));
  return html`
    <div class="offer">
      <p>${named(text, session.names)}</p>
      ${
        room.offers.rematch_now &&
        html`<${Once} key="now" press=${() => session.ask("rematch", { now: true })}>${named(words.lobby.without(awaited), awaited)}<//>`
      }
      ${wanted && html`<${Once} key="withdraw" kind="quiet" press=${() => session.ask("rematch", { want: false })}>${words.end.withdraw}<//>`}
    </div>`;
}

/** @param {{session: Session, board: Board, ending: Ending}} props */
export function Result({ session, board, ending }) {
  const room = /** @type {Room} */ (session.room);
  const wanted = room.rematch.some((member) => room.you.includes(member));
  const counted = room.members.filter(({ games }) => games > 0);
  const winners = ending.winners.map((seat) => board.names[seat]);
  const won = board.seat !== null && session.seatsHere.length === 1 && ending.winners.includes(board.seat);
  const changes = changesIn(room);
  const { kind } = board.book;
  const together = isTogether(board.book);
  const headline = together
    ? words.end.together(winners.length > 0, board.names, board.seat !== null)
    : words.end.headline(winners, won, board.names.length, kind === "teams");
  const own = counted.find(({ id }) => room.you.includes(id)) ?? counted[0];
  const replay = `/replay/${ending.record.split("/").at(-1)}?room=${room.code}`;
  const line = (/** @type {string} */ text) => named(text, session.names);
  return html`
    <section class="result" aria-labelledby="result">
      <h2 id="result" tabindex="-1" data-refuge><${Icon} name=${together && !winners.length ? "anchor" : "crown"} />${line(headline)}</h2>
      <p>${line(ending.text)}</p>
      ${counted.some(({ games }) => games > 1) && html`<p class="tally">${line(together ? words.end.sharedTally(own) : words.end.tally(counted))}</p>`}
      ${changes && html`<p class="changes" id="rematch-changes">${line(changes)}</p>`}
      ${room.rematch.length > 0 && html`<${Offer} session=${session} wanted=${wanted} />`}
      ${
        !session.television &&
        html`
          <${Toolbar} label=${words.end.next} class="buttons" data-refuge>
            ${
              room.offers.rematch &&
              html`
                <${Once} key="rematch" kind="primary" aria-disabled=${wanted} aria-describedby=${changes ? "rematch-changes" : undefined}
                  press=${() => wanted || session.ask("rematch")}>${againIn(board.book)}<//>`
            }
            ${session.isHost && html`<${Once} key="another" press=${() => session.open("people")}>${words.end.another}<//>`}
            <a class="button" href=${linkTo(`${replay}&review=${board.seat ?? 0}`)}>${words.review.title}</a>
            <a class="button" href=${linkTo(replay)}>${words.end.replay}</a>
            <a class="button" href=${linkTo(ending.record)} download>${words.end.record}</a>
          <//>`
      }
    </section>`;
}
