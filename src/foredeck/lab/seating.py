"""Which seeds a run of games has, and which bot sits where."""

from foredeck.engine.chance import Chance
from foredeck.engine.seats import Seat


def first_seed(seed: int) -> int:
    """Where a run's seeds start. Runs with neighbouring seeds share no games, and any JSON tool can hold theirs."""
    chance = Chance(seed)
    return int(chance.word()) << 20 | int(chance.word()) >> 12


def bot_seed(game_seed: int, seat: Seat) -> int:
    return (seat + 1) << 54 | game_seed


def bot_at(seat: Seat, number: int, bots: int) -> int:
    """Which of the bots sits at `seat` in the game of this number: they move round by one each game."""
    return (seat + number) % bots
