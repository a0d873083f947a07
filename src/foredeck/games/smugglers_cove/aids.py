"""Aids for Smuggler's Cove."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from foredeck.engine import Card, Move, Seat, View
from foredeck.engine.events import Announced, Counted, Event, Gathered, Moved
from foredeck.engine.zones import address, zone_name
from foredeck.games.kit.aids import Aids, Standing
from foredeck.games.kit.contests import Contest, Past, Side, calls, cards_of, moved
from foredeck.games.kit.voice import Fields, People, Voice, person, these
from foredeck.games.smugglers_cove.rules import TURNS_IN_A_ROUND, points
from foredeck.games.smugglers_cove.wording import WORDING


class CoveAids(Aids):
    def refusal(self, view: View, move: Move, voice: Voice) -> str | None:
        return voice.say("not-held", name=move.card.name)

    def facts(self, view: View, voice: Voice) -> Fields:
        return {"carried": points(view.zone("middle").cards) or None}

    def note(self, view: View, zone: str, voice: Voice) -> str | None:
        worth = points(view.zone(zone).cards) if address(zone).family in ("middle", "plunder") else 0
        return voice.say("points", points=worth) if worth else None

    def memory(self, view: View, voice: Voice) -> list[str]:
        spent: dict[Seat, list[Card]] = defaultdict(list)
        for event in view.events:
            if isinstance(event, Gathered):
                spent.clear()
            elif isinstance(event, Moved) and address(event.source).family == "bag":
                spent[address(event.source).owner] += event.cards
        others = [seat for seat in spent if seat != view.seat]
        played = [voice.say("has-played", who=person(seat), cards=these(spent[seat])) for seat in others]
        return played + super().memory(view, voice)

    def standing(self, view: View, voice: Voice) -> Standing:
        rounds, turns = divmod(view.turn - 1, TURNS_IN_A_ROUND)
        table = [voice.say("round", round=rounds + 1, turn=turns + 1)]
        if carried := points(view.zone("middle").cards):
            table.append(voice.say("carried", points=carried))
        seats = [
            [
                voice.say("coins", count=view.counter("coins", seat)),
                voice.say("plunder", points=points(view.zone("plunder", seat).cards)),
            ]
            for seat in range(view.players)
        ]
        return Standing(table, seats, [])

    def contests(self, events: Sequence[Event], past: Past, voice: Voice) -> list[Contest]:
        turn = [self._turn(events[:at], call, events[at:], voice) for at, call in calls(events, "plunders", "tie")]
        return [*turn, self._round(events, past, voice)] if any(calls(events, "plunder-total")) else turn

    def _turn(self, before: Sequence[Event], call: Announced, after: Sequence[Event], voice: Voice) -> Contest:
        sides = [Side(seat, move.cards, won=seat == call.seat) for seat, move in enumerate(moved(before, "bag"))]
        if call.call == "plunders":
            verdict = voice.say("contest.plunders", who=person(call.seat), points=call.number)
            return Contest(voice.say("contest"), sides, verdict, cards_of(moved(after, "middle")))
        left = {tie.call: tie.number for _, tie in calls(after, "carried", "unclaimed")}
        return Contest(voice.say("contest"), sides, voice.say("contest.tie", **left))

    def _round(self, events: Sequence[Event], past: Past, voice: Voice) -> Contest:
        paid = [address(event.counter).owner for event in events if isinstance(event, Counted)]
        sides = []
        for seat, (_, total) in enumerate(calls(events, "plunder-total")):
            zone = zone_name("plunder", seat)
            last = [card for move in moved(events) if move.target == zone for card in move.cards]
            note = voice.say("points", points=total.number)
            sides.append(Side(seat, sorted([*past.cards_in(zone), *last]), note, seat in paid))
        verdict = voice.say("contest.coin", who=People(tuple(paid)) if paid else None)
        return Contest(voice.say("contest.round"), sides, verdict)

    def result(self, view: View, cards: Mapping[str, list[Card]], voice: Voice) -> Contest:
        result = super().result(view, cards, voice)
        coins = [voice.say("coins", count=view.counter("coins", seat)) for seat in range(view.players)]
        return result._replace(sides=[side._replace(cards=(), note=coins[side.seat]) for side in result.sides])


AIDS = CoveAids(WORDING)
