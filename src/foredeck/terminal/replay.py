"""Retelling a record, from its events alone."""

import json

from foredeck.engine.errors import either
from foredeck.engine.events import Conceded
from foredeck.formats.records import Record
from foredeck.language import narrate, wording_of
from foredeck.play.players import names_in
from foredeck.terminal.screen import Screen
from foredeck.terminal.seating import read_seat
from foredeck.terminal.story import tell_by_turns


def retell(screen: Screen, record: Record, seat: str | None, all_cards: bool) -> None:
    names = names_in(record)
    hearer = None if seat is None else read_seat(seat, record.setup.players)
    lines = narrate(record.setup, hearer, names, record.events, all_cards)
    screen.use_pack(record.setup.box.pack)
    screen.say(f"{wording_of(record.entry).title}, played by {either(names, 'and')}.", "heading")
    tell_by_turns(screen, lines)
    if record.winners is None:
        screen.say("The game was left unfinished here.", "ending")


def summary(record: Record) -> str:
    return json.dumps(
        {
            "game": record.setup.box.name,
            "players": record.setup.players,
            "options": record.setup.stated_options(),
            "names": record.names,
            "position": record.position_after(),
            "winners": record.winners,
            "conceded": [event.seat for event in record.events if isinstance(event, Conceded)],
        }
    )
