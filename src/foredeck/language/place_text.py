"""Words for what lies in numbered places: the cards of a line with what was told of them, and dice."""

from collections.abc import Sequence

from foredeck.engine import NOBODY, Card, DiceView, Move, View, ZoneView
from foredeck.engine.knowledge.places import Fact
from foredeck.engine.zones import zone_name
from foredeck.games.kit.voice import Place, Voice


def fact_words(voice: Voice, facts: Sequence[Fact]) -> list[str]:
    """Short enough to show on a card's back: "red", "not a 3"."""
    return [voice.phrase("fact" if fact.holds else "fact.not", fact=fact.words) for fact in facts]


def line_text(voice: Voice, zone: ZoneView) -> str:
    return places_text(voice, zone.name, zone.places, zone.facts)


def places_text(voice: Voice, zone: str, cards: Sequence[Card | None], facts: Sequence[Sequence[Fact]] = ()) -> str:
    if not any(cards) and not any(facts):
        return voice.say("table.hidden", title=Place(zone), count=len(cards))
    places = [
        voice.phrase("place", place=place, card=card, facts=", ".join(fact_words(voice, told)) or None)
        for place, (card, told) in enumerate(zip(cards, facts or [()] * len(cards), strict=True), 1)
    ]
    return voice.say("table.line", zone=Place(zone), places="; ".join(places))


def named_text(view: View, move: Move, voice: Voice) -> str | None:
    """What the seat knows of the die or the card that a move names by its place alone."""
    if move.verb.kinds != ("number",) or view.seat is None:
        return None
    name, index = move.verb.params[0].of, move.number - 1
    if name in view.setup.dice:
        dice = view.dice
        showing = (dice[name] if name in dice else dice[zone_name(name, view.seat)]).showing
        known = 0 <= index < len(showing) and showing[index] is not None
        return voice.say("named.die", place=move.number, face=showing[index]) if known else None
    family = view.setup.families.get(name)
    if family is None or family.shape != "line":
        return None
    line = view.zone(name, view.seat if family.owned else NOBODY)
    if not 0 <= index < len(line):
        return None
    facts = ", ".join(fact_words(voice, line.facts[index])) or None
    return voice.say("named.card", place=move.number, card=line.places[index], facts=facts) or None


def dice_text(voice: Voice, dice: DiceView) -> str:
    known = [face for face in dice.showing if face is not None]
    hidden = len(dice) - len(known)
    return voice.say("table.dice", zone=Place(dice.name), faces=known or None, hidden=hidden or None)
