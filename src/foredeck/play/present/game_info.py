"""What is fixed about a game: its options, cards, zones and rules."""

from foredeck.catalog.shelf import Entry
from foredeck.engine import Choice, Number
from foredeck.engine.options import MAX_TURNS, Option
from foredeck.games.kit.figures import Figures
from foredeck.games.kit.layout import layout_json
from foredeck.language import rules_page, wording_of
from foredeck.play.present.catalog_types import GameBook, GameCard, OptionForm


def game_card(entry: Entry, most_turns: int) -> GameCard:
    wording, figures = wording_of(entry), entry.part("figures") or Figures({})
    return {
        "name": entry.name,
        "title": wording.title,
        "blurb": wording.blurb,
        "credit": wording.credit,
        "fewest": entry.box.fewest,
        "most": entry.box.most,
        "length": wording.length or None,
        "options": [_option_form(entry, option, most_turns) for option in entry.box.options],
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


def _option_form(entry: Entry, option: Option, most_turns: int) -> OptionForm:
    words = wording_of(entry).options[option.name]
    values = option.values if isinstance(option, Choice) else ()
    return {
        "name": option.name,
        "kind": "number" if isinstance(option, Number) else "choice" if isinstance(option, Choice) else "flag",
        "label": words.label,
        "help": words.help,
        "default": option.default,
        "low": option.low if isinstance(option, Number) else None,
        "high": most_turns if option is MAX_TURNS else option.high if isinstance(option, Number) else None,
        "choices": [{"value": value, "label": words.values.get(value, str(value))} for value in values],
    }


def game_book(entry: Entry, most_turns: int) -> GameBook:
    wording, box = wording_of(entry), entry.box
    return {
        **game_card(entry, most_turns),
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
            for family in entry.any_setup().families.values()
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
