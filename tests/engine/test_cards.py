import pickle

import pytest

from foredeck.engine import A_CARD, A_SEAT, Box, Face, RulesFault, Step, pack, some_cards, verb
from foredeck.engine.notation import parse_move
from foredeck.engine.spec import GameSpec

MILL = Face("Old-Mill", "Old Mill", description="Draw a card.", attributes={"cost": 3, "class": "farm"}, copies=2)


def test_a_card_has_what_is_printed_on_it():
    cards = pack("mills", [MILL, Face("Well", "Well")])
    mill = cards["old mill"]
    assert mill is cards["Old-Mill"] is pickle.loads(pickle.dumps(mill))
    assert (mill.cost, mill.class_, mill.attributes["class"], mill.description) == (3, "farm", "farm", "Draw a card.")
    assert cards.copies == [mill, mill, cards["Well"]]
    assert not hasattr(cards["Well"], "cost")
    with pytest.raises(KeyError, match=r"^The pack has no card 'Old Mil'\. Did you mean Old Mill\?"):
        cards["Old Mil"]


def test_packs_that_differ_in_one_attribute_are_two():
    one, true = (pack("mills", [MILL._replace(attributes={"cost": cost})]) for cost in (1, True))
    assert (repr(one.cards[0].cost), repr(true.cards[0].cost)) == ("1", "True")


def test_an_attribute_cannot_hide_a_cards_own_field():
    for name in ["index", "text", "_named"]:
        with pytest.raises(RulesFault, match="cards use that name"):
            pack("mills", [MILL._replace(attributes={name: 1})])


def test_a_text_with_spaces_is_read_back_from_any_move():
    cards = pack("spaced", [Face(text, text) for text in ("Old Mill", "Old Mill Pond", "Red", "Red 2")])
    give, swap = verb("give", A_CARD, A_SEAT), verb("swap", some_cards(0, 3), A_CARD)
    box = Box("spaced", players=(2, 2), pack=cards, steps=[Step("act", give, swap)], endings=[])
    moves = [give.of(card, 1) for card in cards.cards]
    moves += [swap.of(cards.cards[:count], card) for count in range(4) for card in cards.cards]
    for move in moves:
        assert parse_move(GameSpec(box, 2, None), move.text).args == move.args


@pytest.mark.parametrize("texts", [["Old", "Mill", "Old Mill"], ["Old  Mill"], ["Old\nMill"], [""]])
def test_a_text_that_moves_could_not_hold_is_refused_at_once(texts):
    with pytest.raises(RulesFault, match="text"):
        pack("spaced", [Face(text, text) for text in texts])
