import copy
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import foredeck
from foredeck.adapters.pettingzoo import env
from foredeck.language import answer
from tests.adapters.tables import TABLES, table


def play_out(environment, seed=0):
    """What each agent is told last."""
    random, last = Random(seed), {}
    for agent in environment.agent_iter():
        observation, *last[agent] = environment.last()
        legal = np.flatnonzero(observation["action_mask"])
        environment.step(random.choice(legal) if len(legal) else None)
    return last


# It advises a Box where its own card games have a Dict too, and minds the empty mask of a finished game.
@pytest.mark.filterwarnings("error", "ignore:Observation space for each agent", "ignore:Action mask numpy array is all")
@pytest.mark.parametrize("key", TABLES)
@pytest.mark.slow
def test_pettingzoos_own_tests(key):
    api_test(env(*table(key)), num_cycles=300)
    seed_test(lambda: env(*table(key)), num_cycles=100)


@pytest.mark.parametrize("key", TABLES)
def test_the_rewards_are_the_payoffs(key):
    environment = env(*table(key, 300))
    environment.reset(seed=1)
    last, game = play_out(environment), environment.game
    assert tuple(last[agent][0] for agent in environment.possible_agents) == game.payoffs
    assert {told[1:3] for told in map(tuple, last.values())} == {(not game.stalled, game.stalled)}
    assert last["player_0"][3] == {"winners": game.winners, "ending": game.ending}


def test_a_stall_is_a_truncation():
    environment = env(*table("kings-court", 2))
    environment.reset(seed=1)
    assert [told[:3] for told in play_out(environment).values()] == [[0.0, False, True]] * 2


def test_a_seed_deals_what_new_game_does_and_fixes_the_deals_after_it():
    def deals(seed):
        environment = env("elements", 3)
        return [environment.reset(seed=given) or environment.game.position() for given in (seed, None, None)]

    first = deals(7)
    assert first[0] == foredeck.new_game("elements", 3, 7).position()
    assert first == deals(7)
    assert first[0] != first[1] != first[2] != deals(8)[2]


def test_it_starts_from_a_position_or_a_carry():
    environment = env("kings-court", options={"ante": 1})
    environment.reset(options={"carry": [{"coins": 40}, {"coins": 3}]})
    assert environment.view().counter("coins", 0) == 39
    position = foredeck.new_game("kings-court", seed=3, options={"ante": 1}).position()
    environment.reset(options={"position": position})
    assert environment.game.position() == position


def test_the_second_to_choose_cannot_tell_what_the_first_chose():
    environment, seen = env("smugglers-cove"), set()
    for choice in range(3):
        environment.reset(seed=1)
        environment.step(np.flatnonzero(environment.last()[0]["action_mask"])[choice])
        assert environment.agent_selection == "player_1"
        seen.add(environment.last()[0]["observation"].tobytes())
        assert not environment.observe("player_0")["action_mask"].any()
    assert len(seen) == 1


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (2, r"Action 2 \(take 2\) is not legal now. The mask allows 0 \(draw\), 1 \(take 1\)\.$"),
        (-1, "a whole number from 0 to"),
        (10**30, "a whole number from 0 to"),
        (None, "not None"),
        (0.0, "not 0.0"),
        (True, "not True"),
        ("draw", "not 'draw'"),
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, message):
    environment = env("kings-court")
    environment.reset(seed=1)
    with pytest.raises(foredeck.IllegalMove, match=message):
        environment.step(action)
    assert environment.game.history == []
    environment.step(np.array(0))
    assert environment.game.history == [(0, "draw")]


def test_an_observation_is_the_agents_to_keep():
    environment = env("kings-court")
    environment.reset(seed=1)
    first, again = environment.last()[0], copy.deepcopy(environment.last()[0])
    environment.step(0)
    for key, later in environment.last()[0].items():
        assert first[key].tolist() == again[key].tolist() != later.tolist()


def test_misuse_is_explained():
    with pytest.raises(foredeck.ForedeckError, match="Did you mean kings-court"):
        env("kings_court")
    with pytest.raises(foredeck.ForedeckError, match="Choose from ansi or human"):
        env("elements", render_mode="rgb_array")
    environment = env(*table("elements", 2))
    for early in (environment.last, environment.render, lambda: environment.step(0)):
        with pytest.raises(foredeck.ForedeckError, match="Call reset"):
            early()
    environment.reset()
    play_out(environment)
    with pytest.raises(foredeck.ForedeckError, match="Call reset"):
        environment.step(None)


def test_a_bot_can_play_through_it():
    environment, bot = env(*table("auction")), foredeck.new_bot("random", seed=1)
    environment.reset(seed=1)
    while not environment.game.over:
        move, played = bot.choose(environment.view()), len(environment.game.history)
        while len(environment.game.history) == played:
            environment.step(environment.action_toward(move))
        assert environment.game.history[-1][1] == move.text


@pytest.mark.parametrize("key", ["kings-court", "go-fish"])
def test_a_copy_plays_on_as_the_original_does(key):
    environment = env(*table(key, 20))
    environment.reset(seed=1)
    twins = [copy.deepcopy(environment), pickle.loads(pickle.dumps(environment))]
    play_out(environment)
    for twin in twins:
        assert twin.game.history == []
        play_out(twin)
        assert twin.game.history == environment.game.history


def test_rendering_shows_the_agents_own_cards_and_no_others(capsys):
    render_test(lambda render_mode: env("merchants-contract", render_mode=render_mode))
    assert "As p2 sees it" in capsys.readouterr().out
    environment = env("merchants-contract", render_mode="ansi")
    environment.reset(seed=1)
    text, game = environment.render(), environment.game
    assert answer(game.view(0), "hand")[0] in text
    assert answer(game.view(1), "hand")[0] not in text
    assert len(environment.render()) < len(text)  # the deal is no longer news


@pytest.mark.parametrize(
    ("adapter", "library", "extra"),
    [
        ("pettingzoo", "pettingzoo", "pettingzoo"),
        ("gymnasium", "gymnasium", "pettingzoo"),
        ("openspiel", "pyspiel", "openspiel"),
    ],
)
def test_a_missing_library_is_named_with_the_way_to_get_it(adapter, library, extra):
    code = f"import sys; sys.modules[{library!r}] = None; import foredeck.adapters.{adapter}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert f"This adapter needs {library}." in done.stderr
    assert f'pip install ".[{extra}]"' in done.stderr
