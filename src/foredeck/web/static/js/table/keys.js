// The keys, which are the same in every game. Each has a button too.

import { hush } from "../access/speech.js";
import { settings } from "../settings.js";
import { words } from "../words.js";

/** @typedef {import("./player.js").Player} Player */

/** @param {keyof typeof words.keys} about @param {string} key */
const query = (about, key) => ({
  key,
  label: words.keys[about],
  press: (/** @type {Player} */ player) => player.query(about),
});

/** @type {{key: string, label: string, press: (player: Player) => void}[]} */
export const KEYS = [
  query("hand", "H"),
  query("table", "C"),
  query("counts", "E"),
  query("score", "S"),
  query("turn", "T"),
  query("last", "L"),
  query("moves", "A"),
  query("memory", "M"),
  { key: ",", label: words.keys.older, press: (player) => player.read(-1) },
  { key: ".", label: words.keys.newer, press: (player) => player.read(1) },
  { key: "I", label: words.keys.command, press: () => document.getElementById("command")?.focus() },
  { key: "?", label: words.keys.help, press: (player) => player.session.tell(help()) },
];

/** @returns {string} */
const help = () => words.keyHelp(KEYS.map(({ key, label }) => `${words.keyName(key)}: ${label}`));

/** @param {KeyboardEvent} event @param {Player} player */
export function pressKey(event, player) {
  if (event.key === "Escape") {
    hush();
    player.director.hurry();
    return player.session.panel ? player.session.open("") : player.cancel();
  }
  const typing = /** @type {Element} */ (event.target).matches("input, select, textarea");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || !settings.now.keys) return;
  const found = KEYS.find(({ key }) => key === event.key.toUpperCase());
  if (!found) return;
  event.preventDefault();
  if (settings.now.voice === "all") hush();
  found.press(player);
}
