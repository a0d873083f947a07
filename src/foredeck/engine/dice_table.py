"""The verbs with which rules touch dice. The engine never calls them, so rules may use these names as they like."""

from mypy_extensions import mypyc_attr

from foredeck.engine.dice import Dice, DieFace
from foredeck.engine.errors import RulesFault, quote
from foredeck.engine.events import DiceMoved, DieGained, DieLost, Lifted, Rolled, Turned
from foredeck.engine.onlookers import audience
from foredeck.engine.table import Table


@mypyc_attr(allow_interpreted_subclasses=True)
class DiceTable(Table):
    """`places` is a place or several, counted from 1. Left out, it is all of them."""

    def roll(self, dice: Dice, places: object = None) -> list[DieFace]:
        """Returns the faces that came up."""
        chosen, sides = dice.checked_places(places), dice.family.faces
        faces = [sides[self.chance.below(len(sides))] for _ in chosen]
        for nth, place in enumerate(chosen):
            dice.showing[place - 1] = faces[nth]
        if not self.silent and chosen:
            self.events.append(Rolled(dice.name, tuple(chosen), tuple(faces), dice.watchers))
        return faces

    def lift(self, dice: Dice, to: object = None) -> None:
        """Show what is under a cup, to all or to some."""
        seen_by = audience(to, self.players) | dice.watchers
        if not self.silent and dice:
            self.events.append(Lifted(dice.name, tuple(dice.showing), seen_by))

    def turn_die(self, dice: Dice, place: object, face: object) -> None:
        chosen, faces = dice.checked_places([place]), [side for side in dice.family.faces if side == face]
        if not faces:
            raise RulesFault(f"The dice of {dice.name} have no face {quote(face)}.")
        dice.showing[chosen[0] - 1] = faces[0]
        if not self.silent:
            self.events.append(Turned(dice.name, tuple(chosen), (faces[0],), dice.watchers))

    def move_dice(self, source: Dice, target: Dice, places: object = None) -> None:
        """They keep their faces, and take the last places."""
        chosen = source.checked_places(places)
        if source is target or source.family.faces != target.family.faces:
            raise RulesFault(f"Dice cannot go from {source.name} to {target.name}: only to others with the same faces.")
        _check_room(target, len(chosen))
        faces = [source.showing[place - 1] for place in chosen]
        for place in reversed(chosen):
            source.showing.pop(place - 1)
        target.showing.extend(faces)
        if not self.silent and chosen:
            seen_by = source.watchers | target.watchers
            self.events.append(DiceMoved(source.name, target.name, tuple(chosen), tuple(faces), seen_by))

    def lose_die(self, dice: Dice, place: object = None) -> None:
        """Put a die back in the box: the last, unless another is named."""
        lost = dice.checked_places([len(dice) if place is None else place])[0]
        dice.showing.pop(lost - 1)
        if not self.silent:
            self.events.append(DieLost(dice.name, lost))

    def gain_die(self, dice: Dice) -> None:
        """Take a die from the box, with its first face up."""
        _check_room(dice, 1)
        dice.showing.append(dice.family.faces[0])
        if not self.silent:
            self.events.append(DieGained(dice.name, (dice.family.faces[0],)))


def _check_room(dice: Dice, more: int) -> None:
    if len(dice) + more > dice.family.most:
        raise RulesFault(f"{dice.name} was declared with room for {dice.family.most} dice, not {len(dice) + more}.")
