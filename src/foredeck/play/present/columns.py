"""Which piles are a patience's columns, to be fanned down the table."""

import re
from collections import defaultdict
from contextlib import suppress

from foredeck.catalog.shelf import Entry
from foredeck.play.present.cards.drawings import layout_of

FEWEST = 3


def columns_of(entry: Entry) -> dict[str, str]:
    """For each column's pile, the pile of face-down cards that lies under it, or ""."""
    spots, families = layout_of(entry).spots, entry.any_setup().families
    piles = [name for name, family in families.items() if family.ordered and not family.owned]
    spread = [name for name in piles if name in spots and spots[name].style == "spread"]
    if entry.box.fewest > 1 and len(spread) <= FEWEST:
        return {}
    # Piles that are declared in a loop differ only in a number or a letter.
    sets = defaultdict(list)
    for name in piles:
        sets[re.sub(r"\d+|[-_ ][a-z]$", "", name), families[name].seen_by == "nobody"].append(name)
    dealt = _dealt(entry)
    alike = [names for names in sets.values() if len(names) >= FEWEST]
    hidden = [names for names in alike if families[names[0]].seen_by == "nobody"]
    found = dict.fromkeys(spread if len(spread) >= FEWEST else [], "")
    for names in sorted((names for names in alike if names not in hidden), key=lambda names: -dealt.get(names[0], 0)):
        under = next((others for others in hidden if len(others) == len(names)), None)
        if under:
            hidden.remove(under)
            found |= dict(zip(names, under, strict=True))
        elif any(dealt.get(name, 0) > 1 for name in names):
            found |= dict.fromkeys(names, "")
    found |= {name: "" for names in hidden for name in names if entry.box.most == 1}  # whose top cards are shown
    return {name: found[name] for name in piles if name in found and (name in spread or name not in spots)}


def _dealt(entry: Entry) -> dict[str, int]:
    """How many different cards a deal puts in each zone. A market's piles are all of one."""
    game = entry.any_setup().blank()
    with suppress(Exception):  # a fault in the rules is told when the game is really dealt
        game.start(0)
    return {zone.name: len(set(zone.cards)) for zone in game.zones}
