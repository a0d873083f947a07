"""Commands and settings that are printed for somebody to type."""

import os
import re
import shlex

from foredeck.catalog.card_numbers import changed_numbers
from foredeck.engine import Setup
from foredeck.engine.options import OptionValue


def command_line(*arguments: object) -> str:
    """`foredeck` with these arguments, quoted for this system's shell."""
    quoted = _for_windows if os.name == "nt" else shlex.quote
    return " ".join(["foredeck", *(quoted(str(argument)) for argument in arguments)])


def _for_windows(word: str) -> str:
    """Only double quotes suit both cmd and PowerShell, where a bare comma would make a list."""
    return word if re.fullmatch(r"[\w\-=:./\\]+", word) else '"' + word.replace('"', '""') + '"'


def spelt(value: OptionValue) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def setting(key: str, value: OptionValue) -> str:
    """As `--set` takes it."""
    return f"{key}={spelt(value)}"


def changed_in(setup: Setup) -> list[str]:
    """The settings that differ from the game as written."""
    values = [(option, setup.options[option.name]) for option in setup.box.options]
    changed = {option.name: value for option, value in values if value != option.default}
    return [setting(*each) for each in (changed | changed_numbers(setup.rules)).items()]
