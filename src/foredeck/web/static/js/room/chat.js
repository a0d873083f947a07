import { UNFILLED } from "../browser/typing.js";
import { Log } from "../table/logbook.js";
import { classes, html, submitted } from "../ui.js";
import { words } from "../words.js";
import { Name, named } from "./names.js";
import { Once } from "./presses.js";

/** @typedef {import("./session.js").Session} Session */

/** On a shared device: who is writing. It is whoever's hand is shown, until they say otherwise. @param {{session: Session}} props */
function Writer({ session }) {
  const { you, members, sitting } = /** @type {Room} */ (session.room);
  if (you.length < 2) return null;
  const holder = sitting?.seats[session.director.now?.table.seat ?? -1]?.member;
  const option = (/** @type {Member} */ { id, name }) =>
    html`<option key=${id} value=${id} defaultSelected=${id === holder} translate=${false}>${name}</option>`;
  return html`
    <select name="writer" aria-label=${words.chat.writer} required>
      <option value="">${words.chat.writer}</option>
      ${members.filter(({ id }) => you.includes(id)).map(option)}
    </select>`;
}

/** A box of its own, apart from the command box, so that a slip cannot publish a card. @param {{session: Session}} props */
export function Chat({ session }) {
  const send = submitted(async ({ text, writer }, form) => {
    const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    if (!text.trim()) return;
    // It is emptied now, with its writer: by the time of the answer, the next line may be half typed.
    form.reset();
    if (!(await session.ask("chat", { text, member: writer ? Number(writer) : null })).ok) box.value ||= text;
  });
  return html`
    <${Log} label=${words.panels.chat} size=${session.chat.at(-1)?.number}>
      ${session.chat.map(
        ({ number, name, text }) => html`
          <p key=${number} class=${classes(name === null && "aside")}>
            ${name === null ? named(text, session.names) : html`<b><${Name} name=${name} />: </b><bdi>${text}</bdi>`}
          </p>`,
      )}
    <//>
    ${
      session.room?.settings.chat
        ? html`
          <form class="say" onSubmit=${send}>
            <label for="chat">${words.chat.label}</label>
            <${Writer} session=${session} />
            <input id="chat" name="text" ...${UNFILLED} enterkeyhint="send" />
            <${Once}>${words.chat.send}<//>
          </form>`
        : html`<p class="aside">${words.chat.off}</p>`
    }`;
}
