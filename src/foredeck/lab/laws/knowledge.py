"""Law 3: the true game satisfies what each seat knows, and so does every sample."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from foredeck.engine import Card, Game, View
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.knowledge.card_bits import bits_of
from foredeck.lab.laws.invariants import check_cards
from foredeck.lab.laws.violation import require

A = TypeVar("A")
B = TypeVar("B")

SEEDS_TO_VARY = 30


def check_knowledge(view: View, game: Game, which: str) -> None:
    """`game` is the true game or a sample, and `which` says so."""
    knowledge = view.deduced
    homes: dict[Card, list[int]] = {}  # for each copy on the table, the bits that its place or hand allows
    for zone in game.zones:
        places = knowledge.zones.get(zone.name, [])
        require(len(places) == len(zone), 3, f"{zone.name} changed without an event: use the table's verbs.")
        kinds = [knowledge.possible(place) for place in places]
        if zone.ordered:
            fits = all(_allows(mask, card) for mask, card in zip(kinds, zone.cards, strict=True))
        else:
            fits = _can_match(kinds, zone.cards, _allows)
        require(fits, 3, f"In {which}, {zone.name} holds what {view} knows that it does not.")
        bits = [knowledge.card_bits.number(place) for place in places]
        for index, card in enumerate(zone.cards):
            homes.setdefault(card, []).append(bits[index] if zone.ordered else _union(bits))
    for dice in game.dice_groups:
        known = knowledge.dice[dice.name]
        fits = len(known) == len(dice) and all(face in (None, real) for face, real in zip(known, dice, strict=True))
        require(fits, 3, f"In {which}, {dice.name} is not as {view} knows it: change dice only by the table's verbs.")
    for card, masks in homes.items():
        require(_copies_fit(knowledge, card, masks), 3, f"In {which}, {card} is not where {view} knows that it is.")


def check_sample(view: View, seed: int) -> Game:
    sample = view.sample(seed)
    check_cards(sample)
    check_knowledge(view, sample, "a sample")
    own = sample.view(view.seat)
    require(
        own.legal_moves == view.legal_moves, 2, "The legal moves depend on a card that the player cannot see.", "moves"
    )
    require(own == view, 3, f"A sample does not look the same as the game to {view}.")
    require(view.sample(seed).position() == sample.position(), 6, "One seed gave two different samples.")
    if _is_open(view):
        others = (view.sample(seed + step).position() for step in range(1, SEEDS_TO_VARY))
        require(any(other != sample.position() for other in others), 3, "Samples do not vary with the seed.")
    return sample


def _is_open(view: View) -> bool:
    """Whether some pile is surely in an unknown order, or some dice may be anything."""
    if any(dice.showing.count(None) > 2 and len(set(dice.family.faces)) > 4 for dice in view.dice.values()):
        return True
    for zone in view.zones.values():
        possible = zone.possible() if zone.family.ordered and not zone.visible else []
        if len(possible) > 8 and len(set(possible)) == 1 and len(possible[0]) > 4:
            return True
    return False


def _allows(kinds: int, card: Card) -> bool:
    return kinds >> card.index & 1 == 1


def _union(places: list[int]) -> int:
    bits = 0
    for place in places:
        bits |= place
    return bits


def _copies_fit(knowledge: Knowledge, card: Card, masks: list[int]) -> bool:
    copies = knowledge.card_bits.number(knowledge.card_bits.of_card[card.index])
    return _can_match(masks, bits_of(copies), lambda mask, bit: mask & bit != 0)


def _can_match(takers: Sequence[A], things: Sequence[B], suits: Callable[[A, B], bool]) -> bool:
    """Whether each taker can have a thing of its own. It shares no code with the dealer, which it checks."""
    holder: dict[int, int] = {}

    def seat(taker: int, tried: set[int]) -> bool:
        for thing in sorted(range(len(things)), key=holder.__contains__):
            if thing not in tried and suits(takers[taker], things[thing]):
                tried.add(thing)
                if thing not in holder or seat(holder[thing], tried):
                    holder[thing] = taker
                    return True
        return False

    return all(seat(taker, set()) for taker in range(len(takers)))
