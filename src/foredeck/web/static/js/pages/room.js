import { awaitTable } from "../access/focus.js";
import { openTelevision } from "../api.js";
import { useBrowser } from "../browser/visit.js";
import { Lobby } from "../room/lobby.js";
import { named } from "../room/names.js";
import { Session } from "../room/session.js";
import { televisionFor } from "../room/televisions.js";
import { ticketFor } from "../saved/tickets.js";
import { TableInPlay } from "../table/table.js";
import { html, useEffect, useLayoutEffect, useLoaded, useMemo, useStore } from "../ui.js";
import { words } from "../words.js";
import { DoorPage } from "./join.js";
import { Page, Pending } from "./page.js";

/** Nobody touches a television. Plain HTTP has no wake lock, and a lock lapses when the tab is hidden. */
function stayAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  ask();
  document.addEventListener("visibilitychange", ask);
  return () => document.removeEventListener("visibilitychange", ask);
}

/** @param {{ticket: Admission, television: boolean}} props */
export function RoomPage({ ticket, television }) {
  const session = useMemo(() => new Session(ticket, television), []);
  useLayoutEffect(() => () => session.close(), []);
  useLayoutEffect(awaitTable, []);
  useStore(session);
  useBrowser(session);
  useEffect(() => (television ? stayAwake() : undefined), []);
  const { room, director, farewell } = session;
  if (farewell)
    return html`<${Pending} error=${farewell.text} title=${farewell.fault === "not-found" ? words.room.gone : words.sorry} />`;
  if (session.door && !room) {
    return html`
      <${Page} title=${words.join.atDoor} kind="narrow">
        <div class="paper form"><p>${named(words.join.awaiting(session.door.host), [session.door.host])}</p></div>
      <//>`;
  }
  // The table is built anew when the device changes hands, so nothing typed, touched or hinted stays behind.
  if (room?.sitting && director.now) return html`<${TableInPlay} key=${director.now.passes} session=${session} />`;
  if (room && !room.sitting) return html`<${Lobby} session=${session} />`;
  return html`<${Pending} error=${session.online ? "" : words.room.reconnecting} />`;
}

/** A device that has a place in the room gets a television at once. Any other comes by the door. @param {{code: string}} props */
export function TelevisionPage({ code }) {
  const [ticket, owner] = [televisionFor(code), ticketFor(code)];
  const { error } = useLoaded(async () => !ticket && owner && openTelevision(owner), []);
  if (ticket) return html`<${RoomPage} key=${ticket.token} ticket=${ticket} television />`;
  return owner && !error ? html`<${Pending} />` : html`<${DoorPage} code=${code} />`;
}
