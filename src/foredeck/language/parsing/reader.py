"""The forgiving reader of what people type. It returns a move only when just one legal move fits."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple, NoReturn

from foredeck.catalog.shelf import entry_of
from foredeck.engine import ForedeckError, IllegalMove, Move, View, refusals
from foredeck.games.kit import english
from foredeck.games.kit.voice import Voice
from foredeck.language.choices import FEW, in_sentence, label_with, numbered, why_not
from foredeck.language.parsing.readings import Reading, TooManyReadings, readings_of, steps_through
from foredeck.language.parsing.words import Lexicon, Words, lexicon_of, seat_words, words_of
from foredeck.language.text import clean_text
from foredeck.language.wordings import voice_for

LONGEST_TEXT = 1000
MOST_WORDS = 60

COMMAND_WORDS = {
    words_of(text) or (text,): name
    for name in english.COMMANDS
    for text in (name, *english.COMMAND_SYNONYMS.get(name, ()))
}


class Command(NamedTuple):
    name: str
    argument: str = ""


class Unreadable(ForedeckError):
    """Text that is neither a move nor a command."""


class Ambiguous(ForedeckError):
    """Text that does not settle on one move. The host asks which of `moves` was meant."""

    def __init__(self, message: str, moves: Sequence[Move] = ()) -> None:
        super().__init__(message)
        self.moves = list(moves)


def read(view: View, text: str, names: Sequence[str] = (), among: Sequence[Move] | None = None) -> Move | Command:
    """A legal move or a command, or else Unreadable, Ambiguous or IllegalMove.

    `among` is the moves of the last Ambiguous, which this text may be the answer to.
    """
    voice = voice_for(view.setup, view.seat, names)
    if len(text) > LONGEST_TEXT:
        raise Unreadable(voice.say("read.long"))
    words = words_of(text)
    exact = [move for move in view.legal_moves if move.text == text.strip()]
    if exact:
        return exact[0]
    command = _command(view, text, words)
    if command is not None:
        return command
    if not words:
        raise Unreadable(voice.say("read.empty"))
    among = [move for move in among or () if move in view.legal_moves] or None
    return _Reader(view, voice, words, among).move()


def _command(view: View, text: str, words: Words) -> Command | None:
    if words[:1] == ("/",):
        return _command(view, text.strip()[1:], words[1:]) if words[1:2] != ("/",) else None
    name = COMMAND_WORDS.get(words or (text.strip(),))
    if name is not None and not any(words == words_of(move.verb.name) for move in view.legal_moves):
        return Command(name)
    first, *rest = text.split(maxsplit=1) or [""]
    if rest and first.casefold() in english.WITH_ARGUMENT and first.casefold() not in view.setup.box.verbs:
        return Command(first.casefold(), rest[0].strip())
    return None


class _Reader:
    def __init__(self, view: View, voice: Voice, words: Words, among: list[Move] | None) -> None:
        self.view = view
        self.voice = voice
        self.words = words
        self.among = among
        self.lexicons: list[Lexicon] = [lexicon_of(entry_of(view.setup)), seat_words(voice.names)]

    def move(self) -> Move:
        view, words = self.view, self.words
        if len(words) == 1 and words[0].isdecimal() and len(words[0]) < 10 and view.legal_moves:
            return self._by_number(int(words[0]))
        if self.among is not None and len(self.among) == 1 and " ".join(words) in english.YES:
            return self.among[0]
        named = [move for move in view.legal_moves if words == words_of(move.text)]
        named = named or [move for move in view.legal_moves if words == words_of(label_with(view, move, self.voice))]
        move = self._the_one(named) if named else self._by_meaning()
        if not named and self._is_doubtful(move):
            raise Ambiguous(self._confirming(move), [move])
        return move

    def _is_doubtful(self, move: Move) -> bool:
        """A lone "q" may be a Queen or an attempt to quit, and "joker" may be a card or another move."""
        text = " ".join(self.words)
        is_other_verb = text in self.view.setup.box.verbs and text != move.verb.name
        return move not in (self.among or ()) and (is_other_verb or (len(text) == 1 and text.isalpha()))

    def _by_number(self, number: int) -> Move:
        listed = numbered(self.view, self.among)
        first = next(iter(listed.values()))
        if number in listed or (number == 1 and len(listed) == 1):
            return listed.get(number, first)
        reason: ForedeckError = Unreadable(self.voice.say("read.no-number", number=number))
        try:
            move = self._by_meaning()
            if len(move.cards) <= 1:
                return move
        except Ambiguous:
            if number != 1 or self.among is None:
                raise
        except IllegalMove as error:
            if list(listed) != list(range(1, len(listed) + 1)):  # the numbers are the slots' own
                reason = error
        except Unreadable:
            pass
        if number == 1:  # whoever types 1 may well want the first move, whatever its number
            raise Ambiguous(f"{reason} {self._confirming(first)}", [first])
        raise reason

    def _confirming(self, move: Move) -> str:
        return self.voice.say("read.confirm", move=in_sentence(self.view, move, self.voice))

    def _by_meaning(self) -> Move:
        readings = self._readings()
        readings += [deep for reading in readings for deep in reading.depths(self.view)]
        fitting = [move for move in self.view.legal_moves if any(reading.fits(move) for reading in readings)]
        if not fitting:
            self._refuse(readings)
        return self._the_one([move for move in fitting if move in (self.among or ())] or fitting)

    def _the_one(self, moves: list[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        few = [in_sentence(self.view, move, self.voice) for move in moves] if len(moves) <= FEW else None
        raise Ambiguous(self.voice.say("read.which", moves=few, count=len(moves)), moves)

    def _readings(self) -> list[Reading]:
        if len(self.words) > MOST_WORDS:
            raise Unreadable(self.voice.say("read.long"))
        steps = steps_through(self.words, self.lexicons)
        covered = {index for start, here in enumerate(steps) for _, stop in here for index in range(start, stop)}
        unknown = [index for index in range(len(self.words)) if index not in covered]
        if unknown:
            word = self.words[unknown[0]]
            raise Unreadable(self.voice.say("read.unknown", word=clean_text(word, 20), guess=self._nearest(word)))
        most_numbers = max(verb.kinds.count("number") for verb in self.view.setup.box.verbs.values())
        try:
            return readings_of(steps, most_numbers)
        except TooManyReadings:
            raise Unreadable(self.voice.say("read.long")) from None

    def _nearest(self, word: str) -> str | None:
        known = [*english.COMMANDS, *[words[0] for lexicon in self.lexicons for words in lexicon if len(words) == 1]]
        longer = [other for other in known if len(word) > 2 and other.startswith(word)]
        near = longer or get_close_matches(word[:30], [other for other in known if len(other) > 2], n=1, cutoff=0.7)
        return near[0] if near else None

    def _refuse(self, readings: list[Reading]) -> NoReturn:
        view = self.view
        if readings and not view.legal_moves:
            raise IllegalMove(refusals.refusal(view, None))
        held = [card for zone in view.zones.values() if zone.owner == view.seat for card in zone.cards]
        on_offer = list(dict.fromkeys(move.verb for move in view.legal_moves))
        for verbs in (on_offer, view.step.verbs, view.setup.box.verbs.values()):
            guesses = [move for reading in readings for verb in verbs for move in reading.guesses(view, verb, held)]
            guesses = [move for move in dict.fromkeys(guesses) if move not in view.legal_moves]
            if guesses:
                alike = [move for move in guesses if move.verb is guesses[0].verb][: FEW * FEW]
                reasons = list(dict.fromkeys(why_not(view, move, self.voice.names) for move in alike))
                unheld = not any(move.verb.aloud or set(move.cards) <= set(held) for move in guesses)
                general = self.voice.say("read.no-card" if unheld else "read.no-fit")
                raise IllegalMove(" ".join(reasons) if len(reasons) <= FEW else general)
        for verb in view.setup.box.verbs.values():
            if verb not in on_offer and any(reading.verbs == {verb.name} for reading in readings):
                raise IllegalMove(self.voice.say("read.not-now", verb=verb.name, verbs=[one.name for one in on_offer]))
        said = {verb for reading in readings for verb in reading.verbs}
        example = min(view.legal_moves, key=lambda move: move.verb.name not in said, default=None)
        raise Unreadable(self.voice.say("read.no-move", example=example))
