"""What `hard` does in small positions of the six games."""

from collections import Counter

import pytest

import foredeck
from foredeck.bots import chances, new_bot
from foredeck.bots.levels import advisor_for
from tests.bots.tables import choices, decisions, finished
from tests.stories import play, play_out, table

THEIRS = "2D 4H 6S 8C 10D JS KC"


def test_merchants_contract_wins_by_force_with_the_number_first():
    game = table("merchants-contract", {"hand:p1": "7H KD", "hand:p2": "2D 3D 4D", "left": "5H", "right": "6C"})
    assert set(choices(game)) == {"play 7H left"}


def test_merchants_contract_runs_the_deck_out_while_it_is_ahead():
    zones = {"hand:p1": "7H 2S 3S KD", "hand:p2": "2D 3D 4D 5D", "left": "5H", "right": "6C", "deck": "9C"}
    assert all("KD" in move for move in choices(table("merchants-contract", zones, rest="left")))


def test_elements_remembers_a_question():
    game = table("elements", {"hand:p1": "3S 9W KC 5S", "hand:p2": "2S 4W 6C 7S", "hand:p3": "3P 8W 10C QS"}, players=3)
    assert set(choices(play(game, "seek 3P p2", "seek 2P p1"))) == {"seek 3S p1"}


def test_elements_does_not_take_the_last_card_of_a_hand():
    zones = {"hand:p1": "3S 9W", "hand:p2": "3P 8C", "hand:p3": "9C 7W 10C QS"}
    game = table("elements", zones | {"deck": "8W AW"}, players=3, active="p2")
    play(game, "seek 3S p3", "seek 7C p1")
    assert "seek 3P p2" not in choices(game, simulations=60)
    assert play(game, "seek 3P p2").winners == (1,)


def test_elements_for_two_fails_on_purpose_so_as_to_lay_the_last_pair():
    zones = {"hand:p1": "3S 5S 7S 8W 9W", "hand:p2": "3P 5P 7P", "deck": "8C 9C"}
    game = play(table("elements", zones, options={"decks": 1}, rest="pairs:p1"), "seek 9C p2", "seek 7S p1")
    assert "seek 9C p2" not in choices(game, simulations=0)
    assert set(choices(game)) == {"seek 9C p2"}
    assert chances(play(game, "seek 9C p2").view(0), 20, seed=0) == [1, 0]


def test_divination_calls_back_the_third_queen_and_takes_her():
    zones = {"hand:p1": "QC QD 10H 10S JK", "hand:p2": "2D 3D 4D 5D QH", "slot:1": "", "slot:2": "", "slot:3": ""}
    game = table("divination", zones)
    bot = new_bot("hard", 0, 300)
    play(game, "challenge 10H", "pass")
    assert str(bot.choose(game.view(0))) == "take 1"
    assert play(game, "take 1").winners == (0,)


def test_kings_court_digs_down_to_a_win_card_by_card():
    game = table("kings-court", {"hand:p1": "JH QH KH 2C 3C 4C 9S", "hand:p2": THEIRS, "discard": "7H 5D AH"})
    bot = new_bot("hard", 0, 300)
    while game.turn == 1 and game.to_move:
        game.play(game.to_move[0], bot.choose(game.view(game.to_move[0])))
    assert game.winners == (0,)


def test_kings_court_lays_a_court_on_the_battlefield_in_two_moves():
    zones = {"hand:p1": "JH QH 2C 5D 7S", "unit:p1:1": "8H 9H 10H", "unit:p1:2": "KH KS KD", "unit:p1:3": "AH AS AD"}
    game = table("kings-court", zones | {"hand:p2": THEIRS, "discard": "3S"}, options={"battlefield_win": True})
    bot = new_bot("hard", 0, 300)
    while game.turn == 1 and game.to_move:
        game.play(game.to_move[0], bot.choose(game.view(game.to_move[0])))
    assert game.ending == "battlefield"


@pytest.mark.parametrize("turn", [1, 301])
def test_kings_court_holds_back_the_card_that_it_saw_another_collect(turn):
    zones = {
        "hand:p1": "2C 2S 9D 9C",
        "hand:p2": "AH JS QS JC QC JD QD",
        "discard": "JH QH KH 2H",
        "deck": "3D 5S 7S KD",
    }
    game = play(table("kings-court", zones, turn=turn), "take 4", "lay 2C 2H 2S", "end")
    play(game, "draw", "draw", "draw", "end")
    assert game.view(1).step.name == "discard"
    assert "discard AH" not in choices(game)


@pytest.mark.parametrize(("given_up", "choice"), [("3D", "pay"), ("AH", "leave")])
def test_kings_court_pays_for_another_day_only_while_the_pot_is_within_reach(given_up, choice):
    zones = {"hand:p1": "2C 2S 9D 9C", "hand:p2": "AH JS QS KS QC JD QD", "discard": "JH QH KH 2H", "deck": "4D 5S 3D"}
    zones["unit:p2:1"] = "6C 7C 8C"
    options = {"ante": 2, "pay_per_day": True}
    game = table("kings-court", zones, options=options, rest="discard", pot=4, coins_p1=8, coins_p2=8)
    play(game, "take 4", "lay 2C 2H 2S", "end", "draw", "draw", "draw", "end", f"discard {given_up}", "pay")
    assert set(choices(game)) == {choice}


