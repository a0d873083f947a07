"""Dice go to the table as zones do. A die is written "die:5", and one that cannot be seen "die:"."""

from collections.abc import Iterable, Sequence

from foredeck.engine import NOBODY, View
from foredeck.engine.dice import DieFace
from foredeck.engine.events import Event, Lifted
from foredeck.engine.zones import address
from foredeck.games.kit.english import PHRASES
from foredeck.language import zone_label
from foredeck.play.present.types import Contest, Side, Zone


def written_dice(faces: Iterable[DieFace | None]) -> list[str]:
    return [f"die:{'' if face is None else face}" for face in faces]


def dice_of(view: View, names: Sequence[str]) -> list[Zone]:
    return [
        {
            "name": name,
            "family": dice.family.name,
            "owner": dice.owner,
            "number": 0,
            "label": zone_label(view, name, names),
            "visible": dice.visible,
            "cards": [*written_dice(dice.showing)],
        }
        for name, dice in view.dice.items()
    ]


def lifted_in(events: Sequence[Event]) -> list[Contest]:
    """The cups that were lifted. They are often rolled again at once, so their picture has to stay."""
    sides: list[Side] = [
        {"seat": address(event.dice).owner, "cards": written_dice(event.faces), "note": "", "won": False}
        for event in events
        if isinstance(event, Lifted) and event.faces and address(event.dice).owner != NOBODY
    ]
    return [{"title": str(PHRASES["result.lifted"]), "sides": sides, "verdict": "", "taken": []}] if sides else []
