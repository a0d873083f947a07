// Stepping through a finished game, from one seat's side or with all cards up.

import { focusOn } from "../access/focus.js";
import { say } from "../access/speech.js";
import { Toolbar } from "../access/toolbar.js";
import { linkTo } from "../addresses.js";
import { askReplay, getDealtBook, getReplay } from "../api.js";
import { Glyph } from "../art/icon.js";
import { Remark, ReviewPanel, ReviewTool } from "../review/panel.js";
import { Reviewer } from "../review/reviewer.js";
import { settings } from "../settings.js";
import { Tool } from "../table/actions.js";
import { boardOf } from "../table/board.js";
import { Enlarge } from "../table/close-up.js";
import { RecallContest } from "../table/contests.js";
import { Director } from "../table/director.js";
import { LastMove, Notice } from "../table/dock.js";
import { Felt } from "../table/felt.js";
import { Hand } from "../table/hand.js";
import { useKeys } from "../table/keys.js";
import { Console, Logbook, LogTool } from "../table/logbook.js";
import { ReplaySession } from "../table/replay-session.js";
import { Bar } from "../table/table.js";
import { html, useEffect, useLayoutEffect, useLoaded, useMemo, useRef, useState, useStore } from "../ui.js";
import { words } from "../words.js";
import { Input, Select } from "./fields.js";
import { Page, Pending, useAttempt, useTitle } from "./page.js";

const BETWEEN_MOVES = 900;
const BEATS_RECALLED = 200;

/**
 * A frame as the update that a player would have got: as one move more, or with all that came before.
 * @param {Replay} replay @param {number} at @param {boolean} stepped
 * @returns {Table}
 */
function tableAt({ frames, side, winners, result }, at, stepped) {
  const sofar = frames.slice(0, at + 1);
  /** @type {Map<string, Zone>} */
  const zones = new Map();
  for (const frame of sofar) {
    for (const name of frame.gone) zones.delete(name);
    for (const zone of frame.zones) zones.set(zone.name, zone);
  }
  const { beat, turn, active, counters, standing } = frames[at];
  const over = winners && result && at === frames.length - 1;
  const scene = {
    ...{ turn, active, counters, memos: {}, step: "", sealed: null, prompt: "" },
    to_move: active === null || over ? [] : [active],
    zones: [...zones.values()],
    standing,
  };
  return {
    ...{
      type: "table",
      number: 0,
      scene,
      public_prompt: "",
      question: null,
      can_undo: false,
      can_ask_undo: false,
      clock: null,
      coaching: null,
    },
    cause: stepped ? "move" : "resume",
    seat: typeof side === "number" ? side : null,
    beats: stepped ? [beat] : sofar.slice(-BEATS_RECALLED).map((frame) => frame.beat),
    summary: `${words.replay.position(at, frames.length - 1)}. ${beat.speech}`,
    ending: over ? { winners, scores: null, reason: "", text: "", zones: scene.zones, result, record: "" } : null,
  };
}

