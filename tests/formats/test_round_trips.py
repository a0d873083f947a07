"""Whatever is written is read back as it was."""

import json
import os
from random import Random

import numpy as np
import pytest

import foredeck
from foredeck import ForedeckError, Record
from foredeck.catalog.shelf import find_game
from foredeck.engine import A_CARD, Box, Face, Game, Step, a_choice, a_number, pack, verb
from foredeck.formats import records
from foredeck.formats.positions import PositionFile
from foredeck.language.parsing.cards import card_named
from tests.stories import play_out

HUGE = 10**18
ODD = pack("odd", [Face(text, text, rank, 0) for rank, text in enumerate(["Red", "Red Dragon", "red", "龍"])], ["one"])
SAY, BID = verb("say", a_choice("👩‍🚀", "می‌خواهم"), A_CARD), verb("bid", a_number(HUGE, HUGE + 1))
CONCEDE = verb("concede")
TALKING = Step("talk", SAY, BID, CONCEDE)


class Odd(Game):
    """It does all that a designer may do and no built-in game does."""

    box = Box("odd", players=(2, 2), pack=ODD, steps=[TALKING], endings=["never"])

    def __init__(self, setup):
        super().__init__(setup)
        self.deck, self.board = self.pile("deck", "everyone"), self.row("square", 600)
        self.pot = self.counter("pot", 0, 100 * HUGE)

    def cards_in_play(self):
        return ODD.cards

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)

    def begin_turn(self):
        self.ask(TALKING, self.active)

    def moves(self, seat):
        return [*(SAY.of(word, ODD["Red Dragon"]) for word in ("👩‍🚀", "می‌خواهم")), BID.of(HUGE), CONCEDE.of()]

    def apply(self, seat, move):
        self.add_to(self.pot, HUGE)
        self.announce("Bien\u00a0joué\n!", seat, True)
        self.end_turn()


def reloaded(record, tmp_path):
    record.save(tmp_path / "game.json")
    return Record.load(tmp_path / "game.json", record.entry)


def test_a_game_with_odd_cards_words_and_numbers(tmp_path):
    game = foredeck.new_game(Odd, seed=1)
    for move in game.legal_moves(0):
        game.play(game.active, move)
    game.concede(0)
    record = reloaded(Record.of(game), tmp_path)
    assert record.events == record.resume().events == game.events


def test_a_position_with_hundreds_of_zones():
    game = foredeck.new_game(Odd, seed=1)
    file = PositionFile.from_bytes(json.dumps(game.position()).encode())
    assert file.start(game.setup, card_named, 1).position() == game.position()


@pytest.mark.parametrize("name", foredeck.list_games())
def test_the_position_at_the_start_of_every_turn(name):
    entry, random = find_game(name), Random(1)
    game, turn = foredeck.new_game(name, min(entry.box.most, 4), seed=1, options={"max_turns": 12}), 0
    while game.to_move:
        if game.turn != turn:
            file, turn = PositionFile.from_bytes(json.dumps(game.position()).encode()), game.turn
            assert file.players == game.players
            assert file.start(game.setup, card_named, 1).position() == game.position()
        game.play(game.to_move[0], random.choice(game.legal_moves(game.to_move[0])))
    assert turn > 1


@pytest.mark.parametrize("text", ["Zo\udceb", "\x00\x1b\r\n\u2028", " 007 ", "\ufeff", '"\\', "😀" * 100])
def test_any_name_or_note(text, tmp_path):
    record = reloaded(Record.of(foredeck.new_game("elements", seed=1), [text, "Bo"], {text: [text]}), tmp_path)
    assert (record.names, record.table) == ([text, "Bo"], {text: [text]})


@pytest.mark.parametrize("seed", [0, -1, 2**53, 2**128 - 1, 1 - 2**128, np.int64(7)])
def test_any_seed(seed, tmp_path):
    assert reloaded(Record.of(foredeck.new_game("elements", seed=seed)), tmp_path).seed == seed


def test_a_record_holds_its_notes_as_it_will_give_them_back(tmp_path):
    notes = {"bots": ("easy", None), "by seat": {0: np.int64(3)}, "Seed": "1", "seed": [{"event": "turn"}, 1.5]}
    record = Record.of(foredeck.new_game("elements", seed=1), table=notes)
    notes["seed"].clear()
    meant = {"bots": ["easy", None], "by seat": {"0": 3}, "Seed": "1", "seed": [{"event": "turn"}, 1.5]}
    assert record.table == reloaded(record, tmp_path).table == meant


@pytest.mark.parametrize(
    ("note", "message"),
    [
        (json.loads("[" * 19 + "0" + "]" * 19), "nested more than 20 deep"),
        ({1: "a", "1": "b"}, "gives '1' twice"),
        ({"easy"}, "only what JSON can"),
        (10**5000, "only what JSON can"),
    ],
    ids=["deep", "twice", "set", "vast"],
)
def test_notes_that_could_not_be_read_back_are_refused_at_once(note, message):
    with pytest.raises(ForedeckError, match=message):
        Record.of(foredeck.new_game("elements", seed=1), table={"note": note})


@pytest.mark.slow
def test_a_record_larger_than_any_other_file_may_be(tmp_path):
    game = play_out(foredeck.new_game("kings-court", seed=1), moves=20)
    record = reloaded(Record.of(game, table={"note": "x" * records.LARGEST_FILE}), tmp_path)
    assert record.resume().position() == game.position()


def test_a_long_record_keeps_one_of_each_event(tmp_path):
    game = play_out(foredeck.new_game("kings-court", seed=1), moves=200)
    events = reloaded(Record.of(game), tmp_path).events
    assert len(set(map(id, events))) == len(set(map(repr, events))) < len(events)


@pytest.mark.parametrize(("head", "tail"), [(b"", b""), (b'{"format": "foredeck-record", ', b""), (b'{"rows": ', b"}")])
def test_a_huge_file_that_is_no_whole_record_is_refused_unread(tmp_path, head, tail):
    with (tmp_path / "huge").open("wb") as file:
        file.write(head)
        file.seek(2**30 if os.name == "posix" else 2**27)  # only there does the gap take no room
        file.write(tail or b"x")
    with pytest.raises(ForedeckError, match="larger than 64 MB, and is not a whole Foredeck record"):
        Record.load(tmp_path / "huge")


@pytest.mark.skipif(os.name != "posix", reason="it has no such device")
def test_a_device_with_no_end_is_refused():
    with pytest.raises(ForedeckError, match="larger than 64 MB"):
        Record.load("/dev/zero")
