import { UNFILLED } from "../browser/typing.js";
import { Log } from "../table/logbook.js";
import { classes, html, submitted } from "../ui.js";
import { words } from "../words.js";

/** A box of its own, apart from the command box, so that a slip cannot publish a card. @param {{session: import("./session.js").Session}} props */
export function Chat({ session }) {
  const send = submitted(async ({ text }, form) => {
    const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    if (!text.trim()) return;
    // It is emptied now: by the time of the answer, the next line may be half typed.
    box.value = "";
    if (!(await session.ask("chat", { text })).ok) box.value ||= text;
  });
  return html`
    <${Log} label=${words.panels.chat} size=${session.chat.at(-1)?.number}>
      ${session.chat.map(
        ({ number, name, text }) => html`
          <p key=${number} class=${classes(name === null && "aside")}>
            ${name !== null && html`<b translate=${false}><bdi>${name}</bdi>: </b>`}<bdi>${text}</bdi>
          </p>`,
      )}
    <//>
    ${
      session.room?.settings.chat
        ? html`
          <form class="say" onSubmit=${send}>
            <label for="chat">${words.chat.label}</label>
            <input id="chat" name="text" ...${UNFILLED} enterkeyhint="send" />
            <button class="button" type="submit">${words.chat.send}</button>
          </form>`
        : html`<p class="aside">${words.chat.off}</p>`
    }`;
}
