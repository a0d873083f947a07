// What lingers on the table after an event: calls, cards turned together, and cards that were shown.

import { cardsIn, nameOf, seatIn } from "./zones.js";

export class Traces {
  /** The last call of each seat. @type {Map<number, {text: string, beat: number}>} */
  calls = new Map();
  /** The cards that were last turned together. @type {Map<number, string>} */
  turned = new Map();
  turnings = 0;
  /** Shown to this seat, and not yet dismissed. @type {{zone: string, cards: string[], beat: number}[]} */
  shown = [];
  /** The zones that cards have gone to since this seat last moved. @type {Set<string>} */
  filled = new Set();

  /** @param {GameBook} book @param {string[]} names @param {number | null} seat */
  constructor(book, names, seat) {
    this.book = book;
    this.names = names;
    this.seat = seat;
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
