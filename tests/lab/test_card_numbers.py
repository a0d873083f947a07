"""A number in a card sheet is set and varied like an option."""

import pickle
from pathlib import Path

import pytest

from foredeck import Record, new_game
from foredeck.catalog.shelf import find_game
from foredeck.catalog.shell import changed_in
from foredeck.engine import BadSetup
from foredeck.formats.house_rules import HouseRules, set_up
from foredeck.lab.playtest.variants import line_up

SALTMARKET = Path(__file__).parents[2] / "examples" / "saltmarket.py"


@pytest.mark.parametrize(
    "text",
    [
        '"Old Mill.cost" = 2\n"Amber.copies" = 3',
        "old mill.Cost = 2\nAmber.copies = 3",
        '["Old Mill"]\ncost = 2\n[cards.Amber]\ncopies = 3',
        '[saltmarket]\n"Old Mill".cost = 2\namber.copies = 3',
    ],
)
def test_house_rules_change_cards(text):
    setup = set_up(find_game(SALTMARKET), None, HouseRules.from_bytes(text.encode()))
    pack = setup.box.pack
    assert (pack["Old Mill"].cost, setup.cards.count(pack["Amber"])) == (2, 3)
    assert changed_in(setup) == ["Amber.copies=3", "Old Mill.cost=2"]


def test_a_changed_card_is_played_pickled_and_recorded():
    game = new_game(SALTMARKET, seed=1, options={"Lighthouse.cost": 1})
    game.play(0, "sell")
    game.play(0, "buy Lighthouse")
    entry = find_game(SALTMARKET)
    for again in (pickle.loads(pickle.dumps(game)), Record.from_json(Record.of(game).to_json(), entry=entry).resume()):
        assert (again.position(), again.setup.box.pack["Lighthouse"].cost) == (game.position(), 1)
    assert entry.box.pack["Lighthouse"].cost > 1


@pytest.mark.parametrize(
    ("vary", "costs"),
    [
        ("old mill.cost=3..6", [3, 4, 5, 6]),
        ("Old Mill.cost=9,1..2", [9, 1, 2]),
        ("Old Mill.cost=0..100", range(0, 101, 10)),
    ],
)
def test_a_range_is_varied(vary, costs):
    variants = line_up([str(SALTMARKET)], [vary]).variants
    assert [each.setup.box.pack["Old Mill"].cost for each in variants] == list(costs)
    assert [each.label for each in variants] == [f"Old Mill.cost={cost}" for cost in costs]


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ("Old Mil.cost=1,2", "no card .* Did you mean Old Mill"),
        ("Old Mill.kind=1,2", "no number .* It has cost, "),
        ("Old Mill.cost=1,2.5", "is a whole number"),
        ("Old Mill.copies=-1,2", "from 0 to 1,000"),
        ("Old Mill.cost=6..3", "the lower first"),
    ],
)
def test_a_bad_number_is_named(vary, message):
    with pytest.raises(BadSetup, match=message):
        line_up([str(SALTMARKET)], [vary])
