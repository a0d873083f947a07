"""The match on a room's table, as each seat is shown it."""

from typing import NamedTuple

from foredeck.engine import Seat
from foredeck.games.kit.lesson import Lesson
from foredeck.language import outcome, prompt
from foredeck.web.match import Match
from foredeck.web.protocol.table import Beat, Cause, Coaching, Ending, Question, Table, Zone
from foredeck.web.refusals import Refused
from foredeck.web.scenes import face_up, moves_of, scene_of
from foredeck.web.state import RoomState, Sitting
from foredeck.web.telling import Teller
from foredeck.web.undo import Undoer


class Sight(NamedTuple):
    """Which table a connection is owed."""

    seat: Seat | None
    cause: Cause
    first_beat: int
    overheard: bool


class Stage:
    """It follows the match only when it is asked, which is after a move has been committed."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.lesson: Lesson | None = match.entry.part("lesson") if match.lesson else None
        self._names: list[str] = []
        self._tellers: dict[Seat | None, Teller] = {}
        self._labels: dict[Seat | None, dict[str, str]] = {}
        self._undoers: dict[Seat, Undoer] = {}

    async def table(self, state: RoomState, sight: Sight, clock: float | None) -> Table:
        sitting, match, (seat, cause, first_beat, overheard) = state.sitting, self.match, sight
        assert sitting is not None
        view, names = match.view(seat), sitting.names
        beats = await self._beats(seat, names, first_beat)
        scene = scene_of(view, names, self._labels.setdefault(seat, {}))
        if overheard:
            for beat, public in zip(beats, await self._beats(None, names, first_beat), strict=True):
                beat["public"] = public["speech"]
        summary = None
        if cause in ("resume", "undo", "look"):
            last = "" if match.game.over else await self.last(seat, names)
            summary = f"{last} {scene['prompt']}".strip()
        return {
            "type": "table",
            "cause": cause,
            "number": sitting.number,
            "seat": seat,
            "beats": beats,
            "scene": scene,
            "public_prompt": prompt(match.view(None), names) if overheard else "",
            "question": None if seat is None else self._question(state, sitting, seat),
            "summary": summary,
            "can_undo": seat is not None and self._can_undo(sitting, seat),
            "clock": clock,
            "coaching": self._coaching(seat),
            "ending": self._ending(sitting, seat, scene["zones"]),
        }

    async def _beats(self, seat: Seat | None, names: list[str], first: int) -> list[Beat]:
        teller = self._teller(seat, names)
        await teller.catch_up()
        return teller.since(first)

    def _teller(self, seat: Seat | None, names: list[str]) -> Teller:
        if names != self._names:
            self._names, self._tellers, self._labels = names, {}, {}
        if seat not in self._tellers:
            self._tellers[seat] = Teller(self.match, seat, names)
        return self._tellers[seat]

    async def last(self, seat: Seat | None, names: list[str]) -> str:
        """The last move that was more than a formality, and what has been said since."""
        said: list[str] = []
        for beat in reversed(await self._beats(seat, names, len(self.match.moves) - 20)):
            said.insert(0, beat["speech"])
            if any(line["kind"] in ("event", "ending") for line in beat["lines"]):
                break
        return " ".join(filter(None, said))

    def is_formality(self, state: RoomState, seat: Seat) -> bool:
        """Whether a person's move is played for them. How soon a veiled step is answered would betray a card."""
        assert state.sitting is not None
        moves, step = self.match.game.legal_moves(seat), self.match.game.step
        if len(moves) != 1 or moves[0].cards or step.together:
            return False
        return state.settings.formalities and self.lesson is None and not (step.veiled and state.sitting.people > 1)

    def undo_point(self, sitting: Sitting, seat: Seat) -> int:
        if seat not in self._undoers:
            self._undoers[seat] = Undoer(self.match, seat)
        return self._undoers[seat].point(sitting)

    def _question(self, state: RoomState, sitting: Sitting, seat: Seat) -> Question | None:
        view = self.match.view(seat)
        if not view.legal_moves or sitting.chairs[seat].bot is not None:
            return None
        moves = moves_of(view, sitting.names)
        return {"id": self.match.question, "moves": moves, "automatic": self.is_formality(state, seat)}

    def _can_undo(self, sitting: Sitting, seat: Seat) -> bool:
        try:
            return sitting.people == 1 and self.undo_point(sitting, seat) >= 0
        except Refused:
            return False

    def _coaching(self, seat: Seat | None) -> Coaching | None:
        if self.lesson is None or seat != 0:
            return None
        advice = self.lesson.advice(self.match.view(seat), all(move.seat != seat for move in self.match.moves))
        return None if advice is None else {"text": advice.text, "move": advice.move.text if advice.move else None}

    def _ending(self, sitting: Sitting, seat: Seat | None, zones: list[Zone]) -> Ending | None:
        game = self.match.game
        if game.winners is None:
            return None
        contents = game.position()["zones"]
        return {
            "winners": list(game.winners),
            "reason": game.ending or "",
            "text": outcome(self.match.view(seat), sitting.names) or "",
            "zones": [face_up(zone, contents) for zone in zones],
            "record": f"/api/records/{sitting.record}",
        }
