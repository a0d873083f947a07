// What the person at the table does: touches, moves, typed commands and questions.

import { focusOn } from "../access/focus.js";
import { say } from "../access/speech.js";
import { go } from "../router.js";
import { words } from "../words.js";
import { textOf } from "./director.js";
import { kindOf, Picks } from "./picks.js";

/** @typedef {import("./picks.js").Touch} Touch */

const hand = () => document.querySelector(".hand");

/** The server does not know the order that this device has given the hand. @param {string} answer */
function inOwnOrder(answer) {
  const label = hand()?.getAttribute("aria-label") ?? "";
  const names = [...document.querySelectorAll(".hand[data-rearranged] [data-name]")].map(
    (card) => card.getAttribute("data-name") ?? "",
  );
  const isOfHand = names.length && answer.startsWith(`${label}: `);
  return isOfHand ? answer.replace(/^[^.]*/, () => words.zone.spread(label, names.length, names)) : answer;
}

export class Player {
  /** Moves put forward by a hint, or by a command that could mean several. @type {LegalMove[]} */
  offered = [];

  /** @type {Picks | null} */
  #picks = null;
  #picksFor = "";
  #sent = "";
  /** How far back in the history the comma key has gone. @type {number | null} */
  #reading = null;

  /** @param {import("../room/session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.director = session.director;
  }

  /** The question that can be answered now. One that outlasts another seat's move stays open while that is shown. */
  get question() {
    const question = this.director.now?.table.question;
    return question && question.id !== this.#sent && this.director.stillAsks(question) ? question : null;
  }

  get picks() {
    const [now, question] = [this.director.now, this.question];
    if (!now || !question) return null;
    if (this.#picksFor !== question.id) {
      this.#picks = new Picks(question.moves, now.book, now.table.scene.zones, now.table.seat);
      this.#picksFor = question.id;
      this.offered = [];
    }
    return this.#picks;
  }

  /** The move that a hint or the coach suggests. */
  get suggested() {
    const text = this.offered.length === 1 ? this.offered[0].text : this.director.now?.table.coaching?.move;
    return this.picks?.way(text);
  }

  /**
   * While cards travel, a tap only hurries them. Somebody who has heard the question, though, means to answer it.
   * @param {Touch} touch @param {boolean} byKey
   */
  async touch(touch, byKey) {
    if (this.director.busy && !this.question) {
      const answers = byKey && this.director.hasAsked;
      await this.director.hurry();
      if (!answers || !this.question) return;
    }
    const { picks, session } = this;
    if (byKey && this.repeatsQuestion()) return;
    session.notice = null;
    if (session.panel === "log") session.open("");
    if (picks?.has(touch.key)) {
      picks.remove(touch.key);
    } else if (picks?.add(touch)) {
      const move = picks.settled();
      if (move) return this.play(move);
      this.#guide(picks, touch);
    } else {
      this.#refuse([...(picks?.touched ?? []), touch]);
    }
    session.changed();
  }

  /** For a key that may have been meant for the question before. @returns {boolean} whether it was so */
  repeatsQuestion() {
    const soon = Boolean(this.question) && this.director.announcer.isTooSoon();
    if (soon) this.session.tell(this.director.now?.table.scene.prompt ?? "");
    return soon;
  }

