"""Who sits in a seat, and what they may be called."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from foredeck.bots import LEVELS
from foredeck.catalog.shelf import Entry
from foredeck.catalog.spelling import folded
from foredeck.formats.records import Record
from foredeck.language import BOT_NAMES, clean_text, is_reserved
from foredeck.play.refusals import Refused, checked_text

USUAL_LEVEL = "medium"
LONGEST_NAME = 40
TITLE = "Sailor"


@dataclass(kw_only=True)
class Player:
    name: str
    person: bool  # a person was dealt this seat
    bot: str | None = None  # the level of the bot that plays it now
    stand_in: bool = False  # that bot plays for the person, who can take the seat back
    until_back: bool = False  # and has it back unasked, at the first sign of them


def checked_name(name: str, games: Iterable[Entry], unnamed: str = "") -> str:
    """One that the table uses in any of these games, such as "You", "p2" or "Queen", gets a title before it."""
    clean = checked_text(name, LONGEST_NAME, "A name")
    if not clean and not unnamed:
        raise Refused("bad-request", "A name cannot be empty.")
    return f"{TITLE} {clean}"[:LONGEST_NAME].rstrip() if clean and is_reserved(clean, games) else clean or unnamed


def unique_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if another has it: the two could not be told apart, heard or typed."""
    return _first_free([name], taken)


def bot_name(taken: Iterable[str]) -> str:
    return _first_free(BOT_NAMES, taken)


def _first_free(wishes: Sequence[str], taken: Iterable[str]) -> str:
    used = set(map(folded, taken))
    names = (
        wish if number == 1 else f"{wish[: LONGEST_NAME - 3].rstrip()} {number}"
        for number in count(1)
        for wish in wishes
    )
    return next(name for name in names if folded(name) not in used)


def names_in(record: Record) -> list[str]:
    """A record can come from anybody."""
    return [clean_text(name, LONGEST_NAME) or f"Player {seat + 1}" for seat, name in enumerate(record.names)]


def replacement_level(leaver: Player, players: Iterable[Player]) -> str:
    """Who plays on in a seat that has been given up: a built-in bot, as strong as the table's."""
    return next((each.bot for each in [leaver, *players] if each.bot in LEVELS and each.bot), USUAL_LEVEL)
