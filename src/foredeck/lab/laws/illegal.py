"""Law 4: an illegal move is refused with its reason, and changes nothing."""

from random import Random

from foredeck.engine import Game, IllegalMove, Move, Seat, Setup
from foredeck.engine.moves import Argument, Param
from foredeck.lab.laws.violation import LawViolation, require


def any_move(setup: Setup, random: Random) -> Move:
    """A well-formed move, with no thought for whether it is legal."""

    def argument(param: Param) -> Argument:
        if param.kind == "card":
            return random.choice(setup.cards)
        if param.kind == "cards":
            return tuple(
                sorted(random.choices(setup.cards, k=random.randint(param.low, min(param.high, param.low + 2))))
            )
        if param.kind == "seat":
            return random.randrange(setup.players)
        if param.kind == "number":
            return random.randint(param.low, min(param.high, param.low + 20))
        return random.choice(param.names)

    verb = random.choice(list(setup.box.verbs.values()))
    return Move(verb, tuple(argument(param) for param in verb.params))


def illegal_texts(game: Game, seat: Seat, random: Random) -> list[str]:
    legal = {move.text for move in game.legal_moves(seat)}
    texts = ["", "no such move", *(any_move(game.setup, random).text for _ in range(5))]
    return [text for text in texts if text not in legal]


def reason_for(game: Game, seat: Seat, text: str) -> str:
    try:
        game.play(seat, text)
    except IllegalMove as error:
        return str(error)
    raise LawViolation(4, f"The move {text!r} is not listed as legal, yet it was played.")


def check_refusals(game: Game, seat: Seat, random: Random) -> None:
    def state() -> object:
        return game.position(), game.to_move, game.chance.state, len(game.events), len(game.history), game.sealed.copy()

    before = state()
    for text in illegal_texts(game, seat, random):
        require(reason_for(game, seat, text).strip(), 4, f"The move {text!r} was refused without a reason.")
        require(state() == before, 4, f"Refusing {text!r} changed the game.")
