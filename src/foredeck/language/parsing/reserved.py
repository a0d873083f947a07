"""The words that the table uses for its own purposes, which will not do as somebody's name."""

from collections.abc import Iterable

from foredeck.catalog.shelf import Entry
from foredeck.catalog.spelling import folded
from foredeck.language.parsing.commands import BY_WORDS
from foredeck.language.parsing.lexicon import TABLE_WORDS, lexicon_of
from foredeck.language.parsing.readings import steps_through, unknown_in
from foredeck.language.parsing.tokens import Words, words_of


def is_reserved(name: str, games: Iterable[Entry]) -> bool:
    """Whether a sentence or a typed line, in any of these games, could take the name for something else."""
    words = words_of(name)
    if _is_general(words) or _is_general(words_of(folded(name))):
        return True
    unknown = (unknown_in(steps_through(words, [lexicon_of(game)])) for game in games)
    return any(_is_general(tuple(words[at] for at in places)) for places in unknown)


def _is_general(words: Words) -> bool:
    return words in BY_WORDS or all(word in TABLE_WORDS or word.lstrip("-")[:1].isdecimal() for word in words)
