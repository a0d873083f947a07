// This device's preferences. Those of a room, such as its clock, are the server's.

import { recall, remember } from "./storage.js";
import { Store } from "./ui.js";

/** @param {string} query */
const prefers = (query) => matchMedia(`(${query})`).matches;

const DEFAULTS = {
  name: "",
  pace: /** @type {Pace} */ ("steady"),
  sounds: true,
  alert: /** @type {"off" | "sound" | "notification"} */ ("off"),
  fourColours: false,
  highContrast: prefers("prefers-contrast: more"),
  reducedMotion: prefers("prefers-reduced-motion: reduce"),
  memory: false,
  keys: true,
  sort: /** @type {"game" | "rank" | "suit"} */ ("game"),
  voice: /** @type {"off" | "all" | "public"} */ ("off"),
  rate: 1,
  brief: false,
};

/** @typedef {typeof DEFAULTS} Preferences */

class Settings extends Store {
  now = DEFAULTS;

  /** Only what was chosen is stored, so the rest goes on following the system. @param {Partial<Preferences>} chosen */
  choose(chosen) {
    remember("settings", { ...recall("settings", {}), ...chosen });
    this.load();
  }

  load() {
    this.now = { ...DEFAULTS, ...recall("settings", {}) };
    document.documentElement.classList.toggle("high-contrast", this.now.highContrast);
    document.documentElement.classList.toggle("still", this.now.reducedMotion);
    this.changed();
  }
}

export const settings = new Settings();
