import json
import pickle
import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, policy, rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import foredeck
from foredeck.adapters import pettingzoo
from foredeck.adapters.openspiel import load_game, register
from foredeck.lab.laws import CheckedGame
from tests.adapters.tables import AS_WRITTEN, EXAMPLES, TABLES, setup_of


def states(game, seed):
    """One state, at each decision of a random game."""
    random, state = Random(seed), game.new_initial_state()
    while not state.is_terminal():
        if not state.is_chance_node():
            yield state
        state.apply_action(random.choice(state.legal_actions()))


def long_but(*names):
    return [pytest.param(name, marks=() if name in names else pytest.mark.long) for name in AS_WRITTEN]


def known_to(state, player):
    strings = state.information_state_string(player), state.observation_string(player)
    tensors = state.information_state_tensor(player), state.observation_tensor(player)
    return *strings, *tensors, state.current_player(), state.legal_actions(player)


def test_every_game_loads_by_its_name():
    names = register()
    assert "foredeck_kings_court" in names
    assert [pyspiel.load_game(name).setup.box.name for name in names] == foredeck.list_games()
    assert pyspiel.load_game(register(str(EXAMPLES / "go_fish.py"))[0]).num_players() == 2


def test_the_options_are_parameters():
    register()
    game = pyspiel.load_game("foredeck_kings_court(players=5,attacks=True,deck=five-suits,ante=2)")
    assert game.num_players() == 5
    assert {"attacks": True, "deck": "five-suits", "ante": 2, "purse": 10}.items() <= game.setup.options.items()
    assert pyspiel.load_game(str(game)).setup.options == game.setup.options
    for written, decks in (("", "auto"), ("(decks=0)", "auto"), ("(decks=3)", 3)):
        assert pyspiel.load_game(f"foredeck_elements{written}").setup.options["decks"] == decks
    with pytest.raises(foredeck.ForedeckError, match="set deck=five-suits"):
        pyspiel.load_game("foredeck_kings_court", {"players": 5})


@pytest.mark.parametrize("key", TABLES)
def test_openspiels_own_test(key):
    pyspiel.random_sim_test(load_game(setup_of(key, 12)), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("key", TABLES)
def test_a_game_ends_with_its_payoffs_and_every_card(key):
    setup = setup_of(key, 40)
    *_, state = states(load_game(setup), 1)
    played = state.episode.game
    assert sorted(card for zone in played.zones for card in zone) == setup.cards
    assert state.returns() == list(played.payoffs)
    assert max(map(abs, state.returns())) <= state.get_game().max_utility()


@pytest.mark.parametrize("key", TABLES)
def test_a_resampled_state_is_the_same_to_its_player_and_has_a_true_history(key):
    game, sampler, differed = load_game(setup_of(key, 8)), pyspiel.UniformProbabilitySampler(1, 0.0, 1.0), 0
    for number, state in islice(enumerate(states(game, 2)), 0, 16, 3):
        player = number % game.num_players()
        sample = state.resample_from_infostate(np.int64(player), sampler)
        assert known_to(sample, player) == known_to(state, player)
        again = game.new_initial_state()
        for action in sample.history():
            again.apply_action_with_legality_check(action)
        for seat in range(game.num_players()):
            assert known_to(again, seat) == known_to(sample, seat)
        differed += str(sample) != str(state)
    assert differed or key in ("kuhn-poker", "stepping-stones")  # too few secrets, and none but the deck's order


def test_a_sample_tells_nothing_of_the_true_cards():
    game = load_game(setup_of("merchants-contract"))
    state = next(islice(states(game, 1), 6, None))
    twin = state.resample_from_infostate(0, lambda: 0.1)
    assert str(twin) != str(state)
    assert len({str(each.resample_from_infostate(0, lambda: 0.7).history()) for each in (state, twin)}) == 1


def test_a_sample_with_no_history_gives_no_information_state_of_another_seat():
    dealt = foredeck.new_game("merchants-contract", seed=1)
    view = foredeck.new_game("merchants-contract", position=dealt.position()).view(0)  # which no deal leads to
    state = load_game(view.setup).state_of(view.sample(1))
    assert state.information_state_string(1).startswith("No information state")
    with pytest.raises(foredeck.ForedeckError, match="No information state"):
        state.information_state_tensor(1)
    assert known_to(state.resample_from_infostate(0, lambda: 0.5), 0) == known_to(state, 0)


def test_a_game_and_its_sample_have_the_information_state_that_a_solver_knows():
    played = foredeck.new_game(EXAMPLES / "kuhn_poker.py", seed=1)
    played.play(0, "bet")
    game = load_game(played.setup)
    solved, sample = policy.TabularPolicy(game).state_lookup, played.sample(1, 5)
    state = game.state_of(sample)
    assert state.information_state_string() == game.state_of(played).information_state_string()
    assert state.information_state_string() in solved
    state.child(state.action_toward("fold"))
    state.apply_action(state.action_toward("call"))
    assert sample.history == [(1, "call")]


def test_a_clone_does_not_know_the_next_card():
    played = foredeck.new_game("merchants-contract", seed=1)
    while played.legal_moves(played.mover)[0].text != "draw":
        played.play(played.mover, played.legal_moves(played.mover)[0])
    state = load_game(played.setup).state_of(played).clone()
    assert set(json.loads(str(state))["zones"]["deck"]) == {None}
    state.apply_action(state.action_toward("draw"))
    outcomes = {state.action_to_string(outcome): odds for outcome, odds in state.chance_outcomes()}
    assert outcomes == {f"card {card.text}": 1 / len(played.deck) for card in played.deck}


@pytest.mark.parametrize("name", AS_WRITTEN)
def test_an_information_state_only_grows_and_tells_each_decision_apart(name):
    seen = {}
    for state in states(load_game(setup_of(name, 30)), 3):
        transcript, before = state.information_state_string(), seen.setdefault(state.current_player(), [""])
        assert transcript not in before
        assert transcript.startswith(before[-1].partition("chosen")[0])
        before.append(transcript)


@pytest.mark.slow
@pytest.mark.parametrize("name", AS_WRITTEN)
def test_no_string_gives_a_hidden_card_away(name):
    setup, seen = setup_of(name, 15), []
    game = load_game(setup)

    def the_strings(view):
        if view.seat is not None:
            seen.append(known_to(game.state_of(view.sample(len(seen))), view.seat))
            return seen[-1]
        return None

    for seed in range(20):
        CheckedGame(setup, seed, 0.4, [the_strings]).run()
        if len(seen) >= 6:
            break
    assert len(seen) >= 6


@pytest.mark.slow
@pytest.mark.parametrize("name", long_but("merchants-contract", "gold-hoarders"))
def test_openspiels_ismcts_plays_a_whole_game(name):
    game, dice = load_game(setup_of(name, 14)), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, dice), 1.0, 8, random_state=dice)
    state = game.new_initial_state()
    returns = pyspiel.evaluate_bots(state, [bot, pyspiel.make_uniform_random_bot(1, 1)], 1)
    assert state.is_terminal()
    assert returns == list(state.episode.game.payoffs)


