"""What all the rooms of a host share. A server has one kind of each part, and an exported site another."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, field
from time import monotonic
from typing import Protocol, TypeVar

from foredeck.web.config import Config
from foredeck.web.offered.registry import GameRegistry
from foredeck.web.store.changes import Change, StoredMove, StoredRoom

T = TypeVar("T")


class Storage(Protocol):
    """store/store.py says what each method does."""

    rooms: int

    async def commit(self, change: Change) -> None: ...
    async def note_turn(self, code: str, to_move: Sequence[int], since: float) -> None: ...
    async def note_summary(self, code: str, record: str, summary: str) -> None: ...
    async def touch(self, codes: Collection[str]) -> None: ...
    async def room(self, code: str) -> tuple[str, float] | None: ...
    async def load(self, code: str) -> StoredRoom | None: ...
    async def moves(self, code: str) -> list[StoredMove]: ...
    async def turn(self, code: str) -> tuple[list[int] | None, float]: ...
    async def summaries(self, code: str) -> list[tuple[str, float, str | None]]: ...
    async def record(self, name: str) -> bytes: ...


class Queue(Protocol):
    def __len__(self) -> int: ...
    async def run(self, task: Callable[[], T]) -> T: ...
    def started(self) -> object: ...


class Queues(Protocol):
    """For whatever takes long."""

    @property
    def bots(self) -> Queue: ...
    @property
    def hints(self) -> Queue: ...
    @property
    def replays(self) -> Queue: ...
    @property
    def reviews(self) -> Queue: ...
    def own_bot(self, name: str) -> Queue: ...


class Addresses(Protocol):
    """Where other devices reach a room."""

    proxy: str | None

    @property
    def bases(self) -> list[str]: ...
    def links(self, code: str) -> dict[str, str]: ...
    def share(self) -> None: ...


async def _never_edited(game: str | None) -> None:
    pass


@dataclass(frozen=True)
class Services:
    config: Config
    games: GameRegistry
    store: Storage
    workers: Queues
    listeners: Addresses
    refresh: Callable[[str | None], Awaitable[None]] = _never_edited  # takes up the edits to a game's files, or to all
    started: float = field(default_factory=monotonic)
