"""Whether onlookers can know a seat's moves. If they cannot, the speed of its answer must not tell them.

All of it is worked out from a spectator's view and the rules, so a game need mark nothing.
"""

from typing import Any, NoReturn

from foredeck.engine import Seat, View

MOST_SAMPLES = 100


def _peeked(*_: object) -> NoReturn:
    raise LookupError("The rules looked at a hidden card.")


class _HiddenCard:
    __getattr__ = __eq__ = __hash__ = __lt__ = __gt__ = _peeked


class _HiddenCards(list[Any]):
    """They can be counted and nothing else. Compiled code goes round these methods, and trips on the cards' type."""

    __iter__ = __reversed__ = __getitem__ = __contains__ = __add__ = __radd__ = copy = _peeked


def moves_are_public(public: View, seat: Seat) -> bool:
    """Whether the rules list the seat's moves without a look at any hidden card.

    Comparing some sampled deals would miss a move that only a rare hand has.
    """
    game = public.sample(0)
    for name, zone in public.zones.items():
        if None in zone.places:
            game.zone(name).cards = _HiddenCards([_HiddenCard()] * len(zone))
    for dice in game.dice_groups:
        if None in public.dice[dice.name].showing:
            dice.showing = _HiddenCards([_HiddenCard()] * len(dice))
    try:
        game.legal_moves(seat)
    except Exception:
        return False
    return True


def view_with_a_choice(public: View, seat: Seat, seed: int) -> View | None:
    """A view that the seat might have, for all that onlookers know, in which it has something to think about."""
    if moves_are_public(public, seat):
        return None
    games = (public.sample(seed + attempt) for attempt in range(MOST_SAMPLES))
    return next((game.view(seat) for game in games if len(game.legal_moves(seat)) > 1), None)
