"""Aids for Merchant's Contract."""

from collections.abc import Iterable

from foredeck.engine import Card, Move, View
from foredeck.engine.events import Declared
from foredeck.engine.standard import ACE, NUMBERS, SUITS
from foredeck.games.kit.aids import Aids, Standing, count_in, held_by, moves_heard, own_cards
from foredeck.games.kit.voice import Fields, Place, Voice, person
from foredeck.games.merchants_contract.rules import DRAW, FACE_CARDS
from foredeck.games.merchants_contract.wording import WORDING

CONTRACTS = ("left", "right")


def suit_of(view: View, contract: str) -> int:
    return view.zone(contract).cards[0].suit


def is_face(view: View, card: Card) -> bool:
    return card in FACE_CARDS[view.setup.choice("aces")]


def suit_names(voice: Voice, suits: Iterable[int]) -> list[str]:
    return [voice.phrase(f"suit:{suit}") for suit in dict.fromkeys(suits)]


class ContractAids(Aids):
    def refusal(self, view: View, move: Move, voice: Voice) -> str | None:
        playable = [legal for legal in view.legal_moves if legal.verb is not DRAW]
        if move.verb is DRAW:
            return voice.say("must-play", cards=list(dict.fromkeys(legal.card for legal in playable))[:3])
        if move.card not in own_cards(view):
            return voice.say("not-held", card=move.card)
        other = next((legal.zone for legal in playable if legal.card is move.card), None)
        suits = suit_names(voice, [suit_of(view, contract) for contract in ([move.zone] if other else CONTRACTS)])
        wanted = [*[voice.phrase("a-suit", suit=suit) for suit in suits], voice.phrase("a-face")]
        if other is None:
            return voice.say("needs", wanted=wanted)
        return voice.say("other-contract", zone=Place(move.zone), wanted=wanted, card=move.card, other=Place(other))

    def facts(self, view: View, voice: Voice) -> Fields:
        left, right = (suit_of(view, contract) for contract in CONTRACTS)
        stuck = view.legal_moves[0].verb is DRAW
        return {
            "left": SUITS[left],
            "right": SUITS[right],
            "both": SUITS[left] if left == right else None,
            "missing": [*suit_names(voice, [left, right]), voice.phrase("face")] if stuck else None,
        }

    def preview(self, view: View, move: Move, voice: Voice) -> str | None:
        if move.verb is DRAW:
            return None
        if len(own_cards(view)) == 1:
            answerable = view.setup.flag("last_word") and view.seat == 0 and held_by(view, 1) == 1
            return voice.say("may-win" if answerable and move.card.rank != ACE else "wins")
        return voice.say("expires") if is_face(view, move.card) else None

    def note(self, view: View, zone: str, voice: Voice) -> str | None:
        return voice.finish(SUITS[suit_of(view, zone)]) if zone in CONTRACTS else None

    def memory(self, view: View, voice: Voice) -> list[str]:
        lines: dict[int, str] = {}
        for draw, events in moves_heard(view, DRAW.name):
            ruled_out = [card for event in events if isinstance(event, Declared) for card in event.among]
            suits = suit_names(voice, sorted(card.suit for card in ruled_out if card in NUMBERS))
            lines[draw.seat] = voice.say("drew", who=person(draw.seat), missing=[*suits, voice.phrase("face")])
        return [line for seat, line in lines.items() if seat != view.seat] + super().memory(view, voice)

    def standing(self, view: View, voice: Voice) -> Standing:
        seats = [[voice.say("to-deliver", count=held_by(view, seat))] for seat in range(view.players)]
        return Standing([voice.say("deck", count=count_in(view, "deck"))], seats, [])


AIDS = ContractAids(WORDING)
