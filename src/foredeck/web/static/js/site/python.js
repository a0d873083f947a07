// Loads Python into two workers, and does for them what only a page can. web/site/page.py is the other side.

import { fileAddress, home } from "../addresses.js";
import { words } from "../words.js";
import { link } from "./calls.js";
import { compiled, keepCompiled, read, write } from "./database.js";
import { endProgress, showProgress, showUnsaved } from "./status.js";

/** @typedef {ReturnType<typeof link>} Call */

const { version = "", wasmBytes, zipBytes } = document.documentElement.dataset;
const FETCHING = 0.7; // of the progress bar
const ENDLESS = 120; // seconds, after which a bot is taken to be stuck in a designer's rules

/** What is done with each open socket's messages. @type {Map<number, (text: string) => void>} */
export const sockets = new Map();

const otherTabs = new BroadcastChannel(`foredeck:${home}`);

/** @param {Record<string, (...args: any[]) => unknown>} methods */
function newWorker(methods = {}) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const call = link(worker, methods);
  /** @type {Set<(error: Error) => void>} */
  const waiting = new Set();
  const stop = () => {
    worker.terminate();
    for (const reject of waiting) reject(new Error("The worker has stopped."));
  };
  /** Only a worker whose script cannot be fetched gives an error with no message. */
  let broken = false;
  worker.onerror = (event) => {
    broken ||= !event.message;
    if (broken) stop();
  };
  /** @type {Call} */
  const guarded = (...args) =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      if (broken) stop();
      call(...args)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  return { call: guarded, stop };
}

async function fetchFiles() {
  const ready = await compiled(version);
  const total = Number(wasmBytes) + (ready ? 0 : Number(zipBytes));
  let come = 0;
  const get = async (/** @type {string} */ name) => {
    const { ok, body } = await fetch(fileAddress(`/runtime/${name}`));
    if (!ok || !body) throw new Error(`${name} is missing.`);
    const counter = new TransformStream({
      transform(piece, next) {
        come += piece.length;
        showProgress((FETCHING * come) / total);
        next.enqueue(piece);
      },
    });
    return new Blob([await new Response(body.pipeThrough(counter)).arrayBuffer()]);
  };
  const [wasm, modules] = await Promise.all([get("pyodide.wasm.bin"), ready ?? get("python.bin")]);
  // Only now, so that it finds these files in the browser's cache. Plain HTTP has none, and a frame may be refused one.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("sw.js"))
    .catch(() => {});
  return { wasm, modules, isCompiled: Boolean(ready) };
}

/** @param {Blob} wasm @param {Blob} modules */
function newThinker(wasm, modules) {
  /** @type {ReturnType<typeof newWorker> | null} */
  let worker = null;
  /** @type {Promise<unknown>} */
  let loaded;
  const started = async () => {
    if (!worker) {
      worker = newWorker();
      const { call } = worker;
      loaded = call("load", wasm, modules, false).then(() => call("thinker"));
    }
    const { call } = worker;
    await loaded;
    return call;
  };
  const think = async (/** @type {string} */ task) => {
    const stop = () => {
      worker?.stop();
      worker = null;
    };
    // Ticks are counted, since a phone that was locked for an hour has not been thinking for one.
    let [seconds, timer] = [0, 0];
    try {
      const call = await started();
      timer = window.setInterval(() => ++seconds === ENDLESS && stop(), 1000);
      return await call("think", task);
    } catch (error) {
      if (seconds < ENDLESS) stop();
      throw error;
    } finally {
      clearInterval(timer);
    }
  };
  return { started, think };
}

async function start() {
  showProgress(0);
  /** @type {ReturnType<typeof newThinker>} */
  let thinker;
  const { call, stop } = newWorker({
    read: async (prefixes) => JSON.stringify(await read(JSON.parse(prefixes))),
    async write(change) {
      const outcome = await write(JSON.parse(change));
      if (outcome === "done") otherTabs.postMessage("written");
      if (outcome === "conflict") call("catchUp");
      else showUnsaved(outcome !== "done");
      return outcome;
    },
    think: (task) => thinker.think(task),
    send: (socket, text) => sockets.get(socket)?.(text),
  });
  let failure = words.site.unfetched;
  try {
    const { wasm, modules, isCompiled } = await fetchFiles();
    failure = words.site.unstarted;
    thinker = newThinker(wasm, modules);
    if (navigator.hardwareConcurrency > 2) thinker.started().catch(console.warn); // else it would delay the first card
    await call("load", wasm, modules, true);
    showProgress((1 + FETCHING) / 2);
    await call("host", version);
    thinker
      .started()
      .then(async (think) => {
        if (!isCompiled) await keepCompiled(version, async () => think("compile", await call("sources")));
      })
      .catch(console.warn);
  } catch (error) {
    console.warn(error);
    stop();
    throw new Error(failure);
  } finally {
    endProgress();
  }
  otherTabs.onmessage = () => call("catchUp");
  // A tab that was frozen has missed the messages.
  document.addEventListener("visibilitychange", () => document.hidden || call("catchUp"));
  return call;
}

/** @type {Promise<Call> | undefined} */
let started;

/** The host, once it runs. If it could not be started, asking again tries again. */
export function host() {
  started ??= start().catch((error) => {
    started = undefined;
    throw error;
  });
  return started;
}
