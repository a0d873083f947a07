// Buttons for the moves that are not made by touching cards, and for finishing or cancelling one that is.

import { Toolbar } from "../access/toolbar.js";
import { Card } from "../art/card.js";
import { Glyph } from "../art/icon.js";
import { shield } from "../room/presses.js";
import { settings } from "../settings.js";
import { classes, html } from "../ui.js";
import { words } from "../words.js";
import { Chooser, choosable } from "./chooser.js";
import { Enlarge } from "./close-up.js";
import { kindOf } from "./picks.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("./picks.js").Way} Way */

const MOST_OF_A_VERB = 3;
const MOST_UNTOUCHABLE = 6;
const MOST_OFFERED = 2; // in whole sentences, of which more would push the hand off a phone

/**
 * A move's button. Several cards are drawn, which is shorter than their names.
 * @param {{player: Player, move: LegalMove, primary?: boolean, brief?: boolean, short?: boolean}} props
 */
export function MoveButton({ player, move, primary, brief, short }) {
  const book = /** @type {GameBook} */ (player.director.now?.book);
  const cards = move.args.length === 1 && move.args[0].kind === "cards" ? [move.args[0].value].flat() : [];
  const suggested = player.suggested?.move.text === move.text;
  const drawn = brief && cards.length > 0;
  return html`
    <button type="button" class=${classes("button", primary && "primary", suggested && "suggested")}
      data-move=${move.text} aria-label=${suggested ? `${move.label}, ${words.table.suggested}` : move.label} data-short=${short ? book.verbs[move.verb] : undefined} title=${move.preview}
      onClick=${(/** @type {MouseEvent} */ { detail }) => (!detail && player.repeatsQuestion()) || player.play(move)}>
      ${
        drawn
          ? html`<span data-label=${book.verbs[move.verb]} />
              <span class="row">${cards.map((card) => html`<${Card} look=${book} card=${card} />`)}</span>`
          : html`<span>${move.label}</span>`
      }
    </button>`;
}

/** The moves that get a button now, and whether that leaves some out which are hard to find. @param {Player} player */
function offer(player) {
  const { picks } = player;
  if (!picks) return { moves: [], families: [], whole: undefined, more: false };
  const families = player.director.now?.book.laid_out ? [] : choosable(picks.complete());
  const open = picks.open().filter(({ move }) => !families.some((family) => family.includes(move)));
  if (picks.touched.length) {
    const complete = open.flatMap(({ move, lacks }) => (lacks.length ? [] : [move]));
    const few = open.length <= MOST_OF_A_VERB ? open.map(({ move }) => move) : complete.slice(0, MOST_UNTOUCHABLE);
    const whole = complete.length === 1 && !families.length ? complete[0] : undefined;
    return { moves: few, families, whole, more: complete.length > few.length };
  }
  const count = (/** @type {Way} */ way) => open.filter(({ move }) => move.verb === way.move.verb).length;
  const obscure = (/** @type {Way} */ { things, several }) => several || !things.length;
  const listed = open.filter((way) => {
    if (!way.things.length) return count(way) <= MOST_UNTOUCHABLE;
    const onTheFelt = kindOf(way.things[0]) !== "card" && kindOf(way.things[0]) !== "depth";
    const topCard = way.move.args.some(({ counts, value }) => counts && value === 1);
    const most = way.several || way.things.length === 1 ? MOST_OF_A_VERB : 1;
    // A card on the table is its own button.
    if (way.move.args.some(({ lies, place }) => lies || place) && !way.several) return false;
    return topCard || ((way.several || onTheFelt) && count(way) <= most);
  });
  const tooMany = player.offered.length > MOST_OFFERED;
  const offered = tooMany ? [] : player.offered;
  const extra = offered.length ? offered : player.suggested?.several ? [player.suggested.move] : [];
  // A hinted move that has a button keeps its place.
  const usual = listed.map(({ move }) => move);
  const moves = extra.length === 1 && usual.some(({ text }) => text === extra[0].text) ? usual : [...extra, ...usual];
  return {
    moves: moves.filter((move, at) => moves.findIndex(({ text }) => text === move.text) === at),
    families,
    whole: open.length === 1 && !families.length ? open[0].move : undefined,
    more: tooMany || open.some((way) => !listed.includes(way) && obscure(way)),
  };
}