/** @param {{record: string | Blob, replay: Replay, book: GameBook, room: string | null, review: string | null, setSide: (side: string) => void}} props */
function Viewer({ record, replay, book, room, review, setSide }) {
  const director = useMemo(() => new Director(), []);
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(false);
  const session = useMemo(() => new ReplaySession(director), []);
  session.answer = (text) => askReplay(record, `${replay.side}`, at, text);
  const reviewer = useMemo(() => new Reviewer(record, session, replay, review !== null), []);
  useStore(session);
  useStore(reviewer);
  useKeys(session.player);
  const shown = useRef({ at, replay });
  const last = replay.frames.length - 1;
  useStore(director);
  useTitle(words.replay.of(book.title));
  useLayoutEffect(() => () => director.stop(), []);
  useLayoutEffect(() => () => reviewer.stop(), []);
  useLayoutEffect(() => {
    if (!reviewer.isOpen) focusOn(document.querySelector(".dock [role=toolbar]"), true);
  }, [Boolean(director.now)]);
  useLayoutEffect(() => {
    const table = tableAt(replay, at, replay === shown.current.replay && at === shown.current.at + 1);
    shown.current = { at, replay };
    session.notice = null;
    director.receive({ table, book, names: replay.names, pace: settings.now.pace, arrived: 0 });
  }, [at, replay]);
  useEffect(() => {
    if (at === last) setPlaying(false);
    const timer = playing && !director.busy ? setTimeout(() => setAt(at + 1), BETWEEN_MOVES) : 0;
    return () => clearTimeout(timer);
  }, [at, playing, director.busy]);
  if (!director.now) return html`<${Pending} />`;

  /** @type {import("../table/board.js").Board} */
  const board = {
    ...boardOf(director),
    ...{ picks: null, lit: new Set(), suggested: [], tagOf: () => "", crestOf: (seat) => seat },
    touch: ({ label }) => say(label),
    tell: say,
  };
  const setOpen = (/** @type {boolean} */ open) => session.open(open ? "log" : "");
  const log = {
    history: director.history,
    names: board.names,
    seat: board.seat,
    open: session.panel === "log",
    setOpen,
  };
  const sides = [
    { value: "all", label: words.replay.allCards },
    ...replay.names.map((name, seat) => ({ value: `${seat}`, label: words.replay.sideOf(name) })),
    { value: "public", label: words.replay.spectator },
  ];
  const step = (/** @type {"first" | "back" | "next" | "last"} */ name, /** @type {number} */ to) => html`
    <${Tool} glyph=${name} label=${words.replay[name]} aria-disabled=${to === at} data-repeats onClick=${() => setAt(to)} />`;
  const jump = (/** @type {number} */ to) => {
    setPlaying(false);
    setSide(`${reviewer.seat}`);
    setAt(to);
  };
  return html`
    <main class="table replay" data-felt=${book.layout.felt} data-panel=${reviewer.isOpen ? "review" : undefined}>
      <${Bar} title=${words.replay.of(book.title)}>
        ${room && html`<a class="tool" title=${words.replay.toTable} href=${linkTo(`/room/${encodeURIComponent(room)}`)}><${Glyph} name="undo" /><span>${words.replay.toTable}</span></a>`}
        <div class="menu">${replay.winners && html`<${ReviewTool} reviewer=${reviewer} side=${replay.side} />`}<${Enlarge} board=${board} /><${RecallContest} board=${board} /><${LogTool} ...${log} /></div>
      <//>
      <${Felt} board=${board} />
      <section class="dock" aria-label=${words.replay.controls}>
        <${Notice} session=${session} />
        <${Remark} reviewer=${reviewer} at=${at} side=${replay.side} names=${replay.names} />
        <${LastMove} history=${director.history} names=${board.names} />
        <div class="status">
          <label class="scrub">
            <span>${words.replay.position(at, last)}</span>
            <input type="range" min="0" max=${last} value=${at} aria-label=${words.replay.move}
              onInput=${(/** @type {import("./fields.js").Changed} */ event) => setAt(event.currentTarget.valueAsNumber)} />
          </label>
          <div class="controls">
            <${Toolbar} label=${words.replay.controls} class="tools" data-refuge="first">
              ${step("first", 0)}${step("back", Math.max(0, at - 1))}
              <button type="button" class="button primary" onClick=${() => setPlaying(!playing && at < last)}>
                ${playing ? words.replay.pause : words.replay.play}
              </button>
              ${step("next", Math.min(last, at + 1))}${step("last", last)}
            <//>
            <${Select} label=${words.replay.side} value=${`${replay.side}`} choices=${sides} choose=${setSide} />
          </div>
        </div>
        <${Hand} board=${board} />
      </section>
      ${reviewer.isOpen && html`<${ReviewPanel} reviewer=${reviewer} names=${replay.names} at=${at} jump=${jump} />`}
      <${Logbook} ...${log}><${Console} player=${session.player} /><//>
    </main>`;
}

/** @param {{record: string | Blob, room: string | null, review: string | null}} props */
function Opened({ record, room, review }) {
  const [side, setSide] = useState(review ?? "all");
  const { value, error } = useLoaded(async () => {
    const replay = await getReplay(record, side);
    return { replay, book: replay.book ?? (await getDealtBook(replay)) };
  }, [record, side]);
  if (!value) return html`<${Pending} error=${error} />`;
  return html`<${Viewer} ...${value} record=${record} room=${room} review=${review} setSide=${setSide} />`;
}

/** @param {{id: string, room: string | null, review: string | null}} props `review` is a seat, whose review is opened */
export function ReplayPage({ id, room, review }) {
  const [record, setRecord] = useState(/** @type {string | Blob} */ (id));
  const [attempt, refusal] = useAttempt();
  if (record) return html`<${Opened} record=${record} room=${room} review=${review} />`;
  const open = (/** @type {import("./fields.js").Changed} */ event) => {
    const file = event.currentTarget.files?.[0];
    // It is tried here, so that a file which cannot be read leaves the form in place for another.
    if (file) attempt(() => getReplay(file, "public").then(() => setRecord(file)));
  };
  return html`
    <${Page} title=${words.replay.open} kind="narrow">
      <div class="paper form">
        <${Input} type="file" label=${words.replay.file} help=${words.replay.fileHelp} onChange=${open} />
        ${refusal}
      </div>
    <//>`;
}
