from itertools import islice

import pytest

import foredeck
from foredeck.bots import hint
from tests.bots.tables import TABLES, decisions
from tests.bots.toys import Nim, TeamNim
from tests.stories import play, table

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


def advice(game, names=NAMES):
    return hint(game.view(game.to_move[0]), names, seed=0, simulations=200)


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
@pytest.mark.slow
def test_a_hint_is_legal_and_what_it_says_of_a_hidden_card_is_so(name, players, options):
    game = foredeck.new_game(name, players, 6, options)
    for view in islice(decisions(game), 60):
        given = hint(view, NAMES, seed=1, simulations=6)
        assert given.move in view.legal_moves
        assert 0 <= given.chance <= 1
        assert given.reason.endswith(".")
        assert "{" not in given.reason
        for seat, person in enumerate(NAMES[:players]):
            if given.reason.startswith((f"{person} holds", f"{person} is known to hold")):
                assert any(card.name in given.reason for card in game.zone(f"hand:p{seat + 1}").cards)


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_a_hint_does_not_change_when_hidden_cards_do(name, players, options):
    game = foredeck.new_game(name, players, 7, options)
    for view in islice(decisions(game), 0, 9, 4):
        other = game.sample(view.seat, seed=1).view(view.seat)
        assert hint(view, NAMES, 2, 12) == hint(other, NAMES, 2, 12)


def test_it_names_the_card_that_wins():
    given = advice(table("kings-court", {"hand:p1": "JH QH KH", "hand:p2": "2C 9D", "discard": "AH"}))
    assert (str(given.move), given.chance, given.reason) == ("take 1", 1, "The Ace of hearts completes your court.")


@pytest.mark.slow
def test_it_recalls_a_question_and_leaves_a_name_as_it_is():
    game = table("elements", {"hand:p1": "3S 9W KC 5S", "hand:p2": "2S 4W 6C 7S", "hand:p3": "3P 8W 10C QS"}, players=3)
    play(game, "seek 3P p2", "seek 2P p1")
    assert advice(game, ["{card}", "Bo", "Cy"]).reason == "{card} is known to hold the 3 of Staves."


def test_a_lone_move_still_comes_with_a_chance():
    given = advice(table("merchants-contract", {"hand:p1": "7H", "hand:p2": "2D", "left": "5H", "right": "6C"}))
    assert (given.chance, given.reason) == (1, "It is your only move.")


def test_without_an_advisor_the_reason_is_what_the_search_found():
    assert advice(foredeck.new_game(Nim, options={"heap": 3})).reason == "It won at once in every deal tried."
    assert "more games in 100" in advice(foredeck.new_game(Nim, options={"heap": 6})).reason


def test_one_playout_is_not_taken_for_a_certainty():
    assert 0 < hint(foredeck.new_game("elements", seed=0).view(0), NAMES, seed=0, simulations=1).chance < 1


def test_a_win_with_a_partner_is_a_whole_win():
    assert advice(foredeck.new_game(TeamNim, options={"heap": 3})).chance == 1


def test_there_is_no_hint_for_a_seat_that_owes_no_move():
    with pytest.raises(foredeck.ForedeckError, match="no move"):
        hint(foredeck.new_game("elements").view(1), NAMES)
