"""Plays a guided game."""

import random

from foredeck import new_game
from foredeck.catalog.shelf import find_game

MOST_ADVICE = 80


def coached(name, strays=0.0, seed=0, deal=None):
    """Yields the game and its advice at each of the learner's moves. `strays` is the share of those made at random."""
    lesson, dice = find_game(name).part("lesson"), random.Random(seed)
    game = new_game(name, lesson.players, lesson.seed if deal is None else deal, lesson.options)
    given = 0
    while not game.over and given < MOST_ADVICE:
        view = game.view(game.to_move[0])
        if view.seat:
            game.play(view.seat, lesson.rival(view))
            continue
        advice = lesson.advice(view, first=not given)
        yield game, advice
        game.play(0, dice.choice(view.legal_moves) if dice.random() < strays else advice.move)
        given += 1
