"""What each word or phrase can mean in a game."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from foredeck.catalog.shelf import Entry
from foredeck.engine import Card
from foredeck.games.kit import english, everyday
from foredeck.games.kit.voice import is_titled, rank_and_suit
from foredeck.language.game_wording import wording_of
from foredeck.language.parsing.tokens import NUMBERS, Words, words_of

# A card, a rank and a suit each stand for a set of cards. A tag such as "slot" says what the next number is,
# and a place is a pile that can be named beside its verb. A filler's value is its part in english.SMALL_WORDS.
Role: TypeAlias = Literal["verb", "card", "rank", "suit", "seat", "name", "number", "tag", "place", "range", "filler"]


class Meaning(NamedTuple):
    kind: Role
    value: Any = None
    leads: bool = False  # of a suit: it may stand before its rank, as the p of "p2" may not
    plural: bool = False  # of a rank or a suit


NOUNS = ("thing", "pile", "a card")
Lexicon: TypeAlias = dict[Words, list[Meaning]]
# They mean something in every game, so none of them alone stands for a player.
TABLE_WORDS = frozenset(
    " ".join(
        [
            *(english.PRONOUNS, english.PEOPLE, english.NEGATIONS, english.QUESTION_WORDS, english.HEDGES),
            *(english.NUMBER_WORDS, *english.SMALL_WORDS.values(), *english.SEAT_WORDS, *english.LIST_WORDS),
            *(*english.YES, *english.NO, *english.COMMANDS),
        ]
    ).split()
)
COMMON_WORDS = TABLE_WORDS.union(
    *map(str.split, (english.AUXILIARIES, english.READING, english.BESIDE_A_CARD, english.LOOKING, english.BURIED)),
    *[words_of(cue) for cues in english.TOPICS.values() for cue in cues],
)


@lru_cache(maxsize=64)
def lexicon_of(entry: Entry) -> Lexicon:
    box, wording = entry.box, wording_of(entry)
    lexicon: Lexicon = defaultdict(list)

    def learn(text: str, *meanings: Meaning) -> None:
        if not meanings or not words_of(text):
            return
        known = lexicon[words_of(text)]
        known += [meaning for meaning in meanings if meaning not in known]

    for text, meaning in _card_words(box.pack.cards):
        learn(text, meaning)
    for name, verb in box.verbs.items():
        for text in (name, name.replace("-", " "), wording.verbs[name]):
            learn(text, Meaning("verb", name))
        for param in verb.params:
            for choice in param.names:
                for text in (choice, choice.replace("-", " "), wording.zones.get(choice, choice)):
                    learn(text, Meaning("name", choice))
            if param.of in box.verbs:  # "discard 7" is no way to take 7 from the discard
                learn(param.of, Meaning("place", name))
            elif param.of:
                verbs = frozenset(
                    key for key, other in box.verbs.items() if any(p.of == param.of for p in other.params)
                )
                learn(param.of, Meaning("tag", verbs))
                learn(param.of + english.PLURALS[0], Meaning("tag", verbs))
    for word, number in NUMBERS.items():
        ranks = lexicon.get((str(number),), [])
        learn(word, Meaning("number", number), *ranks)
        for ending in english.PLURALS:
            learn(word + ending, *[rank._replace(plural=True) for rank in ranks])
    for word, part in english.RANGE_WORDS.items():
        learn(word, Meaning("range", part))
    for part, words in english.SMALL_WORDS.items():
        for word in words.split():
            if word not in box.verbs:
                learn(word, Meaning("filler", part))
    for word in [word for word, meant in wording.synonyms.items() if not meant]:
        learn(word, Meaning("filler", "thing"))
    for (word, *rest), meanings in list(lexicon.items()):
        # "a 7" and "a heart" have an article, but "a h" and "a of hearts" are an Ace.
        is_noun = word.isdecimal() or (len(word) > 2 and not word.endswith(english.PLURALS[0]))
        nouns = [one for one in meanings if one.kind in ("card", "rank", "suit", "tag") or one.value in NOUNS]
        if is_noun and not rest:
            learn(f"{english.ARTICLE} {word}", *nouns)
        if {"card", "verb"} <= {one.kind for one in meanings}:  # "the joker" may be a move, as "the draw" may not
            for article in english.SMALL_WORDS["the"].split():
                learn(" ".join([article, word, *rest]), *meanings)
    for word, meant in [*english.SYNONYMS.items(), *wording.synonyms.items()]:
        for meaning in list(lexicon.get(words_of(meant), [])):
            # "deck" may stand for a draw, but it is still the name of a pile, and no order.
            is_place = meaning.kind == "verb" and word in wording.zones and not box.verbs[meaning.value].params
            learn(word, Meaning("place", meaning.value) if is_place else meaning)
    for meant, others in everyday.VERBS.items():
        for text in others.split(", "):
            if words_of(text) not in lexicon:
                learn(text, *[one for one in lexicon.get((meant,), []) if one.kind in ("verb", "filler")])
    if not any({"card", "cards"} & set(verb.kinds) for verb in box.verbs.values()):
        for text, meaning in _ranks_as_choices(lexicon):
            learn(text, meaning)
    if (english.ARTICLE,) not in lexicon and any(map(is_titled, box.pack.cards)):  # no Ace goes by it
        learn(english.ARTICLE, Meaning("filler", "the"))
    taken = TABLE_WORDS.union(*map(words_of, [*wording.zones.values(), *wording.counters.values()]))
    for short, cards in _short_names(box.pack.cards).items():
        if short not in lexicon and not taken.issuperset(short):
            lexicon[short].append(Meaning("card", frozenset(cards)))
    return dict(lexicon)


def _short_names(cards: Sequence[Card]) -> dict[Words, set[Card]]:
    """A sheet's card also goes by any word of its name, and without its accents."""
    found: dict[Words, set[Card]] = defaultdict(set)
    for card in filter(is_titled, cards):
        plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", card.name))
        for words in (words_of(card.name), words_of(plain), words_of(re.sub("['’]", "", plain).replace("-", " "))):
            parts = [(word,) for word in words if len(word) > 2 and word.isalpha() and word not in COMMON_WORDS]
            for short in (words, *parts):
                found[short].add(card)
    return found


