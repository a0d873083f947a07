// The site's database: text under keys, in IndexedDB. web/site/store.py says what the keys are.

import { home } from "../addresses.js";
import { recall, remember } from "../storage.js";

/** @typedef {{expect: Record<string, string | null>, drop: [string, string][], put: Record<string, string>}} Change */

const GAMES = "games";
const CACHE = "cache"; // what can be made again

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase | null> | undefined} */
let opened;

/** Null if the browser refuses it. */
async function open() {
  try {
    const request = indexedDB.open(`foredeck:${home}`);
    request.onupgradeneeded = () => [GAMES, CACHE].map((name) => request.result.createObjectStore(name));
    const database = await answer(request);
    database.onclose = () => (opened = undefined);
    return database;
  } catch {
    return null;
  }
}

/** @param {string} name @param {IDBTransactionMode} mode */
async function storeFor(name, mode) {
  const begin = async () => {
    opened ??= open();
    return (await opened)?.transaction(name, mode, { durability: "strict" }).objectStore(name);
  };
  // Safari drops the connection of a page that has been in the background.
  return begin().catch(() => {
    opened = undefined;
    return begin();
  });
}

/** With no IndexedDB, games are kept as settings are: at worst, for as long as the tab. @returns {[string, string][]} */
const remembered = () => Object.entries(recall("database", {}));

/** @param {string[]} prefixes @returns {Promise<Record<string, string>>} */
export async function read(prefixes) {
  const store = await storeFor(GAMES, "readonly");
  if (!store) return Object.fromEntries(remembered().filter(([key]) => prefixes.some((it) => key.startsWith(it))));
  const found = prefixes.map(async (prefix) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}~`);
    const [keys, values] = await Promise.all([answer(store.getAllKeys(range)), answer(store.getAll(range))]);
    return keys.map((key, at) => [key, values[at]]);
  });
  return Object.fromEntries((await Promise.all(found)).flat());
}

/** It answers once the change is on the disk. @param {Change} change */
export async function write(change) {
  const outcome = await attempt(change);
  if (outcome !== "full") return outcome;
  (await storeFor(CACHE, "readwrite"))?.clear(); // a game matters more than a quick start
  return attempt(change);
}

/** @param {Change} change @returns {Promise<"done" | "conflict" | "full" | "failed">} */
async function attempt({ expect, drop, put }) {
  try {
    const store = await storeFor(GAMES, "readwrite");
    if (!store) return writeRemembered({ expect, drop, put });
    const now = await Promise.all(Object.keys(expect).map((key) => answer(store.get(key))));
    if (Object.values(expect).some((value, at) => value !== (now[at] ?? null))) return "conflict";
    await new Promise((resolve, reject) => {
      const { transaction } = store;
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const [first, last] of drop) store.delete(IDBKeyRange.bound(first, last));
        for (const [key, value] of Object.entries(put)) store.put(value, key);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    return "done";
  } catch (error) {
    return /** @type {Error | null} */ (error)?.name === "QuotaExceededError" ? "full" : "failed";
  }
}

/** @param {Change} change */
function writeRemembered({ expect, drop, put }) {
  const before = new Map(remembered());
  if (Object.entries(expect).some(([key, value]) => value !== (before.get(key) ?? null))) return "conflict";
  const kept = [...before].filter(([key]) => !drop.some(([first, last]) => first <= key && key <= last));
  remember("database", { ...Object.fromEntries(kept), ...put });
  return "done";
}

/** The site's Python with its bytecode, if this version has made it. @param {string} version */
export async function compiled(version) {
  const store = await storeFor(CACHE, "readonly");
  const bytes = store && (await answer(store.get(version)).catch(() => null));
  return bytes ? new Blob([bytes]) : null;
}

/** @param {string} version @param {() => Promise<Uint8Array>} compile called only if there is somewhere to keep it */
export async function keepCompiled(version, compile) {
  const bytes = (await opened) && (await compile());
  const store = await storeFor(CACHE, "readwrite");
  store?.clear();
  store?.put(bytes, version);
}
