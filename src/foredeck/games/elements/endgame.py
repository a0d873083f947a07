"""Who lays the last pair at a table of two, reckoned from how the cards lie once the deck is low.

With two seats a seek that succeeds shortens both hands alike, so only draws decide the game, and a seat can often
choose between drawing and not. Copies are counted as if they were different cards, which keeps the table small.
"""

from typing import Final, final

from foredeck.engine import Seat
from foredeck.games.elements.rules import Elements
from foredeck.games.elements.tarot import partner

LOW_DECK: Final = 20
# How often a seat knows enough to choose well between drawing and not. Otherwise it seeks what it expects to get.
OWN_SKILL: Final = 0.6
OTHER_SKILL: Final = 0.1


@final
class Endgame:
    """A position is four counts, from the mover's side.

    `split` pairs have a card in each hand. `ours` and `theirs` have one in that hand and one in the deck, and
    `buried` ones have both in the deck. `own` says that the mover is the seat that we advise.
    """

    def __init__(self, go_again: bool) -> None:
        self.go_again: Final = go_again
        self.known: Final[dict[int, float]] = {}

    def chance_of_mover(self, game: Elements, advised: Seat) -> float:
        hand, other = game.hand[game.active].cards, game.hand[1 - game.active].cards
        split = sum([min(hand.count(card), other.count(partner(card))) for card in game.hand[game.active].kinds()])
        ours, theirs = len(hand) - split, len(other) - split
        return self._to_move(split, ours, theirs, (len(game.deck) - ours - theirs) // 2, game.active == advised)

    def _to_move(self, split: int, ours: int, theirs: int, buried: int, own: bool) -> float:
        key = (((split * 128 + ours) * 128 + theirs) * 128 + buried) * 2 + (1 if own else 0)
        chance = self.known.get(key)
        if chance is None:
            chance = self.known[key] = self._choosing(split, ours, theirs, buried, own)
        return chance

    def _choosing(self, split: int, ours: int, theirs: int, buried: int, own: bool) -> float:
        if not ours:
            return self._handed(split, ours, theirs, buried, own)
        drawing = self._drawing(split, ours, theirs, buried, own)
        if not split:
            return drawing
        handed, skill = self._handed(split, ours, theirs, buried, own), OWN_SKILL if own else OTHER_SKILL
        return skill * max(handed, drawing) + (1 - skill) * (2 * split * handed + ours * drawing) / (2 * split + ours)

    def _handed(self, split: int, ours: int, theirs: int, buried: int, own: bool) -> float:
        if self.go_again and split + min(ours, theirs) > 1:
            return self._to_move(split - 1, ours, theirs, buried, own)
        return self._moved(split - 1, ours, theirs, buried, own)

    def _drawing(self, split: int, ours: int, theirs: int, buried: int, own: bool) -> float:
        total = ours * self._moved(split, ours - 1, theirs, buried, own)
        if theirs:
            total += theirs * self._moved(split + 1, ours, theirs - 1, buried, own)
        if buried:
            total += 2 * buried * self._moved(split, ours + 1, theirs, buried - 1, own)
        return total / (ours + theirs + 2 * buried)

    def _moved(self, split: int, ours: int, theirs: int, buried: int, own: bool) -> float:
        if not split + ours:
            return 1.0
        return 1 - self._to_move(split, theirs, ours, buried, not own) if split + theirs else 0.0


ENDGAMES: Final = {go_again: Endgame(go_again) for go_again in (False, True)}
