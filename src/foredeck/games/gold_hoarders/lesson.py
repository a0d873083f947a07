"""A guided first game of Gold Hoarders' Fortune."""

from foredeck.engine import View
from foredeck.engine.standard import ACE, JACK, JOKER, QUEEN, RANKS
from foredeck.games.gold_hoarders.rules import RESTOCK, SUIT_WORTH, is_high
from foredeck.games.kit.aids import own_cards
from foredeck.games.kit.lesson import Advice, Lesson, named


def coach(view: View) -> Advice:
    ranks = [card.rank for card in own_cards(view)]
    if view.step is RESTOCK:
        move = min(
            view.legal_moves, key=lambda move: sum(ranks.count(card.rank) for card in move.cards if card is not JOKER)
        )
        text = "You have no number card left, so three of your treasures go back, and you draw three new cards."
        return Advice("restock", f"{text} Keep pairs if you can: return {named(move.cards)}.", move)
    move = max(view.legal_moves, key=lambda move: SUIT_WORTH[move.card.suit])
    kind, end = ("high", "highest") if is_high(view.turn) else ("low", "lowest")
    play = f"This is a {kind} turn, so play your {end} number card, the {move.card.name}."
    pair = next((rank for rank in (JACK, QUEEN, ACE) if ranks.count(rank) == 2), None)
    if view.turn == 1:
        return Advice("high", f"{play} Both cards are turned together, and the higher digs up a treasure.", move)
    if view.turn == 2:
        return Advice("low", f"Turns go high, low, high, low. {play} This time the lower card digs.", move)
    if len(view.legal_moves) > 1:
        text = "You have a choice of suits. In a tie, spades beat diamonds, then clubs, then hearts."
        return Advice("suits", f"{text} {play}", move)
    if pair is not None:
        return Advice("pair", f"You hold two {RANKS[pair]}s. A third trades them in for three more digs. {play}", move)
    if len(view.zone("kings", 0)) == 2:
        text = "You have two Kings, and a third wins. At two each, a showdown of one card apiece decides."
        return Advice("kings", f"{text} {play}", move)
    return Advice("dig", f"{play} A King that is dug up is laid out, and earns another dig.", move)


LESSON = Lesson(
    seed=730,
    welcome="Four Kings lie buried in the treasure pile. Dig up three to win.",
    coach=coach,
    farewell="That is Gold Hoarders' Fortune as written. For more to decide, try it with Free choice.",
)
