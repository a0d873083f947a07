"""The server's limits, each well above what a party needs. docs/hosting.md lists them."""

import sys
from dataclasses import dataclass
from time import monotonic

from foredeck.play.refusals import Refused
from foredeck.play.review import SECONDS

MOST_CALLERS = 20_000


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 4096
    address_bytes: int = 1000  # the path and query of a request
    record_bytes: int = 64 * 2**20  # of an upload: above the longest game that the server deals
    turns: int = 10_000  # of a game, all of which is kept in memory
    chat_length: int = 300
    members: int = 40  # of a room
    tabs: int = 8  # connections of one device to one room
    connections: int = 400 if sys.platform == "win32" else 4000  # there, the event loop watches at most 512
    requests: int = 300  # by one device, in ten seconds
    # A whole class may share one address.
    calls: int = 3000  # HTTP requests to the API and new connections, from one address in a minute
    replays: int = 300  # and downloads, from one address in a minute
    new_rooms: int = 1200  # from one address in an hour
    guesses: int = 300  # wrong codes, from one address in five hours: many at once, but few in a day
    seat_guesses: int = 20  # wrong seat codes for one room, from anywhere, in the life of a code
    invitation_seconds: int = 86_400  # after the last visit of a member, for which a room's code lets anybody in
    live_rooms: int = 2000
    stored_rooms: int = 200_000
    idle_seconds: int = 300  # after which a room with nobody in it leaves memory
    gone_seconds: int = 45  # after which nobody waits for a person who is away
    host_away_seconds: int = 120  # after which anybody may take the role
    seat_away_seconds: int = 120  # after which the host may move somebody's seat to another device
    transfer_seconds: int = 300  # for which a code that moves a seat is good
    own_bot_seconds: int = 20  # for a move by a bot of the host's, after which it forfeits
    review_seconds: float = SECONDS  # of CPU time, for a review that is not a deeper one
    draft_seconds: int = 10  # for an edited rules file to load and deal
    hints: int = 64  # that may be waiting at once


class Throttle:
    """Lets each caller do something `count` times at once, and as often again in every `seconds`."""

    def __init__(self, count: int, seconds: float, complaint: str) -> None:
        self._interval = seconds / count
        self._slack = seconds - self._interval
        self._complaint = complaint
        self._rested: dict[str, float] = {}  # when each caller will have its whole allowance again

    def spend(self, caller: str) -> None:
        now = monotonic()
        wait = self._rested.get(caller, 0) - self._slack - now
        if wait > 0:
            raise Refused("limit", f"{self._complaint} Try again in {int(wait) + 1} s.")
        self._rested[caller] = max(self._rested.pop(caller, now), now) + self._interval
        oldest = next(iter(self._rested))
        if self._rested[oldest] < now or len(self._rested) > MOST_CALLERS:
            del self._rested[oldest]

    def refund(self, caller: str) -> None:
        if caller in self._rested:
            self._rested[caller] -= self._interval
