"""The game tree. A node never changes, so states share them, and cloning a state copies nothing."""

import json
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from foredeck.adapters.encoding import Encoding, Episode
from foredeck.adapters.openspiel.dealer import Answers, Dealer, OpenPlaces, Question, Undecided
from foredeck.engine import Game, IllegalMove, RulesFault, Seat
from foredeck.engine.chance import Chance
from foredeck.engine.errors import quote
from foredeck.engine.event_json import event_to_json
from foredeck.engine.events import Event, cut
from foredeck.engine.seats import NOBODY

UNTOUCHED = Chance(0).state


class Note(NamedTuple):
    """The step, memos and agenda, when they change. They are public, and may be left to chance, but have no event."""

    after: int  # so many of the referee's events
    text: str


class Transcript(NamedTuple):
    """What a seat was told of so many events and notes, with a line for each."""

    events: int = 0
    notes: int = 0
    text: str = ""


@dataclass(eq=False)
class Node:
    encoding: Encoding
    episode: Episode | None = None  # as of the last decision. There is none until the cards are dealt
    open_places: OpenPlaces = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    # At a chance node: the action that is being carried out, what chance has said so far, and what it is asked.
    action: int | None = None
    answers: Answers = field(default_factory=Answers)
    question: Question | None = None
    pastless: frozenset[Seat] = frozenset()  # in a sample, the seats that have no history
    transcripts: dict[Seat, Transcript] = field(default_factory=dict)  # each catches up when it is asked for
    children: "dict[int, Node]" = field(default_factory=dict)  # those that are worth keeping

    @staticmethod
    def root(encoding: Encoding) -> "Node":
        return Node(encoding)._run(None, Answers())

    @property
    def over(self) -> bool:
        return self.question is None and self.game.over

    @property
    def game(self) -> Game:
        assert self.episode is not None
        return self.episode.game

    def actions(self) -> list[int]:
        if self.question is not None:
            return [*self.question.odds]
        assert self.episode is not None
        return self.episode.decision.legal()

    def after(self, action: int) -> "Node":
        if action in self.children:
            return self.children[action]
        if self.question is None:
            return self._run(action, Answers())
        if action not in self.question.odds:
            raise IllegalMove(f"Chance cannot give {quote(action)} here. Its outcomes are {quote(self.actions())}.")
        return self._run(self.action, self.answers.plus(self.question, action, self.encoding.setup.box.pack.cards))

    def _run(self, action: int | None, answers: Answers) -> "Node":
        episode = deepcopy(self.episode) or Episode(self.encoding, self.encoding.setup.blank())
        game = episode.game
        game.chance.restore(UNTOUCHED)
        try:
            rules = partial(game.start, 0) if action is None else partial(episode.act, action)
            open_places = Dealer(game, self.open_places, answers).run(rules)
        except Undecided as stop:
            asking = replace(self, action=action, answers=answers, question=stop.question, children={})
            return asking if len(stop.question.odds) > 1 else asking.after(asking.actions()[0])
        if game.chance.state != UNTOUCHED:
            raise RulesFault("For OpenSpiel, rules take chance only from shuffles, dice, and `below` or `pick`.")
        game.origin = None  # no seed deals this game
        notes = noted(self.notes, game)
        return Node(
            self.encoding, episode, open_places, notes, pastless=self.pastless, transcripts={**self.transcripts}
        )

    def transcript(self, seat: Seat) -> str:
        """A spectator is NOBODY."""
        heard, read, text = self.transcripts.get(seat, Transcript())
        events, lines = self.game.events, [text]
        for note in self.notes[read:]:
            lines += [*map(line_of, told(events[heard : note.after], seat)), note.text]
            heard = note.after
        lines += map(line_of, told(events[heard:], seat))
        self.transcripts[seat] = transcript = Transcript(len(events), len(self.notes), "".join(lines))
        return transcript.text

    def chosen(self, seat: Seat) -> list[str]:
        """What the seat has chosen, and no event has told yet."""
        if self.episode is None or seat == NOBODY:
            return []
        if (sealed := self.game.sealed[seat]) is not None:
            return [sealed.text]
        under_way = [self.action] if self.action is not None and seat == self.game.mover else []
        return [self.encoding.action_names[action] for action in self.episode.begun(seat) + under_way]

    def __str__(self) -> str:
        """The referee's picture, in which an open place is null."""
        picture: dict[str, Any] = {}
        if self.episode is not None:
            game = self.game
            sealed = [None if move is None else move.text for move in game.sealed]
            picture = game.position() | {"step": game.step.name, "sealed": sealed, "begun": self.episode.decision.begun}
            for name, keys in self.open_places.items():
                places = zip(picture["zones"][name], game.zone(name).family.in_place_order([*keys]), strict=True)
                picture["zones"][name] = [None if key else text for text, key in places]
        if self.question is not None:
            cards = [card.text for card in self.answers.cards.values()]
            picture["chance"] = {"action": self.action, "cards": cards, "others": self.answers.others}
        return json.dumps(picture)

    def __deepcopy__(self, memo: object) -> "Node":
        return self

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"children": {}}


def noted(notes: tuple[Note, ...], game: Game) -> tuple[Note, ...]:
    if game.over:
        return notes
    memos = [f"{memo.name}={memo.value}" for memo in game.memos]
    tasks = [f"{task.method}{task.args + task.named}" for task in game.progress().agenda]
    text = " ".join(["now", f"step={game.step.name}", *memos, *tasks]) + "\n"
    return notes if notes and notes[-1].text == text else (*notes, Note(len(game.events), text))


def told(events: list[Event], seat: Seat) -> list[Event]:
    return [share for event in events if (share := cut(event, seat)) is not None]


def line_of(event: Event) -> str:
    fields = event_to_json(event)
    return " ".join([fields.pop("event"), *[f"{name}={value}" for name, value in fields.items()]]) + "\n"
