"""A game with its seats and options chosen: all that its clones, samples and views have in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, TypeAlias, final

from foredeck.engine.knowledge.card_bits import CardBits
from foredeck.engine.moves import Move
from foredeck.engine.options import OptionValue
from foredeck.engine.spec import GameSpec

if TYPE_CHECKING:
    from foredeck.engine.game import Game
    from foredeck.engine.view import View

# A game's own words for why a move is refused, or None to leave it to the engine.
Explain: TypeAlias = Callable[["View", Move], str | None]


@final
class Setup(GameSpec):
    def __init__(
        self, rules: "type[Game]", players: object = None, options: object = None, explain: Explain | None = None
    ) -> None:
        super().__init__(rules.box, players, options)
        self.rules: Final = rules
        self.explain: Final = explain
        self._made_by: Final = _maker_of(rules)
        self._describe(self.blank())

    def _describe(self, model: "Game") -> None:
        model.check_setup()
        self.cards = sorted(model.cards_in_play())
        self.card_bits = CardBits(self.box.pack, self.cards)
        self.families = {family.name: family for family in model.families}
        self.has_lines = any(family.shape == "line" for family in model.families)
        self.dice = {dice.family.name: dice.family for dice in model.dice_groups}
        self.counters = [counter.blank() for counter in model.counters]
        self.memos = [memo.blank() for memo in model.memos]

    def blank(self) -> "Game":
        """A game whose cards are still in the box."""
        return self._made_by(self)

    def __reduce__(self) -> tuple[object, ...]:
        # `explain` goes first, because unpickling it may load the file that defines the rules.
        return _revive, (self.explain, self.rules, self.players, self.options)


def _maker_of(rules: type) -> "Callable[[Setup], Game]":
    if rules.__module__.startswith("foredeck.games."):
        return rules
    from foredeck.engine.quickening import quickened

    maker: Callable[[Setup], Game] = quickened(rules)
    return maker


def _revive(explain: Explain | None, rules: "type[Game]", players: int, options: dict[str, OptionValue]) -> Setup:
    return Setup(rules, players, options, explain)