  /** Say what the move still needs, and go to it if it lies outside the hand. @param {Picks} picks @param {Touch} touch */
  async #guide(picks, touch) {
    const complete = picks.complete();
    const whole = complete.length === 1 ? complete[0] : undefined;
    const next = [...picks.lit()];
    const more = picks.touched.some(({ thing }) => kindOf(thing) === "card");
    const kinds = [
      ...next.map(kindOf).map((kind) => (kind === "card" && more ? "more" : kind)),
      ...(complete.length ? ["button"] : []),
    ];
    const text = whole ? words.table.confirm(whole.label, whole.preview) : words.table.next(kinds);
    if (whole?.preview) this.session.notice = { text: whole.preview, refused: false };
    say(words.table.picked(touch.label, text));
    this.session.changed();
    await Promise.resolve();
    if (complete.length && !next.length) focusOn(document.querySelector(".actions :is([data-move], .chooser button)"));
    else if (!complete.length && !next.some((thing) => kindOf(thing) === kindOf(touch.thing))) {
      focusOn(document.querySelector(".lit.suggested") ?? document.querySelector(".felt .lit, .hand .lit"));
    }
  }

  /** @param {Touch[]} touched */
  #refuse(touched) {
    /** @type {{cards: string[], zone?: string, depth?: number, seat?: number}} */
    const about = { cards: [] };
    for (const { thing } of touched) {
      const [kind, ...parts] = thing.split(":");
      if (kind === "card") about.cards.push(parts.join(":"));
      if (kind === "laid") about.cards.push(parts.at(-1) ?? "");
      if (kind === "seat") about.seat = Number(parts[0]);
      if (kind === "depth" || kind === "place") about.depth = Number(parts.pop());
      if (kind === "depth" || kind === "place" || kind === "zone") about.zone = parts.join(":");
    }
    this.session.ask("why", about);
  }

  cancel() {
    if (!this.picks?.touched.length && !this.offered.length) return;
    this.#returnToHand();
    if (this.picks) this.picks.touched = [];
    this.offered = [];
    this.session.notice = null;
    say(words.table.cancelled);
    this.session.changed();
  }

  #returnToHand() {
    const fromHand = this.picks?.touched.some(({ thing }) => kindOf(thing) === "card");
    if (fromHand && !hand()?.contains(document.activeElement)) focusOn(hand(), true);
  }

  /** @param {LegalMove} move */
  async play(move) {
    const question = this.question;
    if (!question) return;
    this.#returnToHand();
    if (document.activeElement?.closest(".felt")) focusOn(hand(), true);
    this.#sent = question.id;
    this.#moved();
    // The server may be playing a formality at this very moment, and to lose that race is no fault.
    const asker = question.automatic ? this.session.connection : this.session;
    await asker.ask("move", { question: question.id, move: move.text });
    this.#sent = this.#picksFor = "";
    this.session.changed();
  }

  #moved() {
    this.session.notice = null;
    this.director.inspecting = "";
    this.director.closeUp = null;
    this.#reading = null;
    this.session.changed();
  }

  /** @param {string} text @returns {Promise<boolean>} whether it was understood */
  async command(text) {
    this.director.hurry();
    this.#moved();
    const reply = await this.session.ask(
      "command",
      { text, question: this.director.latest?.question?.id ?? null },
      inOwnOrder,
    );
    if (this.picks) this.offered = reply.moves ?? [];
    if (reply.action === "rules") this.session.open("rules");
    if (reply.action === "history") this.session.tell(this.director.history.slice(-10).map(textOf).join("\n"));
    if (reply.action === "concede") this.session.open("concede");
    if (reply.action === "quit") go("/");
    if (reply.action === "save") this.#save();
    this.session.changed();
    return reply.ok || reply.fault === "ambiguous";
  }

  #save() {
    const link = /** @type {HTMLElement | null} */ (document.querySelector("a[download]"));
    if (link) link.click();
    else this.session.tell(words.table.savedAlready);
  }

  async hint() {
    this.director.hurry();
    const asked = this.director.latest?.question?.id;
    const reply = await this.session.ask("hint");
    if (!this.picks || this.question?.id !== asked) return;
    this.picks.touched = [];
    this.offered = reply.moves ?? [];
    this.session.changed();
  }

  /** @param {string} about */
  query(about) {
    this.director.hurry();
    this.session.ask("query", { about }, inOwnOrder);
  }

  /** Read an older or a newer entry of the history. @param {-1 | 1} way */
  read(way) {
    const { history } = this.director;
    const at = (this.#reading ?? history.length) + way;
    if (!history[at]) return this.session.tell(way < 0 ? words.log.noOlder : words.log.noNewer);
    this.#reading = at;
    this.session.tell(textOf(history[at]));
  }
}
