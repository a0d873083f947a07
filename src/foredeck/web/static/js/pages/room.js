import { Lobby } from "../room/lobby.js";
import { Session } from "../room/session.js";
import { TableInPlay } from "../table/table.js";
import { html, useLayoutEffect, useMemo, useStore } from "../ui.js";
import { words } from "../words.js";
import { Pending } from "./page.js";

/** @param {{ticket: Admission, television: boolean}} props */
export function RoomPage({ ticket, television }) {
  const session = useMemo(() => new Session(ticket, television), []);
  useLayoutEffect(() => () => session.close(), []);
  useStore(session);
  const { room, director, farewell } = session;
  if (farewell) return html`<${Pending} error=${farewell} />`;
  if (room?.sitting && director.now) return html`<${TableInPlay} session=${session} />`;
  if (room && !room.sitting) return html`<${Lobby} session=${session} />`;
  return html`<${Pending} error=${session.online ? "" : words.room.reconnecting} />`;
}
