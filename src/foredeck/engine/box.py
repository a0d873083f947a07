"""The box: what is fixed about a game before anybody sits down."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, final

from foredeck.engine.cards import Pack
from foredeck.engine.moves import OVER, Step, Verb
from foredeck.engine.options import MAX_TURNS, Option

# Whose the first turn is: the first seat's, settled by play, or nobody's, as all turns are taken together.
Lead: TypeAlias = Literal["first-seat", "played-for", "together"]

STALLED: Final = "stalled"
CONCEDED: Final = "conceded"


@final
class Box:
    def __init__(
        self,
        name: str,
        *,
        players: tuple[int, int],
        pack: Pack,
        steps: Sequence[Step],
        endings: Sequence[str],
        options: Sequence[Option] = (),
        rulings: Sequence[str] = (),
        lead: Lead = "first-seat",
    ) -> None:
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
