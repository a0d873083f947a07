"""Games as people name them: by name, by title or by rules file."""

import os
import re

from foredeck.catalog.shelf import Entry, find_game, installed_game, installed_games, is_rules_file, list_games
from foredeck.catalog.spelling import folded
from foredeck.engine import BadSetup


def game_named(text: str) -> Entry:
    """The game that a command line names. A rules file is run, so this is not for a name from a file or a client."""
    if is_rules_file(text):
        return find_game(text)
    try:
        return installed_named(text)
    except BadSetup as error:
        if os.path.isfile(f"{text}.py"):  # noqa: PTH113 (Path.is_file raises for too long a name)
            raise BadSetup(f"A rules file goes by its whole name. Did you mean {text}.py?") from error
        raise


def installed_named(text: str) -> Entry:
    """An installed game by its name or its title, however it is spelt."""
    fitting = [name for name in list_games() if _without_article(name) == _without_article(text)]
    if not fitting:  # only now are the games loaded, for their titles
        fitting = [entry.name for entry in installed_games() if is_called(entry, text)]
    return installed_game(fitting[0] if len(fitting) == 1 else text)


def is_called(entry: Entry, text: str) -> bool:
    title = getattr(entry.part("wording"), "title", "") or entry.name
    return _without_article(text) in (_without_article(entry.name), _without_article(title))


def _without_article(name: str) -> str:
    return folded(re.sub(r"^\s*the[\s_-]", "", name[:200], flags=re.IGNORECASE))
