"""Many games of one kind, stepped together, with NumPy arrays that have a row for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from foredeck.adapters.encoding import MOST_GAMES, Episode, encoding_of, next_seed
from foredeck.adapters.lanes import Lanes, Report
from foredeck.catalog.shelf import find_game
from foredeck.engine import BadSetup, ForedeckError, Game, IllegalMove, Setup
from foredeck.engine.chance import Chance
from foredeck.engine.errors import quote
from foredeck.engine.seats import whole_number
from foredeck.engine.seeds import checked_seed


@dataclass(frozen=True, eq=False)
class Step:
    """The arrays are the caller's to keep. Where a game has just ended, the first three are of the next game."""

    observations: NDArray[np.uint8]  # as the seat that is to act sees its game
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float64]  # a column for each seat
    done: NDArray[np.bool_]
    stalled: NDArray[np.bool_]  # done only because the turns ran out
    last_observations: dict[int, NDArray[np.uint8]]  # of each game that stalled, with a row for each seat

    def random_actions(self, generator: np.random.Generator) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely."""
        games, width = self.masks.shape
        (legal,) = self.masks.ravel().nonzero()
        bounds = legal.searchsorted(np.arange(0, self.masks.size + 1, width))
        firsts, counts = bounds[:-1], bounds[1:] - bounds[:-1]
        actions: NDArray[np.int64] = legal[firsts + (generator.random(games) * counts).astype(np.int64)] % width
        return actions


class Batch:
    """Every seat of every game is the caller's. Seats that choose together are asked one by one."""

    def __init__(self, setup: Setup, size: SupportsIndex) -> None:
        count = whole_number(size)
        if count is None or not 1 <= count <= MOST_GAMES:
            raise BadSetup(f"A batch has from 1 to {MOST_GAMES:,} games, not {quote(size)}.")
        self.setup = setup
        self.players = setup.players
        self.encoding = encoding_of(setup)
        self._lanes = Lanes(self.encoding, count)
        self._seeded = False
        self._ready = False  # not before a reset, nor after an error that left some games stepped and others not

    def __len__(self) -> int:
        return len(self._lanes.lanes)

    @property
    def decisions(self) -> int:
        """How many moves its games have made. A move may take several actions."""
        return sum(lane.decisions for lane in self._lanes.lanes)

    def reset(self, seed: SupportsIndex | Sequence[SupportsIndex] | NDArray[Any] | None = None) -> Step:
        """Deal every game anew. One seed, or one for each game, fixes these deals and all later ones."""
        seeds = None if seed is None and self._seeded else self._seeds_from(seed)
        self._ready = False
        for index, lane in enumerate(self._lanes.lanes):
            if seeds is None:
                lane.deal(next_seed(lane.seeds))
            else:
                lane.reset(seeds[index])
        self._seeded = True
        return self._step(None)

    def _seeds_from(self, seed: Any) -> list[int]:
        if isinstance(seed, list | tuple | range) or (isinstance(seed, np.ndarray) and seed.ndim):
            if len(seed) != len(self):
                raise BadSetup(f"Give one seed for the batch, or one for each game: {len(self)}, not {len(seed)}.")
            return [checked_seed(own) for own in seed]
        # Not seed + 1 and so on, which would give the batches of neighbouring seeds the same games.
        first = checked_seed(seed)
        others = Chance(first)
        return [first, *[next_seed(others) for _ in range(len(self) - 1)]]

    def step(self, actions: ArrayLike) -> Step:
        """Take one action in each game. If any is refused, IllegalMove says why, and no game changes."""
        self._check_ready()
        numbers = self._numbers(actions)
        self._lanes.check(numbers)
        return self._step(numbers)

    def _numbers(self, actions: ArrayLike) -> list[int]:
        wanted = f"A step takes {len(self)} whole numbers, one for each game"
        try:
            array = np.asarray(actions)
        except ValueError:
            raise IllegalMove(f"{wanted}, not rows of different lengths.") from None
        if array.shape != (len(self),) or array.dtype.kind not in "iu":
            raise IllegalMove(f"{wanted}, not an array of {array.dtype} with the shape {array.shape}.")
        numbers: list[int] = array.tolist()
        return numbers

    def _step(self, actions: list[int] | None) -> Step:
        self._ready = False
        report = self._lanes.step(actions)
        self._ready = True
        return _arrays(report, len(self), self.players)

    def _check_ready(self) -> None:
        if not self._ready:
            cause = "was interrupted in the middle of a step" if self._seeded else "has no games yet"
            raise ForedeckError(f"The batch {cause}. Call reset.")

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one game as it stands, played again from its seed, for a view or a record."""
        self._check_ready()
        number = whole_number(index)
        if number is None or not 0 <= number < len(self):
            raise ForedeckError(f"There is no game {quote(index)}: the batch has 0 to {len(self) - 1}.")
        lane, game = self._lanes.lanes[number], self.setup.blank()
        game.start(lane.seed)
        episode = Episode(self.encoding, game)
        for action in lane.taken:
            episode.act(action)
        return game

    def __reduce__(self) -> tuple[object, ...]:
        games = [(lane.seed, lane.taken.copy(), lane.seeds.state) for lane in self._lanes.lanes]
        return Batch, (self.setup, len(self)), games if self._ready else None

    def __setstate__(self, games: list[tuple[int, list[int], tuple[int, int, int, int]]]) -> None:
        for lane, (seed, taken, seeds) in zip(self._lanes.lanes, games, strict=True):
            lane.deal(seed)
            lane.seeds.restore(seeds)
            for action in taken:
                lane.act(action)
        self._seeded = True
        self._step(None)


def _arrays(report: Report, games: int, players: int) -> Step:
    rewards, stalled = np.zeros((games, players)), np.zeros(games, np.bool_)
    done = np.frombuffer(report.ended, np.bool_)
    if report.payoffs:
        rewards[done] = np.array(report.payoffs).reshape(-1, players)
    if report.stalled:
        stalled[list(report.stalled)] = True
    return Step(
        np.frombuffer(report.observations, np.uint8).reshape(games, -1),
        np.frombuffer(report.masks, np.bool_).reshape(games, -1),
        np.frombuffer(report.seats, np.uint8).astype(np.int64),
        rewards,
        done,
        stalled,
        {game: np.frombuffer(rows, np.uint8).reshape(players, -1) for game, rows in report.stalled.items()},
    )


def env(
    name: str | PathLike[str] | type[Game],
    size: SupportsIndex,
    players: SupportsIndex | None = None,
    options: Mapping[str, object] | None = None,
) -> Batch:
    """A batch of `size` games of one kind, given by its name, its rules file or its class."""
    return Batch(find_game(name).setup(players, options), size)
