import { all, joined, some } from "./grammar.js";

/** @type {Record<string, string>} */
const KINDS = {
  card: "a card",
  more: "another card",
  zone: "a place on the table",
  depth: "a card in the pile",
  laid: "a card on the table",
  place: "a card or a die",
  seat: "a player",
  button: "one of the moves",
};

export const tableWords = {
  panels: {
    rules: "Rules",
    people: "People",
    chat: "Chat",
    settings: "Settings",
    moves: "All moves",
    concede: "Concede",
  },

  table: {
    yourMove: (/** @type {string} */ title) => `Your move: ${title}`,
    menu: "Menu",
    felt: "The table",
    players: "Players",
    centre: "Middle of the table",
    grid: (/** @type {number} */ places, /** @type {number} */ columns) => `${places} places, in rows of ${columns}`,
    columns: "Columns",
    near: "In front of you",
    dock: "Your place",
    standing: "How the game stands",
    ownStanding: "How you stand",
    stages: "Steps of the turn",
    actions: "Moves",
    allMoves: "All moves",
    noMoves: "You have no move to make now.",
    tools: "Help",
    hint: "Hint",
    undo: "Undo",
    playable: "playable",
    suggested: "suggested",
    watching: "You are watching.",
    cancelled: "Cancelled.",
    toAnswers: "G for choices.",
    afterwards: (/** @type {boolean} */ byKeys, /** @type {string} */ again) =>
      byKeys ? `G for ${again}, Review and Replay.` : `${again}, Review and Replay are just before your hand.`,
    drew: (/** @type {string} */ name, /** @type {number} */ count) => `${name} drew ${some(count, "card")}.`,
    youDrew: (/** @type {string[]} */ cards) => `You drew ${all(cards.map((card) => `the ${card}`))}.`,
    sort: "Sort my hand",
    arranged: (/** @type {string} */ name, /** @type {number} */ place, /** @type {number} */ count) =>
      `${name}, ${place} of ${count}.`,
    savedAlready: "Every move is saved as it is made. The record can be downloaded when the game is over.",
    picked: (/** @type {string} */ name, /** @type {string} */ then) => `${name} picked. ${then}`,
    next: (/** @type {string[]} */ kinds) =>
      `Now choose ${[...new Set(kinds)].map((kind) => KINDS[kind]).join(" or ")}.`,
    confirm: (/** @type {string} */ label, preview = "") => joined([preview, `To confirm, press “${label}”.`], " "),
    timeLeft: (/** @type {number} */ seconds) => `${some(seconds, "second")} left`,
  },

  seat: {
    named: "Asked:",
    tag: (/** @type {Chair | undefined} */ chair, /** @type {Member | undefined} */ member) => {
      if (chair?.stand_in) return "bot stands in";
      if (chair?.bot) return `${chair.bot} bot`;
      return member?.online === false ? "away" : "";
    },
    /** @param {{name: string, tag: string, lines: string[], note?: string, count?: number, toMove: boolean, won: boolean, known: string[], open: boolean}} seat */
    label: ({ name, tag, lines, note, count, toMove, won, known, open }) =>
      joined([
        name,
        tag,
        toMove && "to move",
        won && "winner",
        count !== undefined && !lines.some((line) => /card/.test(line)) && `${count} in hand`,
        ...lines,
        note,
        known.length && `${open ? "holding" : "known to hold"} ${all(known)}`,
      ]),
  },

  zone: {
    faceDown: "a face-down card",
    /** @param {string} label @param {number} count @param {string | null} [top] @param {string} [note] */
    stack: (label, count, top, note) =>
      `${label}: ${joined([top && `${top} on top`, count ? `${count} in all` : "empty", note])}`,
    /** @param {string} label @param {number} count @param {string[]} names @param {string} [note] */
    spread: (label, count, names, note) =>
      `${label}: ${joined([all(names), count > names.length && `${count - names.length} face down`, count ? note : "empty"])}`,
    /** @param {string} label @param {number} count @param {string} name @param {boolean} fresh @param {string} [note] */
    slot: (label, count, name, fresh, note) =>
      `${label}: ${count ? joined([name || "face down", fresh && "just put here", note]) : "empty"}`,
    hiddenDie: "a hidden die",
    /** @param {boolean} isDie @param {number} place @param {string | null} name @param {string} [told] */
    place: (isDie, place, name, told) =>
      `${isDie ? "Die" : "Card"} ${place}: ${joined([name ?? (!told && "nothing told"), told && (name ? `told ${told}` : told)])}`,
    not: (/** @type {string[]} */ facts) => `not ${facts.join(", ")}`,
    inOrder: (/** @type {string} */ label, /** @type {string[]} */ places) =>
      `${label}: ${places.join("; ") || "empty"}`,
    /** @param {string} label @param {string[]} names the top one first @param {number} count */
    column: (label, [top, ...rest], count) => {
      const down = count - rest.length - Number(Boolean(top));
      return `${label}: ${joined([top, rest.length && `over ${all(rest)}`, down && `${down} face down`, !count && "empty"])}`;
    },
    /** @param {string} name @param {string} label @param {number} depth */
    deep: (name, label, depth) => `${name}, ${label}, ${depth === 1 ? "top" : `${depth} deep`}`,
  },

  card: {
    inFull: (/** @type {string} */ name, about = "") => (about ? `${name}. ${about}` : name),
    copies: (/** @type {string} */ name, /** @type {number} */ count) =>
      count > 1 ? `${name}, ${count} copies` : name,
    at: (/** @type {string} */ name, /** @type {string} */ zone) => `${name}, ${zone}`,
    enlarge: "Read the cards",
    closeUp: "Close-up",
    inSight: "Cards in sight",
    noneInSight: "No card is face up.",
    how: "To enlarge a card, hold it or press Z.",
  },

  chooser: {
    faces: [/^(one|ace)s?$/i, /^twos?$/i, /^threes?$/i, /^fours?$/i, /^fives?$/i, /^six(es)?$/i],
    lower: (/** @type {string} */ label) => `Lower: ${label}`,
    higher: (/** @type {string} */ label) => `Higher: ${label}`,
    choose: (/** @type {string} */ label) => `Choose: ${label}`,
  },

  sealed: {
    title: "Secret choices",
    last: "Last played",
    choosing: "choosing…",
    chosen: "ready",
    card: (/** @type {string} */ name, /** @type {boolean} */ turned) => `${turned ? "last played" : "chose"} ${name},`,
  },

  tray: {
    title: "Cards on show",
    dismiss: "Put away",
    changed: (/** @type {string} */ label) => `${label}: what is left of those shown`,
  },

  contest: {
    title: "Result",
    won: "Winner:",
    cards: (/** @type {string[]} */ names, /** @type {number} */ count) =>
      joined([all(names), count > names.length && `${count - names.length} face down`]),
    recall: "Last result",
    earlier: "Earlier result",
    goOn: "Go on",
    toTable: "Show the table",
  },

  log: {
    title: "Ship’s log",
    open: "Log",
    command: "Command",
    example: "a move, or “help”",
    send: "Do",
    ask: "Ask the table",
    noOlder: "There is no older message.",
    noNewer: "There is no newer message.",
  },

  replay: {
    open: "Open a record",
    file: "The record of a game",
    fileHelp: "A file that was saved at the end of a game, here or in a terminal.",
    of: (/** @type {string} */ title) => `Replay: ${title}`,
    position: (/** @type {number} */ at, /** @type {number} */ last) => (at ? `Move ${at} of ${last}` : "The deal"),
    controls: "Replay",
    move: "Move",
    first: "To the deal",
    back: "Previous move",
    next: "Next move",
    last: "To the end",
    play: "Play",
    pause: "Pause",
    side: "Side",
    allCards: "All cards up",
    sideOf: (/** @type {string} */ name) => `As ${name} saw it`,
    spectator: "As a spectator",
    toTable: "Back to the table",
  },
};
