"""Rooms, moves and records in the browser's database, which all the tabs of a site share.

    version                the export that was last opened. Tabs of any other may no longer write
    head/CODE/             a room's `Head`. A commit goes through only if it is still as this tab last saw it
    move/CODE/NUMBER
    draft/CODE/NUMBER      the record of the game under way, a beat at a time, in case its rules change
    summary/CODE/RECORD
    record/RECORD/
    edition/EDITION        a rules file as it was dealt

Players' browsers hold these, so every later release must read them.
"""

import json
import re
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from foredeck.engine import seat_name
from foredeck.engine.event_json import event_to_json
from foredeck.play.refusals import Refused
from foredeck.web.site.page import Page
from foredeck.web.store.changes import Change, StoredMove, StoredRoom

OUT_OF_DATE = "This site has been updated. Reload the page: your games are kept."
TROUBLES = {
    "full": "this browser’s storage is full. To make room, forget some games in My games",
    "failed": "this browser’s storage cannot be written",
}
PORTABLE = ("head", "move", "draft", "summary", "record")  # not editions: a file must bring no code to run

Range = tuple[str, str]


class Head(BaseModel):
    state: str
    version: str  # of the export that last played it
    touched: float
    to_move: list[int] = []
    since: float = 0


def _under(prefix: str, first: int | None = None) -> Range:
    return prefix if first is None else f"{prefix}{first:06}", f"{prefix}~"


