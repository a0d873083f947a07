"""Playing through pipes, which is also what --plain gives a screen reader."""

import inspect
import json
import re
import shlex

import pytest

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.formats.records import Record
from foredeck.language import COMMANDS, answer, list_moves, narrate, outcome, why_not, wording_of
from foredeck.terminal.decision import shortlist
from tests.engine import toys
from tests.terminal.driver import ONES
from tests.web.positions import position as position_with

CONTRACT = ("play", "merchants-contract", "--seed", 1, "--bots", "random", "--save", "game.json")


def saved(cli):
    return Record.load(cli.folder / "game.json")


@pytest.mark.parametrize("name", foredeck.list_games())
def test_a_stream_of_ones_plays_any_game_to_its_end(cli, name):
    out = cli.run("play", name, "--seed", 2, "--bots", "easy", "--set", "max_turns=60", typed=ONES)
    (record,) = cli.kept("finished")
    assert cli.kept() == []
    assert outcome(record.resume().view(0), record.names) in out
    for line in narrate(record.setup, 0, record.names, record.events):
        assert line.kind == "aside" or line.text in out
    assert not re.search("[\x00-\x09\x0b-\x1f\u2190-\u2bff]", out), "no codes, boxes or glyphs"


def test_a_game_is_picked_from_a_list(cli):
    out = cli.run("play", typed="9\nchess\nsmuggler\n")
    assert all(wording_of(find_game(name)).title in out for name in foredeck.list_games())
    assert "Type a number from 1 to 6." in out
    assert "There is no game 'chess'" in out
    (record,) = cli.kept()
    assert (record.setup.box.name, record.table["bots"]) == ("smugglers-cove", [None, "medium"])


def test_a_seed_repeats_the_bots_even_across_a_break(cli):
    game = ("play", "merchants-contract", "--seed", 7, "--seat", 2, "--name", "Ada", "--save")
    cli.run(*game, "whole.json", typed=ONES)
    cli.run(*game, "broken.json", typed="1\n1\nquit\n")
    out = cli.run("play", "--resume", typed=ONES)
    assert "resumed at turn 6" in out
    assert (cli.folder / "whole.json").read_text() == (cli.folder / "broken.json").read_text()
    assert Record.load(cli.folder / "whole.json").table["bots"] == ["medium", None]


def test_commands_answer_and_change_nothing(cli):
    asked = [name for name in COMMANDS if name not in ("concede", "quit")]
    out = cli.run(*CONTRACT, typed="\n".join([*asked, "rules options", "save my copy.json", "x" * 100_000, "quit"]))
    record = saved(cli)
    view = record.resume().view(0)
    assert record.moves == []
    assert Record.load(cli.folder / "my copy.json").events == record.events
    for query in ("hand", "table", "counts", "score", "turn", "memory"):
        assert "\n".join(answer(view, query, record.names)) in out
    assert all(f"{name}: {purpose}" in out for name, purpose in COMMANDS.items())
    assert int(re.search(r"Hint: move (\d+)\.", out)[1]) in [entry.number for entry in list_moves(view)]
    assert out.count("\nOptions\n") == 2
    assert "no move to take back" in out


def test_it_asks_which_when_several_fit(cli):
    out = cli.run(*CONTRACT, typed="Jack of  Diamonds\n2\n")
    assert saved(cli).moves[0] == (0, "play JD right")
    assert re.search(r"\?\n1\. .*left.*\n2\. .*right", out)


def test_an_illegal_move_gets_its_rule(cli):
    out = cli.run(*CONTRACT, typed="6d left\n")
    game = saved(cli).resume()
    move = game.setup.box.verbs["play"].of(game.setup.box.pack["6D"], "left")
    assert game.history == []
    assert why_not(game.view(0), move) in out


def test_a_move_can_be_taken_back_until_something_hidden_is_seen(cli):
    court = ("play", "kings-court", "--seed", 1, "--bots", "random", "--save", "game.json")
    out = cli.run(*court, typed="take 1\nundo\ndraw\nundo\n")
    assert saved(cli).moves == [(0, "draw")]
    assert (out.count("is taken back"), out.count("you have seen something hidden")) == (1, 1)
    assert "you have seen something hidden" in cli.run("play", "--resume", "game.json", typed="undo\n")


def test_eight_get_the_deck_that_they_need_and_are_told(cli):
    assert "House rules: deck=double." in cli.run("play", "kings-court", "--players", 8, "--seed", 1)


def test_conceding_ends_a_game_of_two(cli):
    cli.run(*CONTRACT, typed="concede\n")
    assert saved(cli).winners == (1,)


def test_at_a_larger_table_a_bot_plays_on(cli):
    cli.run("play", "smugglers-cove", "--bots", "random,easy", "--set", "goal=1", typed="concede\n")
    (record,) = cli.kept("finished")
    assert record.table["bots"] == [None, "random", "easy"]
    assert record.resume().conceded == (0,)
    assert sum(seat == 0 for seat, _ in record.moves) > 6


def test_whoever_conceded_is_not_told_that_they_won(cli):
    hands = {"hand:p1": "3H 4C 7C 9D JH QH KH", "hand:p2": "2C 4D 6S", "hand:p3": "2D 5S 8S", "discard": "AH"}
    (cli.folder / "table.json").write_text(json.dumps(position_with("kings-court", hands, 3)))
    start = ("play", "kings-court", "--position", "table.json", "--seed", 1, "--name", "Ada", "--save", "game.json")
    for out in (cli.run(*start, typed="concede\n"), cli.run("replay", "game.json", "--seat", 1)):
        assert ("Ada's bot holds a whole court, and wins" in out, "You hold" in out) == (True, False)
    summary = json.loads(cli.run("replay", "game.json", "--json"))
    assert (summary["winners"], summary["conceded"]) == ([0], [0])


