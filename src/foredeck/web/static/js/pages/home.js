import { exported, linkTo } from "../addresses.js";
import { getCatalog, openRoom } from "../api.js";
import { Card } from "../art/card.js";
import { Icon } from "../art/icon.js";
import { isOwnTurn, isRecent, isUnderWay, refresh } from "../saved/games.js";
import { tickets } from "../saved/tickets.js";
import { otherTabs } from "../storage.js";
import { html, useLoaded, useStore } from "../ui.js";
import { words } from "../words.js";
import { Page, Pending, StorageWarning, useAttempt } from "./page.js";

export const USUAL_LEVEL = "medium";
const MOST_TO_RESUME = 2;

/** A game's picture: a few of its cards on its felt. @param {{game: GameCard}} props */
export function Cover({ game }) {
  const { felt, emblem, cover } = game.layout;
  const cards = cover.length ? cover : [null, null, null];
  return html`
    <div class="cover" data-felt=${felt} style=${{ "--count": cards.length }}>
      <${Icon} name=${emblem} />
      ${cards.map((card, at) => html`<span style=${{ "--at": at }}><${Card} look=${game} card=${card} /></span>`)}
    </div>`;
}

/** @param {{game: GameCard}} props */
function Game({ game }) {
  const [attempt, refusal] = useAttempt();
  const play = (/** @type {Parameters<typeof openRoom>[0]} */ plan) => () =>
    attempt(() => openRoom({ game: game.name, ...plan }));
  const better = game.presets.find((preset) => preset.recommended);
  const bots = better?.players ? Array(better.players - 1).fill(USUAL_LEVEL) : undefined;
  const named = (/** @type {string} */ label) => html`${label}<span class="unseen">: ${game.title}</span>`;
  return html`
    <li class="game paper">
      <${Cover} game=${game} />
      <h2>${game.title}</h2>
      <p class="blurb">${game.blurb}</p>
      <p class="facts">${[words.home.players(game.fewest, game.most), game.length].filter(Boolean).join(" · ")}</p>
      <div class="buttons">
        <button type="button" class="button primary" onClick=${play({})}>${words.home.play(game.title)}</button>
        ${
          better &&
          html`
            <button type="button" class="button" title=${words.setup.preset(better)} onClick=${play({ options: better.options, bots })}>
              ${named(better.label)}
            </button>`
        }
      </div>
      ${refusal}
      <div class="links">
        ${game.lesson && html`<button type="button" onClick=${play({ lesson: true })}>${named(words.home.learn)}</button>`}
        <a href=${linkTo(`/?game=${game.name}`)}>${named(game.most > 1 ? words.home.setUp : words.setup.houseRules)}</a>
        <a href=${linkTo(`/rules/${game.name}`)}>${named(words.panels.rules)}</a>
      </div>
    </li>`;
}

export function HomePage() {
  const { value: catalog, error } = useLoaded(getCatalog, []);
  const [attempt, refusal] = useAttempt();
  const news = useLoaded(() => refresh(tickets().filter(isRecent)).then(() => true), []);
  useStore(otherTabs);
  if (!catalog) return html`<${Pending} error=${error} />`;
  const unfinished = tickets().filter(isUnderWay);
  const waiting = news.value ? unfinished.filter(({ open }) => open && isOwnTurn(open)).length : 0;
  const lead = html`
    <${Icon} name="ship-wheel" />
    <p>${words.home.tagline}</p>
    <div class="buttons">
      ${unfinished
        .slice(0, MOST_TO_RESUME)
        .map(
          ({ code, title }) =>
            html`<a class="button primary" href=${linkTo(`/room/${code}`)}>${words.home.resume(title ?? "")}</a>`,
        )}
      <a class="button" href=${linkTo("/my-games")} title=${waiting ? words.myGames.waiting(waiting) : undefined}>
        ${words.myGames.title}${waiting > 0 && html`<span class="waiting" aria-hidden="true" data-label=${waiting} />`}
      </a>
      <button type="button" class="button" onClick=${() => attempt(() => openRoom({ start: false }))}>
        ${exported ? words.site.together : words.invite.phones}
      </button>
      ${!exported && html`<a class="button" href=${linkTo("/join")}>${words.join.title}</a>`}
    </div>
    ${refusal}`;
  return html`
    <${Page} title=${words.name} kind="home" lead=${lead}>
      <${StorageWarning} />
      <ul class="games">${catalog.games.map((game) => html`<${Game} key=${game.name} game=${game} />`)}</ul>
      <div class="links">
        <a href=${linkTo("/replay")}>${words.replay.open}</a>
        <a href=${linkTo("/about")}>${words.about.title}</a>
      </div>
      ${exported && html`<p class="aside">${words.site.noPhones}</p>`}
    <//>`;
}
