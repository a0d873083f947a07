"""Names and numbers as people spell them. What fits nothing is handed back as it was, for a strict check to refuse."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

QUOTES = "\"'“”„‘’«»"


def folded(text: str) -> str:
    """Text without the differences that people do not mean: case, spaces, dashes, underscores and quotes."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(rf"[\s_\-\u2010-\u2015\u200b{QUOTES}]", "", plain)


def among(word: Any, choices: Iterable[str]) -> Any:
    """The one choice that `word` spells."""
    if not isinstance(word, str):
        return word
    wanted = folded(word[:200])
    fitting = [choice for choice in choices if folded(choice) == wanted]
    return fitting[0] if len(fitting) == 1 else word


def number_in(value: object) -> object:
    """The whole number that `value` spells. "1.000" is left alone: it may be one, or a thousand."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value[:200]).strip().strip(QUOTES).strip()
        spelt = re.fullmatch(r"([+-]?(?:\d{1,30}|[1-9]\d{0,2}(?:[,_ ]\d{3}){1,9}))(?:\.00?)?", text)
        if spelt and len(value) <= 200:
            return int(re.sub(r"[,_ ]", "", spelt[1]))
    return value
