// Game night: the invitation, the people and the next game. It is a page before the first deal, and a panel after.

import { steady } from "../access/focus.js";
import { getCatalog } from "../api.js";
import { HouseRulesInForce, OptionsForm, Select } from "../pages/fields.js";
import { Cover } from "../pages/home.js";
import { Page } from "../pages/page.js";
import { Notice } from "../table/dock.js";
import { classes, html, useLoaded, useState } from "../ui.js";
import { words } from "../words.js";
import { Chat } from "./chat.js";
import { Invitation } from "./invitation.js";
import { People } from "./people.js";
import { RoomSettings } from "./preferences.js";
import { MovedSeats } from "./seat.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {{session: Session, catalog: Catalog}} props */
function NextGame({ session, catalog }) {
  const { plan, sitting, members, host } = /** @type {Room} */ (session.room);
  const [sure, setSure] = useState(false);
  const game = catalog.games.find(({ name }) => name === plan.game);
  if (!game) return null;
  if (!session.isHost || session.television) {
    return html`
      <${Cover} game=${game} />
      <p><b>${game.title}:</b> ${game.blurb}</p>
      <${HouseRulesInForce} game=${game} options=${plan.dealt} />
      <p class="aside">${words.lobby.waiting(members.find(({ id }) => id === host)?.name ?? "")}</p>`;
  }
  const underWay = Boolean(sitting && !sitting.over);
  const start = () => (underWay && !sure ? setSure(true) : session.ask("start", { abandon: underWay }));
  const choices = catalog.games.map(({ name, title }) => ({
    value: name,
    label: plan.fits.includes(name) ? title : words.lobby.misfit(title),
  }));
  return html`
    <${Cover} game=${game} />
    <${Select} label=${words.lobby.game} help=${game.blurb} value=${game.name} choices=${choices}
      choose=${(/** @type {string} */ name) => session.ask("plan", { game: name })} />
    <${OptionsForm} game=${game} options=${plan.options} plan=${plan}
      choose=${(/** @type {Options} */ options) => session.ask("plan", { game: game.name, options })} />
    ${plan.problem && html`<div class="notice refused"><p>${plan.problem}</p></div>`}
    <div class="buttons">
      <button type="button" class="button primary" onClick=${start}>
        ${!underWay ? words.lobby.start(game.title) : sure ? words.lobby.reallyAbandon : words.lobby.abandon}
      </button>
    </div>`;
}

/** @param {{session: Session}} props */
export function Concede({ session }) {
  const concede = async () => (await session.ask("concede")).ok && session.open("");
  return html`
    <p>${words.lobby.conceding}</p>
    <div class="buttons">
      <button type="button" class="button primary" onClick=${() => session.open("")}>${words.lobby.playOn}</button>
      <button type="button" class="button" onClick=${concede}>${words.lobby.reallyConcede}</button>
    </div>`;
}

/** @param {{session: Session, level: number}} props */
export function Gathering({ session, level }) {
  const catalog = useLoaded(getCatalog, []).value;
  if (!catalog) return null;
  const { sitting } = /** @type {Room} */ (session.room);
  const seat = session.director.now?.table.seat ?? null;
  const playing = sitting && !sitting.over && seat !== null && !sitting.seats[seat]?.conceded;
  const part = (/** @type {keyof typeof words.lobby.parts} */ name, /** @type {unknown} */ contents) => html`
    <section key=${name} class=${`part ${name}`}>
      <${`h${level}`} tabindex="-1" data-refuge>${words.lobby.parts[name]}<//>
      ${contents}
    </section>`;
  const invite = part("invite", html`<${Invitation} session=${session} brief=${session.television} />`);
  const people = part("crew", html`<${People} session=${session} catalog=${catalog} />`);
  const next = part("next", html`<${NextGame} session=${session} catalog=${catalog} />`);
  const hosting = session.isHost && !session.television;
  const parts = sitting?.over
    ? [next, people, invite]
    : hosting || session.television
      ? [invite, people, next]
      : [people, next, invite];
  if (!sitting && !session.television) parts.push(part("talk", html`<${Chat} session=${session} />`));
  if (hosting) parts.push(part("room", html`<${RoomSettings} session=${session} />`));
  return html`
    <div class="parts" ref=${steady}>${parts}</div>
    ${playing && html`<button type="button" class="button" onClick=${() => session.open("concede")}>${words.panels.concede}</button>`}`;
}

/** @param {{session: Session}} props */
export function Lobby({ session }) {
  return html`
    <${Page} title=${words.lobby.title} kind=${classes("lobby", session.television && "television")}>
      <${MovedSeats} session=${session} />
      <${Gathering} session=${session} level=${2} />
      <${Notice} session=${session} />
    <//>`;
}
