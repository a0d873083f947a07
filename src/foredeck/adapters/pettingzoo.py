"""Any game as a PettingZoo environment, with agents that act in turn (AEC) or all at once (parallel)."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from os import PathLike
from typing import Any, SupportsIndex

from foredeck.adapters.extras import extra

with extra("pettingzoo"):
    from gymnasium import Space
    from pettingzoo import AECEnv, ParallelEnv

import numpy as np
from numpy.typing import NDArray

from foredeck.adapters import rendering, spaces
from foredeck.adapters.arrays import Arrays, Observation
from foredeck.adapters.encoding import VERSION, Episode, chosen, encoding_of, next_seed, referees_row
from foredeck.catalog.shelf import find_game
from foredeck.encoding.actions import PartialMove
from foredeck.engine import ForedeckError, Game, IllegalMove, Move, Seat, Setup, View
from foredeck.engine.chance import Chance
from foredeck.engine.errors import quote
from foredeck.engine.seats import whole_number
from foredeck.engine.seeds import checked_seed

Infos = dict[str, dict[str, Any]]


class Seated:
    """The agents are player_0, player_1 and so on, by seat. The rewards are the payoffs, and come at the end."""

    def __init__(self, setup: Setup, render_mode: str | None = None) -> None:
        super().__init__()
        self.setup = setup
        self.encoding = encoding_of(setup)
        self.render_mode = rendering.checked_mode(render_mode)
        self.metadata = {
            "name": f"foredeck_{setup.box.name.replace('-', '_')}_v{VERSION}",
            "render_modes": rendering.RENDER_MODES,
            "is_parallelizable": False,  # by PettingZoo's wrapper, which wants every agent to act in every round
        }
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self.action_spaces = {agent: spaces.action_space(self.encoding) for agent in self.possible_agents}
        self.observation_spaces = {agent: spaces.observation_space(self.encoding) for agent in self.possible_agents}
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._arrays = Arrays(self.encoding)
        self._seeds = Chance(checked_seed(None))
        self._episode: Episode | None = None

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Space[Observation]:
        return self.observation_spaces[agent]

    @cached_property
    def state_space(self) -> Space[Any]:
        return spaces.state_space(self.encoding)

    def observe(self, agent: str) -> Observation:
        return self._arrays.in_episode(self._episode or _not_reset(), self._seats[agent])

    def state(self) -> NDArray[np.uint8]:
        """For a central critic: the table with every card face up, and then each agent's observation."""
        table = np.frombuffer(referees_row(self.encoding, self.game), np.uint8)
        return np.concatenate([table, *[self.observe(agent)["observation"] for agent in self.possible_agents]])

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def game(self) -> Game:
        """The referee's game, for keeping a record. It is not for an agent's eyes."""
        return (self._episode or _not_reset()).game

    def _deal(self, seed: SupportsIndex | None, options: dict[str, Any] | None) -> Game:
        """A seed deals what `new_game` does, and fixes the deals after it. `options` may hold a position or a carry."""
        deal = next_seed(self._seeds) if seed is None else checked_seed(seed)
        game = self.setup.blank()
        game.start(deal, (options or {}).get("position"), (options or {}).get("carry"))
        if seed is not None:
            self._seeds.seed(~deal)
        self._episode = Episode(self.encoding, game)
        self._rendered: dict[Seat | None, int] = {}
        self.agents = self.possible_agents.copy()
        return game

    def _endings(self, game: Game) -> Infos:
        return {agent: {"winners": game.winners, "ending": game.ending} for agent in self.possible_agents}

    def _render(self, view: View) -> str | None:
        since, self._rendered[view.seat] = self._rendered.get(view.seat, 0), view.event_count
        return rendering.render(view, since, self.render_mode)


class ForedeckEnv(Seated, AECEnv[str, Observation, Any]):  # type: ignore[misc]
    agent_selection = "player_0"

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        game = self._deal(seed, options)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: Infos = {agent: {} for agent in self.agents}
        self._pass_on(game)

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """As PettingZoo's own, but quicker."""
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises IllegalMove, and changes nothing."""
        episode = self._episode or _not_reset()
        game = episode.game
        if not game.over:
            episode.act(action)
            self._pass_on(game)
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise ForedeckError("The game is over and every agent has left it. Call reset.")

    def _pass_on(self, game: Game) -> None:
        if game.over:
            self.rewards = dict(zip(self.agents, map(float, game.payoffs or ()), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, not game.stalled)
            self.truncations = dict.fromkeys(self.agents, game.stalled)
            self.infos = self._endings(game)
            self.agent_selection = self.agents[0]
        else:
            self.agent_selection = self.agents[game.mover]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The game as the selected agent knows it, with what has happened since it was last rendered."""
        return self._render(self.view())

    # Beyond PettingZoo

    def view(self, agent: str | None = None) -> View:
        """The view behind an agent's observation: the selected agent's, unless told."""
        return self.game.view(self._seats[agent or self.agent_selection])

    def action_toward(self, move: Move | str) -> int:
        """The selected agent's next action, if it is to play this move."""
        return (self._episode or _not_reset()).decision.toward(move)


