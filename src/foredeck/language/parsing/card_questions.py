"""Lines that ask what cards say: "what does Old Mill do", "read the market", "how many Salt are left"."""

from collections.abc import Sequence

from foredeck.catalog.shelf import entry_of
from foredeck.engine import Card, View
from foredeck.games.kit import english
from foredeck.games.kit.voice import Place, Voice, is_titled
from foredeck.language.card_text import card_sentence
from foredeck.language.parsing.commands import Command
from foredeck.language.parsing.lexicon import Lexicon
from foredeck.language.parsing.subjects import Subject
from foredeck.language.parsing.tokens import Words, has_phrase, stem, words_of
from foredeck.language.sights import Sight

READING, ASKING = set(english.READING.split()), set(english.ASKING_ABOUT.split())
BESIDE = {*READING, *ASKING, *english.BESIDE_A_CARD.split()}


def card_question(view: View, voice: Voice, words: Words, lexicons: Sequence[Lexicon], marked: bool) -> Command | None:
    """Only in a game whose cards say more than their names."""
    if not any(is_titled(card) or card.description for card in view.setup.box.pack.cards):
        return None
    cards, rest = _named(words, lexicons[0])
    said = set(rest)
    asks_what_it_does = "what" in said and rest[-1] in english.WHAT_THEY_DO
    if not (asks_what_it_does or "card" in said):  # "the market" is more likely the zone than a card of that name
        labels = {words_of(label) for label in [*voice.wording.zones.values(), *voice.wording.counters.values()]}
        cards = [card for card in cards if words_of(card.name) not in labels]
    if cards and {*said, *words[:1]} & {move.verb.name for move in view.legal_moves if move.cards}:
        return None
    is_reading = bool(READING & said) or asks_what_it_does
    is_counting = any(has_phrase(rest, phrase) for phrase in english.COUNTING) or ("how" in said and "left" in said)
    if cards and is_counting and not said & _attribute_words(cards):
        return _told([_whereabouts(view, voice, card) for card in cards])
    about = {stem(word) for word in said - BESIDE} - {*map(stem, _attribute_words(cards))}
    if cards and (is_reading or (not about and (ASKING & said or (marked and not rest)))):
        return _told([card_sentence(entry_of(view.setup), card) for card in cards])
    if not is_reading:
        return None
    subject = tuple(word for word in words if word not in READING and word not in english.WHAT_THEY_DO)
    zones = [thing for thing in Subject(view, voice, subject or words, lexicons).things if thing.zone]
    if not zones and set(subject) <= BESIDE and (not subject or {"card", "cards"} & said):
        hand = Subject(view, voice, ("my", english.HAND), lexicons).things
        zones = [thing for thing in hand if thing.zone]
    own = [zone for zone in zones if zone.owner == view.seat and zone.query == "hand"]
    return Command("table", things=tuple(zone._replace(detail="full") for zone in own or zones)) if zones else None


def _named(words: Words, lexicon: Lexicon) -> tuple[list[Card], Words]:
    """The cards that a line names, and its other words."""
    cards: list[Card] = []
    rest: list[str] = []
    while words:
        for stop in range(len(words), 0, -1):
            if meant := [card for one in lexicon.get(words[:stop], ()) if one.kind == "card" for card in one.value]:
                cards += sorted(meant)
                break
        else:
            rest.append(words[0])
        words = words[stop:]
    return list(dict.fromkeys(cards)), tuple(rest)


def _attribute_words(cards: list[Card]) -> set[str]:
    return {word for card in cards for name in card.attributes for word in words_of(name)}


def _whereabouts(view: View, voice: Voice, card: Card) -> str:
    places = [
        voice.phrase("card.count", count=zone.cards.count(card), zone=Place(name))
        for name, zone in view.zones.items()
        if zone.visible and card in zone.cards
    ]
    return voice.say("card.counts", name=card.name, places=places or None)


def _told(lines: list[str]) -> Command:
    return Command("table", things=tuple(Sight("thing", "table", text=line) for line in lines))
