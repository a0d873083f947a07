"""No line plays a move that it does not order, in any game."""

import random
from functools import cache

import pytest

from foredeck.catalog.shelf import list_games
from foredeck.engine import ForedeckError, Move
from foredeck.games.kit import english
from foredeck.language import Ambiguous, Command, label, read
from tests.language.tables import EVERYTHING, EXAMPLES, NAMES, sampled_views

TABLES = {name: (name, 2, {}) for name in list_games()}
TABLES |= {"kings-court": ("kings-court", 3, EVERYTHING), "elements": ("elements", 3, {})}
TABLES |= {
    name: (EXAMPLES / f"{name}.py", players, {}) for name, players in [("go_fish", 2), ("kuhn_poker", 2), ("whist", 4)]
}
games = pytest.mark.parametrize("game", TABLES)

QUESTIONS = ["{}?", "{} ？", "¿{}", "can I {}", "should I {}", "what if I {}", "how about {}", "is it {}", "do I {}"]
HEDGES = ["maybe {}", "I think {}", "I'd {}", "I might {}", "{}, I guess", "{} if I can", "{} or pass", "{} later"]
NEGATIONS = ["don't {}", "don’t {}", "do not {}", "not {}", "no {}", "never {}", "{}, no", "anything but {}"]
SOUND_ALIKES = {"1": ["won"], "2": ["to", "too"], "4": ["for", "fore"], "8": ["ate"]}


@cache
def decisions(game):
    """Some views, each with one of its legal moves and the ways to say that move."""
    chance, found = random.Random(game), []
    for view in [view for seed in (1, 2) for view in sampled_views(TABLES[game], seed)]:
        for move in chance.sample(view.legal_moves, min(2, len(view.legal_moves))):
            cards = [" and ".join(card.name for card in move.cards)] if move.cards else []
            found.append((view, move, [move.text, label(view, move, NAMES), *cards]))
    assert found
    return found


def played(view, text):
    try:
        meant = read(view, text, NAMES)
    except ForedeckError:
        return None
    return meant if isinstance(meant, Move) or meant.name in ("concede", "undo", "quit") else None


@games
def test_a_question_a_hedge_or_a_negation_never_plays(game):
    chance = random.Random(game)
    for view, _, texts in decisions(game):
        for forms in (QUESTIONS, HEDGES, NEGATIONS):
            for text in [*texts, chance.choice(["concede", "give up", "undo", "quit"])]:
                line = chance.choice(forms).format(text)
                assert played(view, line) is None, line


@games
def test_a_move_that_is_asked_about_is_offered_and_yes_plays_it(game):
    for view, move, (text, *_) in decisions(game):
        with pytest.raises(Ambiguous) as doubt:
            read(view, f"can I {text}?", NAMES)
        assert move in doubt.value.moves, text
        assert read(view, "yes", NAMES, [move]) == read(view, "1", NAMES, [move]) == move


@games
def test_a_word_that_is_foreign_to_the_move_stops_it(game):
    chance = random.Random(game)
    for view, move, texts in decisions(game):
        box = view.setup.box
        # "Draw discard" is one move, since the discard is also a pile.
        foreign = [verb for verb in box.verbs if verb != move.verb.name and verb not in view.setup.families]
        asked = 1 - view.seat if game == "go_fish" else move.seat  # its move does not name the only other player
        foreign += [name for seat, name in enumerate(NAMES[: view.players]) if seat != asked]
        foreign += [card.name for card in chance.sample(box.pack.cards, 3) if card.name not in " ".join(texts)]
        foreign += ["19", "hand", "twice", "then", "for", "to"]
        for word in foreign:
            words = chance.choice(texts[:2])
            line = f"{words} {word}" if word in ("then", "for", "to") or chance.random() < 0.5 else f"{word} {words}"
            assert played(view, line) is None, line


@games
def test_two_moves_in_a_line_play_neither(game):
    chance = random.Random(game)
    for view, _, texts in decisions(game):
        for joint in (" ", " and ", ", then "):
            line = chance.choice(texts[:2]) + joint + chance.choice(view.legal_moves).text
            assert played(view, line) is None, line


@games
def test_a_line_that_names_a_card_plays_no_move_without_it(game):
    chance = random.Random(game)
    for view, move, _ in decisions(game):
        for card in chance.sample(view.setup.cards, 3):
            said = label(view, move, NAMES).replace(move.cards[0].name, card.name) if move.cards else card.name
            meant = played(view, said)
            is_depth = meant and meant.verb.name == "take" and view.zone("discard").cards[meant.number - 1] == card
            assert meant is None or card in meant.cards or card.name == meant.text or is_depth, said


@games
def test_a_number_that_is_lost_plays_nothing_and_one_that_is_misspelt_plays_no_other_move(game):
    for view, move, (_, said, *_) in decisions(game):
        words = said.split()
        for at, word in enumerate(words):
            is_rank = words[at + 1 : at + 2] == ["of"]
            for heard in [*SOUND_ALIKES.get(word, []), *([""] if is_rank else [])]:
                line = " ".join([*words[:at], heard, *words[at + 1 :]])
                assert played(view, line) in ([None, move] if heard else [None]), line


@games
def test_the_name_of_a_zone_is_answered(game):
    for view in {id(view): view for view, _, _ in decisions(game)}.values():
        for zone in view.setup.families:
            assert played(view, zone) is None or zone in view.setup.box.verbs, zone
            for line in (f"{zone}?", f"the {zone}", f"what is in the {zone}"):
                meant = read(view, line, NAMES)
                assert meant.things or meant == Command("hand"), line


def test_every_name_of_a_drastic_command_is_obeyed_alone_and_only_alone():
    view = decisions("elements")[0][0]
    for name in ("concede", "undo", "quit"):
        for text in (name, *english.COMMAND_SYNONYMS[name]):
            assert read(view, text) == Command(name)
            for form in [*QUESTIONS, *HEDGES, *NEGATIONS, "how do I {}"]:
                assert played(view, form.format(text)) is None, form.format(text)
