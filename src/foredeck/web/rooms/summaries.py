"""What is stored beside a room's games, so that they can be listed without being played again."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from time import time

from pydantic import BaseModel
from pydantic_core import from_json

from foredeck.play.history import History
from foredeck.play.session import Session
from foredeck.play.settings import TableSettings
from foredeck.web.offered.registry import GameRegistry
from foredeck.web.rooms.state import RoomGame, RoomState
from foredeck.web.rooms.stored_games import replayed
from foredeck.web.store.changes import Change, StoredMove


class SeatSummary(BaseModel):
    name: str
    bot: str | None  # the level that was dealt the seat
    member: int | None  # None if there is no telling
    device: str | None  # the member's when the game ended, which keeps the game even if they leave


class Summary(BaseModel):
    """Of a finished game."""

    game: str
    lesson: bool
    seats: list[SeatSummary]
    winners: list[int]
    conceded: list[int]
    together: bool = False  # all won or lost as one
    scores: list[float] | None = None
    unfinished: bool = False  # it was abandoned, or its rules changed before it was over
    seconds: float | None = None  # at the table, without its breaks


def seats_of(state: RoomState, stored: RoomGame) -> list[SeatSummary]:
    return [_seat(state, chair.name, None if chair.person else chair.bot, chair.member) for chair in stored.chairs]


def _seat(state: RoomState, name: str, bot: str | None, member: int | None) -> SeatSummary:
    found = None if member is None else state.find(member)
    return SeatSummary(name=name, bot=bot, member=member, device=found.device if found else None)


def summarised(change: Change, state: RoomState, session: Session | None) -> Change:
    """The change, with who is then to move, and the result if it ends the game."""
    stored = state.sitting
    if session is None or stored is None or not (change.moves or change.keep is not None):
        return change
    game, summary = session.game, None
    if change.record is not None:
        summary = Summary(
            seconds=None if stored.began is None else round(max(0, time() - stored.began), 1),
            game=stored.game,
            lesson=stored.lesson,
            seats=seats_of(state, stored),
            winners=list(game.winners or ()),
            conceded=sorted(game.conceded),
            together=game.setup.cooperative,
            scores=None if game.final_scores is None else list(game.final_scores),
        ).model_dump_json()
    return replace(change, to_move=list(game.to_move), summary=summary, session=session)


def with_abandoned(change: Change, before: RoomState, history: History, state: RoomState) -> Change:
    """The change, with a record of the game that was on the table, if it deals another in the middle of it."""
    left, dealt = before.sitting, state.sitting
    if left is None or dealt is None or left.number == dealt.number or left.record or change.record:
        return change
    if not any(move.chosen for move in history.moves):
        return change
    record = record_of(Session(history, left.chairs, TableSettings()), left)
    return replace(change, record=(secrets.token_hex(12), record), summary=unfinished_summary(before, left))


def unfinished_summary(state: RoomState, left: RoomGame) -> str:
    seats = seats_of(state, left)
    summary = Summary(game=left.game, lesson=left.lesson, seats=seats, winners=[], conceded=[], unfinished=True)
    return summary.model_dump_json()


def record_of(session: Session, stored: RoomGame) -> str:
    return session.record({"edition": stored.edition} if stored.edition else {}).to_json()


# For games that were stored with no summary. These run in a worker.


def find_to_move(games: GameRegistry, stored: RoomGame, moves: Sequence[StoredMove]) -> list[int]:
    return list(replayed(games.edition(stored.game, stored.edition), stored, moves).game.to_move)


def summary_of_record(games: GameRegistry, state: RoomState, name: str, data: bytes) -> str:
    """A record knows its players only by name, unless its game is still on the table."""
    record = from_json(data)
    game, events = record["game"], record["events"]
    if state.sitting is not None and state.sitting.record == name:
        seats = seats_of(state, state.sitting)
    else:
        members = {person.name: person.id for person in state.people}
        dealt = list(zip(record["names"], record["table"]["bots"], strict=True))
        people = [player for player, bot in dealt if bot is None]
        if len(people) == len(members) == 1 and state.host == 1:  # its maker, perhaps renamed since
            members = {people[0]: 1}
        seats = [_seat(state, player, bot, None if bot else members.get(player)) for player, bot in dealt]
    lesson = games[game].part("lesson") if game in games else None
    return Summary(
        game=game,
        lesson=lesson is not None and lesson.seed == int(record["seed"]),
        seats=seats,
        winners=[int(seat[1:]) - 1 for seat in events[-1]["winners"]],
        conceded=sorted(int(event["seat"][1:]) - 1 for event in events if event["event"] == "conceded"),
    ).model_dump_json()
