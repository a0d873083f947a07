"""A guided first game of Smuggler's Cove: one round, for one coin."""

from foredeck.engine import Move, View
from foredeck.games.kit.lesson import Advice, Lesson
from foredeck.games.smugglers_cove.rules import TURNS_IN_A_ROUND, points


def coach(view: View) -> Advice:
    least, best = view.legal_moves[0], view.legal_moves[-1]
    turn = (view.turn - 1) % TURNS_IN_A_ROUND + 1
    carried, yours, theirs = (points(view.zone(name).cards) for name in ("middle", "plunder:p1", "plunder:p2"))
    score = f"Your plunder is worth {yours}, and your rival's {theirs}"
    strike = f"Play the {best.card.name}, worth {best.card.rank}."
    if view.turn == 1:
        return Advice("pick", f"You each pick a piece in secret, and the higher takes both, as plunder. {strike}", best)
    if turn == 1:
        return Advice("again", f"Your plunders were equal, so you play six more turns with new bags. {strike}", best)
    if turn == TURNS_IN_A_ROUND:
        middle = f", with {carried} in the middle" if carried else ""
        return Advice("last", f"After this turn, the richer plunder wins. {score}{middle}. {strike}", best)
    if least is best:
        return Advice("alike", f"{score}. Your pieces are all alike. {strike}", best)
    if carried:
        text = f"A tie left {carried} points in the middle for the next winner, so use your best piece."
        return Advice("carried", f"{text} {strike}", best)
    if turn % 2 == 0:
        text = "A piece that loses adds to your rival's plunder. Save your best for later, and risk little"
        return Advice("cheap", f"{text}: play the {least.card.name}, worth {least.card.rank}.", least)
    return Advice("strike", f"{score}. Your best piece has the best chance of more. {strike}", best)


def rival(view: View) -> Move:
    return view.legal_moves[view.turn % len(view.legal_moves)]


LESSON = Lesson(
    seed=28,
    welcome="Win the most points in six turns.",
    coach=coach,
    rival=rival,
    options={"goal": 1},
    farewell="That is one round of Smuggler's Cove. In a full game, a round earns a coin, and three coins win.",
)
