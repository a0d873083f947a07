export const siteWords = {
  site: {
    loading: "Loading the games",
    loaded: (/** @type {number} */ percent) => `Loading the games: ${percent} percent.`,
    unfetched: "The games could not be fetched. Check your connection, and reload the page.",
    unstarted: "This browser could not start the games. Reload the page, or try a newer browser.",
    noSuchGame: "This site does not have that game.",
    unsaved: "This browser’s storage is full or failing, so play waits. Forgetting games in My games makes room.",
    together: "Pass and play",
    hosting: "Add the people who share this device, choose a game, and start it.",
    noPhones: "To play with friends on their own phones, install Foredeck on a computer and run “foredeck serve”.",
    moveHelp:
      "Your games are kept in this browser, and Safari clears them after seven days without a visit. " +
      "One file holds them all: keep it, open it in another browser, or send it to the designer of a game that you are testing.",
    licences: "Python and Pyodide run the games in this browser. Licences of all that this site ships (new tab)",
  },
};
