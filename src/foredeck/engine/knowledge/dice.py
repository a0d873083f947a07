"""What one seat knows of the dice: each one's face, or None. Any side of an unknown die is as likely as another."""

from typing import TypeAlias

from foredeck.engine.dice import DieFace
from foredeck.engine.events import DiceEvent, DiceMoved, DiceSet, DieGained, DieLost, Lifted, Rolled, Turned

KnownDice: TypeAlias = dict[str, list[DieFace | None]]


def dice_after(known: KnownDice, event: DiceEvent) -> KnownDice:
    """`known` is left as it is, so that copies of a seat's knowledge can share it."""
    after = dict(known)
    faces = after[event.dice] = known.get(event.dice, []).copy()
    if isinstance(event, DiceSet):
        faces[:] = event.faces if event.faces else [None] * event.count
    elif isinstance(event, Rolled | Turned):
        for nth, place in enumerate(event.places):
            faces[place - 1] = event.faces[nth] if event.faces else None
    elif isinstance(event, Lifted) and event.faces:
        faces[:] = event.faces
    elif isinstance(event, DiceMoved):
        moved = [event.faces[nth] if event.faces else faces[place - 1] for nth, place in enumerate(event.places)]
        for place in reversed(event.places):
            faces.pop(place - 1)
        after[event.target] = known.get(event.target, []) + moved
    elif isinstance(event, DieLost):
        faces.pop(event.place - 1)
    elif isinstance(event, DieGained):
        faces.extend(event.faces)
    return after
