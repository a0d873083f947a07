// Plays the server's updates one event after another, keeping words and sounds in step with the cards.

import { sound } from "../access/sounds.js";
import { forgetSpeech, say } from "../access/speech.js";
import { settings } from "../settings.js";
import { Store } from "../ui.js";
import { words } from "../words.js";
import { Announcer, sentences } from "./announcer.js";
import { leaveDepartingCard } from "./hand.js";
import { Traces } from "./traces.js";
import { fly, landAll, picturesIn, riffle, tumble, zoneElement } from "./travel.js";
import { after, cardsIn, nameOf } from "./zones.js";

/** @typedef {{table: Table, book: GameBook, names: string[], pace: Pace, arrived: number, passes?: number}} Update */
/** @typedef {{number: number, seat: number | null, lines: Line[]}} Entry */

const FLIGHT = { instant: 0, quick: 220, steady: 380, slow: 600 };
const MOST_FLIGHTS_IN_A_BEAT = 7;

/** A beat's sentences for the log. An aside, such as "Bosun has chosen", is said and not kept. @param {Beat} beat */
const told = (beat) => beat.lines.filter((line) => line.text && line.kind !== "aside");

/** @param {{lines: Line[]}} entry */
export const textOf = ({ lines }) => sentences(...lines.map((line) => line.text));

export class Director extends Store {
  /** The update on show. While `busy`, the table is on its way from it to the next. @type {Update | null} */
  now = null;
  /** @type {Zone[]} */
  zones = [];
  /** @type {Entry[]} */
  history = [];
  /** @type {Traces | null} */
  traces = null;
  /** A face-up pile that is spread out to be looked through. */
  inspecting = "";
  /** The card that is enlarged. @type {import("./close-up.js").Sight | null} */
  closeUp = null;
  busy = false;
  /** The server's last word, which may not be on show yet. @type {Table | null} */
  latest = null;
  /** How often the screen has gone from one person's eyes to another's, or to nobody's. */
  passes = 0;
  announcer = new Announcer();

  /** @type {Update[]} */
  #queue = [];
  #hurried = false;
  #wake = () => {};
  #running = Promise.resolve();

  /** @param {Update} update */
  receive(update) {
    const { seat, cause } = update.table;
    if (this.latest && seat !== this.latest.seat && (cause !== "start" || seat === null)) this.passes++;
    this.latest = update.table;
    this.#queue.push({ ...update, passes: this.passes });
    if (update.table.cause !== "move" && update.table.cause !== "change") this.hurry();
    if (!this.busy) this.#running = this.#run();
  }

  /** @param {Question} question */
  stillAsks(question) {
    return this.latest?.question?.id === question.id;
  }

  /** Whether the open question has been said, which is before its cards have landed. */
  get hasAsked() {
    const { prompted } = this.announcer;
    return prompted !== undefined && prompted === this.latest?.question?.id;
  }

  /** Skip to the end of what is waiting to be shown. Nothing goes unsaid. */
  async hurry() {
    if (!this.busy) return;
    this.#hurried = true;
    landAll();
    this.#wake();
    await this.#running;
  }

  stop() {
    this.#queue = [];
    this.announcer.forget();
    this.hurry();
  }

  /** @param {string} name */
  inspect(name) {
    const zone = this.zones.find((other) => other.name === name);
    if (!zone || !this.now) return;
    const { book } = this.now;
    this.inspecting = name === this.inspecting ? "" : name;
    const names = zone.cards.map((card) => nameOf(book, card ?? ""));
    if (this.inspecting) say(words.zone.spread(zone.label, names.length, names));
    this.changed();
  }

  /** @param {import("./close-up.js").Sight | null} sight */
  enlarge(sight) {
    this.closeUp = sight;
    this.changed();
  }

  /** @param {number | null} at */
  showContests(at) {
    if (this.traces) this.traces.onShow = at;
    this.changed();
  }

  dismiss() {
    if (this.traces && !this.inspecting) this.traces.shown = [];
    this.inspecting = "";
    this.changed();
  }

  async #run() {
    this.busy = true;
    try {
      for (let update = this.#queue.shift(); update; update = this.#queue.shift()) await this.#show(update);
    } finally {
      this.busy = this.#hurried = false;
      this.changed();
    }
  }

