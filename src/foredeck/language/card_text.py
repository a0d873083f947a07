"""A card in words: its name, its numbers and its text."""

from foredeck.catalog.shelf import Entry
from foredeck.engine import Card
from foredeck.engine.standard import STANDARD
from foredeck.games.kit import english
from foredeck.games.kit.voice import is_titled, rank_and_suit
from foredeck.language.game_wording import wording_of

LONGEST_FACT = 30  # a longer attribute is a sentence of its own


def card_sentence(entry: Entry, card: Card, copies: int = 1) -> str:
    """A card in full: "Old Mill: landmark, cost 4, renown 2. It earns its keep." """
    name = card.name[:1].upper() + card.name[1:] + (f", {copies} copies" if copies > 1 else "")
    details = card_details(entry, card)
    return f"{name}: {details}" if details else _ended(name)


def card_details(entry: Entry, card: Card) -> str:
    """All but its name. It is empty for a card, such as the 7 of hearts, whose name says everything."""
    shown = shown_attributes(card)
    long = {name: value for name, value in shown.items() if len(str(value)) > LONGEST_FACT}
    facts = [*_own_facts(entry, card), *[_fact(name, value) for name, value in shown.items() if name not in long]]
    sentences = [", ".join(facts), *card.description.splitlines(), wording_of(entry).cards.get(card.text, "")]
    sentences += [f"{_label(name).capitalize()}: {value}" for name, value in long.items()]
    return " ".join(_ended(" ".join(sentence.split())) for sentence in sentences if sentence.strip())


def shown_attributes(card: Card) -> dict[str, object]:
    """Those that players see: not the empty ones, the designer's notes, or one that is the card's text again."""
    return {
        name: value
        for name, value in card.attributes.items()
        if (value or (name in english.TOLD_AT_ZERO and value == 0 and value is not False))
        and name not in english.UNTOLD_ATTRIBUTES
        and value != card.description
    }


def _own_facts(entry: Entry, card: Card) -> list[str]:
    """Only for a card of a designer's own, and only those that its name does not give."""
    is_own = is_titled(card) or (entry.source is not None and card.pack is not STANDARD)
    if not is_own or rank_and_suit(card):
        return []
    words = [card.pack.suits[card.suit] if card.suit >= 0 else "", "" if card.colour[:1] == "#" else card.colour]
    said = card.name.casefold().split()
    facts = [word for word in dict.fromkeys(words) if word and word.casefold() not in said]
    return [*facts, f"rank {card.rank}"] if card.rank and str(card.rank) not in said else facts


def _label(name: str) -> str:
    return name.replace("_", " ")


def _fact(name: str, value: object) -> str:
    if value is True:
        return _label(name)
    if isinstance(value, str):
        return value if name in english.KINDS_OF_CARD else f"{_label(name)} {value}"
    return f"{_label(name)} {value:.10g}" if isinstance(value, float) else f"{_label(name)} {value}"


def _ended(sentence: str) -> str:
    return sentence if sentence.rstrip("\"'”’)")[-1:] in ".!?…:;,。！？" else f"{sentence}."
