"""What is fixed about a game: its options, cards, zones and rules."""

import re
from dataclasses import replace

from foredeck.catalog.game_files import picture_of
from foredeck.catalog.shelf import Entry
from foredeck.engine import NOBODY, Card, Choice, Number
from foredeck.engine.options import MAX_TURNS, Option
from foredeck.games.kit.aids import is_hand
from foredeck.games.kit.figures import Figures
from foredeck.games.kit.layout import layout_json
from foredeck.language import rules_page, wording_of
from foredeck.language.card_text import card_details
from foredeck.play.present.cards.colour_names import NAMED
from foredeck.play.present.cards.drawings import Pictures, drawing_of, layout_of, own_contents
from foredeck.play.present.cards.shapes import Shape
from foredeck.play.present.catalog_types import CardFace, FamilyForm, GameBook, GameCard, OptionForm
from foredeck.play.present.columns import columns_of

COVER = 3  # cards


def game_card(entry: Entry, most_turns: int, pictures: Pictures = picture_of) -> GameCard:
    wording, figures = wording_of(entry), entry.part("figures") or Figures({})
    layout, cards = layout_of(entry), entry.box.pack.cards
    if cards and not layout.cover and own_contents(entry, cards[0]):
        layout = replace(layout, cover=[card.text for card in cards[:: max(1, len(cards) // COVER)][:COVER]])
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
        "layout": layout_json(layout),
        "kind": entry.box.kind,
        "drawings": _drawings(entry, [card for card in cards if card.text in layout.cover], pictures),
    }


def _families(entry: Entry) -> list[FamilyForm]:
    setup, columns = entry.any_setup(), columns_of(entry)

    def label(name: str) -> str:
        words = wording_of(entry).zones.get(name) or re.sub(r"[-_]|(?<=[a-z])(?=\d)", " ", name)
        return words[:1].upper() + words[1:]

    forms: list[FamilyForm] = [
        {
            "name": name,
            "label": label(name),
            "shape": family.shape,
            "seen_by": family.seen_by,
            "owned": family.owned,
            "size": family.size,
            "passing": family.passing,
            "held": is_hand(family),
            "column": columns.get(name),
            "faces": [],
        }
        for name, family in setup.families.items()
    ]
    return forms + [
        {
            "name": name,
            "label": label(name),
            "shape": "dice",
            "seen_by": dice.seen_by,
            "owned": NOBODY not in dice.onlookers,
            "size": 0,
            "passing": False,
            "held": dice.seen_by == "owner",
            "column": None,
            "faces": [str(face) for face in dice.faces],
        }
        for name, dice in setup.dice.items()
    ]


def _drawings(entry: Entry, cards: list[Card], pictures: Pictures) -> dict[str, Shape]:
    return {card.text: drawing for card in cards if (drawing := drawing_of(entry, card, pictures))}


def _card_face(entry: Entry, card: Card) -> CardFace:
    face: CardFace = {
        "text": card.text,
        "name": card.name,
        "rank": card.rank,
        "suit": card.pack.suits[card.suit] if 0 <= card.suit < len(card.pack.suits) else None,
        "note": wording_of(entry).cards.get(card.text, ""),
    }
    if own_contents(entry, card):
        face["about"] = card_details(entry, card)
    return face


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


def game_book(entry: Entry, most_turns: int, pictures: Pictures = picture_of) -> GameBook:
    wording, box = wording_of(entry), entry.box
    choices = [word for verb in box.verbs.values() for param in verb.params for word in param.names]
    return {
        **game_card(entry, most_turns, pictures),
        "pack": box.pack.name,
        "colours": {word: NAMED[word] for word in map(str.lower, choices) if word in NAMED},
        "laid_out": entry.part("layout") is not None and entry.folder is not None,
        "drawings": _drawings(entry, box.pack.cards, pictures),
        "cards": [_card_face(entry, card) for card in box.pack.cards],
        "families": _families(entry),
        "steps": [
            {
                "name": step.name,
                "label": wording.steps.get(step.name, step.name.capitalize()),
                "verbs": [verb.name for verb in step.verbs],
                "names_cards": any({"card", "cards"} & {*verb.kinds} for verb in step.verbs),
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
