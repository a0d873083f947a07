"""What a trained bot is shown: a seat's observation, and for each action, how its card stands to the other cards.

All of it follows from what the rules declare. One scorer reads every action's features, so what is learnt of one card
carries over to the rest.
"""

import hashlib
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

from foredeck.encoding.actions import actions_of
from foredeck.encoding.blocks import seat_label
from foredeck.encoding.observations import Observations
from foredeck.engine import NOBODY, Card, Setup
from foredeck.engine.moves import Param

ABSENT: Final = -1
# How another card may stand to the one that an action is about.
RELATIONS: Final[list[Callable[[Card, Card], bool]]] = [
    lambda card, other: other is card,
    lambda card, other: other.suit == card.suit and other.rank > card.rank,
    lambda card, other: other.suit == card.suit and other.rank < card.rank,
    lambda card, other: other.suit == card.suit and other.rank == card.rank + 1,
    lambda card, other: other.suit == card.suit and other.rank == card.rank - 1,
    lambda card, other: other.suit != card.suit and other.rank == card.rank,
    lambda card, other: other.suit != card.suit and other.rank > card.rank,
]
CARD_BLOCKS: Final = ("known", "possible", "top", "depth")
# Whether a card may lie in a zone says more than in how many places, and only the top of a pile is worth telling apart.
RECODED: Final = {
    "possible": bytes(min(count, 1) for count in range(256)),
    "depth": bytes(max(0, 5 - depth) if depth else 0 for depth in range(256)),
}


class Subject(NamedTuple):
    """The cards that an action is about. If it names a place, the inputs say which of them may lie there."""

    columns: tuple[int, ...]
    source: int = ABSENT  # where those inputs start


class Features:
    """A card's features are a count for each block of cards and each relation, then its `suit_tests` and `traits`."""

    def __init__(self, setup: Setup) -> None:
        self.setup: Final = setup
        self.actions: Final = actions_of(setup)
        self.observations: Final = Observations(self.actions)
        self.blocks: Final = self.observations.layout.blocks
        self.inputs: Final = len(self.observations.layout.highs)
        self.cards: Final = list(dict.fromkeys(setup.cards))
        kinds = {name: name.rpartition("/")[2] for name in self.blocks if name.split("/")[0] not in ("counter", "memo")}
        of_cards = [name for name in kinds if re.split("[:/]", name)[0] in setup.families]
        self.card_blocks: Final = [self.blocks[name].start for name in of_cards if kinds[name] in CARD_BLOCKS]
        self._recoded: Final = [
            (self.blocks[name], RECODED[kinds[name]]) for name in of_cards if kinds[name] in RECODED
        ]
        used = [holds for holds in RELATIONS if any(holds(card, other) for card in self.cards for other in self.cards)]
        self.relations: Final = len(used)
        self.related: Final = [
            [tuple(number for number, holds in enumerate(used) if holds(card, other)) for other in self.cards]
            for card in self.cards
        ]
        self.suit_tests: Final = self._suit_tests()
        ranks = sorted(card.rank for card in self.cards)
        self.traits: Final = [
            [1, ranks.index(card.rank), card.rank == ranks[0], card.rank == ranks[-1]] for card in self.cards
        ]
        self.width: Final = len(self.card_blocks) * len(used) + len(self.suit_tests) + 4
        self.subjects: Final = [self._subject(name) for name in self.actions.names]

    @property
    def layout(self) -> str:
        """Equal for games whose inputs and actions mean the same, so that a bot for one can play the other."""
        blocks = [f"{name} {block.stop}" for name, block in self.blocks.items()]
        cards = [card.text for card in self.cards]
        text = "\n".join([*self.actions.names, *blocks, *cards, *self.setup.box.steps, str(self.width)])
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def recoded(self, observation: bytearray) -> bytearray:
        """The network's inputs."""
        inputs = observation.copy()
        for block, table in self._recoded:
            inputs[block] = inputs[block].translate(table)
        return inputs

    def _suit_tests(self) -> list[list[tuple[int, int]]]:
        """For each counter or memo that may name a suit, as trumps: the input and value that name each card's."""
        suits, tests = self.setup.box.pack.suits, []
        if len(suits) < 2:
            return []
        for counter in self.setup.counters:
            if counter.owner == NOBODY and not counter.of_seats and 0 < counter.high - counter.low <= len(suits) + 1:
                start = self.blocks[f"counter/{counter.family}"].start
                tests.append([(start, card.suit - counter.low) for card in self.cards])
        for memo in self.setup.memos:
            start = self.blocks[f"memo/{memo.name}"].start
            values = list(memo.values) if len(memo.values) <= len(suits) + 2 else []
            for names in (suits, range(len(suits))):
                if all(name in values for name in names):
                    tests.append([(start + values.index(names[card.suit]), 1) for card in self.cards])
        return tests

    def arguments(self, action: str) -> list[tuple[Param, str]]:
        verb, *words = action.split(" ")
        return list(zip(self.setup.box.verbs[verb].params, words, strict=False))

    def _subject(self, action: str) -> Subject:
        arguments = self.arguments(action)
        every = tuple(range(len(self.cards)))
        after = next((int(word) for param, word in arguments if param.kind == "seat" and word != "_"), 0)
        for param, word in arguments:
            if param.kind in ("card", "cards"):
                if named := [column for column in every if self.cards[column].text == word.removesuffix("...")]:
                    return Subject(tuple(named))
            elif (source := self._place(param, word, after)) != ABSENT:
                return Subject(every, source)
        for param, word in arguments:
            if param.kind in ("choice", "number") and (group := self._group(word)):
                return Subject(group, self._open_hand(after))
        return Subject(())

    def _place(self, param: Param, word: str, after: int) -> int:
        """Where the inputs tell what lies in the zone, or the place of a line, that an argument names."""
        if param.kind == "zone":
            return self._start(f"{word}/top")
        family = self.setup.families.get(param.of)
        if family is None or not word.isdecimal():
            return ABSENT
        label = seat_label(family.name, after) if family.owned else family.name
        if family.shape == "line" and 1 <= int(word) <= family.most:
            return self._start(f"{label}/places") + (int(word) - 1) * len(self.cards)
        return self._start(f"{label}:{word}/known")

    def _group(self, word: str) -> tuple[int, ...]:
        """The cards of the suit or rank that a word names, such as "hearts", "7" or "7s"."""
        suits = [suit.lower() for suit in self.setup.box.pack.suits]
        return tuple(
            column
            for column, card in enumerate(self.cards)
            if word.removesuffix("s") == str(card.rank) or (card.suit >= 0 and word.lower() == suits[card.suit])
        )

    def _open_hand(self, after: int) -> int:
        """Where the inputs tell the cards of another seat, if it holds them for others to see."""
        shown = [family.name for family in self.setup.families.values() if family.seen_by == "others"]
        return self._start(f"{seat_label(shown[0], after)}/known") if after and shown else ABSENT

    def _start(self, block: str) -> int:
        return self.blocks[block].start if block in self.blocks else ABSENT


def features_of(setup: Setup) -> Features:
    """Kept, because a bot asks for them at every move."""
    key: tuple[object, ...] = (setup.rules, setup.players, *setup.options.values())
    kept = _kept(key)
    if not kept:
        kept.append(Features(setup))
    return kept[0]


@lru_cache(maxsize=32)
def _kept(key: object) -> list[Features]:
    return []
