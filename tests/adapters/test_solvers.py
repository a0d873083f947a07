"""OpenSpiel's own solvers, on our games."""

import sys
import warnings
from collections import Counter
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import policy
from open_spiel.python.algorithms import cfr, exploitability, get_all_states
from open_spiel.python.algorithms.expected_game_score import policy_value
from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver

from foredeck import ForedeckError
from foredeck.adapters.openspiel import load_game, register
from foredeck.catalog.shelf import find_game
from foredeck.engine import Box, Game, Step, a_number, verb
from foredeck.engine.standard import STANDARD
from tests.adapters.tables import AS_WRITTEN, EXAMPLES, setup_of


def example(name):
    return pyspiel.load_game(register(str(EXAMPLES / f"{name}.py"))[0])


def test_cfr_solves_kuhn_poker():
    game = example("kuhn_poker")
    solver, gaps = cfr.CFRSolver(game), []
    for iterations in (5, 25, 170):
        for _ in range(iterations):
            solver.evaluate_and_update_policy()
        gaps.append(exploitability.exploitability(game, solver.average_policy()))
    assert policy_value(game.new_initial_state(), [solver.average_policy()] * 2)[0] == pytest.approx(-1 / 18, abs=1e-3)
    assert gaps[0] > 3 * gaps[1] > 9 * gaps[2] > 0


@pytest.mark.long
def test_cfr_solves_leduc_poker():
    game = example("leduc_poker")
    solver, gaps = cfr.CFRPlusSolver(game), []
    for iterations in (10, 30, 60):
        for _ in range(iterations):
            solver.evaluate_and_update_policy()
        gaps.append(exploitability.exploitability(game, solver.average_policy()))
    value = policy_value(game.new_initial_state(), [solver.average_policy()] * 2)[0]
    assert value == pytest.approx(-0.0856, abs=1e-3)
    assert gaps[0] > 3 * gaps[1] > 9 * gaps[2] > 0


@pytest.mark.parametrize("name", ["kuhn_poker", pytest.param("leduc_poker", marks=pytest.mark.long)])
def test_our_poker_is_openspiels_to_a_solver(name):
    """As many information states, as strings and as tensors; and a best response gains as much against random play."""
    ours, theirs = example(name), pyspiel.load_game(name)
    states = policy.TabularPolicy(ours).states
    assert len(states) == len(policy.TabularPolicy(theirs).states)
    assert len({tuple(state.information_state_tensor()) for state in states}) == len(states)
    gains = [pyspiel.nash_conv(game, pyspiel.UniformRandomPolicy(game)) for game in (ours, theirs)]
    assert gains[0] == pytest.approx(gains[1])


def test_samples_of_leduc_are_fair_and_true_for_the_other_seat():
    game, random = example("leduc_poker"), Random(1)
    state = game.new_initial_state()
    for step in ("card JH", "card QH", "raise", "call", "card KS"):
        state.apply_action(state.string_to_action(step))
    samples = Counter(state.resample_from_infostate(0, random.random).information_state_string(1) for _ in range(120))
    mine, _, *rest = state.history()
    true = set()
    for card in {*game.new_initial_state().legal_actions()} - {mine, rest[-1]}:
        other = game.new_initial_state()
        for action in (mine, card, *rest):
            other.apply_action(action)
        true.add(other.information_state_string(1))
    assert set(samples) == true
    assert min(samples.values()) > 15


@pytest.fixture
def usual_stack():
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(1000)
    yield
    sys.setrecursionlimit(before)


