import { some, stopped } from "./grammar.js";

export const pagesWords = {
  name: "Foredeck",
  you: "You",
  cancel: "Cancel",
  close: "Close",
  dismiss: "Dismiss",
  loading: "Lighting the lamps…",
  sorry: "That did not work",
  unreachable: "The server cannot be reached. Is Foredeck still running?",

  unkept: {
    all:
      "This browser’s storage is blocked or full. You can play, but new games and settings last only as long as " +
      "this tab. To keep your games, export them from My games.",
    seat: "This browser’s storage is blocked or full, so your seat will be lost if you close this tab.",
  },

  alert: { turn: (title = "") => (title ? `Your turn: ${title}` : "Your turn") },

  home: {
    link: "All games",
    tagline: "Card games at a lamplit table, by sight or by ear.",
    play: (/** @type {string} */ title) => `Play ${title}`,
    resume: (/** @type {string} */ title) => `Resume ${title}`,
    players: (/** @type {number} */ fewest, /** @type {number} */ most) =>
      `${fewest === most ? "" : `${fewest} to `}${some(most, "player")}`,
    learn: "Teach me",
    setUp: "Seats and house rules",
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

  settings: {
    pace: "Bots’ pace",
    soloPace: "Cards’ pace",
    paces: { slow: "Slow", steady: "Steady", quick: "Quick", instant: "Instant" },
    sort: "Sort cards",
    sorts: { game: "To suit the game", rank: "By rank", suit: "By suit" },
    sounds: "Sounds",
    alert: "Call me to my turn",
    alertHelp: "For when you are in another tab. Its title and icon always change.",
    alerts: { off: "Silently", sound: "With a bell", notification: "With a notification" },
    notAllowed: "This browser does not allow notifications from this site, so a bell will ring instead.",
    fourColours: "Four-colour suits",
    highContrast: "High contrast",
    reducedMotion: "Reduced motion",
    memory: "Memory aid",
    keys: "Letter keys",
    brief: "Brief speech",
    rate: "Speed of the voice",
    times: (/** @type {number} */ rate) => (rate === 1 ? "Usual" : `${rate} times`),
    likeThis: "The voice speaks like this.",
    /** @type {Record<string, string | undefined>} */
    help: {
      brief: "Says only the moves and your questions, and leaves out rulings and waiting.",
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

  keys: {
    hand: "My hand",
    table: "Table",
    counts: "Counts",
    score: "Score",
    turn: "Turn",
    last: "Last move",
    moves: "My moves",
    memory: "Memory",
    answers: "Choices",
    enlarge: "Enlarge",
    older: "Older",
    newer: "Newer",
    command: "Type",
    help: "Help",
  },

  keyName: (/** @type {string} */ key) => ({ ",": "Comma", ".": "Full stop", "?": "Question mark" })[key] ?? key,
  keyHelp: (/** @type {string[]} */ keys) =>
    "Left and right arrows, Home and End walk along a row of cards or buttons; up and down go to the next row. " +
    `Enter picks. Escape or Backspace cancels. ${keys.map(stopped).join(" ")}`,
};
