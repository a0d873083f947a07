// A room's WebSocket, which comes back by itself.

import { exported } from "../addresses.js";
import { transport } from "../transport.js";
import { words } from "../words.js";

const PING_EVERY = 20_000;
const PATIENCE = 8_000;
const LONGEST_WAIT = 5_000;

export class Connection {
  /** @type {import("../transport.js").Socket | null} */
  #socket = null;
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #nextId = 1;
  #failures = 0;
  #retry = 0;
  #heard = 0;
  #ended = new AbortController();

  /**
   * @param {string} code
   * @param {() => {token: string, public: boolean, overheard: boolean}} hello
   * @param {(message: News | Reply) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(code, hello, onMessage, onLost) {
    this.code = code;
    this.hello = hello;
    this.onMessage = onMessage;
    this.onLost = onLost;
    const { signal } = this.#ended;
    // A phone that was locked may hold a socket that looks open and is dead.
    const pings = setInterval(() => this.#prove(), PING_EVERY);
    signal.addEventListener("abort", () => clearInterval(pings));
    document.addEventListener("visibilitychange", () => document.hidden || this.#prove(), { signal });
    addEventListener("online", () => this.#prove(), { signal });
    this.#connect();
  }

  /** @param {string} type @param {object} fields @returns {Promise<Reply>} */
  ask(type, fields = {}) {
    const id = this.#nextId++;
    return new Promise((resolve) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) return resolve(unanswered(id));
      this.#waiting.set(id, resolve);
      this.#socket.send(JSON.stringify({ type, id, ...fields }));
    });
  }

  close() {
    this.#ended.abort();
    this.#drop();
  }

  #connect() {
    this.#drop();
    const socket = transport.connect(this.code);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.hello() }));
    socket.onclose = () => this.#lost();
    socket.onmessage = ({ data }) => {
      /** @type {News | Reply} */
      const message = JSON.parse(data);
      this.#heard++;
      if (message.type === "room" || message.type === "door") this.#failures = 0;
      if (message.type === "goodbye") this.close();
      const answer = message.type === "reply" && this.#waiting.get(message.id ?? 0);
      if (!answer) return this.onMessage(message);
      this.#waiting.delete(message.id ?? 0);
      answer(message);
    };
  }

  #drop() {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    for (const [id, answer] of this.#waiting) answer(unanswered(id));
    this.#waiting.clear();
  }

  #lost() {
    this.#drop();
    this.onLost();
    this.#retry = setTimeout(() => this.#connect(), Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++));
  }

  #prove() {
    if (exported) return; // no network lies between a page and its worker
    const [socket, heard] = [this.#socket, this.#heard];
    if (!socket) return this.#connect();
    this.ask("ping");
    setTimeout(() => this.#socket === socket && this.#heard === heard && this.#lost(), PATIENCE);
  }
}

/** @param {number} id @returns {Reply} */
const unanswered = (id) => ({ type: "reply", id, ok: false, text: words.room.notSent });
