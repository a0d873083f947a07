"""Takes from a line what people say round a move, and puts right what dictation can only have misspelt."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from foredeck.games.kit import english, everyday
from foredeck.games.kit.voice import is_titled
from foredeck.language.parsing.lexicon import Lexicon, Meaning
from foredeck.language.parsing.questions import QUESTION_WORDS
from foredeck.language.parsing.tokens import Words, number_of, words_of

ORDINALS = {word: str(number) for number, word in enumerate(everyday.ORDINALS.split(), 1)}
PLURALS = {str(at): word + english.PLURALS[word.endswith("x")] for at, word in enumerate(english.NUMBER_WORDS.split())}
A_FEW = (2, 3, 4)
MOST_COPIES = 20


class Speech(NamedTuple):
    words: Words
    unsure: bool = False  # something was taken away that makes it less than an order


@cache
def phrases(listed: str) -> list[Words]:
    """Longest first."""
    return sorted((words_of(phrase) for phrase in listed.split(",")), key=len, reverse=True)


class Ear:
    """A word that means something in the game, or is a player's name, is never taken for filler or for another."""

    def __init__(self, lexicons: Sequence[Lexicon]) -> None:
        self.lexicons = lexicons

    def kinds(self, *words: str) -> set[str]:
        return {one.kind for lexicon in self.lexicons for one in lexicon.get(words, ()) if one.kind != "filler"}

    def opening(self, words: Words, listed: str) -> Words:
        """The one of these phrases that the words begin with, if any."""
        return next((one for one in phrases(listed) if words[: len(one)] == one and not self.kinds(*one)), ())

    def is_only(self, words: Words, listed: str) -> bool:
        """Whether the line is some of these phrases, and courtesy."""
        found = False
        while phrase := self.opening(words, listed) or self.opening(words, everyday.AROUND_A_REPLY):
            found, words = found or phrase in phrases(listed), words[len(phrase) :]
        return found and not words

    def without_courtesy(self, words: Words) -> Speech:
        rest = self._with_faces(tuple(word for word in words if not self.opening((word,), everyday.HESITATIONS)))
        reacted = unsure = False
        while rest:
            if phrase := self.opening(rest, everyday.LEAD_INS):
                pass
            elif phrase := self.opening(rest, everyday.REACTIONS):
                reacted = True
            elif rest[0] == everyday.RIGHT and self._begins_an_order(rest[1:]):
                phrase, unsure = rest[:1], unsure or bool(self.kinds(rest[0]))
            else:
                break
            rest = rest[len(phrase) :]
        while rest and rest[0] not in QUESTION_WORDS and (phrase := self._closing(rest)):
            rest = rest[: -len(phrase)]
        is_remark = reacted and not self._begins_an_order(rest)  # "oh, the queen"
        return Speech(tuple(self._respelt(rest)), unsure or is_remark) if rest else Speech(words)

    def as_order(self, speech: Speech) -> Speech:
        """So "I'm going to play it on the left one" is "play on the left"."""
        words, unsure = speech
        if everyday.SO in words and self.opening(after := words[words.index(everyday.SO) + 1 :], everyday.INTENTIONS):
            words, unsure = after, True  # the reason is passed over
        while True:
            doubtful = self.opening(words, everyday.DOUBTS)
            phrase = max(self.opening(words, f"{everyday.INTENTIONS}, {everyday.LEAD_INS}"), doubtful, key=len)
            if not phrase or phrase == words or Meaning("verb", phrase[-1]) in self.lexicons[0].get(phrase[-1:], ()):
                break
            words, unsure = words[len(phrase) :], unsure or phrase == doubtful
        if (look := self.opening(words, everyday.LOOKS)) and look != words:
            words = (everyday.SHOW, *words[len(look) :])
        rest = words[len(self.opening(words, everyday.I_AM)) :]
        if rest and (verb := self._verb_of(rest[0])):
            words = (verb, *rest[1:])
        words = self.with_plurals(tuple(self._without_pronouns(words)), "'s")
        return Speech(tuple(self._counted_out(words)), unsure)

    def with_plurals(self, words: Words, ending: str) -> Words:
        """With "sevens" for a 7 that has this ending."""
        said: list[str] = []
        for word in words:
            if word == ending and said and said[-1] in PLURALS and "rank" in self.kinds(said[-1]):
                said[-1] = PLURALS[said[-1]]
            else:
                said.append(word)
        return tuple(said)

    def with_copies(self, words: Words) -> Words:
        """So "two Old Mills" and "2 copies of Old Mill" name that card twice."""
        if not words:
            return ()
        if name := self._title(words):  # which may have a number of its own
            return (*name, *self.with_copies(words[len(name) :]))
        count = number_of(words[0]) or 0
        for between in english.COPIES_OF if 0 < count <= MOST_COPIES else ():
            rest = words[1 + len(between) :]
            if words[1 : 1 + len(between)] == between and (name := self._title(rest)):
                return (*name * count, *self.with_copies(rest[len(name) :]))
        return (words[0], *self.with_copies(words[1:]))

    def _with_faces(self, words: Words) -> Words:
        """Where a choice is named for a die's face, "one five", "a five" and "2 5s" are so many "fives"."""
        for at, (count, face) in enumerate(pairwise(words)):
            many, faces = 1 if count in english.JUST_ONE else number_of(count), PLURALS.get(str(number_of(face)), "")
            if many is not None and self.kinds(faces) == {"name"}:
                before = [word for word in words[:at] if word not in english.JUST_ONE]
                return (*before, str(many), faces, *[word for word in words[at + 2 :] if word not in ("s", "'s")])
        return words

    def _title(self, words: Words) -> Words:
        """The name of a sheet's card that the words begin with, if any."""
        for stop in range(len(words), 0, -1):
            if any(one.kind == "card" and is_titled(min(one.value)) for one in self.lexicons[0].get(words[:stop], ())):
                return words[:stop]
        return ()

    def singular(self, word: str) -> str:
        """Of a rank."""
        is_plural = any(one.kind == "rank" and one.plural for one in self.lexicons[0].get((word,), ()))
        return next((one for one in (word[:-1], word[:-2]) if is_plural and "rank" in self.kinds(one)), word)

    def _counted_out(self, words: Words) -> Iterator[str]:
        """So "three sevens" is a 7, a 7 and a 7."""
        copies = 1
        for word, after in zip(words, (*words[1:], ""), strict=False):
            if number_of(word) in A_FEW and self.singular(after) != after:
                copies = number_of(word) or 1
            else:
                yield from [self.singular(word)] * copies if copies > 1 else [word]
                copies = 1

    def _closing(self, words: Words) -> Words:
        return next(
            (one for one in phrases(everyday.SIGN_OFFS) if words[-len(one) :] == one and not self.kinds(*one)), ()
        )

    def _begins_an_order(self, words: Words) -> bool:
        opens = self.opening(words, f"{everyday.INTENTIONS}, {everyday.I_AM}, {everyday.LEAD_INS}, i")
        return bool(opens or (words and self._verb_of(words[0])))

    def _verb_of(self, word: str) -> str | None:
        """The verb that this is, or that it is the "-ing" of."""
        root = word.removesuffix("ing")
        for verb in (word, root, f"{root}e", root[:-1]) if root != word else (word,):
            if any(one.kind == "verb" or one.value in ("play", "choose") for one in self.lexicons[0].get((verb,), ())):
                return verb
        return None

    def _without_pronouns(self, words: Words) -> Iterator[str]:
        for before, word in zip(("", *words), words, strict=False):
            is_object = word in everyday.OBJECTS.split() and self._verb_of(before) and not self.kinds(before, word)
            if not is_object and not (word == "one" and "name" in self.kinds(before)):
                yield word

    def _respelt(self, words: Words) -> Iterator[str]:
        """Homophones, and "second unit" as "unit 2"."""
        for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False):
            meant, number = everyday.HOMOPHONES.get(word, ""), everyday.NUMBER_HOMOPHONES.get(word)
            if word in ORDINALS and "tag" in self.kinds(after):
                yield from (after, ORDINALS[word])
            elif before in ORDINALS and "tag" in self.kinds(word):
                continue
            elif (meant,) in self.lexicons[0] and (not self.kinds(word) or (not before and after in ("the", "my"))):
                yield meant  # "ad the 9" does not begin with the Ace of diamonds
            elif number and "seat" not in self.kinds(word) and self._needs_a_number(before, after):
                yield number
            else:
                yield word

    def _needs_a_number(self, before: str, after: str) -> bool:
        """As "the for of clubs" and "slot to" do. "Take for" may have been cut short."""
        if after == "of":
            return not before or before in everyday.BEFORE_A_RANK.split()
        return not after and "tag" in self.kinds(before)
