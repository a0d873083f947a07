// Cards and dice that keep their order: each place is a target, and shows what has been told of it.

import { Card } from "../art/card.js";
import { classes, html } from "../ui.js";
import { words } from "../words.js";
import { Target } from "./board.js";
import { lying } from "./zone.js";
import { familyOf, isOwn, nameOf } from "./zones.js";

/** @typedef {{board: import("./board.js").Board, zone: Zone}} Props */

/** A face has room only for what its card is. @param {{told?: Told, onFace: boolean}} props */
function Facts({ told, onFace }) {
  if (!told || !(told.yes.length || (told.no.length && !onFace))) return null;
  const [hue, on] = told.inks;
  const brief = (/** @type {string} */ fact) => fact.replace(/^an? /, "");
  return html`
    <span class=${classes("facts", onFace ? "on-face" : "on-back", told.yes.length && "known")} style=${hue && { "--hue": hue, "--on": on }}>
      ${told.yes.map((fact) => html`<b data-label=${brief(fact)} />`)}
      ${!onFace && told.no.length > 0 && html`<small data-label=${words.zone.not(told.no.map(brief))} />`}
    </span>`;
}

/** @param {Props & {at: number, card: string | null}} props */
export const Place = ({ board, zone, at, card }) => html`
  <span class="place">
    <${Card} look=${board.book} card=${card} remembered=${!zone.visible} />
    <${Facts} told=${zone.told?.[at]} onFace=${Boolean(card)} />
  </span>`;

/** What there is to hear of each place. @param {Props} props */
export function placeLabels({ board, zone }) {
  const isDie = familyOf(board.book, zone).shape === "dice";
  return lying({ board, zone }).map((card, at) =>
    words.zone.place(isDie, at + 1, card && nameOf(board.book, card), zone.told?.[at]?.said),
  );
}

/** A target for each place. A move may name the place, its card, or the whole zone. @param {Props & {held?: boolean}} props */
export function Places({ board, zone, held }) {
  const labels = placeLabels({ board, zone });
  const named = new Set(board.picks?.ways.flatMap(({ things }) => things));
  return lying({ board, zone }).map((card, at) => {
    const place = `place:${zone.name}:${at + 1}`;
    const thing = [place, held ? `card:${card}` : `zone:${zone.name}`].find((each) => named.has(each)) ?? place;
    return html`
      <${Target} key=${at} board=${board} thing=${thing} copy=${thing.startsWith("zone:") ? thing : place} kind="in-place" name=${labels[at]}
        shows=${card && isOwn(board.book, card) ? { card, zone: zone.name } : undefined}>
        <${Place} board=${board} zone=${zone} at=${at} card=${card} />
        ${zone.told && html`<span class="number" data-label=${at + 1} />`}
      <//>`;
  });
}
