// Presses that matter. A second tap, even a slow one, neither undoes the first nor lands on what the first brought up.

import { say } from "../access/speech.js";
import { classes, html, unlessBusy, useLayoutEffect, useRef, useState } from "../ui.js";
import { words } from "../words.js";

/** Milliseconds. */
const SLOW_SECOND_TAP = 1600;

/** Cover the spot that was tapped for a moment. The cover outlasts the control, and its page. @param {MouseEvent} event */
export function shield({ detail, clientX, clientY }) {
  if (!detail) return; // it was a key
  const cover = document.createElement("div");
  cover.className = "shield";
  cover.style.left = `${clientX}px`;
  cover.style.top = `${clientY}px`;
  cover.onmousedown = (event) => event.preventDefault(); // focus stays where it is
  document.body.append(cover);
  setTimeout(() => cover.remove(), SLOW_SECOND_TAP);
}

/**
 * A button that acts once. With no `press`, it submits its form.
 * @param {{press?: () => unknown, kind?: unknown, children?: import("../ui.js").Children}} props
 */
export function Once({ press, kind, children, ...rest }) {
  const click = (/** @type {MouseEvent} */ event) => {
    shield(event);
    if (press && event.currentTarget) unlessBusy(event.currentTarget, press);
  };
  return html`
    <button type=${press ? "button" : "submit"} class=${classes("button", kind)} ...${rest} onClick=${click}>${children}</button>`;
}

/**
 * A button for what cannot be undone. It only asks, however often it is pressed, and the answers come below it.
 * @param {{label: string, warning: string, yes: string, press: () => unknown, kind?: string}} props
 */
export function Confirm({ label, warning, yes, press, kind }) {
  const [asking, setAsking] = useState(false);
  const [button, box] = [
    useRef(/** @type {HTMLElement | null} */ (null)),
    useRef(/** @type {Element | null} */ (null)),
  ];
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [asking]);
  const ask = (/** @type {MouseEvent} */ event) => {
    shield(event);
    setAsking(true);
    say(warning);
  };
  const close = () => {
    button.current?.focus({ preventScroll: true });
    setAsking(false);
  };
  const confirm = async () => {
    await press();
    close();
  };
  return html`
    <button type="button" class=${classes("button", kind)} aria-expanded=${asking} ref=${button} onClick=${ask}>${label}</button>
    ${
      asking &&
      html`
        <div class="confirm" role="group" aria-label=${label} ref=${box}>
          <p>${warning}</p>
          <div class="buttons">
            <${Once} press=${close}>${words.cancel}<//>
            <${Once} kind="grave" press=${confirm}>${yes}<//>
          </div>
        </div>`
    }`;
}
