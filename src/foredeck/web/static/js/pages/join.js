// Getting into a room: by its code, and then by a name.

import { claimSeat, getDoorway, joinRoom } from "../api.js";
import { go } from "../router.js";
import { ticketFor } from "../saved/tickets.js";
import { settings } from "../settings.js";
import { html, submitted, useEffect, useLoaded } from "../ui.js";
import { words } from "../words.js";
import { Input } from "./fields.js";
import { Page, Pending, useAttempt } from "./page.js";

/** @param {{room?: string}} props */
function ClaimForm({ room }) {
  const [attempt, refusal] = useAttempt();
  return html`
    <details>
      <summary>${words.join.moving}</summary>
      <form onSubmit=${submitted((fields) => attempt(() => claimSeat(room ?? fields.room, fields.claim)))}>
        ${!room && html`<${Input} label=${words.join.roomOfSeat} name="room" required autocapitalize="off" />`}
        <${Input} label=${words.join.claim} help=${words.join.claimHelp} name="claim" required autocapitalize="off" />
        ${refusal}
        <div class="buttons"><button class="button" type="submit">${words.join.takeSeat}</button></div>
      </form>
    </details>`;
}

export function JoinPage() {
  const [attempt, refusal] = useAttempt();
  const find = submitted(({ code }) => attempt(async () => go(`/room/${(await getDoorway(code.trim())).code}`)));
  return html`
    <${Page} title=${words.join.title} kind="narrow">
      <div class="paper form">
        <form onSubmit=${find}>
          <${Input} label=${words.join.code} help=${words.join.codeHelp} name="code" required autocapitalize="off" />
          ${refusal}
          <div class="buttons"><button class="button primary" type="submit">${words.join.find}</button></div>
        </form>
        <${ClaimForm} />
      </div>
    <//>`;
}

/** @param {{code: string}} props */
export function DoorPage({ code }) {
  const { value: door, error } = useLoaded(() => getDoorway(code), [code]);
  const [attempt, refusal] = useAttempt();
  // The code may have been typed in another form than the one that this device's ticket is kept under.
  useEffect(() => {
    if (door && ticketFor(door.code)) go(`/room/${door.code}`, true);
  }, [door]);
  if (!door) return html`<${Pending} error=${error} />`;
  const join = submitted(({ name, watch }) => {
    if (name) settings.choose({ name });
    attempt(() => joinRoom(door.code, name, watch));
  });
  return html`
    <${Page} title=${words.join.whose(door.host)} kind="narrow" lead=${html`<p>${words.join.inside(door)}</p>`}>
      <div class="paper form">
        <form onSubmit=${join}>
          <${Input} label=${words.join.name} name="name" defaultValue=${settings.now.name} autocomplete="nickname" required />
          ${refusal}
          <div class="buttons">
            <button class="button primary" type="submit">${words.join.sit}</button>
            <button class="button" type="submit" name="watch" value="watch" formnovalidate>${words.join.watch}</button>
            <button class="button" type="submit" name="watch" value="television" formnovalidate>${words.join.television}</button>
          </div>
        </form>
        <${ClaimForm} room=${door.code} />
      </div>
    <//>`;
}
