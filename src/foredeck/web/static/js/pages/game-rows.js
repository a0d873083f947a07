// The rows of "My games": a game under way, a finished one, and a room with neither.

import { focusOn } from "../access/focus.js";
import { say } from "../access/speech.js";
import { linkTo } from "../addresses.js";
import { recordAddress } from "../api.js";
import { Icon } from "../art/icon.js";
import { forgetFinished, hasConceded, isOwnTurn, ownSeats } from "../saved/games.js";
import { outcomeOf } from "../saved/tally.js";
import { forgetTicket, keepTicket } from "../saved/tickets.js";
import { classes, html, useId, useLayoutEffect, useRef, useState } from "../ui.js";
import { words } from "../words.js";

/** @typedef {import("../saved/tickets.js").Ticket} Ticket */
/** @typedef {import("../ui.js").Children} Children */
/** @typedef {{catalog?: Catalog, redraw: () => void}} Shared */

const text = words.myGames;

/** @param {OpenGame | FinishedGame} game @param {number[]} seats */
const namesAt = (game, seats) => seats.map((seat) => game.seats[seat].name);

/** @param {OpenGame | FinishedGame} game */
function about(game) {
  const others = game.seats.filter(({ yours }) => !yours);
  const who = ownSeats(game).length > 1 ? text.shared(game.seats) : text.against(others, game.together);
  return `${game.lesson ? text.guided : who} · ${text.when(game.time)}`;
}

/**
 * `controls` gives the row's links. Those of all rows are named alike, so each is described by its row.
 * @param {Shared & {game?: OpenGame | FinishedGame | null, title: Children, status: string, lit?: boolean,
 *   warning: string, forget: () => void, controls: (described: object) => Children}} props
 */
function Row({ catalog, redraw, game, title, status, lit, warning, forget, controls }) {
  const id = useId();
  const [asking, setAsking] = useState(/** @type {boolean | null} */ (null));
  const safe = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (asking !== null) focusOn(safe.current);
  }, [asking]);
  const layout = catalog?.games.find(({ name }) => name === game?.game)?.layout;
  const described = { "aria-describedby": asking ? `${id}-warning` : id };
  const confirm = () => {
    forget();
    say(text.forgotten);
    redraw();
  };
  return html`
    <li class=${classes("game-row", lit && "lit-row")}>
      <span class="badge" data-felt=${layout?.felt}><${Icon} name=${layout?.emblem ?? "ship-wheel"} /></span>
      <div id=${id}>
        <h3>${title}</h3>
        <p class="standing">${status}</p>
        ${game && html`<p class="aside">${about(game)}</p>`}
      </div>
      ${
        asking
          ? html`
            <div key="asking" class="buttons asking">
              <p id=${`${id}-warning`}>${warning}</p>
              <button type="button" class="button" ...${described} onClick=${confirm}>${text.forget}</button>
              <button type="button" class="button primary" ref=${safe} ...${described} onClick=${() => setAsking(false)}>${text.keep}</button>
            </div>`
          : html`
            <div key="links" class="links">
              ${controls(described)}
              <button type="button" ref=${safe} ...${described} onClick=${() => setAsking(true)}>${text.forget}</button>
            </div>`
      }
    </li>`;
}

/** A device may hold two seats in a room, and opens the one that it chose last. @param {{ticket: Ticket, children: Children}} props */
const Enter = ({ ticket, children, ...rest }) =>
  html`<a href=${linkTo(`/room/${ticket.code}`)} onClick=${() => keepTicket(ticket)} ...${rest}>${children}</a>`;

/** @param {OpenGame} game */
function turnIn(game) {
  if (hasConceded(game)) return text.playsOn;
  if (!game.to_move.length) return text.stuck;
  return isOwnTurn(game) && ownSeats(game).length === 1 ? text.yourTurn : text.turn(namesAt(game, game.to_move));
}

/** Whose turn it is goes unsaid unless the server has just told it. @param {Shared & {ticket: Ticket, fresh: boolean}} props */
export function OpenRow({ ticket, fresh, ...shared }) {
  const { open, title, token } = ticket;
  const lit = fresh && open && isOwnTurn(open);
  const verb = open && hasConceded(open) ? text.watch : text.resume;
  return html`
    <${Row} ...${shared} game=${open} title=${title} status=${fresh && open ? turnIn(open) : text.underWay} lit=${lit}
      warning=${text.forgetSeat} forget=${() => forgetTicket(token)}
      controls=${(/** @type {object} */ described) =>
        html`<${Enter} ticket=${ticket} class=${classes("button", lit && "primary")} ...${described}>${verb}<//>`} />`;
}

/** @param {FinishedGame} game */
function resultOf(game) {
  if (game.unfinished) return text.unfinished;
  if (hasConceded(game)) return text.conceded;
  const outcome = outcomeOf(game);
  const shared = ownSeats(game).length > 1 && !game.together;
  const said = shared && outcome !== "drawn" ? text.wonBy(namesAt(game, game.winners)) : text.outcomes[outcome];
  const score = shared ? undefined : game.scores?.[ownSeats(game)[0]];
  return score === undefined ? said : text.scored(said, score);
}

/** @param {Shared & {game: import("../saved/games.js").Played, hasRoom: boolean}} props */
export const FinishedRow = ({ game, hasRoom, ...shared }) => html`
  <${Row} ...${shared} game=${game} title=${game.title} status=${resultOf(game)}
    warning=${text.forgetResult} forget=${() => forgetFinished(game)}
    controls=${(/** @type {object} */ described) => html`
      <a href=${linkTo(`/replay/${game.record}`)} ...${described}>${text.replay}</a>
      <a href=${recordAddress(game.record)} download ...${described}>${text.record}</a>
      ${hasRoom && html`<a href=${linkTo(`/room/${game.code}`)} ...${described}>${text.room}</a>`}`} />`;

/** @param {Shared & {ticket: Ticket}} props */
export function RoomRow({ ticket, ...shared }) {
  const { code, token, lapsed, checked, unfinished, title } = ticket;
  return html`
    <${Row} ...${shared} title=${(unfinished && title) || html`<span translate=${false}>${code}</span>`}
      status=${lapsed ? text.lapsed : checked ? text.idle : text.unchecked} warning=${text.forgetSeat} forget=${() => forgetTicket(token)}
      controls=${(/** @type {object} */ described) =>
        !lapsed && html`<${Enter} ticket=${ticket} class="button" ...${described}>${text.enter}<//>`} />`;
}
