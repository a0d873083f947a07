// Somebody who asks about a replay, with the same keys and Command box as a player.

import { interrupt, say } from "../access/speech.js";
import { Store } from "../ui.js";
import { Player } from "./player.js";

/** The part of a room's session that a player's questions need. */
export class ReplaySession extends Store {
  online = true;
  panel = "";
  names = new Set();
  /** @type {{text: string, refused: boolean} | null} */
  notice = null;
  /** Answers for the move on show. @type {(text: string) => Promise<string>} */
  answer = async () => "";

  /** @param {import("./director.js").Director} director */
  constructor(director) {
    super();
    this.director = director;
    this.player = new Player(/** @type {import("../room/session.js").Session} */ (/** @type {unknown} */ (this)));
  }

  /** @param {string} _ the type of request @param {{about?: string, text?: string}} fields */
  async ask(_, { about, text }) {
    try {
      this.tell(await this.answer(about ?? text ?? ""));
      return { ok: true };
    } catch (refusal) {
      this.tell(/** @type {Error} */ (refusal).message, true);
      return { ok: false };
    }
  }

  /** @param {string} text */
  tell(text, refused = false) {
    this.notice = { text, refused };
    (refused ? interrupt : say)(text);
    this.changed();
  }

  /** @param {string} panel */
  open(panel) {
    this.panel = panel;
    this.changed();
  }
}