@pytest.mark.slow
@pytest.mark.parametrize("name", AS_WRITTEN)
def test_outcome_sampling_gives_a_policy_for_whole_games_at_default_options(name, usual_stack):
    game = pyspiel.load_game(register(name)[0])
    np.random.seed(1)  # the solver draws from it
    solver = OutcomeSamplingSolver(game)
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # of lines less likely than 1e-308
        solver.iteration()
    assert sum(map(len, solver._infostates)) < 50e6
    assert sys.getrecursionlimit() == 1000
    state, learnt, random = game.new_initial_state(), solver.average_policy(), Random(1)
    while not state.is_terminal():
        odds = dict(state.chance_outcomes()) if state.is_chance_node() else learnt.action_probabilities(state)
        assert sum(odds.values()) == pytest.approx(1)
        state.apply_action(random.choices([*odds], [*odds.values()])[0])
    early = [sums for key, sums in solver._infostates.items() if key.count("\nplayed ") < 100 and "sha256" not in key]
    assert np.isfinite(np.concatenate([np.ravel(sums) for sums in early])).all()


def test_a_long_game_tells_its_decisions_apart_in_short_strings_and_leaves_the_stack_alone(usual_stack):
    state, random, strings = load_game(setup_of("kings-court", 200)).new_initial_state(), Random(2), []
    while not state.is_terminal():
        if not state.is_chance_node():
            strings.append(state.information_state_string())
        state.apply_action(random.choice(state.legal_actions()))
    assert len(set(strings)) == len(strings)
    assert 99_000 < max(map(len, strings)) < 101_000
    assert len(strings[-1]) < 3000
    assert sys.getrecursionlimit() == 1000


@pytest.mark.parametrize("name", AS_WRITTEN)
def test_outcome_sampling_stays_finite_in_short_games_and_a_walk_is_refused(name):
    game = load_game(setup_of(name, 40))
    np.random.seed(1)
    solver = OutcomeSamplingSolver(game)
    solver.iteration()
    assert np.isfinite(np.concatenate([np.ravel(sums) for sums in solver._infostates.values()])).all()
    assert len(get_all_states.get_all_states(game, depth_limit=1, include_chance_states=True)) > 1
    with pytest.raises(ForedeckError, match="too large to walk"):
        cfr.CFRSolver(game)


def test_every_kind_of_walk_is_refused_but_not_a_game_of_first_actions():
    game = load_game(setup_of("merchants-contract"))
    uniform = policy.UniformRandomPolicy(game)
    for walk in (pyspiel.CFRSolver, pyspiel.UniformRandomPolicy, lambda game: exploitability.nash_conv(game, uniform)):
        with pytest.raises(ForedeckError, match="too large to walk"):
            walk(game)
    state = load_game(setup_of("kings-court", 1000)).new_initial_state()
    for _ in range(250):
        state = state.child(state.legal_actions()[0])


GUESS = verb("guess", a_number(2, 3))
GUESSING = Step("guess", GUESS)


class Guessing(Game):
    """One seat sees a card, and has only a guess of its own to tell its partner with."""

    box = Box("guessing", players=(2, 2), pack=STANDARD, steps=[GUESSING], endings=["guessed"], kind="cooperative")

    def __init__(self, setup):
        super().__init__(setup)
        self.hand, self.deck = self.hands("hand"), self.pile("deck")

    def cards_in_play(self):
        return [STANDARD["2S"], STANDARD["3S"], STANDARD["3S"]]

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        self.draw(self.deck, self.hand[0])

    def begin_turn(self):
        self.ask(GUESSING, self.active)

    def moves(self, seat):
        return [GUESS.of(2), GUESS.of(3)]

    def apply(self, seat, move):
        if seat == 1:
            right = move.number == self.hand[0].top.rank
            self.finish(self.seats if right else [], "guessed", 5 * right)
        self.end_turn()

    def payoff_range(self):
        return 0.0, 5.0


def test_the_type_of_a_game_follows_its_kind():
    together, against = load_game(find_game(Guessing).setup()), example("kuhn_poker")
    for game, utility, limits in ((together, "IDENTICAL", (0, 5, None)), (against, "ZERO_SUM", (-2, 2, 0))):
        assert game.get_type().utility.name == utility
        assert (game.min_utility(), game.max_utility(), game.utility_sum()) == limits
    pyspiel.random_sim_test(together, num_sims=5, serialize=True, verbose=False)
    assert list(policy_value(together.new_initial_state(), [policy.UniformRandomPolicy(together)] * 2)) == [2.5, 2.5]
