"""Whether each small word of a line has its place. A stray one is a sign that something was misheard or left out."""

from collections.abc import Sequence

from foredeck.language.parsing.lexicon import Meaning

CARDS = {"card", "rank", "suit"}
NUMBERS = {"number", "tag"}
PLACES = {"name", "seat", "place", "thing", "pile", *NUMBERS}
# What may come next after each small word, with any article passed over.
OBJECTS = {
    "the": {"a card", "play", *CARDS, *PLACES},
    "on": PLACES,
    "to": PLACES,
    "from": PLACES,
    "with": {"a card", "name", "thing", *CARDS, *NUMBERS},
    "for": {"name", "card", "rank", *NUMBERS},
    "of": {"place", "thing", "rank", "suit"},
    "through": set(),
    "i": {"verb", "play", "choose"},
}


def is_well_formed(said: Sequence[Meaning]) -> bool:
    parts = [one.value if one.kind in ("filler", "range") else one.kind for one in said]
    # "The 7" is a card, and no count or slot. "The top" is the first.
    if any(
        part == "the" and after.kind == "number" and after.value > 1
        for part, after in zip(parts, said[1:], strict=False)
    ):
        return False
    parts = [part for part in parts if part not in ("please", "-")]
    return parts.count("verb") <= 1 and all(_has_its_place(parts, at) for at in range(len(parts)))


def _has_its_place(parts: list[str], at: int) -> bool:
    part, before = parts[at], parts[at - 1] if at else ""
    after = next((later for later in parts[at + 1 :] if later != "the"), "")
    match part:
        case "and" | "then" if not before:
            return True
        case "and":
            return {before, after} <= CARDS or {before, after} <= NUMBERS
        case "then":
            return False
        case "a card":
            return before != "rank"  # "discard two cards"
        case "pile":
            return before != "verb"  # "draw pile"
        case "play" | "choose":
            return before == "the" or not {"verb", *CARDS} & set(parts[:at])
        case "to" | "through" if after in CARDS:
            return before in CARDS and bool({"card", "rank"} & set(parts[:at]))
        case "to" if before == after == "number":
            return False
        case "of" if before not in ("rank", "number", "thing", "a card"):
            return False
    return part not in OBJECTS or after in OBJECTS[part]
