"""The Python interface, as a program uses it."""

import copy
import gc
import json
import pickle
import re

import pytest

import foredeck
from foredeck.engine import A_CARD, A_SEAT, a_choice, a_number, some_cards, verb
from foredeck.engine.chance import Chance
from foredeck.engine.standard import STANDARD
from tests.stories import play, play_out, table

GAMES = foredeck.list_games()


def test_the_six_games_are_installed():
    assert GAMES == ["divination", "elements", "gold-hoarders", "kings-court", "merchants-contract", "smugglers-cove"]


def test_a_game_has_its_fewest_players_and_a_seed_of_its_own_unless_told():
    first, second = foredeck.new_game("kings-court"), foredeck.new_game("kings-court")
    assert (first.players, first.winners, first.payoffs, first.legal_moves(1)) == (2, None, None, [])
    assert first.position() != second.position()


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("kings-cort", {}, "no game 'kings-cort'. Did you mean kings-court?"),
        (None, {}, "no game None. Choose from divination,"),
        (foredeck.Game, {}, "Game has no box."),
        ("elements", {"players": 9}, "elements is for 2 to 8 players, not 9."),
        ("divination", {"players": "2"}, "divination is for 2 players, not '2'."),
        ("kings-court", {"players": 5}, "For 5, set deck=five-suits."),
        ("kings-court", {"options": {"atacks": True}}, "no option 'atacks'. Did you mean attacks?"),
        ("kings-court", {"options": {"attacks": 1}}, "attacks is true or false, not 1."),
        ("kings-court", {"options": {"ante": 101}}, "from 0 to 100, not 101. The nearest is 100."),
        ("kings-court", {"options": {"ante": True}}, "not True."),
        ("kings-court", {"options": {"ante": 10**5000}}, "not a number that large"),
        ("kings-court", {"options": {"deck": "dubble"}}, "Did you mean double?"),
        ("kings-court", {"options": {"ante": 11}}, "Set purse=11 or more."),
        ("kings-court", {"options": {"pay_per_day": True}}, "needs an ante"),
        ("kings-court", {"options": ["attacks"]}, "a mapping of names to values"),
        ("elements", {"options": {"decks": True}}, "decks is auto, 1, 2 or 3, not True."),
        ("elements", {"seed": "seven"}, "A seed is a whole number"),
        ("elements", {"position": []}, "must be given as a JSON object"),
        ("elements", {"carry": [{"coins": 1}, {}]}, "'coins:p1' is not a counter that carries over"),
        ("kings-court", {"options": {"ante": 1}, "carry": [{}]}, "The carry is for 1 seats, and the game for 2."),
        ("kings-court", {"options": {"ante": 1}, "carry": {"coins:p1": -1}}, "coins:p1 is a whole number from 0"),
    ],
)
def test_bad_input_is_refused_with_its_cause(name, arguments, message):
    with pytest.raises(foredeck.ForedeckError, match=re.escape(message)):
        foredeck.new_game(name, **arguments)


@pytest.mark.parametrize("seat", [2, -1, "p1", 0.0, True])
def test_a_seat_that_does_not_exist(seat):
    game = foredeck.new_game("elements")
    for call in (game.view, game.legal_moves, game.concede, lambda seat: game.play(seat, "draw")):
        with pytest.raises(foredeck.ForedeckError, match="the seats are 0 to 1"):
            call(seat)


@pytest.mark.parametrize("move", [None, 3, b"draw", "DRAW", " draw", "draw\n", "take 01", "take " + "9" * 9000])
def test_play_takes_exactly_a_moves_text(move):
    with pytest.raises(foredeck.IllegalMove, match=r"is not a move of this game\. Legal now: draw, take 1"):
        foredeck.new_game("kings-court", seed=1).play(0, move)


def test_a_view_names_the_nearest_zone_or_counter():
    view = foredeck.new_game("kings-court").view(0)
    with pytest.raises(foredeck.ForedeckError, match="Did you mean deck"):
        view.zone("dek")
    with pytest.raises(foredeck.ForedeckError, match="Did you mean pot"):
        view.counter("pots")


def test_changing_what_a_game_hands_out_does_not_change_the_game():
    game = foredeck.new_game("elements", seed=1)
    before = copy.deepcopy((game.position(), game.view(0).to_dict()))
    game.legal_moves(0).clear()
    game.view(0).legal_moves.clear()
    game.position()["zones"]["deck"].clear()
    game.options.clear()
    game.view(0).events.clear()
    assert (game.position(), game.view(0).to_dict()) == before


def test_sealed_moves_come_in_any_order_and_show_nothing_until_the_last():
    games = [foredeck.new_game("smugglers-cove", 3, seed=4) for _ in range(2)]
    for game, choice in zip(games, (0, -1), strict=True):
        game.play(2, game.legal_moves(2)[choice])
        assert game.to_move == (0, 1)
        with pytest.raises(foredeck.IllegalMove, match="already chosen"):
            game.play(2, "play sword")
    assert games[0].view(0) == games[1].view(0)
    assert games[0].view(2) != games[1].view(2)


