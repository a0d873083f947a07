// The history, the command box, and a button for each key.

import { focusOn } from "../access/focus.js";
import { Toolbar } from "../access/toolbar.js";
import { UNFILLED } from "../browser/typing.js";
import { classes, html, submitted, useLayoutEffect, useMemo, useRef } from "../ui.js";
import { words } from "../words.js";
import { KEYS } from "./keys.js";

/** @typedef {import("./director.js").Entry} Entry */

/**
 * A list that follows its last line, unless its reader has scrolled back. It is silent: the live regions speak.
 * @param {{label: string, children: import("../ui.js").Children, size: unknown}} props
 */
export function Log({ label, children, size }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const follow = () => following.current && ref.current?.scrollTo(0, ref.current.scrollHeight);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(follow);
    return () => cancelAnimationFrame(frame);
  }, [size]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (ref.current) observer.observe(ref.current);
    document.fonts.ready.then(follow);
    return () => observer.disconnect();
  }, []);
  const scrolled = () => {
    const log = /** @type {HTMLElement} */ (ref.current);
    following.current = log.scrollHeight - log.scrollTop - log.clientHeight < 160;
  };
  return html`
    <div class="log" role="log" aria-live="off" aria-label=${label} tabindex="0" ref=${ref} onScroll=${scrolled}>
      ${children}
    </div>`;
}

/** @param {{history: Entry[], seat: number | null}} props */
export function History({ history, seat }) {
  const size = `${history.length}.${history.at(-1)?.lines.length}`;
  // Drawn again only when it grows, not for every card that moves.
  return useMemo(
    () => html`
      <${Log} label=${words.log.title} size=${size}>
        ${history.map(
          (entry) => html`
            <p key=${entry.number} class=${classes(seat !== null && entry.seat === seat && "mine")}>
              ${entry.lines.map(({ kind, text }) => html`<span class=${kind}>${`${text} `}</span>`)}
            </p>`,
        )}
      <//>`,
    [history, size, seat],
  );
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
      ${KEYS.map(
        ({ key, label, press }) => html`
          <button type="button" data-key=${key} aria-keyshortcuts=${key} aria-label=${label} onClick=${() => press(player)}>
            ${label}
          </button>`,
      )}
    <//>`;
}
