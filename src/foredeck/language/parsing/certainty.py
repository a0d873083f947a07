"""Whether a reading says enough of a move that it fits for the move to be played without asking."""

from foredeck.catalog.shelf import entry_of
from foredeck.engine import Move, View
from foredeck.games.kit import english
from foredeck.language.parsing.lexicon import NOUNS, Meaning, lexicon_of
from foredeck.language.parsing.readings import Reading
from foredeck.language.parsing.tokens import Words, number_of


def is_certain(view: View, reading: Reading, move: Move, words: Words, label: Words) -> bool:
    fillers = {meaning.value for meaning in reading.said if meaning.kind == "filler"}
    if not reading.well_formed or not _agrees_in_number(reading, move):
        return False
    if "for" in fillers and not move.verb.aloud and "for" not in label:  # it is more likely a 4
        return False
    if english.ARTICLE in words and any(
        Meaning("rank", some) in _meanings(view, english.ARTICLE) for some in reading.cards
    ):
        return False  # "discard a" was cut short, and names no Ace
    if not reading.verbs:
        return _needs_no_verb(view, reading, move, words) and ("play" not in fillers or _plays_cards(view, move))
    if reading.cards or reading.seats or reading.names or reading.numbers or reading.tags:
        return bool(reading.cards) or not move.cards
    if not move.args:  # "finish the run" does not end the turn
        things = {word for word in words if Meaning("filler", "thing") in _meanings(view, word)}
        return things <= {*label, *english.WITH_ANY_VERB}
    return fillers.isdisjoint(NOUNS)  # "take a card" does not say from where


def _agrees_in_number(reading: Reading, move: Move) -> bool:
    """A word such as "sevens" is not one card, and "the seven" is not three."""
    if len(reading.cards) != 1 or len(reading.cards[0]) == 1:
        return True
    return any(meaning.plural for meaning in reading.said) == (len(move.cards) > 1)


def _needs_no_verb(view: View, reading: Reading, move: Move, words: Words) -> bool:
    """A card or a player can stand for a move. A pile or a number can only where nothing else is asked for."""
    kinds = [meaning.kind for meaning in reading.said if meaning.kind != "filler"]
    has_noun = any(meaning.value in NOUNS for meaning in reading.said)
    if move.cards:
        is_vague = kinds == ["suit"] or (kinds == ["rank"] and has_noun)  # "hearts", "pile 2"
        return bool(reading.cards) and (not is_vague or len(move.cards) > 1)
    if {"card", "rank"} & set(kinds):  # a card stands for its depth in a pile
        return True
    is_asked_for = all(other.verb is move.verb for other in view.legal_moves)
    match move.verb.kinds:
        case ("seat",):
            return bool(reading.seats) and not has_noun
        case ("choice", *_):
            return bool(reading.names)
        case ("zone", *_):
            return bool(reading.names) and is_asked_for
        case ("seat", *_):
            return bool(reading.seats) and is_asked_for
        case ("number", *_):
            return bool(reading.numbers) and is_asked_for and set(reading.numbers) <= set(map(number_of, words))
    return False


def _plays_cards(view: View, move: Move) -> bool:
    return bool(move.cards) and Meaning("verb", move.verb.name) not in _meanings(view, english.DISCARD)


def _meanings(view: View, word: str) -> list[Meaning]:
    return lexicon_of(entry_of(view.setup)).get((word,), [])
