// Cards as pictures. They are silent: whatever holds one says what it is.

import { fileAddress } from "../addresses.js";
import { settings } from "../settings.js";
import { classes, html, useMemo } from "../ui.js";
import { Die, dieFace } from "./die.js";
import { Icon, iconAddress } from "./icon.js";

/** @typedef {GameCard & Partial<GameBook>} Look */

const STANDARD_CARD = /^(JK|([2-9JQKA]|10)[CDHSE])$/;

/** @param {string} card */
function pictureAddress(card) {
  const recoloured = settings.now.fourColours && /[CD]$/.test(card);
  return fileAddress(`/static/art/cards/${card}${recoloured ? "-4" : ""}.svg`);
}

/** A face as the server has designed it, for paper too. @param {Shape | string} shape @returns {import("../ui.js").Children} */
function drawn(shape) {
  if (typeof shape === "string") return shape;
  const { tag, attributes, children } = shape;
  const href = attributes.href && iconAddress(attributes.href.slice(1));
  return html`<${tag} ...${attributes} href=${href}>${children.map(drawn)}<//>`;
}

/** @param {{look: Look, card: string}} props */
function Face({ look, card }) {
  const drawing = look.drawings[card];
  const face = useMemo(() => drawing && drawn(drawing), [drawing]);
  if (face) return face;
  return STANDARD_CARD.test(card) ? html`<img src=${pictureAddress(card)} alt="" draggable=${false} />` : card;
}

/**
 * A card, face down if it is null. One that is `remembered` lies face down, and is shown faintly.
 * @param {{look: Look, card: string | null, emblem?: string, remembered?: boolean, copies?: number}} props
 */
export function Card({ look, card, emblem, remembered, copies = 1 }) {
  const face = dieFace(card);
  if (face !== undefined) return html`<${Die} look=${look} face=${face} />`;
  const piece = Object.values(look.layout.pictures)[0]?.piece;
  const kind = classes("card", piece && "piece", !card && "back", card && remembered && "remembered");
  return html`
    <span class=${kind} data-card=${card} data-copies=${copies > 1 ? copies : undefined} aria-hidden="true">
      ${card ? html`<${Face} look=${look} card=${card} />` : html`<${Icon} name=${emblem || look.layout.emblem} />`}
    </span>`;
}
