// The viewer's own cards, and how they stand.

import { focusExactly } from "../access/focus.js";
import { Toolbar } from "../access/toolbar.js";
import { Card } from "../art/card.js";
import { settings } from "../settings.js";
import { classes, html } from "../ui.js";
import { words } from "../words.js";
import { Target } from "./board.js";
import { evenly } from "./fit.js";
import { Places } from "./places.js";
import { Crest, handOf } from "./seats.js";
import { lying } from "./zone.js";
import { cardsIn, faceOf, familyOf, hasOwnCards, hasPlaces, keysOf, nameOf, sorted } from "./zones.js";

const MOST_UNSTACKED = 5;
const ACROSS_A_PHONE = 8;
const ACROSS_ITS_SIDE = 7;
const ACROSS_A_DESK = 14;

/**
 * Focus leaves a card before its going is told, since a reader breaks off to announce a new focus.
 * @param {Table} table
 */
export function leaveDepartingCard({ beats }) {
  const hand = document.activeElement?.parentElement;
  if (!hand?.matches(".hand:not(.in-order)")) return;
  const buttons = [...hand.children];
  const staying = [...buttons];
  for (const event of beats.flatMap(({ lines }) => lines).flatMap(({ events }) => events)) {
    for (const card of event.event === "moved" && event.source === hand.dataset.zone ? cardsIn(event) : []) {
      const at = staying.findLastIndex((button) => button.getAttribute("data-thing") === `card:${card}`);
      if (at >= 0) staying.splice(at, 1);
    }
  }
  const onward = buttons.slice(buttons.indexOf(/** @type {Element} */ (document.activeElement)));
  focusExactly(onward.find((button) => staying.includes(button)) ?? staying.at(-1) ?? hand);
}

/** @param {{board: import("./board.js").Board}} props */
export function Hand({ board }) {
  const { book, seat, scene, arrangement } = board;
  if (seat === null) return null;
  const zone = handOf(board, seat);
  const ordered = zone && hasPlaces(book, zone);
  const inOrder = zone?.visible === false ? lying({ board, zone }) : sorted(book, zone?.cards ?? []);
  const all = arrangement?.of(inOrder) ?? inOrder;
  // Copies are stacked to leave room for names, unless a move may want several of them.
  const stacked =
    !ordered && hasOwnCards(book) && all.length > MOST_UNSTACKED && !board.picks?.ways.some(({ several }) => several);
  const cards = stacked ? [...new Set(all)] : all;
  const copies = (/** @type {string | null} */ card) => (stacked ? all.filter((it) => it === card).length : 1);
  const keys = keysOf(cards);
  const across = (/** @type {number} */ most) => evenly(cards.length, most);
  const called = (/** @type {string | null} */ card) => (card ? nameOf(book, card) : words.zone.faceDown);
  const choosing = [...board.lit].some((thing) => thing.startsWith("card:"));
  return html`
    <div class=${classes("holding", cards.length > ACROSS_A_PHONE && "large", hasOwnCards(book) && "wordy")}>
      ${
        ordered &&
        html`
          <${Toolbar} label=${zone.label} class=${classes("hand spread in-order", familyOf(book, zone).shape)} data-refuge="first" data-zone=${zone.name}
            style=${{ "--count": all.length, "--narrow": across(ACROSS_A_PHONE), "--sideways": across(ACROSS_ITS_SIDE), "--wide": across(ACROSS_A_DESK) }}>
            <${Places} board=${board} zone=${zone} held />
          <//>`
      }
      ${
        zone &&
        !ordered &&
        html`
          <${Toolbar} label=${zone.label} class=${classes("hand spread", choosing && "choosing")} data-refuge="first"
            onKeyDownCapture=${(/** @type {KeyboardEvent} */ event) => arrangement?.press(event)}
            onPointerDown=${(/** @type {PointerEvent} */ event) => arrangement?.drag(event)}
            data-rearranged=${arrangement?.order.length || settings.now.sort !== "game" ? "" : undefined}
            data-zone=${zone.name} style=${{ "--count": cards.length, "--narrow": across(ACROSS_A_PHONE), "--sideways": across(ACROSS_ITS_SIDE), "--wide": across(ACROSS_A_DESK) }}>
            ${cards.map(
              (card, at) => html`
                <${Target} key=${keys[at]} board=${board} thing=${`card:${card}`} copy=${keys[at]} kind=${classes(at === arrangement?.held && "held")}
                  shows=${card ? { card, zone: zone.name } : undefined} label=${words.card.copies(called(card), copies(card))}
                  name=${called(card)} data-name=${called(card)} title=${faceOf(book, card ?? "")?.note || undefined}>
                  <${Card} look=${book} card=${card} copies=${copies(card)} />
                <//>`,
            )}
          <//>`
      }
      <ul class="chips" aria-label=${words.table.ownStanding}>
        <li class="me"><${Crest} number=${board.crestOf(seat)} crowned=${board.winners.includes(seat)} /><bdi translate=${false}>${board.names[seat]}</bdi></li>
        ${(scene.standing.seats[seat] ?? []).map((line) => html`<li>${line}</li>`)}
        ${scene.standing.own.map((line) => html`<li class="private">${line}</li>`)}
      </ul>
    </div>`;
}
