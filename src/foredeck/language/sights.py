"""Each thing that a seat can see on the table: the words that name it, and what is said of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from foredeck.catalog.shelf import entry_of
from foredeck.engine import NOBODY, Card, Seat, View
from foredeck.engine.view import ZoneView
from foredeck.engine.zones import Family, address
from foredeck.games.kit import english
from foredeck.games.kit.aids import Standing, count_in, counter_label, counter_value, is_hand
from foredeck.games.kit.layout import Layout, Spot
from foredeck.games.kit.nouns import in_lower_case
from foredeck.games.kit.voice import Place, Voice, person, these
from foredeck.language.card_text import card_sentence
from foredeck.language.game_wording import aids_for
from foredeck.language.parsing.tokens import stem, words_of
from foredeck.language.place_text import dice_text, line_text
from foredeck.language.zone_text import Detail, row_line, zone_line

SMALL = frozenset(" ".join([*english.SMALL_WORDS.values(), english.PRONOUNS, english.NAMELESS]).split())


class Sight(NamedTuple):
    # Of two that fit a question equally, a thing comes before a line of the standing, and that before an absence.
    kind: Literal["thing", "line", "absent"]
    query: str  # the one that tells of it among much else
    terms: frozenset[str] = frozenset()  # the stems of the words that name it
    owner: Seat | None = None
    text: str = ""  # what is said of it, unless it is a zone
    zone: str = ""
    detail: Detail = "usual"
    label: str = ""

    @property
    def number(self) -> int:
        return address(self.zone).number if self.zone else 0


def sights_of(view: View, voice: Voice, standing: Standing) -> list[Sight]:
    layout: Layout = entry_of(view.setup).part("layout") or Layout()
    found: list[Sight] = []
    for family in view.setup.families.values():
        if layout.spots.get(family.name, Spot()).style == "hidden":  # its name is more likely the aim of the game
            progress = " ".join(f"{line}." for line in standing.own or standing.table)
            found.append(Sight("absent", "score", _terms_of(view, voice, family), text=progress))
        else:
            found += _zones(view, voice, family)
    return [
        *found,
        *_dice(view, voice),
        *_counters(view, voice),
        *_banners(view, voice, layout),
        *_lines(view, voice, standing),
    ]


def seat_line(voice: Voice, seat: Seat, lines: Sequence[str]) -> str:
    """The lines are finished already, and may begin with a name, so they are joined as they are."""
    return f"{voice.say('score.seat', who=person(seat))} {'; '.join(lines)}."


def describe(view: View, voice: Voice, sight: Sight, face_up: Mapping[str, Sequence[Card]] | None) -> str:
    """`face_up` has every zone's cards, for a replay that shows them all."""
    if not sight.zone:
        return sight.text
    zone = view.zone(sight.zone)
    if sight.detail == "full":
        cards = zone.cards if zone.visible else (face_up or {}).get(zone.name, ())
        if not cards:
            return describe(view, voice, sight._replace(detail="whole"), face_up)
        read_out = [card_sentence(entry_of(view.setup), card, copies) for card, copies in Counter(cards).items()]
        return "\n".join([zone_line(voice, zone.name, len(cards), cards, "count"), *read_out])
    if not zone.visible and face_up is not None and sight.detail != "count":
        cards = face_up.get(zone.name, ())
        return zone_line(voice, zone.name, len(cards), cards, "top" if sight.detail == "top" else "whole")
    if zone.family.shape == "line" and sight.detail != "count":
        return line_text(voice, zone)
    line = _contents(view, voice, zone, sight.detail)
    if sight.detail == "count":
        return line
    note = aids_for(view.setup).note(view, zone.name, voice) or ""
    if zone.cards and not zone.visible and not (note and zone.family.shape == "row"):  # a place's note names its card
        line += " " + voice.say("memory", zone=Place(zone.name), cards=these(zone.cards))
    return line if note.casefold() in line.casefold() else f"{line} {note}."


def _contents(view: View, voice: Voice, zone: ZoneView, detail: Detail) -> str:
    is_only_hand = [family for family in view.setup.families.values() if is_hand(family)] == [zone.family]
    if is_only_hand and (detail == "count" or not zone.visible):
        return voice.say("counts", who=person(zone.owner), count=len(zone))
    if detail == "usual" and not (zone.family.ordered and zone):
        detail = "whole"
    return zone_line(voice, zone.name, len(zone), zone.cards if zone.visible else (), detail)


