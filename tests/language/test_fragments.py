"""A suit, or another name for a pile, is not an order."""

import random
from contextlib import suppress

import pytest

from foredeck import ForedeckError, Move, list_games, new_game
from foredeck.language import read


@pytest.mark.parametrize("name", list_games())
def test_it_never_plays_a_card_or_draws_one(name):
    game, dice = new_game(name, seed=1), random.Random(1)
    suits = [f"{start}{suit}." for suit in game.setup.box.pack.suits for start in ("", "my ", "the ")]
    while game.to_move and len(game.history) < 60:
        view = game.view(game.to_move[0])
        for line in [*suits, "Stock.", "the stock", "Deck."]:
            with suppress(ForedeckError):
                meant = read(view, line)
                assert not isinstance(meant, Move) or meant.verb.name == "declare", (line, meant)
        game.play(view.seat, dice.choice(view.legal_moves))
