import { fileAddress } from "../addresses.js";
import { html } from "../ui.js";

/** @param {string} name */
export const iconAddress = (name) => fileAddress(`/static/art/icons.svg#${name}`);

/** One of the pictures in art/icons.svg. @param {{name: string}} props */
export const Icon = ({ name }) => html`<svg class="icon" aria-hidden="true"><use href=${iconAddress(name)} /></svg>`;

const STROKES = {
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  people: "M9 11a3.500 3.500 0 100-7 3.500 3.500 0 000 7M2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M18 14c3 1 4 3 4 6",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  settings: "M4 6h16M4 12h16M4 18h16M9 3.500v5M16 9.500v5M8 15.500v5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  undo: "M9 4L4 9l5 5M4 9h10a5.500 5.500 0 010 11h-4",
  memory: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0M12 9a3 3 0 100 6 3 3 0 000-6",
  close: "M6 6l12 12M18 6L6 18",
  up: "M12 20V4M5 11l7-7 7 7",
  down: "M12 4v16M5 13l7 7 7-7",
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  log: "M5 4h14v16H5zM8.500 8.500h7M8.500 12h7M8.500 15.500h4",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7c1 2 5 2 6 0zM19 7l-3 7c1 2 5 2 6 0z",
  enlarge: "M10.500 4a6.500 6.500 0 100 13 6.500 6.500 0 000-13M15.500 15.500L21 21M7.500 10.500h6M10.500 7.500v6",
  chart: "M4 4v16h16M7.500 15l4-6 3 3.500L20 6",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  sort: "M4 6h16M4 12h11M4 18h6",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
};

/** A line drawing for a button. @param {{name: keyof typeof STROKES}} props */
export const Glyph = ({ name }) =>
  html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
