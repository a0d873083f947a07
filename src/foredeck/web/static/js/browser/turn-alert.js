// Tells somebody who is looking at another tab that it is their turn.
// It follows the server's messages directly, since a hidden tab draws late and its timers are slowed.

import { ring } from "../access/sounds.js";
import { fileAddress } from "../addresses.js";
import { settings } from "../settings.js";
import { words } from "../words.js";
import { setCall } from "./tab.js";

/** @typedef {import("../room/session.js").Session} Session */

export const canNotify = () => isSecureContext && "Notification" in window;

/** Names what this device is being asked, if it is anything. @param {Session} session */
function askedOf({ director, room, seatsHere, farewell }) {
  const [table, chairs] = [director.latest, room?.sitting?.seats];
  if (!table || !chairs || table.ending || farewell || !seatsHere.length) return "";
  if (table.question) return table.question.automatic ? "" : table.question.id;
  // On a shared device, it may be the turn of somebody whose hand is covered.
  return seatsHere.filter((seat) => table.scene.to_move.includes(seat) && !chairs[seat].bot).join();
}

/** It names the game and no more, since a locked screen shows it. @param {string} text @param {string} tag */
function notify(text, tag) {
  if (!canNotify() || Notification.permission !== "granted") return null;
  try {
    const notification = new Notification(words.name, {
      body: text,
      tag,
      icon: fileAddress("/static/art/favicon-turn.svg"),
    });
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    return null; // Chrome on Android grants permission, and then refuses
  }
}

/** Gives the function that stops it. @param {Session} session */
export function alertOnTurn(session) {
  let asked = "";
  /** @type {Notification | null} */
  let notification = null;
  const review = () => {
    const now = askedOf(session);
    const isNew = now !== asked;
    const calling = Boolean(now) && document.hidden;
    const text = words.alert.turn(session.director.now?.book.title);
    asked = now;
    setCall(calling ? `● ${text}` : "");
    if (isNew || !calling) notification?.close();
    if (!isNew || !calling || settings.now.alert === "off") return;
    notification = settings.now.alert === "notification" ? notify(text, session.ticket.code) : null;
    if (!notification) ring();
  };
  const unwatch = session.watch(review);
  document.addEventListener("visibilitychange", review);
  return () => {
    unwatch();
    document.removeEventListener("visibilitychange", review);
    notification?.close();
    setCall("");
  };
}
