"""Names and numbers as people spell them. What fits nothing is handed back as it was, for a strict check to refuse."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from foredeck.engine.errors import ForedeckError, quote

QUOTES = "\"'“”„‘’«»"
LONGEST_WORD = 200
TRUTHS = {
    **dict.fromkeys(("true", "yes", "on", "y", "1"), True),
    **dict.fromkeys(("false", "no", "off", "n", "0"), False),
}


def folded(text: str) -> str:
    """Text without the differences that people do not mean: case, spaces, dashes, underscores and quotes."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(rf"[\s_\-\u2010-\u2015\u200b{QUOTES}]", "", plain)


def dashed(text: str) -> str:
    """In the form of a game's name: "King's Court" is kings-court."""
    return re.sub(r"[\s_]+", "-", re.sub("['’]", "", text.strip().lower()))


class Spellings:
    """Some exact words, each of which may be spelt in any way that no other of them is."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = set(words)
        self._by_spelling: dict[str, str | None] = {}
        for word in self._words:
            self._by_spelling[folded(word)] = None if folded(word) in self._by_spelling else word

    def exact(self, word: Any) -> Any:
        if not isinstance(word, str) or word in self._words or len(word) > LONGEST_WORD:
            return word
        return self._by_spelling.get(folded(word)) or word

    def exact_keys(self, given: Mapping[str, Any], read: Callable[[Any], Any] = lambda value: value) -> dict[str, Any]:
        """With its values as `read` gives them. Two spellings of one key must agree."""
        found: dict[str, Any] = {}
        for key, written in given.items():
            name, value = self.exact(key), read(written)
            if name in found and found[name] != value:
                raise ForedeckError(f"It gives {quote(name)} twice, with different values.")
            found[name] = value
        return found


def among(word: Any, choices: Iterable[str]) -> Any:
    """The one choice that `word` spells."""
    return Spellings(choices).exact(word)


def truth_in(value: object) -> object:
    """True or False, if `value` spells one."""
    if isinstance(value, str):
        return TRUTHS.get(unicodedata.normalize("NFKC", value).strip(QUOTES + " \t").lower(), value)
    return bool(value) if value in (0, 1) else value


def number_in(value: object) -> object:
    """The whole number that `value` spells. "1.000" is left alone: it may be one, or a thousand."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:  # a larger one has been rounded
        return int(value)
    if isinstance(value, str) and len(value) <= LONGEST_WORD:
        text = unicodedata.normalize("NFKC", value).strip().strip(QUOTES).strip()
        spelt = re.fullmatch(r"([+-]?(?:\d{1,40}|[1-9]\d{0,2}(?:[,_ ]\d{3}){1,9}))(?:\.00?)?", text)
        if spelt:
            return int(re.sub(r"[,_ ]", "", spelt[1]))
    return value
