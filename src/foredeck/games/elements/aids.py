"""Aids for Elements."""

from foredeck.engine import Card, Move, Seat, View
from foredeck.engine.zones import address, zone_name
from foredeck.games.elements.tarot import SUITS, partner
from foredeck.games.elements.wording import WORDING
from foredeck.games.kit.aids import Aids, Standing, count_in, held_by, own_cards
from foredeck.games.kit.voice import Fields, Voice, person, rank_and_suit, these


def still_sought(view: View, seat: Seat) -> list[Card]:
    """The cards that a player has asked for, and is known still to hold the partner of.

    Only seeking tells of a card in a hand, short of deducing it, so the game so far need not be gone through.
    """
    told = [view.knowledge.known(place) for place in view.knowledge.zones.get(zone_name("hand", seat), ())]
    return [partner(card) for card in told if card is not None]


class ElementsAids(Aids):
    def refusal(self, view: View, move: Move, voice: Voice) -> str | None:
        if move.seat == view.seat:
            return voice.say("yourself")
        key = "already-held" if move.card in own_cards(view) else "no-partner"
        return voice.say(key, card=move.card, partner=partner(move.card))

    def facts(self, view: View, voice: Voice) -> Fields:
        return {"only": person(view.legal_moves[0].seat) if view.players == 2 else None}

    def preview(self, view: View, move: Move, voice: Voice) -> str | None:
        known = move.card in view.zone("hand", move.seat).cards
        return voice.say("pairs-with.known" if known else "pairs-with", card=partner(move.card), who=person(move.seat))

    def note(self, view: View, zone: str, voice: Voice) -> str | None:
        family, owner, _ = address(zone)
        sought = still_sought(view, owner) if family == "hand" and owner != view.seat else []
        return voice.say("seeking", cards=these(sought)) if sought else None

    def memory(self, view: View, voice: Voice) -> list[str]:
        lines = [
            voice.say("holds", who=person(seat), sought=card, held=partner(card))
            for seat in range(view.players)
            if seat != view.seat
            for card in still_sought(view, seat)
        ]
        laid = sorted(card for seat in range(view.players) for card in view.zone("pairs", seat).cards)
        for suit in range(0, len(SUITS), 2):  # each is followed by its opposite
            if ranks := [parts[0] for card in laid if card.suit == suit and (parts := rank_and_suit(card))]:
                lines.append(voice.say("laid", suits=SUITS[suit : suit + 2], ranks=ranks))
        return lines

    def standing(self, view: View, voice: Voice) -> Standing:
        goal = view.setup.number("pairs_to_win")
        seats = [
            [
                voice.say("left", count=held_by(view, seat)),
                voice.say(
                    "pairs.of" if goal else "pairs", count=count_in(view, zone_name("pairs", seat)) // 2, goal=goal
                ),
            ]
            for seat in range(view.players)
        ]
        return Standing([voice.say("deck", count=count_in(view, "deck"))], seats, [])


AIDS = ElementsAids(WORDING)
