"""The route that lists a device's games. It reads the database alone: no room is opened, and no bot is woken."""

from functools import partial

from foredeck.language import wording_of
from foredeck.web.protocol.my_games import Contestant, FinishedGame, MyGames, OpenGame, RoomGames, Ticket, Tickets
from foredeck.web.rooms.codes import fingerprint
from foredeck.web.rooms.services import Services
from foredeck.web.rooms.state import RoomState
from foredeck.web.rooms.summaries import SeatSummary, Summary, find_to_move, seats_of, summary_of_record


async def my_games(services: Services, asked: Tickets) -> MyGames:
    return {"rooms": [await _room_games(services, ticket) for ticket in asked.tickets]}


async def _room_games(services: Services, ticket: Ticket) -> RoomGames:
    """A wrong token, a damaged room and one that does not exist all get the same answer."""
    stored = await services.store.room(ticket.code)
    try:
        state = RoomState.model_validate_json(stored[0] if stored else "")
    except ValueError:
        return {"member": False, "open": None, "finished": []}
    visit = Visit(services, ticket, state)
    member = state.knows(visit.device) or state.is_at_door(visit.device)
    return {"member": member, "open": await visit.open(), "finished": await visit.finished()}


class Visit:
    """One device's look at one stored room."""

    def __init__(self, services: Services, ticket: Ticket, state: RoomState) -> None:
        self.store, self.games, self.worker = services.store, services.games, services.workers.replays
        self.code, self.device, self.state = ticket.code, fingerprint(ticket.token), state
        self.members = state.at(self.device) + state.moved_from(self.device)

    async def open(self) -> OpenGame | None:
        stored = self.state.sitting
        if stored is None or stored.record is not None or not (seats := self._seats(seats_of(self.state, stored))):
            return None
        to_move, time = await self.store.turn(self.code)
        if to_move is None:
            moves = await self.store.moves(self.code)
            try:
                to_move = await self.worker.run(partial(find_to_move, self.games, stored, moves))
            except Exception:  # the room itself says why, when it is opened
                to_move = []
            else:
                await self.store.note_turn(self.code, to_move, time)
        conceded = [at for at, chair in enumerate(stored.chairs) if chair.person and chair.bot and not chair.stand_in]
        game: OpenGame = {
            "game": stored.game,
            "title": self._title(stored.game),
            "lesson": stored.lesson,
            "seats": seats,
            "to_move": to_move,
            "conceded": conceded,
            "time": time,
        }
        if stored.game in self.games and self.games[stored.game].box.kind in ("cooperative", "solo"):
            game["together"] = True
        return game

    async def finished(self) -> list[FinishedGame]:
        games: list[FinishedGame] = []
        for record, time, text in await self.store.summaries(self.code):
            summary = await self._summary(record, text)
            if summary is not None and (seats := self._seats(summary.seats)):
                games.append(
                    {
                        "record": record,
                        "game": summary.game,
                        "title": self._title(summary.game),
                        "lesson": summary.lesson,
                        "seats": seats,
                        "winners": summary.winners,
                        "conceded": summary.conceded,
                        "time": time,
                    }
                )
                if summary.together:
                    games[-1]["together"] = True
                if summary.scores is not None:
                    games[-1]["scores"] = summary.scores
                if summary.unfinished:
                    games[-1]["unfinished"] = True
        return games

    async def _summary(self, record: str, text: str | None) -> Summary | None:
        try:
            if text is None and self.members:
                data = await self.store.record(record)
                text = await self.worker.run(partial(summary_of_record, self.games, self.state, record, data))
                await self.store.note_summary(self.code, record, text)
            return None if text is None else Summary.model_validate_json(text)
        except Exception:  # one damaged record must not hide the rest
            return None

    def _title(self, game: str) -> str:
        return wording_of(self.games[game]).title if game in self.games else game

    def _seats(self, seats: list[SeatSummary]) -> list[Contestant]:
        """Empty, unless one of them is this device's."""
        told: list[Contestant] = [
            {"name": seat.name, "bot": seat.bot, "yours": seat.member in self.members or seat.device == self.device}
            for seat in seats
        ]
        return told if any(seat["yours"] for seat in told) else []
