// The other players, round the table in the order of play.

import { Toolbar } from "../access/toolbar.js";
import { Card } from "../art/card.js";
import { dieFace } from "../art/die.js";
import { Icon } from "../art/icon.js";
import { classes, html } from "../ui.js";
import { words } from "../words.js";
import { Target } from "./board.js";
import { sightsOf } from "./close-up.js";
import { placeLabels } from "./places.js";
import { lying, namesOf, PlacesInRow, Row, ZoneOnFelt } from "./zone.js";
import { familyOf, hasPlaces, heldFamily, isOnTable, spotOf } from "./zones.js";

/** @typedef {import("./board.js").Board} Board */

const CRESTS = ["anchor", "pirate-captain", "parrot-head", "octopus", "mermaid", "crab", "seagull", "spyglass"];
const MOST_IN_A_FAN = 9;

/** @param {{number: number, crowned?: boolean}} props */
export const Crest = ({ number, crowned }) => html`
  <span class=${classes("crest", crowned && "crowned")} data-crest=${number % CRESTS.length}>
    <${Icon} name=${crowned ? "crown" : CRESTS[number % CRESTS.length]} />
  </span>`;

/** @param {Board} board @param {number | null} seat */
export const handOf = (board, seat) =>
  board.zones.find((zone) => zone.owner === seat && zone.family === heldFamily(board.book));

/** What lies before a seat. @param {Board} board @param {number | null} seat */
export const zonesOf = (board, seat) =>
  board.zones.filter((zone) => zone.owner === seat && zone !== handOf(board, seat) && isOnTable(board.book, zone));

/** @param {{board: Board, zone: Zone}} props */
function Fan({ board, zone }) {
  const cards = lying({ board, zone }).slice(0, MOST_IN_A_FAN);
  return html`
    <span class="fan" data-zone=${zone.name} data-count=${zone.cards.length} style=${{ "--count": cards.length }}>
      ${cards.map(
        (card, at) => html`
          <span style=${{ "--at": at }}><${Card} look=${board.book} card=${card} remembered=${true} /></span>`,
      )}
    </span>`;
}

/**
 * What a hidden hand is known for, small enough for a table of eight: each card as its player named it.
 * @param {{board: Board, zone: Zone}} props
 */
function Remembered({ board: { book }, zone }) {
  const { pictures, touched_by } = book.layout;
  const named = zone.cards.flatMap((held) =>
    held ? [Object.keys(touched_by).find((card) => touched_by[card] === held) ?? held] : [],
  );
  if (!named.length || !named.every((card) => pictures[card]))
    return html`<span class="note" data-label=${zone.note} />`;
  const token = (/** @type {Picture} */ { corner, icon, colour }) =>
    html`<span class="token" style=${{ background: colour }} data-label=${corner}><${Icon} name=${icon} /></span>`;
  return html`<span class="note" data-label=${words.seat.named}>${named.map((card) => token(pictures[card]))}</span>`;
}

/** A seat's zones in little, for when there is no room for them. @param {{board: Board, seat: number}} props */
const Shelf = ({ board, seat }) => html`
  <span class="shelf">
    ${zonesOf(board, seat).map(
      ({ visible, cards }) => html`
        <span>${cards.length ? html`<${Card} look=${board.book} card=${visible || dieFace(cards[0]) !== undefined ? cards[0] : null} />` : html`<span class="outline" />`}<span data-label=${cards.length} /></span>`,
    )}
  </span>`;

/** What the player whose turn it is has spread out, for when their seat has no room for it. @param {{board: Board}} props */
export function InPlay({ board }) {
  const { active } = board.scene;
  if (board.book.laid_out || active === null || active === board.seat) return null;
  const spread = zonesOf(board, active).findLast((zone) => zone.visible && spotOf(board.book, zone).style === "spread");
  return (
    spread &&
    html`
      <div class="zone in-play" aria-hidden="true">
        <${Row} board=${board} cards=${lying({ board, zone: spread })} /><span class="caption needed" data-label=${spread.label} />
      </div>`
  );
}