def test_the_last_turn_allowed_ends_in_a_stall_which_is_no_draw():
    game = play_out(foredeck.new_game("elements", seed=1, options={"max_turns": 3}))
    assert (game.stalled, game.winners, game.payoffs, game.position()["values"]["turn"]) == (True, (), (0, 0), 3)


def test_the_winner_gets_what_the_others_give():
    game = play(
        table("elements", {"hand:p1": "3S", "hand:p2": "3P 4P", "hand:p3": "5P", "hand:p4": "6P"}, 4), "seek 3P p2"
    )
    assert game.payoffs == (0.75, -0.25, -0.25, -0.25)


def test_conceding_ends_a_game_of_two_even_out_of_turn():
    game = foredeck.new_game("divination")
    game.concede(1)
    assert (game.winners, game.ending, game.to_move, game.stalled) == ((0,), "conceded", (), False)
    with pytest.raises(foredeck.IllegalMove, match="over"):
        game.concede(0)


def test_at_a_larger_table_a_conceded_seat_is_played_on():
    game = foredeck.new_game("elements", 3)
    game.concede(0)
    assert (game.winners, game.conceded, game.view(None).conceded, game.to_move) == (None, (0,), (0,), (0,))


@pytest.mark.parametrize("name", GAMES)
def test_copies_are_independent(name):
    game = play_out(foredeck.new_game(name, seed=3), moves=5)
    before = game.position(), game.view(0)
    for twin in (game.clone(), copy.deepcopy(game), copy.copy(game), pickle.loads(pickle.dumps(game))):
        play_out(twin, moves=20).view(0)
    assert (game.position(), game.view(0)) == before


@pytest.mark.parametrize("name", GAMES)
def test_a_view_is_a_snapshot_that_pickles_and_holds_no_game(name):
    game = play_out(foredeck.new_game(name, seed=3), moves=5)
    view = game.view(0)
    data = json.loads(json.dumps(view.to_dict()))
    play_out(game, moves=20).view(0)
    assert view.to_dict() == data == pickle.loads(pickle.dumps(view)).to_dict()
    seen, todo = set(), [view]
    while todo:
        item = todo.pop()
        assert not isinstance(item, foredeck.Game | Chance)
        if id(item) not in seen and not isinstance(item, type) and not callable(item):
            seen.add(id(item))
            todo += gc.get_referents(item)
    assert len(seen) > 100


@pytest.mark.parametrize("name", ["divination", "elements", "gold-hoarders", "kings-court", "merchants-contract"])
def test_nobody_is_told_a_card_that_was_dealt_to_another(name):
    game = foredeck.new_game(name, seed=5)
    for seat in (1, None):
        zones = game.view(seat).to_dict()["zones"]
        assert set(zones["hand:p1"]["cards"]) == set(zones["deck"]["cards"]) == {None}
    assert game.view(0).to_dict()["zones"]["hand:p1"]["cards"] == game.position()["zones"]["hand:p1"]


def test_two_pasts_that_differ_in_a_sacrificed_soul_look_alike_to_the_opponent():
    zones = {"hand:p1": "2C 6H", "hand:p2": "2D QS KD"}
    games = [
        play(table("divination", zones), "challenge 6H", "pass", "take 1", f"sacrifice {soul}") for soul in ("QS", "KD")
    ]
    assert json.dumps(games[0].view(0).to_dict()) == json.dumps(games[1].view(0).to_dict())
    assert pickle.dumps(games[0].view(0)) == pickle.dumps(games[1].view(0))


@pytest.mark.parametrize("name", GAMES)
def test_a_position_comes_back_as_it_was_given(name):
    given = foredeck.new_game(name, seed=8).position()
    assert foredeck.new_game(name, position=json.loads(json.dumps(given))).position() == given


def test_a_move_with_no_cards_has_no_gap_in_its_text():
    assert str(verb("give", some_cards(0, 2), A_SEAT).of((), 1)) == "give p2"


def test_each_lists_one_move_for_cards_that_are_named_alike():
    hand = [STANDARD[text] for text in ("2S", "2S", "2H", "9C", "JK")]
    show = verb("show", A_CARD, a_choice("left", "right"))
    count = verb("count", a_number(0, 14))
    assert list(map(str, show.each_with(hand[:3], ["left", "right"]))) == [
        "show 2S left",
        "show 2H left",
        "show 2S right",
        "show 2H right",
    ]
    assert list(map(str, count.each(hand[:4], naming=lambda card: card.rank))) == ["count 2", "count 9"]
    assert list(map(str, count.each(hand[:4], naming=lambda card: card.rank + 1))) == ["count 3", "count 10"]
    assert count.each([]) == show.each_with(hand, []) == []
