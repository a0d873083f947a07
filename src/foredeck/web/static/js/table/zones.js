// Where zones lie and how cards are ordered in them. Nothing here knows a rule.

import { dieFace } from "../art/die.js";
import { settings } from "../settings.js";
import { words } from "../words.js";

/** @param {GameBook} book @param {Zone} zone */
export const familyOf = (book, zone) =>
  /** @type {FamilyForm} */ (book.families.find(({ name }) => name === zone.family));

/** @param {GameBook} book @param {string} card */
export const faceOf = (book, card) => book.cards.find(({ text }) => text === card);

/** @param {GameBook} book @param {string} card */
export const nameOf = (book, card) => faceOf(book, card)?.name ?? ((dieFace(card) ?? card) || words.zone.hiddenDie);

/** Whether it is a designer's own, with more on it than a table can show. @param {GameBook} book @param {string | null | undefined} card */
export const isOwn = (book, card) => Boolean(card) && faceOf(book, card ?? "")?.about !== undefined;

/** @param {GameBook} book */
export const hasOwnCards = (book) => book.cards.some(({ about }) => about !== undefined);

/** Each different card, with how many there are of it. @template T @param {T[]} cards @returns {[T, number][]} */
export const counted = (cards) => [...new Set(cards)].map((card) => [card, cards.filter((it) => it === card).length]);

/** Seat 0 for "p1", and for "hand:p1". @param {string | null} name */
export function seatIn(name) {
  const number = name?.match(/(?:^|:)p(\d+)/)?.[1];
  return number ? Number(number) - 1 : null;
}

/** @param {{cards: string}} event */
export const cardsIn = (event) => (event.cards ? event.cards.split(" ") : []);

/** Whether its cards or dice keep their order, and are named by their places. @param {GameBook} book @param {Zone} zone */
export const hasPlaces = (book, zone) => ["line", "dice"].includes(familyOf(book, zone).shape);

/** Whether it is fanned down the table, as in a patience. @param {GameBook} book @param {Zone} zone */
export const isColumn = (book, zone) => familyOf(book, zone).column !== null;

/** The family that players hold in their hands. @param {GameBook} book */
export const heldFamily = (book) => book.families.find(({ held }) => held)?.name;

/** @param {GameBook} book @param {Zone} zone @returns {Spot} */
export function spotOf(book, zone) {
  const { shape, seen_by } = familyOf(book, zone);
  const squared = !hasPlaces(book, zone) && (shape === "pile" || seen_by === "nobody");
  const usual = shape === "row" ? "grid" : squared ? "stack" : "spread";
  const spot = /** @type {Spot | undefined} */ (book.layout.spots[zone.family]);
  return {
    places: 0,
    columns: 8,
    emblem: "",
    verb: "",
    fleeting: false,
    noted: false,
    ...spot,
    style: spot?.style ?? usual,
  };
}

/** @param {GameBook} book @param {Zone} zone */
export function isOnTable(book, zone) {
  const { style, places, fleeting } = spotOf(book, zone);
  const { passing, owned } = familyOf(book, zone);
  // A deck that runs out and is made again keeps its place.
  const stays = familyOf(book, zone).shape === "pile" && hasOwnCards(book) && !book.laid_out;
  const comesAndGoes = passing || (owned && !stays) || fleeting;
  return style !== "hidden" && (zone.cards.length > 0 || places > 0 || !comesAndGoes);
}

/** Whether each card of a zone is a target of its own, as in a market. @param {GameBook} book @param {Zone} zone */
export const isLaidOut = (book, zone) =>
  zone.visible &&
  zone.owner === null &&
  familyOf(book, zone).shape === "hand" &&
  spotOf(book, zone).style === "spread" &&
  hasOwnCards(book) &&
  book.steps.some(({ names_cards }) => names_cards);

/** Known cards in order, then unknown ones. @param {GameBook} book @param {(string | null)[]} cards */
export function sorted(book, cards) {
  const bySuit = (settings.now.sort === "game" ? book.layout.sort : settings.now.sort) === "suit";
  const suits = [...new Set(book.cards.map(({ suit }) => suit))];
  const places = new Map(
    book.cards.map(({ text, suit }, at) => [text, at + (bySuit ? suits.indexOf(suit) * book.cards.length : 0)]),
  );
  const place = (/** @type {string | null} */ card) => places.get(card ?? "") ?? Number.MAX_SAFE_INTEGER;
  return cards.toSorted((one, other) => place(one) - place(other));
}

/** A key for each card, which tells its copies apart. @param {(string | null)[]} cards */
export const keysOf = (cards) =>
  cards.map((card, at) => `${card}#${cards.slice(0, at).filter((other) => other === card).length}`);

/** @param {Zone} zone @param {DiceEvent} event */
function turned(zone, { faces = [], places = zone.cards.map((_, at) => at + 1) }) {
  const cards = [...zone.cards];
  for (const [nth, place] of places.entries()) cards[place - 1] = `die:${faces[nth] ?? ""}`;
  return { ...zone, cards };
}

/** A line closes up, and what was told of a card stays with it. @param {Zone} zone @param {GameEvent} event @param {(string | null)[]} moving */
function inLine(zone, event, moving) {
  const [cards, told] = [[...zone.cards], [...(zone.told ?? [])]];
  const { source, target = zone.name, places, to_place } = /** @type {Partial<Moved>} */ (event);
  for (const [nth, card] of moving.entries()) {
    const from = (places?.[nth] ?? cards.length) - 1;
    const [known] = source === zone.name ? told.splice(from, 1) : [];
    if (source === zone.name) cards.splice(from, 1);
    if (target !== zone.name) continue;
    const to = to_place ? to_place - 1 : cards.length;
    cards.splice(to, 0, card);
    told.splice(to, 0, known);
  }
  return { ...zone, cards, told };
}

/**
 * The zones after an event. They are only shown while cards travel: the server's scene then replaces them.
 * @param {Zone[]} zones
 * @param {GameEvent} event
 * @returns {Zone[]}
 */
export function after(zones, event) {
  if (event.event === "gathered")
    return zones.map((zone) => ({ ...zone, cards: zone.cards.filter((it) => dieFace(it) !== undefined) }));
  if (event.event === "rolled" || event.event === "lifted")
    return zones.map((zone) => (zone.name === event.dice ? turned(zone, event) : zone));
  if (event.event !== "moved" && event.event !== "placed") return zones;
  const [source, target] = event.event === "moved" ? [event.source, event.target] : ["", event.zone];
  const seen = cardsIn(event);
  const moving = seen.length ? seen : Array(event.count).fill(null);
  return zones.map((zone) => {
    const cards = [...zone.cards];
    if (zone.told && (zone.name === source || zone.name === target)) return inLine(zone, event, moving);
    if (zone.name === source) {
      for (const card of moving) cards.splice(Math.max(0, cards.indexOf(cards.includes(card) ? card : null)), 1);
    } else if (zone.name === target) {
      if ("to" in event) cards.push(...moving);
      else cards.unshift(...moving.toReversed());
    } else return zone;
    return { ...zone, cards, possible: undefined };
  });
}
