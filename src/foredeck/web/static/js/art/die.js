// A die as a picture. The table writes one as "die:5", or as "die:" if it cannot be seen.

import { classes, html } from "../ui.js";

/** Of nine places, three to a row. @type {Record<string, string>} */
const PIPS = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

/** What a die shows, or undefined for a card. @param {string | null} text */
export const dieFace = (text) => text?.match(/^die:(.*)/)?.[1];

/** @param {{look: Partial<GameBook>, face: string}} props */
export function Die({ look, face }) {
  const dotted = look.families?.every(({ faces }) => faces.every((side) => !/^\d+$/.test(side) || side in PIPS));
  const pips = dotted && Object.hasOwn(PIPS, face) ? [...PIPS[face]].map(Number) : [];
  return html`
    <span class=${classes("die", !face && "covered")} style=${{ "--letters": Math.max(1.6, face.length) }} aria-hidden="true">
      ${
        pips.length
          ? html`<svg viewBox="0 0 100 100">${pips.map((at) => html`<circle cx=${26 + (at % 3) * 24} cy=${26 + Math.floor(at / 3) * 24} r=${pips.length > 1 ? 9.5 : 13} />`)}</svg>`
          : html`<span data-label=${face || "?"} />`
      }
    </span>`;
}
