"""A game's actions and observations together, and a game that is played in them. All the adapters stand on this."""

import hashlib
from typing import Final, final

from foredeck.encoding.actions import PartialMove, actions_of
from foredeck.encoding.observations import Observations, Observer
from foredeck.engine.chance import Chance
from foredeck.engine.errors import ForedeckError, IllegalMove
from foredeck.engine.events import Placed
from foredeck.engine.game import Game
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.moves import Move
from foredeck.engine.seats import EVERYONE, NOBODY, Seat, whole_number
from foredeck.engine.setup import Setup
from foredeck.engine.view import View

VERSION: Final = 1  # raise it whenever an action's number or an entry's meaning changes
MOST_KEPT: Final = 32
MOST_DEALS: Final = 1000  # in a row that end before the learner has moved
MOST_GAMES: Final = 65_536  # that are stepped together
ALL: Final = slice(None)


@final
class Encoding:
    """Made by `encoding_of`."""

    def __init__(self, setup: Setup) -> None:
        actions = actions_of(setup)
        observations = Observations(actions)
        self.setup: Final = setup
        self.actions: Final = actions
        self.observations: Final = observations
        self.action_names: Final = actions.names
        self.blocks: Final = observations.layout.blocks
        self.highs: Final = observations.layout.highs
        self.cards: Final = list(dict.fromkeys([card.text for card in setup.cards]))  # the entries of a zone's blocks

    @property
    def fingerprint(self) -> str:
        """Equal for encodings that are laid out alike. Keep it with a trained agent."""
        blocks = [f"{name} {block.stop}" for name, block in self.blocks.items()]
        text = "\n".join([*self.action_names, *blocks, *self.cards, *self.setup.box.steps])
        return f"v{VERSION}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"

    def decision(self, view: View) -> PartialMove:
        return PartialMove(self.actions, NOBODY if view.seat is None else view.seat, view.legal_moves, [])

    def __reduce__(self) -> tuple[object, ...]:
        return encoding_of, (self.setup,)


_MADE: Final[dict[object, Encoding]] = {}


def encoding_of(setup: Setup) -> Encoding:
    """Kept, because a bot asks for it at every move."""
    key = (setup.rules, setup.players, *setup.options.values())
    if key not in _MADE:
        if len(_MADE) >= MOST_KEPT:
            _MADE.clear()
        _MADE[key] = Encoding(setup)
    return _MADE[key]


@final
class ObservationBuffer:
    """An observation and its mask, written over and over in the same bytes."""

    def __init__(self, encoding: Encoding) -> None:
        self.actions: Final = encoding.actions
        self.row: Final = bytearray(len(encoding.highs))
        self.mask: Final = bytearray(len(encoding.action_names))
        self._blank_mask: Final = self.mask.copy()
        self._observers: Final = [Observer(encoding.observations, seat) for seat in range(encoding.setup.players)]

    def write(self, view: View, decision: PartialMove) -> None:
        """Nothing is written of a decision that is another seat's."""
        seat = view.seat
        if seat is None:
            raise ForedeckError("An observation is made from a seat's view, not a spectator's.")
        self.mask[ALL] = self._blank_mask
        chosen = [] if view.sealed is None else self.actions.spell(seat, view.sealed)
        if decision.seat == seat:
            decision.mark_legal(self.mask, 0)
            chosen = chosen or decision.begun
        self.row[ALL] = self._observers[seat].observe(view.progress, view.knowledge, chosen)


def referees_row(encoding: Encoding, game: Game) -> bytearray:
    """What the first seat would observe if every card lay face up, and every die in the open."""
    knowledge = Knowledge.nothing(game.setup)
    for zone in game.zones:
        knowledge.learn(Placed(zone.name, len(zone), tuple(zone.cards), EVERYONE))
    knowledge.dice = {dice.name: [*dice.showing] for dice in game.dice_groups}
    return Observer(encoding.observations, 0).observe(game.progress(), knowledge, [])


def next_seed(seeds: Chance) -> int:
    """For the next game of an environment. It has 53 bits, which JSON keeps whole."""
    return seeds.word() << 21 ^ seeds.word()


@final
class Episode:
    """A game that takes actions. Seats that choose together are asked one by one, and see nothing of each other's."""

    def __init__(self, encoding: Encoding, game: Game) -> None:
        self.encoding: Final = encoding
        self.game: Final = game
        self._decision: PartialMove | None = None
        self._as_of = 0  # how long the history was, since a bot may move in the game itself

    @property
    def decision(self) -> PartialMove:
        """The mover's. Once the game is over, it is nobody's and has no moves."""
        game = self.game
        if self._decision is None or self._as_of != len(game.history):
            seat = NOBODY if game.over else game.mover
            self._decision = PartialMove(self.encoding.actions, seat, [] if game.over else game.legal_moves(seat), [])
            self._as_of = len(game.history)
        return self._decision

    def begun(self, seat: Seat) -> list[int]:
        decision = self.decision
        return decision.begun if decision.seat == seat else []

    def show(self, seat: Seat, buffer: ObservationBuffer) -> None:
        buffer.write(self.game.glance(seat), self.decision)

    def act(self, action: object) -> None:
        """IllegalMove says why not, and changes nothing."""
        decision = self.decision
        outcome = chosen(decision, action)
        if isinstance(outcome, PartialMove):
            self._decision = outcome
        else:
            self.game.play(decision.seat, outcome)

    def __reduce__(self) -> tuple[object, ...]:
        return resumed, (self.encoding, self.game, self.decision.begun)

    def __deepcopy__(self, memo: object) -> "Episode":
        copy = Episode(self.encoding, self.game.clone())
        copy._decision, copy._as_of = self._decision, self._as_of
        return copy


def chosen(decision: PartialMove, action: object) -> PartialMove | Move:
    """What follows from an action as a learner gives it, which may be one of NumPy's integers."""
    number = whole_number(action)
    if number is None:
        raise IllegalMove(decision.refusal(action))
    return decision.after(number)


def resumed(encoding: Encoding, game: Game, begun: list[int]) -> Episode:
    """An episode in which the mover has already taken some actions toward its move."""
    episode = Episode(encoding, game)
    while len(episode.decision.begun) < len(begun):
        episode.act(begun[len(episode.decision.begun)])
    return episode
