"""A game's words, as data. A game gives what it likes in a constant `WORDING`; the rest has defaults.

Sentences are templates, which `voice.py` describes. docs/wording.md lists the fields of each.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from foredeck.engine.options import OptionValue

# Of several, the first whose fields are all known is used.
Template: TypeAlias = str | tuple[str, ...]


@dataclass(frozen=True)
class Section:
    """A heading, its paragraphs, and then a list."""

    title: str
    paragraphs: Sequence[str] = ()
    points: Sequence[str] = ()
    numbered: bool = False


@dataclass(frozen=True)
class OptionWords:
    label: str
    help: str = ""
    values: Mapping[OptionValue, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Preset:
    name: str
    label: str
    help: str = ""
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    players: int | None = None  # None suits any number
    recommended: bool = False  # over the game as written


@dataclass(frozen=True)
class Cue:
    """Stands for one event in a saying. A name is a verb, a call or a family; "a|b" is either, and "" is any."""

    kind: str
    name: str = ""
    target: str = ""
    optional: bool = False
    repeats: bool = False
    alike: tuple[str, ...] = ("source", "target", "zone")  # the fields that its repeats must share

    def fits(self, kind: str, name: str, target: str) -> bool:
        return (
            kind == self.kind
            and (not self.name or name in self.name.split("|"))
            and (not self.target or target in self.target.split("|"))
        )


def played(verb: str = "") -> Cue:
    return Cue("Played", verb)


def moved(source: str = "", target: str = "") -> Cue:
    return Cue("Moved", source, target)


def shown(zone: str = "") -> Cue:
    return Cue("Shown", zone)


def shuffled(zone: str = "") -> Cue:
    return Cue("Shuffled", zone)


def told(zone: str = "") -> Cue:
    return Cue("Told", zone)


def rolled(dice: str = "") -> Cue:
    return Cue("Rolled", dice)


def lifted(dice: str = "") -> Cue:
    return Cue("Lifted", dice)


def turned(dice: str = "") -> Cue:
    return Cue("Turned", dice)


def dice_moved(source: str = "", target: str = "") -> Cue:
    return Cue("DiceMoved", source, target)


def die_lost(dice: str = "") -> Cue:
    return Cue("DieLost", dice)


def die_gained(dice: str = "") -> Cue:
    return Cue("DieGained", dice)


def counted(counter: str = "") -> Cue:
    return Cue("Counted", counter)


def announced(call: str = "") -> Cue:
    return Cue("Announced", call)


def gathered() -> Cue:
    return Cue("Gathered")


def maybe(cue: Cue) -> Cue:
    return replace(cue, optional=True)


def many(cue: Cue) -> Cue:
    """One or more such events between the same zones. Their cards are told as one list."""
    return replace(cue, repeats=True)


def every(cue: Cue, *alike: str) -> Cue:
    """One or more such events, whoever's zones they concern, so long as they agree in the fields named."""
    return replace(cue, repeats=True, alike=alike)


class Saying:
    """What is said of some events in a row. An empty template says nothing.

    It is used only if each field in `when` is among the values given, and the two fields in `same` are equal.
    An `aside` is a formality, which a host may leave out when there is more to tell.
    """

    def __init__(
        self,
        template: Template,
        *cues: Cue,
        when: Mapping[str, Container[object]] | None = None,
        same: tuple[str, str] | None = None,
        aside: bool = False,
    ) -> None:
        self.template = template
        self.cues = cues
        self.when = when or {}
        self.same = same
        self.aside = aside


@dataclass(frozen=True)
class Wording:
    title: str = ""
    blurb: str = ""
    credit: str = ""
    length: str = ""  # of a game as written, roughly
    story: Sequence[str] = ()
    rules: Sequence[Section] = ()
    rulings: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, OptionWords] = field(default_factory=dict)
    presets: Sequence[Preset] = ()

    # Labels
    zones: Mapping[str, str] = field(default_factory=dict)  # by family
    counters: Mapping[str, str] = field(default_factory=dict)
    values: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by counter: words for its values, from 0
    steps: Mapping[str, str] = field(default_factory=dict)
    verbs: Mapping[str, str] = field(default_factory=dict)
    cards: Mapping[str, str] = field(default_factory=dict)  # a description, by the card's text

    # Sentences
    sayings: Sequence[Saying] = ()  # the first that fits is used
    prompts: Mapping[str, Template] = field(default_factory=dict)  # by step
    labels: Mapping[str, Template] = field(default_factory=dict)  # of a move, by verb
    endings: Mapping[str, Template] = field(default_factory=dict)
    phrases: Mapping[str, Template] = field(default_factory=dict)  # for its aids, or in place of the standard ones

    # What people may type for a verb, suit, rank, zone or choice: {"coins": "pentacles"}. "" is a word to pass over.
    synonyms: Mapping[str, str] = field(default_factory=dict)


def titled(name: str) -> str:
    """A label for something that has only its name in the rules."""
    words = name.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]
