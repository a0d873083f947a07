// For a designer: the game's files have been saved since the deal.

import { Glyph } from "../art/icon.js";
import { classes, html, useState } from "../ui.js";
import { words } from "../words.js";
import { draftNews } from "./news.js";
import { Once } from "./presses.js";

/** @param {{session: import("./session.js").Session}} props */
export function DraftNotice({ session }) {
  const room = /** @type {Room} */ (session.room);
  const [dismissed, dismiss] = useState("");
  const [text, version] = [draftNews(room), JSON.stringify(room.draft)];
  if (!text && dismissed) dismiss("");
  if (!text || dismissed === version) return null;
  const { sitting, plan, draft } = room;
  const deal = async () => {
    if (sitting && plan.game !== sitting.game) await session.ask("choose", { game: sitting.game });
    await session.ask("start", { abandon: true });
  };
  return html`
    <section class=${classes("draft", draft?.problem && "broken")} aria-label=${words.draft.title} data-fleeting>
      <p tabindex=${draft?.problem ? 0 : undefined}>${text}</p>
      ${!draft?.problem && html`<${Once} kind="primary" press=${deal}>${words.draft.deal}<//>`}
      <button type="button" class="tool" title=${words.dismiss} aria-label=${words.dismiss} onClick=${() => dismiss(version)}>
        <${Glyph} name="close" />
      </button>
    </section>`;
}
