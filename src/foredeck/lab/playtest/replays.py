"""The games that a report offers for replay."""

import re
from dataclasses import dataclass, field

from foredeck.lab.playtest.evidence import LONGEST, RULING, SHORTEST, STALLED, Example
from foredeck.lab.playtest.results import Profile, Results
from foredeck.lab.playtest.variants import Variant

KINDS = {SHORTEST: "The shortest game", LONGEST: "The longest game that ended", STALLED: "A stalled game"}
MARK: dict[str, object] = {"playtest": True}  # in a record's notes, so that a later playtest may replace it


@dataclass
class ExampleReplay:
    """One game, which may be the example of several things."""

    profile: Profile
    example: Example
    number: int  # among the main games, from 1
    file: str
    kinds: list[str] = field(default_factory=list)
    rulings: dict[str, int] = field(default_factory=dict)  # the turn in which each first comes up

    def record(self) -> str | None:
        """None if the rules do not repeat themselves, which `foredeck check` explains."""
        try:
            return self.example.moves.record(self.profile.variant.setup, MARK).to_json()
        except Exception:  # a designer's rules may raise anything, and the report must still be written
            return None


def replays_of(results: Results, profile: Profile) -> list[ExampleReplay]:
    stem = file_stem(profile.variant)
    if len(results.profiles) > 1:
        stem += f"-{next(place for place, each in enumerate(results.profiles, 1) if each is profile)}"
    examples = profile.tally.examples
    wanted = [*((kind, "") for kind in KINDS), *((RULING, name) for name in profile.variant.setup.box.rulings)]
    found: dict[int, ExampleReplay] = {}
    for kind, name in wanted:
        if example := examples.get((kind, name)):
            number = example.moves.seed - results.plan.series[0].first_seed + 1
            replay = found.setdefault(number, ExampleReplay(profile, example, number, f"{stem}-game-{number}.json"))
            if kind == RULING:
                replay.rulings[name] = example.turn
            else:
                replay.kinds.append(kind)
    return list(found.values())


def file_stem(variant: Variant) -> str:
    return re.sub(r"[^\w-]+", "-", variant.setup.box.name)[:60].strip("-") or "game"
