// Cards in flight, drawn in a layer over the page.

import { Card } from "../art/card.js";
import { html, render } from "../ui.js";

const MOST_IN_FLIGHT = 7;
const layer = () => /** @type {HTMLElement} */ (document.getElementById("travel"));

/** @param {string} zone */
export const zoneElement = (zone) => document.querySelector(`[data-zone="${CSS.escape(zone)}"]`);

/**
 * The pictures of some cards in a zone. For a card that is not showing, that of the topmost stands in.
 * @param {Element | null} zone
 * @param {(string | null)[]} cards
 */
export function picturesIn(zone, cards) {
  if (!zone) return [];
  const free = [...zone.querySelectorAll(".card")];
  const last = free.at(-1) ?? zone.querySelector(".outline") ?? zone;
  return cards.slice(-MOST_IN_FLIGHT).map((card) => {
    const at = free.findLastIndex((picture) => picture.getAttribute("data-card") === card);
    return at < 0 ? last : free.splice(at, 1)[0];
  });
}

/** @param {DOMRect} box @param {number} width of the card in flight */
function placedAt(box, width) {
  const scale = Math.min(box.width, box.height / 1.4) / width;
  return `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px) translate(-50%, -50%) scale(${scale})`;
}

/**
 * @param {GameBook} book
 * @param {(string | null)[]} cards
 * @param {DOMRect[]} starts
 * @param {Element[]} landings the cards where they now lie, which are hidden until they have arrived
 * @param {number} time in milliseconds, for all of them
 */
export function fly(book, cards, starts, landings, time) {
  if (!starts.length || !landings.length) return;
  layer().dataset.felt = book.layout.felt;
  const duration = starts.length > 1 ? time * 0.65 : time;
  cards.slice(-MOST_IN_FLIGHT).forEach((card, at) => {
    const delay = ((time - duration) * at) / Math.max(1, starts.length - 1);
    const flier = layer().appendChild(document.createElement("div"));
    render(html`<${Card} look=${book} card=${card} />`, flier);
    const transform = [starts[at], landings[at].getBoundingClientRect()].map((box) => placedAt(box, flier.offsetWidth));
    const flight = flier.animate({ transform }, { duration, delay, easing: "cubic-bezier(.3,.1,.2,1)", fill: "both" });
    const wait = landings[at].matches(".card") ? landings[at].animate({ opacity: [0, 0] }, duration + delay) : null;
    flight.onfinish = () => {
      wait?.finish();
      render(null, flier);
      flier.remove();
    };
  });
}

export function landAll() {
  for (const flight of layer().getAnimations({ subtree: true })) flight.finish();
}

/** @param {string} zone @param {number} duration */
export function riffle(zone, duration) {
  const pictures = [...(zoneElement(zone)?.querySelectorAll(".card") ?? [])];
  pictures.forEach((picture, at) => {
    const way = at % 2 ? 1 : -1;
    const translate = ["0", `${way * 35}% 0`, "0", `${way * -25}% 0`, "0"];
    picture.animate({ translate }, { duration, easing: "ease-in-out" });
  });
}

/** @param {DiceEvent} event @param {number} duration */
export function tumble({ dice, places }, duration) {
  for (const [at, die] of [...(zoneElement(dice)?.querySelectorAll(".die") ?? [])].entries()) {
    const frames = { rotate: [`${at % 2 ? 270 : -270}deg`, "0deg"], translate: ["0 -60%", "0 0", "0 -15%", "0 0"] };
    if (places?.includes(at + 1)) die.animate(frames, { duration, easing: "ease-out" });
  }
}
