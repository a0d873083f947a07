"""Why a game cannot be dealt, in the words of a form. Rules word it for a command line, as in "Set decks=2"."""

import re
from collections.abc import Mapping
from contextlib import suppress

from foredeck.catalog.shelf import Entry
from foredeck.engine import BadSetup, Choice, Flag
from foredeck.engine.options import Option, OptionValue
from foredeck.language import wording_of
from foredeck.play.setups import setup_for

VERB = r"(?:\b(?P<verb>set|use|try|pass|give|add|choose) )?"
SETTING = r"`?(?:--set[ =])?\b(?P<name>{names}) ?= ?(?P<quote>['\"]?)(?P<value>[\w-]+)(?P=quote)`?"


def in_form_words(entry: Entry, complaint: str) -> str:
    """With the labels of the game, its options and their values in place of their names."""
    wording, options = wording_of(entry), {option.name: option for option in entry.box.options}
    names = "|".join(map(re.escape, sorted(options, key=len, reverse=True)))
    text = re.sub(rf"^{re.escape(entry.name)}\b", lambda _: wording.title, complaint)
    text = re.sub(
        VERB + SETTING.format(names=names),
        lambda found: _setting(entry, options[_exact(found["name"], options)], found["value"], found["verb"]),
        text,
        flags=re.IGNORECASE,
    )
    for option in options.values():
        text = _labelled(entry, option, text)
    text = re.sub(r"`?--players[ =](\d+)`?", r"\1 players", text)
    text = re.sub(r" (?:with|using|by) `?--set\b`?", "", text)
    return re.sub(r"(?<![\d,.])(?<!\d to )\b1 players\b", "1 player", text)


def option_to_change(entry: Entry, players: int, options: Mapping[str, OptionValue], complaint: str) -> str | None:
    """The one that the complaint says to set, or else one that it is the fault of. None blames the seats."""
    for option in entry.box.options:
        if re.search(SETTING.format(names=re.escape(option.name)), complaint):
            return option.name
    for name in options:
        with suppress(BadSetup):
            setup_for(entry, players, {other: value for other, value in options.items() if other != name})
            return name
    return None


def _exact(name: str, options: Mapping[str, Option]) -> str:
    return name if name in options else next(each for each in options if each.lower() == name.lower())


def _setting(entry: Entry, option: Option, value: str, verb: str | None) -> str:
    label = _label(entry, option)
    if isinstance(option, Flag):
        state = "on" if value.lower() in ("true", "yes", "on", "1") else "off"
        said = f"turn {state} {label}" if verb else f"{label} turned {state}"
    else:
        shown = _value_labels(entry, option).get(value, value)
        said = f"set {label} to {shown}" if verb else f"{label} set to {shown}"
    return said[0].upper() + said[1:] if verb and verb[0].isupper() else said


def _labelled(entry: Entry, option: Option, text: str) -> str:
    """A name that is also a plain word, such as "ante", is left to read as one."""
    name, label = re.escape(option.name), _label(entry, option)
    for value, shown in _value_labels(entry, option).items():
        if not value.isdecimal():
            text = shown.join(re.split(rf"\b[Tt]he {re.escape(value)} {name}\b|[`'\"]{re.escape(value)}[`'\"]", text))
    bare = rf"|\b{name}\b" if "_" in option.name else ""
    return label.join(re.split(rf"(?:\b[Tt]he option |`?--set )`?{name}\b`?|[`'\"]{name}[`'\"]{bare}", text))


def _label(entry: Entry, option: Option) -> str:
    return f"“{wording_of(entry).options[option.name].label}”"


def _value_labels(entry: Entry, option: Option) -> dict[str, str]:
    labels = wording_of(entry).options[option.name].values
    values = option.values if isinstance(option, Choice) else ()
    return {str(value): f"“{labels.get(value, value)}”" for value in values}
