// This device's visit to a room: what the server has said, and the requests that go back.

import { sound } from "../access/sounds.js";
import { interrupt, say } from "../access/speech.js";
import { exported } from "../addresses.js";
import { getDealtBook, justOpened } from "../api.js";
import { dropTicket, keepTicket } from "../saved/tickets.js";
import { settings } from "../settings.js";
import { Director } from "../table/director.js";
import { Store } from "../ui.js";
import { words } from "../words.js";
import { Connection } from "./connection.js";
import { newsOf } from "./news.js";
import { Presence } from "./presence.js";
import { dropTelevision } from "./televisions.js";

const CHAT_KEPT = 200;

/** The server words a game for spectators too only if a voice here is to say it. */
const isOverheard = () => settings.now.voice === "public";

export class Session extends Store {
  /** @type {Room | null} */
  room = null;
  /** All that is known while the host has yet to let this device in. @type {Door | null} */
  door = null;
  /** Of everybody who has been seen in the room. @type {Set<string>} */
  names = new Set();
  /** @type {ChatLine[]} */
  chat = [];
  unread = 0;
  online = true;
  /** Why the visit is over, if it is. @type {{fault: string, text: string} | null} */
  farewell = null;
  /** The last answer or refusal, shown until the next move. @type {{text: string, refused: boolean, ruling?: boolean} | null} */
  notice = null;
  /** The panel that is open beside the table. */
  panel = "";
  director = new Director();
  #presence = new Presence();
  #closed = new AbortController();
  /** The room's own notice, if it came with the table that is next to arrive, which must not clear it. @type {this["notice"]} */
  #caption = null;

  /** Messages are taken in order, though one may have to wait for a game's book. */
  #inbox = Promise.resolve();

  /** @param {Admission} ticket @param {boolean} television */
  constructor(ticket, television) {
    super();
    this.ticket = ticket;
    this.television = television;
    this.director.watch(() => this.changed());
    this.connection = new Connection(
      ticket.code,
      () => ({ token: ticket.token, public: television, overheard: isOverheard() }),
      (message) => {
        this.#inbox = this.#inbox.then(() => this.#take(message)).catch((error) => this.tell(error.message, true));
      },
      () => this.#setOnline(false),
    );
    for (const sign of ["click", "keyup", "visibilitychange"]) {
      document.addEventListener(sign, () => document.hidden || this.#comeBack(), { signal: this.#closed.signal });
    }
    let overheard = isOverheard();
    this.unwatch = settings.watch(() => {
      if (overheard === isOverheard()) return;
      overheard = isOverheard();
      this.connection.ask("overheard", { on: overheard });
    });
  }

  close() {
    this.#closed.abort();
    this.unwatch();
    this.connection.close();
    this.director.stop();
    this.#presence.forget();
  }

  get isHost() {
    return Boolean(this.room?.you.includes(this.room.host));
  }

  /** Whether the game has gone on without a seat's player, who then only watches. @param {number} seat */
  hasGivenUp(seat) {
    const seats = this.room?.sitting?.seats ?? [];
    return seats.length > 2 && seats[seat].conceded;
  }

  /** The seats that are played from this device. */
  get seatsHere() {
    const here = this.television ? [] : (this.room?.you ?? []);
    return (this.room?.sitting?.seats ?? []).flatMap((chair, seat) => (here.includes(chair.member) ? [seat] : []));
  }

  /** Send a request, and show and say the answer. @param {string} type @param {object} [fields] */
  async ask(type, fields, reword = (/** @type {string} */ text) => text) {
    const { passes } = this.director;
    const reply = await this.connection.ask(type, fields);
    await this.#inbox;
    if (this.farewell) return reply;
    // An answer that comes after the device has changed hands is not for whoever holds it now.
    if (reply.text && passes === this.director.passes) this.tell(reword(reply.text), !reply.ok || type === "why");
    // A control that was changed in vain goes back to what the room says.
    else this.changed();
    return reply;
  }

  /** @param {string} text */
  tell(text, refused = false) {
    this.notice = { text, refused };
    if (refused) sound("refuse");
    (refused ? interrupt : say)(text);
    this.changed();
  }

  /** @param {string} panel */
  open(panel) {
    this.panel = panel;
    if (panel === "chat") this.unread = 0;
    this.changed();
  }

  /** A bot that took over when time ran out gives way at any sign of the person. */
  #comeBack() {
    const chair = this.room?.sitting?.seats[this.director.now?.table.seat ?? -1];
    if (chair?.until_back && this.room?.phase === "playing") this.connection.ask("take_back", { member: chair.member });
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    if (online) this.notice = null;
    else {
      // A reload closes the socket too, and a short break is no news.
      setTimeout(() => this.online || this.#closed.signal.aborted || interrupt(words.room.reconnecting), 1000);
      this.#presence.forget();
    }
    this.changed();
  }

  /** @param {News | Reply} message */
  async #take(message) {
    if (message.type === "room") this.#takeRoom(message);
    else if (message.type === "door") this.door = message;
    else if (message.type === "table") await this.#takeTable(message);
    else if (message.type === "chat") this.#takeChat(message.lines, message.history);
    else if (message.type === "reply") this.tell(message.text, !message.ok);
    else {
      // Any other cause may pass, and the token is the only key to the seat.
      if (message.fault === "not-found") (this.television ? dropTelevision : dropTicket)(this.ticket.token);
      this.farewell = message;
    }
    this.changed();
  }

