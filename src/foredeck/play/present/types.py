"""A game as one seat sees it. Seats are numbered from 0, and cards go by their text."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from foredeck.play.present.catalog_types import GameBook

Cause = Literal["start", "move", "change", "resume", "undo", "look"]


class Told(TypedDict):
    """What has been told of the card in one place of a line."""

    yes: list[str]  # what it is: "red", "a 3"
    no: list[str]
    said: str  # all that, to be read out
    inks: list[str]  # its colour and that for words on it, once it is told


class Zone(TypedDict):
    name: str  # "hand:p1", "slot:7", "unit:p2:1"
    family: str
    owner: int | None
    number: int
    label: str  # "Your hand"
    visible: bool  # if not, a card in `cards` is remembered, and lies face down
    cards: list[str | None]  # a pile's top is first; an unknown card is null
    possible: NotRequired[list[str]]  # of a row's unknown card: what it may be
    told: NotRequired[list[Told]]  # of a line
    note: NotRequired[str]  # what the seat remembers of a slot, or the points in a heap


class Counter(TypedDict):
    name: str  # "coins:p1"
    family: str
    owner: int | None
    label: str
    value: int | list[str]  # a list holds seats' names, as "p2"


class Standing(TypedDict):
    """Progress toward winning, in short lines to keep on screen."""

    table: list[str]
    seats: list[list[str]]
    own: list[str]  # private to the seat


class Scene(TypedDict):
    turn: int
    active: int | None
    step: str
    to_move: list[int]
    sealed: str | None  # the seat's own move in a step that is still open
    zones: list[Zone]
    counters: list[Counter]
    memos: dict[str, Any]
    prompt: str  # whose turn it is, and what is asked
    standing: Standing


class Argument(TypedDict):
    kind: Literal["card", "cards", "zone", "seat", "number", "choice"]
    value: str | int | list[str]
    zone: NotRequired[str]  # that a number names ("slot:7"), or whose cards it counts from the top ("discard")
    counts: NotRequired[bool]  # true in the second case
    place: NotRequired[bool]  # the number is a place among that zone's cards or dice
    lies: NotRequired[str]  # the zone of cards that are not from the hand. Empty if they are only spoken of


class LegalMove(TypedDict):
    text: str  # what to send
    number: int  # what to type for it
    verb: str
    args: list[Argument]
    label: str  # "Play the Queen of spades on the left contract"
    preview: NotRequired[str]
    draws: NotRequired[str]  # the pile to touch for a move with no arguments


class Question(TypedDict):
    id: str  # stays the same until the seat has answered
    moves: list[LegalMove]
    automatic: bool  # a formality, which is played for the seat after a short pause


class Line(TypedDict):
    """A sentence, and the events that it tells. Either may be empty."""

    text: str
    kind: Literal["event", "aside", "ruling", "ending"]  # a ruling is explained once a game, and has no events
    events: list[dict[str, Any]]  # as a record writes them, cut for the seat; left out of a history's older beats
    ruling: NotRequired[str]  # its name


class Side(TypedDict):
    seat: int
    cards: list[str]
    note: str
    won: bool


class Contest(TypedDict):
    """What was compared, and who took what."""

    title: str
    sides: list[Side]
    verdict: str
    taken: list[str | None]  # null lies face down


class Beat(TypedDict):
    """One move and all that follows from it: one utterance. Beat 0 is the deal."""

    number: int
    seat: int | None
    lines: list[Line]
    speech: str  # the lines as one utterance
    public: str  # the same beat as a spectator hears it; empty unless `overheard`
    contests: NotRequired[list[Contest]]  # that it decided


class Coaching(TypedDict):
    text: str
    move: str | None  # the legal move that it suggests


class Ending(TypedDict):
    winners: list[int]
    scores: list[float] | None
    reason: str
    text: str  # who won, and why
    zones: list[Zone]  # all face up
    result: Contest
    record: str  # the address to download; add /replay to step through it


class Table(TypedDict):
    type: Literal["table"]
    # After "move" and "change", `beats` are new. After the others they replace the history.
    cause: Cause
    number: int  # of the game in this room
    seat: int | None  # through whose eyes; null is a spectator's
    beats: list[Beat]
    scene: Scene
    public_prompt: str
    question: Question | None
    summary: str | None  # where things stand, after "resume", "undo" and "look"
    can_undo: bool  # at once
    can_ask_undo: bool  # if the other people agree
    clock: float | None  # seconds left to those who are to move
    coaching: Coaching | None
    ending: Ending | None


class Frame(TypedDict):
    """A beat of a replay, and the table after it."""

    beat: Beat
    turn: int
    active: int | None
    zones: list[Zone]  # those that changed; in the first frame, all
    gone: list[str]  # numbered zones that are no more
    counters: list[Counter]
    standing: Standing


class ReplayAnswer(TypedDict):
    text: str  # to show and say


class Replay(TypedDict):
    game: str
    names: list[str]
    options: dict[str, bool | int | str]
    side: int | Literal["all", "public"]
    frames: list[Frame]
    edition: NotRequired[str]  # of the rules file that it was played by
    book: NotRequired[GameBook]  # if its cards are no longer the game's
    winners: list[int] | None  # null if the record stops before the end
    result: NotRequired[Contest]  # if it does not