/** @param {{player: Player}} props */
export function Actions({ player }) {
  const { moves, families, whole, more } = offer(player);
  const { session } = player;
  const cancellable = Boolean(player.picks?.touched.length);
  // Where room is short, a verb will do for its only move, if what it names is lit on the felt.
  const lit = (/** @type {LegalMove} */ { text, verb }) => {
    const way = player.picks?.way(text);
    const only = player.question?.moves.filter((move) => move.verb === verb).length === 1;
    return !cancellable && only && way?.things.length === 1 && !way.several;
  };
  if (!moves.length && !families.length && !more && !cancellable) return null;
  return html`
    <${Toolbar} label=${words.table.actions} class="actions" data-fleeting>
      ${families.map((family) => html`<${Chooser} key=${`${player.question?.id} ${family[0].text}`} player=${player} moves=${family} />`)}
      ${moves.map(
        (move) =>
          html`<${MoveButton} key=${move.text} player=${player} move=${move} primary=${move === whole} brief
          short=${lit(move)} />`,
      )}
      ${more && html`<button key="more" type="button" class="button" onClick=${() => session.open("moves")}>${words.table.allMoves}</button>`}
      ${cancellable && html`<button key="cancel" type="button" class="button quiet" onClick=${() => player.cancel()}>${words.cancel}</button>`}
    <//>`;
}

/** @param {{glyph: Parameters<typeof Glyph>[0]["name"], label: string}} props */
export const Tool = ({ glyph, label, ...rest }) => html`
  <button type="button" class="tool" title=${label} ...${rest}><${Glyph} name=${glyph} /><span>${label}</span></button>`;

/** @param {{player: Player, table: Table, board: import("./board.js").Board, children: import("../ui.js").Children}} props */
export function Tools({ player, table, board, children }) {
  const { book, arrangement } = board;
  const { session } = player;
  const taxesMemory = book.families.some(({ shape, seen_by }) => shape === "row" && seen_by === "nobody");
  const { memory } = settings.now;
  const undo = (/** @type {MouseEvent} */ event) => {
    if (table.can_ask_undo) shield(event);
    session.ask("undo");
  };
  return html`
    <${Toolbar} label=${words.table.tools} class="tools">
      ${children}
      <${Enlarge} board=${board} />
      ${Boolean(arrangement?.order.length) && html`<${Tool} glyph="sort" label=${words.table.sort} onClick=${() => arrangement?.set([])} />`}
      ${taxesMemory && html`<${Tool} glyph="memory" label=${words.settings.memory} aria-pressed=${memory} onClick=${() => settings.choose({ memory: !memory })} />`}
      <${Tool} glyph="hint" label=${words.table.hint} aria-disabled=${!player.question} onClick=${() => player.hint()} />
      <${Tool} glyph="undo" label=${words.table.undo} aria-disabled=${!table.can_undo && !table.can_ask_undo} onClick=${undo} />
    <//>`;
}

/** Every legal move, with what it would bring. @param {{player: Player}} props */
export function AllMoves({ player }) {
  const moves = player.question?.moves ?? [];
  if (!moves.length) return html`<p>${words.table.noMoves}</p>`;
  return html`
    <${Toolbar} label=${words.table.allMoves} class="all-moves" columns=${1} data-fleeting
      onClick=${() => player.question || player.session.open("")}>
      ${moves.map(
        (move) => html`
          <div key=${move.text}>
            <${MoveButton} player=${player} move=${move} />
            ${move.preview && html`<small>${move.preview}</small>`}
          </div>`,
      )}
    <//>`;
}
