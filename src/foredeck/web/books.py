"""The games that a server offers, and what it says of them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache

from foredeck.bots import LEVELS, new_bot
from foredeck.bots.own import label
from foredeck.catalog.house_rules import option_value
from foredeck.catalog.shelf import Entry
from foredeck.engine import BadSetup, Choice, Number, Setup
from foredeck.engine.errors import quote, suggest
from foredeck.engine.options import Option, OptionValue
from foredeck.engine.seats import MOST_SEATS
from foredeck.games.kit.figures import Figures
from foredeck.games.kit.layout import layout_json
from foredeck.language import rules_page, wording_of
from foredeck.web.limits import Limits
from foredeck.web.protocol import VERSION
from foredeck.web.protocol.catalog import Catalog, GameBook, GameCard, OptionForm


class Shelf:
    """Clients and the database know games and bots by these names alone, so neither can name code to load."""

    def __init__(self, entries: Sequence[Entry], own_bots: Sequence[str]) -> None:
        self.entries: dict[str, Entry] = {}
        for entry in entries:
            if self.entries.setdefault(entry.name, entry) != entry:
                raise BadSetup(f"There is already a game called {quote(entry.name)}. Rename yours, in its Box.")
        self.bots: dict[str, str] = {level: level for level in LEVELS}
        for bot in own_bots:
            new_bot(bot, 0)
            if label(bot).lower() in map(str.lower, self.bots):
                raise BadSetup(f"There is already a bot called {quote(label(bot))}.")
            self.bots[label(bot)] = bot

    def level(self, name: str) -> str:
        if name not in self.bots:
            raise BadSetup(f"There is no bot {quote(name)}. {suggest(name, self.bots)}")
        return name

    def __getitem__(self, name: str) -> Entry:
        if name not in self.entries:
            raise BadSetup(f"There is no game {quote(name)} here. {suggest(name, self.entries)}")
        return self.entries[name]

    def most(self, name: str) -> int:
        """How many can play a game. A stored room may plan one that is no longer offered."""
        return self.entries[name].box.most if name in self.entries else MOST_SEATS

    def fitting(self, players: int) -> list[str]:
        """Bots make up too few players, so a game fits unless there are too many."""
        return [name for name, entry in self.entries.items() if players <= entry.box.most]

    def catalog(self, limits: Limits) -> Catalog:
        return {
            "protocol": VERSION,
            "games": [game_card(entry) for entry in self.entries.values()],
            "levels": [{"name": level, "label": level[:1].upper() + level[1:]} for level in self.bots],
            "limits": asdict(limits),
        }


def read_options(entry: Entry, given: Mapping[str, object]) -> dict[str, OptionValue]:
    return dict(option_value(entry, name, value) for name, value in given.items())


def setup_for(entry: Entry, players: int, options: Mapping[str, OptionValue]) -> Setup:
    """The game for this many. If it takes a choice that nobody made, such as a larger deck, that is made."""
    if players > entry.box.most:
        raise BadSetup(f"{wording_of(entry).title} seats at most {entry.box.most}, and {players} want to play.")
    return _setup_for(entry, max(players, entry.box.fewest), tuple(options.items()))


@lru_cache(maxsize=256)
def _setup_for(entry: Entry, players: int, given: tuple[tuple[str, OptionValue], ...]) -> Setup:
    options = dict(given)
    try:
        return entry.setup(players, options)
    except BadSetup:
        for option in entry.box.options:
            for value in option.values if isinstance(option, Choice) and option.name not in options else ():
                try:
                    return entry.setup(players, {**options, option.name: value})
                except BadSetup:
                    continue
        raise


def game_card(entry: Entry) -> GameCard:
    wording, figures = wording_of(entry), entry.part("figures") or Figures({})
    return {
        "name": entry.name,
        "title": wording.title,
        "blurb": wording.blurb,
        "credit": wording.credit,
        "fewest": entry.box.fewest,
        "most": entry.box.most,
        "length": wording.length or None,
        "options": [_option_form(entry, option) for option in entry.box.options],
        "presets": [
            {
                "name": preset.name,
                "label": preset.label,
                "help": preset.help,
                "options": dict(preset.options),
                "players": preset.players,
                "recommended": preset.recommended,
                "length": figures.length(preset.name),
            }
            for preset in wording.presets
        ],
        "lesson": entry.part("lesson") is not None,
        "layout": layout_json(entry.part("layout")),
    }


def _option_form(entry: Entry, option: Option) -> OptionForm:
    words = wording_of(entry).options[option.name]
    values = option.values if isinstance(option, Choice) else ()
    return {
        "name": option.name,
        "kind": "number" if isinstance(option, Number) else "choice" if isinstance(option, Choice) else "flag",
        "label": words.label,
        "help": words.help,
        "default": option.default,
        "low": option.low if isinstance(option, Number) else None,
        "high": option.high if isinstance(option, Number) else None,
        "choices": [{"value": value, "label": words.values.get(value, str(value))} for value in values],
    }


def game_book(entry: Entry) -> GameBook:
    wording, box = wording_of(entry), entry.box
    return {
        **game_card(entry),
        "pack": box.pack.name,
        "cards": [
            {
                "text": card.text,
                "name": card.name,
                "rank": card.rank,
                "suit": box.pack.suits[card.suit] if card.suit >= 0 else None,
                "note": wording.cards.get(card.text, ""),
            }
            for card in box.pack.cards
        ],
        "families": [
            {
                "name": family.name,
                "shape": family.shape,
                "seen_by": family.seen_by,
                "owned": family.owned,
                "size": family.size,
                "passing": family.passing,
            }
            for family in entry.setup().families.values()
        ],
        "steps": [
            {
                "name": step.name,
                "label": wording.steps.get(step.name, step.name.capitalize()),
                "verbs": [verb.name for verb in step.verbs],
                "together": step.together,
                "veiled": step.veiled,
            }
            for step in box.steps.values()
        ],
        "verbs": {verb: wording.verbs.get(verb, verb.capitalize()) for verb in box.verbs},
        "rules": [
            {
                "title": section.title,
                "paragraphs": list(section.paragraphs),
                "points": list(section.points),
                "numbered": section.numbered,
            }
            for section in rules_page(entry)
        ],
        "rulings": [{"name": name, "text": text} for name, text in wording.rulings.items()],
    }
