"""The box: what is fixed about a game before anybody sits down."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, final

from foredeck.engine.cards import Pack, pack
from foredeck.engine.errors import RulesFault, either, quote
from foredeck.engine.moves import OVER, Step, Verb
from foredeck.engine.options import MAX_TURNS, Option

# Whose the first turn is: the first seat's, settled by play, or nobody's, as all turns are taken together.
Lead: TypeAlias = Literal["first-seat", "played-for", "together"]

KINDS: Final = ("competitive", "teams", "cooperative", "solo")
NO_CARDS: Final = pack("empty", [])  # for a game of dice alone
STALLED: Final = "stalled"
CONCEDED: Final = "conceded"


@final
class Box:
    def __init__(
        self,
        name: str,
        *,
        players: Sequence[int],
        pack: Pack = NO_CARDS,
        steps: Sequence[Step],
        endings: Sequence[str],
        options: Sequence[Option] = (),
        rulings: Sequence[str] = (),
        lead: Lead = "first-seat",
        kind: str | None = None,
    ) -> None:
        if kind is not None and kind not in KINDS:
            raise RulesFault(f"A game's kind is {either(KINDS)}, not {quote(kind)}.")
        if kind == "solo" and players[1] > 1:
            raise RulesFault('A solo game has players=(1, 1). If several can play it together, it is "cooperative".')
        self.name: Final = name
        self.fewest: Final = players[0]
        self.most: Final = players[1]
        self.pack: Final = pack
        self.steps: Final[dict[str, Step]] = {step.name: step for step in [*steps, OVER]}
        self.verbs: Final[dict[str, Verb]] = {verb.name: verb for step in steps for verb in step.verbs}
        self.endings: Final = [*endings, STALLED, CONCEDED]
        self.options: Final[list[Option]] = [*options, MAX_TURNS]
        self.rulings: Final = list(rulings)
        self.lead: Final = lead
        self.kind: Final = kind
