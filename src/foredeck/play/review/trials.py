"""Trying moves against the one played: each in the same sampled deals, with the same luck, as `hard` would."""

from dataclasses import dataclass, field
from math import sqrt

from foredeck.bots.levels import new_search
from foredeck.bots.search.ismcts import Budget, Search
from foredeck.bots.search.playouts import Playouts
from foredeck.engine import Move
from foredeck.engine.chance import Chance
from foredeck.play.review.moments import Moment, PlayedGame

LEVEL = "medium"  # a trained bot that has beaten this plays on better than the game's advisor does
FEWEST_WORLDS = 2
MOST_RIVALS = 12
FEWEST_RIVALS = 3  # however slow the game is
DOUBT = 0.2  # added to a sum of squares, since a few worlds that agree may have missed a rare one that does not


@dataclass
class Mean:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, number: float) -> None:
        self.count += 1
        self.total += number
        self.squares += number * number

    @property
    def mean(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def spread(self) -> float:
        """The sum of squares about the mean."""
        return max(0.0, self.squares - self.total * self.mean)

    def error(self, scale: float = 1.0) -> float:
        """The standard error, for numbers whose usual range is `scale`."""
        return sqrt((self.spread + DOUBT * scale * scale) / max(1, self.count * (self.count - 1)))


@dataclass
class Tally:
    """How one move has done."""

    chance: Mean = field(default_factory=Mean)
    value: Mean = field(default_factory=Mean)  # in the game's measure
    gain: Mean = field(default_factory=Mean)  # over the move played, in what the bots play for
    won_now: int = 0  # worlds, in this turn
    lost_soon: int = 0  # worlds, by the seat's next turn
    counters: dict[str, Mean] = field(default_factory=dict)  # gains in the seat's own


Trial = dict[str, Tally]  # by the move's text, the one played first


def run_trial(
    game: PlayedGame,
    moment: Moment,
    trial: Trial,
    rivals: list[str] | None,
    chance: Chance,
    budget: Budget,
    most_worlds: int,
    others_adapt: bool,
) -> str:
    """Adds to `trial`, and returns the advisor's move. Unless named, the `rivals` are those that `hard` weighs."""
    search, legal = new_search(moment.view, chance, LEVEL), {move.text: move for move in moment.view.legal_moves}
    playouts, advice = search.playouts, search.candidates[0].move.text
    texts = dict.fromkeys([moment.played, *(_rivals(search) if rivals is None else rivals)])
    moves = [legal[text] for text in texts][: 1 + MOST_RIVALS]
    for world in range(most_worlds):
        if world >= FEWEST_WORLDS and budget.spent() >= 1:
            break
        playouts.next_world(playouts.advisor.auditions)
        outcomes: list[_Outcome] = []
        for move in moves:
            if not world and len(outcomes) > FEWEST_RIVALS and budget.spent() * FEWEST_WORLDS > 1:
                break
            playouts.play(move, 1.0 if others_adapt else 0.0)
            budget.played += 1
            if playouts.stuck:
                return advice
            outcomes.append(_Outcome(game, playouts))
        del moves[len(outcomes) :]
        for move, outcome in zip(moves, outcomes, strict=True):
            outcome.add_to(trial.setdefault(move.text, Tally()), outcomes[0])
    return advice


def _rivals(search: Search) -> list[str]:
    """A move that wins outright comes first, since a long list is cut short."""
    playouts = search.playouts
    winning = next(([move.text] for move in playouts.view.legal_moves if _wins(playouts, move)), [])
    return winning + [candidate.move.text for candidate in search.candidates]


def _wins(playouts: Playouts, move: Move) -> bool:
    playouts.set_table()
    playouts.game.advance(playouts.seat, move)
    return playouts.seat in (playouts.game.winners or ())


class _Outcome:
    """What the last playout came to."""

    def __init__(self, played: PlayedGame, playouts: Playouts) -> None:
        game, seat, view = playouts.game, playouts.seat, playouts.view
        # Where a playout stops short, the bots reckon each partner's share of the win.
        self.chance = playouts.won if game.over else min(1.0, playouts.won * played.partners)
        self.worth = self.value = self.chance if played.measure == "chance" else playouts.values[seat]
        if played.measure == "score":  # the bots add a bonus for the win
            self.value -= self.chance * (played.highest - played.lowest)
        self.won_now = game.over and self.chance == 1 and game.turn == view.turn
        self.lost_soon = game.over and not game.stalled and not self.chance and game.turn < view.turn + view.players + 1
        self.counters = {each.name: each.value for each in game.counters if each.owner == seat and not each.of_seats}

    def add_to(self, tally: Tally, played: "_Outcome") -> None:
        tally.chance.add(self.chance)
        tally.value.add(self.value)
        tally.gain.add(self.worth - played.worth)
        tally.won_now += self.won_now
        tally.lost_soon += self.lost_soon
        for name, value in self.counters.items():
            tally.counters.setdefault(name, Mean()).add(value - played.counters[name])
