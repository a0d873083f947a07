"""Any game as an OpenSpiel game: after `register()`, `pyspiel.load_game("foredeck_kings_court(players=3)")`.

Chance acts only at the start, where it spells the seed that fixes every shuffle. No seat observes it.
"""

import json
import re
import warnings
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from foredeck.adapters.extras import extra

with extra("openspiel"):
    import pyspiel

from foredeck.adapters.encoding import Episode, encoding_of, resumed
from foredeck.adapters.openspiel.observer import Observer, Transcript
from foredeck.catalog.shelf import Entry, find_game, list_games
from foredeck.engine import Choice, ForedeckError, Game, IllegalMove, Setup, View
from foredeck.engine.errors import quote
from foredeck.engine.options import Option, OptionValue

SEED_BYTES = 6
BYTES = [(byte, 1 / 256) for byte in range(256)]
ACTIONS_IN_A_TURN = 1000  # OpenSpiel wants a bound on a game's length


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
        self.setup = self.entry.setup(given.get("players"), options)  # type: ignore[arg-type]
        self.encoding = encoding_of(self.setup)
        limit = self.setup.blank().payoff_limit()
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.action_names),
            max_chance_outcomes=len(BYTES),
            num_players=self.setup.players,
            min_utility=-limit,
            max_utility=limit,
            utility_sum=0.0,
            max_game_length=self.setup.number("max_turns") * ACTIONS_IN_A_TURN,
        )
        super().__init__(_game_type(self.entry), info, given)

    def new_initial_state(self) -> "ForedeckState":
        return ForedeckState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> Observer:
        return Observer(self.encoding, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False), params)

    def state_of(self, game: Game, begun: list[int] | None = None) -> "ForedeckState":
        """A Foredeck game of this setup, such as a sample, as a state with no history."""
        state = ForedeckState(self)
        state.episode = resumed(self.encoding, game, begun or [])
        return state

    def __reduce__(self) -> tuple[object, ...]:
        return load_game, (self.setup,)


class Transcripts(dict[int | None, Transcript]):
    def __deepcopy__(self, memo: object) -> "Transcripts":
        return Transcripts(self)  # OpenSpiel clones by deepcopy, and a transcript never changes


class ForedeckState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: ForedeckGame) -> None:
        super().__init__(game)
        self.seed = b""
        self.episode: Episode | None = None  # until the seed is whole
        self.transcripts = Transcripts()

    def current_player(self) -> Any:
        if self.episode is None:
            return pyspiel.PlayerId.CHANCE
        game = self.episode.game
        return pyspiel.PlayerId.TERMINAL if game.over else game.mover

    def is_terminal(self) -> bool:
        return self.episode is not None and self.episode.game.over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return BYTES.copy()

    def _legal_actions(self, player: int) -> list[int]:
        return self._dealt().decision.legal()

    def _apply_action(self, action: int) -> None:
        if self.episode is not None:
            self.episode.act(action)
            return
        if not 0 <= action < len(BYTES):
            raise IllegalMove(f"An outcome of chance is from 0 to {len(BYTES) - 1}, not {quote(action)}.")
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            spiel = self.get_game()
            game = spiel.setup.blank()
            game.start(int.from_bytes(self.seed))
            self.episode = Episode(spiel.encoding, game)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"seed {action}" if player == pyspiel.PlayerId.CHANCE else self.get_game().encoding.action_names[action]

    def returns(self) -> list[float]:
        payoffs = None if self.episode is None else self.episode.game.payoffs
        return [0.0] * self.num_players() if payoffs is None else list(payoffs)

    def resample_from_infostate(self, player_id: int, rng: Callable[[], float]) -> "ForedeckState":
        """A state that the player cannot tell from this one. It is drawn from the player's view, and nothing else."""
        sample = self.view(player_id).sample(int(rng() * 2**53))
        state: ForedeckState = self.get_game().state_of(sample, self._dealt().begun(player_id))
        state.transcripts[player_id] = self.transcripts.get(player_id, Transcript())
        return state

    def view(self, player: int | None) -> View:
        """For Foredeck's own bots, and for narration."""
        return self._dealt().game.view(player)

    def action_toward(self, move: object) -> int:
        """The current player's next action, if it is to play this move."""
        return self._dealt().decision.toward(move)

    def _dealt(self) -> Episode:
        if self.episode is None:
            raise ForedeckError("The cards are not dealt yet: this is a chance node.")
        return self.episode

    def __str__(self) -> str:
        if self.episode is None:
            return f"dealing, from the seed {self.seed.hex()}..."
        game = self.episode.game
        sealed = [None if move is None else move.text for move in game.sealed]
        return json.dumps(
            game.position() | {"step": game.step.name, "sealed": sealed, "begun": self.episode.decision.begun}
        )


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
    kind = _game_type(entry)
    pyspiel.register_game(kind, type(entry.rules.__name__, (ForedeckGame,), {"entry": entry}))
    return str(kind.short_name)


def _game_type(entry: Entry) -> Any:
    box, kind = entry.box, pyspiel.GameType
    defaults = {option.name: _parameter(option, option.default) for option in box.options}
    return kind(
        short_name="foredeck_" + re.sub(r"\W", "_", box.name),
        long_name=f"Foredeck: {box.name}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=box.most,
        min_num_players=box.fewest,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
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
