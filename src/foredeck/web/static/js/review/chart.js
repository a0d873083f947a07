// The chart of a review. It is also a slider, so that each point can be touched, or reached by key and heard.

import { html, useLayoutEffect, useState } from "../ui.js";
import { words } from "../words.js";

/** The values at the chart's foot and head, with their labels. @param {Review} review */
function rangeOf({ measure, chart }) {
  if (measure === "chance") return { low: 0, high: 1, base: 0.5, labels: ["100%", "50%", "0%"] };
  const values = chart.map(({ value }) => value);
  const high = Math.ceil(Math.max(1, ...values.map(Math.abs)));
  const low = measure === "payoff" || Math.min(...values) < 0 ? -high : 0;
  return { low, high, base: 0, labels: [high, (high + low) / 2, low] };
}

/** @param {{review: Review, at: number, show: (at: number, name: string) => void}} props */
export function Chart({ review, at, show }) {
  const { chart, mistakes, swings } = review;
  const placeOf = (/** @type {number} */ at) =>
    Math.max(
      0,
      chart.findLastIndex((point) => point.at <= at),
    );
  const [place, setPlace] = useState(placeOf(at));
  useLayoutEffect(() => setPlace(placeOf(at)), [at]);
  const { low, high, base, labels } = rangeOf(review);
  const last = chart.length - 1;
  const x = (/** @type {number} */ place) => (100 * place) / last;
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  const path = (/** @type {number} */ from, /** @type {number} */ to) =>
    chart
      .slice(from, to + 1)
      .map(({ value }, index) => `${x(from + index)},${y(value)}`)
      .join(" ");
  const spot = (/** @type {number} */ place) => ({ left: `${x(place)}%`, top: `${y(chart[place].value)}%` });
  // An iPhone moves a slider only by its thumb.
  const touch = (/** @type {PointerEvent} */ event) => {
    const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    if (event.buttons) setPlace(Math.max(0, Math.min(last, Math.round((last * (event.clientX - left)) / width))));
  };
  const here = [...mistakes, ...swings].filter((finding) => placeOf(finding.at) === place);
  return html`
    <div class="chart">
      <div class="scale" aria-hidden="true">${labels.map((label) => html`<span>${label}</span>`)}</div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points=${`0,${y(base)} ${path(0, last)} 100,${y(base)}`} />
          <path class="middle" d="M0 50H100" />
          <path class="cursor" d=${`M${x(place)} 0V100`} />
          <polyline points=${path(0, last)} />
          ${swings.map(({ at }) => html`<polyline class="swing" points=${path(Math.max(0, placeOf(at) - 1), placeOf(at))} />`)}
          ${mistakes.map(({ at }) => html`<polyline class="fault" points=${path(placeOf(at), placeOf(at) + 1)} />`)}
        </svg>
        <span class="dot" style=${spot(place)} />
        ${mistakes.map(({ at }, index) => html`<span class="badge" aria-hidden="true" style=${spot(placeOf(at))}>${index + 1}</span>`)}
        <input type="range" min="0" max=${last} value=${place} aria-label=${review.chart_title}
          aria-valuetext=${[chart[place].text, ...here.map(({ title }) => title)].join(". ")}
          onInput=${(/** @type {import("../pages/fields.js").Changed} */ event) => setPlace(event.currentTarget.valueAsNumber)}
          onPointerDown=${touch} onPointerMove=${touch} />
      </div>
      <div class="turns" aria-hidden="true">
        <span>${words.review.turn(chart[0].turn)}</span><span>${words.review.turn(chart[last].turn)}</span>
      </div>
    </div>
    <div class="reading">
      <span aria-hidden="true">${chart[place].text}</span>
      <button type="button" class="button" name="chart" aria-label=${words.review.showOf(chart[place].text)}
        onClick=${() => show(chart[place].at, "chart")}>${words.review.show}</button>
    </div>`;
}
