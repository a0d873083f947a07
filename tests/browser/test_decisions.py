"""At every kind of decision: a reload keeps the question, axe is content, every key answers, and the move is made."""

import random

import pytest

from tests.browser.devices import DESKTOP, PHONE
from tests.browser.tables import ALL_VARIANTS, SHORT, party, play_through, ways_to_decisions
from tests.web.clients import get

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
    """Two people play up to each outside the browser, which is then opened for whoever is asked."""
    steps = get(server, f"/api/games/{game}").json()["steps"]
    steps_left = {step["name"] for step in steps if step["verbs"]}
    verbs_left = {verb for step in steps for verb in step["verbs"]}
    ann, dice = device(PHONE), random.Random(1)
    options = ALL_VARIANTS if game == "kings-court" else {}
    for (step, verb), (seed, played) in ways_to_decisions(game, options):
        if step not in steps_left and verb not in verbs_left:
            continue
        server.deal(seed=seed)
        clients = play_through(party(server, game, options=options), played)
        mover = next(client for client in clients if client.question)
        table = ann.enter(mover.code, mover.token).table()
        assert (table["scene"]["step"], table["question"]) == (step, mover.question)
        if step in steps_left:
            ann.page.set_viewport_size(DESKTOP if len(steps_left) % 3 == 0 else PHONE)
            check(ann, table)
        move = dice.choice([move for move in mover.question["moves"] if move["verb"] == verb])
        ann.play(table, move, dice.choice(["touch", "keys"]))
        if step in steps_left:
            answer_every_key(ann)
        for client in clients:
            client.close()
        steps_left.discard(step)
        verbs_left.discard(verb)
    assert not steps_left | verbs_left, "These never came up"
