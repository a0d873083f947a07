// Who is in the room, and what the host, or a person for themselves, can do about it.

import { steady } from "../access/focus.js";
import { say } from "../access/speech.js";
import { exported } from "../addresses.js";
import { Input, levelsOf, Select } from "../pages/fields.js";
import { USUAL_LEVEL } from "../pages/home.js";
import { settings } from "../settings.js";
import { Crest } from "../table/seats.js";
import { html, submitted, useState } from "../ui.js";
import { words } from "../words.js";
import { Name, named } from "./names.js";
import { Confirm, Once } from "./presses.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {{session: Session, catalog: Catalog, member: Member}} Props */

/** @param {Props} props */
function Controls({ session, catalog, member }) {
  const room = /** @type {Room} */ (session.room);
  const [claim, setClaim] = useState("");
  const { id, bot, name, television } = member;
  const { offers } = room;
  const [host, mine] = [session.isHost, room.you.includes(id)];
  const place = room.lineup.indexOf(id);
  const chair = room.sitting?.over
    ? undefined
    : room.sitting?.seats.find((seat) => seat.member === id && !seat.conceded);
  const ask = (/** @type {string} */ type, fields = {}) => session.ask(type, { member: id, ...fields });
  const button = (/** @type {string} */ key, /** @type {string} */ label, /** @type {() => unknown} */ press) =>
    html`<${Once} key=${key} press=${press}>${label}<//>`;
  const shift = async (/** @type {number} */ way) => {
    const to = (place + way + room.lineup.length) % room.lineup.length;
    const members = room.lineup.toSpliced(place, 1).toSpliced(to, 0, id);
    if ((await session.ask("lineup", { members })).ok) session.tell(words.people.moved(name, to));
  };
  const rename = submitted(async (fields) => {
    if ((await ask("rename", fields)).ok && id === room.you[0]) settings.choose({ name: fields.name });
  });
  const transfer = async () => {
    const { code = "" } = await ask("transfer");
    setClaim(code);
    if (code) say(`${words.people.claim(room.code)} ${[...code].join(" ")}`);
  };
  const leaving = mine && room.you.length === 1;
  const removal = leaving ? words.people.leave : words.people.remove;
  const heir = id === room.host && room.members.some((other) => other.id !== id && !other.bot && !other.television);
  const warning = words.people.removing({ playing: Boolean(chair), own: mine, heir });
  const remove =
    bot || television
      ? button("remove", removal, () => ask("remove"))
      : html`<${Confirm} key="remove" label=${removal} warning=${warning} yes=${words.people.really(removal)} press=${() => ask("remove")} />`;
  const canShift = host && place >= 0 && room.lineup.length > 1;
  return html`
    <form class="rename" onSubmit=${rename}>
      <${Input} label=${words.people.name} name="name" defaultValue=${name} translate=${false} required />
      <button class="button" type="submit">${words.people.rename}</button>
    </form>
    ${
      bot &&
      html`<${Select} label=${words.people.level} value=${bot} choices=${levelsOf(catalog)}
        choose=${(/** @type {string} */ level) => ask("level", { level })} />`
    }
    <div class="buttons">
      ${canShift && button("earlier", words.people.earlier, () => shift(-1))}
      ${canShift && button("later", words.people.later, () => shift(1))}
      ${!television && button("sit", place < 0 ? words.people.sit : words.people.stand, () => ask("sit", { playing: place < 0 }))}
      ${offers.stand_in.includes(id) && button("stand-in", words.people.standIn, () => ask("stand_in"))}
      ${mine && chair?.stand_in && button("stand-in", words.people.takeBack, () => ask("take_back"))}
      ${!exported && offers.transfer.includes(id) && button("transfer", words.people.transfer, transfer)}
      ${offers.make_host.includes(id) && button("host", words.people.makeHost, () => ask("host"))}
      ${remove}
    </div>
    ${claim && html`<p>${named(words.people.claim(room.code), [room.code])} <strong class="code" translate=${false}>${claim}</strong></p>`}`;
}

/** @param {Props} props */
function Person({ session, catalog, member }) {
  const room = /** @type {Room} */ (session.room);
  const mine = room.you.includes(member.id);
  const about = words.people.about({
    ...member,
    level: catalog.levels.find(({ name }) => name === member.bot)?.label,
    place: room.lineup.indexOf(member.id),
    host: member.id === room.host,
    mine,
  });
  const line = html`<${Crest} number=${member.id} /><b><${Name} name=${member.name} /></b> <small>${about}</small>`;
  if (session.television || !(mine || session.isHost)) return html`<li><div class="person">${line}</div></li>`;
  return html`
    <li>
      <details>
        <summary class="person">${line}</summary>
        <${Controls} session=${session} catalog=${catalog} member=${member} />
      </details>
    </li>`;
}

/** @param {{session: Session, catalog: Catalog}} props */
export function People({ session, catalog }) {
  const room = /** @type {Room} */ (session.room);
  const place = (/** @type {Member} */ { id }) =>
    room.lineup.includes(id) ? room.lineup.indexOf(id) : room.lineup.length;
  const members = room.members
    .filter(({ television, online }) => !television || online || session.isHost)
    .sort((one, other) => place(one) - place(other));
  const addPerson = submitted(async (fields, form) => (await session.ask("add_person", fields)).ok && form.reset());
  const forOne = catalog.games.find(({ name }) => name === session.room?.plan.game)?.most === 1;
  return html`
    <ul class="people" ref=${steady}>
      ${members.map((member) => html`<${Person} key=${member.id} session=${session} catalog=${catalog} member=${member} />`)}
    </ul>
    ${
      !session.television &&
      html`
        <div class="buttons">
          ${session.isHost && !forOne && html`<${Once} key="bot" press=${() => session.ask("add_bot", { level: USUAL_LEVEL })}>${words.people.addBot}<//>`}
          ${room.offers.take_host && room.phase === "playing" && html`<${Once} key="host" press=${() => session.ask("host", { member: room.you[0] })}>${words.people.takeHost}<//>`}
        </div>
        <details open=${exported && !room.sitting}>
          <summary>${words.people.share}</summary>
          <form class="rename" onSubmit=${addPerson}>
            <${Input} label=${words.people.theirName} name="name" required />
            <${Once}>${words.people.add}<//>
          </form>
        </details>`
    }`;
}
