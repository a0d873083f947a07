"""Who is in a room now, and how long the others have been away. A television is nobody."""

from collections.abc import Iterable
from time import monotonic

from foredeck.web.rooms.connection import Connection


class Attendance:
    """By device."""

    def __init__(self, connections: list[Connection], empty_for: float = 0.0) -> None:
        self._connections = connections
        self._emptied = monotonic() - empty_for  # nobody who has not been seen here was seen later than this
        self._last_seen: dict[str | None, float] = {}

    def is_here(self, device: str | None) -> bool:
        return any(each.device == device and not each.television for each in self._connections)

    def has_been_away(self, device: str | None, seconds: float) -> bool:
        return not self.is_here(device) and self._since_seen(device) >= seconds

    def note_seen(self, device: str) -> None:
        self._last_seen[device] = monotonic()

    def time_until(self, devices: Iterable[str | None], lengths: Iterable[float]) -> float | None:
        """Seconds until one of the devices has next been away for one of these lengths of time."""
        away = [self._since_seen(device) for device in devices if not self.is_here(device)]
        return min((length - since for length in lengths for since in away if since < length), default=None)

    def _since_seen(self, device: str | None) -> float:
        return monotonic() - self._last_seen.get(device, self._emptied)
