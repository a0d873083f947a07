import secrets
import subprocess
import sys
import uuid

import numpy as np

import foredeck
from foredeck.engine.build import mode
from tests.conftest import seeded_by


def printed(expression):
    program = f"import foredeck, foredeck.engine.build; print({expression})"
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.strip()


def deal():
    return str(foredeck.new_game("elements").position())


def test_deals_with_no_seed_differ_from_each_other_and_repeat_in_any_process():
    with seeded_by("a test"):
        first, second = deal(), deal()
    with seeded_by("a test"):
        assert [deal(), printed("foredeck.new_game('elements').position()")] == [first, second]
    with seeded_by("another test"):
        assert len({first, second, deal()}) == 3


def test_numpy_with_no_seed_repeats_and_identifiers_and_tokens_do_not():
    def draws():
        with seeded_by("a test"):
            return np.random.default_rng().random(), uuid.uuid4(), secrets.token_hex()

    assert [one == other for one, other in zip(draws(), draws(), strict=True)] == [True, False, False]


def test_a_process_that_a_test_starts_is_compiled_if_the_test_is():
    assert printed("foredeck.engine.build.mode()") == mode()
