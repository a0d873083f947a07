"""What must hold for every game, seat count and option."""

import random
import re
from itertools import pairwise, product

import pytest

from foredeck.catalog.shelf import entry_of, find_game, list_games
from foredeck.engine import Card, IllegalMove, Move
from foredeck.engine.events import Placed, Played, Ruled
from foredeck.games.kit import english
from foredeck.language import (
    QUERIES,
    Ambiguous,
    Narrator,
    answer,
    list_moves,
    narrate,
    read,
    standing,
    zone_label,
    zone_notes,
)
from tests.language.tables import NAMES, every_table, random_play, sampled_views, table_id

TABLES = every_table()
PLAIN_TABLES = [table for table in TABLES if table[1:] == (2, {})]
tables = pytest.mark.parametrize("table", TABLES, ids=table_id)

LEFT_OVER = re.compile(r"[{}#|_\ufdd0-\ufddf♠♥♦♣]|\bNone\b|\bp\d\b|  | [,.]|\.\.|\b[2-9JQKA][CDHS]\b")
BAD_GRAMMAR = re.compile(
    r"\b[Yy]ou (has|is|was|wins|holds|takes|goes)\b|you's|"
    r"\b1 (card|coin|point|piece|pair|soul|unit|player|turn|King|Queen)s|\ba [aeioAEIO]"
)


def check_text(text):
    assert text
    assert not LEFT_OVER.search(text), text
    assert not BAD_GRAMMAR.search(text), text
    assert not text[0].islower(), text


def cards_named_in(events):
    values = [getattr(event, "cards", ()) for event in events]
    values += [
        argument if isinstance(argument, tuple) else (argument,)
        for event in events
        if isinstance(event, Played)
        for argument in event.args
    ]
    return {card for cards in values for card in cards if isinstance(card, Card)}


def cards_named_by(text, pack):
    """With those that share a suit, as in "the 2, 3 and 4 of spades", and pieces that have none."""
    if not pack.suits:
        hidden = text.replace("filled with a Sword", "")  # the rules put one in every bag
        return {card for card in pack.cards if card.name in hidden}
    groups = re.findall(r"\b((?:\w+, )*(?:\w+ and )?\w+) of (\w+)", text)
    names = {f"{rank} of {suit}" for ranks, suit in groups for rank in re.split(r", | and ", ranks)}
    return {card for card in pack.cards if card.name in names} if names else set()


def unseen_cards_in(lines, events, pack):
    """A sentence may recall what lies in a unit. That the pack came out of the box shows nothing."""
    laid = cards_named_in([event for event in events if getattr(event, "target", "").startswith("unit")])
    for line in [line for line in lines if line.kind != "ruling"]:  # a ruling's words are the same in every deal
        told = events[line.start : line.stop]
        seen = cards_named_in([event for event in told if not isinstance(event, Placed) or ":p" in event.zone])
        yield from [(card, line.text) for card in cards_named_by(line.text, pack) - seen - laid]


@pytest.mark.parametrize("table", PLAIN_TABLES, ids=table_id)
def test_a_narrator_that_tells_every_card_is_caught(table):
    *_, game = random_play(table, seed=1, turns=12)
    lines = narrate(game.setup, None, NAMES, game.events, all_cards=True)
    assert list(unseen_cards_in(lines, game.view(None).events, game.setup.box.pack))


@tables
@pytest.mark.slow
def test_every_move_is_told_in_the_games_own_words_and_names_no_hidden_card(table):
    narrator, lines = None, []
    for game in random_play(table, seed=1):
        narrator = narrator or Narrator(game.setup, 0, NAMES)
        told = narrator.tell(game.events[narrator.heard :])
        assert [line for line in told if line.kind != "ruling"], game.history[-1:]
        lines += told

    assert lines == narrate(game.setup, 0, NAMES, game.events), "batching changes nothing"
    assert [line.kind for line in lines if line.kind != "ruling"][-1] == "ending"
    for seat in (game.players - 1, None):
        events = game.view(seat).events
        lines = narrate(game.setup, seat, NAMES, events)
        from_uncut = narrate(game.setup, seat, NAMES, game.events)
        assert [line.text for line in lines] == [line.text for line in from_uncut]
        assert (lines[0].start, lines[-1].stop) == (0, len(events))
        assert all(line.stop == following.start for line, following in pairwise(lines))
        rulings = [line.ruling for line in lines if line.kind == "ruling"]
        assert rulings == list(dict.fromkeys(event.ruling for event in events if isinstance(event, Ruled)))
        assert not list(unseen_cards_in(lines, events, game.setup.box.pack))
        for line in lines:
            check_text(line.text)
            assert not re.search(
                r"chose to|went from|(?<!which) went into|: now |^The \w+ was shuffled\.$", line.text
            ), line.text
    for line in narrate(game.setup, None, NAMES, game.events, all_cards=True):
        check_text(line.text)
        assert not re.search(r"(drew|dug up|took) (a card|a treasure|the soul|the card|\d cards\.)", line.text)


