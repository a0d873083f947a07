from random import Random

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test, state_test
from pettingzoo.utils import TerminateIllegalWrapper

import foredeck
from foredeck.adapters.pettingzoo import env, parallel_env
from tests.adapters.tables import TABLES, Auction, table


def legal_actions(observations, random):
    masks = {agent: np.flatnonzero(seen["action_mask"]) for agent, seen in observations.items()}
    return {agent: random.choice(legal) for agent, legal in masks.items() if len(legal)}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("key", TABLES)
def test_pettingzoos_own_tests(key):
    given = table(key, 8)
    parallel_api_test(parallel_env(*given), num_cycles=100)
    parallel_seed_test(lambda: parallel_env(*given), num_cycles=20)
    state_test(TerminateIllegalWrapper(env(*given), -1), parallel_env(*given))  # it ignores the mask


@pytest.mark.parametrize("key", ["smugglers-cove-for-four", "gold-hoarders", "auction", "merchants-contract"])
@pytest.mark.parametrize("max_turns", [2, 60])
def test_all_who_are_asked_act_in_one_step_and_are_paid_at_the_end(key, max_turns):
    environment, random = parallel_env(*table(key, max_turns)), Random(1)
    observations, _ = environment.reset(seed=1)
    game = environment.game
    assert [environment.possible_agents[seat] for seat in game.to_move] == list(legal_actions(observations, random))
    while environment.agents:
        assert environment.state() in environment.state_space
        observations, rewards, terminations, truncations, infos = environment.step(legal_actions(observations, random))
        assert tuple(rewards.values()) == (game.payoffs or (0,) * game.players)
    assert (set(terminations.values()), set(truncations.values())) == ({max_turns > 2}, {max_turns == 2})
    assert infos["player_1"] == {"winners": game.winners, "ending": game.ending}
    with pytest.raises(foredeck.ForedeckError, match="Call reset"):
        environment.step({})


def test_an_agent_that_is_still_spelling_cannot_tell_that_another_has_finished():
    def after(other):
        environment = parallel_env(Auction)
        environment.reset(seed=1)
        names = environment.encoding.action_names
        return environment.step({"player_0": names.index(other), "player_1": names.index("bid 1###")})[0]

    finished, spelling = after("bid 5###"), after("bid 1###")
    assert (finished["player_0"]["action_mask"].any(), spelling["player_0"]["action_mask"].any()) == (False, True)
    assert np.array_equal(finished["player_1"]["observation"], spelling["player_1"]["observation"])


def test_a_forbidden_action_ends_the_game_and_a_missing_one_changes_nothing():
    environment = parallel_env("gold-hoarders")
    observations, _ = environment.reset(seed=1)
    actions, before = legal_actions(observations, Random(1)), environment.state()
    for wrong in ({"player_0": actions["player_0"]}, actions | {"player_1": 999}):
        with pytest.raises(foredeck.IllegalMove, match="player_1 is to act"):
            environment.step(wrong)
        assert np.array_equal(environment.state(), before)
    forbidden = observations["player_1"]["action_mask"].argmin()
    _, rewards, terminations, _, infos = environment.step(actions | {"player_1": forbidden})
    assert (list(rewards.values()), all(terminations.values()), environment.agents) == ([0, -1], True, [])
    assert "is not legal now" in infos["player_1"]["illegal"]


def test_the_state_has_every_card_and_then_each_observation():
    environment = env("merchants-contract")
    environment.reset(seed=1)
    encoding, game = environment.encoding, environment.game
    referee, *rows = environment.state().reshape(3, -1)
    depths = dict(zip(encoding.cards, referee[encoding.blocks["deck/depth"]], strict=True))
    assert [depths[card.text] for card in game.deck.cards[::-1]] == list(range(1, len(game.deck) + 1))
    held = np.flatnonzero(referee[encoding.blocks["hand:+1/known"]])
    assert [encoding.cards[column] for column in held] == [card.text for card in game.hand[1]]
    assert np.array_equal(rows, [environment.observe(agent)["observation"] for agent in environment.agents])


def test_the_state_has_every_die():
    environment = env(*table("liars-dice"))
    environment.reset(seed=1)
    blocks, referee = environment.encoding.blocks, environment.state()
    for cup in environment.game.dice_groups:
        counts = referee[blocks[f"{cup.family.name}:+{cup.owner}/known"]]
        assert counts.tolist() == [cup.showing.count(face) for face in cup.family.faces]
        assert counts.any()


def test_it_renders_what_a_spectator_sees():
    environment = parallel_env("gold-hoarders", render_mode="ansi")
    environment.reset(seed=1)
    text = environment.render()
    assert text.startswith("--- As a spectator sees it")
    assert not [card for hand in environment.game.hand for card in hand if card.name in text]
