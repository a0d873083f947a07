// How the client reaches whatever hosts its games: a server, unless an exported site has put its own host here.

import { words } from "./words.js";

/** @typedef {Pick<WebSocket, "readyState" | "onopen" | "onclose" | "onmessage" | "close"> & {send: (text: string) => void}} Socket */

export const transport = {
  /** @param {string} path @param {object} [body] sent as JSON, unless it is a file @returns {Promise<any>} */
  async call(path, body) {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const request = body && { method: "POST", body: sent, headers: { "Content-Type": "application/json" } };
    const response = await fetch(`/api/${path}`, request).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (!response?.ok || !answer) throw new Error(answer?.text ?? words.unreachable);
    return answer;
  },

  /** @param {string} code a room's @returns {Socket} */
  connect: (code) =>
    new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/rooms/${encodeURIComponent(code)}/socket`),

  /** A server keeps what a device forgets, for the others who played. @type {(path: string) => void} */
  forget() {},
};
