"""Many games between bots, summed up. The counts depend on the seed alone."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from foredeck.bots import SIMULATIONS, Bot, new_bot
from foredeck.bots.levels import check_bot
from foredeck.bots.loop import play_on
from foredeck.bots.own import is_own, pinned
from foredeck.engine import BadSetup, ForedeckError, Game, Seat, Setup
from foredeck.engine.errors import quote
from foredeck.engine.seeds import checked_seed
from foredeck.lab.failures import FailedGame, Moves
from foredeck.lab.parallel import ranges_of, spread
from foredeck.lab.seating import bot_at, bot_seed, first_seed
from foredeck.lab.totals import RandomGames, Totals
from foredeck.watchdog import EndlessLoop, watched

MOST_GAMES = 10**10
MOST_JOBS = 256


class Forfeited(NamedTuple):
    number: int  # of the game
    seat: Seat
    bot: int  # its place among the matchup's bots
    message: str


@dataclass
class Forfeits:
    """For each bot that has forfeited, how often, and the first time."""

    counts: Counter[int] = field(default_factory=Counter)
    first: dict[int, Forfeited] = field(default_factory=dict)

    def count(self, forfeit: Forfeited, times: int = 1) -> None:
        self.counts[forfeit.bot] += times
        self.first[forfeit.bot] = min(forfeit, self.first.get(forfeit.bot, forfeit))

    def add(self, other: "Forfeits") -> None:
        for bot, forfeit in other.first.items():
            self.count(forfeit, other.counts[bot])


@dataclass(frozen=True)
class Matchup:
    """An endless series of games, numbered from 0, in which the bots move round one seat each game."""

    setup: Setup
    bots: tuple[str, ...]
    seed: int

    def play(self, number: int) -> Game:
        """One game, with its events."""
        return self.played(number)[0]

    def played(self, number: int) -> tuple[Game, list[Forfeited]]:
        """One game and its forfeits. A seat that forfeits has conceded."""
        seed = first_seed(self.seed) + number
        game = self.setup.blank()
        places = [bot_at(seat, number, len(self.bots)) for seat in game.seats]
        try:
            game.start(seed)
            bots = {seat: _bot(self.bots[place], bot_seed(seed, seat)) for seat, place in enumerate(places)}
            forfeits = play_on(game, bots, partial(bot_seed, seed))
        except (Exception, EndlessLoop) as error:
            raise ForedeckError(FailedGame.of(error, game, Moves(seed, game.history)).report(self.setup)) from error
        return game, [Forfeited(number, seat, places[seat], str(forfeit)) for seat, forfeit in forfeits.items()]

    def totals(self, numbers: range, forfeits: Forfeits | None = None) -> Totals:
        """The sums of these games. Their forfeits are added to `forfeits`."""
        if set(self.bots) != {"random"}:
            return self.totals_with_views(numbers, forfeits)
        games = RandomGames(self.setup)
        try:
            return games.play(first_seed(self.seed), numbers.start, numbers.stop, len(self.bots))
        except (Exception, EndlessLoop) as error:
            failed = FailedGame.of(error, games.game, Moves(games.seed, games.moves()))
            raise ForedeckError(failed.report(self.setup)) from error

    def totals_with_views(self, numbers: range, forfeits: Forfeits | None = None) -> Totals:
        totals = Totals(self.setup.players, len(self.bots))
        for number in numbers:
            game, forfeited = self.played(number)
            totals.count(game, number, len(game.history) - len(forfeited))
            if forfeits is not None:
                for forfeit in forfeited:
                    forfeits.count(forfeit)
        return totals


def bots_named(text: str) -> list[str]:
    """The bots in a list as it is typed: "Hard, mine.py:Greedy"."""
    names = [name.strip() for name in text.split(",")]
    return [name if is_own(name) else name.lower() for name in names if name]


def _bot(level: str, seed: int) -> Bot:
    return new_bot(level, seed, SIMULATIONS.get(level))


@dataclass(frozen=True)
class Summary:
    matchup: Matchup
    totals: Totals
    seconds: float  # from the start of the first game to the end of the last
    forfeits: Forfeits

    @property
    def mean_scores(self) -> list[float] | None:
        """By seat, over the games that ended with scores."""
        totals = self.totals
        return [each / 100 / totals.scored for each in totals.hundredths] if totals.scored else None

    def to_dict(self) -> dict[str, Any]:
        setup, totals = self.matchup.setup, self.totals
        return {
            "game": setup.box.name,
            "players": setup.players,
            "options": setup.options,
            "bots": list(self.matchup.bots),
            "seed": self.matchup.seed,
            "games": totals.games,
            "decisions": totals.decisions,
            "seconds": self.seconds,
            "mean_turns": totals.turns / totals.games,
            "stalled": totals.stalled,
            "draws": totals.draws,
            "losses": totals.losses,
            "mean_scores": self.mean_scores,
            "wins_by_seat": totals.wins_by_seat,
            "wins_by_bot": totals.wins_by_bot,
            "shared": totals.shared,
            "shared_by_seat": totals.shared_by_seat,
            "shared_by_bot": totals.shared_by_bot,
            "forfeits_by_bot": [self.forfeits.counts[bot] for bot in range(len(self.matchup.bots))],
        }

    def warnings(self) -> list[str]:
        """A line for each bot that forfeited."""
        return [
            f"{self.matchup.bots[bot]} forfeited {self.forfeits.counts[bot]:,} of its games. "
            f"The first was game {first.number + 1}, in seat p{first.seat + 1}. {first.message}"
            for bot, first in sorted(self.forfeits.first.items())
        ]

    def __str__(self) -> str:
        setup, totals = self.matchup.setup, self.totals

        def share(count: int) -> str:
            return f"{count:,} ({count / totals.games:.1%})"

        def tally(title: str, by_seat: list[int], by_bot: list[int]) -> list[str]:
            seats = [f"p{seat} {share(wins)}" for seat, wins in enumerate(by_seat, 1)]
            bots = [f"{bot} {share(wins)}" for bot, wins in zip(self.matchup.bots, by_bot, strict=True)]
            return [f"{title} by seat: {', '.join(seats)}", f"{title} by bot: {', '.join(bots)}"]

        lines = [
            f"{setup.box.name}, {setup.players} player{'s' * (setup.players > 1)}, seed {self.matchup.seed}",
            f"Games: {totals.games:,}, of {totals.turns / totals.games:.1f} turns on average",
        ]
        scores = [f"{score:,.2f}" for score in self.mean_scores or ()]
        if setup.cooperative:
            lines.append(f"Won: {share(totals.wins_by_seat[0])}")
        elif any(totals.wins_by_seat) or not totals.shared:
            lines += tally("Wins", totals.wins_by_seat, totals.wins_by_bot)
        if totals.shared:
            lines += tally("Shared wins", totals.shared_by_seat, totals.shared_by_bot)
        if scores:
            by_seat = ", ".join(f"p{seat} {score}" for seat, score in enumerate(scores, 1))
            lines.append(f"Mean score: {scores[0] if setup.cooperative else by_seat}")
        if counts := sorted(self.forfeits.counts.items()):
            lines.append(f"Forfeits: {', '.join(f'{self.matchup.bots[bot]} {times:,}' for bot, times in counts)}")
        lines += [
            f"Lost: {share(totals.losses)}" if setup.cooperative else f"Draws: {share(totals.draws - totals.shared)}",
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
    bots = list(map(pinned, bots))
    with watched():
        for level in bots:
            check_bot(level, setup)
    matchup = Matchup(setup, tuple(bots or ["random"] * setup.players), checked_seed(seed, bits=32))
    totals, forfeits = Totals(setup.players, len(matchup.bots)), Forfeits()
    began, ended = float("inf"), 0.0
    for part, forfeited, start, end in spread(partial(_timed, matchup), ranges_of(games), min(jobs, games)):
        totals.add(part)
        forfeits.add(forfeited)
        began, ended = min(began, start), max(ended, end)
        if progress is not None:
            progress(totals.games)
    return Summary(matchup, totals, ended - began, forfeits)


def _timed(matchup: Matchup, numbers: range) -> tuple[Totals, Forfeits, float, float]:
    start = time.time()  # the one clock that processes share
    forfeits = Forfeits()
    return matchup.totals(numbers, forfeits), forfeits, start, time.time()
