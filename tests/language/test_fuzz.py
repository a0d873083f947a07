"""Real moves, mangled: the reader gives a legal move, a command or a clear error, and changes nothing."""

import pickle
import random

import pytest

from foredeck.catalog.shelf import list_games
from foredeck.engine import IllegalMove
from foredeck.language import Ambiguous, Command, Unreadable, list_moves, read
from tests.language.tables import EVERYTHING, NAMES, divination, sampled_views

NOISE = ["", " ", "-", "/", ",", "0", "-1", "1.5", "9" * 30, "٣", "²", "ß", "♥", "\x00", "\x1b[2J", "\ud800", "{who}"]


def mangled(texts, dice):
    words = dice.choice(texts).split()
    for _ in range(dice.randint(0, 3)):
        at, other = dice.randrange(len(words)), dice.choice(dice.choice(texts).split())
        word, cut = words[at], dice.randint(0, len(words[at]))
        edits = [[other], [word, other], [word[:cut]], [word[:cut] + dice.choice(NOISE) + word[cut:]], [word.upper()]]
        words[at : at + 1] = dice.choice([*edits, [word] * dice.choice([2, 5, 50, 500])])
    return " ".join(words)


@pytest.mark.parametrize("name", list_games())
def test_a_mangled_move_is_legal_or_refused_and_the_view_is_untouched(name):
    dice, outcomes = random.Random(name), set()
    table = (name, 3, EVERYTHING) if name == "kings-court" else (name, 2, {})
    views = list(sampled_views(table, seed=1))
    for view in views:
        before = pickle.dumps(view)
        texts = [text for listed in list_moves(view, NAMES) for text in (listed.move.text, listed.label)]
        for _ in range(300 // len(views)):
            text = mangled(texts, dice)
            try:
                meant = read(view, text, NAMES)
            except (Unreadable, IllegalMove, Ambiguous) as error:
                meant = error
            outcomes.add(type(meant))
            if isinstance(meant, Exception):
                assert str(meant).isprintable(), text
                assert 0 < len(str(meant)) < 1000, text
            else:
                assert isinstance(meant, Command) or meant in view.legal_moves, text
        assert pickle.loads(before) == view
    assert {Unreadable, type(views[0].legal_moves[0])} <= outcomes


def test_a_line_with_hundreds_of_readings_is_refused_at_once():
    view = divination({"hand:p1": "7H", "hand:p2": "3C"}).view(0)
    with pytest.raises(Unreadable, match="too long"):
        read(view, "3 " * 25)
