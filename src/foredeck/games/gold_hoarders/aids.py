"""Aids for Gold Hoarders' Fortune."""

from collections.abc import Mapping, Sequence

from foredeck.engine import Card, Move, View
from foredeck.engine.events import Event
from foredeck.engine.standard import ACE, JACK, NUMBERS, QUEEN, RANKS
from foredeck.engine.zones import zone_name
from foredeck.games.gold_hoarders.rules import CONTEST, RESTOCK, RETURN, is_high
from foredeck.games.gold_hoarders.wording import WORDING
from foredeck.games.kit.aids import Aids, Standing, count_in, lacking, own_cards
from foredeck.games.kit.contests import Contest, Past, Side, calls, cards_of, moved
from foredeck.games.kit.voice import Fields, Voice, person, these


def kind_of_turn(view: View) -> str:
    return "high" if is_high(view.turn) else "low"


def at_stake(view: View) -> list[Card]:
    """The treasure card that lies face up, if one does."""
    top = view.zone("treasure").places[0] if view.setup.flag("open_treasure") and view.step is CONTEST else None
    return [] if top is None else [top]


class HoardAids(Aids):
    def refusal(self, view: View, move: Move, voice: Voice) -> str | None:
        restocking = view.step is RESTOCK
        if (move.verb is RETURN) != restocking:
            return voice.say("restock-first" if restocking else "not-restocking")
        if missing := lacking(move.cards, own_cards(view)):
            return voice.say("not-held", cards=these(missing))
        if restocking:
            return voice.say("three")
        if move.card not in NUMBERS:
            return voice.say("only-numbers")
        return voice.say("forced", kind=voice.phrase(kind_of_turn(view)), **self.facts(view, voice))

    def facts(self, view: View, voice: Voice) -> Fields:
        kind, forced = kind_of_turn(view), view.setup.choice("choice") == "forced"
        return {
            "due": voice.phrase(f"{kind}.due") if forced else None,
            "wins": voice.phrase(f"{kind}.wins"),
            "cards": [move.card for move in view.legal_moves],
        }

    def standing(self, view: View, voice: Voice) -> Standing:
        reverse = not is_high(view.turn) and view.setup.choice("low_ties") == "worst-suit"
        ranks = [card.rank for card in own_cards(view)]
        stakes = [voice.say("at-stake", card=card) for card in at_stake(view)]
        return Standing(
            [voice.say(kind_of_turn(view)), *stakes, voice.say("ties.reversed" if reverse else "ties")],
            [[voice.say("kings", count=count_in(view, zone_name("kings", seat)))] for seat in range(view.players)],
            [voice.say("two-alike", rank=RANKS[rank]) for rank in (JACK, QUEEN, ACE) if ranks.count(rank) == 2],
        )

    def contests(self, events: Sequence[Event], past: Past, voice: Voice) -> list[Contest]:
        found = []
        for at, won in calls(events, "higher", "lower", "better-suit", "worse-suit"):
            turned_up = moved(events[:at], target="showdown")
            played = turned_up or moved(events[:at], "hand", "discard")
            sides = [Side(seat, move.cards, won=seat == won.seat) for seat, move in enumerate(played)]
            verdict = voice.say(f"contest.{won.call}", who=person(won.seat))
            if turned_up:
                found.append(Contest(voice.say("contest.showdown"), sides, verdict))
            else:
                *_, (_, turn) = calls(past.events, "high-turn", "low-turn")
                title = voice.say("contest", turn=turn.number, kind=voice.phrase(turn.call.removesuffix("-turn")))
                dug = cards_of(moved(events[at:], "treasure"))
                found.append(Contest(title, sides, f"{verdict} {voice.say('contest.dug', who=person(won.seat))}", dug))
        return found

    def result(self, view: View, cards: Mapping[str, list[Card]], voice: Voice) -> Contest:
        result = super().result(view, cards, voice)
        return result._replace(
            sides=[side._replace(cards=cards[zone_name("kings", side.seat)]) for side in result.sides]
        )


AIDS = HoardAids(WORDING)
