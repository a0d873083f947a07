// The settings of this device, and those of the room.

import { hasVoice, say } from "../access/speech.js";
import { choicesOf, Select, Switch } from "../pages/fields.js";
import { settings } from "../settings.js";
import { html } from "../ui.js";
import { words } from "../words.js";

/** @typedef {import("./session.js").Session} Session */

const CLOCKS = [null, 15, 30, 60, 120, 300];

/** @param {{session?: Session}} props */
export function Preferences({ session }) {
  const { now } = settings;
  const text = words.settings;
  const flag = (
    /** @type {"sounds" | "fourColours" | "highContrast" | "reducedMotion" | "memory" | "keys"} */ name,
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
  return html`
    ${
      (!session || session.isHost) &&
      html`<${Select} label=${text.pace} value=${session?.room?.settings.pace ?? now.pace} choices=${choicesOf(text.paces)}
        choose=${setPace} />`
    }
    <${Select} label=${text.sort} value=${now.sort} choices=${choicesOf(text.sorts)}
      choose=${(/** @type {typeof now.sort} */ sort) => settings.choose({ sort })} />
    ${flag("sounds")}${flag("fourColours")}${flag("highContrast")}${flag("reducedMotion")}${flag("memory")}${flag("keys")}
    ${
      hasVoice &&
      html`<${Select} label=${text.voice} help=${text.voiceHelp} value=${now.voice} choices=${choicesOf(text.voices)}
        choose=${setVoice} />`
    }`;
}

/** @param {{session: Session}} props */
export function RoomSettings({ session }) {
  const now = /** @type {Room} */ (session.room).settings;
  const text = words.roomSettings;
  const set = (/** @type {keyof typeof now} */ name) => (/** @type {unknown} */ value) =>
    session.ask("settings", { [name]: value });
  const clocks = [...new Set([...CLOCKS, now.clock])].map((value) => ({ value, label: text.seconds(value) }));
  return html`
    <${Switch} label=${text.open} value=${now.open} choose=${set("open")} />
    <${Switch} label=${text.chat} value=${now.chat} choose=${set("chat")} />
    <${Switch} label=${text.formalities} help=${text.formalitiesHelp} value=${now.formalities} choose=${set("formalities")} />
    <${Select} label=${text.clock} help=${text.clockHelp} value=${now.clock} choices=${clocks} choose=${set("clock")} />`;
}
