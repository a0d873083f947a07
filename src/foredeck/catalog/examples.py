"""The example games, which a designer can start from."""

from pathlib import Path

from foredeck.catalog.files import read_text
from foredeck.catalog.lookup import game_named
from foredeck.catalog.shelf import Entry, find_game, is_rules_file, list_games
from foredeck.catalog.spelling import dashed, folded
from foredeck.engine import BadSetup
from foredeck.engine.errors import quote, suggest

PACKAGE = Path(__file__).parents[1]


def examples() -> dict[str, Path]:
    """Their rules files, by name. A clone has them beside src/, and setup.py puts them in a wheel's package."""
    folder = PACKAGE / "examples" if (PACKAGE / "examples").is_dir() else PACKAGE.parents[1] / "examples"
    return {dashed(path.stem): path for path in sorted(folder.glob("*.py")) if "box = Box(" in read_text(path)}


def game_or_example(text: str) -> Entry:
    """An example goes by its name, or by words of its first line, such as "deck-builder"."""
    try:
        return game_named(text)
    except BadSetup as error:
        if is_rules_file(text):
            raise
        known, wanted = examples(), folded(text)
        fitting = [path for name, path in known.items() if folded(name) == wanted]
        fitting = fitting or [path for path in known.values() if wanted in folded(read_text(path).partition("\n")[0])]
        if len(fitting) != 1 or len(wanted) < 4:
            raise BadSetup(f"There is no game {quote(text)}. {suggest(text, [*known, *list_games()])}") from error
        return find_game(fitting[0])
