"""Games that other packages offer, through the entry point `foredeck.games`."""

import logging
import re
from collections.abc import Callable, Container
from types import ModuleType

from foredeck.catalog.modules import describe
from foredeck.engine import BadSetup, Box, Game
from foredeck.engine.errors import either, quote

GROUP = "foredeck.games"
A_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
LONGEST_NAME = 40


def checked_name(name: str) -> str:
    if not A_NAME.fullmatch(name) or len(name) > LONGEST_NAME:
        raise BadSetup(
            f"{quote(name)} will not do as a game's name: use up to {LONGEST_NAME} small letters, digits and dashes, "
            "as in go-fish."
        )
    return name


def rules_in(module: ModuleType, what: str) -> type[Game]:
    """The one game that a module defines. A class that another of its games builds on does not count."""
    classes = {value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Game)}
    own = [rules for rules in classes if rules.__module__ == module.__name__]
    last = [rules for rules in own if not any(rules in other.__mro__[1:] for other in own)]
    if not last:
        raise BadSetup(f"{what} has no game in it: a class that builds on Game. `foredeck new` writes one.")
    if len(last) > 1:
        names = either(sorted(rules.__name__ for rules in last), "and")
        raise BadSetup(f"{what} has several games in it, {names}. Give each a file of its own.")
    return boxed(last[0])


def boxed(rules: object) -> type[Game]:
    if not (isinstance(rules, type) and issubclass(rules, Game)):
        raise BadSetup(f"{quote(rules)} is not a game: a class that builds on Game.")
    if not isinstance(getattr(rules, "box", None), Box):
        raise BadSetup(f"{rules.__name__} has no box. Give it a line such as: box = Box(...)")
    checked_name(rules.box.name)
    return rules


def offered_games(taken: Container[str], try_out: Callable[[type[Game]], object]) -> dict[str, type[Game]]:
    """Each entry point is a game's class or its module. One that is broken is left out, with a warning."""
    from importlib.metadata import entry_points  # slow to import, and a built-in game does not need it

    found: dict[str, type[Game]] = {}
    for point in sorted(entry_points(group=GROUP), key=lambda point: point.name):
        try:
            loaded = point.load()
            rules = rules_in(loaded, point.value) if isinstance(loaded, ModuleType) else boxed(loaded)
            if rules.box.name in taken or rules.box.name in found:
                raise BadSetup(f"There is already a game called {rules.box.name}.")
            try_out(rules)
        except (Exception, SystemExit) as error:
            logging.getLogger("foredeck").warning("The plug-in %s is left out. %s", point.name, describe(error))
        else:
            found[rules.box.name] = rules
    return found
