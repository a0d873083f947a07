"""A guided first game of Divination of Souls."""

from foredeck.engine import Card, Move, View
from foredeck.engine.standard import JOKER, NUMBERS
from foredeck.games.divination.rules import CHALLENGE, CLOSING, PLAY_JOKER, QUEENS, RELEASE, SOULS
from foredeck.games.kit.aids import own_cards
from foredeck.games.kit.lesson import Advice, Lesson, moves_with


def coach(view: View) -> Advice:
    first = view.legal_moves[0]
    if view.step is CLOSING:
        return closing(view)
    match view.step.name:
        case "scry":
            text = "First, each of you names a suit, and whoever's turns up first begins. Any will do"
            return Advice("scry", f"{text}: declare {first.choice}.", first)
        case "open":
            return opening(view)
        case "answer" if first.cards:
            text = "You hold a higher card of the challenge's suit, so you must answer, and you win the hand."
            return Advice("answer", f"{text} Answer with the {first.card.name}.", first)
        case "answer":
            text = "Only a higher number of the same suit answers a challenge. You have none, so pass."
            return Advice("pass", text, first)
        case "take":
            return taking(view)
        case "sacrifice":
            move = min(view.legal_moves, key=lambda move: worth(move.card))
            text = "Whoever loses a hand gives up a card and draws another. A soul goes back to the grid."
            return Advice("sacrifice", f"{text} Sacrifice the {move.card.name}.", move)
        case "return":
            text = "Your rival's joker sends one of your Queens back. Note her slot: you both know where she lies."
            return Advice("return", f"{text} Return the {first.card.name}.", first)
    move = max(view.legal_moves, key=lambda move: sum(promise(view, slot) for slot in move.numbers))
    text = "You hold the other joker, so you turn up two souls, and keep any Queens."
    return Advice("reveal", f"{text} Reveal slots {move.numbers[0]} and {move.numbers[1]}.", move)


def opening(view: View) -> Advice:
    if challenges := moves_with(view, CHALLENGE):
        move = max(challenges, key=lambda move: move.card.rank)
        text = (
            "Challenge with a high number card. Unless your rival has a higher one of that suit, you win the hand "
            "and take a soul. Any souls of that suit that they hold go back, too."
        )
        return Advice("challenge", f"{text} Challenge with the {move.card.name}.", move)
    if releases := moves_with(view, RELEASE):
        move = min(releases, key=lambda move: worth(move.card))
        text = "With no number card to challenge with, you let a soul go and draw a card."
        return Advice("release", f"{text} Release the {move.card.name}.", move)
    return Advice("joker", "You have nothing to challenge with, so play your joker.", view.legal_moves[0])


def taking(view: View) -> Advice:
    move = max(view.legal_moves, key=lambda move: promise(view, move.number))
    if promise(view, move.number) == 1:
        return Advice("remember", f"Remember where souls go back: slot {move.number} holds a Queen. Take her.", move)
    held = sum(card in QUEENS for card in own_cards(view))
    count = ["You have no Queen yet", "You hold one Queen", "You hold two Queens, and a third wins"][held]
    text = "You won the hand, so take a soul, unseen by your rival."
    return Advice("take", f"{text} {count}. Try slot {move.number}.", move)


def closing(view: View) -> Advice:
    if jokers := moves_with(view, PLAY_JOKER):
        text = "A joker makes your rival show their hand and give a Queen back, unless they hold the other joker."
        return Advice("joker", f"{text} Play yours now.", jokers[0])
    text = "You are always asked whether to play a joker, so that nobody can tell if you have one. End your turn."
    return Advice("end", text, view.legal_moves[0])


def promise(view: View, slot: int) -> float:
    """The share of Queens among the cards that may lie there."""
    possible = view.zone("slot", number=slot).possible()[0]
    return len(possible & QUEENS) / len(possible)


def worth(card: Card) -> int:
    return 30 if card in QUEENS else 20 if card is JOKER else card.rank if card in NUMBERS else 0


def rival(view: View) -> Move:
    """It makes its first legal move that gives up no soul."""
    return min(view.legal_moves, key=lambda move: [card in SOULS for card in move.cards])


LESSON = Lesson(
    seed=1510,
    welcome="Sixteen souls lie face down: the Jacks, Queens, Kings and Aces. Hold three Queens at once to win.",
    coach=coach,
    rival=rival,
    farewell="That is Divination of Souls. A real rival remembers the grid too, and challenges your Queens' suits.",
)
