"""Words for what lies in numbered places: the cards of a line with what was told of them, and dice."""

from collections.abc import Sequence

from foredeck.engine import Card, DiceView, ZoneView
from foredeck.engine.knowledge.places import Fact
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


def dice_text(voice: Voice, dice: DiceView) -> str:
    known = [face for face in dice.showing if face is not None]
    hidden = len(dice) - len(known)
    return voice.say("table.dice", zone=Place(dice.name), faces=known or None, hidden=hidden or None)
