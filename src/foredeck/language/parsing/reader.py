"""Reads what people type. It returns a move only when the whole line is an order for that move and no other."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice, product

from foredeck.catalog.shelf import entry_of
from foredeck.engine import ForedeckError, IllegalMove, Move, View, refusals
from foredeck.games.kit import english, everyday
from foredeck.language.game_wording import voice_for
from foredeck.language.move_text import FEW, in_sentence, label_with, numbered, why_not
from foredeck.language.parsing import questions
from foredeck.language.parsing.calls import asking_verb, call_in
from foredeck.language.parsing.card_questions import card_question
from foredeck.language.parsing.certainty import is_certain
from foredeck.language.parsing.commands import Command, command_in, drastic_command_in
from foredeck.language.parsing.lexicon import Lexicon, Meaning, lexicon_of, seat_words
from foredeck.language.parsing.readings import Reading, TooManyReadings, readings_of, steps_through, unknown_in
from foredeck.language.parsing.speech import ORDINALS, Ear, Speech, phrases
from foredeck.language.parsing.subjects import Subject
from foredeck.language.parsing.tokens import Words, number_of, words_of
from foredeck.language.sanitize import clean_text

LONGEST_TEXT = 1000
MOST_WORDS = 60
MOST_RESPELLINGS = 7  # all those of three words
MOST_UNKNOWN = 4  # words, in a line that is still worth a guess
YES = ", ".join([*english.YES, everyday.AGREEMENTS])
NO = ", ".join([*english.NO, everyday.REFUSALS])
COURTESY = english.SMALL_WORDS["please"].split()
# With nothing but these beside it, a number may be the number of a listed move.
BESIDE_A_NUMBER = {*english.LIST_WORDS, *COURTESY}
BESIDE_A_NUMBER |= {word for part in ("i", "choose", "play", "a card") for word in english.SMALL_WORDS[part].split()}


class Unreadable(ForedeckError):
    """Text that is neither a move nor a command."""


class Ambiguous(ForedeckError):
    """Text that does not settle on a move. The host asks which of `moves` was meant, or whether the only one was."""

    def __init__(self, message: str, moves: Sequence[Move] = ()) -> None:
        super().__init__(message)
        self.moves = list(moves)


def read(view: View, text: str, names: Sequence[str] = (), among: Sequence[Move] | None = None) -> Move | Command:
    """A legal move or a command, or else Unreadable, Ambiguous or IllegalMove.

    `among` is the moves of the Ambiguous that the line before raised, which this text may be the answer to.
    """
    return _Reader(view, names, among or ()).read(text)


class _Reader:
    def __init__(self, view: View, names: Sequence[str], among: Sequence[Move]) -> None:
        self.view = view
        self.voice = voice_for(view.setup, view.seat, names)
        self.among = [move for move in among if move in view.legal_moves]
        self.lexicons: list[Lexicon] = [lexicon_of(entry_of(view.setup)), seat_words(self.voice.names, view.seat)]
        self.ear = Ear(self.lexicons)

    def read(self, text: str) -> Move | Command:
        if len(text) > LONGEST_TEXT:
            raise Unreadable(self.voice.say("read.long"))
        words, marked = words_of(text), questions.has_question_mark(text)
        exact = [move for move in self.view.legal_moves if move.text == text.strip()] or self._called(words, marked)
        if exact:
            return self._the_one(exact)
        command = command_in(self.view, text, self.lexicons)
        if command is not None:
            return command
        if not words or len(words) > MOST_WORDS:
            raise Unreadable(self.voice.say("read.long" if words else "read.empty"))
        if asked := card_question(self.view, self.voice, words, self.lexicons, marked):
            return asked
        if any(len(move.cards) > 1 for move in self.view.legal_moves):
            words = self.ear.with_copies(words)
        unknown = self._unknown(words)
        drastic = drastic_command_in(words) if unknown else None
        if drastic is not None:
            raise Unreadable(self.voice.say("read.command", purpose=english.COMMANDS[drastic], command=drastic))
        return (None if marked else self._reply(words)) or self._spoken(words, marked)

    def _spoken(self, words: Words, marked: bool) -> Move | Command:
        is_correction = bool(self.among) and len(words) > 1 and bool(self.ear.opening(words, ", ".join(english.NO)))
        polite = self.ear.without_courtesy(words[is_correction:])
        order = self.ear.as_order(polite)
        call = call_in(self.view, self.ear, polite, marked) or call_in(self.view, self.ear, order, marked)
        if call is None and order.words != words:
            command = command_in(self.view, " ".join(order.words), self.lexicons)
            if command is not None and not command.argument and command.name not in english.DRASTIC:
                return command
        if call is None and (marked or questions.is_worded_as_question(order.words, self._unknown(order.words))):
            return self._question(order.words)
        said = call or order
        speech = Speech(self._with_myself(said.words), said.unsure or is_correction)
        return self._statement(speech, is_move=is_correction or bool(call))

    def _with_myself(self, words: Words) -> Words:
        """A last "me" is the speaker's seat only where a move can name that: "choose me", but not "hit me"."""
        if words[-1:] != (english.ME,):
            return words
        named = (pair for move in self.view.legal_moves for pair in zip(move.verb.kinds, move.args, strict=True))
        may_name_me = any(kind == "seat" and arg == self.view.seat for kind, arg in named)
        return (*words[:-1], english.MYSELF) if may_name_me else words

    def _called(self, words: Words, marked: bool) -> list[Move]:
        """The moves whose own text or label the line is. A label may itself be a question."""
        moves = self.view.legal_moves
        named = [move for move in moves if not marked and words == words_of(move.text)]
        labels = {} if named else {move: label_with(self.view, move, self.voice) for move in moves}
        return named or [
            move
            for move, label in labels.items()
            if words == words_of(label) and (not marked or questions.has_question_mark(label))
        ]

    def _reply(self, words: Words) -> Move | Command | None:
        """A yes, a no or "the second one", to the question that was last put."""
        if self.ear.is_only(words, NO):
            return Command("cancel")
        if len(self.among) == 1 and words in phrases(YES):  # even in a game that has another use for the words
            return self.among[0]
        if self.ear.is_only(words, YES):
            if not self.among:
                raise Unreadable(self.voice.say("read.unasked"))
            return self._the_one(self.among)
        rest = [word for word in words if word not in (*COURTESY, *everyday.AROUND_AN_ORDINAL.split())]
        if len(rest) == 1 and rest[0] in ORDINALS and not self.ear.kinds(*rest):
            move = numbered(self.view, self.among or None).get(int(ORDINALS[rest[0]]))
            if move is not None and not self.among:
                raise self._doubt([move])
            return move
        return None

    def _question(self, words: Words) -> Command:
        """One about a move is answered by offering it, or with the rule that forbids it."""
        subject = Subject(self.view, self.voice, words, self.lexicons)
        command = subject.command()
        is_about_a_thing = bool(subject.things) and questions.asks_how_things_are(words)
        if questions.may_suggest_a_move(words) and not (
            command and (is_about_a_thing or subject.is_all_that_is_said())
        ):
            ignored = (questions.HEDGES | questions.NEGATIONS).intersection(self._unknown(words))
            with suppress(Unreadable):
                raise self._doubt([self._move(tuple(w for w in questions.without_opening(words) if w not in ignored))])
        if command is None:
            raise Unreadable(self.voice.say("read.question"))
        return command

    def _statement(self, speech: Speech, is_move: bool) -> Move | Command:
        words, unknown = speech.words, self._unknown(speech.words)
        if not questions.NEGATIONS.isdisjoint(unknown):
            raise Unreadable(self.voice.say("read.negated"))
        hedges = questions.HEDGES.intersection(unknown)
        plain = tuple(word for word in words if word not in hedges) or words
        try:
            move = self._labelled(plain) or self._move(plain)
        except (Ambiguous, IllegalMove, Unreadable) as error:
            return self._otherwise(words, plain, error, is_move)
        if hedges:
            return self._otherwise(words, plain, self._doubt([move]), is_move)
        if speech.unsure or (move.cards and self._is_a_suit(words)):
            raise self._doubt([move])
        return move

    def _is_a_suit(self, words: Words) -> bool:
        """Alone it may be a question, such as "My spades", though it fits just one move."""
        suits = {suit.lower().removesuffix("s") for suit in self.view.setup.box.pack.suits}
        return all(word.removesuffix("s") in suits or word in everyday.ARTICLES.split() for word in words)

    def _labelled(self, words: Words) -> Move | None:
        """The move with no arguments whose label this is, but for articles: "block with my joker" too."""
        said = [word for word in words if word not in everyday.ARTICLES.split()]
        for move in self.view.legal_moves:
            label = () if move.args else words_of(label_with(self.view, move, self.voice))
            if len(said) > 1 and said == [word for word in label if word not in everyday.ARTICLES.split()]:
                return move
        return None

    def _otherwise(self, words: Words, plain: Words, error: ForedeckError, is_move: bool) -> Command:
        """A line that is no sure move may name things on the table, or be worth a guess."""
        subject = Subject(self.view, self.voice, words, self.lexicons)
        look = None if is_move else subject.command()
        begins_a_move = isinstance(error, Ambiguous) and self._begins_a_move(words, error.moves)
        if look and subject.is_all_that_is_said() and not begins_a_move:
            return look
        if isinstance(error, Ambiguous):
            raise error
        if guesses := self._groups(plain) or (self._guesses(plain) if isinstance(error, Unreadable) else []):
            raise self._doubt(guesses) from None
        if look and subject.is_plainly_about_things() and self._unknown(plain):
            return look
        raise error

    def _guesses(self, words: Words) -> list[Move]:
        """The moves that fit if each unknown word is a slip for a known one, or else if it is left out."""
        unknown = self._unknown(words)
        if not 0 < len(unknown) <= MOST_UNKNOWN or not all(word.isalpha() and word != "or" for word in unknown):
            return []
        nearest = {word: self._nearest(word) for word in unknown}
        for stand_ins in (nearest, dict.fromkeys(unknown)):
            guess = tuple(filter(None, [stand_ins.get(word, word) for word in words]))
            with suppress(Unreadable):
                if moves := self._fitting(self._readings(guess)):
                    return [move for move in moves if move in self.among] or moves
        return []

    def _groups(self, words: Words) -> list[Move]:
        """The moves that fit if "7s" is how dictation writes "sevens", and "345" is "three four five"."""
        apart = [part for word in words for part in (word if word.isdecimal() and 2 < len(word) < 9 else [word])]
        heard = self.ear.with_plurals(tuple(apart), "s")
        return [] if heard == words else [one for one in self._fitting(self._readings(heard)) if len(one.cards) > 1]

    def _begins_a_move(self, words: Words, moves: list[Move]) -> bool:
        """A verb or a player alone may, and so may a pile in answer to a question."""
        meanings = [meaning for lexicon in self.lexicons for meaning in lexicon.get(words, ())]
        is_verb = any(Meaning("verb", move.verb.name) in meanings for move in moves)
        return is_verb or any(meaning.kind == "seat" for meaning in meanings) or 1 < len(moves) < len(self.among)

    def _move(self, words: Words) -> Move:
        rest = [word for word in words if word not in BESIDE_A_NUMBER]
        number = number_of(rest[0]) if len(rest) == 1 and self.view.legal_moves else None
        return self._by_meaning(words) if number is None else self._by_number(words, number)

    def _by_number(self, words: Words, number: int) -> Move:
        """Figures alone, or "number two", pick from the list. "Two" and "play 2" may as well name a card."""
        listed = numbered(self.view, self.among or None)
        picked = next(iter(listed.values())) if number == 1 and len(listed) == 1 else listed.get(number)
        said = [word for word in words if word not in COURTESY]
        is_pick = said == [str(number)] or (len(said) == 2 and said[0] in english.LIST_WORDS)
        if picked is None:
            return self._past_the_list(words, number, listed, is_pick)
        if is_pick:
            return self._picked(picked, number) if len(said) == 1 else picked
        others = [move for move in self._fitting(self._readings(words)) if move != picked]
        if self.among and len(said) == 1 and set(others).isdisjoint(self.among):
            return picked
        if not others:
            with suppress(IllegalMove, Unreadable):
                return self._by_meaning(words)
        raise self._doubt([picked, *others])

    def _picked(self, picked: Move, number: int) -> Move:
        """Where cards are asked for by rank, a bare "3" may be one. No card shows a 1."""
        verb = asking_verb(self.view, self.lexicons[0])
        if verb is None or number == 1:
            return picked
        named = [move for move in self._fitting(self._readings((str(number),))) if move.verb is verb]
        either = {picked, *[move for move in named if move in (self.among or named)]}
        is_the_answer = self.among and (picked in named or either == set(self.among))
        return picked if is_the_answer else self._the_one(list(either))

    def _past_the_list(self, words: Words, number: int, listed: dict[int, Move], is_pick: bool) -> Move:
        reason: ForedeckError = Unreadable(self.voice.say("read.no-number", number=number))
        try:
            move = self._by_meaning(words)
            if self.among and move not in self.among:
                raise self._doubt([move])
        except Ambiguous:
            if number != 1 or not self.among:
                raise
        except IllegalMove as error:
            if not is_pick or list(listed) != list(range(1, len(listed) + 1)):  # the numbers are the slots' own
                reason = error
        except Unreadable:
            pass
        else:
            return move
        if number == 1:  # whoever types 1 may well want the first move, whatever its number
            first = next(iter(listed.values()))
            raise Ambiguous(f"{reason} {self._confirming(first)}", [first])
        raise reason

    def _by_meaning(self, words: Words) -> Move:
        readings, *respelt = [self._readings(spelling) for spelling in self._respellings(words)]
        misheard = [reading for others in respelt for reading in others if reading.well_formed]
        sound = [reading for reading in readings if reading.well_formed]
        # A line with a stray word is only a guess, and a word that sounds like another makes a better one.
        moves = self._fitting([*sound, *misheard] if misheard else readings)
        if not self._fitting(misheard):
            answered = [move for move in self._fitting(sound) if move in self.among]
            if answered and len(self.among) > 1:  # the line is the word that was missing
                return self._the_one(answered)
            if len(moves) == 1 and self._is_certain(words, sound, moves[0]):
                return moves[0]
        if moves:
            raise self._doubt(moves)
        unknown = self._unknown(words)
        if unknown and not misheard:
            word = unknown[0]
            raise Unreadable(self.voice.say("read.unknown", word=clean_text(word, 20), guess=self._nearest(word)))
        raise self._refusal([*misheard, *sound] or readings)

    def _is_certain(self, words: Words, readings: list[Reading], move: Move) -> bool:
        """A lone "q" may be a Queen or an attempt to quit, and "joker" or "kings" may name another move or a pile."""
        text = " ".join(words)
        is_other_verb = text in self.view.setup.box.verbs and text != move.verb.name
        is_pile = text in self.view.setup.families and bool(move.cards)
        if is_other_verb or is_pile or (len(text) == 1 and text.isalpha()):
            return False
        label = words_of(label_with(self.view, move, self.voice))
        return any(reading.fits(move) and is_certain(self.view, reading, move, words, label) for reading in readings)

    def _fitting(self, readings: list[Reading]) -> list[Move]:
        return [move for move in self.view.legal_moves if any(reading.fits(move) for reading in readings)]

    def _the_one(self, moves: list[Move]) -> Move:
        if len(moves) > 1:
            raise self._doubt(moves)
        return moves[0]

    def _doubt(self, moves: list[Move]) -> Ambiguous:
        if len(moves) == 1:
            return Ambiguous(self._confirming(moves[0]), moves)
        moves = [move for move in self.view.legal_moves if move in moves]
        few = [in_sentence(self.view, move, self.voice) for move in moves] if len(moves) <= FEW else None
        return Ambiguous(self.voice.say("read.which", moves=few, count=len(moves)), moves)

    def _confirming(self, move: Move) -> str:
        return self.voice.say("read.confirm", move=in_sentence(self.view, move, self.voice))

    def _unknown(self, words: Words) -> list[str]:
        return [words[at] for at in unknown_in(steps_through(words, self.lexicons))]

    def _respellings(self, words: Words) -> list[Words]:
        """The line as it is, and then with words that sound like others taken for those."""
        spellings = [dict.fromkeys([word, everyday.SOUND_ALIKES.get(word, word)]) for word in words]
        return list(islice(product(*spellings), 1 + MOST_RESPELLINGS))

    def _readings(self, words: Words) -> list[Reading]:
        most_numbers = max(verb.kinds.count("number") for verb in self.view.setup.box.verbs.values())
        try:
            readings = readings_of(steps_through(words, self.lexicons), most_numbers)
        except TooManyReadings:
            raise Unreadable(self.voice.say("read.long")) from None
        return readings + [deep for reading in readings for deep in reading.depths(self.view)]

    def _nearest(self, word: str) -> str | None:
        known = [*english.COMMANDS, *[words[0] for lexicon in self.lexicons for words in lexicon if len(words) == 1]]
        longer = [other for other in known if len(word) > 2 and other.startswith(word)]
        near = longer or get_close_matches(word[:30], [other for other in known if len(other) > 2], n=1, cutoff=0.7)
        return near[0] if near else None

    def _refusal(self, readings: list[Reading]) -> ForedeckError:
        view = self.view
        if readings and not view.legal_moves:
            return IllegalMove(refusals.refusal(view, None))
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
                return IllegalMove(" ".join(reasons) if len(reasons) <= FEW else general)
        for verb in view.setup.box.verbs.values():
            if verb not in on_offer and any(reading.verbs == {verb.name} for reading in readings):
                return IllegalMove(self.voice.say("read.not-now", verb=verb.name, verbs=[one.name for one in on_offer]))
        said = {verb for reading in readings for verb in reading.verbs}
        example = min(view.legal_moves, key=lambda move: move.verb.name not in said, default=None)
        return Unreadable(self.voice.say("read.no-move", example=example))
