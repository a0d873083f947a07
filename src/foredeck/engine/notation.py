"""Reads a move written exactly as `str(move)` writes it, whether or not it is legal."""

from foredeck.engine.cards import Card, Pack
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
        count = _width(spec.box.pack, verb.params[index:], words)
        argument = _argument(spec, param, words[:count]) if 0 <= count <= len(words) else None
        if argument is None:
            return None
        args.append(argument)
        words = words[count:]
    move = Move(verb, tuple(args))  # not kept by its verb: there is no end to what can be typed
    return move if move.text == text else None


def _width(pack: Pack, params: tuple[Param, ...], words: list[str]) -> int:
    """How many of the words the first of these arguments takes. Several cards take all that the rest can spare."""
    if params[0].kind == "card":
        card = pack.first_in(words[: len(words) - sum([param.kind != "cards" for param in params[1:]])])
        return 1 if card is None else card.text.count(" ") + 1
    if params[0].kind != "cards":
        return 1
    count = len(words)
    for later in params[:0:-1]:
        starts = [at for at in range(count) if later.kind == "card" and " ".join(words[at:count]) in pack.by_text]
        count = starts[0] if starts else count - 1
    return count


def _cards(pack: Pack, words: list[str]) -> tuple[Card, ...] | None:
    cards: list[Card] = []
    while words:
        card = pack.first_in(words)
        if card is None:
            return None
        cards.append(card)
        words = words[card.text.count(" ") + 1 :]
    return tuple(sorted(cards))


def _argument(spec: GameSpec, param: Param, words: list[str]) -> Argument | None:
    if param.kind == "cards":
        return _cards(spec.box.pack, words)
    word = " ".join(words)
    if param.kind == "card":
        return spec.box.pack.by_text.get(word)
    if param.kind == "seat":
        seat = seat_named(word, spec.players)
        return None if seat == NOBODY else seat
    if param.kind == "number":
        return int(word) if word.removeprefix("-").isdecimal() and len(word) < 10 else None
    return word if word in param.names else None
