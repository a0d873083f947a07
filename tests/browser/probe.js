// Runs in every page before its own scripts. It watches, and takes away what a phone on plain HTTP would lack.

for (const name of ["clipboard", "wakeLock", "share"]) delete Navigator.prototype[name];
delete Crypto.prototype.randomUUID;
delete Element.prototype.moveBefore;

const probe = { tables: [], sent: [], replies: [], spoken: [], alerts: [], drops: [], focuses: 0, sockets: [] };
window.probe = probe;

function hear(text) {
  const message = JSON.parse(text);
  if (message.type === "room") probe.room = message;
  if (message.type === "table") probe.tables.push(message);
  if (message.type === "reply") probe.replies.push(message);
}

// On an exported site, the same messages go to and from a worker.
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data: { method, args } }) => method === "send" && args[1] && hear(args[1]));
  }

  postMessage(message) {
    if (message.method === "receive" && message.args[1]) probe.sent.push(JSON.parse(message.args[1]));
    super.postMessage(message);
  }
};

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    probe.sockets.push(this);
    this.addEventListener("message", ({ data }) => hear(data));
  }

  send(data) {
    probe.sent.push(JSON.parse(data));
    super.send(data);
  }
};

// Focus is lost if the focused element is taken out of the document, even to be put back.
for (const method of ["removeChild", "insertBefore"]) {
  const real = Node.prototype[method];
  Node.prototype[method] = function (node, ...rest) {
    if (node.isConnected && node.contains(document.activeElement)) probe.drops.push(document.activeElement.outerHTML);
    return real.call(this, node, ...rest);
  };
}
let focusedAt = 0;
addEventListener("focusin", () => {
  probe.focuses++;
  focusedAt = performance.now();
});

/** Speech waits a moment for focus, so what is due has been said only after that. */
probe.hushed = async () => {
  // A timer, even of no time, since it comes after any of the page's that is already due.
  const wait = () => Math.max(0, 170 - (performance.now() - focusedAt));
  do await new Promise((resolve) => setTimeout(resolve, wait()));
  while (wait());
};

addEventListener("DOMContentLoaded", () => {
  if (!document.getElementById("polite")) return;
  for (const [id, heard] of [
    ["polite", probe.spoken],
    ["assertive", probe.alerts],
  ]) {
    const note = (changes) =>
      heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)));
    new MutationObserver(note).observe(document.getElementById(id), { childList: true });
  }
});

// To the page, each tap comes a second after the last, however fast the test is; or with `hasty`, a fifth of one.
let tapped = 0;
const stamp = (tap) => {
  tapped += probe.hasty ? 200 : 1000;
  Object.defineProperty(tap, "timeStamp", { value: tapped });
};
addEventListener("click", stamp, { capture: true });

probe.until = async (test) => {
  const deadline = performance.now() + 60_000;
  while (performance.now() < deadline) {
    const found = test();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`Waited in vain for ${test}\n${document.body.textContent.slice(0, 2000)}`);
};

/** Whether a page is there, and focus has been put on it. */
probe.arrived = () =>
  document.querySelector("h1[tabindex]") && !document.activeElement.matches("body, #app, #arriving");

const answered = () => probe.sent.every(({ id }) => id === undefined || probe.replies.some((reply) => reply.id === id));

/** The last update, if the page shows it and it is the end or a question for a person. */
probe.settled = () => {
  const table = probe.tables.at(-1);
  if (!table || !answered()) return null;
  if (table.ending) return document.querySelector(".result") && table;
  const shown = document.querySelector("main")?.dataset.question;
  return table.question && !table.question.automatic && shown === table.question.id ? table : null;
};

/** Whether it is kept only for screen readers, for want of room. */
probe.isPutAway = (element) =>
  [".seats, .near, .grid, .piles", ".laid"].some((area) => element.closest(area)?.offsetWidth === 1);

/** The key that brings focus nearer to an element, or Enter if it is there. */
probe.keyToward = (selector) => {
  const [goal, here] = [document.querySelector(selector), document.activeElement];
  if (!goal) throw new Error(`There is no ${selector}`);
  if (goal === here) return "Enter";
  const later = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
  const [from, to] = [here, goal].map((element) => element.closest("[role=toolbar]"));
  if (!from || !to) return later ? "Tab" : "Shift+Tab";
  if (from !== to) return later ? "ArrowDown" : "ArrowUp";
  return later ? "ArrowRight" : "ArrowLeft";
};

/** The question, the hand and the buttons need no scroll, on any screen that is not zoomed far in. */
probe.outOfSight = () => {
  if (!document.querySelector(".table") || innerHeight < (innerWidth < 560 ? 480 : 280)) return [];
  const needed = [...document.querySelectorAll(".prompt, .dock :is(button, a), .hand .card, .bar .tool")];
  const hidden = needed.filter((element) => {
    const list = element.closest(".chooser > .values");
    const scrolls = list && getComputedStyle(list).overflowY === "auto";
    const { top, bottom, left, right, width } = (scrolls ? list : element).getBoundingClientRect();
    return width && (top < -1 || left < -4 || bottom > innerHeight + 1 || right > innerWidth + 4);
  });
  return [
    document.documentElement.scrollHeight > innerHeight + 1 && "the page scrolls",
    ...hidden.map((element) => `out of sight: ${element.outerHTML.slice(0, 150)}`),
  ];
};

probe.faults = () => {
  const { scrollWidth, clientWidth } = document.documentElement;
  const cutOff = [...document.querySelectorAll(".felt .card, .felt .plate, .hand .card")].filter((element) => {
    const { left, right } = element.getBoundingClientRect();
    return (left < -4 || right > clientWidth + 4) && !probe.isPutAway(element);
  });
  const crushed = [...document.querySelectorAll(".plate .name, .plate .lines")].filter(
    (text) =>
      !probe.isPutAway(text) &&
      text.clientWidth < Math.min(text.scrollWidth - 1, text.matches(".name") ? 40 : Infinity),
  );
  return [
    ...probe.outOfSight(),
    scrollWidth > clientWidth && `the page scrolls sideways: ${scrollWidth} > ${clientWidth}`,
    document.activeElement === document.body && "nothing has focus",
    ...cutOff.map((element) => `off the screen: ${element.outerHTML}`),
    ...crushed.map((element) => `crushed: ${element.outerHTML}`),
    ...probe.drops.map((element) => `focus was dropped from ${element}`),
  ].filter(Boolean);
};

probe.smallTargets = () =>
  [...document.querySelectorAll("button, a, select, summary, input:not([type=radio])")]
    .filter((target) => target.checkVisibility({ visibilityProperty: true }))
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => `${target.offsetWidth} x ${target.offsetHeight}: ${target.outerHTML.slice(0, 120)}`);
