import { Log } from "../table/logbook.js";
import { classes, html, submitted } from "../ui.js";
import { words } from "../words.js";

/** A box of its own, apart from the command box, so that a slip cannot publish a card. @param {{session: import("./session.js").Session}} props */
export function Chat({ session }) {
  const send = submitted(async ({ text }, form) => {
    if (text.trim() && (await session.ask("chat", { text })).ok) form.reset();
  });
  return html`
    <${Log} label=${words.panels.chat} size=${session.chat.at(-1)?.number}>
      ${session.chat.map(
        ({ number, name, text }) => html`
          <p key=${number} class=${classes(name === null && "aside")}>
            ${name !== null && html`<b><bdi>${name}</bdi>: </b>`}<bdi>${text}</bdi>
          </p>`,
      )}
    <//>
    ${
      session.room?.settings.chat
        ? html`
          <form class="say" onSubmit=${send}>
            <label for="chat">${words.chat.label}</label>
            <input id="chat" name="text" autocomplete="off" enterkeyhint="send" />
            <button class="button" type="submit">${words.chat.send}</button>
          </form>`
        : html`<p class="aside">${words.chat.off}</p>`
    }`;
}
