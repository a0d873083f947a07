// What is said of each update: nothing missing, nothing twice, and no more than keeps up with the table.

import { lastInput } from "../access/input.js";
import { say } from "../access/speech.js";
import { againIn } from "../room/result.js";
import { settings } from "../settings.js";
import { words } from "../words.js";
import { answersAreAtHand } from "./answers.js";
import { nameOf, seatIn } from "./zones.js";

/** @typedef {import("./director.js").Update} Update */

// Milliseconds.
const END_OF_A_RUN = 3500; // longer than the slowest pace
const TO_HEAR = 3000;

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** The card's move, if a beat is nothing but the drawing of one. @param {Beat} beat */
function bareDraw({ lines, seat }) {
  const events = lines.flatMap((line) => line.events);
  const [played, moved, ...rest] = events.filter(({ event }) => event !== "declared" && event !== "turn");
  const bare = played?.event === "played" && !played.args.length && !rest.length;
  return bare && moved?.event === "moved" && seatIn(moved.target) === seat && seatIn(moved.source) === null
    ? moved
    : null;
}

/** @param {Beat} beat */
function speechOf({ speech, lines }) {
  if (!settings.now.brief) return speech;
  return sentences(...lines.map(({ kind, text }) => (kind === "event" || kind === "ending") && text));
}

export class Announcer {
  /** The question whose prompt was said last. @type {string | undefined} */
  prompted;
  #prompt = "";
  #coached = "";
  #drawing = false;
  /** Draws that followed another, to be told as one. @type {{beat: Beat, update: Update}[]} */
  #run = [];
  #timer = 0;
  /** A move has been made for the player since they last made one. */
  #overtaken = false;
  #askedAt = 0;

  /** @param {Update} update @param {Beat} beat @param {boolean} automatic it was made for this seat */
  move(update, beat, automatic) {
    const { table } = update;
    const [own, last, drawn] = [beat.seat === table.seat, beat === table.beats.at(-1), Boolean(bareDraw(beat))];
    if (own) this.#overtaken = automatic;
    const held = drawn && this.#drawing && (automatic || !own);
    this.#drawing = drawn;
    clearTimeout(this.#timer);
    if (held) this.#run.push({ beat, update });
    if (held && !(last && table.question && !table.question.automatic)) {
      this.#timer = window.setTimeout(() => say(...this.#sumUp()), END_OF_A_RUN);
      return;
    }
    const [run, publicRun] = this.#sumUp();
    say(
      sentences(run, !held && speechOf(beat), last && this.#asking(update, table.scene.prompt)),
      sentences(publicRun, !held && beat.public, last && !table.ending && table.public_prompt),
    );
  }

  /** Where things stand, after a reload, an undo or a change of hands. @param {Update} update */
  summary(update) {
    this.forget();
    say(this.#asking(update, update.table.summary ?? "", true), update.table.public_prompt);
  }

  forget() {
    clearTimeout(this.#timer);
    this.#run = [];
    this.#prompt = this.#coached = "";
    this.#drawing = this.#overtaken = false;
  }

  /**
   * Whether a key may be meant for the question before, which answered itself while it was being read out.
   * It is so only once, and not after another key.
   */
  isTooSoon() {
    const soon = this.#overtaken && performance.now() - this.#askedAt < TO_HEAR && lastInput.steeredAt < this.#askedAt;
    this.#overtaken = false;
    return soon;
  }

  /** @param {Update} update @param {string} prompt */
  #asking({ table, book }, prompt, always = false) {
    const { question, coaching, ending, seat } = table;
    const coach = coaching?.text !== this.#coached && coaching?.text;
    this.#coached = coaching?.text ?? "";
    const byKeys = lastInput.byKeys && settings.now.keys && !document.activeElement?.matches("input");
    if (ending)
      return sentences(always && prompt, coach, seat !== null && words.table.afterwards(byKeys, againIn(book)));
    const repeated = this.#prompt === `${question?.id} ${prompt}` || (question && question.id === this.prompted);
    [this.#prompt, this.prompted] = [`${question?.id} ${prompt}`, question?.id];
    const open = question && !question.automatic;
    if (!always && (repeated || (settings.now.brief && !open))) return sentences(coach);
    this.#askedAt = performance.now();
    return sentences(coach, prompt, open && byKeys && !answersAreAtHand(table, book) && words.table.toAnswers);
  }

  /** @returns {[string, string]} the draws that are held, for this seat and for onlookers */
  #sumUp() {
    const run = this.#run.splice(0);
    if (run.length < 2) return run.length ? [speechOf(run[0].beat), run[0].beat.public] : ["", ""];
    const { table, book, names } = run[0].update;
    const drawn = [...new Set(run.map(({ beat }) => beat.seat ?? 0))].map((seat) => ({
      seat,
      cards: run.flatMap(({ beat }) => (beat.seat === seat ? [bareDraw(beat)?.cards ?? ""] : [])),
    }));
    const counted = (/** @type {(typeof drawn)[0]} */ { seat, cards }) => words.table.drew(names[seat], cards.length);
    const told = drawn.map((each) =>
      each.seat === table.seat ? words.table.youDrew(each.cards.map((card) => nameOf(book, card))) : counted(each),
    );
    return [sentences(...told), sentences(...drawn.map(counted))];
  }
}
