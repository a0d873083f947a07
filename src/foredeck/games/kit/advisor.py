"""An advisor: what a game may tell the bots about playing it well. Every part has a default."""

from typing import ClassVar, Final, Generic, TypeVar, final

from mypy_extensions import mypyc_attr

from foredeck.engine import NOBODY, Card, Game, Move, Seat, View
from foredeck.engine.chance import Chance
from foredeck.engine.events import Event

G = TypeVar("G", bound=Game)


@final
class Reason:
    """Why a move is good: a sentence with the blanks {seat}, {card} and {number}, and what goes in them."""

    def __init__(self, words: str, seat: Seat = NOBODY, card: Card | None = None, number: int = 0) -> None:
        self.words: Final = words
        self.seat: Final = seat
        self.card: Final = card
        self.number: Final = number


@mypyc_attr(allow_interpreted_subclasses=True)
class Advisor(Generic[G]):
    """A game's ADVISOR is a subclass. One is made for each decision, from the view of the seat that decides.

    Each `game` that it is shown is a sample of that view, never the true game, so it cannot cheat. Still,
    `choose` and `candidates` must use only what their seat could know: a search that counts on seeing
    through the cards later plays badly now.
    """

    listens: ClassVar[bool] = False  # it keeps notes, so playouts tell it their events, at some cost in speed
    reads_others: ClassVar[bool] = False  # `choose` models the other seats, and the search takes its word for them
    auditions: ClassVar[int] = 1  # how many samples each world is picked from, by `credence`
    blur: ClassVar[float] = 0.01  # in a step taken together, a move worse by this is played 1/e times as often

    def __init__(self, view: View) -> None:
        self.view: Final = view
        self.seat: Final = NOBODY if view.seat is None else view.seat
        self.chance: Final = Chance()  # the only randomness to use: the search seeds it
        self.caution = 1.5  # by how many standard errors a move must beat that of `choose`

    # The policy

    def choose(self, game: G, seat: Seat) -> Move:
        """A good legal move, quickly."""
        return self.chance.pick(game.moves(seat))

    def candidates(self, game: G, seat: Seat) -> list[Move]:
        """The moves worth a search, beside that of `choose`: not the plainly bad, nor two that come to the same."""
        return game.moves(seat)

    # The evaluation

    def far_enough(self, game: G) -> object:
        """Whether a playout may stop here, and ask for `chances`."""
        return False

    def chances(self, game: G) -> list[float]:
        """Each seat's chance of winning an unfinished game. This may look at every card.

        In a cooperative game they are all the same: the chance that everybody wins.
        """
        return [0.0 if game.setup.cooperative else 1 / game.players] * game.players

    def expected_payoffs(self, game: G) -> list[float] | None:
        """What each seat can expect of an unfinished game, where that is more than `chances` say, as with a score."""
        return None

    # Notes

    def credence(self, game: G) -> float:
        """How well a sample fits the way that the others have played: above 0, on any scale."""
        return 1.0

    def begin(self, game: G) -> None:
        """A playout starts from the view: set the notes back to what they were then. It may rearrange the sample."""

    def hear(self, event: Event) -> None:
        """An event of the playout, uncut: its `seen_by` says whose notes it belongs in."""

    # Hints

    def reason(self, move: Move) -> Reason | None:
        """Something true, by the view alone, that speaks for one of the view's legal moves."""
        return None


def best_of(moves: list[Move], scores: list[float]) -> Move:
    """The first of the moves with the highest score."""
    best = 0
    for index in range(1, len(moves)):
        if scores[index] > scores[best]:
            best = index
    return moves[best]


def best_few(moves: list[Move], scores: list[float], count: int) -> list[Move]:
    order = sorted([(-score, index) for index, score in enumerate(scores)])
    return [moves[index] for _, index in order[:count]]


def weighted_index(weights: list[float], chance: Chance) -> int:
    """A place in `weights`, each as likely as its weight."""
    total = 0.0
    for weight in weights:
        total += weight
    left = chance.fraction() * total
    for index, weight in enumerate(weights):
        left -= weight
        if left < 0:
            return index
    return len(weights) - 1
