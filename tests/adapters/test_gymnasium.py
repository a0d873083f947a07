import copy
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import foredeck
from foredeck.adapters.gymnasium import env, vector_env
from foredeck.bots.loop import play_on
from tests.adapters.tables import TABLES, setup_of, table


def play_out(environment, seed):
    random = Random(seed)
    observation, _ = environment.reset(seed=seed)
    while True:
        assert (environment.action_masks() == observation["action_mask"]).all()
        observation, *told = environment.step(random.choice(np.flatnonzero(observation["action_mask"])))
        if told[1] or told[2]:
            return told
        assert told[0] == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("key", TABLES)
def test_gymnasiums_own_check(key):
    check_env(env(*table(key), bots="random"))


@pytest.mark.parametrize("key", TABLES)
def test_the_reward_is_the_learners_payoff(key):
    seat = min(1, setup_of(key).players - 1)
    environment = env(*table(key, 300), bots="random", seat=seat)
    reward, terminated, truncated, info = play_out(environment, 1)
    game = environment.game
    assert (reward, terminated, truncated) == (game.payoffs[seat], not game.stalled, game.stalled)
    assert info == {"seat": seat, "ending": game.ending, "won": seat in game.winners}


def test_random_bots_play_as_they_do_from_views():
    environment = env(*table("elements-for-eight"), bots="random", seat=0)
    environment.reset(seed=1)
    twin, bots = environment.game.clone(), copy.deepcopy(environment._seated)
    for _ in range(5):
        environment.step(environment.action_masks().argmax())
        twin.play(*environment.game.history[len(twin.history)])
        play_on(twin, bots)
        assert twin.history == environment.game.history
    assert len({seat for seat, _ in twin.history}) > 2


def test_a_stall_is_a_truncation():
    assert play_out(env(*table("kings-court", 3)), 1)[:3] == [0.0, False, True]


def test_the_learner_changes_seats_and_a_seed_repeats_a_game():
    environment = env(*table("merchants-contract"), bots="easy")
    assert {play_out(environment, seed)[3]["seat"] for seed in range(10)} == {0, 1}
    history = environment.game.history
    play_out(environment, 9)
    assert environment.game.history == history


def test_the_bots_sit_after_the_learner_in_the_order_named(tmp_path):
    file = tmp_path / "bots.py"
    file.write_text(
        "".join(
            f"class {name}:\n    def choose(self, view): return view.legal_moves[{place}]\n"
            for name, place in (("First", 0), ("Last", -1))
        )
    )
    environment = env("smugglers-cove", 3, bots=[f"{file}:First", f"{file}:Last"], seat=1)
    play_out(environment, 1)
    game = foredeck.new_game("smugglers-cove", 3, environment.game.origin.seed)
    for seat, move in environment.game.history:
        assert seat == 1 or move == game.legal_moves(seat)[0 if seat == 2 else -1].text
        game.play(seat, move)


def test_an_illegal_action_forfeits_for_the_worst_payoff():
    environment = env("kings-court", 3, {"ante": 1, "purse": 10}, "random", seat=0)
    environment.reset(seed=1)
    observation, reward, terminated, truncated, info = environment.step(2)
    assert (reward, terminated, truncated) == (-20, True, False)
    assert info["illegal"].startswith("Action 2 (take 2) is not legal now.")
    assert observation in environment.observation_space
    with pytest.raises(foredeck.ForedeckError, match="Call reset"):
        environment.step(0)


def test_a_users_bot_that_fails_forfeits_to_the_learner(tmp_path):
    (tmp_path / "bots.py").write_text("class Broken:\n    def choose(self, view):\n        return 'nap'\n")
    reward, terminated, _, info = play_out(env("elements", bots=f"{tmp_path}/bots.py:Broken", seat=0), 1)
    assert (reward, terminated, info["won"]) == (0.5, True, True)
    assert "Broken forfeits" in info["forfeit"]


def test_it_is_made_by_its_id_and_runs_in_a_vector():
    vector = gymnasium.make_vec("Foredeck-v1", 3, "sync", name="smugglers-cove", bots="random")
    observations, _ = vector.reset(seed=1)
    ended = 0
    for _ in range(200):
        observations, _, terminated, _, infos = vector.step(observations["action_mask"].argmax(axis=1))
        assert "illegal" not in infos
        ended += terminated.sum()
    assert ended >= 3


def test_the_mask_is_found_through_make():
    made = gymnasium.make("foredeck.adapters.gymnasium:Foredeck-v1", name="elements", bots="random")
    observation, _ = made.reset(seed=1)
    limited = gymnasium.wrappers.TimeLimit(made, 5)
    for mask in (made.action_masks(), limited.get_wrapper_attr("action_masks")()):
        assert (mask.dtype, mask.tolist()) == (np.bool_, observation["action_mask"].tolist())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", gymnasium.vector.AutoresetMode)
def test_the_vector_environment_is_its_single_ones_side_by_side(mode):
    given = {"name": "smugglers-cove", "bots": "random", "options": {"goal": 1}}
    vector = gymnasium.make_vec("Foredeck-v1", 2, autoreset_mode=mode, **given)
    assert (type(vector), vector.metadata["autoreset_mode"]) == (type(vector_env(size=2, **given)), mode)
    single = env(**given)
    observations, observation, over = vector.reset(seed=4)[0], single.reset(seed=5)[0], np.zeros(2, bool)
    while not over.any():
        assert observations in vector.observation_space
        assert np.array_equal(observations["observation"][1], observation["observation"])
        masks = vector.action_masks()
        assert np.array_equal(masks, observations["action_mask"])
        observations, rewards, over, _, _ = vector.step(masks.argmax(axis=1))
        observation, reward, terminated, _, _ = single.step(masks[1].argmax())
        assert (rewards[1], over[1]) == (reward, terminated)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"bots": "hardd"}, "Did you mean hard"),
        ({"bots": ["easy", "easy"]}, "or one for each: 1, not 2"),
        ({"seat": 2}, "the seats are 0 to 1"),
        ({"render_mode": "anis"}, "Did you mean ansi"),
        ({"seat": 1, "bots": "random", "options": {"max_turns": 1}}, "ended before the learner's first move"),
    ],
)
def test_bad_input(given, message):
    with pytest.raises(foredeck.ForedeckError, match=message):
        env("merchants-contract", **given).reset(seed=1)
