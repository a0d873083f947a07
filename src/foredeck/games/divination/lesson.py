"""A guided first game of Divination of Souls."""

from foredeck.engine import Card, Move, View
from foredeck.engine.events import Moved
from foredeck.engine.standard import JOKER, NUMBERS, SUITS
from foredeck.games.divination.rules import CHALLENGE, PLAY_JOKER, QUEENS, RELEASE, SOULS, answers_to
from foredeck.games.kit.aids import moves_heard, own_cards
from foredeck.games.kit.lesson import Advice, Lesson, listed, moves_with


def coach(view: View) -> Advice:
    first = view.legal_moves[0]
    match view.step.name:
        case "scry":
            text = f"To see who starts, you each name a suit. Any will do: declare {first.choice}."
            return Advice("scry", text, first)
        case "open":
            return opening(view)
        case "answer":
            return answering(view)
        case "take":
            return taking(view)
        case "sacrifice":
            return sacrificing(view)
        case "close":
            return closing(view)
        case "return":
            text = "Your rival's joker sends a Queen of yours back, and you both see which slot she goes to."
            return Advice("return", f"{text} Return the {first.card.name}.", first)
    move = max(view.legal_moves, key=lambda move: sum(promise(view, slot) for slot in move.numbers))
    text = "Your rival played a joker, but you hold the other. So you turn up two souls, and keep any Queen."
    return Advice("reveal", f"{text} Reveal slots {move.numbers[0]} and {move.numbers[1]}.", move)


def opening(view: View) -> Advice:
    if challenges := moves_with(view, CHALLENGE):
        return challenging(view, challenges)
    move = min(moves_with(view, RELEASE), key=lambda move: worth(move.card), default=None)
    jokers = moves_with(view, PLAY_JOKER)
    if move is None or (jokers and move.card in QUEENS):
        return Advice("joker", "You have no number card to challenge with. Play the joker instead.", jokers[0])
    text = "With no number card to challenge with, you put a soul back and draw a card."
    return Advice("release", f"{text} Release the {move.card.name}.", move)


def challenging(view: View, challenges: list[Move]) -> Advice:
    seen = view.zone("hand", 1).cards
    highest = max(challenges, key=lambda move: move.card.rank)
    hopeful = [move for move in challenges if not any(card in answers_to(move.card) for card in seen)]
    if not hopeful:
        move = min(challenges, key=lambda move: move.card.rank)
        text = "From what you have seen, your rival can beat all your numbers. Save the high ones"
        return Advice("outmatched", f"{text}, and challenge with the {move.card.name}.", move)
    move = max(hopeful, key=lambda move: move.card.rank)
    if move.card.rank < highest.card.rank:
        text = f"From what you have seen, your rival can beat your {highest.card.name}."
        return Advice("seen", f"{text} So challenge with the {move.card.name}.", move)
    text = f"If your rival has a higher number in {SUITS[move.card.suit]}, they take a soul. If not, you do."
    return Advice("challenge", f"Challenge with your best number, the {move.card.name}. {text}", move)


def answering(view: View) -> Advice:
    move, challenge = view.legal_moves[0], view.zone("played").cards[0]
    reply = f"Answer with the {move.card.name}." if move.cards else "You cannot beat it, so pass."
    _, since = list(moves_heard(view, "challenge"))[-1]
    if lost := [card for event in since if isinstance(event, Moved) for card in event.cards or () if card in QUEENS]:
        text = f"A challenge sends back your souls of its suit, so you lost {listed(view, lost)}. Note her slot."
        return Advice("called", f"{text} {reply}", move)
    text = f"Your rival's {challenge.name} is a challenge: a higher number of its suit wins it."
    return Advice("answer" if move.cards else "pass", f"{text} {reply}", move)


def taking(view: View) -> Advice:
    move = max(view.legal_moves, key=lambda move: promise(view, move.number))
    if promise(view, move.number) == 1:
        text = f"You won the challenge, so you take a soul. Memory pays: a Queen lies in slot {move.number}. Take her."
        return Advice("remember", text, move)
    held = sum(card in QUEENS for card in own_cards(view))
    count = ["You have no Queen yet", "You hold one Queen", "You hold two Queens, and a third wins"][held]
    guess = "It is a guess" if promise(view, move.number) else "No slot has one"
    text = f"You won the challenge, so you take a soul. {count}. {guess}: take slot {move.number}."
    return Advice("take", text, move)


def sacrificing(view: View) -> Advice:
    move = min(view.legal_moves, key=lambda move: worth(move.card))
    if move.card in NUMBERS:
        which = f"Sacrifice your lowest number, the {move.card.name}."
    elif move.card in QUEENS or move.card is JOKER:
        which = f"You have nothing cheaper, so sacrifice {listed(view, move.cards)}."
    else:
        which = f"Of the souls, only Queens count, so sacrifice the {move.card.name}."
    return Advice("sacrifice", f"You lost the challenge, so you give up a card and draw another. {which}", move)


def closing(view: View) -> Advice:
    end, jokers, theirs = view.legal_moves[0], moves_with(view, PLAY_JOKER), view.zone("hand", 1)
    if not jokers:
        return Advice("end", "Only a joker can be played after a challenge, and you have none. End your turn.", end)
    if JOKER in theirs.cards:
        return Advice("save", "Your rival holds the other joker, which would foil yours. End your turn.", end)
    if not any(possible & QUEENS for possible in theirs.possible()):
        text = "A joker sends back a Queen of your rival's, but they have none. Save it, and end your turn."
        return Advice("save", text, end)
    text = "Play the joker to see your rival's hand. If they have a Queen, one goes back, unless they hold the other"
    return Advice("joker", f"{text} joker.", jokers[0])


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
    welcome="Collect three Queens from the 16 face-down cards, called souls.",
    coach=coach,
    rival=rival,
    farewell="That is Divination of Souls. A real rival remembers the slots too, and challenges in your Queens' suits.",
)
