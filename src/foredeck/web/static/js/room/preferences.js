// The settings of this device, and those of the room.

import { ring } from "../access/sounds.js";
import { hasVoice, say } from "../access/speech.js";
import { exported } from "../addresses.js";
import { canNotify } from "../browser/turn-alert.js";
import { choicesOf, Select, Switch } from "../pages/fields.js";
import { settings } from "../settings.js";
import { html, useState } from "../ui.js";
import { words } from "../words.js";

/** @typedef {import("./session.js").Session} Session */

const RATES = [0.75, 1, 1.25, 1.5, 2, 3];
const CLOCKS = [null, 15, 30, 60, 120, 300];

function TurnAlert() {
  const text = words.settings;
  const [denied, setDenied] = useState(false);
  const choose = async (/** @type {typeof settings.now.alert} */ wanted) => {
    settings.choose({ alert: wanted });
    const refused = wanted === "notification" && (await Notification.requestPermission()) !== "granted";
    setDenied(refused);
    if (refused) {
      settings.choose({ alert: "sound" });
      say(text.notAllowed);
    }
    if (settings.now.alert === "sound") ring();
  };
  const choices = choicesOf(text.alerts).filter(({ value }) => value !== "notification" || canNotify());
  return html`<${Select} label=${text.alert} help=${denied ? text.notAllowed : text.alertHelp} value=${settings.now.alert}
    choices=${choices} choose=${choose} />`;
}

/** @param {{session?: Session}} props */
export function Preferences({ session }) {
  const { now } = settings;
  const text = words.settings;
  const flag = (
    /** @type {"sounds" | "fourColours" | "highContrast" | "reducedMotion" | "memory" | "keys" | "brief"} */ name,
  ) => html`
    <${Switch} label=${text[name]} help=${text.help[name]} value=${now[name]}
      choose=${(/** @type {boolean} */ value) => settings.choose({ [name]: value })} />`;
  const setPace = (/** @type {Pace} */ pace) => {
    settings.choose({ pace });
    session?.ask("settings", { pace });
  };
  const setVoice = (/** @type {typeof now.voice} */ voice) => {
    settings.choose({ voice });
    if (voice !== "off") say(text.voiceOn[voice], text.voiceOn[voice]);
  };
  const rates = RATES.map((value) => ({ value, label: text.times(value) }));
  const setRate = (/** @type {number} */ rate) => {
    settings.choose({ rate });
    say(text.likeThis, text.likeThis);
  };
  return html`
    ${
      (!session || session.isHost) &&
      html`<${Select} label=${session?.room?.sitting?.seats.length === 1 ? text.soloPace : text.pace} value=${session?.room?.settings.pace ?? now.pace} choices=${choicesOf(text.paces)}
        choose=${setPace} />`
    }
    <${Select} label=${text.sort} value=${now.sort} choices=${choicesOf(text.sorts)}
      choose=${(/** @type {typeof now.sort} */ sort) => settings.choose({ sort })} />
    ${flag("sounds")}<${TurnAlert} />${flag("fourColours")}${flag("highContrast")}${flag("reducedMotion")}${flag("memory")}${flag("keys")}${flag("brief")}
    ${
      hasVoice &&
      html`<${Select} label=${text.voice} help=${text.voiceHelp} value=${now.voice} choices=${choicesOf(text.voices)}
        choose=${setVoice} />`
    }
    ${hasVoice && now.voice !== "off" && html`<${Select} label=${text.rate} value=${now.rate} choices=${rates} choose=${setRate} />`}`;
}

/** @param {{session: Session}} props */
export function RoomSettings({ session }) {
  const now = /** @type {Room} */ (session.room).settings;
  const text = words.roomSettings;
  const set = (/** @type {keyof typeof now} */ name) => (/** @type {unknown} */ value) =>
    session.ask("settings", { [name]: value });
  const clocks = [...new Set([...CLOCKS, now.clock])].map((value) => ({ value, label: text.seconds(value) }));
  const forGuests = html`
    <${Switch} label=${text.open} value=${now.open} choose=${set("open")} />
    ${now.open && html`<${Switch} label=${text.knock} help=${text.knockHelp} value=${now.knock} choose=${set("knock")} />`}
    <${Switch} label=${text.chat} value=${now.chat} choose=${set("chat")} />`;
  return html`
    ${!exported && forGuests}
    <${Switch} label=${text.formalities} help=${text.formalitiesHelp} value=${now.formalities} choose=${set("formalities")} />
    <${Select} label=${text.clock} help=${text.clockHelp} value=${now.clock} choices=${clocks} choose=${set("clock")} />`;
}
