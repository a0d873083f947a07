// A game in play.

import { focusOn } from "../access/focus.js";
import { Toolbar } from "../access/toolbar.js";
import { linkTo } from "../addresses.js";
import { Glyph } from "../art/icon.js";
import { useTitle } from "../pages/page.js";
import { RulesText } from "../pages/rules.js";
import { Chat } from "../room/chat.js";
import { DraftNotice } from "../room/draft.js";
import { Invitation } from "../room/invitation.js";
import { Concede, Gathering } from "../room/lobby.js";
import { Preferences } from "../room/preferences.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useStore } from "../ui.js";
import { words } from "../words.js";
import { AllMoves, Tool } from "./actions.js";
import { Arrangement } from "./arrangement.js";
import { boardOf } from "./board.js";
import { Dock } from "./dock.js";
import { Felt } from "./felt.js";
import { useKeys } from "./keys.js";
import { Console, Logbook, LogTool } from "./logbook.js";
import { Player } from "./player.js";

/** @typedef {import("../room/session.js").Session} Session */

/** @param {{title: string, children?: import("../ui.js").Children}} props */
export const Bar = ({ title, children }) => html`
  <header class="bar">
    <a class="tool" href=${linkTo("/")} title=${words.home.link}><${Glyph} name="home" /><span>${words.home.link}</span></a>
    <h1 tabindex="-1" data-refuge>${title}</h1>
    ${children}
  </header>`;

/** @param {{session: Session}} props */
function Menu({ session }) {
  const room = /** @type {Room} */ (session.room);
  const company = room.members.some(({ id, bot }) => !bot && !room.you.includes(id));
  const tool = (
    /** @type {"rules" | "people" | "chat" | "settings"} */ panel,
    /** @type {number} */ unread = 0,
  ) => html`
    <${Tool} key=${panel} glyph=${panel} label=${words.panels[panel]} aria-expanded=${session.panel === panel}
      data-count=${unread || undefined} onClick=${() => session.open(session.panel === panel ? "" : panel)} />`;
  return html`
    <${Toolbar} label=${words.table.menu} class="menu">
      ${tool("rules")}${tool("people")}
      ${room.settings.chat && (company || room.settings.open) && tool("chat", session.unread)}${tool("settings")}
    <//>`;
}

/** A panel beside the table. It is no dialog: play goes on. @param {{player: Player, book: GameBook}} props */
function Panel({ player, book }) {
  const { session } = player;
  const panel = /** @type {keyof typeof words.panels} */ (session.panel);
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const [opener, sheet] = [document.activeElement, ref.current];
    focusOn(sheet?.querySelector("h2"));
    return () => {
      const within = sheet?.contains(document.activeElement) || document.activeElement?.matches("body, main, #app");
      if (within) focusOn(opener?.isConnected ? opener : document.querySelector(".hand"));
    };
  }, []);
  const contents = {
    rules: () => html`<${RulesText} book=${book} options=${session.room?.sitting?.options} level=${3} beside />`,
    people: () => html`<${Gathering} session=${session} level=${3} />`,
    chat: () => html`<${Chat} session=${session} />`,
    settings: () => html`<${Preferences} session=${session} />`,
    moves: () => html`<${AllMoves} player=${player} />`,
    concede: () => html`<${Concede} session=${session} />`,
  };
  return html`
    <section class=${classes("sheet paper", panel)} aria-labelledby="sheet" ref=${ref} >
      <header>
        <h2 id="sheet" tabindex="-1" data-refuge="first">${words.panels[panel]}</h2>
        <${Tool} glyph="close" label=${words.close} onClick=${() => session.open("")} />
      </header>
      <div class="leaf">${contents[panel]()}</div>
    </section>`;
}

/** @param {Player} player @returns {import("./board.js").Board} */
function boardFor(player) {
  const { room } = player.session;
  const chair = (/** @type {number} */ seat) => room?.sitting?.seats[seat];
  const member = (/** @type {number} */ seat) => room?.members.find(({ id }) => id === chair(seat)?.member);
  return {
    ...boardOf(player.director),
    tagOf: (seat) => words.seat.tag(chair(seat), member(seat)),
    crestOf: (seat) => chair(seat)?.member ?? seat,
    picks: player.picks,
    lit: player.picks?.lit() ?? new Set(),
    suggested: player.suggested?.things ?? [],
    touch: (touch, byKey) => player.touch(touch, byKey),
    play: (move) => player.play(move),
    tell: (text) => player.session.tell(text),
  };
}

/** @param {{session: Session}} props */
export function TableInPlay({ session }) {
  const player = useMemo(() => new Player(session), [session]);
  const { director, television } = session;
  const hand = `${session.ticket.code} ${director.now?.table.number} ${director.now?.table.seat}`;
  const arrangement = useMemo(() => new Arrangement(hand), [hand]);
  useStore(arrangement);
  const board = { ...boardFor(player), arrangement, unattended: television };
  const setOpen = (/** @type {boolean} */ open) => session.open(open ? "log" : "");
  const log = {
    history: director.history,
    names: board.names,
    seat: board.seat,
    open: session.panel === "log",
    setOpen,
  };
  const { book } = board;
  useTitle(player.question ? words.table.yourMove(book.title) : book.title);
  useKeys(player);
  // The hand is the place to be, since a screen reader hands letter keys over only inside a toolbar.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("body, #app, #arriving, main, h1, .prompt")) return;
    focusOn(
      document.querySelector(".dock [data-refuge=first]") ??
        (board.seat !== null && !board.over ? document.querySelector(".columns, .piles:has(button)") : null) ??
        document.querySelector("h1"),
      true,
    );
  }, [board.seat, board.over]);
  return html`
    <main class=${classes("table", board.seat === null && "watching")}
      data-felt=${book.layout.felt} data-panel=${session.panel || undefined} data-step=${board.scene.step} data-question=${player.question?.id}
      tabindex="-1">
      <${Bar} title=${book.title}>
        <${LogTool} ...${log} ownBeat=${board.over ? undefined : board.traces.ownBeat} />
        <${Menu} session=${session} />
      <//>
      <${DraftNotice} session=${session} />
      <${Felt} board=${board} />
      ${session.panel && !log.open && html`<${Panel} key=${session.panel} player=${player} book=${book} />`}
      <${Dock} player=${player} board=${board} />
      <${Logbook} ...${log}>
        ${television ? html`<${Invitation} session=${session} brief />` : html`<${Console} player=${player} />`}
      <//>
    </main>`;
}
