// The felt: the other players, the middle of the table, and what lies before the viewer.

import { Toolbar } from "../access/toolbar.js";
import { Card } from "../art/card.js";
import { Die } from "../art/die.js";
import { Glyph, Icon } from "../art/icon.js";
import { classes, html } from "../ui.js";
import { words } from "../words.js";
import { Tool } from "./actions.js";
import { faceNamed } from "./chooser.js";
import { CloseUp, useHolding } from "./close-up.js";
import { Columns } from "./columns.js";
import { Contests } from "./contests.js";
import { evenly, useFit } from "./fit.js";
import { Call, InPlay, othersOf, Seats, zonesOf } from "./seats.js";
import { breadthOf, lying, namesOf, Row, ZoneOnFelt } from "./zone.js";
import { hasOwnCards, isColumn, isOnTable, nameOf, spotOf } from "./zones.js";

/** @typedef {{board: import("./board.js").Board}} Props */

const MOST_IN_A_ROW = 4;
const MOST_IN_A_CLOSE_ROW = 7;

/** The die that a line such as "Face bid: twos" ends with. @param {GameBook} book @param {string} line */
function dieIn(book, line) {
  const word = line.match(/: (\p{L}+s)$/u)?.[1];
  const face = word && faceNamed(book, { value: word });
  return face && html`<${Die} look=${book} face=${face} />`;
}

/** @param {Props} props */
function Signs({ board: { book, scene } }) {
  const { stages, banners } = book.layout;
  const lines = scene.standing.table.filter(
    (line) => !banners.some(({ title }) => title.toLowerCase() === line.toLowerCase()),
  );
  return html`
    <div class="signs">
      <ul class="chips" aria-label=${words.table.standing}>${lines.map((line) => html`<li>${line}${dieIn(book, line)}</li>`)}</ul>
      ${
        stages.length > 0 &&
        html`
          <ol class="stages" aria-label=${words.table.stages}>
            ${stages.map(
              ({ label, steps }) =>
                html`<li aria-current=${steps.includes(scene.step) ? "step" : undefined}>${label}</li>`,
            )}
          </ol>`
      }
    </div>`;
}

/** @param {Props} props */
export function Banner({ board: { book, scene } }) {
  const { banners } = book.layout;
  const banner = banners[(scene.turn - 1) % banners.length];
  if (!banner) return null;
  return html`
    <p class=${classes("banner", banner.arrow)}>
      <strong>${banner.arrow && html`<${Glyph} name=${banner.arrow} />`}${banner.title}</strong> <span>${banner.note}</span>
    </p>`;
}

/** Where each seat's secret choice lies until all are turned together. @param {Props} props */
function Sealed({ board }) {
  const { book, scene, traces, names } = board;
  const choosing = book.steps.some((step) => step.together && step.name === scene.step);
  const seats = board.seat === null ? othersOf(board) : [board.seat, ...othersOf(board)];
  const place = (/** @type {number} */ seat) => {
    const chosen = choosing && !scene.to_move.includes(seat);
    const turned = traces.turned.get(seat);
    const own = seat === board.seat && book.cards.find(({ text }) => scene.sealed?.split(" ").includes(text))?.text;
    const card = turned ?? (own || null);
    const state = !choosing ? "" : chosen ? words.sealed.chosen : words.sealed.choosing;
    return html`
      <li key=${seat} data-zone=${`turned:${seat}`} class=${classes(turned && "turned", chosen && "chosen")}>
        ${card || chosen ? html`<${Card} key=${`${card}${traces.turnings}`} look=${book} card=${card} />` : html`<span class="outline" />`}
        <b>${seat === board.seat ? words.you : names[seat]}</b>
        ${card && html`<span class="unseen">${words.sealed.card(nameOf(book, card), Boolean(turned))}</span>`}
        <small>${state}</small>
      </li>`;
  };
  return html`<ul class="sealed" aria-label=${words.sealed.title} data-label=${traces.turned.size ? words.sealed.last : undefined}>${seats.map(place)}</ul>`;
}

/** Cards that were shown, or a pile being looked through. It never shows a card that has left. @param {Props} props */
function Tray({ board }) {
  const zoneNamed = (/** @type {string} */ name) => board.zones.find((zone) => zone.name === name);
  const pile = zoneNamed(board.inspecting);
  const stillThere = (/** @type {import("./traces.js").Traces["shown"][0]} */ { zone: name, cards, changed }) => {
    const zone = zoneNamed(name);
    const known = [...(zone?.cards ?? [])];
    const left = changed ? cards.filter((card) => known.includes(card) && known.splice(known.indexOf(card), 1)) : cards;
    if (!zone || zone.visible || !left.length) return [];
    return [{ title: changed ? words.tray.changed(zone.label) : zone.label, cards: left }];
  };
  const rows = pile
    ? [{ title: pile.label, cards: lying({ board, zone: pile }) }]
    : board.traces.shown.flatMap(stillThere);
  if (!rows.length) return null;
  return html`
    <section class="tray" aria-label=${words.tray.title}>
      ${rows.map(
        ({ title, cards }) => html`
          <p>
            <b>${title}</b><span class="unseen">: ${namesOf(board.book, cards).join(", ")}</span>
            <${Row} board=${board} cards=${cards} />
          </p>`,
      )}
      <${Toolbar} label=${words.tray.title} data-fleeting>
        <${Tool} glyph="close" label=${words.tray.dismiss} onClick=${board.dismiss} />
      <//>
    </section>`;
}

