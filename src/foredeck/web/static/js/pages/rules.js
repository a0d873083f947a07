// The rules: beside the table, and as a page to print in large type for a game with real cards.

import { sound } from "../access/sounds.js";
import { linkTo } from "../addresses.js";
import { getBook } from "../api.js";
import { Card } from "../art/card.js";
import { html, useLoaded } from "../ui.js";
import { words } from "../words.js";
import { HouseRulesInForce } from "./fields.js";
import { Page, Pending } from "./page.js";

const MOST_IN_A_LEGEND = 12;

/** A small pack, piece by piece, with its feel and its sound. @param {{book: GameBook}} props */
function Legend({ book }) {
  const entry = (/** @type {CardFace} */ { text, name, note }) => {
    const heard = book.layout.pictures[text]?.sound;
    return html`
      <li>
        <${Card} look=${book} card=${text} />
        <p><b>${name}</b> ${note}</p>
        ${heard && html`<button type="button" class="button" onClick=${() => sound(heard)}>${words.rules.hear}<span class="unseen"> ${name}</span></button>`}
      </li>`;
  };
  return html`<ul class="legend">${book.cards.map(entry)}</ul>`;
}

/** @param {{book: GameBook, level: number, options?: Options, beside?: boolean}} props */
export function RulesText({ book, level, options, beside }) {
  const heading = `h${level}`;
  const hasLegend = book.cards.length <= MOST_IN_A_LEGEND && book.cards.some(({ note }) => note);
  // A game that lists its pieces has the legend in place of that list.
  const isLegend = (/** @type {string} */ title) => hasLegend && title === words.rules.pieces;
  return html`
    <div class="rules-text">
      ${beside && html`<p class="links"><a href=${linkTo(`/rules/${book.name}`)} target="_blank">${words.rules.large}</a></p>`}
      ${options && html`<${heading}>${words.setup.houseRules}<//><${HouseRulesInForce} game=${book} options=${options} />`}
      ${hasLegend && !book.rules.some(({ title }) => isLegend(title)) && html`<${heading}>${words.rules.pieces}<//><${Legend} book=${book} />`}
      ${book.rules.map(
        ({ title, paragraphs, points, numbered }) => html`
          ${title && html`<${heading}>${title}<//>`}
          ${paragraphs.map((text) => html`<p>${text}</p>`)}
          ${isLegend(title) && html`<${Legend} book=${book} />`}
          ${!isLegend(title) && points.length > 0 && html`<${numbered ? "ol" : "ul"}>${points.map((text) => html`<li>${text}</li>`)}<//>`}`,
      )}
    </div>`;
}

/** @param {{game: string}} props */
export function RulesPage({ game }) {
  const { value: book, error } = useLoaded(() => getBook(game), [game]);
  if (!book) return html`<${Pending} error=${error} />`;
  const lead = html`
    <p>${book.blurb}</p>
    <div class="buttons">
      <button type="button" class="button primary" onClick=${() => print()}>${words.rules.print}</button>
      <a class="button" href=${linkTo(`/?game=${book.name}`)}>${words.home.setUp}</a>
    </div>`;
  return html`
    <${Page} title=${book.title} kind="narrow" lead=${lead}>
      <article class="paper form large-type"><${RulesText} book=${book} level=${2} /></article>
    <//>`;
}
