"""One game, played at random and checked against every law as it goes."""

from collections.abc import Sequence
from random import Random

from foredeck.engine import Game, Setup
from foredeck.engine.chance import Chance
from foredeck.engine.events import Ruled
from foredeck.lab.failures import replayed
from foredeck.lab.laws import determinism, invariants, knowledge
from foredeck.lab.laws.illegal import check_refusals
from foredeck.lab.laws.questions import check_kept
from foredeck.lab.laws.secrecy import ViewOutput, check_deal, check_holdings, check_twins
from foredeck.lab.laws.violation import require

MOST_MOVES_IN_A_TURN = 2000


class CheckedGame:
    """`run` raises LawViolation, or whatever the rules raise. `game` is then the game in which that happened."""

    def __init__(self, setup: Setup, seed: int, depth: float = 0.2, outputs: Sequence[ViewOutput] = ()) -> None:
        self.game = setup.blank()
        self.seed = seed
        self.depth = depth  # the share of decisions at which the slow checks are made
        self.outputs = outputs
        self.random = Random(seed)
        self.questions: dict[str, int] = {}  # for each method that was put off, how many moves first led to that

    def run(self, most_moves: int | None = None) -> None:
        """The game is played through first, so that a fault shows in it rather than in one of its samples."""
        game = self.game
        moments = self._play(game, most_moves)
        copied = self.random.choice(moments).clone()
        self.game = moments[0]
        check_deal(game.setup, self.seed, self.random)
        for length in sorted(set(self.questions.values()) - {0}):
            before = replayed(game.setup, self.seed, game.history[: length - 1])
            self.game = before.clone()
            self.game.play(*game.history[length - 1])
            check_kept(before, *game.history[length - 1], self.random)
        for moment in moments:
            self.game = moment
            self._look_closely(moment)
        self.game = game
        if game.over:
            self._check_the_end(game, copied)

    def _play(self, game: Game, most_moves: int | None) -> list[Game]:
        """Returns clones from some moments of the game, the first and the last among them."""
        attributes = invariants.Attributes(game)
        game.start(self.seed)
        moments: list[Game] = []
        turn, moves_in_turn = 0, 0
        while True:
            attributes.check(game)
            invariants.check_cards(game)
            invariants.check_moves(game)
            for task in game.progress().agenda:
                self.questions.setdefault(task.label, len(game.history))
            if game.over or not game.history or self.random.random() < self.depth:
                moments.append(game.clone())
            if game.over or len(game.history) == most_moves:
                return moments
            moves_in_turn = moves_in_turn + 1 if turn == game.turn else 0
            turn = game.turn
            require(
                moves_in_turn < MOST_MOVES_IN_A_TURN, 1, f"Turn {turn} never ends: nothing calls end_turn.", "apply"
            )
            seat = self.random.choice(game.to_move)
            game.play(seat, self.random.choice(game.legal_moves(seat)))

    def _look_closely(self, game: Game) -> None:
        random = self.random
        seat = random.choice([None, *game.seats, *game.to_move])
        view = game.view(seat)
        knowledge.check_knowledge(view, game, "the true game")
        sample = knowledge.check_sample(view, random.getrandbits(32))
        determinism.check_notation(game)
        determinism.check_retelling(game)
        check_refusals(game, random.choice([*game.seats, *game.to_move]), random)
        check_holdings(game, sample)
        _play_out(sample.clone(), Chance(random.getrandbits(32)))
        check_twins(game, sample, seat, random, self.outputs)

    def _check_the_end(self, game: Game, moment: Game) -> None:
        invariants.check_payoffs(game)
        for event in game.events:
            if isinstance(event, Ruled):
                require(event.ruling in game.setup.box.rulings, 1, f"The ruling {event.ruling} is not in the box.")
        for kind, copy in determinism.copies_of(moment).items():
            determinism.check_copy(kind, copy, game)
        determinism.check_silent_play(game, self.seed, game.history)


def _play_out(sample: Game, chance: Chance) -> None:
    sample.fall_silent()
    for _ in range(MOST_MOVES_IN_A_TURN * sample.max_turns):
        if sample.over:
            break
        moves = sample.moves(sample.mover)
        require(moves, 3, f"A sample cannot be played to the end: it sticks in the step {sample.step.name!r}.", "moves")
        sample.advance(sample.mover, chance.pick(moves))
    require(sample.over, 1, "A turn never ends: nothing calls end_turn.")
