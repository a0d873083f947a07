// One card, large enough to read, with every other card in sight a step away. It is no dialog: play goes on.

import { focusOn } from "../access/focus.js";
import { Toolbar } from "../access/toolbar.js";
import { Card } from "../art/card.js";
import { classes, html, useLayoutEffect, useRef } from "../ui.js";
import { words } from "../words.js";
import { Tool } from "./actions.js";
import { lying } from "./zone.js";
import { counted, faceOf, familyOf, hasOwnCards, isOnTable, isOwn, nameOf } from "./zones.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {{card: string, zone: string}} Sight */

const HOLD = 500; // milliseconds
const SLACK = 10; // pixels
const LONG = 200; // letters, which are small even on a large card

/**
 * Each different card that can be seen in each zone: the viewer's own, the middle of the table, then the others'.
 * @param {Pick<Board, "book" | "zones" | "seat" | "traces">} board
 */
export function sightsOf(board) {
  const { book, zones, seat, traces } = board;
  const rank = (/** @type {Zone} */ zone) =>
    zone.owner === null ? 1 : zone.owner !== seat ? 3 + zone.owner : familyOf(book, zone).held ? 0 : 2;
  return zones
    .filter((zone) => isOnTable(book, zone) && familyOf(book, zone).shape !== "dice")
    .toSorted((one, other) => rank(one) - rank(other))
    .flatMap((zone) => {
      const shown = traces.shown.find((row) => row.zone === zone.name && !row.changed)?.cards;
      const cards = (!zone.visible && shown) || lying({ board, zone });
      return counted(cards).flatMap(([card, copies]) =>
        card ? [{ card, copies, zone: zone.name, label: zone.label, owner: zone.owner }] : [],
      );
    });
}

/** The card that an element shows, or else the first in sight. @param {Parameters<typeof sightsOf>[0]} board @param {Element | null} element */
export function sightAt(board, element) {
  const pictures = element?.closest(".target")?.querySelectorAll(".card[data-card]") ?? [];
  const picture = element?.closest(".card[data-card]") ?? [...pictures].at(-1);
  const card = picture?.getAttribute("data-card");
  const zone = picture?.closest("[data-zone]")?.getAttribute("data-zone") ?? "";
  return card ? { card, zone } : (sightsOf(board)[0] ?? null);
}

/** To hold a designer's card, or to click it with the other button, enlarges it. @param {Board} board */
export function useHolding(board) {
  const latest = useRef(board);
  latest.current = board;
  useLayoutEffect(() => {
    const ended = new AbortController();
    const listening = { capture: true, signal: ended.signal };
    const sightUnder = (/** @type {Event} */ { target }) => {
      const picture = /** @type {Element} */ (target).closest(".table .card[data-card]:not(.close-up *)");
      return isOwn(latest.current.book, picture?.getAttribute("data-card")) ? sightAt(latest.current, picture) : null;
    };
    /** @type {PointerEvent | null} */
    let down = null;
    let [timer, held] = [0, false];
    const press = (/** @type {PointerEvent} */ event) => {
      const sight = event.pointerType !== "mouse" && sightUnder(event);
      [down, held] = [event, false];
      clearTimeout(timer);
      if (!sight) return;
      timer = window.setTimeout(() => {
        held = true;
        latest.current.enlarge(sight);
      }, HOLD);
    };
    const slip = (/** @type {PointerEvent} */ { x, y }) =>
      down && Math.hypot(x - down.x, y - down.y) > SLACK && clearTimeout(timer);
    const menu = (/** @type {Event} */ event) => {
      const sight = sightUnder(event);
      if (sight || held) event.preventDefault();
      if (sight) latest.current.enlarge(sight);
    };
    // The click that ends a hold plays nothing.
    const swallow = (/** @type {MouseEvent} */ click) => held && click.detail && click.stopImmediatePropagation();
    addEventListener("pointerdown", press, listening);
    addEventListener("pointermove", slip, listening);
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => clearTimeout(timer), listening);
    addEventListener("contextmenu", menu, listening);
    addEventListener("click", swallow, listening);
    return () => ended.abort();
  }, []);
}

