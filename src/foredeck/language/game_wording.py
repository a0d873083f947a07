"""A game's wording and aids, with defaults for all that it does not bring."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from foredeck.catalog.shelf import Entry, entry_of
from foredeck.engine import Choice, Flag, Seat, Setup
from foredeck.engine.options import Option, OptionValue
from foredeck.games.kit import english
from foredeck.games.kit.aids import Aids
from foredeck.games.kit.figures import Figures
from foredeck.games.kit.layout import Layout
from foredeck.games.kit.voice import Voice
from foredeck.games.kit.wording import OptionWords, Wording, titled
from foredeck.language.sanitize import clean_text


@lru_cache(maxsize=64)
def wording_of(entry: Entry) -> Wording:
    given: Wording = entry.part("wording") or Wording()
    box, setup = entry.box, entry.any_setup()
    options = {"max_turns": english.MAX_TURNS, **given.options}
    return replace(
        given,
        title=given.title or titled(box.name).title(),
        blurb=given.blurb or str(english.PHRASES["blurb"]),
        length=given.length or (entry.part("figures") or Figures({})).length() or "",
        rulings={name: given.rulings.get(name, str(english.PHRASES["ruling.unworded"])) for name in box.rulings},
        options={option.name: _option_words(option, options.get(option.name)) for option in box.options},
        presets=[english.AS_WRITTEN, *given.presets],
        zones=_labels([*setup.families, *setup.dice], given.zones),
        counters=_labels([counter.family for counter in setup.counters], given.counters),
        steps=_labels(box.steps, given.steps),
        verbs=_labels(box.verbs, given.verbs),
        endings={**english.ENDINGS, **given.endings},
    )


@lru_cache(maxsize=64)
def aids_for(setup: Setup) -> Aids:
    return entry_of(setup).part("aids") or Aids()


def voice_for(setup: Setup, seat: Seat | None, names: Sequence[str]) -> Voice:
    return _named_voice(setup, seat, tuple(names))


def names_after(names: Sequence[str], conceded: Sequence[Seat], setup: Setup) -> list[str]:
    """In a game that goes on without those who conceded, their seats are called by the bots that play them."""
    if not conceded or setup.players <= 2:
        return list(names)
    voice = voice_for(setup, None, ())
    named = names or [voice.phrase("player", number=seat + 1) for seat in range(setup.players)]
    return [f"{name}'s bot" if seat in conceded else name for seat, name in enumerate(named)]


@lru_cache(maxsize=4096)
def _named_voice(setup: Setup, seat: Seat | None, names: tuple[str, ...]) -> Voice:
    return _nameless_voice(setup, seat).named([clean_text(name, 60) for name in names])


@lru_cache(maxsize=64)
def _nameless_voice(setup: Setup, seat: Seat | None) -> Voice:
    entry = entry_of(setup)
    return Voice(wording_of(entry), setup, seat, sort=(entry.part("layout") or Layout()).sort).remember(2048)


def _labels(names: Iterable[str], given: Mapping[str, str]) -> dict[str, str]:
    return {**{name: titled(name) for name in names}, **given}


def _option_words(option: Option, given: OptionWords | None) -> OptionWords:
    words = given or OptionWords(titled(option.name))
    values: dict[OptionValue, str] = {}
    if isinstance(option, Flag):
        values = english.FLAG_VALUES
    elif isinstance(option, Choice):
        values = {value: titled(str(value)) for value in option.values}
    return replace(words, values={**values, **words.values})
