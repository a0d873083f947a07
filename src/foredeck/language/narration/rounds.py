"""What goes round the table in one move: cards that are chosen together, cards that are passed on, and scores."""

from itertools import takewhile
from typing import NamedTuple

from foredeck.engine import Seat
from foredeck.engine.events import Counted, Moved, Played
from foredeck.engine.zones import address
from foredeck.games.kit import english
from foredeck.games.kit.aids import is_hand
from foredeck.games.kit.voice import Cards, People, Voice, person
from foredeck.language.narration.event_fields import DescribedEvent
from foredeck.language.narration.routines import Told

MANY_SCORES = 3


class Gift(NamedTuple):
    giver: Seat
    taker: Seat
    cards: Cards
    whole: bool  # it is all that the giver had held


def round_at(voice: Voice, described: list[DescribedEvent], start: int) -> Told | None:
    choices = list(takewhile(_names_cards, described[start:]))
    after = start + len(choices)
    gifts, stop = _gifts(voice, described, after)
    if not choices or _were_chosen(gifts, choices):
        return _passing(voice, gifts, stop) or _scores(voice, described, start)
    return _picked(voice, choices, described, after) if len(choices) > 1 else None


def _names_cards(one: DescribedEvent) -> bool:
    return isinstance(one.event, Played) and one.fields["of_cards"]


def _holder(voice: Voice, zone: str) -> Seat | None:
    """Only of a plain hand. In any other zone, the listener needs its name, its places or its cards."""
    family = voice.setup.family_of(zone)
    is_plain = english.HAND in family.name and family.shape == "hand" and family.seen_by == "owner"
    return address(zone).owner if is_plain and is_hand(family) else None


def _fits(choice: DescribedEvent, seat: Seat | None, cards: Cards) -> bool:
    """As far as the listener heard it."""
    return choice.fields["who"] == person(seat) and choice.fields.get("cards") in (None, cards)


def _were_chosen(gifts: list[Gift], choices: list[DescribedEvent]) -> bool:
    return len(gifts) == len(choices) and all(
        not gift.whole and any(_fits(choice, gift.giver, gift.cards) for choice in choices) for gift in gifts
    )


def _picked(voice: Voice, choices: list[DescribedEvent], described: list[DescribedEvent], at: int) -> Told | None:
    """Each seat's choice, and then each seat's card as it is laid in front of them."""
    sentences = []
    for choice, (_, moved, _, fields) in zip(choices, described[at:], strict=False):
        did = english.LAYING.get(choice.key[1])
        if not (did and isinstance(moved, Moved) and _fits(choice, _holder(voice, moved.source), fields["cards"])):
            return None
        if fields["taker"] != fields["giver"] or any(word in moved.target for word in english.DISCARDS):
            return None
        sentences.append(voice.say("laid", who=fields["giver"], did=did, cards=fields["cards"]))
    return (" ".join(sentences), at + len(choices)) if len(sentences) == len(choices) else None


def _passing(voice: Voice, gifts: list[Gift], stop: int) -> Told | None:
    """Two players swap cards, or all pass as many the same way round."""
    players = voice.setup.players
    ways = {(gift.taker - gift.giver) % players for gift in gifts}
    counts = {len(gift.cards.seen) + gift.cards.unseen for gift in gifts}
    whole = all(gift.whole for gift in gifts)
    if not gifts or (len(counts) > 1 and not whole):
        return None
    count = None if whole else min(counts)
    if len(gifts) == 2:
        sentences = [voice.say("swapped", who=People(tuple(gift.giver for gift in gifts)), count=count)]
    elif len(gifts) == players and ways in ({1}, {players - 1}):
        sentences = [voice.say("passed.on" if ways == {1} else "passed.back", count=count)]
    else:
        return None
    for gift in gifts:
        if gift.cards.seen and not (whole and gift.giver == voice.seat):  # a player knows their own last hand
            sentences.append(voice.say("got", who=person(gift.taker), cards=gift.cards, other=person(gift.giver)))
    return " ".join(sentences), stop


def _gifts(voice: Voice, described: list[DescribedEvent], start: int) -> tuple[list[Gift], int]:
    """Cards that go from hand to hand, perhaps by way of a spare zone, until each giver has been given some."""
    gifts: list[Gift] = []
    waiting: dict[str, Gift] = {}  # by spare zone
    for at, (_, event, _, fields) in enumerate(described[start:], start):
        if not isinstance(event, Moved):
            break
        giver, taker = _holder(voice, event.source), _holder(voice, event.target)
        if giver is not None:
            is_whole = not fields["left"] and all(each.taker != giver for each in gifts)
            gift = Gift(giver, giver, fields["cards"], is_whole)
        elif event.source in waiting and not fields["left"]:
            gift = waiting.pop(event.source)
        else:
            break
        if taker is None and event.target not in waiting and fields["size"] == event.count:
            waiting[event.target] = gift
        elif taker not in (None, gift.giver) and all(each.giver != gift.giver for each in gifts):
            gifts.append(gift._replace(taker=taker, cards=fields["cards"] if event.cards else gift.cards))
        else:
            break
        if not waiting and sorted(each.giver for each in gifts) == sorted(each.taker for each in gifts):
            return gifts, at + 1
    return [], start


def _scores(voice: Voice, described: list[DescribedEvent], start: int) -> Told | None:
    """One counter of several seats, unless all come to the same value."""
    first = described[start]
    if not isinstance(first.event, Counted):
        return None
    run = list(takewhile(lambda one: one.key == first.key and one.fields["who"], described[start:]))
    seats, values = ({one.fields[name] for one in run} for name in ("who", "value"))
    if len(run) < MANY_SCORES or len(seats) < len(run) or len(values) == 1:
        return None
    each = [voice.phrase("scores.one", who=one.fields["who"], value=one.fields["value"]) for one in run]
    return voice.say("scores", label=first.fields["label"], each=each), start + len(run)
