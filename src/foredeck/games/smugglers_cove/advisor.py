"""Smuggler's Cove for bots: learn each opponent's habits, and play the round out against them.

Every bag is on the table by the end of a round, so all earlier picks can be judged against what else was
there to pick. A style is two habits: one for an empty middle, and one for when pieces were left in it.
"""

from typing import ClassVar, Final, final

from foredeck.engine import Card, Move, Seat, View
from foredeck.engine.events import Gathered, Moved
from foredeck.engine.zones import address
from foredeck.games.kit.advisor import Advisor, Reason, weighted_index
from foredeck.games.smugglers_cove.rules import PLAY, TURNS_IN_A_ROUND, SmugglersCove, points

FOR_THE_MIDDLE: Final = "It is your highest piece, and {number} points are waiting in the middle."
NOTHING_WAITING: Final = "Nothing is waiting in the middle, so it saves your higher pieces for later."

# Each habit weighs a piece by its place in the bag, from 0 for the lowest to `last`.
ANY: Final = 0
LOWEST: Final = 1
HIGHEST: Final = 2
MIDDLE: Final = 3
LOWISH: Final = 4
HIGHISH: Final = 5
HABITS: Final = 6
USUAL_WHEN_EMPTY: Final = [0.44, 0.12, 0.12, 0.04, 0.16, 0.12]
USUAL_WHEN_FULL: Final = [0.12, 0.03, 0.5, 0.02, 0.03, 0.3]
STEADY: Final = 2.5  # how much likelier it is that the two habits are the same
LAPSE: Final = 0.08  # how often anybody departs from a habit
FADING: Final = 0.85  # the weight that a round keeps when another is played


def _weight(habit: int, place: int, last: int) -> float:
    if habit in (LOWISH, HIGHISH):
        return float(1 << (place if habit == HIGHISH else last - place))
    wanted = (last + 1) // 2 if habit == MIDDLE else last if habit == HIGHEST else 0
    return 1.0 if habit == ANY or place == wanted else 0.0


def _shares(habit: int, size: int) -> list[float]:
    weights = [_weight(habit, place, size - 1) for place in range(size)]
    return [(1 - LAPSE) * weight / sum(weights) + LAPSE / size for weight in weights]


SHARES: Final = [[_shares(habit, size) for size in range(TURNS_IN_A_ROUND + 1)] for habit in range(HABITS)]
STYLES: Final = [
    USUAL_WHEN_EMPTY[empty] * USUAL_WHEN_FULL[full] * (STEADY if empty == full else 1.0)
    for empty in range(HABITS)
    for full in range(HABITS)
]


@final
class SeenPlay:
    """What has been seen of one seat's play."""

    def __init__(self) -> None:
        self.evidence = [1.0] * (2 * HABITS)  # for each habit with an empty middle, then for each with a full one
        self.picks: Final[list[tuple[Card, bool]]] = []  # in this round: the piece, and whether the middle was full

    def with_bag(self, bag: list[Card]) -> list[float]:
        """The evidence with this round's picks, if this is what is left in the bag."""
        evidence = self.evidence.copy()
        held = [piece.rank for piece in bag]
        for piece, full in self.picks[::-1]:
            held.append(piece.rank)
            below = equal = 0
            for rank in held:
                below += 1 if rank < piece.rank else 0
                equal += 1 if rank == piece.rank else 0
            for habit in range(HABITS):
                shares, likelihood = SHARES[habit][len(held)], 0.0
                for place in range(below, below + equal):
                    likelihood += shares[place]
                evidence[habit + (HABITS if full else 0)] *= likelihood
        return evidence

    def end_round(self) -> None:
        evidence = self.with_bag([])
        most = max(evidence[:HABITS]), max(evidence[HABITS:])
        for habit, weight in enumerate(evidence):
            self.evidence[habit] = (weight / (most[0] if habit < HABITS else most[1])) ** FADING
        self.picks.clear()

    def styles(self, bag: list[Card]) -> list[float]:
        evidence = self.with_bag(bag)
        return [
            usual * evidence[style // HABITS] * evidence[HABITS + style % HABITS] for style, usual in enumerate(STYLES)
        ]


@final
class SmugglersAdvisor(Advisor[SmugglersCove]):
    reads_others: ClassVar[bool] = True
    auditions: ClassVar[int] = 5
    blur: ClassVar[float] = 0.008

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.caution = 0.5
        self.seen_play: Final = [SeenPlay() for _ in range(view.players)]
        self.styles: Final = [LOWEST * HABITS + HIGHEST] * view.players
        self.last_turn: Final = view.turn + -view.turn % TURNS_IN_A_ROUND
        self.known_styles: Final[dict[int, list[float]]] = {}
        waiting = 0
        for event in view.events:
            if isinstance(event, Moved) and event.target == "middle":
                seat = address(event.source).owner
                self.seen_play[seat].picks.append((event.cards[0], waiting > seat))  # the earlier seats' are there
                waiting += 1
            elif isinstance(event, Moved) and event.source == "middle":
                waiting = max(0, waiting - event.count)
            elif isinstance(event, Gathered):
                waiting = 0
                for seen in self.seen_play:
                    seen.end_round()

    def _styles_of(self, game: SmugglersCove, seat: Seat) -> list[float]:
        key = seat + 1
        for piece in game.bag[seat].cards:
            key = key * 8 + piece.rank
        styles = self.known_styles.get(key)
        if styles is None:
            styles = self.known_styles[key] = self.seen_play[seat].styles(game.bag[seat].cards)
        return styles

    def credence(self, game: SmugglersCove) -> float:
        credence = 1.0
        for seat in range(game.players):
            if seat != self.seat:
                total = 0.0
                for weight in self._styles_of(game, seat):
                    total += weight
                credence *= total
        return credence

    def begin(self, game: SmugglersCove) -> None:
        for seat in range(game.players):
            if seat != self.seat:
                self.styles[seat] = weighted_index(self._styles_of(game, seat), self.chance)

    def choose(self, game: SmugglersCove, seat: Seat) -> Move:
        bag, style = game.bag[seat].cards, self.styles[seat]
        habit = style % HABITS if game.middle else style // HABITS
        if seat == self.seat:
            return PLAY.of(bag[-1 if game.middle else 0])
        return PLAY.of(bag[weighted_index(SHARES[habit][len(bag)], self.chance)])

    def far_enough(self, game: SmugglersCove) -> bool:
        return game.turn > self.last_turn

    def chances(self, game: SmugglersCove) -> list[float]:
        return race(tuple([game.goal - coins.value for coins in game.coins]))

    def reason(self, move: Move) -> Reason | None:
        waiting = points(self.view.zone("middle").cards)
        highest = move.card is self.view.zone("bag", self.seat).cards[-1]
        if highest:
            return Reason(FOR_THE_MIDDLE, number=waiting) if waiting else None
        return None if waiting else Reason(NOTHING_WAITING)


_RACES: Final[dict[tuple[int, ...], list[float]]] = {}


def race(needs: tuple[int, ...]) -> list[float]:
    """Each seat's chance of being the first to get the coins that it needs, if all win rounds equally often."""
    if needs not in _RACES:
        chances = [0.0] * len(needs)
        for winner, need in enumerate(needs):
            if need == 1:
                chances[winner] += 1 / len(needs)
            else:
                for seat, later in enumerate(race((*needs[:winner], need - 1, *needs[winner + 1 :]))):
                    chances[seat] += later / len(needs)
        _RACES[needs] = chances
    return _RACES[needs]


ADVISOR: Final = SmugglersAdvisor