/** @param {{board: Board}} props */
export function Enlarge({ board }) {
  if (!hasOwnCards(board.book) || !board.book.cards.some(({ about }) => about)) return null;
  const toggle = () => {
    const sight = board.closeUp ? null : sightAt(board, document.querySelector(".picked"));
    if (sight || board.closeUp) board.enlarge(sight);
    else board.tell(words.card.noneInSight);
  };
  return html`<${Tool} glyph="enlarge" label=${words.card.enlarge} aria-expanded=${Boolean(board.closeUp)} onClick=${toggle} />`;
}

/** The moves that one touch on this card would make. @param {Board} board @param {Sight} sight */
function movesAt({ book, picks, zones, seat }, { card, zone: name }) {
  const zone = zones.find((each) => each.name === name);
  const inHand = zone?.owner === seat && familyOf(book, zone).held;
  const things = inHand ? [`card:${card}`] : [`laid:${name}:${card}`, zone?.cards[0] === card && `zone:${name}`];
  const ways = picks?.ways.filter((way) => way.things.length === 1 && things.includes(way.things[0])) ?? [];
  return ways.length > 2 ? [] : ways.map(({ move }) => move);
}

/** @param {{board: Board, sight: Sight}} props */
export function CloseUp({ board, sight }) {
  const { book } = board;
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const isOnShow = (/** @type {Sight} */ { card, zone }) => card === sight.card && zone === sight.zone;
  const inSight = sightsOf(board);
  // It stays while it is being read, even if it has left its place.
  const sights = inSight.some(isOnShow) ? inSight : [{ ...sight, copies: 1, label: "" }, ...inSight];
  const { label, copies } = sights.filter(isOnShow)[0];
  const about = (/** @type {string} */ card) => faceOf(book, card)?.about ?? faceOf(book, card)?.note ?? "";
  useLayoutEffect(() => {
    const [opener, panel] = [document.activeElement, ref.current];
    focusOn(panel?.querySelector("[aria-current]"));
    return () => {
      const back = () => focusOn(opener?.isConnected ? opener : document.querySelector(".hand, .prompt"), true);
      if (!document.activeElement?.matches("input")) queueMicrotask(back);
    };
  }, []);
  useLayoutEffect(() => {
    ref.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [sight.card, sight.zone]);
  const thumbnail = (/** @type {(typeof sights)[0]} */ each, /** @type {number} */ at) => {
    const name = words.card.copies(nameOf(book, each.card), each.copies);
    const show = () => isOnShow(each) || board.enlarge({ card: each.card, zone: each.zone });
    return html`
      <button key=${`${each.zone} ${each.card}`} type="button" aria-current=${isOnShow(each) || undefined}
        class=${classes("target", isOnShow(each) && "lit", at > 0 && sights[at - 1].zone !== each.zone && "apart")}
        onClick=${show} onFocus=${(/** @type {FocusEvent} */ event) => /** @type {Element} */ (event.target).matches(":focus-visible") && show()}>
        <span class="unseen">${words.card.inFull(each.label ? words.card.at(name, each.label) : name, about(each.card))}</span>
        <${Card} look=${book} card=${each.card} />
      </button>`;
  };
  const long = about(sight.card).length > LONG;
  return html`
    <section class=${classes("close-up", long && "long")} aria-label=${words.card.closeUp} ref=${ref}>
      <div class="stand" onClick=${() => board.enlarge(null)}><${Card} look=${book} card=${sight.card} /></div>
      <div class="reading" tabindex=${long ? 0 : undefined}>
        <h2 dir="auto">${nameOf(book, sight.card)}</h2>
        <p dir="auto">${about(sight.card)}</p>
        <small>${label && words.card.copies(label, copies)}</small>
        <small class="how">${words.card.how}</small>
      </div>
      <${Toolbar} label=${words.card.inSight} class="thumbnails" data-repeats>${sights.map(thumbnail)}<//>
      <${Toolbar} label=${words.card.closeUp} class="offers" data-fleeting>
        ${movesAt(board, sight).map(
          (move) =>
            html`<button key=${move.text} type="button" class="button primary" onClick=${() => board.play?.(move)}>${move.label}</button>`,
        )}
        <${Tool} key="close" glyph="close" label=${words.close} onClick=${() => board.enlarge(null)} />
      <//>
    </section>`;
}
