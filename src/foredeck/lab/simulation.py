"""Many games between bots, summed up. The counts depend on the seed alone."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from foredeck.bots import SIMULATIONS, Bot, new_bot
from foredeck.engine import BadSetup, Game, Setup
from foredeck.engine.errors import quote
from foredeck.engine.playouts import Totals, bot_at, bot_seed, first_seed, random_games
from foredeck.engine.seeds import checked_seed
from foredeck.lab.workers import ranges_of, spread

MOST_GAMES = 10**10
MOST_JOBS = 256


@dataclass(frozen=True)
class Match:
    """An endless series of games, numbered from 0, in which the bots move round one seat each game."""

    setup: Setup
    bots: tuple[str, ...]
    seed: int

    def play(self, number: int) -> Game:
        """One game, with its events."""
        seed = first_seed(self.seed) + number
        game = self.setup.blank()
        game.start(seed)
        bots = [_bot(self.bots[bot_at(seat, number, len(self.bots))], bot_seed(seed, seat)) for seat in game.seats]
        while not game.over:
            seat = game.mover
            game.play(seat, bots[seat].choose(game.view(seat)))
        return game

    def totals(self, numbers: range) -> Totals:
        if set(self.bots) == {"random"}:
            return random_games(self.setup, first_seed(self.seed), numbers.start, numbers.stop, len(self.bots))
        return self.totals_with_views(numbers)

    def totals_with_views(self, numbers: range) -> Totals:
        totals = Totals(self.setup.players, len(self.bots))
        for number in numbers:
            game = self.play(number)
            totals.count(game, number, len(game.history))
        return totals


def _bot(level: str, seed: int) -> Bot:
    return new_bot(level, seed, SIMULATIONS.get(level))


@dataclass(frozen=True)
class Summary:
    match: Match
    totals: Totals
    seconds: float  # from the start of the first game to the end of the last

    def to_dict(self) -> dict[str, Any]:
        setup, totals = self.match.setup, self.totals
        return {
            "game": setup.box.name,
            "players": setup.players,
            "options": setup.options,
            "bots": list(self.match.bots),
            "seed": self.match.seed,
            "games": totals.games,
            "decisions": totals.decisions,
            "seconds": self.seconds,
            "mean_turns": totals.turns / totals.games,
            "stalled": totals.stalled,
            "draws": totals.draws,
            "wins_by_seat": totals.wins_by_seat,
            "wins_by_bot": totals.wins_by_bot,
        }

    def __str__(self) -> str:
        setup, totals = self.match.setup, self.totals

        def share(count: int) -> str:
            return f"{count:,} ({count / totals.games:.1%})"

        by_seat = [f"p{seat} {share(wins)}" for seat, wins in enumerate(totals.wins_by_seat, 1)]
        by_bot = [f"{bot} {share(wins)}" for bot, wins in zip(self.match.bots, totals.wins_by_bot, strict=True)]
        lines = [
            f"{setup.box.name}, {setup.players} players, seed {self.match.seed}",
            f"Games: {totals.games:,}, of {totals.turns / totals.games:.1f} turns on average",
            f"Wins by seat: {', '.join(by_seat)}",
            f"Wins by bot: {', '.join(by_bot)}",
            f"Draws: {share(totals.draws)}",
            f"Stalled: {share(totals.stalled)}",
            f"Decisions: {totals.decisions:,} in {self.seconds:.2f} seconds",
        ]
        return "\n".join(lines)


def simulate(
    setup: Setup,
    games: int,
    bots: Sequence[str] = (),
    seed: int | None = None,
    jobs: int = 1,
    progress: Callable[[int], object] | None = None,
) -> Summary:
    """Bots are random unless named, and fewer than the seats take them in turn. `progress` hears the games done."""
    for what, number, most in (("games", games, MOST_GAMES), ("jobs", jobs, MOST_JOBS)):
        if not 1 <= number <= most:
            raise BadSetup(f"The number of {what} is from 1 to {most:,}, not {quote(number)}.")
    if len(bots) > setup.players:
        raise BadSetup(f"{len(bots)} bots are named, for {setup.players} seats.")
    for level in bots:
        _bot(level, 0)
    match = Match(setup, tuple(bots or ["random"] * setup.players), checked_seed(seed, bits=32))
    totals = Totals(setup.players, len(match.bots))
    began, ended = float("inf"), 0.0
    for part, start, end in spread(partial(_timed, match), ranges_of(games), min(jobs, games)):
        totals.add(part)
        began, ended = min(began, start), max(ended, end)
        if progress is not None:
            progress(totals.games)
    return Summary(match, totals, ended - began)


def _timed(match: Match, numbers: range) -> tuple[Totals, float, float]:
    start = time.time()  # the one clock that processes share
    return match.totals(numbers), start, time.time()
