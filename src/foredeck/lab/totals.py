"""Many games summed up, and the quickest way to play them: at random, with events off."""

from typing import final

from mypy_extensions import i64

from foredeck.engine.chance import Chance
from foredeck.engine.errors import LONGEST_TURN, endless_turn
from foredeck.engine.flow import advance, mover_in
from foredeck.engine.game import Game
from foredeck.engine.seats import Seat
from foredeck.engine.setup import Setup
from foredeck.lab.seating import bot_at, bot_seed


@final
class Totals:
    """Sums only, so that the totals of any ranges of games add up to the same figures."""

    def __init__(self, players: int, bots: int) -> None:
        self.games = 0
        self.decisions = 0
        self.turns = 0
        self.stalled = 0
        self.draws = 0
        self.losses = 0  # of a cooperative game
        self.scored = 0  # the games that ended with scores
        self.hundredths: list[int] = [0] * players  # the sum of each seat's scores
        self.wins_by_seat: list[int] = [0] * players
        self.wins_by_bot: list[int] = [0] * bots
        self.shared = 0  # of the draws, those that some seats won together and others lost
        self.shared_by_seat: list[int] = [0] * players
        self.shared_by_bot: list[int] = [0] * bots

    def count(self, game: Game, number: int, decisions: int) -> None:
        winners = game.winners or ()
        self.games += 1
        self.decisions += decisions
        self.turns += game.turn
        scores = game.final_scores
        if scores is not None:
            self.scored += 1
            self.hundredths = _sums(self.hundredths, [round(100 * score) for score in scores])
        if len(winners) == 1 or (winners and _win_together(game.setup, len(winners))):
            _credit(self.wins_by_seat, self.wins_by_bot, game, number)
        elif game.stalled:
            self.stalled += 1
        elif game.setup.cooperative:
            self.losses += 1
        else:
            self.draws += 1
            if 0 < len(winners) < game.players:
                self.shared += 1
                _credit(self.shared_by_seat, self.shared_by_bot, game, number)

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.turns += other.turns
        self.stalled += other.stalled
        self.draws += other.draws
        self.shared += other.shared
        self.losses += other.losses
        self.scored += other.scored
        self.hundredths = _sums(self.hundredths, other.hundredths)
        self.wins_by_seat = _sums(self.wins_by_seat, other.wins_by_seat)
        self.wins_by_bot = _sums(self.wins_by_bot, other.wins_by_bot)
        self.shared_by_seat = _sums(self.shared_by_seat, other.shared_by_seat)
        self.shared_by_bot = _sums(self.shared_by_bot, other.shared_by_bot)

    def figures(self) -> tuple[list[int], list[list[int]]]:
        counts = [
            self.games,
            self.decisions,
            self.turns,
            self.stalled,
            self.draws,
            self.shared,
            self.losses,
            self.scored,
        ]
        return counts, [self.wins_by_seat, self.wins_by_bot, self.shared_by_seat, self.shared_by_bot, self.hundredths]

    def __reduce__(self) -> tuple[object, ...]:
        return _revive, self.figures()


def _revive(counts: list[int], lists: list[list[int]]) -> Totals:
    totals = Totals(0, 0)
    totals.games, totals.decisions, totals.turns, totals.stalled, totals.draws = counts[:5]
    totals.shared, totals.losses, totals.scored = counts[5:]
    totals.wins_by_seat, totals.wins_by_bot, totals.shared_by_seat, totals.shared_by_bot, totals.hundredths = lists
    return totals


def _win_together(setup: Setup, winners: int) -> bool:
    return setup.cooperative or (setup.box.kind == "teams" and winners < setup.players)


def _credit(by_seat: list[int], by_bot: list[int], game: Game, number: int) -> None:
    """A bot is credited once, however many of the winners it played, and never for a seat that it gave up."""
    credited = 0
    for seat in game.winners or ():
        by_seat[seat] += 1
        bot = bot_at(seat, number, len(by_bot))
        if not (game.given_up >> seat & 1 or credited >> bot & 1):
            by_bot[bot] += 1
            credited |= 1 << bot


def _sums(ours: list[int], theirs: list[int]) -> list[int]:
    return [one + other for one, other in zip(ours, theirs, strict=True)]


@final
class RandomGames:
    """Games exactly as `random` bots play them. If one fails, `game`, `seed` and `moves` say where."""

    def __init__(self, setup: Setup) -> None:
        self.game = setup.blank()
        self.seed = 0
        self._decisions: i64 = 0
        self._chances = [Chance() for _ in self.game.seats]

    def play(self, first: int, start: int, stop: int, bots: int) -> Totals:
        """The games numbered `start` up to `stop`."""
        game, chances = self.game, self._chances
        totals = Totals(game.players, bots)
        for number in range(start, stop):
            self._deal(first + number)
            while not game.over:
                seat = mover_in(game)
                move = chances[seat].pick(game.moves(seat))
                self._decisions += 1
                advance(game, seat, move)
                if self._decisions > LONGEST_TURN and self._decisions > LONGEST_TURN * game.turn:
                    raise endless_turn(game.turn, LONGEST_TURN)
            totals.count(game, number, self._decisions)
        return totals

    def _deal(self, seed: int) -> None:
        self.seed, self._decisions = seed, 0
        self.game.restart(seed)
        for seat in range(self.game.players):
            self._chances[seat].seed(bot_seed(seed, seat))

    def moves(self) -> list[tuple[Seat, str]]:
        """They are not kept, so the game is played again. The last is only chosen, since it may never return."""
        again = RandomGames(self.game.setup)
        game = again.game
        history: list[tuple[Seat, str]] = []
        if self._decisions:
            again._deal(self.seed)
        while len(history) < self._decisions and not game.over:
            seat = game.mover
            move = again._chances[seat].pick(game.moves(seat))
            history.append((seat, move.text))
            if len(history) < self._decisions:
                game.advance(seat, move)
        return history
