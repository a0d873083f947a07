export const reviewWords = {
  review: {
    title: "Review",
    whose: "Whose play",
    working: "Reviewing the game",
    ready: (/** @type {string} */ verdict) => `The review is ready. ${verdict}`,
    mistakes: "What cost most",
    swings: "Luck",
    show: "Show this moment",
    showOf: (/** @type {string} */ title) => `Show this moment. ${title}`,
    turn: (/** @type {number} */ turn) => `Turn ${turn}`,
    deeper: "Look deeper",
    again: "Try again",
  },
};
