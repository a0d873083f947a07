import { all, joined, some } from "./grammar.js";

const UNCHANGED = "Nothing has changed.";

/** Keeps a right-to-left name from reordering the words around it. @param {string} name */
const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/** @param {string[]} names */
const named = (names) => all(names.map(isolated));

export const myGamesWords = {
  myGames: {
    title: "My games",
    waiting: (/** @type {number} */ count) => `Your turn in ${some(count, "game")}`,
    none: "You have no games in this browser yet.",
    choose: "Choose a game",
    stale: "This is the list as it last stood.",

    underWay: "Under way",
    yourTurn: "Your turn",
    turn: (/** @type {string[]} */ names) =>
      names.length > 1 ? `Waiting for ${named(names)}` : `${named(names)}’s turn`,
    stuck: "This server cannot resume it",
    playsOn: "You conceded, and a bot plays on",
    resume: "Resume",
    watch: "Watch",

    finished: "Finished",
    outcomes: { won: "You won", lost: "You lost", drawn: "A draw" },
    conceded: "You conceded",
    unfinished: "Left unfinished",
    wonBy: (/** @type {string[]} */ names) => `${named(names)} won`,
    guided: "Guided game",
    against: (/** @type {Contestant[]} */ seats, together = false) => {
      const others = all(seats.map(({ name, bot }) => joined([isolated(name), bot && `(${bot})`], " ")));
      return seats.length ? `${together ? "With" : "Against"} ${others}` : "On your own";
    },
    scored: (/** @type {string} */ outcome, /** @type {number} */ score) => `${outcome}, with a score of ${score}`,
    shared: (/** @type {Contestant[]} */ seats) => named(seats.map(({ name }) => name)),
    when: (/** @type {number} */ seconds) =>
      new Date(seconds * 1000)
        .toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })
        .replaceAll(" ", "\u00a0"),
    replay: "Replay",
    record: "Save record",
    room: "Room",

    rooms: "Other rooms",
    idle: "You have no game under way here",
    unchecked: "The server has yet to say how it stands",
    lapsed: "Your place has moved or gone, or is on another server",
    enter: "Open",

    forget: "Forget",
    keep: "Keep",
    forgetSeat: "Forget it? This browser will lose your place in the room.",
    forgetResult: "Forget it? It will leave this list and your wins and losses.",
    forgotten: "Forgotten.",

    tally: "Wins and losses",
    columns: ["Game and rivals", "Won", "Lost", "Drawn"],
    rivals: (
      /** @type {Omit<import("../saved/tally.js").Row, import("../saved/tally.js").Outcome>} */ {
        levels,
        together,
        alone,
        best,
      },
    ) => {
      const others = `${together ? "with " : ""}${levels.length ? `${all(levels)} bots` : "people"}`;
      return joined([alone ? "on your own" : others, best !== undefined && `best score ${best}`]);
    },
    counted: "A game that you concede is a loss. Guided games and games on a shared device are not counted.",

    move: "Back up or move your games",
    toMove: "Back up or move",
    moveHelp:
      "This list is kept in this browser, and Safari clears it after seven days without a visit. " +
      "The file holds the keys to your seats: whoever has it can see your cards and play as you.",
    export: "Export to a file",
    import: "Import from a file",
    imported: (/** @type {{rooms: number, finished: number}} */ { rooms, finished }) =>
      rooms || finished
        ? `Added ${some(rooms, "room")} and ${some(finished, "finished game")}.`
        : "This browser already has every game in that file.",
    file: {
      unreadable: `That file is damaged, or is not one that “Export to a file” made. ${UNCHANGED}`,
      foreign: `That is not a file that “Export to a file” made. ${UNCHANGED}`,
      record: "That is the record of one game. To watch it, choose “Open a record” on the home page.",
      newer: `That file is from a newer Foredeck than this one. ${UNCHANGED}`,
      lacks: (/** @type {string} */ field) => `That file is damaged: its “${field}” is missing or wrong. ${UNCHANGED}`,
      wrong: (/** @type {string} */ list, /** @type {number} */ number, /** @type {string} */ field) =>
        `That file is damaged: entry ${number} of “${list}” has a missing or wrong “${field}”. ${UNCHANGED}`,
    },
  },
};
