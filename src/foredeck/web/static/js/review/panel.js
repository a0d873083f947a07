// A review beside its replay, or over it on a small screen. All that it says of the game comes from the host.

import { focusOn, isShown } from "../access/focus.js";
import { say } from "../access/speech.js";
import { Select } from "../pages/fields.js";
import { named } from "../room/names.js";
import { Tool } from "../table/actions.js";
import { html, useEffect, useLayoutEffect, useRef } from "../ui.js";
import { words } from "../words.js";
import { Chart } from "./chart.js";

/** @typedef {import("./reviewer.js").Reviewer} Reviewer */
/** @typedef {(at: number, name: string) => void} Show */

/** @param {{reviewer: Reviewer, side: Replay["side"]}} props */
export const ReviewTool = ({ reviewer, side }) => html`
  <${Tool} glyph="chart" label=${words.review.title} aria-expanded=${reviewer.isOpen}
    onClick=${() => (reviewer.isOpen ? reviewer.close() : reviewer.open(side))} />`;

/** What the review says of the frame on show. @param {{reviewer: Reviewer, at: number, side: Replay["side"], names: string[]}} props */
export function Remark({ reviewer, at, side, names }) {
  const { mistakes = [], swings = [] } = (side === reviewer.seat && reviewer.review) || {};
  const [mistake, swing] = [mistakes.find((each) => each.at === at), swings.find((each) => each.at === at)];
  const text = mistake?.summary ?? swing?.text ?? "";
  useEffect(() => say(text), [at, side, reviewer.visits]);
  return text && html`<div class="notice remark"><p>${named(text, names)}</p></div>`;
}

/** @param {{finding: Mistake | Swing, number?: number, lines: string[], names: string[], show: Show}} props */
function Finding({ finding, number, lines, names, show }) {
  const name = `${number ? "mistake" : "swing"}-${finding.at}`;
  const [setting, ...rest] = lines;
  return html`
    <li>
      <h4><span class=${number ? "badge" : "dashes"} aria-hidden="true">${number}</span>${finding.title}</h4>
      ${setting && html`<p class="aside">${named(setting, names)}</p>`}
      ${rest.map((line) => html`<p>${named(line, names)}</p>`)}
      <button type="button" class="button" name=${name} aria-label=${words.review.showOf(finding.title)}
        onClick=${() => show(finding.at, name)}>${words.review.show}</button>
    </li>`;
}

/** @param {{review: Review, names: string[], at: number, show: Show}} props */
function Findings({ review, names, at, show }) {
  const { mistakes, swings } = review;
  const shared = { names, show };
  return html`
    <p class="verdict">${named(review.verdict, names)}</p>
    <div class="part">
      <h3>${review.chart_title}</h3>
      ${review.chart.length > 1 && html`<${Chart} review=${review} at=${at} show=${show} />`}
      <p>${review.story}</p>
    </div>
    ${
      mistakes.length > 0 &&
      html`
        <div class="part">
          <h3>${words.review.mistakes}</h3>
          <ol>${mistakes.map((each, index) => html`<${Finding} ...${shared} finding=${each} number=${index + 1} lines=${[each.hand, each.text, each.why]} />`)}</ol>
        </div>`
    }
    ${
      swings.length > 0 &&
      html`
        <div class="part">
          <h3>${words.review.swings}</h3>
          <ul>${swings.map((each) => html`<${Finding} ...${shared} finding=${each} lines=${[each.events, each.text]} />`)}</ul>
        </div>`
    }
    ${review.notes.length > 0 && html`<p class="aside">${review.notes.join(" ")}</p>`}`;
}

/** @param {{reviewer: Reviewer, names: string[], at: number, jump: (at: number) => void}} props */
export function ReviewPanel({ reviewer, names, at, jump }) {
  const { review, error, seat } = reviewer;
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const sheet = ref.current;
    focusOn(sheet?.querySelector(`button[name="${reviewer.visited}"]`) ?? sheet?.querySelector("h2"));
    // The replay's buttons cannot take focus until this has gone from over them.
    return () => {
      if (sheet?.contains(document.activeElement))
        queueMicrotask(() => focusOn(document.querySelector(".dock [role=toolbar]"), true));
    };
  }, []);
  /** @type {Show} */
  const show = (to, name) => {
    reviewer.visit(name);
    jump(to);
    if (![...document.querySelectorAll(".rim")].some(isShown)) reviewer.close();
  };
  const seats = names.map((label, seat) => ({ value: `${seat}`, label }));
  const button = (/** @type {string} */ label, /** @type {boolean} */ deeper) =>
    html`<div class="buttons"><button type="button" class="button" onClick=${() => reviewer.begin(seat, deeper)}>${label}</button></div>`;
  return html`
    <section class="sheet paper review" aria-labelledby="review" ref=${ref}>
      <header>
        <h2 id="review" tabindex="-1" data-refuge="first">${words.review.title}</h2>
        ${names.length > 1 && html`<${Select} label=${words.review.whose} value=${`${seat}`} choices=${seats} choose=${(/** @type {string} */ seat) => reviewer.begin(Number(seat))} />`}
        <${Tool} glyph="close" label=${words.close} onClick=${() => reviewer.close()} />
      </header>
      <div class="leaf">
        ${review && html`<${Findings} review=${review} names=${names} at=${at} show=${show} />`}
        ${review?.decisions && !reviewer.deeper ? button(words.review.deeper, true) : null}
        ${error && html`<p>${error}</p>${button(words.review.again, reviewer.deeper)}`}
        ${!review && !error && html`<label class="working">${words.review.working}<progress value=${reviewer.done} /></label>`}
      </div>
    </section>`;
}
