"""Fills in templates for one listener.

    {who}               you, Bosun, or you and Bosun        {who.s}      your, Bosun's
    {who:wins|win}      the form that agrees with them
    {count:# card|# cards}, or {count:no cards|# card|# cards}
    {cards}             the 2 and 3 of spades               {cards.bare} without "the"
    {cards.then}        one by one, in their order          {cards.hand} sorted into suits
    {cards.spread}      in their order, without "the"       {count:}     nothing, but the field must be known
    {cards.held}        in the order that a hand is shown in
    {zone}              the deck, your hand, slot 5         {zone.number}
    {zone:is|are}       the form that agrees with it
    {things}            a list, with "and"                  {things.or}

The game's options are fields too. Sentences get their capitals, but a player's name is left as it is.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, Literal, NamedTuple, TypeAlias

from foredeck.engine import NOBODY, Card, RulesFault, Seat, Setup
from foredeck.engine.seats import MOST_SEATS
from foredeck.engine.zones import address
from foredeck.games.kit.english import PHRASES
from foredeck.games.kit.nouns import Noun, noun_for, noun_for_dice
from foredeck.games.kit.wording import Template, Wording, titled

Fields: TypeAlias = Mapping[str, Any]

FIELD = re.compile(r"\{(\w+)(?:\.(\w+))?(?::([^{}]*))?\}")
SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] )|(?<=[.!?]” ))\w")
# Until a sentence is finished, a noncharacter stands for each name, so that no name is read as a template or recased.
STAND_INS = [chr(0xFDD0 + seat) for seat in range(MOST_SEATS)]


class People(NamedTuple):
    seats: tuple[Seat, ...]


class Cards(NamedTuple):
    """Some cards, which the listener may only be able to count."""

    seen: tuple[Card, ...]
    unseen: int = 0


class Place(NamedTuple):
    zone: str


@cache
def person(seat: Seat | None) -> People | None:
    return None if seat is None or seat == NOBODY else People((seat,))


def these(cards: Iterable[Card]) -> Cards:
    return Cards(tuple(cards))


class Voice:
    def __init__(
        self,
        wording: Wording,
        setup: Setup,
        seat: Seat | None,
        names: Sequence[str] = (),
        sort: Literal["rank", "suit"] = "rank",
    ) -> None:
        self.sort = sort  # of a hand, as the game's layout has it
        self.wording = wording
        self.setup = setup
        self.seat = seat
        self.nameless = self  # the voice that it was named from, under which unfinished phrases can be remembered
        self._filled: Callable[..., str] = self._fill
        self.names = [
            names[other] if other < len(names) and names[other] else self.phrase("player", number=other + 1)
            for other in range(setup.players)
        ]

    def remember(self, phrases: int) -> "Voice":
        """Keep so many filled templates, for a voice that will say the same things again."""
        self._filled = lru_cache(phrases, typed=True)(self._fill)
        return self

    def say(self, key: str, /, **fields: Any) -> str:
        """The sentence of this name: the game's own, or else the standard one."""
        return self.finish(self.phrase(key, **fields))

    def phrase(self, key: str, /, **fields: Any) -> str:
        """The same, unfinished, to be a field of another."""
        template = self.wording.phrases.get(key, PHRASES.get(key))
        text = None if template is None else self.fill(template, fields)
        if text is None:
            raise RulesFault(f"The wording has no phrase {key} that can be filled from {sorted(fields)}.")
        return text

    def template(self, *keys: str) -> Template | None:
        """The first of these that there is."""
        for key in keys:
            for phrases in (self.wording.phrases, PHRASES):
                if key in phrases:
                    return phrases[key]
        return None

    def fill(self, template: Template, fields: Fields) -> str | None:
        """None if the template needs a field that is not known."""
        for text in (template,) if isinstance(template, str) else template:
            values = []
            for name in fields_in(text):
                value = fields[name] if name in fields else self.setup.options.get(name)
                if value is None:
                    break
                values.append(tuple(value) if type(value) is list else value)
            else:
                try:
                    return self._filled(text, *values) if values else text
                except TypeError:  # a value that cannot be remembered
                    return self._fill(text, *values)
        return None

    def _fill(self, text: str, *values: Any) -> str:
        known = dict(zip(fields_in(text), values, strict=True))
        return FIELD.sub(lambda field: self._word(known[field[1]], field[2], field[3]), text)

    def named(self, names: Sequence[str]) -> "Voice":
        """The same voice at another table. Unfinished phrases hold no names, so the two share those they have made."""
        voice = Voice(self.wording, self.setup, self.seat, names, self.sort)
        voice.nameless, voice._filled = self, self._filled
        return voice

    def finish(self, text: str) -> str:
        text = _with_capitals(text)
        if not text.isascii():
            for stand_in, name in zip(STAND_INS, self.names, strict=False):
                text = text.replace(stand_in, name)
        return text

    def counted(self, family: str, value: int) -> int | str:
        """A counter's value, or the game's word for it."""
        words = self.wording.values.get(family, ())
        return words[value] if 0 <= value < len(words) else value

    def listed(self, words: Sequence[str], joint: str = "and") -> str:
        if len(words) < 2:
            return "".join(words)
        comma = "; " if any(", " in word for word in words) else ", "
        return self.phrase(joint if comma == ", " else f"{joint}.long", most=comma.join(words[:-1]), last=words[-1])

    def _word(self, value: Any, form: str | None = None, choices: str | None = None) -> str:
        if choices is not None:
            return self._agreeing(value, choices.split("|")) if choices else ""
        match value:
            case People():
                return self._people(value.seats, form)
            case Card():
                return self._cards(Cards((value,)), form)
            case Cards():
                return self._cards(value, form)
            case Place():
                return str(address(value.zone).number) if form == "number" else self._place(value.zone)
            case list() | tuple():
                if form in ("or", None):
                    return self.listed([self._word(item) for item in value], form or "and")
                return self.listed([self._word(item, form) for item in value])
        return str(value)

    def _agreeing(self, value: Any, choices: list[str]) -> str:
        if isinstance(value, People):
            return choices[0] if len(value.seats) == 1 and value.seats[0] != self.seat else choices[-1]
        if isinstance(value, Place):
            return choices[-1] if self._noun(value.zone).plural else choices[0]
        if isinstance(value, Cards):
            value = len(value.seen) + value.unseen
        count = len(value) if isinstance(value, list | tuple) else value
        form = choices[0] if count == 0 and len(choices) > 2 else choices[-2:][0] if count == 1 else choices[-1]
        return form.replace("#", str(count))

    def _people(self, seats: Sequence[Seat], form: str | None) -> str:
        you, other = ("your", "name.s") if form == "s" else ("you", "name")
        seats = sorted(seats, key=lambda seat: seat != self.seat)  # "you and Cook"
        return self.listed(
            [self.phrase(you) if seat == self.seat else self.phrase(other, name=STAND_INS[seat]) for seat in seats]
        )

    def _noun(self, zone: str) -> Noun:
        family, _, number = address(zone)
        label, card = self.wording.zones.get(family) or titled(family), self.setup.box.pack.by_text.get(family)
        if card is not None and is_titled(card) and label == titled(family):
            return noun_for(card.name, is_a_card=True)
        noun = noun_for(label, number > 0)
        return noun_for_dice(noun) if family in self.setup.dice else noun

    def _place(self, zone: str) -> str:
        family, owner, number = address(zone)
        noun = self._noun(zone)
        shape = ("zone.owned" if owner != NOBODY else "zone.shared") + (".numbered" if number else "")
        shape = "zone.title" if noun.numbered and shape == "zone.shared" else shape
        fields = {"who": person(owner), "label": noun.words, "number": number}
        return self.fill(self.template(f"zone:{family}", shape) or "", fields) or noun.words

    def _cards(self, cards: Cards, form: str | None) -> str:
        if cards.unseen or not cards.seen:
            return self.phrase("unseen", count=len(cards.seen) + cards.unseen)
        if form == "then":
            return self.phrase("then").join(self._card(card, "card") for card in cards.seen)
        if form == "spread":
            return ", ".join(self._card(card, "card.bare") for card in cards.seen)
        if form == "held" and self.sort == "rank":
            return self._by_rank(cards.seen)
        if form in ("hand", "held"):
            return self._by_suit(cards.seen)
        key = "card.bare" if form == "bare" else "card"
        together = self._together(cards.seen)
        if together is not None:
            return together if form == "bare" else self.phrase("cards", name=together)
        copies = Counter(cards.seen)
        # Single cards go first, since "2 copies of Salt and Amber" might be two of each.
        kinds = sorted(copies, key=lambda card: is_titled(card) and copies[card] > 1)
        return self.listed([self._card(card, key, copies[card]) for card in kinds])

    def _card(self, card: Card, key: str, copies: int = 1) -> str:
        key = key if copies == 1 else "copies"
        takes_no_article = (is_titled(card) and not rank_and_suit(card)) or card.name.lower().startswith("the ")
        titled_key = "card.titled" if copies == 1 else "copies.titled"
        usual = titled_key if takes_no_article and key not in self.wording.phrases else key
        template = self.template(f"{key}:{card.text}", usual) or ""
        return self.fill(template, {"name": card.name, "rank": card.rank, "count": copies}) or card.name

    def _together(self, cards: Sequence[Card]) -> str | None:
        """Different cards of one suit or of one rank, named in one breath."""
        parts = [rank_and_suit(card) for card in cards]
        ranks, suits = ([part[index] for part in parts if part] for index in (0, 1))
        if len(cards) < 2 or len(ranks) < len(cards) or len(set(cards)) < len(cards):
            return None
        if len(set(suits)) == 1:
            return self.phrase("of", ranks=ranks, suits=suits[0])
        if len(set(ranks)) == 1 and len(cards) > 2:
            return self.phrase("of.suits", rank=ranks[0], suits=[self.phrase("of.suit", suit=suit) for suit in suits])
        return None

    def _by_rank(self, cards: Sequence[Card]) -> str:
        """In the pack's order, with neighbours of one rank or of one suit named in one breath."""
        ordered = sorted(cards, key=lambda card: card.index)
        groups: list[str] = []
        for has_suit, group in groupby(ordered, lambda card: rank_and_suit(card) is not None):
            some = list(group)
            groups += self._in_breaths(some) if has_suit else [self._cards(these(some), "bare")]
        return "; ".join(groups)

    def _in_breaths(self, cards: Sequence[Card]) -> list[str]:
        runs: list[tuple[list[str], list[str]]] = []  # ranks and suits, with only one of either
        for rank, named in groupby(filter(None, map(rank_and_suit, cards)), itemgetter(0)):
            suits = [suit for _, suit in named]
            for some in [suits] if len(set(suits)) == len(suits) else [[suit] for suit in suits]:  # copies go singly
                if len(some) == 1 and runs and runs[-1][1] == some:
                    runs[-1][0].append(rank)
                else:
                    runs.append(([rank], some))
        return [
            self.phrase("of.suits", rank=ranks, suits=[self.phrase("of.suit", suit=suit) for suit in suits])
            for ranks, suits in runs
        ]

    def _by_suit(self, cards: Sequence[Card]) -> str:
        suits: dict[str, list[str]] = {}
        loose: list[Card] = []
        for card in sorted(cards, key=lambda card: (card.suit, card.index)):
            parts = rank_and_suit(card)
            if parts is None:
                loose.append(card)
            else:
                suits.setdefault(parts[1], []).append(parts[0])
        groups = [self.phrase("of", ranks=ranks, suits=suit) for suit, ranks in suits.items()]
        return "; ".join([*groups, self._cards(these(loose), "bare")] if loose else groups)


@lru_cache(maxsize=4096)
def fields_in(template: Template) -> tuple[str, ...]:
    text = template if isinstance(template, str) else " ".join(template)
    return tuple(dict.fromkeys(name for name, _, _ in FIELD.findall(text)))


@lru_cache(maxsize=4096)
def _with_capitals(text: str) -> str:
    return SENTENCE_START.sub(lambda letter: letter[0].upper(), text)


def rank_and_suit(card: Card) -> tuple[str, str] | None:
    """The two parts of a name such as "Queen of spades"."""
    rank, _, suit = card.name.partition(" of ")
    is_its_suit = card.suit >= 0 and suit.casefold() in map(str.casefold, card.pack.suits)  # not in "Book of Spells"
    return (rank, suit) if suit and (is_its_suit or not is_titled(card)) else None


def is_titled(card: Card) -> bool:
    """Whether its name is a title, as a sheet's are. No article or plural is right for every title."""
    return card.pack.faces[card.index].attributes is not None
