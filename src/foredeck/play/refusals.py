"""Saying no, in words for people and a code for programs."""

from typing import Literal

from foredeck.engine import ForedeckError
from foredeck.language import clean_text

Fault = Literal[
    "bad-request", "illegal", "ambiguous", "stale", "forbidden", "not-found", "limit", "storage", "damaged", "fault"
]


class Refused(ForedeckError):
    def __init__(self, fault: Fault, text: str) -> None:
        super().__init__(text)
        self.fault: Fault = fault

    def __reduce__(self) -> tuple[object, ...]:
        return Refused, (self.fault, str(self))


def checked_text(text: str, longest: int, what: str) -> str:
    """A person's text as one safe line, which may be empty."""
    clean = clean_text(text, longest + 1)
    if len(clean) > longest:
        raise Refused("limit", f"{what} can be at most {longest} characters long.")
    return clean
