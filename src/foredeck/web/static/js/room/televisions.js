// A television has a ticket of its own, so that it stays on whatever becomes of a seat that is played on this device.

import { recall, remember } from "../storage.js";

const MOST = 20;

const kept = () => recall("televisions", /** @type {Admission[]} */ ([]));

/** @param {string} code */
export const televisionFor = (code) => kept().find((ticket) => ticket.code === code);

/** @param {Admission} ticket */
export const keepTelevision = (ticket) =>
  remember("televisions", [ticket, ...kept().filter(({ code }) => code !== ticket.code)].slice(0, MOST));

/** @param {string} token */
export const dropTelevision = (token) =>
  remember(
    "televisions",
    kept().filter((ticket) => ticket.token !== token),
  );
