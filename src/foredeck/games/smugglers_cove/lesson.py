"""A guided first game of Smuggler's Cove: one round, for one coin."""

from foredeck.engine import Move, View
from foredeck.games.kit.lesson import Advice, Lesson
from foredeck.games.smugglers_cove.rules import TURNS_IN_A_ROUND, points


def coach(view: View) -> Advice:
    least, best = view.legal_moves[0], view.legal_moves[-1]
    turn = (view.turn - 1) % TURNS_IN_A_ROUND + 1
    carried, yours, theirs = (points(view.zone(name).cards) for name in ("middle", "plunder:p1", "plunder:p2"))
    if turn == TURNS_IN_A_ROUND:
        text = f"After this last piece, the richer plunder earns a coin. So far you have {yours} to {theirs}."
        return Advice("last", f"{text} Play the {best.card.name}.", best)
    if carried:
        text = f"After a tie, the pieces stay in the middle: {carried} points that go to the next winner."
        return Advice("carried", f"{text} Go for them with your best piece, the {best.card.name}.", best)
    if turn == 1:
        text = "Each turn you both pick a piece in secret, and the higher piece plunders both."
        return Advice("pick", f"{text} Start with your best, the {best.card.name}, worth {best.card.rank}.", best)
    if turn % 2 == 0:
        text = "You cannot win every turn, and a piece that loses is your rival's plunder."
        return Advice("cheap", f"{text} So lose cheaply, with the {least.card.name}, worth {least.card.rank}.", least)
    text = f"Your plunder is worth {yours}, and your rival's {theirs}."
    return Advice("strike", f"{text} Try for more with the {best.card.name}, worth {best.card.rank}.", best)


def rival(view: View) -> Move:
    return view.legal_moves[view.turn % len(view.legal_moves)]


LESSON = Lesson(
    seed=28,
    welcome="Your bag holds six pieces, each worth 1 to 6 points. Gather the richer plunder to win a coin.",
    coach=coach,
    rival=rival,
    options={"goal": 1},
    farewell="That is Smuggler's Cove. A real game goes on to three coins, and is best with three or four players.",
)
