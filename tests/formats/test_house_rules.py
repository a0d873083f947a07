import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import foredeck
from foredeck.catalog.lookup import game_named
from foredeck.catalog.shelf import find_game
from foredeck.formats.house_rules import HouseRules, set_up

COURT = find_game("kings-court")
CLEAN = 'attacks = true\nbattlefield_win = true\nante = 2\ndeck = "five-suits"\n'
MEANT = {"attacks": True, "battlefield_win": True, "ante": 2, "deck": "five-suits"}


def rules(text, encoding="utf-8"):
    return HouseRules.from_bytes(text.encode(encoding), "house.toml")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("kings-court", "kings-court"),
        ("KINGS_COURT", "kings-court"),
        (" The King’s Court ", "kings-court"),
        ("Gold Hoarders' Fortune", "gold-hoarders"),
        ("divination of souls", "divination"),
        ("Smuggler's Cove", "smugglers-cove"),
    ],
)
def test_a_game_is_found_by_name_or_title(typed, name):
    assert game_named(typed).name == name


def test_a_misspelt_game_is_not_guessed_but_offered():
    with pytest.raises(foredeck.ForedeckError, match=r"no game 'kings-cuort'. Did you mean kings-court"):
        game_named("kings-cuort")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        'Attacks = yes\nBattlefield Win = ON  # why not\nante = "2"\ndeck = Five Suits',
        "attacks: True\nbattlefield-win: 1\nante: 02\ndeck: “five_suits”",
        "attacks\u00a0=\u00a0true\n\t'battlefield win' = 'Yes'\nante = 2.0\ndeck = 'FIVE-SUITS'",
        "# Règles de la maison\n[Options]\n" + CLEAN,
        'game = "The King\'s Court"\n' + CLEAN + "attacks = on",
        "[elements]\ngo_again = true\n[kings_court.options]\n" + CLEAN,
        'options = {attacks = true, battlefield_win = true, ante = 2, deck = "five-suits"}',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_house_rules_are_read_however_they_were_saved(text, encoding):
    assert rules(text, encoding).options(COURT) == MEANT


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ante = 1\n\nAnte = 2", r"line 3: ante was already given another value \(house.toml, line 1\)"),
        ("\natacks = true", "line 2: kings-court has no option 'atacks'. Did you mean attacks"),
        ("attacks = maybe", "line 1: The option attacks is true or false, not 'maybe'"),
        ("attacks = -1", "true or false"),
        ("attacks = 2", "true or false"),
        ("purse = 1.000", "line 1: The option purse is a whole number from 1 to 10000, not '1.000'"),
        ("purse = 1,5", "not '1,5'"),
        ("purse = 1 2", "not '1 2'"),
        ("ante = true", "whole number"),
        ("ante = 101", "The nearest is 100"),
        ("ante = -1", "The nearest is 0"),
        ("attacks", "line 1: 'attacks' is not a setting"),
        ("ante =", "line 1: 'ante =' is not a setting"),
        ("ante = 1, purse = 4", "is not a setting"),
        ("ante = " + "[" * 5000, "is not a setting"),
        ("game = elements", "line 1: these house rules are for elements, not kings-court"),
        ("[elements]\ngo_again = true", "these house rules are for elements"),
        ("[kings-cuort]\nante = 1", "line 1: There is no game 'kings-cuort'"),
        ("players = some", "line 1: players is a whole number"),
        ("players = 3\nplayers = 4", "line 2: players was already given"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_in_house_rules_has_its_cause_and_place(text, message):
    with pytest.raises(foredeck.ForedeckError, match=message):
        set_up(COURT, None, rules(text))


def test_flags_overrule_the_file():
    house = rules("players = 3\nante = 2\npurse = 1,000")
    assert set_up(COURT, None, house).players == 3
    setup = set_up(COURT, 4, house, ["Ante = '5'", "pay-per-day=yes"])
    assert (setup.players, setup.options["ante"], setup.options["purse"]) == (4, 5, 1000)
    assert setup.options["pay_per_day"] is True


@pytest.mark.parametrize(("typed", "value"), [("2", 2), ('"2"', 2), ("AUTO", "auto")])
def test_a_choice_may_be_a_number(typed, value):
    assert set_up(find_game("elements"), 2, HouseRules(), [f"decks={typed}"]).options["decks"] == value


@pytest.mark.parametrize(
    ("pairs", "message"),
    [(["attacks"], "takes KEY=VALUE"), (["ante=1", "ante=2"], "already given"), (["ante="], "whole number")],
)
def test_a_bad_pair_is_refused(pairs, message):
    with pytest.raises(foredeck.ForedeckError, match=message):
        set_up(COURT, None, HouseRules(), pairs)


def test_a_file_may_say_which_game_it_is_for():
    assert rules("Game = Elements").game.name == "elements"
    assert rules("[elements]\ngo_again = true").game.name == "elements"
    assert rules("[elements]\ngo_again = true\n[kings-court]\nante = 1").game is None


WORDS = st.sampled_from(["zones", "values", "deck", "hand:p1", "turn", "out", "active", "7h", "p1", "ante", "game"])


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(WORDS | st.sampled_from([*"=[]{}.,\"'#\n 1-", "yes", "attacks", "players"]) | st.text(max_size=2)))
def test_any_text_is_house_rules_or_refused(pieces):
    try:
        setup, refusal = set_up(COURT, None, rules("".join(pieces))), None
    except foredeck.ForedeckError as error:
        setup, refusal = None, str(error)
    assert setup.box is COURT.box if setup else refusal.endswith((".", "?"))


@pytest.mark.parametrize("text", ["game = '{}'", "game = {}"])
def test_house_rules_cannot_run_a_file(tmp_path, text):
    (tmp_path / "sly.py").write_text("open(__file__ + '.ran', 'w').close()")
    with pytest.raises(foredeck.ForedeckError, match="line 1: There is no game"):
        rules(text.format(tmp_path / "sly.py")).options(COURT)
    assert not (tmp_path / "sly.py.ran").exists()
