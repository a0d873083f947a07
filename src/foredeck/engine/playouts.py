"""Many games summed up, and the quickest way to play them: at random, with events off."""

from typing import final

from foredeck.engine.chance import Chance
from foredeck.engine.game import Game
from foredeck.engine.seats import Seat
from foredeck.engine.setup import Setup


@final
class Totals:
    """Sums only, so that the totals of any ranges of games add up to the same figures."""

    def __init__(self, players: int, bots: int) -> None:
        self.games = 0
        self.decisions = 0
        self.turns = 0
        self.stalled = 0
        self.draws = 0
        self.wins_by_seat: list[int] = [0] * players
        self.wins_by_bot: list[int] = [0] * bots

    def count(self, game: Game, number: int, decisions: int) -> None:
        winners = game.winners or ()
        self.games += 1
        self.decisions += decisions
        self.turns += game.turn
        if len(winners) == 1:
            self.wins_by_seat[winners[0]] += 1
            self.wins_by_bot[bot_at(winners[0], number, len(self.wins_by_bot))] += 1
        elif game.stalled:
            self.stalled += 1
        else:
            self.draws += 1

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.turns += other.turns
        self.stalled += other.stalled
        self.draws += other.draws
        self.wins_by_seat = [ours + theirs for ours, theirs in zip(self.wins_by_seat, other.wins_by_seat, strict=True)]
        self.wins_by_bot = [ours + theirs for ours, theirs in zip(self.wins_by_bot, other.wins_by_bot, strict=True)]

    def figures(self) -> tuple[int, int, int, int, int, list[int], list[int]]:
        return self.games, self.decisions, self.turns, self.stalled, self.draws, self.wins_by_seat, self.wins_by_bot

    def __reduce__(self) -> tuple[object, ...]:
        return _revive, (self.figures(),)


def _revive(figures: tuple[int, int, int, int, int, list[int], list[int]]) -> Totals:
    totals = Totals(0, 0)
    totals.games, totals.decisions, totals.turns, totals.stalled, totals.draws = figures[:5]
    totals.wins_by_seat, totals.wins_by_bot = figures[5], figures[6]
    return totals


def first_seed(seed: int) -> int:
    """Where a run's seeds start. Runs with neighbouring seeds share no games, and any JSON tool can hold theirs."""
    chance = Chance(seed)
    return int(chance.word()) << 20 | int(chance.word()) >> 12


def bot_seed(game_seed: int, seat: Seat) -> int:
    return (seat + 1) << 54 | game_seed


def bot_at(seat: Seat, number: int, bots: int) -> int:
    """Which of the bots sits at `seat` in the game of this number: they move round by one each game."""
    return (seat + number) % bots


def random_games(setup: Setup, first: int, start: int, stop: int, bots: int) -> Totals:
    """The games numbered `start` up to `stop`, exactly as `random` bots play them."""
    game = setup.blank()
    totals = Totals(setup.players, bots)
    chances = [Chance() for _ in game.seats]
    for number in range(start, stop):
        game.restart(first + number)
        for seat in range(game.players):
            chances[seat].seed(bot_seed(first + number, seat))
        decisions = 0
        while not game.over:
            seat = game.mover
            game.advance(seat, chances[seat].pick(game.moves(seat)))
            decisions += 1
        totals.count(game, number, decisions)
    return totals
