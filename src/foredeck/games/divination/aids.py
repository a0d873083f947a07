"""Aids for Divination of Souls."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from foredeck.engine import Card, CardSet, Move, View, ZoneView
from foredeck.engine.events import Event, Played, Ruled
from foredeck.engine.standard import JOKER, SUITS
from foredeck.engine.zones import address, zone_name
from foredeck.games.divination import rules
from foredeck.games.divination.wording import WORDING
from foredeck.games.kit.aids import Aids, Standing, count_in, held_by, own_cards
from foredeck.games.kit.contests import Contest, Past, Side, calls, moved
from foredeck.games.kit.voice import Fields, Voice, person, these

SLOTS = {number: zone_name("slot", number=number) for number in range(1, 17)}


def is_filled(view: View, number: int) -> bool:
    return count_in(view, SLOTS[number]) > 0


def remembered(slot: ZoneView, voice: Voice) -> str | None:
    """What the seat can tell of the soul in a slot, if that is of any use."""
    return _in_common(slot.possible()[0], voice.nameless) if slot.places else None


@lru_cache(maxsize=4096)
def _in_common(possible: CardSet, voice: Voice) -> str | None:
    suits = {card.suit for card in possible}
    if len(possible) <= 2:
        return voice.phrase("one-of", cards=possible.cards)
    facts = [voice.phrase("of-suit", suit=SUITS[min(suits)])] if len(suits) == 1 else []
    if not possible & rules.QUEENS:
        facts.append(voice.phrase("no-queen"))
    return ", ".join(facts) or None


class DivinationAids(Aids):
    def refusal(self, view: View, move: Move, voice: Voice) -> str | None:
        verb, hand = move.verb, own_cards(view)
        if verb not in view.step.verbs:
            return voice.say(f"now:{view.step.name}")
        for card in [JOKER] if verb is rules.PLAY_JOKER else move.cards:
            if card not in hand:
                return voice.say("not-held", card=card)
        if verb is rules.DECLARE:
            return voice.say("suit-taken", suit=move.choice)
        if verb is rules.CHALLENGE:
            return voice.say("only-numbers.joker" if move.card is JOKER else "only-numbers")
        if verb is rules.RELEASE:
            return voice.say("release-stuck" if move.card in rules.SOULS else "release-soul")
        if verb is rules.PASS:
            return voice.say("must-answer", cards=[legal.card for legal in view.legal_moves])
        if verb is rules.ANSWER:
            challenge = view.zone("played").cards[0]
            key = "needs-higher" if rules.answers_to(challenge) else "unbeatable"
            return voice.say(key, challenge=challenge, suit=SUITS[challenge.suit], rank=challenge.rank)
        return voice.say("only-queen") if verb is rules.RETURN else self._wrong_slots(view, move.numbers, voice)

    def _wrong_slots(self, view: View, numbers: tuple[int, ...], voice: Voice) -> str:
        for number in numbers:
            if number not in SLOTS:
                return voice.say("no-slot")
            if not is_filled(view, number):
                return voice.say("empty-slot", number=number)
            if number == view.memos["returned_to"]:
                return voice.say("just-returned", number=number)
        return voice.say("two-slots" if len(set(numbers)) == 1 else "lower-first")

    def facts(self, view: View, voice: Voice) -> Fields:
        verbs = {move.verb for move in view.legal_moves}
        return {
            "or_joker": voice.phrase("or-joker") if rules.PLAY_JOKER in verbs else "",
            "stuck": voice.phrase("stuck") if rules.RELEASE in verbs else None,
            "challenger": voice.phrase("any-card" if view.setup.flag("soul_challenges") else "a-number"),
            "challenge": next(iter(view.zone("played").cards), None),
            "answers": [move.card for move in view.legal_moves if move.verb is rules.ANSWER] or None,
        }

    def preview(self, view: View, move: Move, voice: Voice) -> str | None:
        if move.verb is rules.TAKE:
            what = remembered(view.zone(SLOTS[move.number]), voice)
            return None if what is None else voice.say("is", what=what)
        if move.verb is rules.CHALLENGE and view.seat is not None:
            theirs = view.zone("hand", 1 - view.seat).cards
            called = [card for card in theirs if card in rules.souls_of(move.card.suit)]
            return voice.say("calls-back", cards=these(called)) if called else None
        if move.cards and move.card in rules.SOULS:
            return voice.say("goes-back", number=next(number for number in SLOTS if not is_filled(view, number)))
        return None

    def note(self, view: View, zone: str, voice: Voice) -> str | None:
        what = remembered(view.zone(zone), voice) if address(zone).family == "slot" else None
        return None if what is None else voice.finish(what)

    def memory(self, view: View, voice: Voice) -> list[str]:
        alike: dict[str, list[int]] = {}
        for zone in view.zones.values():
            if zone.family.name == "slot" and (what := remembered(zone, voice)):
                alike.setdefault(what, []).append(zone.number)
        slots = [voice.say("slots", numbers=numbers, what=what) for what, numbers in alike.items()]
        return slots + super().memory(view, voice)

    def standing(self, view: View, voice: Voice) -> Standing:
        seats = [[voice.say("standing.cards", count=held_by(view, seat))] for seat in range(view.players)]
        own: list[str] = []
        for seat, lines in enumerate(seats):
            queens = sum(card in rules.QUEENS for card in view.zone("hand", seat).cards)
            if seat == view.seat:
                own.append(voice.say("queens", count=queens))
            elif queens:
                lines.append(voice.say("queens.known", count=queens))
        return Standing([voice.say("souls", count=sum([count_in(view, slot) for slot in SLOTS.values()]))], seats, own)

    def contests(self, events: Sequence[Event], past: Past, voice: Voice) -> list[Contest]:
        found = []
        for at, call in calls(events, "scried", "wins-hand"):
            story, who = [*past.events, *events[:at]], person(call.seat)
            moves = [event for event in story if isinstance(event, Played)][-2:]
            turned = moved(story, target="played")
            if call.call == "scried":
                notes = [voice.say("contest.declared", suit=move.args[0]) for move in moves]
                sides = [
                    Side(seat, turned[-1].cards * (seat == call.seat), notes[seat], seat == call.seat)
                    for seat in (0, 1)
                ]
                found.append(Contest(voice.say("contest.scry"), sides, voice.say("contest.first", who=who)))
            else:
                played = [move.cards for move in turned[-2:]] if moves[1].verb == "answer" else [turned[-1].cards, ()]
                sides = [
                    Side(move.seat, cards, voice.say(f"contest.{move.verb}"), move.seat == call.seat)
                    for move, cards in zip(moves, played, strict=True)
                ]
                soul = not any(isinstance(event, Ruled) and event.ruling == "DS9" for event in events)
                found.append(Contest(voice.say("contest"), sides, voice.say("contest.won", who=who, soul=soul or None)))
        return found

    def result(self, view: View, cards: Mapping[str, list[Card]], voice: Voice) -> Contest:
        result = super().result(view, cards, voice)
        queens = [sum(card in rules.QUEENS for card in side.cards) for side in result.sides]
        sides = [side._replace(note=voice.say("result.queens", count=queens[side.seat])) for side in result.sides]
        return result._replace(sides=sides)


AIDS = DivinationAids(WORDING)
