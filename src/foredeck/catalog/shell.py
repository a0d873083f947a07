"""Commands that are printed for somebody to type."""

import os
import re
import shlex


def command_line(*arguments: object) -> str:
    """`foredeck` with these arguments, quoted for this system's shell."""
    quoted = _for_windows if os.name == "nt" else shlex.quote
    return " ".join(["foredeck", *(quoted(str(argument)) for argument in arguments)])


def _for_windows(word: str) -> str:
    """Only double quotes suit both cmd and PowerShell, where a bare comma would make a list."""
    return word if re.fullmatch(r"[\w\-=:./\\]+", word) else '"' + word.replace('"', '""') + '"'
