// An exported site runs this before the client, which then speaks to Python in a worker as it would to a server.

import { interrupt } from "../access/speech.js";
import { fileAddress, pathOf } from "../addresses.js";
import { download } from "../browser/download.js";
import { transport } from "../transport.js";
import { words } from "../words.js";
import { host, sockets } from "./python.js";
import { sayProgress } from "./status.js";

/** @param {string} path @param {object} [body] */
async function call(path, body) {
  // The list of games and each one's book are files, so that they wait for no Python. It has older editions' books.
  const [, file, edition] = /^(games(?:\/[^/?]+)?)(?:\?edition=(.*))?$/.exec(path) ?? [];
  if (!file) return ask(path, body);
  const older = edition && (await ask(path));
  if (older) return older;
  const response = await fetch(fileAddress(`/api/${file}.json`)).catch(() => null);
  if (response?.ok) return response.json();
  throw new Error(response?.status === 404 && file !== "games" ? words.site.noSuchGame : words.site.unfetched);
}

/** @param {string} path @param {object} [body] */
async function ask(path, body) {
  const python = host();
  if (path !== "my-games" || pathOf(location).path === "/my-games") sayProgress();
  const sent = await (body instanceof Blob ? body : new Blob([JSON.stringify(body ?? {})])).arrayBuffer();
  const [ok, answer] = JSON.parse(await (await python)("request", path, new Uint8Array(sent)));
  if (!ok) throw new Error(answer.text);
  return answer;
}

let opened = 0;

/** As much of a WebSocket as a room's connection uses. */
class WorkerSocket {
  /** @type {WebSocket["readyState"]} */
  readyState = WebSocket.CONNECTING;
  /** @type {((event: any) => void) | null} */
  onopen = null;
  /** @type {((event: any) => void) | null} */
  onmessage = null;
  /** @type {((event: any) => void) | null} */
  onclose = null;
  #id = ++opened;
  /** @type {(text: string) => void} */
  send = () => {};

  /** @param {string} code */
  constructor(code) {
    sockets.set(this.#id, (data) => (data ? this.onmessage?.({ data }) : this.onclose?.({})));
    host().then(
      (python) => {
        if (this.readyState !== WebSocket.CONNECTING) return;
        this.readyState = WebSocket.OPEN;
        this.send = (hello) => {
          python("connect", this.#id, code, hello);
          this.send = (text) => python("receive", this.#id, text);
        };
        this.onopen?.({});
      },
      ({ message: text }) => this.onmessage?.({ data: JSON.stringify({ type: "goodbye", fault: "fault", text }) }),
    );
    sayProgress();
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    sockets.delete(this.#id);
    this.send("");
  }
}

transport.call = call;
transport.connect = (code) => new WorkerSocket(code);
transport.forget = (path) => void call(`${path}/forget`).catch(console.warn);

addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest?.("a");
  if (!link?.hasAttribute("download")) return;
  event.preventDefault();
  call(pathOf(link).path.replace("/api/", "")).then(
    ({ name, text }) => download(name, text),
    (error) => interrupt(error.message),
  );
});

document.getElementById("unstarted")?.remove();
host().catch(() => {}); // whoever needs it is told
// Somebody who has installed the site wants it kept. In a tab, some browsers would ask them first.
if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