/** @param {Props} props */
function Centre({ board }) {
  const { book } = board;
  const order = [...book.layout.centre, ...book.families.map(({ name }) => name)];
  const zones = board.zones
    .filter((zone) => zone.owner === null && isOnTable(book, zone))
    .toSorted((one, other) => order.indexOf(one.family) - order.indexOf(other.family));
  const inGrids = zones.filter((zone) => spotOf(book, zone).style === "grid");
  const grids = [...new Set(inGrids.map(({ family }) => family))].map((name) =>
    inGrids.filter((zone) => zone.family === name),
  );
  const columns = zones.filter((zone) => isColumn(book, zone));
  const isUnder = (/** @type {Zone} */ { name }) => book.families.some(({ column }) => column === name);
  const piles = zones.filter((zone) => !inGrids.includes(zone) && !columns.includes(zone) && !isUnder(zone));
  const breadth = piles.reduce((sum, zone) => sum + breadthOf({ board, zone }), 0);
  const many = !book.laid_out && !book.families.some(({ faces }) => faces.length) && breadth > MOST_IN_A_ROW;
  const inOneRow = breadth <= MOST_IN_A_CLOSE_ROW && breadth === piles.length;
  // What the next turn is must not lie beside the cards of the last.
  const playing = board.traces.onShow === null && (!board.over || board.traces.turned.size > 0);
  const draw = (/** @type {Zone} */ zone) => html`<${ZoneOnFelt} key=${zone.name} board=${board} zone=${zone} />`;
  return html`
    <div class="centre">
      ${!board.over && !hasOwnCards(book) && html`<${Signs} board=${board} />`}
      <${Contests} board=${board} />
      ${playing && !board.over && html`<${Banner} board=${board} />`}
      ${playing && book.steps.some((step) => step.together) && html`<${Sealed} board=${board} />`}
      ${grids.map((slots) => {
        const most = hasOwnCards(book) && !book.layout.spots[slots[0].family] ? 6 : spotOf(book, slots[0]).columns;
        const across = book.layout.spots[slots[0].family] ? Math.min(slots.length, most) : evenly(slots.length, most);
        return html`
          <${Toolbar} label=${words.table.grid(slots.length, across)} class="grid" columns=${across}
            style=${{ "--columns": across }}>
            ${slots.map(draw)}
          <//>`;
      })}
      <${Toolbar} label=${words.table.centre} class=${classes("piles", many && (inOneRow ? "close" : "market"))}
        style=${{ "--piles": breadth }}>${piles.map(draw)}<//>
      ${columns.length > 0 && html`<${Columns} board=${board} zones=${columns} />`}
    </div>`;
}

/** @param {Props} props */
export function Felt({ board }) {
  const own = board.seat === null ? [] : zonesOf(board, board.seat);
  const others = othersOf(board).length;
  const felt = useFit([...board.lit].join(), `${board.scene.turn} ${board.scene.step} ${board.traces.onShow}`);
  useHolding(board);
  const crowd = others > 3 ? "many" : others > 1 ? "few" : "one";
  return html`
    <section class="rim" aria-label=${words.table.felt}>
      <div class="felt" data-crowd=${crowd} data-over=${board.over || undefined}
        data-guessed=${!board.book.laid_out || undefined} data-own=${hasOwnCards(board.book) || undefined} ref=${felt}>
        <${Icon} name=${board.book.layout.emblem} />
        ${others > 0 && html`<${Seats} board=${board} />`}
        <${Centre} board=${board} />
        <div class="near">
          ${!board.over && hasOwnCards(board.book) && html`<${Signs} board=${board} />`}
          ${
            own.length > 0 &&
            html`
              <${Toolbar} label=${words.table.near} class="own">
                ${own.map((zone) => html`<${ZoneOnFelt} key=${zone.name} board=${board} zone=${zone} />`)}
              <//>`
          }
          <${InPlay} board=${board} />
          ${board.seat !== null && html`<${Call} board=${board} seat=${board.seat} />`}
        </div>
      </div>
      <${Tray} board=${board} />
    </section>
    ${board.closeUp && html`<${CloseUp} board=${board} sight=${board.closeUp} />`}`;
}
