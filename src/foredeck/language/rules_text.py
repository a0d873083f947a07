"""A game's rules page, for a terminal, a web page or print."""

from foredeck.catalog.shelf import Entry
from foredeck.catalog.shell import setting, spelt
from foredeck.engine import Choice, Number
from foredeck.engine.options import Option
from foredeck.games.kit.voice import Voice
from foredeck.games.kit.wording import Preset, Section
from foredeck.language.game_wording import voice_for


def rules_page(entry: Entry) -> list[Section]:
    """The story, the rules, our rulings, the options and the credit. A section with nothing to say is left out."""
    voice = voice_for(entry.any_setup(), None, ())
    wording, box = voice.wording, entry.box
    unworded = [
        voice.say(
            "rules.players.exact" if box.fewest == box.most else "rules.players", fewest=box.fewest, most=box.most
        ),
        voice.say("rules.unworded.text", verbs=list(box.verbs)),
    ]
    rulings = [voice.say("rules.ruling", name=name, text=text) for name, text in wording.rulings.items()]
    sections = [
        Section(voice.say("rules.story"), wording.story),
        *(wording.rules or [Section(voice.say("rules.unworded"), unworded)]),
        Section(voice.say("rules.rulings"), [voice.say("rules.rulings.text")] if rulings else [], rulings),
        Section(voice.say("rules.options"), points=[_option(voice, option) for option in box.options]),
        Section(voice.say("rules.presets"), points=[_preset(voice, preset) for preset in wording.presets[1:]]),
        Section(voice.say("rules.credit"), [wording.credit] if wording.credit else []),
    ]
    return [section for section in sections if section.paragraphs or section.points]


def _option(voice: Voice, option: Option) -> str:
    words = voice.wording.options[option.name]
    if isinstance(option, Number):
        values = [voice.phrase("rules.option.range", low=option.low, high=option.high)]
    else:
        values = [spelt(value) for value in (option.values if isinstance(option, Choice) else (True, False))]
    default = spelt(option.default)
    return voice.say(
        "rules.option", label=words.label, name=option.name, values=values, default=default, help=words.help
    ).strip()


def _preset(voice: Voice, preset: Preset) -> str:
    settings = [setting(name, value) for name, value in preset.options.items()]
    if preset.players is not None:
        settings.append(voice.phrase("rules.preset.players", count=preset.players))
    key = "rules.preset.recommended" if preset.recommended else "rules.preset"
    return voice.say(key, label=preset.label, settings=", ".join(settings), help=preset.help).strip()
