"""Any game as a Gymnasium environment: one learner, among Foredeck's bots."""

from collections.abc import Mapping, Sequence
from functools import partial
from os import PathLike
from typing import Any, SupportsIndex, cast

from foredeck.adapters.extras import extra

with extra("pettingzoo"):
    import gymnasium

import numpy as np
from numpy.typing import NDArray

from foredeck.adapters import rendering, spaces
from foredeck.adapters.arrays import Arrays, Observation
from foredeck.adapters.encoding import MOST_DEALS, MOST_GAMES, VERSION, Episode, encoding_of
from foredeck.bots import SIMULATIONS, Bot, new_bot
from foredeck.bots.levels import RandomBot
from foredeck.bots.loop import play_on
from foredeck.bots.own import pinned
from foredeck.catalog.shelf import find_game
from foredeck.engine import BadSetup, ForedeckError, Game, IllegalMove
from foredeck.engine.errors import LONGEST_TURN, quote
from foredeck.engine.seats import checked_seat, whole_number
from foredeck.engine.seeds import checked_seed

ID = f"Foredeck-v{VERSION}"


class LearnerEnv(gymnasium.Env[Observation, Any]):
    """The bots take the seats after the learner's in the order named. Their budgets are counts, so runs repeat."""

    metadata = {"render_modes": rendering.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str | PathLike[str] | type[Game],
        players: SupportsIndex | None = None,
        options: Mapping[str, object] | None = None,
        bots: str | Sequence[str] = "easy",
        seat: SupportsIndex | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.setup = find_game(name).setup(players, options)
        others = self.setup.players - 1
        self.bots = [pinned(bots)] * others if isinstance(bots, str) else list(map(pinned, bots))
        if len(self.bots) != others:
            raise BadSetup(f"Name one bot for all the other seats, or one for each: {others}, not {len(self.bots)}.")
        for level in self.bots:
            new_bot(level, 0)
        self.encoding = encoding_of(self.setup)
        self.render_mode = rendering.checked_mode(render_mode)
        self.action_space = spaces.action_space(self.encoding)
        self.observation_space = spaces.observation_space(self.encoding)
        self._fixed_seat = None if seat is None else checked_seat(seat, self.setup.players, BadSetup)
        self.seat = self._fixed_seat or 0
        self._arrays = Arrays(self.encoding)
        self._episode: Episode | None = None
        self._ended = False

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise ForedeckError("The environment has no game yet. Call reset first.")
        return self._episode

    @property
    def game(self) -> Game:
        """The referee's game, for keeping a record. It is not for the learner's eyes."""
        return self.episode.game

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` may hold a position or a carry. A game that ends before the learner's first move is dealt again."""
        super().reset(seed=_plain(seed))
        for _ in range(MOST_DEALS):
            self._deal(options or {})
            forfeits = self._let_bots_move()
            if not self.game.over:
                self._ended, self._rendered = False, 0
                return self._observe(), self._info(forfeits)
        cause = forfeits[0] if forfeits else "Try another seat, or a higher max_turns."
        raise BadSetup(f"{MOST_DEALS:,} games in a row ended before the learner's first move. {cause}")

    def _deal(self, options: dict[str, Any]) -> None:
        players = self.setup.players
        deal, *seeds = self.np_random.integers(2**53, size=players).tolist()
        game = self.setup.blank()
        game.start(deal, options.get("position"), options.get("carry"))
        self._episode = Episode(self.encoding, game)
        self.seat = int(self.np_random.integers(players)) if self._fixed_seat is None else self._fixed_seat
        self._seated: dict[int, Bot] = {
            (self.seat + after) % players: new_bot(level, seed, SIMULATIONS.get(level))
            for after, (level, seed) in enumerate(zip(self.bots, seeds, strict=True), 1)
        }

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids forfeits the game, for the worst payoff there can be."""
        episode = self.episode
        game = episode.game
        if self._ended:
            raise ForedeckError("The game is over. Call reset.")
        try:
            episode.act(action)
        except IllegalMove as refusal:
            game.concede(self.seat)
            self._ended = True
            return self._observe(), game.payoff_range()[0], True, False, self._info([]) | {"illegal": str(refusal)}
        forfeits = self._let_bots_move()
        if (payoffs := game.payoffs) is None:
            return self._observe(), 0.0, False, False, self._info(forfeits)
        self._ended = True
        return self._observe(), float(payoffs[self.seat]), not game.stalled, game.stalled, self._info(forfeits)

    def _let_bots_move(self) -> list[str]:
        """Until the learner is to move. It returns the messages of the bots that forfeited."""
        game = self.episode.game
        for _ in range(LONGEST_TURN):  # a random bot needs no view, and then its seat needs no memory
            if game.over or (seat := game.mover) == self.seat:
                return []
            if not isinstance(bot := self._seated[seat], RandomBot):
                break
            game.play(seat, bot.chance.pick(game.legal_moves(seat)))
        forfeits = play_on(game, self._seated, lambda _: int(self.np_random.integers(2**53)))
        return list(map(str, forfeits.values()))

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._arrays.in_episode(self.episode, self.seat)

    def _info(self, forfeits: list[str]) -> dict[str, Any]:
        info: dict[str, Any] = {"seat": self.seat}
        if (game := self.episode.game).over:
            info["ending"], info["won"] = game.ending, self.seat in (game.winners or ())
        if forfeits:
            info["forfeit"] = " ".join(forfeits)
        return info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that maskable learners look for."""
        return self._arrays.in_episode(self.episode, self.seat)["action_mask"].view(np.bool_)

    def render(self) -> Any:
        """The game as the learner knows it, with what has happened since it was last rendered."""
        view = self.game.view(self.seat)
        since, self._rendered = self._rendered, view.event_count
        return rendering.render(view, since, self.render_mode)


class LearnerVectorEnv(gymnasium.vector.SyncVectorEnv):
    """Several learners' games, with their masks in one array. `given` is the arguments of each."""

    def __init__(self, num_envs: SupportsIndex, autoreset_mode: Any = None, **given: Any) -> None:
        count = whole_number(num_envs)
        if count is None or not 1 <= count <= MOST_GAMES:
            raise BadSetup(f"A vector environment has from 1 to {MOST_GAMES:,} games, not {quote(num_envs)}.")
        mode = {} if autoreset_mode is None else {"autoreset_mode": autoreset_mode}  # Gymnasium 1.0 has only one
        super().__init__([partial(gymnasium.make, ID, **given)] * count, **mode)

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        return super().reset(seed=list(seed) if np.ndim(seed) else _plain(seed), options=options)

    def action_masks(self) -> NDArray[np.bool_]:
        return np.stack(self.call("action_masks"))


def _plain(seed: object) -> int | None:
    """Gymnasium takes only Python's own integers as seeds."""
    return None if seed is None else checked_seed(seed)


# With no wrappers, since they would hide `action_masks`. The environment itself refuses a step before a reset.
gymnasium.register(
    ID,
    f"{__name__}:LearnerEnv",
    vector_entry_point=f"{__name__}:LearnerVectorEnv",
    order_enforce=False,
    disable_env_checker=True,
)


def env(
    name: str | PathLike[str] | type[Game],
    players: SupportsIndex | None = None,
    options: Mapping[str, object] | None = None,
    bots: str | Sequence[str] = "easy",
    seat: SupportsIndex | None = None,
    render_mode: str | None = None,
) -> LearnerEnv:
    """One learner among `bots`: a level for all, or one each. With no `seat`, it draws a new one for each game."""
    given = {"name": name, "players": players, "options": options, "bots": bots, "seat": seat}
    made = gymnasium.make(ID, render_mode=rendering.checked_mode(render_mode), **cast(dict[str, Any], given))
    return cast(LearnerEnv, made.unwrapped)


def vector_env(
    name: str | PathLike[str] | type[Game],
    size: SupportsIndex,
    players: SupportsIndex | None = None,
    options: Mapping[str, object] | None = None,
    **given: Any,
) -> LearnerVectorEnv:
    """`size` games like `env`'s, stepped together. It also takes Gymnasium's `autoreset_mode`."""
    return LearnerVectorEnv(size, name=name, players=players, options=options, **given)
