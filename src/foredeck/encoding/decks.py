"""What each seat's own deck is made of, as blocks of an observation."""

from typing import Final, final

from foredeck.encoding.blocks import FULL, BlockLayout, seat_label
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.seats import Seat
from foredeck.engine.setup import Setup
from foredeck.engine.zones import zone_name


def builds_decks(setup: Setup) -> bool:
    """Cards without attributes are left out, since version 1 already had a layout for their games."""
    own_decks = any(
        family.owned and family.ordered and family.seen_by == "nobody" for family in setup.families.values()
    )
    return own_decks and any(card.attributes for card in setup.cards)


@final
class DeckBlocks:
    """A zone's `possible` says that a card may be there, and not whether the seat bought one copy or five."""

    def __init__(self, layout: BlockLayout, setup: Setup) -> None:
        players, card_bits = setup.players, setup.card_bits
        self.copies: Final = [card_bits.of_card[card.index] for card in card_bits.kinds]
        self.starts: Final[list[dict[str, int]]] = [{} for _ in range(players)]  # for each observer
        for family in setup.families.values():
            for after in range(players if family.owned and not family.size and family.seen_by != "everyone" else 0):
                start = layout.add(f"{seat_label(family.name, after)}/copies", [mask.count() for mask in self.copies])
                for seat in range(players):
                    self.starts[seat][zone_name(family.name, (seat + after) % players)] = start

    def write(self, row: bytearray, seat: Seat, knowledge: Knowledge) -> None:
        for zone in knowledge.known_zones:
            start = self.starts[seat].get(zone.name) if zone.unknown else None
            if start is not None:
                reach = zone.reach() & knowledge.loose
                for column, copies in enumerate(self.copies):
                    if reach.meets(copies):
                        row[start + column] = min(int(reach.count_among(copies)), FULL)
