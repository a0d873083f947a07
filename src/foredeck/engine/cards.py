"""Cards, the packs that they come from, and sets of them."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from keyword import iskeyword
from operator import attrgetter
from types import MappingProxyType, SimpleNamespace
from typing import Any, Final, NamedTuple, final

from mypy_extensions import i64

from foredeck.engine.errors import RulesFault, UnknownCard, quote, suggest
from foredeck.engine.primitives import WORD, WORD_BITS
from foredeck.engine.seats import whole_number

NO_SUIT: Final = -1
MOST_SETS_KEPT: Final = 1024
OPERANDS_KEPT: Final = 32
UNION: Final = 0
INTERSECTION: Final = 1
DIFFERENCE: Final = 2

# What every card has, so that no attribute may be called so.
OWN_FIELDS: Final = frozenset(
    "alone attributes bit code color colour copies description index name pack picture rank suit text".split()  # noqa: SIM905
)


class Face(NamedTuple):
    """What is printed on a card."""

    text: str  # as moves and positions write it: "QS"
    name: str  # as it is said: "Queen of spades"
    rank: int = 0
    suit: int = NO_SUIT  # a place in the pack's suits
    description: str = ""  # the printed text, which may have several lines
    colour: str = ""  # a word, or "#rrggbb"
    picture: str = ""  # a file, from the folder of the rules
    attributes: Mapping[str, Any] | None = None  # numbers, truths and text, such as {"cost": 3}
    copies: int = 1


@final
class Card:
    """A value with no identity: all copies of a card are one object, so nobody can follow a copy."""

    def __init__(self, pack: "Pack", index: int, code: int, face: Face) -> None:
        self.pack: Final = pack
        self.index: Final = index  # its place in the pack's order
        self.code: Final[i64] = code  # unique among all packs, for looking up moves
        self.bit: Final[i64] = 1 << index if index < WORD_BITS else 0
        self.text: Final = face.text
        self.name: Final = face.name
        self.rank: Final = _number(face, "rank")
        self.suit: Final = _number(face, "suit")
        self.description: Final = face.description
        self.colour: Final = face.colour
        self.picture: Final = face.picture
        self.copies: Final = _number(face, "copies")
        self.attributes: Final[Mapping[str, Any]] = MappingProxyType(dict(face.attributes or {}))
        self._named: Final = SimpleNamespace(**{_readable(key): value for key, value in self.attributes.items()})
        self._as_cards: Final[tuple[Card, ...]] = (self,)  # for events, most of which are of one card
        self.alone: Final = CardSet(pack, 1 << index)

    @property
    def color(self) -> str:
        return self.colour

    def __lt__(self, other: "Card") -> bool:
        return self.index < other.index

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[object, ...]:
        return _card_of, (self.pack, self.index)


def _readable(attribute: str) -> str:
    """Makes `card.cost` work. A compiled card has no `__dict__`, and a `__getattr__` would slow all its fields."""
    if attribute in OWN_FIELDS or attribute.startswith("_"):
        raise RulesFault(f"An attribute cannot be called {quote(attribute)}: cards use that name themselves.")
    name = f"{attribute}_" if iskeyword(attribute) else attribute
    if name.isidentifier() and not hasattr(Card, name):
        setattr(Card, name, property(attrgetter(f"_named.{name}")))
    return name


@final
class CardSet:
    """Some kinds of card of one pack. It remembers what `|`, `&` and `-` made of it, so rules may use them freely."""

    def __init__(self, pack: "Pack", mask: int) -> None:
        self.pack: Final = pack
        self.mask: Final = mask
        self.only: Final[i64] = mask.bit_length() - 1 if mask.bit_count() == 1 else -1  # the index of its one card
        self._word: Final[i64] = mask & WORD
        self._flags: Final = [mask >> index & 1 == 1 for index in range(len(pack.faces))]
        self._text: str | None = None
        self.slot: Final[i64] = len(pack.sets) % OPERANDS_KEPT  # where others remember it
        self._operands: list[CardSet | None] = []
        self._results: list[CardSet] = []

    def __contains__(self, card: Card) -> bool:
        return self._word & card.bit != 0 if card.bit else self._flags[i64(card.index)]

    def _count_in(self, cards: list[Card]) -> i64:
        """For `Zone.count`. Compiled code reads a field of `cards[place]` quicker than it takes up the card."""
        found: i64 = 0
        size: i64 = len(cards)
        for place in range(size):
            bit = cards[place].bit
            if self._word & bit or (not bit and cards[place] in self):
                found += 1
        return found

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __or__(self, other: "CardSet") -> "CardSet":
        return self._combined(other, UNION)

    def __and__(self, other: "CardSet") -> "CardSet":
        return self._combined(other, INTERSECTION)

    def __sub__(self, other: "CardSet") -> "CardSet":
        return self._combined(other, DIFFERENCE)

    def _combined(self, other: "CardSet", operator: i64) -> "CardSet":
        if not self._operands:
            self._operands = [None for _ in range(3 * OPERANDS_KEPT)]
            self._results = [self for _ in self._operands]
        place = 3 * other.slot + operator
        if self._operands[place] is not other:
            masks = [self.mask | other.mask, self.mask & other.mask, self.mask & ~other.mask]
            self._results[place], self._operands[place] = self.pack.with_mask(masks[operator]), other
        return self._results[place]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardSet) and other.pack is self.pack and other.mask == self.mask

    def __hash__(self) -> int:
        return hash(self.mask)

    @property
    def cards(self) -> list[Card]:
        return [card for card in self.pack.cards if card in self]

    @property
    def text(self) -> str:
        if self._text is None:
            self._text = written(self.cards)
        return self._text

    def __repr__(self) -> str:
        return "{" + self.text + "}"

    def __reduce__(self) -> tuple[object, ...]:
        return CardSet, (self.pack, self.mask)


@final
class Pack:
    """Every kind of card that a game may use, in the order that moves write them. Made by `pack`."""

    def __init__(self, name: str, faces: tuple[Face, ...], suits: tuple[str, ...], first_code: int) -> None:
        self.name: Final = name
        self.faces: Final = faces
        self.suits: Final = suits
        self.cards: list[Card] = []
        self.by_text: dict[str, Card] = {}
        self.sets: Final[dict[int, CardSet]] = {}
        for index, face in enumerate(faces):
            card = Card(self, index, first_code + index, face)
            self.cards.append(card)
            self.by_text[card.text] = card
        self._by_name: Final = {_plain(card.name): card for card in self.cards}
        self._most_words: Final = _most_words(list(self.by_text))

    def __getitem__(self, text: str) -> Card:
        """The card with this text, or else with this name."""
        card = self.by_text.get(text) or self._by_name.get(_plain(text))
        if card is None:
            names = [known.name for known in self.cards]
            raise UnknownCard(f"The pack has no card {quote(text)}. {suggest(text, names)}")
        return card

    @property
    def copies(self) -> list[Card]:
        """Every card, as many times as it has copies."""
        return [card for card in self.cards for _ in range(card.copies)]

    def first_in(self, words: list[str]) -> Card | None:
        """The card whose text these words begin with. A text may be of several words."""
        for count in range(min(self._most_words, len(words)), 0, -1):
            card = self.by_text.get(" ".join(words[:count]))
            if card is not None:
                return card
        return None

    def where(self, test: Callable[[Card], bool]) -> CardSet:
        return self.set_of([card for card in self.cards if test(card)])

    def set_of(self, cards: Iterable[Card]) -> CardSet:
        mask = 0
        for card in cards:
            mask |= 1 << card.index
        return self.with_mask(mask)

    def with_mask(self, mask: int) -> CardSet:
        """The set that has a bit for each of its cards' places in the pack."""
        found = self.sets.get(mask)
        if found is None:
            if len(self.sets) >= MOST_SETS_KEPT:
                self.sets.clear()
            found = self.sets[mask] = CardSet(self, mask)
        return found

    def only(self, card: Card) -> CardSet:
        return card.alone

    def __repr__(self) -> str:
        return f"<the {self.name} pack>"

    def __reduce__(self) -> tuple[object, ...]:
        return pack, (self.name, self.faces, self.suits)


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def _most_words(texts: list[str]) -> int:
    """Of any card's text. Cards are written with spaces between, so a row of them must have only one reading."""
    whole, firsts = set(texts), {text.split(" ")[0] for text in texts}
    for text in texts:
        words = text.split(" ")
        if words != text.split():
            raise RulesFault(f"A card's text is words with one space between them, not {quote(text)}.")
        for count in range(1, len(words)):
            start = " ".join(words[:count])
            if start in whole and words[count] in firsts:
                raise RulesFault(
                    f"In a move, {quote(text)} could be read as {quote(start)} and another card. "
                    f"Write its text as {quote('-'.join(words))}: its name may keep the spaces."
                )
    return max([text.count(" ") + 1 for text in texts], default=1)


