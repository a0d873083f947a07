import { guardFocus } from "./access/focus.js";
import { keepAudioReady } from "./access/sounds.js";
import { keepVoiceReady } from "./access/speech.js";
import { guardTaps } from "./access/taps.js";
import { exported, pathOf } from "./addresses.js";
import { markVerbatim, surviveTranslation } from "./browser/translation.js";
import { guardComposition, noticeAutofill } from "./browser/typing.js";
import { AboutPage } from "./pages/about.js";
import { HomePage } from "./pages/home.js";
import { DoorPage, JoinPage } from "./pages/join.js";
import { MyGamesPage } from "./pages/my-games.js";
import { ReplayPage } from "./pages/replay.js";
import { RoomPage, TelevisionPage } from "./pages/room.js";
import { RulesPage } from "./pages/rules.js";
import { SetupPage } from "./pages/setup.js";
import { followLinks, router } from "./router.js";
import { ticketFor } from "./saved/tickets.js";
import { settings } from "./settings.js";
import { html, render, useStore } from "./ui.js";

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function App() {
  useStore(router);
  useStore(settings);
  const { path, query } = pathOf(location);
  const [, page, name = ""] = path.split("/").map(decoded);
  if (page === "room") {
    const ticket = ticketFor(name);
    if (query.has("television")) return html`<${TelevisionPage} key=${name} code=${name} />`;
    return ticket
      ? html`<${RoomPage} key=${ticket.token} ticket=${ticket} television=${false} />`
      : html`<${DoorPage} key=${name} code=${name} />`;
  }
  if (page === "rules") return html`<${RulesPage} key=${name} game=${name} />`;
  if (page === "replay")
    return html`<${ReplayPage} key=${name} id=${name} room=${query.get("room")} review=${query.get("review")} />`;
  if (page === "join" && !exported) return html`<${JoinPage} />`;
  if (page === "my-games") return html`<${MyGamesPage} />`;
  if (page === "about") return html`<${AboutPage} />`;
  return query.has("game") ? html`<${SetupPage} game=${query.get("game")} />` : html`<${HomePage} />`;
}

settings.load();
guardFocus();
guardTaps();
followLinks();
guardComposition();
noticeAutofill();
markVerbatim();
keepAudioReady();
keepVoiceReady();
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
render(html`<${App} />`, root);
surviveTranslation(root);
