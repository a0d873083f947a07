"""A game's rules page, for a terminal, a web page or print."""

from functools import partial

from foredeck.catalog.shelf import Entry
from foredeck.catalog.shell import setting, spelt
from foredeck.engine import Choice, Number
from foredeck.engine.options import Option, OptionValue
from foredeck.games.kit.voice import Voice
from foredeck.games.kit.wording import Preset, Section
from foredeck.language.game_wording import voice_for

TURN_LIMIT = "max_turns"  # which no real table needs


def rules_page(entry: Entry, typed: bool = False) -> list[Section]:
    """The story, the rules, our rulings, the options and the credit. A section with nothing to say is left out.

    With `typed`, options are given as the command line takes them. Otherwise they are for people with real cards.
    """
    voice = voice_for(entry.any_setup(), None, ())
    wording, box = voice.wording, entry.box
    unworded = [
        voice.say(
            "rules.players.exact" if box.fewest == box.most else "rules.players", fewest=box.fewest, most=box.most
        ),
        voice.say("rules.unworded.text", verbs=list(box.verbs)),
    ]
    rulings = [voice.say("rules.ruling", name=name, text=text) for name, text in wording.rulings.items()]
    options = [_typed(voice, option) for option in box.options]
    if not typed:
        options = [_option(voice, option) for option in box.options if option.name != TURN_LIMIT]
    sections = [
        Section(voice.say("rules.story"), wording.story),
        *(wording.rules or [Section(voice.say("rules.unworded"), unworded)]),
        Section(voice.say("rules.rulings"), [voice.say("rules.rulings.text")] if rulings else [], rulings),
        Section(
            voice.say("rules.options"), [voice.say("rules.options.text")] if options and not typed else [], options
        ),
        Section(voice.say("rules.presets"), points=[_preset(voice, preset, typed) for preset in wording.presets[1:]]),
        Section(voice.say("rules.credit"), [wording.credit] if wording.credit else []),
    ]
    return [section for section in sections if section.paragraphs or section.points]


def _option(voice: Voice, option: Option) -> str:
    words, values = voice.wording.options[option.name], None
    if isinstance(option, Number):
        values = [voice.phrase("rules.option.any", low=option.low, high=option.high)]
    elif isinstance(option, Choice):
        values = [_value(voice, option.name, value) for value in option.values if value != option.default]
    default = _value(voice, option.name, option.default)
    said = voice.say("rules.option", label=words.label, help=words.help, default=default, values=values or None)
    return " ".join(said.split())


def _value(voice: Voice, option: str, value: OptionValue) -> str:
    word = voice.wording.options[option].values.get(value)
    return str(value) if word is None else word.lower() if isinstance(value, bool) else f"“{word}”"


def _typed(voice: Voice, option: Option) -> str:
    words = voice.wording.options[option.name]
    if isinstance(option, Number):
        values = [voice.phrase("rules.option.range", low=option.low, high=option.high)]
    else:
        values = [spelt(value) for value in (option.values if isinstance(option, Choice) else (True, False))]
    default = spelt(option.default)
    return voice.say(
        "rules.option.typed", label=words.label, name=option.name, values=values, default=default, help=words.help
    ).strip()


def _preset(voice: Voice, preset: Preset, typed: bool) -> str:
    settings = [(setting if typed else partial(_setting, voice))(*chosen) for chosen in preset.options.items()]
    if preset.players is not None:
        settings.append(voice.phrase("rules.preset.players", count=preset.players))
    key = "rules.preset.recommended" if preset.recommended else "rules.preset"
    return voice.say(key, label=preset.label, settings=", ".join(settings), help=preset.help).strip()


def _setting(voice: Voice, name: str, value: OptionValue) -> str:
    if name not in voice.wording.options:
        return setting(name, value)
    label = voice.wording.options[name].label
    return voice.phrase("rules.preset.setting", label=label[:1].lower() + label[1:], value=_value(voice, name, value))