def test_people_at_one_keyboard_take_a_move_back_if_all_agree(cli):
    cove = ("play", "smugglers-cove", "--name", "Ada", "--name", "Ben", "--seed", 1, "--save", "game.json")
    out = cli.run(*cove, typed="\nplay sword\nundo\nperhaps\nyes\n\nplay sword\nundo\nno\n")
    assert out.count("Ben, may Ada take back their last move?") == 3
    assert "Ada's last move is taken back." in out
    assert "Ben says no, so the move stands." in out
    assert saved(cli).moves == [(0, "play sword")]


def test_a_name_that_the_table_uses_gets_a_title(cli):
    cli.run("play", "elements", "--name", "You", "--name", "p1", "--save", "game.json", typed="\n1\n")
    assert saved(cli).names == ["Sailor You", "Sailor p1"]


def test_people_with_one_name_are_numbered(cli):
    cli.run("play", "elements", "--name", "Ada", "--name", "ADA", "--save", "game.json", typed="\n1\n")
    assert saved(cli).names == ["Ada", "ADA 2"]


def test_a_hand_stays_covered_on_resuming_after_the_other_person_has_conceded(cli):
    start = ("play", "elements", "--players", 3, "--name", "Ada", "--name", "Ben", "--seed", 1, "--save", "game.json")
    cli.run(*start, typed="\nconcede\n")
    out = cli.run("play", "--resume", "game.json")
    assert ("Pass the keyboard to Ben" in out, "Your hand" in out) == (True, False)


def test_people_share_a_keyboard_to_the_end(cli):
    names = ("--name", "Ada", "--name", "Zoë", "--players", 3, "--bots", "random", "--set", "goal=1")
    out = cli.run("play", "smugglers-cove", *names, typed=ONES)
    (record,) = cli.kept("finished")
    assert record.names[:2] == ["Ada", "Zoë"]
    assert "Pass the keyboard to Zoë." in out
    assert outcome(record.resume().view(None), record.names) in out.rpartition("\n" * 50)[2]


def test_house_rules_and_a_position_start_a_game(cli):
    position = foredeck.new_game("kings-court", 3, seed=9, options={"ante": 2}).position()
    (cli.folder / "règles.toml").write_text("Game = The King's Court\r\nAnte = '2'\r\nattacks = no", "utf-16")
    (cli.folder / "table.json").write_text(json.dumps(position).upper(), "utf-8-sig")
    cli.run("play", "--rules", "règles.toml", "--position", "table.json", "--set", "Attacks=on")
    (record,) = cli.kept()
    assert record.position == position
    assert (record.setup.options["ante"], record.setup.options["attacks"]) == (2, True)


def test_a_long_list_is_cut_short_until_asked_for(cli):
    out = cli.run("play", "elements", "--players", 8, "--seed", 1, typed="moves\n")
    moves = len(cli.kept()[0].resume().legal_moves(0))
    first, _, second = out.partition(f"And {moves - 15} more.")
    assert [len(re.findall(r"(?m)^\d+\. ", part)) for part in (first, second)] == [15, moves]


def test_a_short_list_has_every_kind_of_move():
    game = foredeck.new_game("kings-court", seed=1)
    while len({move.verb for move in game.legal_moves(game.to_move[0])}) < 2 or game.step.name != "play":
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    listed = list_moves(game.view(game.to_move[0]))
    verbs = {entry.move.verb for entry in listed}
    assert {entry.move.verb for entry in shortlist([*[listed[0]] * 50, *listed], len(verbs))} == verbs


@pytest.mark.parametrize(
    ("encoding", "names"), [("ascii", "Zoe and ?"), ("cp1252", "Zoë and ?"), ("cp437", "Zoë and ?")]
)
def test_a_console_gets_the_nearest_characters_that_it_has(cli, encoding, names):
    arguments = ["play", "elements", "--seed=1", "--name=Zoë", "--name=李"]
    process = cli.start(*arguments, PYTHONIOENCODING=encoding)
    process.stdin.write("\n1\n")
    process.stdin.close()
    told = process.stdout.buffer.read().decode(encoding).replace("“", '"')
    assert (process.wait(), f"At the table: {names}." in told, '"I seek' in told) == (0, True, True)


def test_a_designers_game_is_played_resumed_and_retold_as_it_says(cli):
    source = inspect.getsource(toys)
    (cli.folder / "my shed.py").write_text(source[: source.index("class ")] + inspect.getsource(toys.Shed))
    (cli.folder / "house.toml").write_text("[Shed]\nplayers = 3")
    terminal = cli.terminal("play", "my shed.py", "--rules", "house.toml", "--bots", "random", "--pace", 0, columns=200)
    assert terminal.type("1").type("quit").status() == 0
    assert "Discard" in terminal.text
    out = cli.run(*shlex.split(terminal.text.splitlines()[-1])[1:], typed=ONES)
    assert "resumed at turn 4" in out
    replay = next(line for line in out.splitlines() if "foredeck replay" in line)
    summary = json.loads(cli.run(*shlex.split(replay)[1:], "--json"))
    assert (summary["game"], summary["players"], summary["position"]["zones"]["deck"]) == ("shed", 3, [])
