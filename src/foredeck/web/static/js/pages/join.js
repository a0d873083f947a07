// Getting into a room: by its code, and then by a name.

import { exported, linkTo } from "../addresses.js";
import { claimSeat, getDoorway, joinAsTelevision, joinRoom } from "../api.js";
import { Once } from "../room/presses.js";
import { go } from "../router.js";
import { ticketFor } from "../saved/tickets.js";
import { settings } from "../settings.js";
import { html, submitted, useEffect, useLoaded } from "../ui.js";
import { words } from "../words.js";
import { Input } from "./fields.js";
import { Page, Pending, useAttempt } from "./page.js";

/** @param {{room?: string, open?: boolean}} props */
function ClaimForm({ room, open }) {
  const [attempt, refusal] = useAttempt();
  return html`
    <details open=${open}>
      <summary>${words.join.moving}</summary>
      <form onSubmit=${submitted((fields) => attempt(() => claimSeat(room ?? fields.room, fields.claim)))}>
        ${!room && html`<${Input} label=${words.join.roomOfSeat} name="room" required autocapitalize="off" />`}
        <${Input} label=${words.join.claim} help=${words.join.claimHelp} name="claim" required autocapitalize="off" />
        ${refusal}
        <div class="buttons"><${Once}>${words.join.takeSeat}<//></div>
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
          <div class="buttons"><${Once} kind="primary">${words.join.find}<//></div>
        </form>
        <${ClaimForm} />
      </div>
    <//>`;
}

/** A closed room looks like one that does not exist, but a seat code still opens it. @param {{code: string, error: string}} props */
function ClosedDoor({ code, error }) {
  return html`
    <${Page} title=${words.sorry} kind="narrow">
      <div class="paper form">
        <p>${error}</p>
        <div class="buttons">
          <a class="button primary" href=${linkTo("/")}>${words.home.link}</a>
          <a class="button" href=${linkTo("/join")}>${words.join.title}</a>
        </div>
        <${ClaimForm} room=${code} open />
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
  if (error && !exported) return html`<${ClosedDoor} code=${code} error=${error} />`;
  if (!door) return html`<${Pending} error=${error} />`;
  const join = submitted(({ name, watch }) => {
    if (watch === "television") return attempt(() => joinAsTelevision(door.code));
    if (name) settings.choose({ name });
    return attempt(() => joinRoom(door.code, name, Boolean(watch)));
  });
  return html`
    <${Page} title=${words.join.whose(door.host)} kind="narrow" lead=${html`<p>${words.join.inside(door)}</p>`}>
      <div class="paper form">
        <form onSubmit=${join}>
          <${Input} label=${words.join.name} help=${words.join.nameHelp} name="name" defaultValue=${settings.now.name} autocomplete="nickname" required />
          ${refusal}
          <div class="buttons">
            <${Once} kind="primary">${words.join.sit}<//>
            <${Once} name="watch" value="watch" formnovalidate>${words.join.watch}<//>
            <${Once} name="watch" value="television" formnovalidate>${words.join.television}<//>
          </div>
        </form>
        <${ClaimForm} room=${door.code} />
      </div>
    <//>`;
}
