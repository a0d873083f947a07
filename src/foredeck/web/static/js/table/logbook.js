// The history, the command box, and a button for each key.

import { focusOn, isShown } from "../access/focus.js";
import { Toolbar } from "../access/toolbar.js";
import { UNFILLED } from "../browser/typing.js";
import { named } from "../room/names.js";
import { classes, html, submitted, useLayoutEffect, useMemo, useRef } from "../ui.js";
import { words } from "../words.js";
import { Tool } from "./actions.js";
import { KEYS } from "./keys.js";

/** @typedef {import("./director.js").Entry} Entry */

/**
 * A list that follows its last line, unless its reader has scrolled back. It is silent: the live regions speak.
 * @param {{label: string, children: import("../ui.js").Children, size: unknown, rejoin?: unknown}} props it follows again when `rejoin` changes
 */
export function Log({ label, children, size, rejoin }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const top = useRef(0);
  const follow = () => following.current && ref.current?.scrollTo(0, ref.current.scrollHeight);
  useLayoutEffect(() => {
    following.current = true;
  }, [rejoin]);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(follow);
    return () => cancelAnimationFrame(frame);
  }, [size, rejoin]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (ref.current) observer.observe(ref.current);
    document.fonts.ready.then(follow);
    return () => observer.disconnect();
  }, []);
  const scrolled = (/** @type {Event} */ event) => {
    const log = /** @type {HTMLElement} */ (event.currentTarget);
    // Only a move upward is the reader's. A long entry also leaves the end far off, until it is followed.
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
    if (atEnd || log.scrollTop < top.current) following.current = atEnd;
    top.current = log.scrollTop;
  };
  return html`
    <div class="log" role="log" aria-live="off" aria-label=${label} tabindex="0" ref=${ref} onScroll=${scrolled}>
      ${children}
    </div>`;
}

/** @param {{history: Entry[], names: string[], seat: number | null, open: boolean}} props */
function History({ history, names, seat, open }) {
  const own = history.findLast((entry) => entry.seat === seat)?.number;
  const size = `${history.length}.${history.at(-1)?.lines.length}`;
  // Drawn again only when it grows, not for every card that moves.
  return useMemo(
    () => html`
      <${Log} label=${words.log.title} size=${size} rejoin=${`${own}${open}`}>
        ${history.map(
          (entry) => html`
            <p key=${entry.number} class=${classes(seat !== null && entry.seat === seat && "mine")}>
              ${entry.lines.map(({ kind, text }) => html`<span class=${kind}>${named(`${text} `, names)}</span>`)}
            </p>`,
        )}
      <//>`,
    [history, size, seat, open],
  );
}

/**
 * It lies beside the table where there is room. Elsewhere it opens over the felt, by its button or by taking focus.
 * @param {{history: Entry[], names: string[], seat: number | null, open: boolean, setOpen: (open: boolean) => void,
 *   children?: import("../ui.js").Children}} props
 */
export function Logbook({ history, names, seat, open, setOpen, children }) {
  const reveal = () => !open && [...document.querySelectorAll(".log-tool")].some(isShown) && setOpen(true);
  return html`
    <section class=${classes("logbook paper", open && "open")} aria-labelledby="logbook" onfocusin=${reveal}>
      <h2 id="logbook">${words.log.title}</h2>
      <${History} history=${history} names=${names} seat=${seat} open=${open} />
      ${children}
    </section>`;
}

/**
 * Its badge counts the moves since this seat's last, if they are more than the one on show.
 * @param {Parameters<typeof Logbook>[0] & {ownBeat?: number}} props
 */
export function LogTool({ history, seat, open, setOpen, ownBeat = Infinity }) {
  const since = history.length - 1 - history.findLastIndex(({ number }) => number <= ownBeat);
  return html`
    <${Tool} class="tool log-tool" glyph="log" label=${words.log.open} aria-label=${words.log.open} aria-expanded=${open}
      data-count=${since > 1 && seat !== null && !open ? since : undefined} onClick=${() => setOpen(!open)} />`;
}

/** @param {{player: import("./player.js").Player}} props */
export function Console({ player }) {
  // The box is emptied at once, so the next line need not wait for the answer to this one.
  const run = submitted(({ text }, form) => {
    if (!text.trim()) return;
    const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    box.value = "";
    player.command(text).then((understood) => {
      if (understood || box.value) return;
      // It comes back, to be put right or typed over.
      box.value = text;
      box.select();
    });
  });
  const leave = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Escape" && focusOn(document.querySelector(".hand"));
  return html`
    <form class="say" onSubmit=${run}>
      <label for="command">${words.log.command}</label>
      <input id="command" name="text" ...${UNFILLED} autocorrect=${false} autocapitalize="off" spellcheck=${false} enterkeyhint="send"
        placeholder=${words.log.example} onKeyDown=${leave} />
      <button class="button" type="submit">${words.log.send}</button>
    </form>
    <${Toolbar} label=${words.log.ask} class="queries">
      ${KEYS.filter(({ key }) => key !== "I").map(
        ({ key, label, press }) => html`
          <button type="button" data-key=${key} aria-keyshortcuts=${key} aria-label=${label} onClick=${() => press(player)}>
            ${label}
          </button>`,
      )}
    <//>`;
}
