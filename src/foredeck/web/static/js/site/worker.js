// Python in a Web Worker: either the host of the rooms, or the thinker. web/site/ has what it runs.

import { link } from "./calls.js";

const RUNTIME = new URL("../../../runtime/", import.meta.url).href;
const loader = import(`${RUNTIME}pyodide.js`);
const emscripten = import(`${RUNTIME}pyodide.asm.js`);
const lock = fetch(`${RUNTIME}pyodide-lock.json`).then((response) => response.text());

/** @type {any} */
let python;
/** @type {any} */
let archive;
/** @type {any} */
let host;
let zip = "";

/** @param {Blob} wasm deflated @param {Blob} modules @param {boolean} native */
async function load(wasm, modules, native) {
  // Pyodide takes only addresses, and the page has already fetched both files, to show how far it has got.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) =>
    `${address}`.endsWith(".wasm")
      ? new Response(wasm.stream().pipeThrough(new DecompressionStream("deflate")), { headers })
      : new Response(modules);
  python = await (await loader).loadPyodide({
    indexURL: RUNTIME,
    packageBaseUrl: RUNTIME,
    lockFileContents: await lock,
    createPyodideModule: (await emscripten).default,
  });
  zip = python.runPython("import json; json.__loader__.archive");
  archive = python.pyimport("foredeck.web.site.archive");
  archive.unpack(zip, native);
}

const call = link(self, {
  load,

  /** @param {string} version */
  async host(version) {
    const asked = ["read", "write", "think", "send"].map((name) => [name, call.bind(null, name)]);
    host = await python.pyimport("foredeck.web.site.host").start(Object.fromEntries(asked), version);
  },
  request: (address, body) => host.request(address, python.pyimport("builtins").bytes(python.toPy(body))),
  connect: (socket, code, hello) => host.connect(socket, code, hello),
  receive: (socket, text) => host.receive(socket, text),
  catchUp: () => host.catch_up(),
  sources: () => archive.sources_in_use(zip),

  thinker: () => void python.pyimport("foredeck.web.site.thinker"),
  think: (task) => python.pyimport("foredeck.web.site.thinker").think(task),
  async compile(sources) {
    const bytes = await archive.with_bytecode(zip, sources);
    const copy = bytes.toJs();
    bytes.destroy();
    return copy;
  },
});
