import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import foredeck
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


def known_to(state, player):
    told = state.information_state_string(player), state.observation_string(player), state.observation_tensor(player)
    return *told, state.current_player(), state.legal_actions(player)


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
def test_a_state_is_the_game_that_its_seed_deals(key):
    setup = setup_of(key, 300)
    *_, state = states(load_game(setup), 1)
    game = setup.blank()
    game.start(int.from_bytes(bytes(state.history()[:6])))
    for seat, move in state.episode.game.history:
        game.play(seat, move)
    assert state.returns() == list(game.payoffs)
    assert max(map(abs, state.returns())) <= state.get_game().max_utility()


@pytest.mark.parametrize("key", TABLES)
def test_a_resampled_state_is_the_same_to_its_player_and_holds_no_history(key):
    game, sampler, differed = load_game(setup_of(key, 12)), pyspiel.UniformProbabilitySampler(1, 0.0, 1.0), 0
    for number, state in enumerate(states(game, 2)):
        for player in {state.current_player(), number % game.num_players()}:
            sample = state.resample_from_infostate(player, sampler)
            assert known_to(sample, player) == known_to(state, player)
            sample.transcripts.clear()  # told afresh, it is the same transcript
            assert known_to(sample.clone(), player) == known_to(state, player)
            assert (sample.history(), sample.seed) == ([], b"")
            differed += str(sample) != str(state)
    assert differed


@pytest.mark.parametrize("name", AS_WRITTEN)
def test_an_information_state_only_grows_and_tells_each_decision_apart(name):
    seen = {}
    for state in states(load_game(setup_of(name, 30)), 3):
        transcript, before = state.information_state_string(), seen.setdefault(state.current_player(), [""])
        assert transcript not in before
        assert transcript.startswith(before[-1].partition("chosen")[0])
        before.append(transcript)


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


@pytest.mark.parametrize("name", AS_WRITTEN)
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


def test_every_route_to_an_information_state_tensor_raises():
    game = load_game(setup_of("merchants-contract"))
    state = next(states(game, 1))
    recalling = observation.make_observation(game, observation.INFO_STATE_OBS_TYPE)
    for route in (
        state.information_state_tensor,
        lambda: state.information_state_tensor(1),
        lambda: game.new_initial_state().information_state_tensor(0),
        game.information_state_tensor_shape,
        game.information_state_tensor_size,
        lambda: recalling.set_from(state, 0),
        lambda: pyspiel._Observation(game, game.make_observer(observation.INFO_STATE_OBS_TYPE, {})).set_from(state, 0),
    ):
        with pytest.raises(foredeck.ForedeckError, match="no information state tensor"):
            route()
    assert recalling.string_from(state, 0) == state.information_state_string(0)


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


def test_an_illegal_action_is_refused_and_changes_nothing():
    state = next(states(load_game(setup_of("kings-court")), 1))
    before = str(state), state.history()
    with pytest.raises(foredeck.IllegalMove, match="take 2"):
        state.apply_action(2)
    assert (str(state), state.history()) == before