_PACKS: Final[dict[object, Pack]] = {}


def _number(face: Face, field: str) -> int:
    number = whole_number(getattr(face, field))
    if number is None:
        raise RulesFault(f"The {field} of {face.name} must be a whole number, not {quote(getattr(face, field))}.")
    return number


def pack(name: str, faces: Iterable[Face], suits: Sequence[str] = ()) -> Pack:
    """The pack with these faces. Equal packs are one object, so cards survive a pickle."""
    faces = tuple(faces)
    key = (name, repr([tuple(face) for face in faces]), tuple(suits))  # attributes have no hash, and 1 is not True
    if key not in _PACKS:
        _PACKS[key] = Pack(name, tuple(faces), tuple(suits), sum(len(known.cards) for known in _PACKS.values()))
    return _PACKS[key]


def _card_of(source: Pack, index: int) -> Card:
    return source.cards[index]


def written(cards: Iterable[Card]) -> str:
    return " ".join([card.text for card in cards])


def selections(cards: Iterable[Card], size: i64) -> list[tuple[Card, ...]]:
    """Every different way to choose `size` of `cards`, which are in order and may hold copies."""
    found: list[tuple[Card, ...]] = []
    given: list[Card] = cards if isinstance(cards, list) else list(cards)
    if 0 <= size <= len(given):
        _select(given, 0, [None] * int(size), 0, found)
    return found


def _select(cards: list[Card], start: i64, chosen: list[Any], filled: i64, found: list[tuple[Card, ...]]) -> None:
    if filled == len(chosen):
        found.append(tuple(chosen))
        return
    stop: i64 = len(cards) - len(chosen) + 1
    for place in range(start, stop + filled):
        if place == start or cards[place] is not cards[place - 1]:
            chosen[filled] = cards[place]
            _select(cards, place + 1, chosen, filled + 1, found)
