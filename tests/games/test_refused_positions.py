"""Each kind of position that cannot be played from, and what its author is told."""

import pytest

import foredeck
from tests.stories import position

MARKET = {"hand:p1": "7H", "hand:p2": "2D", "left": "5H", "right": "6C"}
ISLE = {"hand:p1": "2S 5C 9C", "hand:p2": "2D 3C 4C"}
HANDS = {"hand:p1": "2S", "hand:p2": "3S"}
COURT = {**HANDS, "discard": "9H"}


def refusal(name, zones, edit=None, players=None, options=None, **values):
    given = position(name, zones, players, options, **values)
    if edit:
        edit(given)
    with pytest.raises(foredeck.ForedeckError) as caught:
        foredeck.new_game(name, players, options=options, position=given)
    return str(caught.value)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda given: given["zones"]["deck"].remove("AS"), "missing: AS"),
        (lambda given: given["zones"]["deck"].append("7H"), "too many: 7H"),
        (lambda given: given["zones"]["deck"].append("JK"), "'JK' in deck is not a card of this game"),
        (lambda given: given["zones"].update(dek=[]), "no zone 'dek'. Did you mean deck?"),
        (lambda given: given["zones"].update({"hand:p3": []}), "no zone 'hand:p3'"),
        (lambda given: given["zones"].update(left="5H"), "left must be a list"),
        (lambda given: given["values"].pop("turn"), "no value for turn"),
        (lambda given: given["values"].update(trun=1), "Did you mean turn?"),
        (lambda given: given["values"].update(turn=0), "turn is a whole number from 1 to 1000, not 0"),
        (lambda given: given["values"].update(turn=1001), "from 1 to 1000, not 1001"),
        (lambda given: given["values"].update(turn=True), "not True"),
        (lambda given: given["values"].update(active="p3"), "a seat from p1 to p2, not 'p3'"),
        (lambda given: given["values"].update(active=None), "a seat from p1 to p2, not None"),
        (lambda given: given.pop("values"), "values must be given as a JSON object"),
    ],
)
def test_a_position_that_is_not_the_games(edit, reason):
    assert reason in refusal("merchants-contract", MARKET, edit)


@pytest.mark.parametrize(
    ("name", "zones", "reason"),
    [
        ("gold-hoarders", {**ISLE, "hand:p1": "2S 5C KH"}, "never leave KH in hand:p1"),
        ("gold-hoarders", {**ISLE, "kings:p1": "QH"}, "never leave QH in kings:p1"),
        ("gold-hoarders", {**ISLE, "treasure": "7H"}, "never leave 7H in treasure"),
        ("gold-hoarders", {**ISLE, "hand:p1": "2S JC JD JH"}, "three of a kind in hand:p1"),
        ("divination", {**HANDS, "deck": "QH"}, "never leave QH in deck"),
        ("divination", {**HANDS, "slot:1": "JC JD"}, "slot:1 is a place for one card"),
        ("divination", {**HANDS, "played": "7H"}, "when played is empty"),
        ("elements", {**HANDS, "hand:p1": "3W 3C"}, "a pair in hand:p1 (3W 3C)"),
        ("elements", {**HANDS, "pairs:p1": "3W 4C"}, "3W lies in pairs:p1 without its partner"),
        ("kings-court", {**COURT, "unit:p1:1": "5C 6C 8C"}, "unit:p1:1 is neither a run nor a set"),
        ("kings-court", {**COURT, "unit:p1:1": "AC 2C 3C"}, "neither a run nor a set"),
        ("kings-court", {**COURT, "unit:p1:1": "JK"}, "never leave JK in unit:p1:1"),
        ("kings-court", {**COURT, "unit:p1:2": "5C 6C 7C"}, "unit:p1:2 follows a gap"),
        ("merchants-contract", {**MARKET, "left": "KH"}, "a number card on top of left"),
    ],
)
def test_a_card_where_the_rules_never_leave_one(name, zones, reason):
    assert reason in refusal(name, zones)


@pytest.mark.parametrize(
    ("name", "zones", "more", "reason"),
    [
        ("gold-hoarders", {**ISLE, "hand:p2": "JC QD JK"}, {}, "hand:p2 has no number card"),
        ("gold-hoarders", {**ISLE, "hand:p2": "2D"}, {}, "could never put three cards back"),
        ("smugglers-cove", {"bag:p1": "sword", "bag:p2": "sword"}, {"turn": 5}, "every bag holds 2 pieces"),
        ("divination", {"hand:p2": "3S"}, {}, "hand:p1 is empty"),
        ("divination", HANDS, {"active": None, "turn": 2}, "must name a seat"),
        ("kings-court", COURT, {"rest": "discard"}, "empty deck"),
        ("kings-court", COURT, {"out": ["p1"], "players": 3}, "still in the game"),
        ("kings-court", COURT, {"out": ["p2"], "players": 3}, "p2 is out, and so has no hand"),
        ("kings-court", COURT, {"pot": 2}, "pot is 0 here, not 2"),
        ("kings-court", COURT, {"day": 0}, "day is a whole number from 1"),
    ],
)
def test_play_would_stick(name, zones, more, reason):
    assert reason in refusal(name, zones, **more)


def test_a_scry_that_no_card_could_settle():
    numbers = " ".join(f"{rank}{suit}" for rank in range(2, 11) for suit in "HS")
    assert "too few suits" in refusal("divination", {"hand:p1": numbers, "hand:p2": "2C"}, active=None)


@pytest.mark.parametrize(
    ("name", "zones", "more", "reason"),
    [
        ("gold-hoarders", {**ISLE, "kings:p1": "KC KD KH"}, {}, "already decided"),
        ("gold-hoarders", {**ISLE, "kings:p1": "KC KD", "kings:p2": "KH KS"}, {}, "already decided"),
        ("divination", {**HANDS, "hand:p2": "QC QD QH"}, {}, "three Queens, which win"),
        ("merchants-contract", {**MARKET, "hand:p2": ""}, {}, "already over: hand:p2 is empty"),
        ("merchants-contract", MARKET, {"rest": "left"}, "already over: deck is empty"),
        ("kings-court", {**COURT, "hand:p2": "JH QH KH AH"}, {}, "a whole court, which wins"),
        ("kings-court", {**COURT, "unit:p2:1": "JH QH KH AH"}, {"options": {"battlefield_win": True}}, "already won"),
        ("kings-court", {"hand:p1": "2S"}, {"out": ["p2"]}, "at least one other"),
        ("elements", {"hand:p1": "2S"}, {}, "already won: hand:p2 is empty"),
        ("smugglers-cove", {"bag:p1": "sword", "bag:p2": "sword"}, {"turn": 6, "coins_p2": 3}, "already won"),
    ],
)
def test_the_game_is_already_won(name, zones, more, reason):
    assert reason in refusal(name, zones, **more)
