// Wins and losses, by game and by who was played against.

import { hasCompany, hasConceded, ownSeats } from "./games.js";

const LEVELS = ["random", "easy", "medium", "hard"];

/** @typedef {"won" | "lost" | "drawn"} Outcome */
/** @typedef {{game: string, title: string, levels: string[], together: boolean, alone: boolean, best?: number} & Record<Outcome, number>} Row No levels means people. */

/** Whoever concedes has lost, even if the bot that plays on wins. @param {OpenGame | FinishedGame} game @returns {Outcome} */
export function outcomeOf(game) {
  if (hasConceded(game) || !("winners" in game)) return "lost";
  if (game.together) return game.winners.length ? "won" : "lost";
  if (game.winners.length === 0 || game.winners.length === game.seats.length) return "drawn";
  return ownSeats(game).some((seat) => game.winners.includes(seat)) ? "won" : "lost";
}

/** A host's own bots come after the built-in ones, and people last. @param {string | undefined} level */
const rank = (level) => (level ? [...LEVELS, level].indexOf(level) : LEVELS.length + 1);

/** @param {OpenGame | FinishedGame} game */
function levelsIn(game) {
  const levels = new Set(hasCompany(game) ? [] : game.seats.flatMap(({ bot }) => bot ?? []));
  return [...levels].sort((one, other) => rank(one) - rank(other) || one.localeCompare(other));
}

/**
 * A guided game is not counted, and nor is one on a shared device, where there is no telling whose it was.
 * @param {(OpenGame | FinishedGame)[]} games those that are over, or have been conceded
 */
export function tally(games) {
  /** @type {Map<string, Row>} */
  const rows = new Map();
  for (const each of games.filter((game) => !game.lesson && ownSeats(game).length === 1)) {
    const { game, title } = each;
    const levels = levelsIn(each);
    const key = JSON.stringify([game, levels, each.seats.length === 1]);
    const row = rows.get(key) ?? {
      game,
      title,
      levels,
      together: Boolean(each.together),
      alone: each.seats.length === 1,
      won: 0,
      lost: 0,
      drawn: 0,
    };
    row[outcomeOf(each)]++;
    const score = "scores" in each && each.together ? each.scores?.[0] : undefined;
    if (score !== undefined) row.best = Math.max(score, row.best ?? score);
    rows.set(key, row);
  }
  return [...rows.values()].sort(
    (one, other) => one.title.localeCompare(other.title) || rank(one.levels[0]) - rank(other.levels[0]),
  );
}
