"""Any game as a PettingZoo AEC environment."""

from collections.abc import Iterator, Mapping
from typing import Any

from foredeck.adapters.extras import extra

with extra("pettingzoo"):
    from gymnasium import Space
    from pettingzoo import AECEnv

from foredeck.adapters import rendering, spaces
from foredeck.adapters.arrays import Arrays, Observation
from foredeck.adapters.encoding import VERSION, Episode, encoding_of
from foredeck.catalog.shelf import find_game
from foredeck.engine import ForedeckError, Game, Move, Setup, View
from foredeck.engine.chance import Chance
from foredeck.engine.seeds import checked_seed


class ForedeckEnv(AECEnv[str, Observation, Any]):  # type: ignore[misc]
    """The agents are player_0, player_1 and so on, by seat. The rewards are the payoffs, and come at the end."""

    def __init__(self, setup: Setup, render_mode: str | None = None) -> None:
        super().__init__()
        self.setup = setup
        self.encoding = encoding_of(setup)
        self.render_mode = rendering.checked_mode(render_mode)
        self.metadata = {
            "name": f"foredeck_{setup.box.name.replace('-', '_')}_v{VERSION}",
            "render_modes": rendering.RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self.action_spaces = {agent: spaces.action_space(self.encoding) for agent in self.possible_agents}
        self.observation_spaces = {agent: spaces.observation_space(self.encoding) for agent in self.possible_agents}
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._arrays = Arrays(self.encoding)
        self._seeds = Chance(checked_seed(None))
        self._episode: Episode | None = None

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Space[Observation]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals what `new_game` does, and fixes the deals after it. `options` may hold a position or a carry."""
        deal = self._seeds.word() << 21 ^ self._seeds.word() if seed is None else checked_seed(seed)
        game = self.setup.blank()
        game.start(deal, (options or {}).get("position"), (options or {}).get("carry"))
        if seed is not None:
            self._seeds.seed(~deal)
        self._episode = Episode(self.encoding, game)
        self._rendered = [0] * game.players
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_on(game)

    def observe(self, agent: str) -> Observation:
        return self._arrays.in_episode(self._episode or _not_reset(), self._seats[agent])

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
            self.infos = {agent: {"winners": game.winners, "ending": game.ending} for agent in self.agents}
            self.agent_selection = self.agents[0]
        else:
            self.agent_selection = self.agents[game.mover]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The game as the selected agent knows it, with what has happened since it was last rendered."""
        view, seat = self.view(), self._seats[self.agent_selection]
        since, self._rendered[seat] = self._rendered[seat], view.event_count
        return rendering.render(view, since, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    # Beyond PettingZoo

    @property
    def game(self) -> Game:
        """The referee's game, for keeping a record. It is not for an agent's eyes."""
        return (self._episode or _not_reset()).game

    def view(self, agent: str | None = None) -> View:
        """The view behind an agent's observation: the selected agent's, unless told."""
        return self.game.view(self._seats[agent or self.agent_selection])

    def action_toward(self, move: Move | str) -> int:
        """The selected agent's next action, if it is to play this move."""
        return (self._episode or _not_reset()).decision.toward(move)


def _not_reset() -> Episode:
    raise ForedeckError("The environment has no game yet. Call reset first.")


def env(
    name: str | type[Game],
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> ForedeckEnv:
    """The environment of a game, given by its name, its rules file or its class."""
    return ForedeckEnv(find_game(name).setup(players, options), render_mode)