class ForedeckParallelEnv(Seated, ParallelEnv[str, Observation, Any]):  # type: ignore[misc]
    """An agent with nothing to choose has an empty mask, and its action, if it gives one, is ignored."""

    def reset(
        self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._deal(seed, options)
        self._ask()
        return self._observe_all(), {agent: {} for agent in self.agents}

    def _ask(self) -> None:
        game = self.game
        asked = game.to_move if game.step.together else game.to_move[:1]
        self._choices: dict[Seat, PartialMove | Move] = {
            seat: self.encoding.decision(game.glance(seat)) for seat in asked
        }

    def observe(self, agent: str) -> Observation:
        seat, actions = self._seats[agent], self.encoding.actions
        view, choice = self.game.glance(seat), self._choices.get(seat)
        if not isinstance(choice, PartialMove):
            choice = PartialMove(actions, seat, [], [] if choice is None else actions.spell(seat, choice))
        return self._arrays.of(view, choice)

    def _observe_all(self) -> dict[str, Observation]:
        if self.render_mode == "human":
            self.render()
        return {agent: self.observe(agent) for agent in self.possible_agents}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """As in PettingZoo's own card games, an action that the mask forbids ends the game, at its agent's cost."""
        game, agents = self.game, self.possible_agents
        if not self.agents:
            raise ForedeckError("The game is over. Call reset.")
        if refusals := self._choose(actions):
            worst = game.payoff_range()[0]
            rewards = {agent: worst if agent in refusals else 0.0 for agent in agents}
            infos: Infos = {agent: {"illegal": refusals[agent]} if agent in refusals else {} for agent in agents}
            self._choices = {}
        else:
            self._play_if_all_chose()
            rewards = dict(zip(agents, map(float, game.payoffs or [0] * len(agents)), strict=True))
            infos = self._endings(game) if game.over else {agent: {} for agent in agents}
        if ended := bool(refusals) or game.over:
            self.agents = []
        terminations = dict.fromkeys(agents, ended and not game.stalled)
        return self._observe_all(), rewards, terminations, dict.fromkeys(agents, game.stalled), infos

    def _choose(self, actions: Mapping[str, Any]) -> dict[str, str]:
        """It returns why actions were forbidden. What is no action at all raises IllegalMove, and changes nothing."""
        if not isinstance(actions, Mapping):
            raise IllegalMove(f"A step takes a dict of each agent's action, not {quote(actions)}.")
        choices, refusals = self._choices.copy(), {}
        for seat, choice in self._choices.items():
            if isinstance(choice, PartialMove):
                agent = self.possible_agents[seat]
                try:
                    choices[seat] = chosen(choice, actions.get(agent))
                except IllegalMove as refusal:
                    if whole_number(actions.get(agent)) not in range(len(self.encoding.action_names)):
                        raise IllegalMove(f"{agent} is to act. {refusal}") from None
                    refusals[agent] = str(refusal)
        self._choices = choices
        return refusals

    def _play_if_all_chose(self) -> None:
        """Until then a finished move is held back, or the others would learn how few actions it took."""
        if all(isinstance(choice, Move) for choice in self._choices.values()):
            for seat, move in self._choices.items():
                self.game.play(seat, move)
            self._ask()

    def render(self) -> str | None:
        """The game as a spectator knows it, with what has happened since it was last rendered."""
        return self._render(self.game.view(None))


def _not_reset() -> Episode:
    raise ForedeckError("The environment has no game yet. Call reset first.")


def env(
    name: str | PathLike[str] | type[Game],
    players: SupportsIndex | None = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> ForedeckEnv:
    """The environment of a game, given by its name, its rules file or its class."""
    return ForedeckEnv(find_game(name).setup(players, options), render_mode)


def parallel_env(
    name: str | PathLike[str] | type[Game],
    players: SupportsIndex | None = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> ForedeckParallelEnv:
    """The same, where agents that choose together act in one step."""
    return ForedeckParallelEnv(find_game(name).setup(players, options), render_mode)