def _ranks_as_choices(lexicon: Lexicon) -> list[tuple[str, Meaning]]:
    """Where a choice is named for a rank, as Go Fish's "threes" is, so is it by "3", "a three" and "3s"."""
    ranks = {words: one.value for words, meanings in lexicon.items() for one in meanings if one.kind == "rank"}
    choices = {rank: one for words, rank in ranks.items() for one in lexicon[words] if one.kind == "name"}
    found = []
    for words, rank in ranks.items():
        text = " ".join(words)
        if rank in choices and (len(text) > 1 or text.isdecimal()):
            found += [(text + ending, choices[rank]) for ending in ("", "'s", *["s"] * text.isdecimal())]
    return found


def _card_words(cards: Sequence[Card]) -> list[tuple[str, Meaning]]:
    found: list[tuple[str, Meaning]] = []
    names = {words_of(card.name) for card in cards}
    parts: dict[tuple[Role, str], set[Card]] = defaultdict(set)
    for card in cards:
        spoken = rank_and_suit(card)
        # "7h" is found as a rank and a suit; "qs" is one word.
        texts = [card.text] if spoken is None or len(words_of(card.text)) == 1 else []
        if spoken is None:
            texts += [card.name, card.name + english.PLURALS[0]]
            if is_titled(card):
                texts += [card.name + english.PLURALS[1], re.sub("y$", "ies", card.name)]
            if not card.pack.suits and card.rank:
                parts["rank", str(card.rank)].add(card)
        elif is_titled(card):
            texts += [card.text, card.name]
            parts["rank", spoken[0]].add(card)
            parts["suit", spoken[1]].add(card)
        else:
            rank, suit = spoken
            for word in (rank, card.text[:-1], *([] if rank.isdecimal() else [rank + english.PLURALS[0]])):
                parts["rank", word].add(card)
            for word in (suit, card.text[-1], suit.removesuffix(english.PLURALS[0])):
                parts["suit", word].add(card)
            texts += [word + card.text[-1] for word, meant in english.SYNONYMS.items() if meant == rank]
        if is_titled(card):  # "Coins" may be a card of its own, and no plural of "Coin"
            texts = [text for text in texts if words_of(text) not in names or words_of(text) == words_of(card.name)]
        found += [(text, Meaning("card", frozenset([card]))) for text in texts]
    for (kind, word), members in parts.items():
        leads = kind == "suit" and word.lower() not in english.SEAT_WORDS
        plural = len(word) > 2 and word.endswith(english.PLURALS[0])
        found.append((word, Meaning(kind, frozenset(members), leads, plural)))
    return found


def seat_words(names: Sequence[str], own: int | None) -> Lexicon:
    """Each seat's name, each word of it, and "p2" or "player 2"; and "myself" for the speaker's own."""
    lexicon: Lexicon = defaultdict(list)
    if own is not None:
        lexicon[(english.MYSELF,)].append(Meaning("seat", own))
    for seat, name in enumerate(names):
        whole = words_of(name)
        parts = [(word,) for word in whole if len(word) > 2 and word.isalpha() and word not in TABLE_WORDS]
        for words in {whole, *parts, *[(word, str(seat + 1)) for word in english.SEAT_WORDS]}:
            if words:
                lexicon[words].append(Meaning("seat", seat))
    return dict(lexicon)