def test_openspiels_learning_environment_takes_it():
    environment = rl_environment.Environment(load_game(setup_of("elements", 10)))
    step = environment.reset()
    while not step.last():
        step = environment.step([step.observations["legal_actions"][step.current_player()][0]])
        assert len(step.observations["info_state"][0]) == environment.observation_spec()["info_state"][0]


def test_a_public_observer_sees_no_hand():
    game = load_game(setup_of("merchants-contract"))
    state, secrets = next(states(game, 1)), pyspiel.PrivateInfoType
    public = observation.make_observation(game, pyspiel.IIGObservationType(True, True, secrets.NONE))
    assert public.string_from(state, 0) == public.string_from(state, 1)
    dealt = "moved source=deck target=hand:p1 count=5 cards="
    assert f"{dealt} seen_by" in public.string_from(state, 0)
    hand = state.information_state_string(0).partition(dealt)[2].split()[:5]
    assert set(hand) == {card.text for card in state.view(0).zone("hand", 0).cards}


def test_a_game_and_a_sample_survive_a_pickle():
    game = load_game(setup_of("elements-for-eight"))
    assert pickle.loads(pickle.dumps(game)).setup.options == game.setup.options
    sample = next(states(game, 1)).resample_from_infostate(0, lambda: 0.5)
    assert known_to(pickle.loads(pickle.dumps(sample)), 0) == known_to(sample, 0)


def test_a_pickled_state_opens_in_a_fresh_process_without_its_rules_file(tmp_path):
    (file := tmp_path / "fish.py").write_text((EXAMPLES / "go_fish.py").read_text("utf-8"), "utf-8")
    games = [pyspiel.load_game(register(str(file))[0]), load_game(setup_of("kings-court"))]
    sent = [next(islice(states(game, 1), 5, None)) for game in games] + [games[0].new_initial_state().child(3)]
    file.unlink()
    program = """
import pickle, sys
for state in pickle.load(sys.stdin.buffer):
    state.apply_action(state.legal_actions()[0])
    print(state.history(), state, repr(state.information_state_string(0)))
"""
    done = subprocess.run([sys.executable, "-c", program], input=pickle.dumps(sent), capture_output=True, check=True)
    after = [state.child(state.legal_actions()[0]) for state in sent]
    assert done.stdout.decode().splitlines() == [
        f"{state.history()} {state} {state.information_state_string(0)!r}" for state in after
    ]


def test_states_that_0_1_0_serialised_play_on():
    register()
    *dealt, undealt = json.loads(Path(__file__).with_name("states-0.1.0.json").read_text("utf-8"))
    assert pyspiel.deserialize_game_and_state(undealt)[1].is_chance_node()
    for text in dealt:
        game, state = pyspiel.deserialize_game_and_state(text)
        table = pettingzoo.env(game.setup.box.name, options=game.setup.options)  # as the changelog says
        table.reset(seed=int.from_bytes(bytes(state.history()[:6])))
        for action in state.history()[6:]:
            table.step(action)
        assert known_to(state, 1) == known_to(game.state_of(table.game), 1)
        pyspiel.evaluate_bots(state, [pyspiel.make_uniform_random_bot(seat, 1) for seat in range(2)], 1)
        assert state.is_terminal()


def test_an_outcome_that_chance_cannot_give_is_refused():
    state = load_game(setup_of("kuhn-poker")).new_initial_state()
    state.apply_action(dealt := state.legal_actions()[0])
    with pytest.raises(foredeck.IllegalMove, match="Chance cannot give"):
        state.apply_action(dealt)
    assert state.history() == [dealt]


def test_an_illegal_action_is_refused_and_changes_nothing():
    state = next(states(load_game(setup_of("kings-court")), 1))
    before = str(state), state.history()
    with pytest.raises(foredeck.IllegalMove, match="take 2"):
        state.apply_action(2)
    assert (str(state), state.history()) == before
