"""One card, written outside a move, as in a file."""

from foredeck.catalog.shelf import Entry
from foredeck.engine import Card
from foredeck.language.parsing.lexicon import lexicon_of
from foredeck.language.parsing.readings import Reading, readings_of, steps_through
from foredeck.language.parsing.tokens import words_of

MOST_WORDS = 6  # "the queen-of-hearts"


def card_named(entry: Entry, text: str) -> Card | None:
    """The one card of the game's pack that `text` names, in any way that a move could name it."""
    if text in entry.box.pack.by_text:
        return entry.box.pack[text]
    words = words_of(text)
    readings = readings_of(steps_through(words, [lexicon_of(entry)]), 0) if len(words) <= MOST_WORDS else []
    named = {card for one in readings if one == Reading(cards=one.cards[:1]) for card in one.cards[0]}
    return named.pop() if len(named) == 1 else None
