"""Units, which are runs and sets (KC3): what can be added to one, and what is left of it after an attack."""

from foredeck.engine import Card, Zone, selections
from foredeck.engine.melds import Holding
from foredeck.engine.standard import card_of


def is_set(unit: list[Card]) -> bool:
    """A lone card is both a set and a run. Units are in order, so their ends tell."""
    return unit[0].rank == unit[-1].rank


def is_run(unit: list[Card]) -> bool:
    return len(unit) == 1 or not is_set(unit)


def is_unit(cards: list[Card]) -> bool:
    first = cards[0]
    in_order = all(card.suit == first.suit and card.rank == first.rank + place for place, card in enumerate(cards))
    return is_set(cards) or in_order


def continues(card: Card, unit: list[Card]) -> bool:
    """Whether a run could grow as far as `card`."""
    return card.suit == unit[0].suit and is_run(unit) and not unit[0].rank <= card.rank <= unit[-1].rank


def fits(card: Card, unit: list[Card]) -> bool:
    """A card is added at either end of a run, or to a set of its rank."""
    if card.rank == unit[0].rank:
        return is_set(unit)
    return card.suit == unit[0].suit and card.rank in (unit[0].rank - 1, unit[-1].rank + 1) and is_run(unit)


def path_to(card: Card, unit: list[Card]) -> list[Card]:
    """The cards that lie between a run and `card`, starting at the run."""
    if not continues(card, unit):
        return []
    if card.rank > unit[-1].rank:
        return [card_of(rank, card.suit) for rank in range(unit[-1].rank + 1, card.rank)]
    return [card_of(rank, card.suit) for rank in range(unit[0].rank - 1, card.rank, -1)]


def can_play(card: Card, held: Holding, units: list[Zone]) -> bool:
    """KC2: `card` can be laid, or added, or reached along a run with all the cards between."""
    return held.can_meld(card) or any(can_reach(card, held, unit.cards) for unit in units)


def can_reach(card: Card, held: Holding, unit: list[Card]) -> bool:
    if continues(card, unit):
        return all(between in held for between in path_to(card, unit))
    return card.rank == unit[0].rank and is_set(unit)


def survivors(unit: list[Card], count: int) -> list[tuple[Card, ...]]:
    """KC9: any of a set, or a stretch of a run."""
    if is_set(unit):
        return selections(unit, count)
    return [tuple(unit[start : start + count]) for start in range(len(unit) - count + 1)]
