// The link, its QR code, and the code to say aloud.

import { exported, linkTo } from "../addresses.js";
import { Select } from "../pages/fields.js";
import { html, useRef, useState } from "../ui.js";
import { words } from "../words.js";
import { named } from "./names.js";
import { Once } from "./presses.js";

/** Plain HTTP has no navigator.clipboard, but it can still copy what is selected. @param {HTMLInputElement} box */
async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.focus();
    box.select();
    return document.execCommand("copy");
  }
}

/** @param {{session: import("./session.js").Session, brief?: boolean}} props */
export function Invitation({ session, brief }) {
  const { invitations, code, reach } = /** @type {Room} */ (session.room);
  const [chosen, choose] = useState(0);
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  if (exported) return html`<p class="aside">${words.site.noPhones}</p>`;
  const invitation = invitations[chosen] ?? invitations[0];
  const invite = html`
    <${Once} kind="primary" press=${() => session.ask("invite")}>${words.invite.phones}<//>`;
  if (!invitation) {
    if (brief) return null;
    return html`<p class="aside">${words.invite.closed}</p>${session.isHost && invite}`;
  }
  const { link, qr } = invitation;
  const address = `${new URL(link).host}/join`;
  const copyLink = async () =>
    session.tell(box.current && (await copy(box.current)) ? words.invite.copied : words.invite.selected);
  const share = () => navigator.share({ url: link }).catch(() => {});
  return html`
    <div class="invitation">
      <img src=${qr} alt=${words.invite.qr} />
      <p>${named(words.invite.how(address), [address])} <strong class="code" translate=${false}>${code}</strong></p>
    </div>
    ${
      !brief &&
      html`
        <div class="say">
          <label for="link">${words.invite.link}</label>
          <input id="link" readonly value=${link} ref=${box} />
          <button type="button" class="button" onClick=${copyLink}>${words.invite.copy}</button>
          ${"share" in navigator && html`<button type="button" class="button" onClick=${share}>${words.invite.share}</button>`}
        </div>
        ${
          invitations.length > 1 &&
          html`<${Select} label=${words.invite.address} help=${words.invite.addressHelp} value=${chosen} choose=${choose}
            choices=${invitations.map((other, value) => ({ value, label: new URL(other.link).host }))} />`
        }
        ${reach !== "network" && html`<p class="aside">${words.invite.thisMachine}</p>`}
        ${reach === "can-share" && session.isHost && invite}
        <p class="links"><a href=${linkTo(`/room/${code}?television`)} target="_blank">${words.invite.television}</a></p>`
    }`;
}
