// A patience's columns: face-down cards, and the face-up ones fanned over them.

import { Toolbar } from "../access/toolbar.js";
import { Card } from "../art/card.js";
import { html } from "../ui.js";
import { words } from "../words.js";
import { Target } from "./board.js";
import { namesOf } from "./zone.js";
import { familyOf } from "./zones.js";

/** @typedef {import("./board.js").Board} Board */

/** @param {{board: Board, zone: Zone}} props */
function Column({ board, zone }) {
  const { book } = board;
  const { column, shape } = familyOf(book, zone);
  const under = board.zones.find(({ name }) => name === column);
  const above = shape === "line" ? zone.cards : zone.cards.toReversed();
  const cards = [...(under?.cards.toReversed().map((card) => (under.visible ? card : null)) ?? []), ...above];
  const top = cards.at(-1);
  const label = words.zone.column(zone.label, namesOf(book, cards).reverse(), cards.length);
  return html`
    <${Target} board=${board} thing=${`zone:${zone.name}`} name=${zone.label} label=${label} kind="column"
      shows=${top ? { card: top, zone: zone.name } : undefined} several data-zone=${zone.name}>
      ${cards.length ? cards.map((card, at) => html`<${Card} key=${at} look=${book} card=${card} />`) : html`<span class="outline" />`}
    <//>`;
}

/** @param {{board: Board, zones: Zone[]}} props */
export const Columns = ({ board, zones }) => html`
  <${Toolbar} label=${words.table.columns} class="columns" style=${{ "--columns": zones.length }}>
    ${zones.map((zone) => html`<${Column} key=${zone.name} board=${board} zone=${zone} />`)}
  <//>`;
