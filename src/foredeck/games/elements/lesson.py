"""A guided first game of Elements: the short game, with another turn for each card found."""

from foredeck.engine import Move, View
from foredeck.games.elements.tarot import partner
from foredeck.games.kit.aids import count_in, moves_heard, own_cards
from foredeck.games.kit.lesson import Advice, Lesson


def coach(view: View) -> Advice:
    theirs = view.zone("hand", 1)
    places = theirs.possible()
    move = max(
        view.legal_moves, key=lambda move: (move.card in theirs.cards, sum(move.card in each for each in places))
    )
    sought, held = move.card, partner(move.card)
    seeks = [(seek.seat, seek.args[0]) for seek, _ in moves_heard(view, "seek")]

    def advice(point: str, why: str) -> Advice:
        return Advice(point, f"{why} Pick your {held.name} to seek the {sought.name}.".lstrip(), move)

    if not seeks:
        return advice("pairs", "")
    if (1, held) in seeks:
        return advice("heard", "Your rival once sought a card that you now hold, so they have its partner.")
    if not count_in(view, "deck"):
        return advice("empty", "The deck is empty, so your rival holds every card that you need.")
    if not any(sought in each for each in places):
        return advice("draw", "Your rival has nothing that you need, but a seek that fails draws you a card.")
    if len(own_cards(view)) == 1:
        return advice("last", "One card is left: pair it, and you win.")
    if seeks[-1][0] == 0:
        return advice("again", "You got your card, so in this short game you go again.")
    if (0, sought) in seeks:
        return advice("retry", "Your rival lacked this card when you last asked, but has drawn since.")
    return advice("ask", "If your rival has the card that you seek, you get it. If not, you draw one.")


def rival(view: View) -> Move:
    return view.legal_moves[view.turn % len(view.legal_moves)]


LESSON = Lesson(
    seed=1258,
    welcome="Empty your hand by pairing equal ranks: Cups with Wands, Staves with Pentacles.",
    coach=coach,
    rival=rival,
    options={"decks": 1, "go_again": True},
    farewell="That is a short game of Elements. The full game has two decks or three, and getting your card does not "
    "earn another turn.",
)