  /** @param {Room} room */
  #takeRoom(room) {
    const news = newsOf(this.room, room);
    if (news) say(news, news);
    const moved = room.members.filter(({ id }) => room.moved.includes(id) && !this.room?.moved.includes(id));
    for (const { name } of moved) interrupt(words.people.wasMoved(name));
    this.room = room;
    this.#caption = null;
    for (const { name } of [...room.members, ...(room.sitting?.seats ?? []), ...room.offers.let_in])
      this.names.add(name);
    this.#presence.follow(room);
    this.#setOnline(true);
    // "Invite phones" makes a room and opens it, at one press.
    if (!room.sitting && justOpened.delete(this.ticket.code) && !exported) this.ask("invite");
  }

  /** @param {Table} table */
  async #takeTable(table) {
    const arrived = performance.now();
    const {
      sitting,
      settings: { pace },
    } = /** @type {Room} */ (this.room);
    if (!sitting) return;
    // The game was dealt before the socket opened, but its maker has yet to see the deal.
    if (justOpened.delete(this.ticket.code)) table.cause = "start";
    const book = await getDealtBook(sitting);
    if (table.cause !== "change" && (table.cause !== "move" || table.ending)) {
      if (!this.television) keepTicket({ ...this.ticket, title: book.title, unfinished: !table.ending });
      this.notice = this.#caption;
    }
    this.#caption = null;
    if (table.beats.length && this.notice?.refused) this.notice = null;
    const ruling = table.beats.flatMap(({ lines }) => lines).findLast(({ kind }) => kind === "ruling");
    if (ruling && table.cause === "move" && !sitting.lesson && !table.ending) {
      this.notice = { text: ruling.text, refused: false, ruling: true };
    }
    if (table.cause === "start" && this.panel === "people") this.panel = "";
    const { passes } = this.director;
    this.director.receive({ table, book, names: sitting.seats.map(({ name }) => name), pace, arrived });
    if (passes !== this.director.passes) this.panel = "";
  }

  /** @param {ChatLine[]} lines @param {boolean} history */
  #takeChat(lines, history) {
    this.chat = (history ? lines : [...this.chat, ...lines]).slice(-CHAT_KEPT);
    if (history) return;
    for (const { name, text } of lines) {
      const heard = name === null ? text : words.chat.said(name, text);
      say(heard, heard);
      if (this.panel === "chat") continue;
      this.notice = { text: heard, refused: false };
      if (name === null) this.#caption = this.notice;
      else this.unread++;
    }
  }
}
