// Where the answers to the open question lie, so that one key reaches them.

import { focusOn } from "../access/focus.js";
import { say } from "../access/speech.js";
import { kindOf, Picks } from "./picks.js";

const ANSWERS = ".lit, .actions [data-move], .chooser button, .result .buttons > *";

/** Go to the answer that is suggested, or else to the first of the next row that has any. @returns {boolean} whether there is one */
export function goToAnswers() {
  const rowOf = (/** @type {Element | null} */ element) => element?.closest("[role=toolbar]");
  const all = [...document.querySelectorAll(ANSWERS)];
  const here = document.activeElement;
  const rows = [...new Set(all.map(rowOf))];
  const next = here?.matches(ANSWERS) ? (rows.indexOf(rowOf(here)) + 1) % rows.length : 0;
  const suggested = document.querySelector(".actions .suggested") ?? document.querySelector(".lit.suggested");
  const target = suggested ?? all.find((answer) => rowOf(answer) === rows[next]);
  if (target && target === here)
    say(target.ariaLabel ?? target.querySelector(".unseen")?.textContent ?? target.textContent ?? "");
  focusOn(target);
  return all.length > 0;
}

/** Whether focus is in the hand, and the hand holds all the answers. @param {Table} table @param {GameBook} book */
export function answersAreAtHand({ question, scene, seat }, book) {
  const { ways } = new Picks(question?.moves ?? [], book, scene.zones, seat);
  const byCard = ways.every(({ things }) => things.length && ["card", "place"].includes(kindOf(things[0])));
  return byCard && Boolean(document.activeElement?.matches(".hand, .hand *, body, #app, h1, #arriving"));
}
