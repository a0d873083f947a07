"""Tells a question from an order."""

from collections.abc import Sequence
from itertools import pairwise

from foredeck.games.kit import english
from foredeck.language.parsing.tokens import Words, has_phrase

MARKS = "?？¿؟‽⁇⁈⁉"
QUESTION_WORDS = frozenset(english.QUESTION_WORDS.split())
AUXILIARIES = frozenset(english.AUXILIARIES.split())
PRONOUNS = frozenset(english.PRONOUNS.split())
NEGATIONS = frozenset(english.NEGATIONS.split())
HEDGES = QUESTION_WORDS | AUXILIARIES | PRONOUNS | frozenset(english.HEDGES.split())


def has_question_mark(text: str) -> bool:
    return any(mark in text for mark in MARKS)


def is_worded_as_question(words: Words, unknown: Sequence[str]) -> bool:
    """Dictation leaves out the mark. "Will" may be a player, but not in "will I"."""
    if not QUESTION_WORDS.isdisjoint(unknown):
        return True
    opens = len(words) > 1 and words[0] in QUESTION_WORDS | AUXILIARIES
    return opens and (words[0] in unknown or words[1] in PRONOUNS)


def without_opening(words: Words) -> Words:
    return words[1:] if words[0] in AUXILIARIES and not PRONOUNS.isdisjoint(words[1:2]) else words


def may_suggest_a_move(words: Words) -> bool:
    """So "do I have to draw" may, and "do I have a joker" does not."""
    if any(has_phrase(words, phrase) for phrase in english.SUGGESTIONS):
        return True
    is_about_holding = any(word in english.HOLDING and after != "to" for word, after in pairwise(words))
    return QUESTION_WORDS.isdisjoint(words) and not is_about_holding


def asks_how_things_are(words: Words) -> bool:
    """As "is the 4 in the discard" does, and "is it legal to take the 4" does not."""
    return words[0] in ("is", "are") and "it" not in words
