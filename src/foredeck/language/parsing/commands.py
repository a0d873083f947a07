"""The lines that are commands, such as "hand" or "save FILE"."""

from collections.abc import Sequence
from typing import NamedTuple

from foredeck.engine import View
from foredeck.games.kit import english
from foredeck.language.parsing.lexicon import Lexicon
from foredeck.language.parsing.questions import has_question_mark
from foredeck.language.parsing.tokens import Words, has_phrase, words_of
from foredeck.language.sights import Sight

NAMES = {text: name for name in english.COMMANDS for text in (name, *english.COMMAND_SYNONYMS.get(name, ()))}
BY_WORDS = {words_of(text) or (text,): name for text, name in NAMES.items()}
BESIDE_A_COMMAND = {*english.SMALL_WORDS["i"].split(), *english.SMALL_WORDS["please"].split()}


class Command(NamedTuple):
    name: str
    argument: str = ""
    things: tuple[Sight, ...] = ()  # if the line asks for only these, of all that the command would tell


def command_in(view: View, text: str, lexicons: Sequence[Lexicon]) -> Command | None:
    """After a slash it is the command, even in a game that has a move of the same name."""
    forced, text = text.lstrip().startswith("/"), text.strip().removeprefix("/")
    words = tuple(word for word in words_of(text) if word not in BESIDE_A_COMMAND)
    name = BY_WORDS.get(words or (text,))
    if name in english.DRASTIC:
        is_games_own = any(words in lexicon for lexicon in lexicons)
        return Command(name) if not has_question_mark(text) and (forced or not is_games_own) else None
    if name is not None and (forced or all(words != words_of(move.verb.name) for move in view.legal_moves)):
        return Command(name)
    first, *rest = text.split(maxsplit=1) or [""]
    name = first.casefold()
    if rest and name in english.WITH_ARGUMENT and (forced or name not in view.setup.box.verbs):
        return None if has_question_mark(text[-1]) else Command(name, rest[0])
    return None


def drastic_command_in(words: Words) -> str | None:
    """The command that cannot be taken back, if the line mentions one."""
    return next((name for text, name in NAMES.items() if name in english.DRASTIC and has_phrase(words, text)), None)
