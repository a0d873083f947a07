"""Who may look at a zone or at some dice."""

from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias

from foredeck.engine.errors import RulesFault, quote
from foredeck.engine.seats import EVERYONE, NOBODY, Seat, whole_number

# As rules declare it: a word, some seats, or a function that gives the seats for an owner.
SeenBy: TypeAlias = str | Iterable[Seat] | Callable[[Seat], Iterable[Seat]]
# The same in a word, for whatever draws or describes a table.
Sight: TypeAlias = Literal["nobody", "owner", "others", "some", "everyone"]


def onlookers_of(name: str, seen_by: object, owned: bool, players: int) -> dict[Seat, int]:
    """For each owner, or for NOBODY, the mask of those who see. A spectator sees only what every seat does."""
    owners = list(range(players)) if owned else [NOBODY]
    all_seats = (1 << players) - 1
    if isinstance(seen_by, str):
        if seen_by in ("nobody", "everyone"):
            return dict.fromkeys(owners, EVERYONE if seen_by == "everyone" else 0)
        if owned and seen_by in ("owner", "others"):
            return {owner: 1 << owner if seen_by == "owner" else all_seats ^ 1 << owner for owner in owners}
        words = '"nobody", "owner", "others", "everyone"' if owned else '"nobody", "everyone"'
        raise RulesFault(f"{name} cannot be seen by {seen_by!r}. Give {words} or a list of seats.")
    if callable(seen_by) and not owned:
        raise RulesFault(f"{name} has no owner, so it is seen by a list of seats and not by a function of one.")
    what = f"{name} is seen by"
    if callable(seen_by):
        masks = {owner: mask_of(seen_by(owner), players, what) for owner in owners}
    else:
        masks = dict.fromkeys(owners, mask_of(seen_by, players, what))
    return dict.fromkeys(owners, EVERYONE) if set(masks.values()) == {all_seats} else masks


def sight_of(onlookers: dict[Seat, int]) -> Sight:
    masks = set(onlookers.values())
    if masks == {EVERYONE}:
        return "everyone"
    if masks == {0}:
        return "nobody"
    if NOBODY in onlookers:
        return "some"
    if all(mask == 1 << owner for owner, mask in onlookers.items()):
        return "owner"
    all_seats = (1 << len(onlookers)) - 1
    return "others" if all(mask == all_seats ^ 1 << owner for owner, mask in onlookers.items()) else "some"


def mask_of(seats: object, players: int, what: str) -> int:
    """A seat, or several."""
    mask = 0
    for given in seats if isinstance(seats, Iterable) else [seats]:
        seat = int(given) if isinstance(given, bool) else whole_number(given)
        if seat is None or not 0 <= seat < players:
            raise RulesFault(f"{what} {quote(given)}, which is not a seat: they are 0 to {players - 1}.")
        mask |= 1 << seat
    return mask


def audience(to: object, players: int) -> int:
    """Those whom something is shown or told `to`. None is everybody."""
    return EVERYONE if to is None else mask_of(to, players, "Something is shown or told to")
