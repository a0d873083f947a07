"""Asking a bot for its move, and playing a game on between bots."""

from collections.abc import Callable, Iterator

from foredeck.bots.levels import Bot, new_bot
from foredeck.bots.own import Forfeit
from foredeck.engine import Game, Move, Seat, View
from foredeck.engine.errors import LONGEST_TURN, endless_turn


def ask(bot: Bot, view: View) -> Move | Forfeit:
    """The bot's move, or why it gives up the game."""
    try:
        return bot.choose(view)
    except Forfeit as forfeit:
        return forfeit


def decisions(
    game: Game, bots: dict[Seat, Bot], spare_seed: Callable[[Seat], int] = int, longest_turn: int = LONGEST_TURN
) -> Iterator[tuple[View, Move | Forfeit]]:
    """Plays until the game is over or a seat with no bot is to move, and yields each decision once it is played.

    A seat that forfeits concedes. In case the game goes on, a random bot seeded by `spare_seed` replaces it in `bots`.
    """
    turn, moves = game.turn, 0
    while not game.over and (seat := game.mover) in bots:
        turn, moves = game.turn, moves + 1 if game.turn == turn else 1
        if moves > longest_turn:
            raise endless_turn(turn, longest_turn)
        view = game.view(seat)
        answer = ask(bots[seat], view)
        if isinstance(answer, Forfeit):
            game.concede(seat)
            bots[seat] = new_bot("random", spare_seed(seat))
        else:
            game.play(seat, answer)
        yield view, answer


def play_on(game: Game, bots: dict[Seat, Bot], spare_seed: Callable[[Seat], int] = int) -> dict[Seat, Forfeit]:
    """Plays all of `decisions`, and returns the forfeits."""
    return {
        view.seat: answer
        for view, answer in decisions(game, bots, spare_seed)
        if isinstance(answer, Forfeit) and view.seat is not None
    }
