// The interface's own words. All that is said about a game comes from the server.

/** @param {number} count @param {string} thing */
const some = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
/** @param {string[]} items */
const all = (items) => new Intl.ListFormat("en-GB").format(items);
/** @param {unknown[]} parts */
const joined = (parts, by = ", ") => parts.filter(Boolean).join(by);
/** @param {string} text */
const stopped = (text) => (/[.!?]$/.test(text) ? text : `${text}.`);

/** @type {Record<string, string>} */
const KINDS = {
  card: "another card",
  zone: "a place on the table",
  depth: "a card in the pile",
  seat: "a player",
  button: "one of the moves",
};

export const words = {
  name: "Foredeck",
  you: "You",
  cancel: "Cancel",
  close: "Close",
  dismiss: "Dismiss",
  loading: "Lighting the lamps…",
  sorry: "That did not work",
  unreachable: "The server cannot be reached. Is Foredeck still running?",

  home: {
    link: "All games",
    tagline: "Card games at a lamplit table, by sight or by ear.",
    play: (/** @type {string} */ title) => `Play ${title}`,
    resume: (/** @type {string} */ title) => `Resume ${title}`,
    players: (/** @type {number} */ fewest, /** @type {number} */ most) =>
      `${fewest === most ? fewest : `${fewest} to ${most}`} players`,
    learn: "Teach me",
    setUp: "Seats and house rules",
  },

  setup: {
    seats: "Seats",
    players: "Players",
    seat: "Your seat",
    seatName: (/** @type {number} */ seat) => `Seat ${seat + 1}`,
    bot: (/** @type {number} */ seat) => `Bot in seat ${seat + 1}`,
    presets: "Way to play",
    preset: (/** @type {Preset} */ { help, length }) => joined([help, length && `(${length})`], " "),
    houseRules: "House rules",
    asWritten: "Played as written, with no house rules.",
    needed: (/** @type {string} */ rule) => `For this many players: ${rule}`,
    inForce: (/** @type {string} */ label, /** @type {OptionValue} */ value) =>
      `${label}: ${value === true ? "yes" : value === false ? "no" : value}`,
    deal: "Deal",
    noSuchGame: (/** @type {string} */ name) => `There is no game called “${name}”.`,
  },

  rules: { print: "Print in large type", large: "Large type, to print (new tab)", pieces: "The pieces", hear: "Hear" },

  about: {
    title: "Settings and credits",
    games: "The games",
    art: "Art and libraries",
    credits: [
      "Playing cards by Adrian Kennard (CC0), recoloured.",
      "Icons by Lorc, Delapouite and Skoll, from game-icons.net (CC BY 3.0), recoloured.",
      "Alegreya and Alegreya Sans by Huerta Tipográfica, and IM Fell English by Igino Marini (SIL Open Font License).",
      "Preact (MIT) and htm (Apache 2.0).",
    ],
  },

  join: {
    title: "Join a table",
    code: "Room code",
    codeHelp: "Three words, which the host can read out.",
    find: "Find the table",
    whose: (/** @type {string} */ host) => `${host}’s table`,
    inside: (/** @type {Doorway} */ { people, playing }) =>
      `${people === 1 ? "1 person is" : `${people} people are`} here. ${playing ? "A game is under way: you can play in the next." : ""}`,
    name: "Your name",
    sit: "Join",
    watch: "Just watch",
    television: "Use as a television",
    moving: "Moving a seat from another device?",
    roomOfSeat: "Code of its room",
    claim: "Seat code",
    claimHelp: "On the other device, open People, then your name, then “Move to another device”.",
    takeSeat: "Take the seat",
  },

  room: {
    reconnecting: "The connection is lost. Reconnecting…",
    gone: "No longer at this table",
    away: (/** @type {string} */ name) => `${name} is away.`,
    back: (/** @type {string} */ name) => `${name} is back.`,
    notSent: "There is no connection, so that may not have arrived.",
  },

  invite: {
    phones: "Invite phones",
    closed: "The room is closed: nobody else can join.",
    qr: "QR code of the room’s link",
    how: (/** @type {string} */ address) => `Scan this, or open ${address} and type`,
    link: "Link",
    copy: "Copy",
    share: "Share",
    copied: "The link is copied.",
    selected: "The link is selected, ready to copy.",
    address: "Address",
    addressHelp: "This machine has several. If a phone cannot connect, try another.",
    thisMachine: "Only this machine can reach the room.",
    television: "Television view, with no hands (new tab)",
  },

  lobby: {
    title: "Game night",
    parts: { invite: "Invite", crew: "At the table", next: "Next game", talk: "Chat", room: "This room" },
    game: "Game",
    misfit: (/** @type {string} */ title) => `${title} (too many players)`,
    start: (/** @type {string} */ title) => `Start ${title}`,
    abandon: "Abandon this game and start",
    reallyAbandon: "Yes, abandon it for everybody",
    waiting: (/** @type {string} */ host) => `${host} is the host, and starts the game.`,
    conceding: "Conceding ends a game of two. At a larger table a bot plays on in your seat. It cannot be undone.",
    reallyConcede: "Yes, concede",
    playOn: "Play on",
  },

  people: {
    /** @param {Member & {level?: string, place: number, host: boolean, mine: boolean}} member */
    about: ({ bot, level, place, host, mine, online, wins, games, purse }) =>
      joined(
        [
          place < 0 ? "Watching" : `Seat ${place + 1}`,
          mine && "this device",
          host && "host",
          bot ? `${level ?? bot} bot` : !online && "away",
          games > 0 && `won ${wins} of ${games}`,
          ...Object.entries(purse).map(([name, value]) => `${value} ${name}`),
        ],
        " · ",
      ),
    name: "Name",
    rename: "Rename",
    level: "Level",
    earlier: "Seat earlier",
    later: "Seat later",
    moved: (/** @type {string} */ name, /** @type {number} */ seat) => `${name} has seat ${seat + 1} in the next game.`,
    sit: "Play next game",
    stand: "Watch next game",
    standIn: "Let a bot stand in",
    wasMoved: (/** @type {string} */ name) => `The host has moved ${name}'s seat to another device.`,
    takeBack: "Take my seat back",
    transfer: "Move to another device",
    claim: (/** @type {string} */ room) =>
      `Within five minutes, join the room ${room} on the other device with this seat code:`,
    makeHost: "Make host",
    takeHost: "Take over as host",
    remove: "Remove",
    leave: "Leave the room",
    removing: "A bot would play on in that seat, and it cannot be taken back. Press again if you mean it.",
    really: (/** @type {string} */ label) => `Yes, ${label.toLowerCase()}`,
    addBot: "Add a bot",
    share: "Share this device with somebody",
    theirName: "Their name",
    add: "Add",
  },

  chat: {
    label: "Chat to everybody",
    send: "Say",
    off: "The host has switched chat off.",
    said: (/** @type {string} */ name, /** @type {string} */ text) => `${name} says: ${text}`,
  },

  panels: {
    rules: "Rules",
    people: "People",
    chat: "Chat",
    settings: "Settings",
    moves: "All moves",
    concede: "Concede",
  },

  settings: {
    pace: "Bots’ pace",
    paces: { slow: "Slow", steady: "Steady", quick: "Quick", instant: "Instant" },
    sort: "Sort cards",
    sorts: { game: "To suit the game", rank: "By rank", suit: "By suit" },
    sounds: "Sounds",
    fourColours: "Four-colour suits",
    highContrast: "High contrast",
    reducedMotion: "Reduced motion",
    memory: "Memory aid",
    keys: "Letter keys",
    /** @type {Record<string, string | undefined>} */
    help: {
      memory: "Shows what you have learnt of face-down cards.",
      keys: "H for your hand, C for the table, and so on. The question mark lists them.",
    },
    voice: "Browser’s voice",
    voiceHelp: "For playing by ear without a screen reader. “Everything” reads your hand aloud, so wear earphones.",
    voices: { off: "Off", all: "Everything", public: "Public only" },
    voiceOn: {
      all: "The voice is on. It will read your hand aloud.",
      public: "The voice is on, for what all may hear.",
    },
  },

  roomSettings: {
    open: "Open to anybody with the code",
    chat: "Allow chat",
    formalities: "Play forced moves automatically",
    formalitiesHelp: "Such as passing when there is nothing else to do.",
    clock: "Clock",
    clockHelp: "When the time for a move runs out, a bot makes it.",
    seconds: (/** @type {number | null} */ seconds) =>
      seconds === null ? "None" : seconds % 60 ? some(seconds, "second") : some(seconds / 60, "minute"),
  },

  table: {
    yourMove: (/** @type {string} */ title) => `Your move: ${title}`,
    menu: "Menu",
    felt: "The table",
    players: "Players",
    centre: "Middle of the table",
    grid: (/** @type {number} */ places, /** @type {number} */ columns) => `${places} places, in rows of ${columns}`,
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
    savedAlready: "Every move is saved as it is made. The record can be downloaded when the game is over.",
    picked: (/** @type {string} */ name, /** @type {string} */ then) => `${name} picked. ${then}`,
    next: (/** @type {string[]} */ kinds) =>
      `Now choose ${[...new Set(kinds)].map((kind) => KINDS[kind]).join(" or ")}.`,
    confirm: (/** @type {string} */ label, preview = "") => joined([preview, `To confirm, press “${label}”.`], " "),
    timeLeft: (/** @type {number} */ seconds) => `${some(seconds, "second")} left`,
  },

  seat: {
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
    /** @param {string} name @param {string} label @param {number} depth */
    deep: (name, label, depth) => `${name}, ${label}, ${depth === 1 ? "top" : `${depth} deep`}`,
  },

  sealed: {
    title: "Secret choices",
    last: "Last played",
    choosing: "choosing…",
    chosen: "ready",
    card: (/** @type {string} */ name, /** @type {boolean} */ turned) => `${turned ? "last played" : "chose"} ${name},`,
  },

  tray: { title: "Cards on show", dismiss: "Put away" },

  share: {
    title: "Sharing this device",
    screen: "Every hand is hidden. Pass the device on, and look only at your own.",
    pass: (/** @type {string} */ name) => `Pass to ${name}`,
    hide: "Hide my hand",
    show: (/** @type {string} */ name) => `I am ${name}: show my hand`,
  },

  end: {
    /** @param {string[]} winners @param {boolean} won @param {number} players */
    headline: (winners, won, players) => {
      if (!winners.length) return "No winner";
      if (winners.length === players) return "A draw";
      if (winners.length > 1) return `${all(winners)} win`;
      return won ? "You win!" : `${winners[0]} wins`;
    },
    rematch: "Rematch",
    withdraw: "Withdraw my offer",
    asking: (/** @type {string[]} */ names) => `${all(names)} ${names.length === 1 ? "wants" : "want"} a rematch.`,
    tally: (/** @type {Member[]} */ members) =>
      `Wins so far: ${joined(members.map(({ name, wins }) => `${name} ${wins}`))}`,
    another: "Another game",
    replay: "Replay",
    record: "Save record",
  },

  log: {
    title: "Ship’s log",
    command: "Command",
    example: "a move, or “help”",
    send: "Do",
    ask: "Ask the table",
    noOlder: "There is no older message.",
    noNewer: "There is no newer message.",
  },

  keys: {
    hand: "My hand",
    table: "Table",
    counts: "Counts",
    score: "Score",
    turn: "Turn",
    last: "Last move",
    moves: "My moves",
    memory: "Memory",
    older: "Older",
    newer: "Newer",
    command: "Type",
    help: "Help",
  },
  keyName: (/** @type {string} */ key) => ({ ",": "Comma", ".": "Full stop", "?": "Question mark" })[key] ?? key,
  keyHelp: (/** @type {string[]} */ keys) =>
    "Left and right arrows, Home and End walk along a row of cards or buttons; up and down go to the next row. " +
    `Enter picks, and Escape cancels. ${keys.map(stopped).join(" ")}`,

  replay: {
    open: "Open a record",
    file: "The record of a game",
    fileHelp: "A file that was saved at the end of a game, here or in a terminal.",
    of: (/** @type {string} */ title) => `Replay: ${title}`,
    position: (/** @type {number} */ at, /** @type {number} */ last) => (at ? `Move ${at} of ${last}` : "The deal"),
    counter: (/** @type {Counter} */ { label, value }) => `${label}: ${value}`,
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
