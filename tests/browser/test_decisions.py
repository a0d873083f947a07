"""At every kind of decision: a reload keeps the question, axe is content, every key answers, and the move is made."""

import random

import pytest

from tests.browser.devices import DESKTOP, PHONE
from tests.browser.tables import ALL_VARIANTS, SHORT, party
from tests.web.clients import get, synced

QUERY_KEYS = "hcestlam"


def check(ann, table):
    assert ann.page.locator(".prompt").text_content() == table["scene"]["prompt"]
    assert ann.probe("spoken") == [table["summary"]]
    ann.audit()
    answer_every_key(ann)


def answer_every_key(ann):
    before = ann.probe("focuses"), ann.probe("spoken.length")
    ann.page.keyboard.type(QUERY_KEYS)
    ann.until(f"probe.spoken.length >= {before[1] + len(QUERY_KEYS)}")
    assert (ann.probe("focuses"), ann.probe("spoken.length")) == (before[0], before[1] + len(QUERY_KEYS))
    assert not ann.probe("alerts")


@pytest.mark.parametrize("game", SHORT)
def test_every_kind_of_decision(device, server, game):
    """Two people play at random outside the browser, which is opened whenever something new is asked of either."""
    steps = get(server, f"/api/games/{game}").json()["steps"]
    steps_left = {step["name"] for step in steps if step["verbs"]}
    verbs_left = {verb for step in steps for verb in step["verbs"]}
    ann, dice = device(PHONE), random.Random(1)
    for seed in range(100):
        server.deal(seed=seed)
        clients = party(server, game, options=ALL_VARIANTS if game == "kings-court" else {})
        while (steps_left or verbs_left) and (mover := next((each for each in clients if each.question), None)):
            step, moves = mover.table["scene"]["step"], mover.question["moves"]
            new = [move for move in moves if move["verb"] in verbs_left]
            if not new and step not in steps_left:
                mover.play(ann.choose(mover.table)["text"])
            else:
                table = ann.enter(mover.code, mover.token).table()
                assert table["question"] == mover.question
                if step in steps_left:
                    ann.page.set_viewport_size(DESKTOP if len(steps_left) % 3 == 0 else PHONE)
                    check(ann, table)
                move = dice.choice(new or moves)
                ann.play(table, move, dice.choice(["touch", "keys"]))
                if step in steps_left:
                    answer_every_key(ann)
                ann.page.goto("about:blank")
                steps_left.discard(step)
                verbs_left.discard(move["verb"])
            synced(clients)
        for client in clients:
            client.close()
        if not steps_left and not verbs_left:
            return
    pytest.fail(f"These never came up: {steps_left | verbs_left}")
