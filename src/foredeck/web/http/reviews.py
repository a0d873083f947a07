"""Reviews, made a little with each request, so that they show progress, take turns and stop when unwanted."""

import time
from functools import partial
from hashlib import sha256

from foredeck.engine import ForedeckError
from foredeck.engine.errors import quote
from foredeck.play.review import Analysis, PlayedGame, Review, report
from foredeck.play.review.types import ReviewProgress
from foredeck.web.http.replays import record_in
from foredeck.web.offered.registry import GameRegistry
from foredeck.web.rooms.services import Services

SLICE = 0.5  # CPU seconds
DEEPER = 4  # times as long
KEPT = 200  # reviews, whether finished or not


class Reviews:
    def __init__(self, services: Services) -> None:
        self._games, self._queue = services.games, services.workers.reviews
        self._seconds = services.config.limits.review_seconds
        self._kept: dict[tuple[bytes, str, bool], Analysis | Review] = {}

    async def advance(self, record: bytes, seat: str, deeper: bool) -> ReviewProgress:
        key = (sha256(record).digest(), seat, deeper)
        work = self._kept.get(key) or Analysis(self._seconds * (DEEPER if deeper else 1))
        try:
            if isinstance(work, Analysis):
                work = await self._queue.run(partial(_work_on, work, record, seat, self._games))
        except TimeoutError:
            raise ForedeckError("This game is too slow to review here. Try `foredeck review` on its record.") from None
        finally:
            self._kept.pop(key, None)
        self._kept[key] = work
        if len(self._kept) > KEPT:
            del self._kept[next(iter(self._kept))]
        return {"done": round(work.done, 2)} if isinstance(work, Analysis) else {"done": 1, "review": work}


def _work_on(analysis: Analysis, data: bytes, seat: str, games: GameRegistry) -> Analysis | Review:
    """This runs in a worker."""
    started = time.process_time()
    record, _ = record_in(data, games)
    if seat not in map(str, range(record.setup.players)):
        raise ForedeckError(f"A seat is a number from 0 to {record.setup.players - 1}, not {quote(seat)}.")
    try:
        game = PlayedGame(record, int(seat))
        # A long record is slow to read, and that must stay the smaller part of the work.
        until = time.process_time() + max(SLICE, 4 * (time.process_time() - started))
        while not analysis.finished and time.process_time() < until:
            analysis.step(game)
        return report(game, analysis) if analysis.finished else analysis
    except ForedeckError:
        raise
    except Exception as error:
        raise ForedeckError("This game's rules failed during the review. `foredeck review` says where.") from error
