"""One game, played at random and checked against every law as it goes."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from foredeck.engine import Game, Setup
from foredeck.engine.chance import Chance
from foredeck.engine.events import Ruled
from foredeck.lab.laws import continuity, soundness, wholeness
from foredeck.lab.laws.broken import require
from foredeck.lab.laws.illegal import check_refusals
from foredeck.lab.laws.secrecy import Witness, check_twins

MOST_MOVES_IN_A_TURN = 2000


class Trial:
    """`run` raises Broken, or whatever the rules raise. `game` is then as far as it got."""

    def __init__(self, setup: Setup, seed: int, depth: float = 0.2, witnesses: Sequence[Witness] = ()) -> None:
        self.game = setup.blank()
        self.seed = seed
        self.depth = depth  # the share of decisions at which the slow checks are made
        self.witnesses = witnesses
        self.random = Random(seed)
        self.pulse = 0  # goes up for as long as the rules keep answering
        self.moving = False  # the rules are in the middle of the deal or a move
        self._samples: list[Game] = []  # played out last, so that a fault shows first in the game that has a record

    def run(self, most_moves: int | None = None) -> None:
        game, random = self.game, self.random
        attributes = wholeness.Attributes(game)
        self._let_the_rules(partial(game.start, self.seed))
        copies: dict[str, Game] = {}
        turn, moves_in_turn = 0, 0
        while True:
            attributes.check(game)
            wholeness.check_cards(game)
            wholeness.check_moves(game)
            if game.over or not game.history or random.random() < self.depth:
                self._look_closely()
            if not copies and (game.over or random.random() < 0.1):
                copies = continuity.copies_of(game)
            if game.over:
                break
            if len(game.history) == most_moves:
                return
            moves_in_turn = moves_in_turn + 1 if turn == game.turn else 0
            turn = game.turn
            require(
                moves_in_turn < MOST_MOVES_IN_A_TURN, 1, f"Turn {turn} never ends: nothing calls end_turn.", "apply"
            )
            seat = random.choice(game.to_move)
            self._let_the_rules(partial(game.play, seat, random.choice(game.legal_moves(seat))))
        self._check_the_end(copies)

    def _let_the_rules(self, act: Callable[[], None]) -> None:
        self.moving = True
        act()
        self.moving = False
        self.pulse += 1

    def _look_closely(self) -> None:
        game, random = self.game, self.random
        seat = random.choice([None, *game.seats, *game.to_move])
        view = game.view(seat)
        soundness.check_knowledge(view, game, "the true game")
        sample = soundness.check_sample(view, random.getrandbits(32))
        continuity.check_notation(game)
        check_refusals(game, random.choice([*game.seats, *game.to_move]), random)
        check_twins(game.clone(), sample.clone(), seat, random, self.witnesses)
        sample.fall_silent()
        self._samples.append(sample)

    def _check_the_end(self, copies: dict[str, Game]) -> None:
        game = self.game
        require(abs(sum(game.payoffs or ())) < 1e-6, 1, f"The payoffs {game.payoffs} do not add up to zero.", "payoff")
        within = all(abs(payoff) <= game.payoff_limit() for payoff in game.payoffs or ())
        require(within, 1, f"The payoffs {game.payoffs} go past payoff_limit, which says how large they get.", "payoff")
        for event in game.events:
            if isinstance(event, Ruled):
                require(event.ruling in game.setup.box.rulings, 1, f"The ruling {event.ruling} is not in the box.")
        for kind, copy in copies.items():
            continuity.check_copy(kind, copy, game)
        continuity.check_retelling(game)
        continuity.check_silent_play(game, self.seed, game.history)
        for sample in self._samples:
            self.pulse += 1
            _play_out(sample, Chance(self.random.getrandbits(32)))


def _play_out(sample: Game, chance: Chance) -> None:
    for _ in range(MOST_MOVES_IN_A_TURN * sample.max_turns):
        if sample.over:
            break
        moves = sample.moves(sample.mover)
        require(moves, 3, f"A sample cannot be played to the end: it sticks in the step {sample.step.name!r}.", "moves")
        sample.advance(sample.mover, chance.pick(moves))
    require(sample.over, 1, "A turn never ends: nothing calls end_turn.")
