"""Any game as an OpenSpiel game: after `register()`, `pyspiel.load_game("foredeck_kings_court(players=3)")`.

Each draw and roll is a chance node. `dealer` finds them, in rules that know nothing of it.
"""

import re
import warnings
from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from foredeck.adapters.extras import extra

with extra("openspiel"):
    import pyspiel

from foredeck.adapters.encoding import Episode, encoding_of
from foredeck.adapters.openspiel.dealer import MOST_OUTCOMES
from foredeck.adapters.openspiel.histories import Path
from foredeck.adapters.openspiel.observer import Observer
from foredeck.adapters.openspiel.samples import node_of, resample
from foredeck.adapters.openspiel.stack import LOOK_EVERY, Room, room_if_needed
from foredeck.adapters.openspiel.tree import Node
from foredeck.adapters.openspiel.walks import Walks
from foredeck.catalog.shelf import Entry, find_game, list_games
from foredeck.engine import Choice, ForedeckError, Game, Move, Setup, View
from foredeck.engine.options import Option, OptionValue
from foredeck.engine.seats import checked_seat

ACTIONS_IN_A_TURN = 1000  # OpenSpiel wants a bound on a game's length

Stories = dict  # named in the states that 0.1.0 serialised


class ForedeckGame(pyspiel.Game):  # type: ignore[misc]
    """`register` makes a subclass for each game."""

    entry: ClassVar[Entry]

    def __init__(self, params: Mapping[str, OptionValue] | None = None) -> None:
        given = dict(params or {})
        options = {
            option.name: _meanings(option).get(given[option.name], given[option.name])
            for option in self.entry.box.options
            if option.name in given
        }
        self.setup = self.entry.setup(given.get("players"), options)
        self.encoding = encoding_of(self.setup)
        lowest, highest = self.setup.blank().payoff_range()
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.action_names),
            max_chance_outcomes=max(MOST_OUTCOMES, len(self.setup.box.pack.cards)),
            num_players=self.setup.players,
            min_utility=lowest,
            max_utility=highest,
            utility_sum=None if self.setup.cooperative else 0.0,
            max_game_length=self.setup.number("max_turns") * ACTIONS_IN_A_TURN,
        )
        super().__init__(_game_type(self.entry, self.setup.cooperative), info, given)

    @cached_property
    def walks(self) -> Walks:
        return Walks(Node.root(self.encoding))

    def new_initial_state(self) -> "ForedeckState":
        return ForedeckState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> Observer:
        return Observer(self.encoding, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False), params)

    def state_of(self, game: Game, begun: list[int] | None = None) -> "ForedeckState":
        """A Foredeck game of this setup, such as a sample, as a state. The state's next move is played in it too."""
        state = ForedeckState(self)
        state.follow(*node_of(self.encoding, game, begun or []))
        state.own.game = game
        return state

    def __reduce__(self) -> tuple[object, ...]:
        return load_game, (self.setup,)


class Own:
    """What a state does not pass on to its clones, which OpenSpiel makes by deepcopy."""

    def __init__(self) -> None:
        self.moved = False
        self.game: Game | None = None  # that it was made from
        self.next: Node | None = None  # where its next action is known to lead
        self.room: Room | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return Own, ()

    def __deepcopy__(self, memo: object) -> "Own":
        return Own()


