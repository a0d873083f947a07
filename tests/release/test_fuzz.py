"""A spoilt file is used or refused in words. Nothing else may happen, whatever is done with it afterwards."""

import json
import os
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import foredeck
from foredeck import ForedeckError, Record
from foredeck.catalog.files import decode
from foredeck.catalog.shelf import entry_of, find_game
from foredeck.catalog.spelling import folded
from foredeck.formats.house_rules import HouseRules, set_up
from foredeck.formats.positions import PositionFile
from foredeck.language.parsing.cards import card_named
from foredeck.terminal.replay import retell, summary
from foredeck.terminal.screen import Screen
from foredeck.terminal.seating import Seating, resumed_players
from tests.stories import play_out

TRIES = int(os.environ.get("FOREDECK_FUZZ", "100"))  # for each game and kind of file
JUNK = [None, True, -1, 0, 1, 2, 99, 10**14, 10**30, 1.5, "", " ", "p9", "7", "\x1b[2J", "\ud800", "²", [], [[]], {}]
SCRAPS = [b"", b"\0", b"\xff", b"\xef\xbb\xbf", b"\r", b"\n", b'"', b"[", b"}", b",", b"=", b"-", b".", b"9" * 5000]


def places(value):
    """Every container in it, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def spoilt_value(text, random):
    """Values are taken from elsewhere in the file too, since junk alone is refused too early to try much."""
    data = json.loads(text)
    everywhere = list(places(data))
    owner, key = random.choice(everywhere)
    alike = [other[at] for other, at in everywhere if at == key or type(other[at]) is type(owner[key]) is str]
    if random.random() < 0.2:
        del owner[key]
    else:
        owner[key] = json.loads(json.dumps(random.choice(random.choice([JUNK, alike]))))
    return json.dumps(data).encode()


def spoilt_bytes(text, random):
    pieces = re.findall(rb"\w+|.", text.encode(), re.DOTALL)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(pieces) + 1)
        pieces[at : at + random.choice([0, 1, 1, 9])] = [random.choice(random.choice([SCRAPS, pieces]))]
    return b"".join(pieces)


def spoilt_json(text, random):
    return random.choice([spoilt_value, spoilt_value, spoilt_value, spoilt_bytes])(text, random)


def fuzz(text, spoil, use):
    outcomes = Counter()
    for seed in range(TRIES):
        try:
            use(spoil(text, Random(seed)))
            outcomes["used"] += 1
        except ForedeckError as error:
            outcomes["refused" if str(error).isprintable() and len(str(error)) < 1000 else str(error)] += 1
    assert set(outcomes) == {"used", "refused"}


def cards_in(position):
    return Counter(card for cards in position["zones"].values() for card in cards)


def assert_plays_on(game, moves=8):
    """No card comes or goes, whoever is asked can move, and the record tells the same game."""
    cards, random = Counter(card.text for card in game.setup.cards), Random(1)
    assert game.to_move
    while game.to_move and len(game.history) < moves:
        seat = game.to_move[0]
        game.play(seat, random.choice(game.view(seat).legal_moves))
        assert cards_in(game.position()) == cards
    record = Record.from_json(Record.of(game).to_json())
    assert record.position_after() == record.resume().position() == game.position()


def assert_is_as_given(setup, position, given):
    """Spoiling may change the spelling of a name or a number, and what is left out is empty."""
    zones, values = ({folded(name): value for name, value in given[part].items()} for part in ("zones", "values"))
    for name, cards in position["zones"].items():
        texts = zones.pop(folded(name), [])
        texts = [
            card_named(entry_of(setup), text).text for text in (texts.split() if isinstance(texts, str) else texts)
        ]
        assert cards == texts if setup.family_of(name).ordered else sorted(cards) == sorted(texts)
    assert not any(zones.values())
    assert {folded(name): str(value) for name, value in position["values"].items()} == {
        name: str(value) for name, value in values.items()
    }


@pytest.mark.parametrize("name", foredeck.list_games())
def test_records(name, capsys):
    def use(data):
        record = Record.from_json(data)
        assert json.loads(summary(record))["position"] == record.position_after()
        retell(Screen(), record, "1", all_cards=False)
        retell(Screen(), record, None, all_cards=True)
        assert capsys.readouterr().out.replace("\n", "").isprintable()
        resumed_players(record, Seating())
        assert Record.from_json(record.to_json()).to_dict() == record.to_dict()
        resumed = record.resume()
        assert (resumed.position(), resumed.events) == (record.position_after(), record.events)
        assert cards_in(resumed.position()) == cards_in(game.position())

    game = play_out(foredeck.new_game(name, seed=1, options={"max_turns": 4}))
    fuzz(Record.of(game, table={"bots": [None, "easy"]}).to_json(), spoilt_json, use)


@pytest.mark.parametrize("name", foredeck.list_games())
def test_positions(name):
    game = foredeck.new_game(name, seed=1)

    def use(data):
        file = PositionFile.from_bytes(data)
        started = file.start(game.setup, card_named, 1)
        assert_is_as_given(game.setup, started.origin.position, json.loads(data))
        assert file.players == started.players
        assert_plays_on(started)

    fuzz(json.dumps(game.position()), spoilt_json, use)


def test_house_rules():
    def use(data):
        rules = HouseRules.from_bytes(data)
        setup = set_up(rules.game or find_game("kings-court"), None, rules)
        for option in setup.box.options:  # none is changed that the file does not name
            assert setup.options[option.name] == option.default or folded(option.name) in folded(decode(data, "It"))
        game = setup.blank()
        game.start(1)
        assert_plays_on(game, moves=2)

    clean = (Path(__file__).parent / "0.1.0" / "house.toml").read_text("utf-8")
    for text in (clean, f"[elements]\ndecks = 1\n[kings-court.options]\n{clean}"):
        fuzz(text, spoilt_bytes, use)
