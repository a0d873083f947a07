"""The guided first games."""

import random

import pytest

from foredeck import list_games, new_game
from foredeck.catalog.shelf import find_game
from tests.web.clients import create

POINTS = {
    "divination": {"scry", "challenge", "answer", "pass", "take", "remember", "sacrifice", "joker", "end"},
    "elements": {"pairs", "ask", "heard", "last"},
    "gold-hoarders": {"high", "low", "dig", "suits", "pair", "kings", "restock"},
    "kings-court": {"draw", "deep", "prove", "lay", "add", "steal", "allow", "end", "refill", "discard", "wanted"},
    "merchants-contract": {"suit", "save", "face", "draw", "last"},
    "smugglers-cove": {"pick", "cheap", "strike", "carried", "last"},
}


def coached(name, seed, choose):
    """The advice given in a game, up to 60 pieces of it."""
    lesson = find_game(name).part("lesson")
    game, given = new_game(name, lesson.players, seed, lesson.options), []
    while not game.over and len(given) < 60:
        view = game.view(game.to_move[0])
        if view.seat == 0:
            given.append(lesson.coach(view))
            assert given[-1].move in view.legal_moves
        game.play(view.seat, lesson.rival(view) if view.seat else choose(view, given[-1]))
    return given


@pytest.mark.parametrize("game", list_games())
def test_following_the_coach_meets_every_point_and_wins_a_short_game(server, game):
    given = coached(game, find_game(game).part("lesson").seed, lambda view, advice: advice.move)
    assert {advice.point for advice in given} >= POINTS[game]
    assert len(given) <= 25

    learner = create(server, game=game, lesson=True)
    for advice in given:
        assert learner.wait_for_turn().table["coaching"]["text"].endswith(advice.text)
        learner.play(learner.table["coaching"]["move"])
    assert learner.wait_for_turn().table["ending"]["winners"] == [0]
    assert learner.table["coaching"] == {"text": find_game(game).part("lesson").farewell, "move": None}
    learner.do("rematch")
    assert (learner.room["sitting"]["lesson"], learner.table["coaching"]) == (False, None)


@pytest.mark.parametrize("game", list_games())
def test_the_coach_has_a_legal_move_and_names_it_however_the_learner_strays(game):
    dice = random.Random(1)
    for _ in range(8):
        for advice in coached(game, find_game(game).part("lesson").seed, lambda view, _: dice.choice(view.legal_moves)):
            assert all(card.name in advice.text for card in advice.move.cards)