  /** @param {Update} update */
  async #show(update) {
    const { table, book, names } = update;
    const wasAsked = this.now?.table.question;
    const isNews = table.cause === "move" || table.cause === "change";
    if (!isNews || !this.traces) this.#clear(update);
    const traces = /** @type {Traces} */ (this.traces);
    traces.names = names;
    if (isNews || table.cause === "start") {
      const known = new Set(this.zones.map(({ name }) => name));
      const fresh = table.scene.zones.filter(({ name }) => !known.has(name));
      this.zones = [...this.zones, ...fresh.map((zone) => ({ ...zone, cards: [] }))];
      leaveDepartingCard(table);
      for (const beat of table.beats) {
        this.announcer.move(update, beat, Boolean(wasAsked?.automatic));
        traces.begin(beat, Boolean(wasAsked?.automatic));
        await this.#play(beat, book, update.pace, traces);
        traces.decide(beat.number, beat.contests);
      }
      if (table.ending && table.beats.length) sound(table.ending.winners.includes(table.seat ?? -1) ? "win" : "end");
      else if (table.question && !wasAsked && !table.question.automatic) sound("turn");
    } else {
      for (const beat of table.beats) this.#recall(beat, traces);
      this.announcer.summary(update);
    }
    if (table.ending && table.beats.length) traces.end(table.beats[table.beats.length - 1].number, table.ending.result);
    this.now = update;
    this.zones = table.ending?.zones ?? table.scene.zones;
    this.changed();
  }

  /** @param {Update} update */
  #clear(update) {
    const { table, book, names } = update;
    if (this.now && update.passes !== this.now.passes) forgetSpeech();
    this.traces = new Traces(book, names, table.seat);
    this.history = [];
    this.zones = [];
    this.inspecting = "";
    this.closeUp = null;
    this.announcer.forget();
    if (table.cause === "start") {
      this.#hurried = false;
      this.now = { ...update, table: { ...table, question: null, ending: null } };
    }
  }

  /** @param {Beat} beat @param {Traces} traces */
  #recall(beat, traces) {
    traces.begin(beat, false);
    traces.turnTogether(beat);
    for (const event of beat.lines.flatMap((line) => line.events ?? [])) traces.note(event, beat);
    traces.decide(beat.number, beat.contests);
    const lines = told(beat);
    if (lines.length) this.history.push({ number: beat.number, seat: beat.seat, lines });
  }

  /** @param {Beat} beat @param {GameBook} book @param {Pace} pace @param {Traces} traces */
  async #play(beat, book, pace, traces) {
    const events = beat.lines.flatMap((line) => line.events ?? []);
    const flights = events.filter(({ event }) => event === "moved" || event === "rolled").length;
    const flight = FLIGHT[pace] * Math.min(1, MOST_FLIGHTS_IN_A_BEAT / flights);
    const time = () => (this.#hurried || document.hidden ? 0 : flight / this.#haste());
    const lines = told(beat);
    /** @type {Entry} */
    const entry = { number: beat.number, seat: beat.seat, lines: [] };
    if (lines.length) this.history.push(entry);

    const turned = traces.turnTogether(beat);
    if (turned.size) {
      for (const [at, card] of [...traces.turned.values()].entries())
        sound(book.layout.pictures[card]?.sound, at * 0.45);
      await this.#pause(time() * 3);
    } else if (flights && !time()) sound("card");
    let landedIn = "";
    for (const line of beat.lines) {
      if (lines.includes(line)) entry.lines.push(line);
      for (const event of line.events ?? []) {
        traces.note(event, beat);
        if (event.event === "gathered") traces.decide(beat.number, beat.contests); // before the next deal
        if (event.event === "counted" && event.change > 0) sound("coin");
        if (event.event === "moved") {
          // A card that decides something, such as the last of a trick, is not swept up before it is seen.
          if (event.cards && event.source === landedIn) await this.#pause(time() * 2);
          landedIn = event.cards ? event.target : "";
        }
        if (time()) await this.#animate(event, book, time(), turned.get(event));
        else this.zones = after(this.zones, event);
      }
      if (lines.includes(line) && line !== lines.at(-1) && time()) await this.#pause(time() * 0.7);
    }
  }

  /** The further the table lags behind the server, the faster the cards go. */
  #haste() {
    return 1 + this.#queue.length / 2;
  }

  /** @param {GameEvent} event @param {GameBook} book @param {number} time @param {number} [turnedBy] */
  async #animate(event, book, time, turnedBy) {
    if (event.event === "shuffled") {
      await this.#drawn();
      sound("shuffle");
      if (!settings.now.reducedMotion) riffle(event.zone, time);
    } else if (event.event === "rolled") {
      this.zones = after(this.zones, event);
      await this.#drawn();
      sound("shuffle");
      if (!settings.now.reducedMotion) tumble(event, time);
    } else if (event.event === "moved") {
      await this.#drawn();
      const cards = event.cards ? cardsIn(event) : Array(event.count).fill(null);
      const source = zoneElement(turnedBy === undefined ? event.source : `turned:${turnedBy}`);
      const starts = picturesIn(source, cards).map((picture) => picture.getBoundingClientRect());
      this.zones = after(this.zones, event);
      await this.#drawn();
      sound("card");
      if (!settings.now.reducedMotion) fly(book, cards, starts, picturesIn(zoneElement(event.target), cards), time);
    } else {
      this.zones = after(this.zones, event);
      return;
    }
    await this.#pause(time);
  }

  /** Preact draws in a microtask, which is queued ahead of this one. */
  async #drawn() {
    this.changed();
    await Promise.resolve();
  }

  /** @param {number} time */
  #pause(time) {
    if (!time || this.#hurried) return undefined;
    this.changed();
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(this.#wake, time);
    });
  }
}