/** @param {{board: Board, seat: number}} props */
export function Call({ board, seat }) {
  const call = board.traces.calls.get(seat);
  // It has been said already, and is in the log.
  return call && call.beat >= board.beat && html`<p class="call" key=${call.beat} aria-hidden="true">${call.text}</p>`;
}

/** @param {{board: Board, seat: number}} props */
function Seat({ board, seat }) {
  const { scene, names } = board;
  const hand = handOf(board, seat);
  const lines = scene.standing.seats[seat] ?? [];
  const [toMove, won, tag] = [scene.to_move.includes(seat), board.winners.includes(seat), board.tagOf(seat)];
  const isCup = hand && familyOf(board.book, hand).shape === "dice";
  const inOrder = hand && hasPlaces(board.book, hand) && (hand.visible || hand.told?.some((told) => told?.said));
  const known =
    !hand || (isCup && !inOrder)
      ? []
      : inOrder
        ? [placeLabels({ board, zone: hand }).join("; ")]
        : namesOf(board.book, lying({ board, zone: hand }));
  const note = hand && spotOf(board.book, hand).noted && !hand.visible ? hand.note : undefined;
  const label = words.seat.label({
    name: names[seat],
    tag,
    lines,
    note,
    count: isCup ? undefined : hand?.cards.length,
    toMove,
    won,
    known,
    open: Boolean(hand?.visible || inOrder),
  });
  return html`
    <div class=${classes("seat", toMove && "to-move", won && "won", (hand?.visible || inOrder) && "open", inOrder && "in-order")}>
      <${Target} board=${board} thing=${`seat:${seat}`} name=${names[seat]} label=${label} kind="player"
        shows=${sightsOf(board).find(({ owner }) => owner === seat)} several idle=${note && (() => board.tell(label))}>
        ${
          inOrder
            ? html`<span data-zone=${hand.name}><${PlacesInRow} board=${board} zone=${hand} /></span>`
            : isCup
              ? html`<span class="cup" data-zone=${hand.name} data-count=${hand.cards.length} />`
              : hand?.visible
                ? html`<span data-zone=${hand.name}><${Row} board=${board} cards=${lying({ board, zone: hand })} /></span>`
                : hand && html`<${Fan} board=${board} zone=${hand} />`
        }
        <span class="plate">
          <${Crest} number=${board.crestOf(seat)} crowned=${won} />
          <span class="name" data-label=${names[seat]} data-note=${tag || undefined} />
          <span class="lines">${lines.map((line) => html`<span data-label=${line} />`)}</span>
          ${hand && note && html`<${Remembered} board=${board} zone=${hand} />`}
          ${!board.book.laid_out && html`<${Shelf} board=${board} seat=${seat} />`}
        </span>
      <//>
      <div class="laid">
        ${zonesOf(board, seat).map((zone) => html`<${ZoneOnFelt} key=${zone.name} board=${board} zone=${zone} />`)}
      </div>
      <${Call} board=${board} seat=${seat} />
    </div>`;
}

/** The seats after the viewer's, clockwise. @param {Board} board */
export function othersOf({ names, seat }) {
  return names.map((_, at) => (at + (seat ?? -1) + 1) % names.length).filter((other) => other !== seat);
}

/** @param {{board: Board}} props */
export function Seats({ board }) {
  const others = othersOf(board);
  const onEachSide = others.length > 5 ? 2 : others.length > 2 ? 1 : 0;
  const sides = {
    left: others.slice(0, onEachSide),
    far: others.slice(onEachSide, others.length - onEachSide),
    right: others.slice(others.length - onEachSide),
  };
  return html`
    <${Toolbar} label=${words.table.players} class="seats">
      ${Object.entries(sides).map(
        ([side, seats]) => html`
          <div class=${`side ${side}`}>
            ${seats.map((seat) => html`<${Seat} key=${seat} board=${board} seat=${seat} />`)}
          </div>`,
      )}
    <//>`;
}
