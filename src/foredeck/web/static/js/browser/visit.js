// What a visit to a room asks of the browser, and says about it.

import { storageWorks } from "../storage.js";
import { useEffect, useLayoutEffect } from "../ui.js";
import { words } from "../words.js";
import { alertOnTurn } from "./turn-alert.js";

let warned = false;

/** @param {import("../room/session.js").Session} session */
export function useBrowser(session) {
  useLayoutEffect(() => alertOnTurn(session), [session]);
  const { room, director, television } = session;
  const shown = Boolean(room && (!room.sitting || director.now));
  useEffect(() => {
    if (!shown || warned || television || storageWorks()) return;
    warned = true;
    session.tell(words.unkept.seat);
  }, [shown]);
}