def is_sacrifice(view):
    return any(move.text == "sacrifice JK" for move in view.legal_moves)


def random_moves(view, chance):
    """Well-formed moves of every verb, mostly illegal."""
    held = [card for zone in view.zones.values() if zone.owner == view.seat for card in zone.cards]

    def card():
        return chance.choice(held if held and chance.random() < 0.8 else view.setup.cards)

    makers = {
        "card": lambda param: card(),
        "cards": lambda param: tuple(sorted({card() for _ in range(chance.randint(1, 4))})),
        "seat": lambda param: chance.randrange(view.players),
        "number": lambda param: chance.choice([0, 1, 1, 2, 2, 3, 9, 17]),
        "zone": lambda param: chance.choice(param.names),
        "choice": lambda param: chance.choice(param.names),
    }
    for verb, _ in product([*view.setup.box.verbs.values(), *view.step.verbs], range(2)):
        yield Move(verb, tuple(makers[param.kind](param) for param in verb.params))


@tables
def test_every_decision_can_be_asked_answered_and_refused(table):
    chance = random.Random(2)
    for view in sampled_views(table, seed=2):
        listed = list_moves(view, NAMES)
        assert sorted(one.move.text for one in listed) == sorted(move.text for move in view.legal_moves)
        assert len({one.label for one in listed}) == len(listed)
        for one in chance.sample(listed, min(len(listed), 3)):
            for typed in (one.move.text.upper(), f" {one.label.lower()}. ", f"move {one.number}"):
                assert read(view, typed, NAMES) == one.move, typed
            of_that_rank = [
                move for move in view.legal_moves if move.verb.aloud and move.card.text[:-1] == str(one.number)
            ]
            if set(of_that_rank) - {one.move}:
                with pytest.raises(Ambiguous) as doubt:
                    read(view, str(one.number), NAMES)
                assert set(doubt.value.moves) == {one.move, *of_that_rank}
            else:
                assert read(view, str(one.number), NAMES) == one.move
        for move in random_moves(view, chance):
            if move not in view.legal_moves:
                check_text(entry_of(view.setup).explain(view, move))
        table_lines, seat_lines, own = standing(view, NAMES)
        assert len(seat_lines) == view.players
        notes = list(zone_notes(view, NAMES).values())
        labels = [zone_label(view, zone, NAMES) for zone in view.zones]
        answers = [line for query in QUERIES for line in answer(view, query, NAMES)]
        for text in [*table_lines, *own, *notes, *labels, *answers]:
            check_text(text)


@pytest.mark.parametrize("table", TABLES[:1] + PLAIN_TABLES, ids=table_id)
def test_every_legal_move_is_read_back_and_no_illegal_one_becomes_another(table):
    chance = random.Random(3)
    for view in sampled_views(table, seed=3):
        for one in list_moves(view, NAMES):
            assert read(view, one.label, NAMES) == read(view, one.move.text, NAMES) == one.move
        for move in random_moves(view, chance):
            if move not in view.legal_moves and sorted(move.numbers) == list(move.numbers):
                with pytest.raises(Ambiguous if move.text == "joker" and is_sacrifice(view) else IllegalMove):
                    read(view, move.text, NAMES)


@pytest.mark.parametrize("table", PLAIN_TABLES, ids=table_id)
def test_spectators_and_waiting_seats_get_answers_to_the_end(table):
    for count, game in enumerate(random_play(table, seed=4, turns=6)):
        if count % 5 == 0 or not game.to_move:
            for seat, query in product((0, None), QUERIES):
                lines = answer(game.view(seat), query, NAMES)
                assert lines
                for line in lines:
                    check_text(line)


@pytest.mark.parametrize("table", PLAIN_TABLES, ids=table_id)
def test_typing_1_again_and_again_always_makes_a_move(table):
    for view in sampled_views(table, seed=5, each_step=20):
        among, move = None, None
        for _ in range(3):
            try:
                move = read(view, "1", NAMES, among)
                break
            except Ambiguous as doubt:
                among = doubt.moves
        assert move in view.legal_moves


def test_no_option_is_left_out_of_the_tables_for_want_of_a_companion():
    tried = {(name, *setting) for name, _, options in TABLES for setting in options.items()}
    for name in list_games():
        for option in find_game(name).box.options[:-1]:
            assert {(name, option.name, value) for value in option.examples()[1:]} <= tried


def test_there_is_a_bot_name_for_every_seat():
    assert len(set(english.BOT_NAMES)) >= max(players for _, players, _ in TABLES)
