"""People's games, sorted by the rules, cards, seats and options that they were played with."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel

from foredeck.catalog.game_files import rules_digest
from foredeck.catalog.shelf import Entry, entry_of
from foredeck.catalog.shell import changed_in
from foredeck.engine import BadSetup, ForedeckError, Setup
from foredeck.formats.played import PlayedGame
from foredeck.formats.records import Record, game_in
from foredeck.lab.playtest.phrases import counted
from foredeck.language import clean_text

MOST_GAMES = 10_000
NAMED = 3  # of the files that cannot be read
UNKNOWN = "unknown"

OTHER_GAME, BOTS_ALONE, GUIDED, REPEATED = "of other games", "between bots alone", "guided", "given twice"


class Notes(BaseModel):
    """What a record's `table` says, if one of our tables wrote it."""

    bots: list[str | None] | None = None
    draft: str | None = None
    playtest: bool = False


class Outline(BaseModel):
    """What can be read of a record without the rules that made it."""

    players: int
    seed: int
    table: Notes = Notes()
    moves: list[tuple[str, str]] = []
    events: list[dict[str, Any]] = []


class Sitting(NamedTuple):
    """One game with a person in it."""

    bots: tuple[str | None, ...]  # the level in each seat, or None for a person
    turns: int | None
    given_up: bool  # somebody conceded, or it has not ended
    seconds: float | None
    record: Record | None  # if today's rules play it the same


class DraftKey(NamedTuple):
    digest: str
    players: int
    options: tuple[tuple[str, object], ...] = ()

    @classmethod
    def of(cls, setup: Setup) -> "DraftKey":
        return cls(rules_digest(entry_of(setup)), setup.players, tuple(setup.options.items()))


@dataclass
class Draft:
    label: str
    setup: Setup | None  # None for other rules than today's
    sittings: list[Sitting] = field(default_factory=list)


