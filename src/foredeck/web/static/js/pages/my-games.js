// The page of this device's games.

import { focusOn } from "../access/focus.js";
import { say } from "../access/speech.js";
import { exported, linkTo } from "../addresses.js";
import { getCatalog } from "../api.js";
import { exportGames, importGames } from "../saved/file.js";
import { finishedGames, hasConceded, isOwnTurn, isRecent, isUnderWay, refresh } from "../saved/games.js";
import { tally } from "../saved/tally.js";
import { tickets } from "../saved/tickets.js";
import { otherTabs } from "../storage.js";
import { html, useEffect, useLoaded, useRef, useState, useStore } from "../ui.js";
import { words } from "../words.js";
import { FinishedRow, OpenRow, RoomRow } from "./game-rows.js";
import { Page, StorageWarning, useAttempt } from "./page.js";

/** @typedef {import("../saved/tickets.js").Ticket} Ticket */

const ASK_EVERY = 10_000;
const text = words.myGames;

/** Asks about every room when the page is opened or returned to, and about those in play while it is looked at. */
function useNews() {
  const [news, setNews] = useState({ fresh: false, error: "" });
  const ask = (asked = tickets()) =>
    refresh(asked).then(
      () => setNews({ fresh: true, error: "" }),
      (error) => setNews({ fresh: false, error: error.message }),
    );
  useEffect(() => {
    const shown = () => document.hidden || ask();
    const timer = setInterval(() => document.hidden || ask(tickets().filter(isRecent)), ASK_EVERY);
    document.addEventListener("visibilitychange", shown);
    ask();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", shown);
    };
  }, []);
  return { ...news, ask, redraw: () => setNews((last) => ({ ...last })) };
}

/** @param {{title: string, rows: unknown[]}} props */
const Section = ({ title, rows }) =>
  rows.length > 0 &&
  html`
    <section class="paper form">
      <h2 tabindex="-1" data-refuge>${title}</h2>
      <ul class="game-rows">${rows}</ul>
    </section>`;

/** @param {{rows: import("../saved/tally.js").Row[]}} props */
const Tally = ({ rows }) =>
  rows.length > 0 &&
  html`
    <section class="paper form">
      <h2 id="wins">${text.tally}</h2>
      <table class="wins" aria-labelledby="wins">
        <thead><tr>${text.columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
        <tbody>
          ${rows.map(
            ({ won, lost, drawn, ...row }) => html`
              <tr>
                <th scope="row"><b>${row.title}</b> <span>${text.rivals(row)}</span></th>
                ${[won, lost, drawn].map((count) => html`<td>${count}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
      <small>${text.counted}</small>
    </section>`;

function toBackup() {
  const heading = document.getElementById("backup");
  heading?.parentElement?.scrollIntoView();
  focusOn(heading, true);
}

/** @param {{empty: boolean, ask: () => Promise<void>}} props */
function Backup({ empty, ask }) {
  const [attempt, refusal] = useAttempt();
  const [done, setDone] = useState("");
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const bring = (/** @type {import("./fields.js").Changed} */ { currentTarget: box }) => {
    const file = box.files?.[0];
    box.value = ""; // so that the same file can be chosen again
    if (!file) return;
    setDone("");
    attempt(async () => {
      const added = text.imported(await importGames(file));
      await ask();
      setDone(added);
      say(added);
    });
  };
  return html`
    <section class="paper form">
      <h2 id="backup" tabindex="-1">${text.move}</h2>
      <p>${exported ? words.site.moveHelp : text.moveHelp}</p>
      <div class="buttons">
        ${!empty && html`<button type="button" class="button" onClick=${() => attempt(exportGames)}>${text.export}</button>`}
        <button type="button" class="button" onClick=${() => chooser.current?.click()}>${text.import}</button>
        <input type="file" hidden aria-label=${text.import} ref=${chooser} onChange=${bring} />
      </div>
      ${refusal}
      ${done && html`<div class="notice"><p>${done}</p></div>`}
    </section>`;
}

/** @param {Ticket} one @param {Ticket} other */
function byUrgency(one, other) {
  const urgent = (/** @type {Ticket} */ { open }) => Number(Boolean(open && isOwnTurn(open)));
  return urgent(other) - urgent(one) || (other.open?.time ?? 0) - (one.open?.time ?? 0);
}

export function MyGamesPage() {
  useStore(otherTabs);
  const { fresh, error, ask, redraw } = useNews();
  const catalog = useLoaded(getCatalog, []).value;
  const [held, finished] = [tickets(), finishedGames()];
  const underWay = held.filter(isUnderWay).sort(byUrgency);
  const played = new Set(finished.map(({ code }) => code));
  const others = held.filter((ticket) => !isUnderWay(ticket) && (ticket.unfinished || !played.has(ticket.code)));
  const rooms = new Set(held.flatMap(({ code, lapsed }) => (lapsed ? [] : code)));
  const conceded = underWay.flatMap(({ open }) => (open && hasConceded(open) ? open : []));
  const empty = !held.length && !finished.length;
  const shared = { catalog, redraw };
  const lead = html`
    <div class="links">
      <button type="button" onClick=${toBackup}>${text.toMove}</button>
    </div>`;
  return html`
    <${Page} title=${text.title} kind="narrow my-games" lead=${!empty && lead}>
      <${StorageWarning} />
      ${error && html`<div class="notice refused"><p>${`${error} ${text.stale}`}</p></div>`}
      ${
        empty &&
        html`
          <div class="paper form">
            <p>${text.none}</p>
            <div class="buttons"><a class="button primary" href=${linkTo("/")}>${text.choose}</a></div>
          </div>`
      }
      <${Section} title=${text.underWay}
        rows=${underWay.map((ticket) => html`<${OpenRow} key=${ticket.token} ticket=${ticket} fresh=${fresh} ...${shared} />`)} />
      <${Tally} rows=${tally([...finished.filter(({ unfinished }) => !unfinished), ...conceded])} />
      <${Section} title=${text.finished}
        rows=${finished.map((game) => html`<${FinishedRow} key=${game.record} game=${game} hasRoom=${rooms.has(game.code)} ...${shared} />`)} />
      <${Section} title=${text.rooms}
        rows=${others.map((ticket) => html`<${RoomRow} key=${ticket.token} ticket=${ticket} ...${shared} />`)} />
      <${Backup} empty=${empty} ask=${ask} />
    <//>`;
}