def test_kings_court_allows_for_a_steal_that_it_did_not_see():
    zones = {"hand:p1": "2C 2S 9D 9C", "hand:p2": "5C 5D 5H 7S 8D 10C", "hand:p3": THEIRS, "discard": "JH 2H"}
    game = play(table("kings-court", zones, players=3), "take 2", "lay 2C 2H 2S", "end", *["draw"] * 4)
    jack = game.setup.box.pack["JH"]
    assert [advisor_for(game.view(2)).recalls[2].odds(jack, seat) for seat in (0, 1)] == [1, 0]
    play(game, "draw", "lay 5C 5D 5H", "steal p1", "allow")
    onlooker, victim = (advisor_for(game.view(seat)).recalls[seat] for seat in (2, 0))
    assert 0 < onlooker.odds(jack, 1) < onlooker.odds(jack, 0) < 1
    assert victim.odds(jack, 1) == (jack in game.hand[1])


def test_smugglers_cove_wins_the_last_round_by_force():
    zones = {"bag:p1": "pistol diamond", "bag:p2": "parrot emerald", "middle": "sword sword pistol pistol pistol"}
    game = table("smugglers-cove", zones, options={"spare_swords": "pile"}, turn=5, coins_p1=2, coins_p2=2)
    assert set(choices(game, seeds=8)) == {"play pistol"}


def test_smugglers_cove_mixes_its_first_pick():
    for seed in range(3):
        picks = Counter(choices(foredeck.new_game("smugglers-cove", seed=seed), simulations=400, seeds=20))
        assert len(picks) > 1


def test_smugglers_cove_learns_a_habit_and_beats_it():
    won = 0
    for seed in range(12):
        game, bot = foredeck.new_game("smugglers-cove", seed=seed), new_bot("hard", seed, 100)
        while game.to_move:
            game.play(0, bot.choose(game.view(0)))
            game.play(1, max(game.legal_moves(1), key=lambda move: move.card.rank))
        won += game.winners == (0,)
    assert won >= 10


def test_gold_hoarders_keeps_a_pair_when_it_restocks():
    zones = {"hand:p1": "10S JH JS AD JK", "hand:p2": "2D 3C 4C 6C 8H", "treasure": "QC"}
    game = play(table("gold-hoarders", zones), "play 10S", "play 8H")
    assert set(choices(game, "medium", 0)) == {"return QC AD JK"}


@pytest.mark.parametrize("kings", [("", ""), ("KC", ""), ("KC", "KD KH")])
def test_gold_hoarders_reckons_without_the_kings_what_games_with_them_come_to(kings):
    zones = {"hand:p1": "2C 10S 10D JH JS", "hand:p2": "5D 6C 7C 6H 8H", "kings:p1": kings[0], "kings:p2": kings[1]}
    view, wins = table("gold-hoarders", zones).view(0), 0
    for seed in range(800):
        wins += play_out(view.sample(seed), seed).winners == (0,)
    assert chances(view, 200, seed=0)[0] == pytest.approx(wins / 800, abs=0.06)


@pytest.mark.parametrize(("players", "deck"), [(2, "standard"), (4, "standard"), (6, "five-suits"), (8, "double")])
def test_a_table_that_holds_cards_back_still_finishes(players, deck):
    assert not any(finished("kings-court", players, seed, {"deck": deck}).stalled for seed in range(4))


def test_two_bots_do_not_hand_one_card_to_and_fro_for_ever():
    zones = {"hand:p1": "10S JS QD QS KS", "hand:p2": "10H JH QH AC AH", "discard": "AD 2S 6H 2D KC 9C 6S 10D 5D JK JD"}
    game = table("kings-court", zones, turn=400, day=6)
    for _ in decisions(game):
        pass
    assert not game.stalled


def test_a_table_of_searchers_does_not_pass_for_ever_once_the_deck_is_empty():
    zones = {"hand:p1": "3C 10S QP", "hand:p2": "5S 10W", "hand:p3": "5P 10P QS", "hand:p4": "3W 10C"}
    game = table("elements", zones, players=4, rest="pairs:p1")
    play(game, "seek 3W p2", "seek 5P p1", "seek 5S p1", "seek 3C p2")
    play(game, "seek 10P p2", "seek 10C p1", "seek QP p2", "seek 10W p1")
    for _ in decisions(game, "hard", 100):
        assert game.turn < 100
    assert game.winners


@pytest.mark.parametrize(("name", "players"), [("elements", 4), ("divination", 2)])
def test_bots_that_forget_do_not_go_round_in_circles(name, players):
    assert not any(finished(name, players, seed, level="easy").stalled for seed in range(4, 8))
