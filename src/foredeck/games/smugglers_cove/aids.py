"""Aids for Smuggler's Cove."""

from collections import defaultdict

from foredeck.engine import Card, Move, Seat, View
from foredeck.engine.events import Gathered, Moved
from foredeck.engine.zones import address
from foredeck.games.kit.aids import Aids, Standing
from foredeck.games.kit.voice import Fields, Voice, person, these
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


AIDS = CoveAids(WORDING)