@dataclass
class PeoplesGames:
    entry: Entry
    drafts: dict[DraftKey, Draft] = field(default_factory=dict)
    left_out: Counter[str] = field(default_factory=Counter)
    unread: list[str] = field(default_factory=list)  # a sentence for each
    unmarked: int = 0  # games that do not say which draft they are of
    anonymous: int = 0  # or who played them

    @classmethod
    def of(cls, entry: Entry, games: Iterable[PlayedGame]) -> "PeoplesGames":
        found = cls(entry)
        for played, outline in found._once_each(found._of_this_game(games)):
            found._add(played, outline)
        if not found.drafts:
            raise BadSetup(" ".join([f"--people found no game of {entry.name} that people played.", *found.notes()]))
        return found

    def usual_setup(self) -> Setup | None:
        """The seats and options that today's rules and cards were most played with."""
        today = [draft for key, draft in self.drafts.items() if draft.setup and key.digest == rules_digest(self.entry)]
        return max(today, key=lambda draft: len(draft.sittings)).setup if today else None

    def notes(self) -> list[str]:
        said = []
        if self.left_out:
            kinds = "; ".join(f"{count:,} {why}" for why, count in sorted(self.left_out.items()))
            said.append(f"Games that were left out: {kinds}.")
        if self.unread:
            said.append(" ".join([f"{counted(len(self.unread), 'game')} could not be read.", *self.unread[:NAMED]]))
        if self.unmarked:
            why = "They count as today's, which plays them the same."
            said.append(f"The draft is not named in {counted(self.unmarked, 'record')}. {why}")
        if self.anonymous:
            why = "Every seat counts as a person's."
            said.append(f"Who played is not told in {counted(self.anonymous, 'record')}. {why}")
        return said

    def _of_this_game(self, games: Iterable[PlayedGame]) -> Iterator[tuple[PlayedGame, Outline]]:
        lesson = self.entry.part("lesson")
        for played in games:
            try:
                if isinstance(played.record, ForedeckError):
                    raise played.record
                if game_in(played.record, played.where) != self.entry.name:
                    self.left_out[OTHER_GAME] += 1
                    continue
                outline = self._outline(played)
            except ForedeckError as error:
                self._cannot_read(error)
                continue
            if outline.table.playtest or None not in (outline.table.bots or [None]):
                self.left_out[BOTS_ALONE] += 1
            elif lesson is not None and outline.seed == lesson.seed:
                self.left_out[GUIDED] += 1
            else:
                yield played, outline

    def _outline(self, played: PlayedGame) -> Outline:
        try:
            return Outline.model_validate(played.record)
        except ValueError:  # it was edited, and the full reader is the more forgiving
            record = Record.from_dict(played.record, played.where, self.entry).to_dict()
        try:
            return Outline.model_validate(record)
        except ValueError:
            return Outline.model_validate(record | {"table": {}})

    def _once_each(self, games: Iterable[tuple[PlayedGame, Outline]]) -> Iterator[tuple[PlayedGame, Outline]]:
        """A game may have been sent twice, or saved both under way and at its end. The fullest copy counts."""
        deals: dict[tuple[int, int, str | None], list[tuple[PlayedGame, Outline]]] = {}
        for count, (played, outline) in enumerate(games, 1):
            if count > MOST_GAMES:
                raise BadSetup(f"--people takes up to {MOST_GAMES:,} games.")
            deals.setdefault((outline.seed, outline.players, outline.table.draft), []).append((played, outline))
        for copies in deals.values():
            # In this order, a game comes just before any that goes on from it.
            copies.sort(key=lambda copy: (copy[1].moves, copy[0].seconds is not None))
            for (played, outline), following in zip(copies, [*(each for _, each in copies[1:]), None], strict=True):
                if following is not None and following.moves[: len(outline.moves)] == outline.moves:
                    self.left_out[REPEATED] += 1
                else:
                    yield played, outline

    def _add(self, played: PlayedGame, outline: Outline) -> None:
        mark, record = outline.table.draft, None
        try:
            record = Record.from_dict(played.record, played.where, self.entry)
            if mark not in (None, rules_digest(record.entry)):
                record = None
            else:
                record.resume()
        except Exception as error:  # a designer's rules may raise anything
            if self.entry.source is None or mark == rules_digest(self.entry):
                self._cannot_read(error, played.where)
                return
            record = None
        self.unmarked += record is not None and mark is None and self.entry.source is not None
        self.anonymous += outline.table.bots is None
        self._draft(record, outline).sittings.append(_sitting(outline, played.seconds, record))

    def _draft(self, record: Record | None, outline: Outline) -> Draft:
        players = counted(outline.players, "player")
        if record is None:
            mark = clean_text(outline.table.draft or UNKNOWN, 16)
            name = "An earlier draft" if mark == UNKNOWN else f"Draft {mark[:6]}"
            return self.drafts.setdefault(DraftKey(mark, outline.players), Draft(f"{name}, {players}", None))
        key = DraftKey.of(record.setup)
        if key not in self.drafts:
            cards = "" if key.digest == rules_digest(self.entry) else f" with other cards ({key.digest[:6]})"
            label = ", ".join([f"Today's rules{cards}", players, *changed_in(record.setup)])
            self.drafts[key] = Draft(clean_text(label, 200), record.setup)
        return self.drafts[key]

    def _cannot_read(self, error: Exception, where: str = "") -> None:
        self.unread.append(clean_text(str(error) if where in str(error) else f"{where}: {error}", 400))


def _sitting(outline: Outline, seconds: float | None, record: Record | None) -> Sitting:
    kinds = [event.get("event") for event in outline.events]
    bots = outline.table.bots or []
    bots = bots if len(bots) == outline.players else [None] * min(outline.players, 100)
    given_up = "conceded" in kinds or kinds[-1:] != ["finished"]
    return Sitting(tuple(bots), kinds.count("turn") or None, given_up, seconds, record)
