"""The whole table, as one seat is shown it."""

from typing import NamedTuple

from foredeck.engine import Seat
from foredeck.language import outcome, prompt
from foredeck.play.present.contests import result_of
from foredeck.play.present.scenes import contents_in, face_up, moves_of, scene_of
from foredeck.play.present.types import Cause, Coaching, Ending, Question, Table, Zone
from foredeck.play.session import Session


class Update(NamedTuple):
    """Which table a screen is owed."""

    seat: Seat | None
    cause: Cause
    first_beat: int
    overheard: bool  # with a spectator's words too, for a voice that others can hear


def table_of(session: Session, update: Update, clock: float | None, record_url: str) -> Table:
    seat, cause, first_beat, overheard = update
    beats = session.log(seat).since(first_beat)
    scene = scene_of(session.view(seat), session.names)
    if overheard:
        for beat, public in zip(beats, session.log(None).since(first_beat), strict=True):
            beat["public"] = public["speech"]
    undoable = seat is not None and session.can_undo(seat)
    asks = seat is not None and bool(session.others_than(seat))
    summary = None
    if cause in ("resume", "undo", "look"):
        last = "" if session.game.over else session.log(seat).last()
        summary = f"{last} {scene['prompt']}".strip()
    return {
        "type": "table",
        "cause": cause,
        "number": session.number,
        "seat": seat,
        "beats": beats,
        "scene": scene,
        "public_prompt": prompt(session.view(None), session.names) if overheard else "",
        "question": None if seat is None else _question(session, seat),
        "summary": summary,
        "can_undo": undoable and not asks,
        "can_ask_undo": undoable and asks,
        "clock": clock,
        "coaching": _coaching(session, seat),
        "ending": _ending(session, seat, scene["zones"], record_url),
    }


def _question(session: Session, seat: Seat) -> Question | None:
    view = session.view(seat)
    if not view.legal_moves or session.players[seat].bot is not None:
        return None
    return {"id": session.question, "moves": moves_of(view, session.names), "automatic": session.is_automatic(seat)}


def _coaching(session: Session, seat: Seat | None) -> Coaching | None:
    if session.lesson is None or seat != 0:
        return None
    advice = session.lesson.advice(session.view(seat), all(move.seat != seat for move in session.history.moves))
    return None if advice is None else {"text": advice.text, "move": advice.move.text if advice.move else None}


def _ending(session: Session, seat: Seat | None, zones: list[Zone], record_url: str) -> Ending | None:
    game = session.game
    if game.winners is None:
        return None
    contents = contents_in(game.position())
    return {
        "winners": list(game.winners),
        "scores": None if game.final_scores is None else list(game.final_scores),
        "reason": game.ending or "",
        "text": outcome(session.view(seat), session.names) or "",
        "zones": [face_up(zone, contents) for zone in zones],
        "result": result_of(session.view(seat), contents, session.names),
        "record": record_url,
    }
