"""A user's own bot: a class with `choose(view)`, named as FILE.py:Class wherever a level is.

Such a name runs the code in that file, so it must come from whoever runs the program: never from a record or a client.
"""

import inspect
import os
import pickle
import re
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from foredeck.catalog.modules import Source, blame, describe, source_of
from foredeck.engine import BadSetup, ForedeckError, Move, View
from foredeck.engine.errors import quote, suggest
from foredeck.engine.refusals import refusal
from foredeck.language import clean_text

LEVELS = ("random", "easy", "medium", "hard")
LONGEST_REASON = 300


class Forfeit(ForedeckError):
    """A user's bot raised, or chose no legal move. Its host says so, and calls `game.concede(seat)`."""


def is_own(name: object) -> bool:
    """Whether a bot's name is meant as FILE.py:Class or as a trained file, and not as a level. It loads nothing."""
    return isinstance(name, str) and (":" in name or name.lower().endswith(".py") or is_trained_file(name))


def is_trained_file(name: object) -> bool:
    """Any other file's name is taken for one, since `foredeck train --out` allows any."""
    if not isinstance(name, str) or name.lower() in LEVELS or re.search(r"\.py(:|$)", name, re.IGNORECASE):
        return False
    return bool(re.search(r"[/\\]|\.\w+$", name)) or os.path.isfile(name)  # noqa: PTH113 (Path's may raise)


class PinnedName(str):
    """FILE.py:Class, with the file as it was read: an edit during a run changes nothing, and workers need no copy."""

    source: Source


def pinned(name: str) -> str:
    """The name to use for a run of many games. A level's is itself."""
    if not is_own(name) or is_trained_file(name):
        return name
    kept = PinnedName(name)
    kept.source = _source(name)
    return kept


def label(name: str) -> str:
    """What to call a bot at the table: its class or its trained file, without the path."""
    return Path(name).name if is_trained_file(name) else name.rpartition(":")[2]


@dataclass(frozen=True)
class OwnBot:
    """A user's bot behind a guard: `choose` gives a legal move or raises Forfeit."""

    name: str
    bot: Any

    def choose(self, view: View) -> Move:
        if not isinstance(view, View) or not view.legal_moves:
            raise ForedeckError(f"A bot is given the view of a seat that is to move, not {quote(view)}.")
        legal = view.legal_moves.copy()
        try:
            with redirect_stdout(sys.stderr):  # what it prints must not spoil a command's results
                answer = self.bot.choose(view)
        except (Exception, SystemExit) as error:
            raise self._forfeit(view, _fault(error)) from error
        finally:
            view.legal_moves[:] = legal  # it may have sorted or emptied the list
        text = answer.text if isinstance(answer, Move) else answer
        if not isinstance(text, str):
            raise self._forfeit(view, f"choose returned {quote(answer)}, where one of view.legal_moves is wanted.")
        for move in legal:
            if move.text == text:
                return move
        raise self._forfeit(view, f"it played {quote(text)}, which is not legal. {refusal(view, text)}")

    def _forfeit(self, view: View, why: str) -> Forfeit:
        return Forfeit(f"{label(self.name)} forfeits on turn {view.turn}: {why}")

    def __reduce__(self) -> tuple[object, ...]:
        return _revive, (self.name, source_of(type(self.bot).__module__), pickle.dumps(self.bot))


def _revive(name: str, source: Source | None, pickled: bytes) -> OwnBot:
    """The bot's file has to run before its class can be found."""
    if source is not None:
        source.load()
    return OwnBot(name, pickle.loads(pickled))


def own_bot(name: str, seed: int) -> OwnBot:
    """The class is called with `seed=` if it takes one, and otherwise with nothing."""
    kind = _class_named(name)
    try:
        with redirect_stdout(sys.stderr):
            bot = kind(seed=seed) if _takes_seed(kind) else kind()
    except (Exception, SystemExit) as error:
        raise BadSetup(f"The bot {label(name)} cannot be made: {_fault(error)}") from error
    return OwnBot(str(name), bot)


def _parts(name: str) -> tuple[str, str]:
    file, _, wanted = (name + ":" if name.lower().endswith(".py") else name).rpartition(":")
    if not file.lower().endswith(".py"):
        raise BadSetup(f"A bot of your own is named as FILE.py:Class, not {quote(name)}.")
    return file, wanted


def _source(name: str) -> Source:
    return name.source if isinstance(name, PinnedName) else Source.read(Path(_parts(name)[0]).expanduser())


def _class_named(name: str) -> type:
    file, wanted = _parts(name)
    path = Path(file)
    with redirect_stdout(sys.stderr):
        classes = {key: value for key, value in vars(_source(name).load()).items() if isinstance(value, type)}
    bots = [key for key, kind in classes.items() if callable(getattr(kind, "choose", None))]
    if wanted in bots:
        return classes[wanted]
    if wanted in classes:
        raise BadSetup(f"The class {wanted} in {path.name} needs a method choose(self, view).")
    if not bots:
        raise BadSetup(f"{path.name} has no bot: a class with a method choose(self, view).")
    if not wanted:
        raise BadSetup(f"Name the bot's class too, as in {file}:{bots[-1]}.")
    raise BadSetup(f"{path.name} has no bot {quote(wanted)}. {suggest(wanted, bots)}")


def _takes_seed(kind: type) -> bool:
    try:
        return "seed" in inspect.signature(kind).parameters
    except ValueError:  # it inherits from a built-in type
        return False


def _fault(error: BaseException) -> str:
    """The error on one line, after the last place in the user's files that it passed through."""
    return clean_text(blame(error) or describe(error), LONGEST_REASON).rstrip(".") + "."
