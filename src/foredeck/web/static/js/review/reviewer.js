// One replay's reviews: which seat's is on show, and how far it has got.

import { interrupt, say } from "../access/speech.js";
import { advanceReview } from "../api.js";
import { Store } from "../ui.js";
import { words } from "../words.js";

export class Reviewer extends Store {
  seat = 0;
  deeper = false;
  done = 0;
  /** @type {Review | null} */
  review = null;
  error = "";
  /** The finding that was last shown in the replay, by its button's name. */
  visited = "";
  /** How many have been shown, so that one is spoken even if the replay is at its move already. */
  visits = 0;
  /** The work in hand, if any has been begun. @type {object | null} */
  #job = null;

  /**
   * @param {string | Blob} record @param {import("../table/replay-session.js").ReplaySession} session
   * @param {Replay} replay @param {boolean} wanted at once
   */
  constructor(record, session, replay, wanted) {
    super();
    this.record = record;
    this.session = session;
    if (wanted && replay.winners) this.open(replay.side);
  }

  get isOpen() {
    return this.session.panel === "review";
  }

  /** @param {Replay["side"]} side the one on show, which is reviewed if it is a seat's */
  open(side) {
    const seat = typeof side === "number" ? side : this.seat;
    if (!this.#job || seat !== this.seat) this.begin(seat);
    this.session.open("review");
  }

  /** @param {string} name that of the finding's button */
  visit(name) {
    this.visited = name;
    this.visits++;
    this.changed();
  }

  close() {
    this.session.open("");
  }

  /** The host works only while it is asked to. */
  stop() {
    this.#job = null;
  }

  /** @param {number} seat */
  async begin(seat, deeper = false) {
    const job = {};
    this.#job = job;
    Object.assign(this, { seat, deeper, done: 0, review: null, error: "", visited: "" });
    this.changed();
    while (!this.review && !this.error) {
      const answer = await advanceReview(this.record, seat, deeper).catch(({ message }) => ({ error: message }));
      if (this.#job !== job) return;
      Object.assign(this, answer);
      this.changed();
    }
    if (this.review) say(words.review.ready(this.review.verdict));
    else interrupt(this.error);
  }
}
