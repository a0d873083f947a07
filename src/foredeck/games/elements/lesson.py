"""A guided first game of Elements: the short game, with another turn for each card found."""

from foredeck.engine import Move, View
from foredeck.games.elements.tarot import ELEMENTS, SUITS, partner
from foredeck.games.kit.aids import count_in, own_cards
from foredeck.games.kit.lesson import Advice, Lesson


def coach(view: View) -> Advice:
    theirs = view.zone("hand", 1)
    places = theirs.possible()
    move = max(
        view.legal_moves, key=lambda move: (move.card in theirs.cards, sum(move.card in each for each in places))
    )
    sought, held = move.card, partner(move.card)
    seek = f"Pick your {held.name} to seek the {sought.name}."
    if sought in theirs.cards:
        text = f"Listen to your rival: a seek gives away the card that it would pair. They hold the {sought.name}."
        return Advice("heard", f"{seek} {text}", move)
    if len(own_cards(view)) == 1:
        return Advice("last", f"One card is left. Pair it, or be asked for it, and you win. {seek}", move)
    if view.turn == 1:
        pairing = " pair with ".join(f"{SUITS[card.suit]} ({ELEMENTS[card.suit]})" for card in (held, sought))
        return Advice("pairs", f"{pairing}. {seek} If your rival has it, it is yours. If not, you draw a card.", move)
    if not count_in(view, "deck"):
        return Advice("empty", f"The deck is empty, so your rival holds every partner that you need. {seek}", move)
    return Advice("ask", f"A card that your rival lacked is seldom worth seeking again soon. {seek}", move)


def rival(view: View) -> Move:
    return view.legal_moves[view.turn % len(view.legal_moves)]


LESSON = Lesson(
    seed=1258,
    welcome="Empty your hand by making pairs: two cards of one rank, in opposite elements.",
    coach=coach,
    rival=rival,
    options={"decks": 1, "go_again": True},
    farewell="That is Elements, with one deck and another turn for each card found. As written, it has two decks or "
    "three, and the turn always passes. It is best with more players.",
)
