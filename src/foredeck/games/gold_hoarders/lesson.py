"""A guided first game of Gold Hoarders' Fortune."""

from foredeck.engine import Card, Move, View
from foredeck.engine.standard import ACE, JACK, QUEEN, RANKS
from foredeck.games.gold_hoarders.rules import RESTOCK, is_high, suit_worth
from foredeck.games.kit.aids import lacking, own_cards
from foredeck.games.kit.lesson import Advice, Lesson, listed


def coach(view: View) -> Advice:
    if view.step is RESTOCK:
        return restocking(view)
    move = max(view.legal_moves, key=lambda move: suit_worth(move.card))
    kind, wins, due = ("HIGH", "higher", "highest") if is_high(view.turn) else ("LOW", "lower", "lowest")
    if view.turn <= 2:
        rule = f"On a {kind} turn the {wins} card wins, so play your {due} number, the {move.card.name}."
        if view.turn == 1:
            return Advice("high", f"To dig, win a turn. {rule}", move)
        return Advice("low", f"Turns go HIGH, LOW, HIGH, LOW. {rule}", move)
    play = f"This turn is {kind}: play the {move.card.name}."
    if len(view.legal_moves) > 1:
        return Advice("suits", f"Ties go by suit: spades are best, then diamonds, clubs and hearts. {play}", move)
    if len(view.zone("kings", 0)) == 2:
        text = "One more King wins. But if your rival reaches two, a card each from the deck decides the game."
        return Advice("kings", f"{text} {play}", move)
    if len(view.zone("kings", 1)) == 2:
        text = "Your rival needs one more King. If you reach two, a card each from the deck decides the game."
        return Advice("behind", f"{text} {play}", move)
    if pair := pair_in(own_cards(view)):
        text = f"You hold two {pair}. Dig up a third, and you trade them all for three more digs."
        return Advice("pair", f"{text} {play}", move)
    return Advice("dig", f"A turn's winner digs up one card. A King is laid out, and earns another dig. {play}", move)


def restocking(view: View) -> Advice:
    def pair_kept(move: Move) -> str | None:
        return pair_in(lacking(tuple(own_cards(view)), list(move.cards)))

    move = max(view.legal_moves, key=lambda move: pair_kept(move) is not None)
    put = f"Keep your {pair_kept(move)}, and put" if pair_kept(move) else "Put"
    text = f"With no number left, you swap three cards. {put} back {listed(view, move.cards)}."
    return Advice("restock", text, move)


def pair_in(cards: list[Card]) -> str | None:
    """Such as "Queens", if a third would earn three digs."""
    ranks = [card.rank for card in cards]
    return next((f"{RANKS[rank]}s" for rank in (JACK, QUEEN, ACE) if ranks.count(rank) == 2), None)


LESSON = Lesson(
    seed=730,
    welcome="Dig up three Kings to win.",
    coach=coach,
    farewell="That is Gold Hoarders' Fortune. For more to decide, try the house rule Free choice: any number card may "
    "be played.",
)
