"""Reads a move written exactly as `str(move)` writes it, whether or not it is legal."""

from foredeck.engine.cards import Card
from foredeck.engine.moves import Argument, Move, Param
from foredeck.engine.seats import NOBODY, seat_named
from foredeck.engine.spec import GameSpec

LONGEST_MOVE = 1000


def parse_move(spec: GameSpec, text: str) -> Move | None:
    """The move with this text, or None. It is equal to the legal move of that text, if there is one."""
    name, *words = text[:LONGEST_MOVE].split(" ")
    verb = spec.box.verbs.get(name)
    if verb is None:
        return None
    args: list[Argument] = []
    for index, param in enumerate(verb.params):
        count = len(words) - (len(verb.params) - index - 1) if param.kind == "cards" else 1
        argument = _argument(spec, param, words[:count]) if 0 <= count <= len(words) else None
        if argument is None:
            return None
        args.append(argument)
        words = words[count:]
    move = Move(verb, tuple(args))  # not kept by its verb: there is no end to what can be typed
    return move if move.text == text else None


def _argument(spec: GameSpec, param: Param, words: list[str]) -> Argument | None:
    by_text = spec.box.pack.by_text
    if param.kind == "cards":
        cards: list[Card] = [by_text[word] for word in words if word in by_text]
        return tuple(sorted(cards)) if len(cards) == len(words) else None
    word = words[0]
    if param.kind == "card":
        return by_text.get(word)
    if param.kind == "seat":
        seat = seat_named(word, spec.players)
        return None if seat == NOBODY else seat
    if param.kind == "number":
        return int(word) if word.removeprefix("-").isdecimal() and len(word) < 10 else None
    return word if word in param.names else None
