"""Games between bots so simple that thousands are played: each move has odds, for each third of a game.

Since a bot's choice is a draw with known odds, and so is a deal, what it got less what it could expect is pure chance.
Whatever goes with that surprise is caused by it.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from math import exp
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from foredeck.engine import NOBODY, Card, Game, Move, Seat, Setup, View
from foredeck.engine.errors import endless_turn
from foredeck.engine.events import Moved, Shuffled
from foredeck.lab.laws.checked_game import MOST_MOVES_IN_A_TURN
from foredeck.lab.playtest.cards.roles import Roles, cards_meant, is_stock

THIRDS = 3
WHIM, WHIM_AT_A_TAKE = 0.05, 0.3  # how often a choice is forced at random
SUSPECT = 4  # times as often, a whim falls on a card under suspicion, or on taking none

Feature: TypeAlias = tuple[str, str, int]  # a verb, a card's text or the other arguments, and a third or THIRDS for all
Floats: TypeAlias = NDArray[np.float64]


class Columns:
    """Where each surprise is counted: taking a card, or none, in each third of a game; and being dealt one."""

    def __init__(self, setup: Setup, roles: Roles) -> None:
        self.cards = sorted(set(setup.cards))
        self.number = {card: number for number, card in enumerate(self.cards)}
        self.named = {card.text: number for card, number in self.number.items()}
        self.nothing = len(self.cards)
        self.first_dealt = THIRDS * (self.nothing + 1) if roles.taking else 0
        self.size = self.first_dealt + len(self.cards) * roles.dealt


class Option(NamedTuple):
    """A move, as the bots see it."""

    odds: list[float]  # in each third
    features: list[tuple[str, str]]
    takes: tuple[int, ...]  # the cards' numbers
    whim: int


class Order(NamedTuple):
    """One seat must take a card whenever it can, or never; or, with no card, plays at random."""

    seat: Seat
    card: int | None = None
    forced: bool = False


@dataclass
class QuickGame:
    game: Game
    seed: int
    surprises: list[list[float]]  # for each seat, by column
    history: list[tuple[Seat, str]] = field(default_factory=list)
    lessons: list[dict[Feature, float]] = field(default_factory=list)  # for each seat, its surprises by feature

    @property
    def scored(self) -> bool:
        return self.game.setup.cooperative and self.game.final_scores is not None

    def results(self) -> list[float]:
        """For each seat: a win, or the score of a cooperative game that has one."""
        game, winners = self.game, self.game.winners or ()
        if game.setup.cooperative or game.players == 1:
            return [float(game.final_scores[0] if self.scored and game.final_scores else bool(winners))] * game.players
        decided = 0 < len(winners) < game.players
        return [float(seat in winners) if decided else 1 / game.players for seat in game.seats]


class QuickBots:
    def __init__(
        self, setup: Setup, roles: Roles, likes: dict[Feature, float], length: float, suspects: list[str]
    ) -> None:
        self.setup, self.roles, self.likes, self.length = setup, roles, likes, length
        self.columns = Columns(setup, roles)
        self.suspects = {self.columns.named[text] for text in suspects} | (
            {self.columns.nothing} if suspects else set()
        )
        self._by_text: dict[str, Option] = {}  # of the moves that always mean the same cards
        self._by_cards: dict[tuple[str, tuple[Card, ...]], Option] = {}

    def deal(self, seed: int, learning: bool = False) -> QuickGame:
        seats = range(self.setup.players)
        lessons: list[dict[Feature, float]] = [defaultdict(float) for _ in seats if learning]
        return QuickGame(self.setup.blank(), seed, [[0.0] * self.columns.size for _ in seats], [], lessons)

    def play(self, played: QuickGame, order: Order | None = None) -> None:
        """With one seed, the deal and the bots' dice are the same whatever the order."""
        game, history, dice, known = played.game, played.history, Random(played.seed).random, self._by_text
        counts_deals = self.roles.dealt and order is None and not played.lessons
        game.start(played.seed)
        game.silent = not counts_deals
        turn, began = 0, 0
        while not game.over:
            if game.turn != turn:
                turn, began = game.turn, len(history)
            elif len(history) - began > MOST_MOVES_IN_A_TURN:
                raise endless_turn(turn, MOST_MOVES_IN_A_TURN)
            seat = game.mover
            moves = game.moves(seat)
            if len(moves) == 1:
                move = moves[0]
            else:
                options = [known.get(each.text) or self._option(game, seat, each) for each in moves]
                ordered = order if order and order.seat in (seat, NOBODY) else None
                move = moves[self._choose(played, seat, options, dice(), ordered)]
            history.append((seat, move.text))
            game.advance(seat, move)
        if counts_deals:
            self._count_deals(played)

    def move(self, game: Game, seat: Seat, dice: Random) -> Move:
        """By the odds alone, with no whim."""
        moves, third = game.legal_moves(seat), self._third(len(game.history))
        return dice.choices(moves, [self._option(game, seat, move).odds[third] for move in moves])[0]

    def _third(self, moves_made: int) -> int:
        return min(THIRDS - 1, int(THIRDS * moves_made / self.length))

    def _choose(self, played: QuickGame, seat: Seat, options: list[Option], roll: float, order: Order | None) -> int:
        third = self._third(len(played.history))
        odds, whims = [option.odds[third] for option in options], [option.whim for option in options]
        taking = any([option.takes for option in options])  # noqa: C419 (a list is quicker)
        if order is not None and order.card is None:
            odds = [1.0] * len(options)
            whims = [1] * len(options)
        elif order is not None and any(allowed := [(order.card in each.takes) == order.forced for each in options]):
            odds = [each * may for each, may in zip(odds, allowed, strict=True)]
            whims = [each * may for each, may in zip(whims, allowed, strict=True)]
        whim = WHIM_AT_A_TAKE if taking else WHIM
        by_odds, by_whim = (1 - whim) / sum(odds), whim / sum(whims)
        chances = [by_odds * each + by_whim * weight for each, weight in zip(odds, whims, strict=True)]
        chosen, last = 0, len(options) - 1
        while chosen < last and (roll := roll - chances[chosen]) >= 0:
            chosen += 1
        chances[chosen] -= 1
        if played.lessons:
            lessons = played.lessons[seat]
            for option, chance in zip(options, chances, strict=True):
                for verb, what in option.features:
                    lessons[verb, what, third] -= chance
        elif taking:
            surprises, nothing = played.surprises[seat], (self.columns.nothing,)
            for option, chance in zip(options, chances, strict=True):
                for card in option.takes or nothing:
                    surprises[THIRDS * card + third] -= chance
        return chosen

    def _option(self, game: Game, seat: Seat, move: Move) -> Option:
        cards, verb = cards_meant(game, seat, move), move.verb.name
        option = self._by_cards.get((move.text, cards))
        if option is None:
            features = [(verb, card.text) for card in cards]
            rest = [str(value) for kind, value in zip(move.verb.kinds, move.args, strict=True) if kind != "seat"]
            rest = rest[1:] if cards else rest
            features += [(verb, f"/{' '.join(rest)}")] if rest or not cards else []
            likes = [sum(self._like(*feature, third) for feature in features) for third in range(THIRDS)]
            number = self.columns.number
            takes = tuple(number[card] for card in cards if card in number) if verb in self.roles.taking else ()
            suspect = (takes or (self.columns.nothing,))[0] in self.suspects
            odds = [exp(max(-30, min(30, like))) for like in likes]
            option = self._by_cards[move.text, cards] = Option(odds, features, takes, SUSPECT if suspect else 1)
        kinds = [kind for kind in move.verb.kinds if kind not in ("seat", "choice")]
        if not kinds or kinds[0] in ("card", "cards"):
            self._by_text[move.text] = option
        return option

    def _like(self, verb: str, what: str, third: int) -> float:
        return self.likes.get((verb, what, third), 0.0) + self.likes.get((verb, what, THIRDS), 0.0)

    def _count_deals(self, played: QuickGame) -> None:
        """Each card dealt from a shuffled pile, less an even chance of every card that was left in it."""
        game, number = played.game, self.columns.number
        stocks = {zone.name for zone in game.zones if is_stock(zone)}
        left: dict[str, Floats] = {}
        surprises = np.zeros((game.players, len(number)))
        for event in game.events:
            if type(event) is Shuffled and event.zone in stocks:
                left[event.zone] = np.bincount([number[card] for card in event.cards], minlength=len(number)).astype(
                    float
                )
            elif type(event) is Moved and event.source in left:
                pile, seat = left[event.source], game.zone(event.target).owner
                cards = [card for card in map(number.__getitem__, event.cards) if pile[card] > 0]
                if by_chance := seat != NOBODY and event.out_of == "top" and cards:
                    surprises[seat] -= pile * (len(cards) / pile.sum())
                for card in cards:
                    pile[card] -= pile[card] > 0
                    if by_chance:
                        surprises[seat, card] += 1
            elif type(event) is Moved and event.target in left and event.to == "top":
                del left[event.target]  # what comes off it next is no longer by chance
        for seat, row in enumerate(surprises.tolist()):
            played.surprises[seat][self.columns.first_dealt :] = row


@dataclass
class QuickBot:
    """One of them, in a seat of an ordinary game. It looks only at the cards that its moves are about."""

    bots: QuickBots
    game: Game
    dice: Random

    def choose(self, view: View) -> Move:
        assert view.seat is not None
        return self.bots.move(self.game, view.seat, self.dice)
