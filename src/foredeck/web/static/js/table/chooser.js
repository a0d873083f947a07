// Many moves that differ only in numbers or words, such as bids, are put together a part at a time.

import { Card } from "../art/card.js";
import { Die } from "../art/die.js";
import { Glyph } from "../art/icon.js";
import { classes, html, useLayoutEffect, useState } from "../ui.js";
import { words } from "../words.js";
import { MoveButton } from "./actions.js";
import { nameOf } from "./zones.js";

/** @typedef {import("./player.js").Player} Player */

const MOST_BUTTONS = 4;
const MOST_NUMBERS = 7; // that fit across a phone

/** @param {LegalMove[]} moves @param {number} at */
const valuesAt = (moves, at) => [...new Set(moves.map(({ args }) => `${args[at].value}`))];

/** The places of the arguments in which a verb's moves differ. @param {LegalMove[]} moves */
const varying = (moves) => moves[0].args.flatMap((_, at) => (valuesAt(moves, at).length > 1 ? [at] : []));

/** The moves of each verb that has too many for a button each. @param {LegalMove[]} moves */
export function choosable(moves) {
  if (moves.length <= MOST_BUTTONS) return [];
  const byVerb = [...new Set(moves.map(({ verb }) => verb))].map((name) => moves.filter(({ verb }) => verb === name));
  return byVerb.filter((alike) => alike.length > 1 && varying(alike).every((at) => alike[0].args[at].kind !== "cards"));
}

/** The face of a die that a value names, if the game has dice. @param {GameBook} book @param {{value: unknown}} argument */
export function faceNamed(book, { value }) {
  const face = `${words.chooser.faces.findIndex((word) => word.test(`${value}`)) + 1 || value}`;
  return book.families.some(({ faces }) => faces.includes(face)) ? face : undefined;
}

/** @param {GameBook} book @param {string[]} names @param {LegalMove} move @param {number} at */
function pictureOf(book, names, { args }, at) {
  const { kind, value } = args[at];
  const isFace = at === args.length - 1 && (kind === "choice" || (kind === "number" && at > 0));
  const face = isFace && faceNamed(book, args[at]);
  if (face) return html`<${Die} look=${book} face=${face} />`;
  const hue = kind === "choice" && book.colours[value.toString().toLowerCase()];
  if (hue) return html`<span class="swatch" style=${{ background: hue }} /><span>${value}</span>`;
  if (kind === "card") return html`<${Card} look=${book} card=${value} /><span>${nameOf(book, `${value}`)}</span>`;
  return html`<span>${kind === "seat" ? names[Number(value)] : `${value}`.replace(/(?<=\S)[-_]/g, " ")}</span>`;
}

/** @param {{player: Player, moves: LegalMove[]}} props */
export function Chooser({ player, moves }) {
  const { book, names } = /** @type {import("./director.js").Update} */ (player.director.now);
  const [text, choose] = useState(moves[0].text);
  const suggested = player.suggested?.move.text;
  useLayoutEffect(() => void (suggested && choose(suggested)), [suggested]);
  const chosen = moves.find((move) => move.text === text) ?? moves[0];
  const parts = varying(moves);
  // The last moves of a list of bids have every value, and in order.
  const valuesOf = (/** @type {number} */ at) =>
    chosen.args[at].kind === "number"
      ? valuesAt(moves, at).toSorted((one, other) => +one - +other)
      : valuesAt(moves.toReversed(), at).reverse();
  const isStepped = (/** @type {number} */ at) =>
    chosen.args[at].kind === "number" && (valuesOf(at).length > MOST_NUMBERS || at !== parts.at(-1));
  const atOnce = parts.length === 1 && !isStepped(parts[0]);

  /** The move with this value that is otherwise most like the chosen one. @param {number} at @param {string} value */
  const withValue = (at, value) => {
    const distance = (/** @type {LegalMove} */ { args }) =>
      parts.reduce((sum, part) => {
        const [mine, theirs] = [chosen.args[part].value, args[part].value];
        return sum + (mine === theirs ? 0 : Math.abs(Number(mine) - Number(theirs)) || 1);
      }, 0);
    return moves.filter(({ args }) => `${args[at].value}` === value).toSorted((a, b) => distance(a) - distance(b))[0];
  };

  const chips = (/** @type {number} */ at) =>
    valuesOf(at).map((value) => {
      const move = withValue(at, value);
      const press = (/** @type {MouseEvent} */ { detail }) =>
        atOnce ? (!detail && player.repeatsQuestion()) || player.play(move) : choose(move.text);
      return html`
        <button key=${value} type="button" class=${classes("button", atOnce && move.text === suggested && "suggested")}
          data-move=${atOnce ? move.text : undefined} aria-pressed=${atOnce ? undefined : move === chosen}
          aria-label=${atOnce ? move.label : words.chooser.choose(move.label)} onClick=${press}>
          ${pictureOf(book, names, move, at)}
        </button>`;
    });

  const stepper = (/** @type {number} */ at) => {
    const values = valuesOf(at);
    const place = values.indexOf(`${chosen.args[at].value}`);
    const step = (/** @type {"minus" | "plus"} */ glyph, /** @type {"lower" | "higher"} */ way, by = 1) => {
      const move = withValue(at, values[place + by] ?? values[place]);
      return html`
        <button type="button" class="button" data-repeats aria-disabled=${move === chosen}
          aria-label=${words.chooser[way](chosen.label)} onClick=${() => choose(move.text)}><${Glyph} name=${glyph} /></button>`;
    };
    const slide = (/** @type {import("../pages/fields.js").Changed} */ event) =>
      choose(withValue(at, values[event.currentTarget.valueAsNumber]).text);
    return html`
      ${step("minus", "lower", -1)}<b aria-hidden="true">${values[place]}</b>${step("plus", "higher")}
      ${
        parts.length === 1 &&
        html`<input type="range" min="0" max=${values.length - 1} value=${place} aria-label=${book.verbs[chosen.verb]}
          aria-valuetext=${chosen.label} onInput=${slide} onKeyDown=${(/** @type {Event} */ key) => /^(Arrow|Home|End)/.test(/** @type {KeyboardEvent} */ (key).key) && key.stopPropagation()} />`
      }`;
  };

  return html`
    <div class=${classes("chooser", !atOnce && "in-parts")} role="group" aria-label=${book.verbs[chosen.verb]}>
      ${parts.map(
        (at) => html`
          <div key=${at} class=${isStepped(at) ? "stepper" : "values"}>
            ${atOnce && html`<small aria-hidden="true">${book.verbs[chosen.verb]}</small>`}
            ${isStepped(at) ? stepper(at) : chips(at)}
          </div>`,
      )}
      ${!atOnce && html`<${MoveButton} player=${player} move=${chosen} primary />`}
    </div>`;
}