class ForedeckState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: ForedeckGame) -> None:
        super().__init__(game)
        self.node = game.walks.root
        self.own = Own()

    @property
    def episode(self) -> Episode | None:
        """The game as of the last decision, only for reading. Its hidden piles hold stand-ins."""
        return self.node.episode

    @episode.setter
    def episode(self, episode: Episode | None) -> None:
        """A state that 0.1.0 serialised has this in the place of a node."""
        if episode is not None:
            _, self.node = node_of(episode.encoding, episode.game, episode.decision.begun)

    def current_player(self) -> Any:
        if self.node.question is not None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.node.over else self.node.game.mover

    def is_terminal(self) -> bool:
        return self.node.over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.node.question is None:
            raise ForedeckError("This is not a chance node.")
        return [*self.node.question.odds.items()]

    def _legal_actions(self, player: int) -> list[int]:
        return self.node.actions()

    def _apply_action(self, action: int) -> None:
        own, before = self.own, self.node
        if own.moved and self.move_number() % LOOK_EVERY == 0:
            own.room = room_if_needed()
        self.node = own.next or self.get_game().walks.step(before, action, in_a_clone=not own.moved)
        own.moved, own.next = True, None
        if own.game is not None and before.episode is not None:
            move = before.episode.decision.after(action)
            if isinstance(move, Move):
                own.game.play(before.game.mover, move)
                own.game = None

    def follow(self, path: Path, end: Node) -> None:
        for action, self.own.next in path:
            self.apply_action(action)
        self.node = end

    def _action_to_string(self, player: int, action: int) -> str:
        encoding, question = self.node.encoding, self.node.question
        if player != pyspiel.PlayerId.CHANCE:
            return encoding.action_names[action]
        is_card = question is not None and question.of_cards and action in question.odds
        return f"card {encoding.setup.box.pack.cards[action].text}" if is_card else f"outcome {action}"

    def returns(self) -> list[float]:
        payoffs = self.node.game.payoffs if self.node.over else None
        return [0.0] * self.num_players() if payoffs is None else list(payoffs)

    def resample_from_infostate(self, player_id: int, rng: Callable[[], float]) -> "ForedeckState":
        """A state that the player cannot tell from this one. It is drawn from what the player knows, and no more."""
        seat = checked_seat(player_id, self.num_players(), ForedeckError)
        self._deciding()
        state = ForedeckState(self.get_game())
        state.follow(*resample(self.node, seat, Random(int(rng() * 2**53))))
        return state

    def view(self, player: int | None) -> View:
        """For Foredeck's own bots, and for narration. At a chance node, it is the view before the move."""
        if self.node.episode is None:
            raise ForedeckError("The cards are not dealt yet: this is a chance node.")
        return self.node.game.view(player)

    def action_toward(self, move: object) -> int:
        """The current player's next action, if it is to play this move."""
        return self._deciding().decision.toward(move)

    def _deciding(self) -> Episode:
        if self.node.question is not None or self.node.episode is None:
            raise ForedeckError("This is a chance node. Apply one of its outcomes first.")
        return self.node.episode

    def __str__(self) -> str:
        return str(self.node)

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own way names the game, which a fresh process has not registered.
        return _revive, (self.get_game(), self.serialize())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()


def _revive(game: ForedeckGame, text: str) -> Any:
    return game.deserialize_state(text)


def register(*games: str | type[Game]) -> list[str]:
    """Offer games to `pyspiel.load_game`: every installed one, or those given by name, rules file or class.

    It returns their names there.
    """
    entries = [find_game(game) for game in games]
    for name in [] if games else list_games():
        try:
            entries.append(find_game(name))
        except ForedeckError as error:  # one broken plug-in must not keep the others out
            warnings.warn(str(error), stacklevel=2)
    return [_register(entry) for entry in entries]


def load_game(setup: Setup) -> ForedeckGame:
    """The OpenSpiel game for a setup, such as a view's."""
    params = {option.name: _parameter(option, setup.options[option.name]) for option in setup.box.options}
    game: ForedeckGame = pyspiel.load_game(register(setup.rules)[0], {"players": setup.players, **params})
    return game


def _register(entry: Entry) -> str:
    kind = _game_type(entry, entry.box.kind in ("cooperative", "solo"))
    pyspiel.register_game(kind, type(entry.rules.__name__, (ForedeckGame,), {"entry": entry}))
    return str(kind.short_name)


def _game_type(entry: Entry, cooperative: bool) -> Any:
    box, kind = entry.box, pyspiel.GameType
    defaults = {option.name: _parameter(option, option.default) for option in box.options}
    return kind(
        short_name="foredeck_" + re.sub(r"\W", "_", box.name),
        long_name=f"Foredeck: {box.name}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.IDENTICAL if cooperative else kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=box.most,
        min_num_players=box.fewest,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": box.fewest, **defaults},
    )


def _meanings(option: Option) -> dict[OptionValue, OptionValue]:
    """A parameter has one type, so in a choice of both words and numbers, the words are 0, -1 and so on."""
    if not isinstance(option, Choice):
        return {}
    numbers = [value for value in option.values if isinstance(value, int)]
    words = [value for value in option.values if isinstance(value, str)] if numbers else []
    return {min(1, *numbers) - place: word for place, word in enumerate(words, 1)}


def _parameter(option: Option, value: OptionValue) -> OptionValue:
    return next((number for number, word in _meanings(option).items() if word == value), value)
