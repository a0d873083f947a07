// Cards as pictures. They are silent: whatever holds one says what it is.

import { fileAddress } from "../addresses.js";
import { settings } from "../settings.js";
import { classes, html } from "../ui.js";
import { Icon, iconAddress } from "./icon.js";

/** @typedef {GameCard & Partial<GameBook>} Look */

const STANDARD_CARD = /^(JK|([2-9JQKA]|10)[CDHSE])$/;

// The alchemists' signs, so that an element is told by its shape as well as its colour.
const SIGNS = {
  fire: "M0-12L13 11H-13z",
  water: "M0 12L13-11H-13z",
  air: "M0-12L13 11H-13zM-14 0H14",
  earth: "M0 12L13-11H-13zM-14 0H14",
};

/** @param {string} card */
function pictureAddress(card) {
  const recoloured = settings.now.fourColours && /[CD]$/.test(card);
  return fileAddress(`/static/art/cards/${card}${recoloured ? "-4" : ""}.svg`);
}

/** @param {{picture: Picture}} props */
const Drawn = ({ picture: { icon, colour, corner, title, sign, foot } }) => html`
  <svg viewBox="0 0 100 140" color=${colour} fill="currentColor">
    <path d="M4 9q0-5 5-5h82q5 0 5 5v32H4z" />
    <rect x="4.500" y="4.500" width="91" height="131" rx="5" fill="none" stroke="currentColor" />
    <text class="corner" x="9" y="34" textLength=${corner.length > 1 ? 36 : undefined} lengthAdjust="spacingAndGlyphs">${corner}</text>
    ${sign && html`<path class=${`sign ${sign}`} d=${SIGNS[sign]} transform="translate(64 23)" />`}
    <text class="element" x="50" y="59">${sign.toUpperCase()}</text>
    <use href=${iconAddress(icon)} x="28" y="63" width="44" height="44" />
    <text class="title" x="50" y="120">${title}</text>
    <text class="foot" x="50" y="132">${foot}</text>
  </svg>`;

/** @param {{picture: Picture}} props */
const Piece = ({ picture: { icon, colour, corner, title } }) => html`
  <svg viewBox="0 0 100 140" color=${colour}>
    <use href=${iconAddress(icon)} x="13" y="36" width="74" height="74" />
    <circle class="points" cx="22" cy="22" r="17" />
    <text class="worth" x="22" y="32">${corner}</text>
    <text class="title" x="50" y="130">${title}</text>
  </svg>`;

/** @param {Look} look @param {string} card */
function face(look, card) {
  const picture = look.layout.pictures[card];
  if (picture) return html`<${picture.piece ? Piece : Drawn} picture=${picture} />`;
  if ((look.pack ?? "standard") === "standard" && STANDARD_CARD.test(card)) {
    return html`<img src=${pictureAddress(card)} alt="" draggable=${false} />`;
  }
  return html`<span class="plain"><b>${card}</b>${look.cards?.find(({ text }) => text === card)?.name}</span>`;
}

/**
 * A card, face down if it is null. One that is `remembered` lies face down, and is shown faintly.
 * @param {{look: Look, card: string | null, emblem?: string, remembered?: boolean}} props
 */
export function Card({ look, card, emblem, remembered }) {
  const piece = Object.values(look.layout.pictures)[0]?.piece;
  const kind = classes("card", piece && "piece", !card && "back", card && remembered && "remembered");
  return html`
    <span class=${kind} data-card=${card} aria-hidden="true">
      ${card ? face(look, card) : html`<${Icon} name=${emblem || look.layout.emblem} />`}
    </span>`;
}
