"""One game between bots, watched: all that the metrics are taken from."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from foredeck.bots import SIMULATIONS, Bot, Forfeit, chances, new_bot
from foredeck.bots.levels import SearchBot, checked_simulations
from foredeck.bots.loop import decisions
from foredeck.bots.own import pinned
from foredeck.bots.trained.files import trained_for
from foredeck.catalog.spelling import number_in
from foredeck.engine import BadSetup, Game, Move, Seat, Setup, View
from foredeck.engine.chance import Chance
from foredeck.engine.errors import quote
from foredeck.engine.events import Ruled, TurnBegan
from foredeck.lab.failures import FailedGame, Moves
from foredeck.lab.laws.checked_game import MOST_MOVES_IN_A_TURN
from foredeck.lab.playtest.cards.learning import learnt
from foredeck.lab.playtest.cards.quick_play import QuickBot
from foredeck.lab.seating import bot_seed
from foredeck.lab.simulation import bots_named
from foredeck.language import clean_text
from foredeck.watchdog import EndlessLoop

LOOKS = 10  # at everybody's chances, evenly through a game
PLAYOUTS_A_LOOK = 64
SURE = 1000  # chances are kept in thousandths, so that their sums are exact
QUICK = "quick"  # the level of the bots that measure cards


class BotSpec(NamedTuple):
    """A bot, as `new_bot` takes it."""

    level: str
    simulations: int | None = None
    untrained: bool = False  # it searches as much as it says, even where a trained bot has replaced its level

    @classmethod
    def named(cls, text: str) -> "BotSpec":
        """A level, a bot of one's own, or a number of simulations."""
        names = bots_named(text)
        if len(names) != 1:
            raise BadSetup(
                f"--bots takes one bot, for every seat, not {quote(text)}. `foredeck simulate` pits several."
            )
        simulations = number_in(names[0])
        player = (
            cls.searching(simulations)
            if isinstance(simulations, int)
            else cls(pinned(names[0]), SIMULATIONS.get(names[0]))
        )
        player.seated(0)
        return player

    @classmethod
    def searching(cls, simulations: int) -> "BotSpec":
        return cls("medium", simulations, untrained=simulations > 0)

    def seated(self, seed: int) -> Bot:
        if self.untrained:
            return SearchBot(Chance(seed), checked_simulations(self.simulations, 1), None)
        return new_bot(self.level, seed, self.simulations)

    def is_trained(self, setup: Setup) -> bool:
        trained, use = trained_for(setup), self.level if self.simulations else "advisor"
        return (
            self.level in ("medium", "hard")
            and not self.untrained
            and trained is not None
            and use in trained.stored.uses
        )

    def described(self, advised: bool, setup: Setup) -> str:
        if self.is_trained(setup):
            return "bots that have taught themselves the game"
        if self.level == QUICK:
            return "quick bots that have learnt which cards to like"
        if self.level not in ("medium", "hard"):
            return f"{clean_text(self.level, 200)} bots"
        if not self.simulations:
            return "bots that follow the game's advisor" if advised else "random bots"
        return f"bots that search {self.simulations:,} simulations a move"


@dataclass
class GameStats:
    game: Game
    seed: int
    players: list[BotSpec]
    choices: int = 0  # decisions with more than one legal move
    branches: int = 0  # the legal moves of those
    waits: Counter[bool] = field(default_factory=Counter)  # by whether there was a choice; seats together count once
    offered: Counter[str] = field(default_factory=Counter)  # by verb: the decisions at which it was legal
    verbs: Counter[str] = field(default_factory=Counter)
    rulings: Counter[str] = field(default_factory=Counter)
    first_ruled: dict[str, int] = field(default_factory=dict)  # the turn
    first: Seat | None = None  # who had the first turn
    chances: list[list[int]] = field(default_factory=list)  # at each look, of each seat
    stakes: tuple[float, ...] = ()  # each seat's payoff, if the rules pay more than a win
    chose: bool = False  # some seat has had a choice in the step that is open

    def count(self, view: View, move: Move) -> None:
        legal = view.legal_moves
        self.offered.update({each.verb.name for each in legal})
        self.verbs[move.verb.name] += 1
        if len(legal) > 1:
            self.choices, self.branches, self.chose = self.choices + 1, self.branches + len(legal), True
        if len(view.to_move) == 1:
            self.waits[self.chose] += 1
            self.chose = False

    @property
    def moves(self) -> Moves:
        return Moves(self.seed, self.game.history)

    @property
    def decisions(self) -> int:
        return len(self.game.history)

    @property
    def cooperative(self) -> bool:
        return self.game.setup.cooperative

    @property
    def winners(self) -> frozenset[Seat]:
        """Those who beat the others. Partners may do so together, but not all the seats."""
        winners = frozenset(self.game.winners or ())
        return frozenset() if self.cooperative or len(winners) == self.game.players > 1 else winners


def play(setup: Setup, seed: int, players: list[BotSpec], with_chances: bool = False) -> GameStats | FailedGame:
    game, during = setup.blank(), "the deal"
    played = GameStats(game, seed, players)
    try:
        game.start(seed)
        during = "the next move, or a bot's thinking ahead to it"
        bots = {seat: _seated(player, game, bot_seed(seed, seat)) for seat, player in enumerate(players)}
        spectator = [game.view(None)] if with_chances and not game.over else []
        for view, move in decisions(game, bots, longest_turn=MOST_MOVES_IN_A_TURN):
            if isinstance(move, Forfeit):
                return FailedGame.of(move, game, Moves(seed, game.history[:-1]), during)
            played.count(view, move)
            if with_chances and not game.over:
                spectator.append(game.view(None))
        if not setup.cooperative and game.payoff_range() != (-1, 1):
            played.stakes = game.payoffs or ()
        if spectator and played.winners:
            during = "a playout, for the seats' chances"
            played.chances = _chances(spectator, seed)
    except (Exception, EndlessLoop) as error:  # a designer's rules may raise anything
        in_a_move = played.decisions > played.verbs.total()
        return FailedGame.of(error, game, played.moves, "the last move" if in_a_move else during)
    read_events(played)
    return played


def _seated(player: BotSpec, game: Game, seed: int) -> Bot:
    return QuickBot(learnt(game.setup, 0).bots(), game, Random(seed)) if player.level == QUICK else player.seated(seed)


def _chances(views: list[View], seed: int) -> list[list[int]]:
    moments = [look * len(views) // LOOKS for look in range(LOOKS)]
    seen = {moment: chances(views[moment], PLAYOUTS_A_LOOK, moment << 64 | seed) for moment in set(moments)}
    return [[round(SURE * chance) for chance in seen[moment]] for moment in moments]


def read_events(played: GameStats) -> None:
    turn = 1
    for event in played.game.events:
        if isinstance(event, TurnBegan):
            turn = event.turn
            if played.first is None and turn == 1:
                played.first = event.active
        elif isinstance(event, Ruled):
            played.rulings[event.ruling] += 1
            played.first_ruled.setdefault(event.ruling, turn)
