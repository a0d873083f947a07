"""The games on offer."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from foredeck.play.present.cards.shapes import Shape

OptionValue = bool | int | str


class OptionChoice(TypedDict):
    value: int | str
    label: str


class OptionForm(TypedDict):
    name: str
    kind: Literal["flag", "number", "choice"]
    label: str
    help: str
    default: OptionValue
    low: int | None  # of a number
    high: int | None
    choices: list[OptionChoice]


class Preset(TypedDict):
    name: str
    label: str
    help: str
    options: dict[str, OptionValue]
    players: int | None  # the seat count that it sets, if any
    recommended: bool  # to be offered beside the Play button
    length: str | None


class GameCard(TypedDict):
    """A game as the home page shows it."""

    name: str
    title: str
    blurb: str
    credit: str
    fewest: int
    most: int
    length: str | None  # "10 minutes"
    options: list[OptionForm]
    presets: list[Preset]
    lesson: bool  # it has a guided first game
    layout: dict[str, Any]  # the fields of a Layout
    kind: str | None  # as its box declares
    drawings: dict[str, Shape]  # the faces of the cards on its cover, or in a book of all. The standard pack has files


class BotLevel(TypedDict):
    name: str
    label: str


class Catalog(TypedDict):
    protocol: int
    games: list[GameCard]
    levels: list[BotLevel]
    limits: dict[str, float]


class CardFace(TypedDict):
    text: str  # "QS": what the rest of the protocol calls it
    name: str  # "Queen of spades"
    rank: int
    suit: str | None
    note: str  # its element and partner, or its points and feel
    about: NotRequired[str]  # of a designer's own card: its numbers and text, to be read out


class RulesSection(TypedDict):
    title: str
    paragraphs: list[str]
    points: list[str]  # a list that follows the paragraphs
    numbered: bool


class Ruling(TypedDict):
    name: str
    text: str


class FamilyForm(TypedDict):
    name: str
    label: str
    shape: Literal["pile", "hand", "row", "line", "dice"]
    seen_by: Literal["nobody", "owner", "others", "some", "everyone"]
    owned: bool
    size: int  # the highest number of a numbered zone, else 0
    passing: bool  # empty between turns
    held: bool  # in a player's hand
    column: str | None  # of a patience's column: the pile that lies face down under it, or ""
    faces: list[str]  # of dice


class StepForm(TypedDict):
    name: str
    label: str
    verbs: list[str]
    names_cards: bool
    together: bool
    veiled: bool


class GameBook(GameCard):
    """All that is fixed about a game."""

    pack: str
    colours: dict[str, str]  # of the words in its moves that are colours
    laid_out: bool  # it is installed with a layout, and its table needs no guesswork
    cards: list[CardFace]  # in the order that hands are sorted
    families: list[FamilyForm]
    steps: list[StepForm]
    verbs: dict[str, str]  # a label for each verb's button
    rules: list[RulesSection]  # the whole page: story, rules, rulings, options and credit
    rulings: list[Ruling]
