"""What is made from a view, and so must be the same in two games that a seat cannot tell apart."""

import json

from foredeck.adapters.encoding import ObservationBuffer, encoding_of
from foredeck.bots import new_bot
from foredeck.catalog.shelf import entry_of
from foredeck.engine import View, seat_name
from foredeck.lab.laws.secrecy import ViewOutput
from foredeck.language import QUERIES, answer, list_moves, narrate, prompt, standing, zone_notes


def narration(view: View) -> object:
    names = [seat_name(seat) for seat in range(view.players)]
    told = [line.text for line in narrate(view.setup, view.seat, names, view.events)]
    return told, prompt(view, names), [answer(view, query, names) for query in QUERIES]


def aids(view: View) -> object:
    return zone_notes(view), standing(view), list_moves(view)


def coaching(view: View) -> object:
    entry = entry_of(view.setup)
    lesson = entry.part("lesson")
    if lesson is None or (view.seat, view.players) != (0, lesson.players):
        return None
    return view.options == entry.setup(lesson.players, lesson.options).options and lesson.advice(view, first=False)


def observation(view: View) -> object:
    encoding = encoding_of(view.setup)
    buffer = ObservationBuffer(encoding)
    if view.seat is not None:
        buffer.write(view, encoding.decision(view))
    return buffer.row, buffer.mask


def json_view(view: View) -> object:
    return json.dumps(view.to_dict())


def bot_move(view: View) -> object:
    return view.legal_moves and new_bot("medium", seed=1, simulations=2).choose(view)


VIEW_OUTPUTS: list[ViewOutput] = [narration, aids, coaching, observation, json_view, bot_move]
