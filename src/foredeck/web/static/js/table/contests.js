// Pictures of what was compared and who took what. They stay until the player goes on, and can be called back.

import { Toolbar } from "../access/toolbar.js";
import { Card } from "../art/card.js";
import { Icon } from "../art/icon.js";
import { classes, html } from "../ui.js";
import { words } from "../words.js";
import { Tool } from "./actions.js";
import { namesOf } from "./zone.js";

/** @typedef {import("./board.js").Board} Board */

/** @param {{board: Board, cards: (string | null)[]}} props */
const Cards = ({ board, cards }) => html`
  <span class="cards" style=${{ "--count": cards.length }}>
    ${cards.map((card) => html`<${Card} look=${board.book} card=${card} />`)}
    <span class="unseen">${words.contest.cards(namesOf(board.book, cards), cards.length)}</span>
  </span>`;

/** @param {{board: Board, contest: Contest}} props */
function Picture({ board, contest: { title, sides, verdict, taken } }) {
  const single = sides.length <= 4 && Math.max(...sides.map(({ cards }) => cards.length)) === 1;
  const inOrder = single ? sides : sides.toSorted((one, other) => Number(other.won) - Number(one.won));
  const side = (/** @type {Side} */ { seat, cards, note, won }) => html`
    <li key=${seat} class=${classes(won && "won")}>
      <b>
        ${won && html`<${Icon} name="crown" /><span class="unseen">${words.contest.won}</span>`}
        <bdi translate=${seat === board.seat}>${seat === board.seat ? words.you : board.names[seat]}</bdi>
      </b>
      <${Cards} board=${board} cards=${cards} />
      <small>${note.split(/(?<= · )/).map((part) => html`<span>${part}</span>`)}</small>
    </li>`;
  return html`
    <div class=${classes("contest", single ? "abreast" : "listed")} style=${{ "--sides": sides.length }}>
      <h2>${title}</h2>
      <ul>${inOrder.map(side)}</ul>
      ${verdict && html`<p><span>${verdict}</span>${taken.length > 0 && html`<${Cards} board=${board} cards=${taken} />`}</p>`}
    </div>`;
}

/** @param {{board: Board}} props */
export function Contests({ board }) {
  const { decided, onShow } = board.traces;
  if (onShow === null) return null;
  const show = (/** @type {number | null} */ at) => () => board.showContests(at);
  return html`
    <section class="contests" aria-label=${words.contest.title}>
      ${decided[onShow].contests.map((contest, at) => html`<${Picture} key=${`${onShow}.${at}`} board=${board} contest=${contest} />`)}
      ${
        !board.unattended &&
        html`
          <${Toolbar} label=${words.contest.title} data-fleeting>
            ${onShow > 0 && html`<${Tool} key="back" glyph="back" label=${words.contest.earlier} onClick=${show(onShow - 1)} />`}
            <${Tool} key="on" glyph="close" label=${board.over ? words.contest.toTable : words.contest.goOn} onClick=${show(null)} />
          <//>`
      }
    </section>`;
}

/** @param {{board: Board}} props */
export function RecallContest({ board }) {
  const { decided, onShow } = board.traces;
  if (!decided.length) return null;
  const toggle = () => board.showContests(onShow === null ? decided.length - 1 : null);
  return html`<${Tool} class="tool recalling" glyph="scales" label=${words.contest.recall} aria-pressed=${onShow !== null} onClick=${toggle} />`;
}
