// Says when another player has gone or come back, which the eye gets from their plate.

import { say } from "../access/speech.js";
import { words } from "../words.js";

/** Milliseconds. A reload or a glance at another app is no news. */
const GRACE = 5000;

export class Presence {
  /** By member. @type {Map<number, {timer: number, told: boolean}>} */
  #absences = new Map();

  /** @param {Room} room */
  follow({ members, sitting }) {
    const seated = members.filter(({ id, bot }) => !bot && sitting?.seats.some(({ member }) => member === id));
    for (const [id, { timer, told }] of this.#absences) {
      const member = seated.find((each) => each.id === id);
      if (member && !member.online) continue;
      clearTimeout(timer);
      this.#absences.delete(id);
      if (member && told) say(words.room.back(member.name), words.room.back(member.name));
    }
    for (const { id, name, online } of seated) {
      if (online || this.#absences.has(id)) continue;
      const tell = () => {
        absence.told = true;
        say(words.room.away(name), words.room.away(name));
      };
      const absence = { timer: window.setTimeout(tell, GRACE), told: false };
      this.#absences.set(id, absence);
    }
  }

  /** For when this device is the one that has gone, and hears no more. */
  forget() {
    for (const { timer } of this.#absences.values()) clearTimeout(timer);
    this.#absences.clear();
  }
}
