"""The guided first games."""

import pytest

from foredeck import list_games
from foredeck.catalog.shelf import find_game
from tests.games.coaching import coached
from tests.web.clients import create

POINTS = {
    "divination": {"scry", "challenge", "answer", "called", "pass", "take", "remember", "sacrifice", "joker", "end"},
    "elements": {"pairs", "ask", "again", "retry", "heard", "last"},
    "gold-hoarders": {"high", "low", "dig", "suits", "pair", "kings", "restock"},
    "kings-court": {"draw", "deep", "prove", "lay", "add", "steal", "allow", "end", "refill", "discard", "wanted"},
    "merchants-contract": {"suit", "save", "face", "draw", "last"},
    "smugglers-cove": {"pick", "cheap", "strike", "carried", "last"},
}


@pytest.mark.parametrize("game", list_games())
def test_following_the_coach_meets_every_point_and_wins_a_short_game(server, game):
    given = [advice for _, advice in coached(game)]
    assert {advice.point for advice in given} >= POINTS[game]
    assert len(given) <= 25

    learner = create(server, game=game, lesson=True)
    for advice in given:
        assert learner.wait_for_turn().table["coaching"]["text"] == advice.text
        learner.play(learner.table["coaching"]["move"])
    assert learner.wait_for_turn().table["ending"]["winners"] == [0]
    assert learner.table["coaching"] == {"text": find_game(game).part("lesson").farewell, "move": None}
    learner.do("rematch")
    assert (learner.room["sitting"]["lesson"], learner.table["coaching"]) == (False, None)
