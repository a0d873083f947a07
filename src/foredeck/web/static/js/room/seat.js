// Controls beside the hand that are about the seat, and not about a move.

import { Toolbar } from "../access/toolbar.js";
import { html } from "../ui.js";
import { words } from "../words.js";
import { named } from "./names.js";
import { undoAsked } from "./news.js";
import { Once } from "./presses.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../table/board.js").Board} Board */

/** On a device that several people share: the screen between their hands. @param {{session: Session, board: Board}} props */
export function HandOver({ session, board: { seat, names, scene } }) {
  const here = session.seatsHere.filter((other) => !session.hasGivenUp(other));
  if (here.length < (seat === null ? 1 : 2)) return null;
  const due = here.filter((other) => scene.to_move.includes(other));
  const look = (/** @type {number | null} */ other, /** @type {string} */ label, primary = false) => html`
    <${Once} key=${label} kind=${primary && "primary"} press=${() => session.ask("look", { seat: other })}>
      ${named(label, names)}
    <//>`;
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
    <${Once} kind="primary" press=${() => session.ask("take_back", { member: chair.member })}>${words.people.takeBack}<//>`;
}

/** @typedef {{text: string, answers: [label: string, request: string, fields: object][]}} Question */

/** @param {Session} session @param {Room} room @returns {Question | undefined} */
function undoQuestion(session, room) {
  const { undo, seats = [] } = room.sitting ?? {};
  if (!undo) return undefined;
  const here = session.seatsHere.filter((seat) => !seats[seat].bot);
  const seat = here.find((each) => undo.waiting.includes(each));
  if (seat !== undefined) {
    const shared = session.seatsHere.length > 1;
    return {
      text: shared ? `${undoAsked(room)} ${words.undo.whose(seats[seat].name)}` : undoAsked(room),
      answers: [
        [words.undo.allow, "answer_undo", { seat, agree: true }],
        [words.undo.decline, "answer_undo", { seat, agree: false }],
      ],
    };
  }
  const waiting = words.end.awaiting(undo.waiting.map((each) => seats[each].name));
  const own = here.includes(undo.seat);
  const no = { seat: own ? undo.seat : here[0], agree: false };
  return {
    text: `${own ? words.undo.asked : undoAsked(room)} ${waiting}`,
    answers: here.length ? [[own ? words.undo.withdraw : words.undo.decline, "answer_undo", no]] : [],
  };
}

/** What the room asks of this device, the most pressing first. @param {Session} session @returns {Question[]} */
function questionsFor(session) {
  const room = /** @type {Room} */ (session.room);
  const { moved, members, offers, sitting, phase, you } = room;
  const toMove = (session.director.now?.table.scene.to_move ?? []).map((seat) => sitting?.seats[seat]);
  const awaited = members.filter(({ id, gone }) => gone && toMove.some((chair) => chair?.member === id && !chair.bot));
  /** @type {(text: string, ...answers: Question["answers"]) => Question} */
  const question = (text, ...answers) => ({ text, answers });
  const stuck = phase !== "playing" || awaited.length > 0;
  return [
    ...members
      .filter(({ id }) => moved.includes(id) && !session.television)
      .map(({ id, name }) =>
        question(words.people.wasMoved(name), [words.people.takeBack, "take_back", { member: id }]),
      ),
    undoQuestion(session, room) ?? [],
    ...offers.let_in.map(({ id, name }) =>
      question(
        words.people.knocking(name),
        [words.people.letIn, "let_in", { member: id }],
        [words.people.turnAway, "let_in", { member: id, allow: false }],
      ),
    ),
    ...awaited
      .filter(({ id }) => offers.stand_in.includes(id))
      .map(({ id, name }) => question(words.people.hasGone(name), [words.people.standIn, "stand_in", { member: id }])),
    offers.take_host && stuck
      ? question(words.people.hostGone, [words.people.takeHost, "host", { member: you[0] }])
      : [],
  ].flat();
}

/** One at a time, since a phone has room for no more. @param {{session: Session}} props */
export function RoomRequest({ session }) {
  const [question] = questionsFor(session);
  if (!question) return null;
  return html`
    <div key=${question.text} class="notice request" role="group" aria-label=${question.text}>
      <p>${named(question.text, session.names)}</p>
      ${question.answers.map(
        ([label, request, fields], at) => html`
          <${Once} kind=${at === 0 && "primary"} press=${() => session.ask(request, fields)}>${label}<//>`,
      )}
    </div>`;
}
