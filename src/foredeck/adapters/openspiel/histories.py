"""Gives a sampled game a past: a path from the root that tells one seat just what it was told, and ends at that table.

`Rewinder` guesses where the cards lay. The rules are then played forward along that guess, so a path that is found is
a true one.
"""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import TypeAlias

from foredeck.adapters.encoding import Encoding
from foredeck.adapters.openspiel.rewinding import NoFit, Rewinder, Table, rolls
from foredeck.adapters.openspiel.tree import Node, Note, told
from foredeck.engine import Game, Move, Seat, View
from foredeck.engine.dice import DieFace
from foredeck.engine.events import Event, Moved, Played, Rolled
from foredeck.engine.zones import address

GUESSES = 40
STEPS_FOR_AN_EVENT = 4
SPARE_STEPS = 400

Path: TypeAlias = list[tuple[int, Node]]  # each action, and where it leads


class Historian:
    """For one view. It gives up after a number of steps, whatever the number of samples."""

    def __init__(self, encoding: Encoding, view: View, random: Random, notes: tuple[Note, ...] | None = None) -> None:
        assert view.seat is not None
        self.root, self.view, self.seat, self.random = Node.root(encoding), view, view.seat, random
        self.events = view.events
        self.notes = None if notes is None else [note.text for note in notes]
        self.rewinder = Rewinder(view, random)
        self.guesses = GUESSES
        self.steps = SPARE_STEPS + STEPS_FOR_AN_EVENT * len(self.events)
        self.tables: list[Table] = []
        self.rolls: dict[int, list[DieFace | None]] = {}

    @property
    def tired(self) -> bool:
        return self.guesses <= 0 or self.steps <= 0

    def path_to(self, sample: Game) -> Path | None:
        """One guess."""
        self.guesses -= 1
        with suppress(NoFit):
            self.tables = self.rewinder.tables({zone.name: zone.cards for zone in sample.zones})
            self.rolls = rolls(self.events, sample)
            return self._search(sample)
        return None

    def _search(self, sample: Game) -> Path | None:
        """Depth first. `heard` counts the seat's events up to a node's last decision."""
        heard = self._heard(self.root, None, 0)
        if heard is None:
            return None
        stack = [(0, self.root, heard, self._actions(self.root, heard, sample))]
        while stack and self.steps > 0:
            _, node, heard, actions = stack[-1]
            if heard == len(self.events) and node.question is None and self._arrived(node, sample):
                return [(action, node) for action, node, _, _ in stack[1:]]
            if (action := next(actions, None)) is None:
                stack.pop()
                continue
            self.steps -= 1
            child = node.after(action)
            if (now := self._heard(child, node, heard)) is not None:
                stack.append((action, child, now, self._actions(child, now, sample)))
        return None

    def _heard(self, node: Node, parent: Node | None, heard: int) -> int | None:
        """None if the seat would have been told something else, or the cards lie otherwise than was guessed."""
        if node.question is not None:
            return heard if self._follows(told(node.question.events, self.seat), heard) else None
        before = 0 if parent is None or parent.episode is None else len(parent.game.events)
        news = told(node.game.events[before:], self.seat)
        if not self._follows(news, heard):
            return None
        if self.notes is not None and node.notes and node.notes[-1].text not in self.notes[len(node.notes) - 1 :][:1]:
            return None
        table = self.tables[heard + len(news)]
        for zone in node.game.zones:
            cards = table.get(zone.name, [])
            if zone.name not in node.open_places and zone.cards != (cards if zone.ordered else sorted(cards)):
                return None
        return heard + len(news)

    def _follows(self, news: list[Event], heard: int) -> bool:
        return news == self.events[heard : heard + len(news)]

    def _arrived(self, node: Node, sample: Game) -> bool:
        same_notes = self.notes is None or len(node.notes) == len(self.notes)
        secrets = [(game.sealed, [dice.showing for dice in game.dice_groups]) for game in (node.game, sample)]
        return same_notes and secrets[0] == secrets[1] and node.game.view(self.seat) == self.view

    def _actions(self, node: Node, heard: int, sample: Game) -> Iterator[int]:
        if (question := node.question) is None:
            if node.episode is not None and heard < len(self.events) and not node.over:
                decision = node.episode.decision
                moves = self._moves(decision.moves, decision.seat, heard, sample)
                yield from dict.fromkeys([decision.toward(move) for move in moves])
        elif question.place is None:
            outcomes = sorted(question.odds, key=lambda outcome: self.random.expovariate(question.odds[outcome]))
            wanted = self._sides(heard + len(told(question.events, self.seat)), question.nth)
            yield from sorted(outcomes, key=lambda outcome: outcome not in wanted)
        else:
            pile, height, _ = question.place
            cards = self.tables[heard + len(told(question.events, self.seat))].get(pile, [])
            yield from [card.index for card in cards[height : height + 1] if card.index in question.odds]

    def _sides(self, index: int, nth: int) -> list[int]:
        """If this event is a roll, the sides that one of its dice should show."""
        faces = self.rolls.get(index, [])[nth : nth + 1]
        if not faces or not isinstance(rolled := self.events[index], Rolled):
            return []
        return [side for side, face in enumerate(self.view.dice[rolled.dice].family.faces) if face in faces]

    def _moves(self, moves: list[Move], seat: Seat, heard: int, sample: Game) -> list[Move]:
        """Those that fit what was heard of the seat's next move. One that names the cards that then leave is first."""
        for index in range(heard, len(self.events)):
            if isinstance(played := self.events[index], Played) and played.seat == seat:
                fitting = [move for move in moves if _sounds_like(move, played)]
                leaving = self._leaving(seat, index) if len(fitting) > 1 else set()
                self.random.shuffle(fitting)
                return sorted(fitting, key=lambda move: not leaving.issuperset(move.cards))
        return [move for move in moves if move == sample.sealed[seat]]

    def _leaving(self, seat: Seat, start: int) -> set[object]:
        for index in range(start, len(self.events)):
            if isinstance(moved := self.events[index], Moved) and address(moved.source).owner == seat:
                before, after = (self.tables[index + step].get(moved.source, []) for step in (0, 1))
                return {card for card in before if before.count(card) > after.count(card)}
        return set()


def _sounds_like(move: Move, played: Played) -> bool:
    return move.verb.name == played.verb and all(
        heard is None or heard == meant for heard, meant in zip(played.args, move.args, strict=True)
    )
