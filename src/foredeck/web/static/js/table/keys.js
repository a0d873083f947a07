// The keys, which are the same in every game. Each has a button too.

import { focusOn } from "../access/focus.js";
import { hush } from "../access/speech.js";
import { settings } from "../settings.js";
import { useLayoutEffect } from "../ui.js";
import { words } from "../words.js";
import { goToAnswers } from "./answers.js";
import { boardOf } from "./board.js";
import { sightAt } from "./close-up.js";

/** @typedef {import("./player.js").Player} Player */

/** @param {keyof typeof words.keys} about @param {string} key */
const query = (about, key) => ({
  key,
  label: words.keys[about],
  press: (/** @type {Player} */ player) => player.query(about),
});

/** @param {Player} player */
function enlarge({ director, session }) {
  const sight = director.closeUp ? null : sightAt(boardOf(director), document.activeElement);
  if (!sight && !director.closeUp) return session.tell(words.card.noneInSight);
  if (session.panel) session.open("");
  director.enlarge(sight);
}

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
  {
    key: "G",
    label: words.keys.answers,
    press: (player) => player.director.hurry().then(() => goToAnswers() || player.query("turn")),
  },
  { key: "Z", label: words.keys.enlarge, press: enlarge },
  { key: ",", label: words.keys.older, press: (player) => player.read(-1) },
  { key: ".", label: words.keys.newer, press: (player) => player.read(1) },
  { key: "I", label: words.keys.command, press: () => document.getElementById("command")?.focus() },
  { key: "?", label: words.keys.help, press: (player) => player.session.tell(help()) },
];

/** @returns {string} */
const help = () => words.keyHelp(KEYS.map(({ key, label }) => `${words.keyName(key)}: ${label}`));

/** @type {Record<string, string | undefined>} */
const PUNCTUATION = { Comma: ",", Period: ".", Slash: "?" };

/**
 * What a press stands for: the character typed or, in another alphabet, the Latin one that shares its key.
 * @param {KeyboardEvent} event
 */
function characterOf(event) {
  const { key, code, ctrlKey, altKey, metaKey } = event;
  // Windows reports AltGr as Ctrl with Alt, and some layouts need it for punctuation.
  const altGr = event.getModifierState("AltGraph") || (ctrlKey && altKey && /^\p{P}$/u.test(key));
  if (metaKey || ((ctrlKey || altKey) && !altGr)) return "";
  const foreign = !altGr && /^[\p{L}\p{M}،؟]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return foreign ? (PUNCTUATION[code] ?? code.replace(/^Key/, "")) : key.toUpperCase();
}

/** On the whole document, since a reader's own cursor leaves focus outside the table. @param {Player} player */
export function useKeys(player) {
  useLayoutEffect(() => {
    const press = (/** @type {KeyboardEvent} */ event) => pressKey(event, player);
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [player]);
}

/** @param {KeyboardEvent} event @param {Player} player */
function pressKey(event, player) {
  const target = /** @type {Element} */ (event.target);
  const typing = target.matches("input:not([type=range]), select, textarea");
  // Some screen readers keep Escape for themselves.
  if (event.key === "Escape" || (event.key === "Backspace" && !typing)) {
    hush();
    player.director.hurry();
    if (player.director.closeUp) return player.director.enlarge(null);
    return player.session.panel ? player.session.open("") : player.cancel();
  }
  // A click on the felt leaves focus on the table itself.
  if (target.matches("main, body") && /^Arrow(Left|Right)$/.test(event.key))
    return focusOn(document.querySelector(".hand"));
  if (typing || !settings.now.keys) return;
  const found = KEYS.find(({ key }) => key === characterOf(event));
  if (!found) return;
  event.preventDefault();
  if (settings.now.voice === "all") hush();
  found.press(player);
}
