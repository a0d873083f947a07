from functools import partial

import pytest

import foredeck
from tests.stories import cards, play, rulings, size, table, value

cove = partial(table, "smugglers-cove")
TWO_LEFT = {"bag:p1": "sword diamond", "bag:p2": "sword relic", "bag:p3": "parrot emerald"}
LAST_TURN = {"bag:p1": "parrot", "bag:p2": "parrot", "plunder:p1": "sword", "plunder:p2": "relic diamond"}


def test_sc1_there_are_24_pieces():
    game = foredeck.new_game("smugglers-cove", players=4)
    assert sum(map(len, game.position()["zones"].values())) == 24
    assert "SC1" in rulings(game)


@pytest.mark.parametrize(("spare_swords", "aside"), [("aside", "sword sword"), ("pile", "")])
def test_sc2_spare_swords_stay_out(spare_swords, aside):
    game = foredeck.new_game("smugglers-cove", options={"spare_swords": spare_swords})
    assert cards(game, "aside") == aside
    assert "SC2" in rulings(game)


def test_sc3_tied_pieces_go_to_the_next_turns_winner():
    game = play(cove(TWO_LEFT, players=3, turn=5, options={"goal": 1}), "play sword", "play sword", "play parrot")
    assert cards(game, "middle") == "parrot sword sword"
    assert "SC3" in rulings(game)
    play(game, "play diamond", "play relic", "play emerald")
    assert (size(game, "plunder:p2"), game.winners, game.ending) == (6, (1,), "goal")


@pytest.mark.parametrize(("ties", "plunder", "aside"), [("lost", "", "parrot sword sword"), ("own", "sword", "parrot")])
def test_other_rules_for_a_tied_turn(ties, plunder, aside):
    game = play(cove(TWO_LEFT, players=3, turn=5, options={"ties": ties}), "play sword", "play sword", "play parrot")
    assert (cards(game, "plunder:p1"), cards(game, "aside"), cards(game, "middle")) == (plunder, aside, "")


def test_sc4_a_tied_round_earns_no_coin_and_a_new_round_is_dealt():
    game = play(cove(LAST_TURN, turn=6), "play parrot", "play parrot")
    assert (value(game, "coins:p1"), value(game, "coins:p2"), value(game, "turn"), size(game, "bag:p1")) == (0, 0, 7, 6)
    assert "SC4" in rulings(game)


def test_tied_leaders_may_share_the_win():
    game = cove(LAST_TURN, turn=6, options={"round_ties": "all"}, coins_p1=2, coins_p2=2)
    assert play(game, "play parrot", "play parrot").winners == (0, 1)


def test_sc5_each_bag_is_dealt_a_sword_and_five_at_random():
    games = [foredeck.new_game("smugglers-cove", seed=seed) for seed in range(5)]
    assert all(cards(game, "bag:p1").count("sword") == 1 and size(game, "bag:p1") == 6 for game in games)
    assert len({cards(game, "bag:p1") for game in games}) > 1
    assert "SC5" in rulings(games[0])