def _zones(view: View, voice: Voice, family: Family) -> Iterator[Sight]:
    terms, names = _terms_of(view, voice, family), family.names_in_use(view.players, view.knowledge.zones)
    query = "hand" if is_hand(family) else "counts" if _is_stock(family) else "table"
    sight = Sight("thing", query, terms, label=voice.wording.zones[family.name])
    for name in names:
        owner = address(name).owner
        is_absent = family.passing and not count_in(view, name)
        yield sight._replace(
            kind="absent" if is_absent else "thing", owner=None if owner == NOBODY else owner, zone=name
        )
    if family.shape == "row" and family.seen_by != "everyone":
        sizes = {name: count_in(view, name) for name in names}
        yield sight._replace(text=row_line(voice, family, sizes))
    if family.grows:
        owners = {address(name).owner for name in names}
        for seat in range(view.players) if family.owned else [NOBODY]:
            if seat not in owners:
                text = voice.say("table.no-zones", who=person(seat), label=sight.label.lower().removesuffix("s"))
                yield sight._replace(owner=None if seat == NOBODY else seat, text=text)


def _dice(view: View, voice: Voice) -> Iterator[Sight]:
    for dice in view.dice.values():
        label = voice.wording.zones[dice.family.name]
        terms = _terms(voice, [dice.family.name, *english.DICE], label)
        yield Sight("thing", "table", terms, dice.owner, dice_text(voice, dice), label=label)


def _is_stock(family: Family) -> bool:
    return family.ordered and family.seen_by == "nobody" and family.shape != "row" and not family.passing


def _terms_of(view: View, voice: Voice, family: Family) -> frozenset[str]:
    """A zone also goes by the usual name of its kind, if no other has that name."""
    families, names = view.setup.families, [family.name]
    if is_hand(family) and english.HAND not in families:
        names.append(english.HAND)
    if _is_stock(family) and english.DECK not in families:
        names.append(english.DECK)
    if family.owned and family.seen_by == "everyone" and not family.passing:
        names.append(english.LAID)
    return _terms(voice, names, voice.wording.zones[family.name])


def _terms(voice: Voice, names: Sequence[str], label: str) -> frozenset[str]:
    others = [word for word, meant in {**english.OTHER_NAMES, **voice.wording.synonyms}.items() if meant in names]
    own = [word for name in names for word in words_of(name) if word.isalnum()]
    return _stems([*words_of(label), *[word for word in others if " " not in word]]) | frozenset(map(stem, own))


def _stems(words: Iterable[str]) -> frozenset[str]:
    return frozenset(stem(word) for word in words if word.isalpha() and word not in SMALL)


def _counters(view: View, voice: Voice) -> Iterator[Sight]:
    for counter, value in zip(view.setup.counters, view.progress.counters, strict=True):
        label, who = counter_label(voice, counter), person(counter.owner)
        said = in_lower_case(label)
        text = voice.say("counter.value", who=who, label=said, value=counter_value(voice, counter, value))
        terms = _terms(voice, [counter.family], label)
        yield Sight("thing", "score", terms, counter.owner if who else None, text, label=label)


def _banners(view: View, voice: Voice, layout: Layout) -> Iterator[Sight]:
    if layout.banners:
        now = layout.banners[(view.turn - 1) % len(layout.banners)]
        terms = _stems(word for banner in layout.banners for word in words_of(banner.title))
        yield Sight("thing", "score", terms, text=voice.say("banner", title=now.title, note=now.note or None))


def _lines(view: View, voice: Voice, standing: Standing) -> Iterator[Sight]:
    """A line goes by its own words, such as "hand limit", apart from the cards and players that it mentions."""
    mentioned = {word for text in [*voice.names, *card_names(view)] for word in words_of(text)}

    def sight(line: str, owner: Seat | None, text: str) -> Sight:
        return Sight("line", "score", _stems(word for word in words_of(line) if word not in mentioned), owner, text)

    yield from (sight(line, None, f"{line}.") for line in standing.table)
    for seat, lines in enumerate(standing.seats):
        yield from (sight(line, seat, seat_line(voice, seat, [line])) for line in lines)
    yield from (sight(line, view.seat, f"{line}.") for line in standing.own)


def card_names(view: View) -> list[str]:
    return [card.name for card in view.setup.box.pack.cards]
