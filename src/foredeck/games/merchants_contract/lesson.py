"""A guided first game of Merchant's Contract."""

from foredeck.engine import View
from foredeck.engine.standard import FACES, RANKS
from foredeck.games.kit.aids import own_cards
from foredeck.games.kit.lesson import Advice, Lesson, moves_with
from foredeck.games.merchants_contract.rules import PLAY


def coach(view: View) -> Advice:
    plays, hand = moves_with(view, PLAY), own_cards(view)
    if not plays:
        text = "You have nothing of either contract's suit, and no Jack, Queen, King or Ace. So draw a card"
        return Advice("draw", f"{text}: that is your whole turn.", view.legal_moves[0])
    move = next((play for play in plays if play.card not in FACES), plays[0])
    card, play = move.card, f"Play the {move.card.name} on the {move.zone} contract."
    if len(hand) == 1:
        return Advice("last", f"Your last card fits, and wins the game. {play}", move)
    if card in FACES:
        text = f"No number fits, but any {RANKS[card.rank]} does. The deck then covers it, so the suit may change."
        return Advice("face", f"{text} {play}", move)
    if any(held in FACES for held in hand):
        return Advice(
            "save", f"Jacks, Queens, Kings and Aces fit either contract, so save them for later. {play}", move
        )
    return Advice("suit", f"Only the suit must match. {play}", move)


LESSON = Lesson(
    seed=18,
    welcome="Be first to play all your cards on the two piles, called contracts.",
    coach=coach,
    farewell="That is Merchant's Contract. If the deck runs out first, whoever holds fewer cards wins.",
)
