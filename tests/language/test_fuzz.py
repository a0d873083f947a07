"""Real moves, mangled: the reader gives a legal move, a command or a clear error, and changes nothing."""

import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foredeck.catalog.shelf import list_games
from foredeck.engine import IllegalMove, Move
from foredeck.language import Ambiguous, Command, Unreadable, label, list_moves, read
from foredeck.language.parsing.commands import NAMES as NAMED
from tests.language.tables import EVERYTHING, NAMES, divination, sampled_views

JUNK = ["1.5", "9" * 30, "\x00", "\x1b[2J", "\ud800", "{who}", " zzz "]  # no move has these in it
NOISE = ["", " ", "-", "/", ",", "0", "-1", "٣", "²", "ß", "♥", *JUNK]
WORDS = [*"7hsat23♥0,-", "of", "to", "and", "10", "p", "qs", "queen", "left", "lay", "add", "take", "slot", "unit"]
WORDS += ["bosun", "joker", "sword", "-1", "discard", "for", "the", "can", "what", "?"]
SEANCE = divination({"hand:p1": "7H", "hand:p2": "3C"}).view(0)


def mangled(texts, dice):
    words = dice.choice(texts).split()
    for _ in range(dice.randint(0, 3)):
        at, other = dice.randrange(len(words)), dice.choice(dice.choice(texts).split())
        word, cut = words[at], dice.randint(0, len(words[at]))
        edits = [[other], [word, other], [word[:cut]], [word[:cut] + dice.choice(NOISE) + word[cut:]], [word.upper()]]
        words[at : at + 1] = dice.choice([*edits, [word] * dice.choice([2, 5, 50, 500])])
    return " ".join(words)


def check(view, text):
    """Reads the text, and gives the kind of result. A move must be one that the text spells."""
    try:
        meant = read(view, text, NAMES)
    except (Unreadable, IllegalMove, Ambiguous) as error:
        meant = error
    if isinstance(meant, Exception):
        assert str(meant).isprintable(), text
        assert 0 < len(str(meant)) < 1000, text
        assert set(getattr(meant, "moves", [])) <= set(view.legal_moves), text
    elif isinstance(meant, Command):
        assert meant.name not in ("concede", "undo", "quit") or NAMED.get(text.lower()) == meant.name, text
    else:
        assert meant in view.legal_moves, text
        assert not any(junk in text for junk in JUNK), text
        box, words = view.setup.box, set(text.split())
        named = {box.pack[word] for word in words if word in box.pack.by_text}
        assert named <= set(meant.cards) or not meant.cards, text
        assert words & set(box.verbs) <= set(f"{meant} {label(view, meant)} play discard".split()), text
    return type(meant)


@pytest.mark.parametrize("name", list_games())
def test_a_mangled_move_plays_only_what_it_still_spells_and_the_view_is_untouched(name):
    dice, outcomes = random.Random(name), set()
    table = (name, 3, EVERYTHING) if name == "kings-court" else (name, 2, {})
    views = list(sampled_views(table, seed=1))
    for view in views:
        before = pickle.dumps(view)
        texts = [text for listed in list_moves(view, NAMES) for text in (listed.move.text, listed.label)]
        outcomes |= {check(view, mangled(texts, dice)) for _ in range(300 // len(views))}
        outcomes |= {check(view, " ".join(dice.choices(WORDS, k=dice.randint(1, 7)))) for _ in range(60 // len(views))}
        assert pickle.loads(before) == view
    assert {Unreadable, Ambiguous, Move} <= outcomes


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.text())
def test_any_text_is_read_or_refused_in_printable_words(text):
    check(SEANCE, text)


def test_a_line_with_hundreds_of_readings_is_refused_at_once():
    with pytest.raises(Unreadable, match="too long"):
        read(SEANCE, "3 " * 25)
