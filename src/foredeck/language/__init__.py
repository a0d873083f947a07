"""Events to sentences, and typed text to moves: shared by the terminal and the browser.

Everything here is made from a view, or from events cut for a seat. `names` is the list of the seats' names.
"""

from foredeck.games.kit.aids import Standing
from foredeck.games.kit.english import BOT_NAMES, COMMANDS
from foredeck.games.kit.wording import OptionWords, Preset, Section, Wording
from foredeck.language.card_text import card_details, card_sentence, shown_attributes
from foredeck.language.game_wording import names_after, wording_of
from foredeck.language.move_text import Listed, label, list_moves, preview, remark_on, why_not
from foredeck.language.narration.narrator import Line, Narrator, narrate, speak
from foredeck.language.parsing.commands import Command
from foredeck.language.parsing.reader import Ambiguous, Unreadable, read
from foredeck.language.parsing.reserved import is_reserved
from foredeck.language.prompts import outcome, prompt
from foredeck.language.proofreading import proofread
from foredeck.language.queries import QUERIES, answer, cancelled, standing
from foredeck.language.rules_text import rules_page
from foredeck.language.sanitize import clean_text
from foredeck.language.sights import Sight
from foredeck.language.zone_text import zone_label, zone_notes

__all__ = [
    "BOT_NAMES",
    "COMMANDS",
    "QUERIES",
    "Ambiguous",
    "Command",
    "Line",
    "Listed",
    "Narrator",
    "OptionWords",
    "Preset",
    "Section",
    "Sight",
    "Standing",
    "Unreadable",
    "Wording",
    "answer",
    "cancelled",
    "card_details",
    "card_sentence",
    "clean_text",
    "is_reserved",
    "label",
    "list_moves",
    "names_after",
    "narrate",
    "outcome",
    "preview",
    "prompt",
    "proofread",
    "read",
    "remark_on",
    "rules_page",
    "shown_attributes",
    "speak",
    "standing",
    "why_not",
    "wording_of",
    "zone_label",
    "zone_notes",
]  # fmt: skip
