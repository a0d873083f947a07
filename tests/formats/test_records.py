import json

import pytest

import foredeck
from foredeck import ForedeckError, Record
from tests.stories import play_out, table


def record_of(name="kings-court", moves=40, **more):
    game = play_out(foredeck.new_game(name, seed=3, **more), moves=moves)
    return game, json.loads(Record.of(game).to_json())


@pytest.mark.parametrize("name", foredeck.list_games())
def test_a_record_holds_the_whole_game(name, tmp_path):
    game = play_out(foredeck.new_game(name, options={"max_turns": 30}))
    Record.of(game, ["Zoë", "李"], {"bots": [None, "hard"]}).save(tmp_path / "partie à deux.json")
    record = Record.load(tmp_path / "partie à deux.json")
    assert (record.names, record.table, record.winners) == (["Zoë", "李"], {"bots": [None, "hard"]}, game.winners)
    assert record.position_after() == record.resume().position() == game.position()
    assert record.events_for(1) == game.view(1).events
    assert record.to_dict()["position"] == foredeck.new_game(name, seed=record.seed).position()


def test_a_position_a_carry_a_concession_and_a_sealed_move_all_resume():
    from_position = play_out(table("elements", {"hand:p1": "3S 4S", "hand:p2": "5W 6W"}), moves=3)
    carried = foredeck.new_game("kings-court", 3, options={"ante": 1}, carry={"coins:p2": 77})
    carried.concede(2)
    sealed = play_out(foredeck.new_game("smugglers-cove", 3), moves=2)
    for game in (from_position, carried, sealed):
        resumed = Record.from_json(Record.of(game).to_json()).resume()
        assert [resumed.view(seat) for seat in game.seats] == [game.view(seat) for seat in game.seats]


def test_retelling_outlives_a_change_of_generator_and_resuming_says_why_it_cannot():
    game, data = record_of()
    record = Record.from_dict(data | {"seed": 4})
    assert record.position_after() == game.position()
    with pytest.raises(ForedeckError, match="cannot be resumed: the deal no longer gives the recorded events"):
        record.resume()


def test_resuming_names_the_move_that_no_longer_fits():
    _, data = record_of()
    with pytest.raises(ForedeckError, match="events beyond its last move"):
        Record.from_dict(data | {"moves": data["moves"][:-1]}).resume()
    data["moves"][0][1] = "take 1" if data["moves"][0][1] == "draw" else "draw"
    with pytest.raises(ForedeckError, match=r"move 1 \(p1: .*\) no longer gives"):
        Record.from_dict(data).resume()
    data["moves"][0][1] = "pay"
    with pytest.raises(ForedeckError, match=r"move 1 \(p1: 'pay'\) is not legal"):
        Record.from_dict(data).resume()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_saved_by_another_editor_reads_the_same(encoding):
    game, _ = record_of()
    text = Record.of(game, ["Zoë", "李"]).to_json()
    assert Record.from_json(text.replace("\n", "\r\n").encode(encoding)).to_json() == text


def rewritten(value, key, number, word):
    if isinstance(value, dict):
        kept = ("names", "table", "position", "carry", "moves", "kinds", "args", "call")
        return {
            key(name): rewritten(each, *((str, number, str) if name in kept else (key, number, word)))
            for name, each in value.items()
        }
    if isinstance(value, list):
        return [rewritten(each, key, number, word) for each in value]
    return number(value) if type(value) is int else word(value) if isinstance(value, str | bool) else value


def same(value):
    return value


@pytest.mark.parametrize(
    ("key", "number", "word"),
    [
        (str.upper, same, same),
        (lambda key: key.replace("_", " ").title(), same, same),
        (str, str, same),
        (str, float, same),
        (str, same, lambda word: str(word).swapcase().replace("-", "_")),
        (str, same, lambda word: {True: "yes", False: "off"}.get(word, f" {word} ")),
    ],
)
def test_a_record_reads_the_same_however_its_words_and_numbers_are_spelt(key, number, word):
    _, data = record_of(options={"ante": 1, "attacks": True, "deck": "five-suits"}, carry={"coins:p2": 77})
    edited = rewritten(data, key, number, word)
    assert json.dumps(edited) != json.dumps(data)
    record = Record.from_json(json.dumps(edited))
    assert json.loads(record.to_json()) == data
    assert record.resume().to_move


def test_a_seed_that_a_tool_has_rounded_is_refused():
    _, data = record_of(moves=1)
    with pytest.raises(ForedeckError, match="'seed' should be a whole number"):
        Record.from_dict(data | {"seed": 1.2345678901234567e30})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b'{"format": "foredeck-record", "Seed": 1, "seed": 2}', "gives 'seed' twice"),
        (b"", "is empty"),
        (b"[1, 2]", "is not a Foredeck record"),
        (b'{"format": "foredeck-record", "version": 1, "game": "elem', "is cut short, at line 1"),
        (b"<html>", "is not JSON"),
        (b'{"names": ["Zo\xeb"]}', "is not Unicode text"),
        (b"[" * 100_000, "nested more than 20 deep"),
        (b'{"format": "foredeck-record", "version": 2}', "from a newer Foredeck"),
        (b'{"seed": 1, "seed": 2}', "gives 'seed' twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_cut_or_foreign_file_is_refused_with_its_cause(text, message):
    with pytest.raises(ForedeckError, match=message):
        Record.from_json(text)


def test_other_rules_than_the_records_are_named():
    data = Record.of(foredeck.new_game("elements", seed=1)).to_dict() | {"game": "poker"}
    with pytest.raises(ForedeckError, match="a game of 'poker', but the rules given are 'divination'"):
        Record.from_dict(data, entry=Record.of(foredeck.new_game("divination", seed=1)).entry)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"players": "some"}, "Its 'players' should be a whole number, not 'some'"),
        ({"dealt": "perhaps"}, "Its 'dealt' should be true or false, not 'perhaps'"),
        ({"position": {"zones": {}}}, "It has no 'values' in 'position'"),
        ({"carry": [{"coins": 1.5}]}, "Its 'coins' in 'carry' should be a whole number, not 1.5"),
        ({"game": "poker"}, "There is no game 'poker'"),
        ({"seed": 2**128}, "up to 128 bits"),
        ({"names": ["Ann"]}, "needs 2 names"),
        ({"moves": [["p1", "draw"], ["p3", "draw"]]}, "Move 2 should be a seat and a move"),
        ({"events": []}, "It has no events"),
        ({"events": [{"event": "gathered"}, 7]}, "Event 2 is damaged. It should be an object, not 7"),
        ({"events": [{"event": "dealt"}]}, "Event 1 is damaged. Its 'event' should be a kind of event, not 'dealt'"),
        ({"events": [{"event": "sealed"}]}, "Event 1 is damaged. It has no 'seat'"),
        ({"events": [{"event": "sealed", "seat": "p3"}]}, "Its 'seat' should be a seat of this game, not 'p3'"),
        ({"events": [{"event": "shuffled", "zone": "deck", "cards": "7H 1X"}]}, "'1X' is not a card of this game"),
        ({"events": [{"event": "ruled", "ruling": "\x1b[2J"}]}, "Its 'ruling' should be plain text"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_fault_has_its_cause_and_place(change, message):
    with pytest.raises(ForedeckError, match=message):
        Record.from_dict(record_of(moves=0)[1] | change)


def test_a_sample_has_no_record():
    with pytest.raises(ForedeckError, match="has no record"):
        Record.of(foredeck.new_game("elements").sample(0, 1))
