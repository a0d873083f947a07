// What lingers on the table after an event: calls, cards turned together, cards that were shown, and contests.

import { cardsIn, nameOf, seatIn } from "./zones.js";

const MOVES_ON_SHOW_TO_SPECTATORS = 4;

export class Traces {
  /** The last call of each seat. @type {Map<number, {text: string, beat: number}>} */
  calls = new Map();
  /** The cards that were last turned together. @type {Map<number, string>} */
  turned = new Map();
  turnings = 0;
  /** Shown to this seat, and not yet dismissed. @type {{zone: string, cards: string[], beat: number, changed?: boolean}[]} */
  shown = [];
  /** The zones that cards have gone to since this seat last moved. @type {Set<string>} */
  filled = new Set();
  /** The moves that decided something. @type {{beat: number, contests: Contest[]}[]} */
  decided = [];
  /** Which of those is on the felt. @type {number | null} */
  onShow = null;
  /** The number of this seat's last move. */
  ownBeat = 0;
  #playedSince = 0;

  /** @param {GameBook} book @param {string[]} names @param {number | null} seat */
  constructor(book, names, seat) {
    this.book = book;
    this.names = names;
    this.seat = seat;
  }

  /**
   * A player goes on by making a move of their own. Nobody is at a television, so there the game's moves do it.
   * @param {Beat} beat @param {boolean} automatic it was made for this seat
   */
  begin(beat, automatic) {
    const own = this.seat !== null && beat.seat === this.seat && !automatic;
    if (own) this.ownBeat = beat.number;
    if (own) this.shown = this.shown.filter(({ zone, changed }) => !changed && seatIn(zone) !== null);
    if (this.seat === null)
      this.shown = this.shown.filter((row) => beat.number - row.beat < MOVES_ON_SHOW_TO_SPECTATORS);
    if (this.#turnsIn(beat)) this.#playedSince++;
    const passed = this.seat === null && this.#playedSince >= MOVES_ON_SHOW_TO_SPECTATORS;
    if (own || passed || beat.contests) this.onShow = null;
  }

  /** @param {number} beat @param {Contest[] | undefined} contests */
  decide(beat, contests) {
    if (!contests) return;
    this.decided = [...this.decided.filter((each) => each.beat !== beat), { beat, contests }];
    this.onShow = this.decided.length - 1;
    this.#playedSince = 0;
    this.turned = new Map();
  }

  /** The result lies beside the last contest, if that brought it about. @param {number} beat @param {Contest} result */
  end(beat, result) {
    const last = this.decided.at(-1);
    this.shown = [];
    this.decide(beat + 1, [...(last?.beat === beat ? last.contests.slice(-1) : []), result]);
  }

  /**
   * Turn the cards that several seats sealed: the first to leave each of them in this beat.
   * @param {Beat} beat
   * @returns {Map<GameEvent, number>} the events that move them, with their seats
   */
  turnTogether(beat) {
    const events = beat.lines.flatMap((line) => line.events ?? []);
    const players = events.flatMap((event) => (event.event === "played" ? [seatIn(event.seat)] : []));
    const moves = new Map();
    if (players.length < 2) return moves;
    this.turned = new Map();
    this.turnings++;
    for (const event of events) {
      if (event.event !== "moved" || event.count !== 1 || !event.cards) continue;
      const seat = seatIn(event.source);
      if (seat === null || !players.includes(seat) || this.turned.has(seat)) continue;
      this.turned.set(seat, event.cards);
      moves.set(event, seat);
    }
    return moves;
  }

  /** @param {GameEvent} event @param {Beat} beat */
  note(event, beat) {
    if (event.event === "moved") {
      if (beat.seat !== null) this.filled.add(event.target);
      for (const row of this.shown) row.changed ||= [event.source, event.target].includes(row.zone);
    } else if (event.event === "played") {
      if (this.seat === null || seatIn(event.seat) === this.seat) this.filled.clear();
      const args = event.args.map((arg, at) => this.#spoken(event.kinds[at], arg ?? ""));
      this.#call(seatIn(event.seat), event.verb, args, beat);
    } else if (event.event === "announced") {
      this.#call(seatIn(event.seat), event.call, [], beat);
    } else if (event.event === "sealed" && seatIn(event.seat) === this.seat && !this.#turnsIn(beat)) {
      this.turned = new Map();
    } else if (event.event === "shown" && event.cards && (this.seat === null || seatIn(event.zone) !== this.seat)) {
      this.shown = [
        ...this.shown.filter(({ zone }) => zone !== event.zone),
        { zone: event.zone, cards: cardsIn(event), beat: beat.number },
      ];
    }
  }

  /** @param {Beat} beat */
  #turnsIn(beat) {
    return beat.lines.some((line) => line.events?.some(({ event }) => event === "played"));
  }

  /** @param {string} kind @param {string} arg */
  #spoken(kind, arg) {
    if (kind === "seat") return this.names[seatIn(arg) ?? 0];
    return kind === "card" ? nameOf(this.book, arg) : arg;
  }

  /** @param {number | null} seat @param {string} name @param {string[]} args @param {Beat} beat */
  #call(seat, name, args, beat) {
    const text = this.book.layout.calls[name]?.replace(/\{(\d)\}/g, (_, at) => args[at] ?? "");
    if (text && seat !== null) this.calls.set(seat, { text, beat: beat.number });
  }
}