class BrowserStore:
    rooms = 0  # the browser sets the limit

    def __init__(self, page: Page, version: str, editions: Path) -> None:
        self._page, self.version, self._editions = page, version, editions
        self._heads: dict[str, str] = {}  # of the rooms in memory, as this tab last saw them
        self._kept_editions: set[str] = set()

    async def open(self) -> None:
        stored = await self._read("version", "edition/")
        self._editions.mkdir(parents=True, exist_ok=True)
        for key in [key for key in stored if re.fullmatch("edition/[0-9a-f]+", key)]:
            (self._editions / key.removeprefix("edition/")).write_text(stored[key], "utf-8")
            self._kept_editions.add(key)
        if stored.get("version") != self.version:
            await self._page.write(json.dumps({"expect": {}, "drop": [], "put": {"version": self.version}}))

    # Writing

    async def commit(self, change: Change) -> None:
        code, now, seen = change.code, time.time(), self._heads.get(change.code)
        head = Head(state="", version="", touched=0) if seen is None else Head.model_validate_json(seen)
        head.state, head.version, head.touched = change.state or head.state, self.version, now
        if change.to_move is not None:
            head.to_move, head.since = list(change.to_move), now
        put = {f"move/{code}/{move.number:06}": json.dumps(move) for move in change.moves}
        put[f"head/{code}/"] = head.model_dump_json()
        drop = [] if change.keep is None else [_under(f"{kind}/{code}/", change.keep + 1) for kind in ("move", "draft")]
        if change.record is None or change.to_move:  # the record may be of the game before
            put |= _draft(change)
        if change.record is not None:
            name, record = change.record
            put |= {f"record/{name}/": record, f"summary/{code}/{name}": json.dumps([now, change.summary])}
            drop.append(_under(f"draft/{code}/"))
        editions = self._new_editions()
        await self._write(put | editions, drop, {f"head/{code}/": seen})
        self._heads[code] = put[f"head/{code}/"]
        self._kept_editions |= editions.keys()

    def _new_editions(self) -> dict[str, str]:
        files = {f"edition/{file.name}": file for file in self._editions.iterdir()}
        return {key: file.read_text("utf-8") for key, file in files.items() if key not in self._kept_editions}

    async def forget_room(self, code: str) -> None:
        """Its records stay, until each is forgotten."""
        await self._write({}, [_under(f"{kind}/{code}/") for kind in ("head", "move", "draft", "summary")])

    async def forget_record(self, name: str) -> None:
        await self._write({}, [_under(f"record/{name}/")])

    async def note_turn(self, code: str, to_move: Sequence[int], since: float) -> None:
        """Never needed: every commit notes it."""

    async def note_summary(self, code: str, record: str, summary: str) -> None:
        """Nor this."""

    async def touch(self, codes: Collection[str]) -> None:
        """Nothing is pruned by its age."""

    async def _write(
        self, put: Mapping[str, str], drop: Iterable[Range], expect: Mapping[str, str | None] | None = None
    ) -> None:
        change = {"expect": {"version": self.version, **(expect or {})}, "drop": list(drop), "put": put}
        outcome = await self._page.write(json.dumps(change))
        if outcome == "conflict":
            if (await self._read("version")).get("version") is None:  # its storage was cleared, or has been full
                change |= {"expect": {"version": None, **(expect or {})}, "put": {**put, "version": self.version}}
                outcome = await self._page.write(json.dumps(change))
            await self.check_version()
        if outcome == "conflict":
            raise Refused("stale", "The game has moved on in another tab.")
        if outcome != "done":
            raise Refused("storage", f"That could not be saved: {TROUBLES[outcome]}. Nothing has changed.")

    async def check_version(self) -> None:
        if (await self._read("version")).get("version", self.version) != self.version:
            raise Refused("stale", OUT_OF_DATE)

    # Reading

    async def load(self, code: str) -> StoredRoom | None:
        """For a room that is to be kept in memory, whose next commit builds on this."""
        stored = await self._read(f"head/{code}/", f"move/{code}/")
        if (text := stored.pop(f"head/{code}/", None)) is None:
            return None
        head, self._heads[code] = Head.model_validate_json(text), text
        return StoredRoom(head.state, head.touched, _moves_in(stored))

    async def has_changed(self, code: str) -> bool:
        return (await self._read(f"head/{code}/")).get(f"head/{code}/") != self._heads.get(code)

    async def heads(self, prefix: str = "") -> dict[str, Head]:
        """By code. A damaged one is left out."""
        heads = {}
        for key, text in (await self._read(f"head/{prefix}")).items():
            with suppress(ValueError):
                heads[key.split("/")[1]] = Head.model_validate_json(text)
        return heads

    async def room(self, code: str) -> tuple[str, float] | None:
        head = (await self.heads(f"{code}/")).get(code)
        return None if head is None else (head.state, head.touched)

    async def moves(self, code: str) -> list[StoredMove]:
        return _moves_in(await self._read(f"move/{code}/"))

    async def turn(self, code: str) -> tuple[list[int] | None, float]:
        head = (await self.heads(f"{code}/"))[code]
        return head.to_move, head.since

    async def summaries(self, code: str) -> list[tuple[str, float, str | None]]:
        stored = await self._read(f"summary/{code}/")
        rows = sorted((json.loads(text), key.split("/")[2]) for key, text in stored.items())
        return [(name, finished, summary) for (finished, summary), name in rows]

    async def record(self, name: str) -> bytes:
        if (text := (await self._read(f"record/{name}/")).get(f"record/{name}/")) is None:
            raise Refused("not-found", "There is no such record in this browser.")
        return text.encode()

    async def draft(self, code: str) -> dict[str, Any]:
        """The record of a room's game so far. It takes no rules to put together."""
        deal, *beats = (await self._read(f"draft/{code}/")).values()
        record: dict[str, Any] = json.loads(deal)
        for move, events in map(json.loads, beats):
            record["moves"].append(move)
            record["events"] += events
        return record

    async def _read(self, *prefixes: str) -> dict[str, str]:
        return dict(sorted(json.loads(await self._page.read(json.dumps(prefixes))).items()))

    # Moving to another browser

    async def backup(self) -> dict[str, str]:
        return await self._read(*(f"{kind}/" for kind in PORTABLE))

    async def restore(self, backup: Mapping[str, str]) -> None:
        """A room that both have is kept as it was last played in either. No record is lost."""
        ours, newer = await self.heads(), set()
        for key, text in backup.items():
            kind, code, _ = key.split("/")
            if kind == "head" and Head.model_validate_json(text).touched > getattr(ours.get(code), "touched", 0):
                newer.add(code)
        results = ("summary/", "record/")
        put = {key: text for key, text in backup.items() if key.startswith(results) or key.split("/")[1] in newer}
        await self._write(put, [_under(f"{kind}/{code}/") for kind in ("move", "draft") for code in newer])


def _moves_in(stored: Mapping[str, str]) -> list[StoredMove]:
    return [StoredMove(*json.loads(text)) for text in stored.values()]


def _draft(change: Change) -> dict[str, str]:
    if change.session is None:
        return {}
    history = change.session.history
    beats: dict[int, object] = {
        move.number: [[seat_name(move.seat), move.move], [*map(event_to_json, history.beat(move.number))]]
        for move in change.moves
    }
    if change.keep == 0:
        beats[0] = replace(change.session.record({}), moves=[], events=history.beat(0)).to_dict()
    return {f"draft/{change.code}/{number:06}": json.dumps(beat) for number, beat in beats.items()}
