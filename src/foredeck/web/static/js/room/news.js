// What has changed in the room, for the ear.

import { words } from "../words.js";

/** @param {Room} room */
export const undoAsked = ({ sitting }) =>
  sitting?.undo ? words.undo.asking(sitting.seats[sitting.undo.seat].name, sitting.undo.moves) : "";

/** @param {Room} room @param {number[]} members */
export const namesOf = (room, members) => members.flatMap((id) => room.members.find((it) => it.id === id)?.name ?? []);

/** @param {Room} room */
export const draftNews = ({ draft, sitting }) =>
  draft?.problem ?? (draft && sitting && draft.edition !== sitting.edition ? words.draft.changed : "");

/** The sentences that are true of a room, and worth saying when they become so. @param {Room} room */
const factsOf = (room) => [
  ...namesOf(room, room.rematch).map((name) => words.end.asking([name])),
  undoAsked(room),
  draftNews(room),
  ...room.offers.let_in.map(({ name }) => words.people.knocking(name)),
  ...namesOf(room, room.offers.stand_in)
    .filter((name) => room.members.some((member) => member.name === name && member.gone))
    .map(words.people.hasGone),
  room.offers.take_host ? words.people.hostGone : "",
];

/** @param {Room | null} before @param {Room} now */
export function newsOf(before, now) {
  const known = before ? factsOf(before) : [];
  return factsOf(now)
    .filter((fact) => fact && !known.includes(fact))
    .join(" ");
}
