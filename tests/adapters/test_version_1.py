"""Trained agents depend on every number of an observation. The digests are those that release 0.1.0 gives."""

import hashlib
from pathlib import Path
from random import Random

import pytest

from foredeck.adapters.pettingzoo import env

RELEASE = Path(__file__).parents[1] / "release" / "0.1.0"
IN_FULL = {"deck": "double", "attacks": True, "ante": 50, "purse": 900, "pay_per_day": True, "pay_to_block": True}
DIGESTS = [
    ("divination", 2, {}, "2017fef3f35c"),
    ("elements", 2, {}, "3aa20a386275"),
    ("elements", 5, {"decks": 3}, "529a45866e89"),
    ("gold-hoarders", 2, {}, "d9856a26cb58"),
    ("kings-court", 2, {}, "771d7f33cb47"),
    ("kings-court", 4, IN_FULL, "db6f425f7b49"),
    ("merchants-contract", 2, {}, "9d05b0b776bb"),
    ("smugglers-cove", 3, {"spare_swords": "pile"}, "b89594f103ed"),
    ("go_fish.py", 2, {}, "38581e44f3ec"),
    ("whist.py", 4, {}, "90de846e8fcb"),
]


def digest(name, players, options):
    table = env(str(RELEASE / name) if name.endswith(".py") else name, players, options)
    random, seen = Random(1), hashlib.sha256()
    table.reset(seed=1)
    for _ in range(500):
        observation, _, terminated, truncated, _ = table.last()
        seen.update(observation["observation"].tobytes() + observation["action_mask"].tobytes())
        if terminated or truncated:
            table.reset()
        else:
            legal = observation["action_mask"].nonzero()[0]
            table.step(legal[int(random.random() * len(legal))])
    return seen.hexdigest()[:12]


@pytest.mark.parametrize(("name", "players", "options", "expected"), DIGESTS)
def test_the_numbers_have_not_changed(name, players, options, expected):
    assert digest(name, players, options) == expected
