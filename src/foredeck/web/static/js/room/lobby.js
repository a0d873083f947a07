// Game night: the invitation, the people and the next game. It is a page before the first deal, and a panel after.

import { steady } from "../access/focus.js";
import { say } from "../access/speech.js";
import { exported } from "../addresses.js";
import { getCatalog } from "../api.js";
import { HouseRulesInForce, OptionsForm, pointOutProblem, Select } from "../pages/fields.js";
import { Cover } from "../pages/home.js";
import { Page } from "../pages/page.js";
import { Notice } from "../table/dock.js";
import { classes, html, useLayoutEffect, useLoaded } from "../ui.js";
import { words } from "../words.js";
import { Chat } from "./chat.js";
import { DraftNotice } from "./draft.js";
import { Invitation } from "./invitation.js";
import { named } from "./names.js";
import { People } from "./people.js";
import { RoomSettings } from "./preferences.js";
import { Confirm, Once } from "./presses.js";
import { RoomRequest } from "./seat.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Those who have gone are left out, and those who are away for a moment are not, unless the host says otherwise.
 * @param {{session: Session, game: GameCard}} props
 */
function Start({ session, game: { title, most } }) {
  const { plan, phase, members, lineup } = /** @type {Room} */ (session.room);
  const absent = members.filter(({ id, online }) => !online && lineup.includes(id));
  const [gone, away] = [true, false].map((long) => absent.filter((it) => it.gone === long).map(({ name }) => name));
  const start = (fields = {}) => session.ask("start", { abandon: phase === "playing", ...fields });
  const choice = (/** @type {string} */ label, /** @type {boolean} */ dealt) =>
    html`<${Once} key=${dealt} press=${() => start({ absent: dealt })}>${named(label, session.names)}<//>`;
  const main = plan.problem
    ? html`<${Once} key="start" kind="primary" press=${pointOutProblem}>${phase === "playing" ? words.lobby.abandon : words.lobby.start(title)}<//>`
    : phase === "playing"
      ? html`<${Confirm} key="abandon" kind="primary" label=${words.lobby.abandon} warning=${words.lobby.abandoning(title)}
          yes=${words.lobby.reallyAbandon} press=${start} />`
      : html`<${Once} key="start" kind="primary" press=${() => start()}>${words.lobby.start(title)}<//>`;
  return html`
    ${gone.length > 0 && html`<p class="aside">${named(words.lobby.leftOut(gone), gone)}</p>`}
    <div class="buttons">
      ${main}
      ${phase !== "playing" && away.length > 0 && choice(words.lobby.without([...away, ...gone]), false)}
      ${phase !== "playing" && gone.length > 0 && lineup.length <= most && choice(words.lobby.anyway(gone), true)}
    </div>`;
}

/** @param {{session: Session, catalog: Catalog}} props */
function NextGame({ session, catalog }) {
  const { plan, members, host } = /** @type {Room} */ (session.room);
  const game = catalog.games.find(({ name }) => name === plan.game);
  if (!game) return null;
  if (!session.isHost || session.television) {
    return html`
      <${Cover} game=${game} />
      <p><b>${game.title}:</b> ${game.blurb}</p>
      <${HouseRulesInForce} game=${game} options=${plan.dealt} />
      <p class="aside">${named(words.lobby.waiting(members.find(({ id }) => id === host)?.name ?? ""), session.names)}</p>`;
  }
  const choices = catalog.games.map(({ name, title }) => ({
    value: name,
    label: plan.fits.includes(name) ? title : words.lobby.misfit(title),
  }));
  return html`
    <${Cover} game=${game} />
    <${Select} label=${words.lobby.game} help=${game.blurb} value=${game.name} choices=${choices}
      problem=${!plan.option && plan.problem}
      choose=${(/** @type {string} */ name) => session.ask("plan", { game: name })} />
    <${OptionsForm} game=${game} options=${plan.options} plan=${plan}
      choose=${(/** @type {Options} */ options) => session.ask("plan", { game: game.name, options })} />
    <${Start} session=${session} game=${game} />`;
}

/** @param {{session: Session}} props */
export function Concede({ session }) {
  const concede = async () => (await session.ask("concede")).ok && session.open("");
  return html`
    <p>${session.room?.sitting?.seats.length === 1 ? words.lobby.givingUp : words.lobby.conceding}</p>
    <div class="buttons">
      <${Once} kind="primary" press=${() => session.open("")}>${words.lobby.playOn}<//>
      <${Once} press=${concede}>${words.lobby.reallyConcede}<//>
    </div>`;
}

/** @param {{session: Session, level: number}} props */
export function Gathering({ session, level }) {
  const catalog = useLoaded(getCatalog, [session.room?.draft?.edition]).value;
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
    : (hosting && !exported) || session.television
      ? [invite, people, next]
      : [people, next, invite];
  if (!sitting && !session.television && !exported) parts.push(part("talk", html`<${Chat} session=${session} />`));
  if (hosting) parts.push(part("room", html`<${RoomSettings} session=${session} />`));
  return html`
    <div class="parts" ref=${steady}>${parts}</div>
    ${playing && html`<${Once} press=${() => session.open("concede")}>${words.panels.concede}<//>`}`;
}

/** A site has no chat, in which a server's lobby says what has become of its last game. @param {{session: Session}} props */
function LastWord({ session }) {
  const last = session.chat.at(-1)?.text ?? "";
  const line = last === session.notice?.text ? "" : last;
  useLayoutEffect(() => say(line), [last]);
  return line && html`<div class="notice"><p>${line}</p></div>`;
}

/** @param {{session: Session}} props */
export function Lobby({ session }) {
  useLayoutEffect(() => {
    const { members, host } = /** @type {Room} */ (session.room);
    const starter = members.find(({ id }) => id === host)?.name ?? "";
    say(exported ? words.site.hosting : session.isHost ? words.lobby.hosting : words.lobby.waiting(starter));
  }, []);
  return html`
    <${Page} title=${words.lobby.title} kind=${classes("lobby", session.television && "television")}>
      <${RoomRequest} session=${session} />
      <${DraftNotice} session=${session} />
      ${exported && html`<${LastWord} session=${session} />`}
      <${Gathering} session=${session} level=${2} />
      <${Notice} session=${session} />
    <//>`;
}
