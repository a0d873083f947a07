import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.formats.positions import PositionFile
from foredeck.language.parsing.cards import card_named

COURT = find_game("kings-court")


def start(position, players=3, encoding="utf-8"):
    file = PositionFile.from_bytes(json.dumps(position, ensure_ascii=False).encode(encoding), "table.json")
    return file.start(COURT.setup(players), card_named, 1)


@pytest.fixture
def position():
    return foredeck.new_game("kings-court", 3, seed=4).position()


@pytest.mark.parametrize(
    "spell",
    [
        lambda cards: [card.lower() for card in cards],
        lambda cards: [card.replace("10", "T").replace("H", "♥").replace("S", "♠\ufe0f") for card in cards],
        lambda cards: [COURT.box.pack[card].name for card in cards],
        lambda cards: [COURT.box.pack[card].name.replace(" ", "-") for card in cards],
        lambda cards: [card if card == "JK" else f"{card[-1]} {card[:-1]}" for card in cards],
        lambda cards: ", ".join(COURT.box.pack[card].name for card in cards),
        ", ".join,
        " ".join,
    ],
)
def test_a_position_is_read_however_it_is_spelt(position, spell):
    zones = {name.upper().replace(":", ": "): spell(cards) for name, cards in position["zones"].items()}
    values = {
        name.title(): value if name == "out" else str(value).upper() for name, value in position["values"].items()
    }
    assert start({"Zones": zones, "VALUES": values}, encoding="utf-16").position() == position


@pytest.mark.parametrize("name", foredeck.list_games())
@pytest.mark.parametrize("spell", [lambda card: card.text.swapcase(), lambda card: card.name.upper()])
def test_every_games_cards_go_by_their_text_or_their_name(name, spell):
    game = foredeck.new_game(name, seed=1)
    position, pack = game.position(), game.setup.box.pack
    zones = {zone: [spell(pack[text]) for text in cards] for zone, cards in position["zones"].items()}
    assert PositionFile(position | {"zones": zones}).start(game.setup, card_named, 1).position() == position


@pytest.mark.parametrize("text", ["7", "hearts", "7H 8H", "lay 7H", "7 of hurts", ""])
def test_what_is_not_just_one_card_is_refused_with_its_zone(position, text):
    position["zones"]["deck"][0] = text
    with pytest.raises(foredeck.ForedeckError, match=f"'{text}' in deck is not a card"):
        start(position)


def test_a_position_tells_its_seats(position):
    assert PositionFile(position).players == 3


def test_a_value_that_is_no_number_is_refused_as_that(position):
    position["values"]["turn"] = float("nan")
    with pytest.raises(foredeck.ForedeckError, match="turn is a whole number from 1 to 1000, not nan"):
        start(position)


def test_a_zone_given_twice_is_refused(position):
    position["zones"]["Deck"] = position["zones"]["deck"][::-1]
    with pytest.raises(foredeck.ForedeckError, match=r"table.json: It gives 'deck' twice"):
        start(position)


WORDS = st.sampled_from(["zones", "values", "deck", "hand:p1", "turn", "out", "active", "7h", "p1", "ante", "game"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(["zones", "values"]), WORDS, JSON)
def test_a_spoilt_position_is_played_or_refused(part, name, value):
    position = foredeck.new_game("kings-court", 3, seed=4).position()
    position[part][name] = value
    try:
        game, refusal = start(position), None
    except foredeck.ForedeckError as error:
        game, refusal = None, str(error)
    assert game.to_move if game else refusal.startswith("table.json")
