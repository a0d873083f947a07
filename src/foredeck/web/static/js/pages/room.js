import { useBrowser } from "../browser/visit.js";
import { Lobby } from "../room/lobby.js";
import { Session } from "../room/session.js";
import { TableInPlay } from "../table/table.js";
import { html, useEffect, useLayoutEffect, useMemo, useStore } from "../ui.js";
import { words } from "../words.js";
import { Pending } from "./page.js";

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
  useStore(session);
  useBrowser(session);
  useEffect(() => (television ? stayAwake() : undefined), []);
  const { room, director, farewell } = session;
  if (farewell)
    return html`<${Pending} error=${farewell.text} title=${farewell.fault === "not-found" ? words.room.gone : words.sorry} />`;
  // The table is built anew when the device changes hands, so nothing typed, touched or hinted stays behind.
  if (room?.sitting && director.now) return html`<${TableInPlay} key=${director.now.passes} session=${session} />`;
  if (room && !room.sitting) return html`<${Lobby} session=${session} />`;
  return html`<${Pending} error=${session.online ? "" : words.room.reconnecting} />`;
}
