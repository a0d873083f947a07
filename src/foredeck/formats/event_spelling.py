"""The events of a record that somebody has edited, or a tool has rewritten, put back in their exact words."""

from collections.abc import Callable
from typing import Any

from foredeck.catalog.spelling import Spellings, number_in, truth_in
from foredeck.engine import Setup, seat_name
from foredeck.engine.event_json import KINDS

FIELDS = Spellings(["event", *(field for kind in KINDS.values() for field in kind.FIELDS)])


class EventSpelling:
    def __init__(self, setup: Setup) -> None:
        box, cards = setup.box, Spellings(setup.box.pack.by_text)

        def row_of_cards(value: Any) -> Any:
            return " ".join(map(cards.exact, value.split())) if isinstance(value, str) else value

        readers: dict[str, Callable[[Any], Any]] = {
            "event": Spellings(KINDS).exact,
            "seat active seen_by winners": Spellings(["everyone", *map(seat_name, range(setup.players))]).exact,
            "zone source target": Spellings(zone_names(setup)).exact,
            "counter": Spellings(counter.name for counter in setup.counters).exact,
            "verb": Spellings(box.verbs).exact,
            "ruling": Spellings(box.rulings).exact,
            "ending": Spellings(box.endings).exact,
            "out_of to": Spellings(["top", "bottom", "anywhere"]).exact,
            "cards among": row_of_cards,
            "count height value change number turn": number_in,
            "holds": truth_in,
        }
        self._readers = {field: read for fields, read in readers.items() for field in fields.split()}

    def exact(self, event: object) -> object:
        if not isinstance(event, dict):
            return event
        fields = FIELDS.exact_keys(event)
        for field in fields.keys() & self._readers.keys():
            read, value = self._readers[field], fields[field]
            fields[field] = [read(each) for each in value] if isinstance(value, list) else read(value)
        return fields


def zone_names(setup: Setup) -> list[str]:
    return [name for family in setup.families.values() for name in family.zone_names(setup.players)]
