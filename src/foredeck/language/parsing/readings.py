"""Every way to read some words as part of a move, and the moves that each reading fits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise, product
from typing import Any, TypeAlias

from foredeck.engine import Card, Move, View
from foredeck.engine.moves import Argument, Param, Verb
from foredeck.language.parsing.grammar import is_well_formed
from foredeck.language.parsing.lexicon import Lexicon, Meaning
from foredeck.language.parsing.tokens import Words

Candidates: TypeAlias = frozenset[Card]  # one card was named, and it is one of these

MOST_READINGS = 200  # a run of 13 cards has under 64. A server reads a line while all its tables wait
MOST_GUESSES = 64


class TooManyReadings(Exception):
    pass


@dataclass
class Reading:
    verbs: set[str] = field(default_factory=set)
    tags: list[set[str]] = field(default_factory=list)  # for each word such as "slot", the verbs that it suits
    cards: list[Candidates] = field(default_factory=list)
    seats: list[int] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    said: Sequence[Meaning] = field(default=(), compare=False)  # all of the line, in order
    well_formed: bool = field(default=True, compare=False)

    def __bool__(self) -> bool:
        return bool(self.verbs or self.cards or self.seats or self.names or self.numbers or self.tags)

    def suits(self, verb: Verb) -> bool:
        """Whether the verb has a place for everything that was said."""
        kinds = verb.kinds
        return (
            self.verbs <= {verb.name}
            and all(verb.name in verbs for verbs in self.tags)
            and ("cards" in kinds or len(self.cards) <= kinds.count("card"))
            and len(self.seats) <= kinds.count("seat")
            and len(self.numbers) <= kinds.count("number")
            and len(self.names) <= kinds.count("zone") + kinds.count("choice")
            and all(any(name in param.names for param in verb.params) for name in self.names)
        )

    def depths(self, view: View) -> Iterator["Reading"]:
        """Where a move counts cards from the top of a face-up pile, a card of that pile can stand for its depth."""
        is_pointed_at = not self.numbers and Meaning("filler", "the") in self.said  # "take the 2" is not "take 2"
        if len(self.cards) != 1 or not (len(self.cards[0]) == 1 or is_pointed_at):
            return
        for verb in view.step.verbs:
            for param in verb.params:
                family = view.setup.families.get(param.of)
                if family and family.ordered and family.seen_by == "everyone" and not family.owned:
                    for depth, card in enumerate(view.zone(param.of).cards, 1):
                        if card in self.cards[0] and self.numbers in ([], [depth]):
                            yield replace(self, tags=[*self.tags, {verb.name}], cards=[], numbers=[depth])

    def fits(self, move: Move) -> bool:
        """Arguments may be left out, but none may differ, and a group of cards is named whole or not at all."""
        if not self.suits(move.verb):
            return False
        given = list(zip(move.verb.params, move.args, strict=True))
        numbers = [(param, value) for param, value in given if param.kind == "number"]
        # Two numbers of one kind, such as slots, may come in either order.
        if len(self.numbers) > 1 and len({param for param, _ in numbers}) > 1:
            if self.numbers != list(move.numbers[: len(self.numbers)]):
                return False
        elif not _within(self.numbers, move.numbers):
            return False
        return (
            _within(self.seats, [value for param, value in given if param.kind == "seat"])
            and _within(self.names, [value for param, value in given if param.kind in ("zone", "choice")])
            and self._fits_cards(move)
        )

    def _fits_cards(self, move: Move) -> bool:
        if "cards" in move.verb.kinds and self.cards:
            if len(self.cards) == 1 and len(self.cards[0]) > 1:  # "lay sevens", "lay spades"
                return all(card in self.cards[0] for card in move.cards)
            if len(self.cards) != len(move.cards):
                return False
        left = list(move.cards)
        for some in sorted(self.cards, key=len):
            card = next((card for card in left if card in some), None)
            if card is None:
                return False
            left.remove(card)
        return True

    def guesses(self, view: View, verb: Verb, held: Sequence[Card]) -> Iterator[Move]:
        """Whole moves that this could mean, legal or not, so that the rules can say what is wrong with them."""
        if not self.suits(verb):
            return
        cards = [
            [card for card in sorted(some) if card in held and not verb.aloud] or sorted(some) for some in self.cards
        ]
        said: dict[str, list[Any]] = {"card": cards, "seat": [*self.seats], "number": [*self.numbers]}
        choices = [self._choices(view, param, said) for param in verb.params]
        for _, args in zip(range(MOST_GUESSES), product(*choices), strict=False):
            yield Move(verb, args)  # not kept by its verb: there is no end to what can be typed

    def _choices(self, view: View, param: Param, said: dict[str, list[Any]]) -> Sequence[Argument]:
        if param.kind in ("zone", "choice"):
            return [name for name in self.names if name in param.names] or param.names
        if param.kind == "cards":
            return [tuple(sorted(_one_of_each(said["card"])))] if said["card"] else []
        if said[param.kind]:
            first = said[param.kind].pop(0)
            return list(first) if param.kind == "card" else [first]
        if param.kind == "seat":
            return [seat for seat in range(view.players) if seat != view.seat]
        return [param.low] if param.kind == "number" else []


def _one_of_each(options: list[list[Card]]) -> list[Card]:
    chosen: list[Card] = []
    for cards in options:
        chosen.append(next((card for card in cards if card not in chosen), cards[0]))
    return chosen


def _within(said: Sequence[Any], values: Sequence[Any]) -> bool:
    return all(said.count(value) <= values.count(value) for value in said)


def steps_through(words: Words, lexicons: Sequence[Lexicon]) -> list[list[tuple[Meaning, int]]]:
    """For each word, the meanings of the longest phrase of each lexicon that begins there, and where it ends."""
    steps: list[list[tuple[Meaning, int]]] = []
    for start, word in enumerate(words):
        here: list[tuple[Meaning, int]] = []
        for lexicon in lexicons:
            stop = next((stop for stop in range(len(words), start, -1) if words[start:stop] in lexicon), start)
            here += [(meaning, stop) for meaning in lexicon.get(words[start:stop], ())]
        if word.isdecimal() and len(word) < 10:
            here.append((Meaning("number", int(word)), start + 1))
        steps.append(here)
    return steps


def unknown_in(steps: list[list[tuple[Meaning, int]]]) -> list[int]:
    """The places of the words that are part of no phrase."""
    covered = {index for start, here in enumerate(steps) for _, stop in here for index in range(start, stop)}
    return [index for index in range(len(steps)) if index not in covered]


def readings_of(steps: list[list[tuple[Meaning, int]]], most_numbers: int) -> list[Reading]:
    """Raises TooManyReadings rather than look at only some of them."""
    paths: list[list[list[Meaning]]] = [[[]], *[[] for _ in steps]]
    for start, here in enumerate(steps):
        for path in paths[start]:
            for meaning, stop in here:
                if _may_follow(path, meaning, most_numbers):
                    paths[stop].append([*path, meaning])
                    if len(paths[stop]) > MOST_READINGS:
                        raise TooManyReadings
    return [reading for path in paths[-1] if (reading := _reading(path))]


def _may_follow(path: list[Meaning], meaning: Meaning, most_numbers: int) -> bool:
    return meaning.kind != "number" or sum(earlier.kind == "number" for earlier in path) < most_numbers


def _reading(said: list[Meaning]) -> Reading | None:
    reading = Reading(said=said, well_formed=is_well_formed(said))
    path = [meaning for meaning in said if meaning.kind != "filler"]
    if _parts_a_card(path):
        return None
    neighbours = set(pairwise(meaning.kind for meaning in path))
    if neighbours & {("number", "suit"), ("tag", "rank")}:  # "7 hearts" is a card, and "slot 7" is not
        return None
    for meaning in path:
        match meaning.kind:
            case "verb":
                reading.verbs.add(meaning.value)
            case "tag":
                reading.tags.append(set(meaning.value))
            case "place" if len(path) == 1:
                reading.tags.append({meaning.value})
            case "place":
                if Meaning("verb", meaning.value) not in path:
                    return None
            case "seat":
                reading.seats.append(meaning.value)
            case "name":
                reading.names.append(meaning.value)
            case "number":
                reading.numbers.append(meaning.value)
    cards = _cards(_suits_last(path))
    if cards is None:
        return None
    reading.cards = cards
    return reading


def _parts_a_card(path: list[Meaning]) -> bool:
    """In "hearts 2" the 2 is a rank, though in "9 of hearts 2" it is not."""
    return any(
        suit.leads and before.kind != "rank" and after.kind == "number" and after.value in {c.rank for c in suit.value}
        for before, suit, after in zip([Meaning("filler"), *path], path, path[1:], strict=False)
    )


def _suits_last(path: list[Meaning]) -> list[Meaning]:
    """Cards that begin with a suit and end with a rank are the other way round: "hearts 7", "spades 2 to 4"."""
    turned: list[Meaning] = []
    for _, group in groupby(path, lambda meaning: meaning.kind in ("rank", "suit", "range")):
        run = list(group)
        if run[0].leads and run[-1].kind == "rank":
            starts = [at for at, meaning in enumerate(run) if meaning.kind == "suit"]
            run = [each for at, stop in pairwise([*starts, len(run)]) for each in (*run[at + 1 : stop], run[at])]
        turned += run
    return turned


def _cards(path: list[Meaning]) -> list[Candidates] | None:
    """A suit belongs to the ranks before it: "2, 3 and 4 of spades", "7 of clubs, hearts and spades"."""
    cards: list[Candidates] = []
    ranges: list[int] = []
    bare = 0  # how many of the last cards still lack a suit
    rank: Candidates | None = None
    for at, meaning in enumerate(path):
        is_again = meaning.kind in ("rank", "card") and cards == [meaning.value] and meaning not in path[:at]
        if is_again and not min(meaning.value).pack.suits:
            continue  # "the Sword, 5" is one piece
        if meaning.kind == "rank":
            rank, bare = meaning.value, bare + 1
            cards.append(meaning.value)
        elif meaning.kind == "suit" and bare:
            cards[-bare:] = [some & meaning.value for some in cards[-bare:]]
            bare = 0
        elif meaning.kind == "suit":
            cards.append(meaning.value if rank is None else rank & meaning.value)
        elif meaning.kind == "card":
            if bare and ranges and ranges[-1] == len(cards):  # "10-qs"
                cards[-1] = frozenset(card for card in cards[-1] if card.suit == min(meaning.value).suit)
            cards.append(meaning.value)
            rank, bare = None, 0
        elif meaning.kind == "range":
            ranges.append(len(cards))
        else:
            rank, bare = None, 0
    for index in sorted(set(ranges), reverse=True):
        if 0 < index < len(cards):
            cards[index:index] = _between(cards[index - 1], cards[index])
    return cards if all(cards) else None


def _between(first: Candidates, last: Candidates) -> list[Candidates]:
    """What "2 to 5 of spades" leaves unsaid. Between other cards, "to" or a dash only parts them."""
    if len(first) != 1 or len(last) != 1 or min(first).suit != min(last).suit:
        return []
    low, high = sorted([min(first), min(last)])
    return [frozenset([card]) for card in low.pack.cards if card.suit == low.suit and low.rank < card.rank < high.rank]
