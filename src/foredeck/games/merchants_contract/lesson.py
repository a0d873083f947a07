"""A guided first game of Merchant's Contract."""

from foredeck.engine import View
from foredeck.engine.standard import FACES, SUITS
from foredeck.games.kit.aids import own_cards
from foredeck.games.kit.lesson import Advice, Lesson, moves_with
from foredeck.games.merchants_contract.rules import PLAY


def coach(view: View) -> Advice:
    plays, hand = moves_with(view, PLAY), own_cards(view)
    if not plays:
        text = "You hold no face card, and nothing of either contract's suit. So your turn is to draw a card."
        return Advice("draw", text, view.legal_moves[0])
    move = next((play for play in plays if play.card not in FACES), plays[0])
    card, play = move.card, f"Play the {move.card.name} on the {move.zone} contract."
    if len(hand) == 1:
        return Advice("last", f"Your last card fits, and delivering it wins. {play}", move)
    if card in FACES:
        text = (
            "No number card of yours fits, but a face card or an Ace goes on either contract, and who can play must. "
            "The deck then covers it until a number card shows, so the suit may change."
        )
        return Advice("face", f"{text} {play}", move)
    fits = f"The {move.zone} contract shows {SUITS[card.suit]}, so it takes any card of that suit, high or low. {play}"
    if any(held in FACES for held in hand):
        return Advice("save", f"{fits} Save face cards and Aces: they fit anywhere.", move)
    return Advice("suit", fits, move)


LESSON = Lesson(
    seed=18,
    welcome="Be first to deliver all your cards to the two piles, called contracts.",
    coach=coach,
    farewell="That is all of Merchant's Contract. If the deck runs out, the smaller hand wins. Now try a real game.",
)
