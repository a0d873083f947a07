"""What is made from a view, and so must be the same in two games that a seat cannot tell apart."""

import json

from foredeck.bots import new_bot
from foredeck.engine import View, seat_name
from foredeck.lab.laws.secrecy import Witness
from foredeck.language import QUERIES, answer, narrate, prompt


def narration(view: View) -> object:
    names = [seat_name(seat) for seat in range(view.players)]
    told = [line.text for line in narrate(view.setup, view.seat, names, view.events)]
    return told, prompt(view, names), [answer(view, query, names) for query in QUERIES]


def json_view(view: View) -> object:
    return json.dumps(view.to_dict())


def bot_move(view: View) -> object:
    return view.legal_moves and new_bot("medium", seed=1, simulations=2).choose(view)


WITNESSES: list[Witness] = [narration, json_view, bot_move]
