// A zone on the felt: a stack, a spread, or a place in a grid.

import { Card } from "../art/card.js";
import { Glyph, Icon } from "../art/icon.js";
import { settings } from "../settings.js";
import { classes, html } from "../ui.js";
import { words } from "../words.js";
import { Target } from "./board.js";
import { Place, Places, placeLabels } from "./places.js";
import {
  counted,
  faceOf,
  familyOf,
  hasOwnCards,
  hasPlaces,
  isLaidOut,
  isOwn,
  keysOf,
  nameOf,
  sorted,
  spotOf,
} from "./zones.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {{board: Board, zone: Zone}} Props */

const TOO_MANY_TO_SEE_AT_A_GLANCE = 12;
const SUIT_SIGNS = /** @type {Record<string, string>} */ ({ clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" });

/**
 * The cards as they lie, the top or last of them last. One that cannot be seen is null.
 * @param {{board: Pick<Board, "book">, zone: Zone}} props
 */
export function lying({ board, zone }) {
  if (familyOf(board.book, zone).shape === "dice") return zone.visible ? zone.cards : zone.cards.map(() => "die:");
  const cards = zone.visible || settings.now.memory ? zone.cards : zone.cards.map(() => null);
  if (hasPlaces(board.book, zone)) return cards;
  return familyOf(board.book, zone).shape === "pile" ? cards.toReversed() : sorted(board.book, cards);
}

/** @param {GameBook} book @param {(string | null)[]} cards */
export const namesOf = (book, cards) => cards.flatMap((card) => (card ? [nameOf(book, card)] : []));

/** @param {Zone} zone */
const noteOf = (zone) => (zone.visible || settings.now.memory ? zone.note : undefined);

/** @param {{emblem?: string}} props */
const Outline = ({ emblem }) => html`<span class="outline">${emblem && html`<${Icon} name=${emblem} />`}</span>`;

/** Whether a pile's top card says all that its label would, as in a market. @param {GameBook} book @param {Zone} zone */
function namesItself(book, { cards: [top], label, owner, visible }) {
  const plain = (/** @type {string} */ text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  if (!top || !visible || owner !== null || !isOwn(book, top)) return false;
  return /\d/.test(label) || [top, nameOf(book, top)].some((name) => plain(label).includes(plain(name)));
}

/** The label is drawn by the style sheet, since the button's own name says it and more. @param {Props} props */
function Caption({ board, zone }) {
  // Where a layout has not seen to it, nothing else says what a player's cards are.
  const needed = !zone.number && !board.book.layout.spots[zone.family];
  const whose = needed && zone.owner !== null ? familyOf(board.book, zone).label : zone.label;
  const label =
    (needed || zone.owner === null || zone.owner === board.seat) && !namesItself(board.book, zone) ? whose : "";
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
  const alike = isOwn(book, top) && zone.cards.every((card) => card === top);
  const draw = (/** @type {string | null} */ card, /** @type {number} */ at) =>
    isOwn(book, card) && at < cards.length - 1
      ? html`<span class="card" />`
      : html`<${Card} look=${book} card=${card} emblem=${emblem} />`;
  const idle = zone.visible && zone.cards.length > 1 ? () => board.inspect(zone.name) : undefined;
  return html`
    <${Target} board=${board} thing=${`zone:${zone.name}`} name=${zone.label} label=${label} kind="zone" idle=${alike ? undefined : idle}
      shows=${top ? { card: top, zone: zone.name } : undefined} data-zone=${zone.name}>
      <span class=${classes("stack", faceUp && !alike && "loose")} data-count=${zone.cards.length || undefined}>
        ${cards.length ? cards.map(draw) : html`<${Outline} />`}
      </span>
      <${Caption} board=${board} zone=${zone} />
    <//>`;
}

/** @param {{board: Board, cards: (string | null)[], remembered?: boolean, children?: import("../ui.js").Children}} props */
export function Row({ board, cards, remembered, children }) {
  const own = cards.some((card) => isOwn(board.book, card));
  const stacks = own ? counted(cards) : cards.map((card) => /** @type {const} */ ([card, 1]));
  const keys = keysOf(stacks.map(([card]) => card));
  return html`
    <span class="row" data-count=${stacks.length > TOO_MANY_TO_SEE_AT_A_GLANCE ? cards.length : undefined}>
      ${stacks.map(([card, copies], at) => html`<${Card} key=${keys[at]} look=${board.book} card=${card} copies=${copies} remembered=${remembered} />`)}
      ${children}
    </span>`;
}

/** @param {Props} props */
function Spread({ board, zone }) {
  const { places, emblem } = spotOf(board.book, zone);
  const cards = lying({ board, zone });
  const label = words.zone.spread(zone.label, cards.length, namesOf(board.book, cards), noteOf(zone));
  const last = cards.at(-1);
  const empty = Array.from({ length: Math.max(places, 1) - cards.length }, () => html`<${Outline} emblem=${emblem} />`);
  return html`
    <${Target} board=${board} thing=${`zone:${zone.name}`} name=${zone.label} label=${label}
      shows=${last ? { card: last, zone: zone.name } : undefined} several=${cards.some((card) => card !== last)}
      kind=${classes("zone", places && "places")} data-zone=${zone.name}>
      <${Row} board=${board} cards=${cards} remembered=${!zone.visible}>${empty}<//>
      ${zone.number > 0 && html`<span class="number" data-label=${zone.number} />`}
      <${Caption} board=${board} zone=${zone} />
    <//>`;
}

/** Cards side by side, each a target, with their copies stacked. @param {Props} props */
function Laid({ board, zone }) {
  const { book } = board;
  const singly = board.picks?.reachesInto(zone);
  const several = board.picks?.ways.some((way) => way.several && way.things[0]?.startsWith(`laid:${zone.name}:`));
  const cards = lying({ board, zone }).flatMap((card) => card ?? []);
  const stacks = several ? cards.map((card) => /** @type {const} */ ([card, 1])) : counted(cards);
  const keys = keysOf(stacks.map(([card]) => card));
  return html`
    <div class="zone heap" role="group" aria-label=${zone.label} data-zone=${zone.name}>
      <div class="each">
        ${stacks.map(
          ([card, copies], at) => html`
            <${Target} key=${keys[at]} board=${board} kind="zone" shows=${{ card, zone: zone.name }} name=${nameOf(book, card)}
              thing=${singly ? `laid:${zone.name}:${card}` : `zone:${zone.name}`} copy=${singly ? zone.name + keys[at] : undefined}
              label=${words.card.at(words.card.copies(nameOf(book, card), copies), zone.label)}>
              <${Card} look=${book} card=${card} copies=${copies} />
            <//>`,
        )}
      </div>
      <${Caption} board=${board} zone=${zone} />
    </div>`;
}

/** Another player's is one target, since no move names a place in it. @param {Props} props */
function InOrder({ board, zone }) {
  const kind = classes("zone", familyOf(board.book, zone).shape === "dice" ? "dice" : "line");
  const caption = html`<${Caption} board=${board} zone=${zone} />`;
  if (zone.cards.length && (zone.owner === null || zone.owner === board.seat)) {
    return html`
      <div class=${`heap ${kind}`} role="group" aria-label=${zone.label} data-zone=${zone.name}>
        <div class="each"><${Places} board=${board} zone=${zone} /></div>
        ${caption}
      </div>`;
  }
  return html`
    <${Target} board=${board} thing=${`zone:${zone.name}`} name=${zone.label} kind=${kind} data-zone=${zone.name}
      label=${words.zone.inOrder(zone.label, placeLabels({ board, zone }))}>
      <${PlacesInRow} board=${board} zone=${zone} />${caption}
    <//>`;
}

/** @param {Props} props */
export const PlacesInRow = ({ board, zone }) => html`
  <span class="each">
    ${lying({ board, zone }).map((card, at) => html`<${Place} key=${at} board=${board} zone=${zone} at=${at} card=${card} />`)}
    ${!zone.cards.length && html`<${Outline} />`}
  </span>`;

/** How many targets a zone has side by side. @param {Props} props */
export const breadthOf = ({ board, zone }) =>
  zone.told ? zone.cards.length : isSideBySide({ board, zone }) ? new Set(zone.cards).size : 1;

/** @param {Props} props */
const isSideBySide = ({ board, zone }) =>
  zone.cards.length > 0 && (isLaidOut(board.book, zone) || Boolean(board.picks?.reachesInto(zone)));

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
            <${Target} key=${at} board=${board} thing=${thing(depth)} name=${name} shows=${card ? { card, zone: zone.name } : undefined}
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
      shows=${zone.visible && cards[0] ? { card: cards[0], zone: zone.name } : undefined}
      data-zone=${zone.name}>
      <span class="number" data-label=${zone.number} />
      ${fresh && html`<span class="fresh"><${Glyph} name="undo" /></span>`}
      ${clue && html`<span class="clue" data-label=${clue} />`}
      ${cards.length ? html`<${Card} look=${board.book} card=${cards[0]} remembered=${!zone.visible} />` : html`<${Outline} />`}
    <//>`;
}

/** With no more cards than there are players, a face-up pile shows them all. @param {Props} props */
const isLikeATrick = ({ board: { book, names }, zone }) =>
  !book.laid_out &&
  !book.layout.spots[zone.family] &&
  !hasOwnCards(book) &&
  familyOf(book, zone).seen_by === "everyone" &&
  zone.owner === null &&
  zone.cards.length > 1 &&
  zone.cards.length <= names.length;

/** @param {Props} props */
export function ZoneOnFelt({ board, zone }) {
  const { style } = spotOf(board.book, zone);
  const deep = style === "deep" && zone.cards.length > 0;
  if (hasPlaces(board.book, zone)) return html`<${InOrder} board=${board} zone=${zone} />`;
  if (style === "stack" && isLikeATrick({ board, zone })) return html`<${Spread} board=${board} zone=${zone} />`;
  if (isSideBySide({ board, zone })) return html`<${Laid} board=${board} zone=${zone} />`;
  const Kind = style === "grid" ? Slot : style === "stack" ? Stack : deep ? DeepPile : Spread;
  return html`<${Kind} board=${board} zone=${zone} />`;
}
