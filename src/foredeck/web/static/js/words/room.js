import { all, joined, some } from "./grammar.js";

export const roomWords = {
  draft: { title: "Your draft", changed: "The game has been edited.", deal: "Deal again" },

  setup: {
    seats: "Seats",
    players: "Players",
    seat: "Your seat",
    seatName: (/** @type {number} */ seat) => `Seat ${seat + 1}`,
    bot: (/** @type {number} */ seat) => `Bot in seat ${seat + 1}`,
    presets: "Way to play",
    presetName: (/** @type {Preset} */ { label, recommended }) => (recommended ? `${label} (recommended)` : label),
    preset: (/** @type {Preset} */ { help, length }) => joined([help, length && `(${length})`], " "),
    houseRules: "House rules",
    asWritten: "Played as written, with no house rules.",
    needed: (/** @type {string} */ rule) => `For this many players: ${rule}`,
    inForce: (/** @type {string} */ label, /** @type {OptionValue} */ value) =>
      `${label}: ${value === true ? "yes" : value === false ? "no" : value}`,
    deal: "Deal",
    noSuchGame: (/** @type {string} */ name) => `There is no game called “${name}”.`,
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
    nameHelp: "A word that the table uses, such as You or Queen, gets “Sailor” before it.",
    atDoor: "At the door",
    awaiting: (/** @type {string} */ host) => `Waiting for ${host} to let you in. Keep this page open.`,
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
    hosting: "Invite your friends, choose a game, and start it.",
    parts: { invite: "Invite", crew: "At the table", next: "Next game", talk: "Chat", room: "This room" },
    game: "Game",
    misfit: (/** @type {string} */ title) => `${title} (too many players)`,
    start: (/** @type {string} */ title) => `Start ${title}`,
    abandon: "Abandon this game and start",
    abandoning: (/** @type {string} */ title) => `This game would end with no result, and ${title} would start.`,
    leftOut: (/** @type {string[]} */ names) =>
      `${all(names)} ${names.length === 1 ? "has" : "have"} gone, and will not be dealt in.`,
    without: (/** @type {string[]} */ names) => `Start without ${all(names)}`,
    anyway: (/** @type {string[]} */ names) => `Deal ${all(names)} in anyway`,
    reallyAbandon: "Yes, abandon it for everybody",
    waiting: (/** @type {string} */ host) => `${host} is the host, and starts the game.`,
    givingUp: "This ends the game, as a loss. It cannot be undone.",
    conceding: "Conceding ends a game of two. At a larger table a bot plays on in your seat. It cannot be undone.",
    reallyConcede: "Yes, concede",
    playOn: "Play on",
  },

  people: {
    /** @param {Member & {level?: string, place: number, host: boolean, mine: boolean}} member */
    about: ({ bot, television, level, place, host, mine, online, gone, wins, games, purse }) =>
      joined(
        [
          television ? "Shows the table" : place < 0 ? "Watching" : `Seat ${place + 1}`,
          mine && "this device",
          host && "host",
          bot ? `${level ?? bot} bot` : !online && (television ? "off" : gone ? "gone" : "away"),
          games > 0 && `won ${wins} of ${games}`,
          ...Object.entries(purse).map(([name, value]) => `${name}: ${value}`),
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
    hostGone: "The host has gone.",
    hasGone: (/** @type {string} */ name) => `${name} has gone.`,
    knocking: (/** @type {string} */ name) => `${name} asks to come in.`,
    letIn: "Let in",
    turnAway: "Turn away",
    remove: "Remove",
    leave: "Leave the room",
    /** @param {{playing: boolean, own: boolean, heir: boolean}} leaver */
    removing: ({ playing, own, heir }) =>
      joined(
        [
          playing && "A bot would play on in that seat.",
          heir && "Somebody else would become the host.",
          own ? "This cannot be undone." : "From then on, newcomers wait until you let them in.",
        ],
        " ",
      ),
    really: (/** @type {string} */ label) => `Yes, ${label.toLowerCase()}`,
    addBot: "Add a bot",
    share: "Share this device with somebody",
    theirName: "Their name",
    add: "Add",
  },

  chat: {
    label: "Chat to everybody",
    send: "Say",
    writer: "From",
    off: "The host has switched chat off.",
    said: (/** @type {string} */ name, /** @type {string} */ text) => `${name} says: ${text}`,
  },

  roomSettings: {
    open: "Open to anybody with the code",
    knock: "Newcomers wait to be let in",
    knockHelp: "It comes on when you remove somebody, so that they cannot come back by the link.",
    chat: "Allow chat",
    formalities: "Play forced moves automatically",
    formalitiesHelp: "Such as passing when there is nothing else to do.",
    clock: "Clock",
    clockHelp: "When the time for a move runs out, a bot stands in until that player is back.",
    seconds: (/** @type {number | null} */ seconds) =>
      seconds === null ? "None" : seconds % 60 ? some(seconds, "second") : some(seconds / 60, "minute"),
  },

  share: {
    title: "Sharing this device",
    screen: "Every hand is hidden. Pass the device on, and look only at your own.",
    pass: (/** @type {string} */ name) => `Pass to ${name}`,
    hide: "Hide my hand",
    show: (/** @type {string} */ name) => `I am ${name}: show my hand`,
  },

  undo: {
    asking: (/** @type {string} */ name, /** @type {number} */ moves) =>
      `${name} asks to take back their last move${moves > 1 ? `, and the ${some(moves - 1, "move")} since` : ""}.`,
    asked: "You have asked to take back your move.",
    whose: (/** @type {string} */ name) => `What does ${name} say?`,
    allow: "Allow",
    decline: "Decline",
    withdraw: "Let it stand",
  },

  end: {
    /** @param {string[]} winners @param {boolean} won @param {number} players @param {boolean} teams */
    headline: (winners, won, players, teams) => {
      if (!winners.length) return "No winner";
      if (winners.length === players) return "A draw";
      if (teams && won && winners.length > 1) return "Your team wins!";
      if (winners.length > 1) return `${all(winners)} win`;
      return won ? "You win!" : `${winners[0]} wins`;
    },
    /** Of a game that all win or lose as one. @param {boolean} won @param {string[]} names @param {boolean} playing */
    together: (won, names, playing) => {
      if (names.length > 1) return won ? `${playing ? "You all win" : "Everybody wins"}!` : "Lost together";
      return won ? (playing ? "You win!" : `${names[0]} wins`) : "Not this time";
    },
    sharedTally: (/** @type {Member} */ { wins, games }) => `Won so far: ${wins} of ${games}`,
    again: "Play again",
    next: "What next",
    rematch: "Rematch",
    withdraw: "Withdraw my offer",
    asking: (/** @type {string[]} */ names) => `${all(names)} ${names.length === 1 ? "wants" : "want"} a rematch.`,
    awaiting: (/** @type {string[]} */ names) => `Waiting for ${all(names)}.`,
    /** @param {string[]} missing @param {number} bots @param {string[]} waiting */
    changes: (missing, bots, waiting) => {
      const added = bots > 0 && `with ${bots === 1 ? "a new bot" : `${bots} new bots`}`;
      const differences = joined([missing.length && `without ${all(missing)}`, added]);
      const latecomers = `${all(waiting)} ${waiting.length === 1 ? "is" : "are"} waiting for another game.`;
      return joined([differences && `A rematch is ${differences}.`, waiting.length && latecomers], " ");
    },
    latecomer: "You can play when the host deals another game.",
    tally: (/** @type {Member[]} */ members) =>
      `Wins so far: ${joined(members.map(({ name, wins }) => `${name} ${wins}`))}`,
    another: "Another game",
    replay: "Replay",
    record: "Save record",
  },
};
