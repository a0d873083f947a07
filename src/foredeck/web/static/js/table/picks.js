// A move in the making. Each legal move names things on the table; touching them narrows the moves down.
// A thing is "card:7H" (in the hand), "zone:left", "depth:discard:3", "laid:market:7H",
// "place:hand:p1:2" or "seat:1".

import { hasPlaces, heldFamily, isColumn, isOnTable, spotOf } from "./zones.js";

/** @typedef {{thing: string, key: string, label: string}} Touch the key tells copies of a card apart */
/** @typedef {{move: LegalMove, things: string[], several: boolean}} Way */

/** @param {string} thing */
export const kindOf = (thing) => thing.split(":")[0];

/** @param {string} one @param {string} other */
const alike = (one, other) => kindOf(one) === kindOf(other);

/** `all` without `some`, copy for copy, or null if it does not hold them. @param {string[]} all @param {string[]} some */
function without(all, some) {
  const rest = [...all];
  for (const thing of some) {
    if (!rest.includes(thing)) return null;
    rest.splice(rest.indexOf(thing), 1);
  }
  return rest;
}

/** What to touch for a card on the table, if it shows. @param {GameBook} book @param {Zone} zone @param {string} card */
function thingAt(book, zone, card) {
  const { style } = spotOf(book, zone);
  if (isColumn(book, zone)) return `zone:${zone.name}`;
  if (hasPlaces(book, zone)) return `place:${zone.name}:${zone.cards.indexOf(card) + 1}`;
  if (style === "spread") return zone.visible ? `laid:${zone.name}:${card}` : "";
  if (style === "deep") return `depth:${zone.name}:${zone.cards.indexOf(card) + 1}`;
  return zone.cards[0] === card ? `zone:${zone.name}` : "";
}

/**
 * What to touch for a move. If it names anything that cannot be touched there is nothing, and it gets a button.
 * @param {LegalMove} move @param {GameBook} book @param {Zone[]} zones @param {number | null} seat
 */
function thingsOf(move, book, zones, seat) {
  const hand = zones.find((zone) => zone.owner === seat && zone.family === heldFamily(book))?.cards ?? [];
  const lying = zones.filter((zone) => isOnTable(book, zone) && zone.family !== heldFamily(book));
  if (move.draws) return [`zone:${move.draws}`];
  if (!move.args.length) {
    return lying.flatMap((zone) => (spotOf(book, zone).verb === move.verb ? [`zone:${zone.name}`] : [])).slice(0, 1);
  }
  const things = move.args.flatMap(({ kind, value, zone: named, counts, place, lies }) => {
    // A suit to name, or a sum to bid, is chosen from buttons once the rest has been touched.
    if (kind === "choice" || (kind === "number" && !named) || (kind === "card" && lies === "")) return [];
    // Beside a player, a place may be in either's hand.
    if (place) return move.args.some((other) => other.kind === "seat") ? [] : [`place:${named}:${value}`];
    if (lies !== undefined) {
      const zone = lying.find(({ name }) => name === lies);
      return [value].flat().map((card) => (zone ? thingAt(book, zone, `${card}`) : ""));
    }
    if (kind === "seat") return [value === seat ? "" : `seat:${value}`];
    if (kind === "card" || kind === "cards") {
      const cards = [value].flat().map((card) => book.layout.touched_by[card] ?? `${card}`);
      return cards.map((card) => (hand.includes(card) ? `card:${card}` : ""));
    }
    const zone = lying.find(({ name }) => name === (kind === "zone" ? value : named));
    if (!zone) return [""];
    if (!counts) return [`zone:${zone.name}`];
    return [spotOf(book, zone).style === "deep" ? `depth:${zone.name}:${value}` : ""];
  });
  return things.includes("") ? [] : things;
}

export class Picks {
  /** @type {Touch[]} */
  touched = [];

  /** @param {LegalMove[]} moves @param {GameBook} book @param {Zone[]} zones @param {number | null} seat */
  constructor(moves, book, zones, seat) {
    this.confirm = book.layout.confirm;
    /** @type {Way[]} */
    this.ways = moves.map((move) => ({
      move,
      things: thingsOf(move, book, zones, seat),
      several: move.args.some(({ kind }) => kind === "cards"),
    }));
  }

  /** The moves that name all that was touched, each with what it still lacks. */
  open(touched = this.touched) {
    const things = touched.map(({ thing }) => thing);
    return this.ways.flatMap((way) => {
      const lacks = without(way.things, things);
      return lacks ? [{ ...way, lacks }] : [];
    });
  }

  /** The moves that lack nothing. */
  complete() {
    return this.open().flatMap(({ move, lacks }) => (lacks.length ? [] : [move]));
  }

  /** What to touch next. */
  lit() {
    // Of two piles, the one that a card leaves comes first.
    const next = (/** @type {string[]} */ lacks) =>
      lacks.filter((thing, at) => alike(thing, lacks[0]) && (at === 0 || kindOf(thing) !== "zone"));
    return new Set(this.open().flatMap(({ lacks }) => next(lacks)));
  }

  /** Whether any move names a card that lies in this zone. @param {Zone} zone */
  reachesInto(zone) {
    return this.ways.some(({ things }) => things.some((thing) => thing.startsWith(`laid:${zone.name}:`)));
  }

  /** @param {string} key */
  has(key) {
    return this.touched.some((touch) => touch.key === key);
  }

  /** Add a touch, or begin again with it. @param {Touch} touch @returns {boolean} whether any move allows it */
  add(touch) {
    const attempts = [[...this.touched, touch]];
    if (this.touched.length === 1 && alike(this.touched[0].thing, touch.thing)) attempts.push([touch]);
    const allowed = attempts.find((touched) => this.open(touched).length);
    if (allowed) this.touched = allowed;
    return Boolean(allowed);
  }

  /** @param {string} key */
  remove(key) {
    this.touched = this.touched.filter((touch) => touch.key !== key);
  }

  /** The move that the touches leave no doubt about. Several cards, or a deep take, wait for their button. */
  settled() {
    const open = this.open();
    if (open.length !== 1 || !this.touched.length) return null;
    const [{ move, things, lacks, several }] = open;
    if (several || move.args.some(({ counts, value }) => counts && value !== 1)) return null;
    if (!lacks.length) return move;
    const begun = !lacks.some((thing) => alike(thing, things[0]));
    return begun && !this.confirm.includes(move.verb) ? move : null;
  }

  /** @param {string | null | undefined} text */
  way(text) {
    return this.ways.find(({ move }) => move.text === text);
  }
}
