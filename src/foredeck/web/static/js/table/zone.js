// A zone on the felt: a stack, a spread, or a place in a grid.

import { Card } from "../art/card.js";
import { Glyph, Icon } from "../art/icon.js";
import { settings } from "../settings.js";
import { classes, html } from "../ui.js";
import { words } from "../words.js";
import { Target } from "./board.js";
import { faceOf, familyOf, keysOf, nameOf, sorted, spotOf } from "./zones.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {{board: Board, zone: Zone}} Props */

const TOO_MANY_TO_SEE_AT_A_GLANCE = 12;
const SUIT_SIGNS = /** @type {Record<string, string>} */ ({ clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" });

/** The cards as they lie, the top or last of them last. One that cannot be seen is null. @param {Props} props */
export function lying({ board, zone }) {
  const cards = zone.visible || settings.now.memory ? zone.cards : zone.cards.map(() => null);
  return familyOf(board.book, zone).shape === "pile" ? cards.toReversed() : sorted(board.book, cards);
}

/** @param {GameBook} book @param {(string | null)[]} cards */
export const namesOf = (book, cards) => cards.flatMap((card) => (card ? [nameOf(book, card)] : []));

/** @param {Zone} zone */
const noteOf = (zone) => (zone.visible || settings.now.memory ? zone.note : undefined);

/** @param {{emblem?: string}} props */
const Outline = ({ emblem }) => html`<span class="outline">${emblem && html`<${Icon} name=${emblem} />`}</span>`;

/** The label is drawn by the style sheet, since the button's own name says it and more. @param {Props} props */
function Caption({ board, zone }) {
  // Where a layout has not seen to it, nothing else says what a player's cards are.
  const needed = !zone.number && !board.book.layout.spots[zone.family];
  const label = needed || zone.owner === null || zone.owner === board.seat ? zone.label : "";
  return html`
    <span class=${classes("caption", needed && "needed")} aria-hidden="true" data-label=${label}
      data-note=${zone.visible ? zone.note : undefined} />`;
}

/** @param {Props} props */
function Stack({ board, zone }) {
  const { book } = board;
  const { emblem } = spotOf(book, zone);
  // When all is revealed, a deck still lies face down, but it can be looked through.
  const faceUp = zone.visible && familyOf(book, zone).seen_by !== "nobody";
  const cards = faceUp ? zone.cards.slice(0, 3).reverse() : zone.cards.slice(0, 3).map(() => null);
  const top = cards.at(-1);
  const label = words.zone.stack(zone.label, zone.cards.length, top && nameOf(book, top), noteOf(zone));
  const idle = zone.visible && zone.cards.length > 1 ? () => board.inspect(zone.name) : undefined;
  return html`
    <${Target} board=${board} thing=${`zone:${zone.name}`} name=${zone.label} label=${label} kind="zone" idle=${idle}
      data-zone=${zone.name}>
      <span class=${classes("stack", faceUp && "loose")} data-count=${zone.cards.length || undefined}>
        ${cards.length ? cards.map((card) => html`<${Card} look=${book} card=${card} emblem=${emblem} />`) : html`<${Outline} />`}
      </span>
      <${Caption} board=${board} zone=${zone} />
    <//>`;
}

/** @param {{board: Board, cards: (string | null)[], remembered?: boolean, children?: import("../ui.js").Children}} props */
export function Row({ board, cards, remembered, children }) {
  const keys = keysOf(cards);
  return html`
    <span class="row" data-count=${cards.length > TOO_MANY_TO_SEE_AT_A_GLANCE ? cards.length : undefined}>
      ${cards.map((card, at) => html`<${Card} key=${keys[at]} look=${board.book} card=${card} remembered=${remembered} />`)}
      ${children}
    </span>`;
}

/** @param {Props} props */
function Spread({ board, zone }) {
  const { places, emblem } = spotOf(board.book, zone);
  const cards = lying({ board, zone });
  const label = words.zone.spread(zone.label, cards.length, namesOf(board.book, cards), noteOf(zone));
  const empty = Array.from({ length: Math.max(places, 1) - cards.length }, () => html`<${Outline} emblem=${emblem} />`);
  return html`
    <${Target} board=${board} thing=${`zone:${zone.name}`} name=${zone.label} label=${label}
      kind=${classes("zone", places && "places")} data-zone=${zone.name}>
      <${Row} board=${board} cards=${cards} remembered=${!zone.visible}>${empty}<//>
      ${zone.number > 0 && html`<span class="number" data-label=${zone.number} />`}
      <${Caption} board=${board} zone=${zone} />
    <//>`;
}

/** A pile that can be taken from at any depth, so each card is a target. @param {Props} props */
function DeepPile({ board, zone }) {
  const cards = lying({ board, zone });
  const thing = (/** @type {number} */ depth) => `depth:${zone.name}:${depth}`;
  const taken = cards.length - cards.findIndex((_, at) => board.picks?.has(thing(cards.length - at)));
  return html`
    <div class="zone deep" role="group" aria-label=${words.zone.stack(zone.label, cards.length)} data-zone=${zone.name}>
      <div class="spread" style=${{ "--count": cards.length }}>
        ${cards.map((card, at) => {
          const depth = cards.length - at;
          const name = card ? nameOf(board.book, card) : words.zone.faceDown;
          return html`
            <${Target} key=${at} board=${board} thing=${thing(depth)} name=${name}
              label=${words.zone.deep(name, zone.label, depth)}
              kind=${classes(taken <= cards.length && depth < taken && "brought")}>
              <${Card} look=${board.book} card=${card} />
            <//>`;
        })}
      </div>
      <${Caption} board=${board} zone=${zone} />
    </div>`;
}

/** What all of some cards have in common, as a sign or two. @param {GameBook} book @param {string[]} cards */
function inCommon(book, cards) {
  const faces = cards.flatMap((card) => faceOf(book, card) ?? []);
  const [first] = faces;
  if (!first) return undefined;
  if (faces.every(({ suit }) => suit === first.suit)) return SUIT_SIGNS[first.suit ?? ""] ?? first.suit;
  return faces.every(({ rank }) => rank === first.rank) ? first.text.slice(0, -1) : undefined;
}

/** @param {Props} props */
function Slot({ board, zone }) {
  const cards = lying({ board, zone });
  const [name] = namesOf(board.book, cards);
  const fresh = cards.length > 0 && board.traces.filled.has(zone.name);
  const label = words.zone.slot(zone.label, cards.length, zone.visible ? name : "", fresh, noteOf(zone));
  const clue = settings.now.memory && !name ? inCommon(board.book, zone.possible ?? []) : undefined;
  return html`
    <${Target} board=${board} thing=${`zone:${zone.name}`} name=${zone.label} label=${label} kind="zone slot"
      data-zone=${zone.name}>
      <span class="number" data-label=${zone.number} />
      ${fresh && html`<span class="fresh"><${Glyph} name="undo" /></span>`}
      ${clue && html`<span class="clue" data-label=${clue} />`}
      ${cards.length ? html`<${Card} look=${board.book} card=${cards[0]} remembered=${!zone.visible} />` : html`<${Outline} />`}
    <//>`;
}

/** @param {Props} props */
export function ZoneOnFelt({ board, zone }) {
  const { style } = spotOf(board.book, zone);
  const deep = style === "deep" && zone.cards.length > 0;
  const Kind = style === "grid" ? Slot : style === "stack" ? Stack : deep ? DeepPile : Spread;
  return html`<${Kind} board=${board} zone=${zone} />`;
}
