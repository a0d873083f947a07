// The order that a player has given their own hand, by drag or by keys. It never leaves this device.

import { focusOn } from "../access/focus.js";
import { say } from "../access/speech.js";
import { recall, remember } from "../storage.js";
import { Store } from "../ui.js";
import { words } from "../words.js";

const HANDS_KEPT = 30;
const SLACK = 10; // pixels that a finger may slip in a tap

/** @returns {{hand: string, cards: (string | null)[]}[]} */
const stored = () => recall("arrangements", []);

export class Arrangement extends Store {
  /** The place of the card that is being dragged. */
  held = -1;

  /** @param {string} hand names one seat in one game */
  constructor(hand) {
    super();
    this.hand = hand;
    this.order = stored().find((each) => each.hand === hand)?.cards ?? [];
  }

  /** Those that have been arranged, then any new ones. @param {(string | null)[]} sorted */
  of(sorted) {
    const rest = [...sorted];
    const placed = this.order.flatMap((card) => (rest.includes(card) ? rest.splice(rest.indexOf(card), 1) : []));
    return [...placed, ...rest];
  }

  /** With no cards, the hand sorts itself again. @param {(string | null)[]} cards */
  set(cards) {
    this.order = cards;
    const others = stored().filter(({ hand }) => hand !== this.hand);
    remember("arrangements", [{ hand: this.hand, cards }, ...others].slice(0, HANDS_KEPT));
    this.changed();
  }

  /** Shift with an arrow, Home or End moves the focused card. @param {KeyboardEvent} event */
  press(event) {
    const { buttons, cards, at } = around(event);
    const last = cards.length - 1;
    const to = { ArrowLeft: Math.max(0, at - 1), ArrowRight: Math.min(last, at + 1), Home: 0, End: last }[event.key];
    if (!event.shiftKey || to === undefined || at < 0) return;
    event.preventDefault();
    event.stopPropagation();
    this.set(moved(cards, at, to));
    say(words.table.arranged(buttons[at].dataset.name ?? "", to + 1, cards.length));
  }

  /** @param {PointerEvent} down */
  drag(down) {
    const { buttons, cards, at } = around(down);
    if (at < 0 || !down.isPrimary || down.button) return;
    const places = buttons.map((button) => button.getBoundingClientRect());
    const ended = new AbortController();
    const follow = (/** @type {PointerEvent} */ { x, y }) => {
      if (this.held < 0 && Math.hypot(x - down.x, y - down.y) < SLACK) return;
      const distances = places.map((box) => Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y));
      const to = distances.indexOf(Math.min(...distances));
      if (to === this.held || (this.held < 0 && to === at)) return;
      focusOn(buttons[at], true); // so that the others go round it
      this.held = to;
      this.set(moved(cards, at, to));
    };
    const drop = () => {
      if (this.held < 0) return ended.abort();
      this.held = -1;
      this.changed();
      // The click that ends a drag plays nothing.
      addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: ended.signal });
      setTimeout(() => ended.abort());
    };
    addEventListener("pointermove", follow, { signal: ended.signal });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, drop, { signal: ended.signal });
  }
}

/** The hand as it lies, and the place in it of the card that an event is for. @param {Event} event */
function around({ currentTarget, target }) {
  const buttons = [.../** @type {Element} */ (currentTarget).querySelectorAll("button")];
  const cards = buttons.map((button) => button.querySelector(".card")?.getAttribute("data-card") ?? null);
  return { buttons, cards, at: buttons.findIndex((button) => button.contains(/** @type {Node} */ (target))) };
}

/** @param {(string | null)[]} cards @param {number} from @param {number} to */
const moved = (cards, from, to) => cards.toSpliced(from, 1).toSpliced(to, 0, cards[from]);
