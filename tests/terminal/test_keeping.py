"""Leaving loses nothing, and starting destroys nothing."""

import pytest

import foredeck
from foredeck.formats.records import Record
from foredeck.play.players import Player
from foredeck.terminal.autosave import Autosave, unfinished
from foredeck.terminal.seating import Seating, resumed_players
from tests.terminal.driver import ONES, PATIENCE

COVE = ("play", "smugglers-cove", "--bots", "random")


def test_a_new_game_leaves_the_last_one_to_be_resumed(cli):
    assert "foredeck play --resume\n" in cli.run(*COVE, "--players", 3, "--seat", 3, "--name", "Ada", typed="sword\n")
    assert "foredeck play elements --resume\n" in cli.run("play", "elements")
    assert "Continue Smuggler" in cli.run("play", typed="quit\n")
    out = cli.run("play", "Smuggler's Cove", "--resume", typed=ONES)
    assert "(random bot) and you." in out
    (finished,), (waiting,) = cli.kept("finished"), cli.kept()
    assert (finished.moves[0], finished.names[2], waiting.setup.box.name) == ((2, "play sword"), "Ada", "elements")


def test_a_window_that_is_closed_loses_no_move(cli):
    terminal = cli.terminal(*COVE, "--plain").type("sword").asked()
    terminal.child.close(force=True)
    assert cli.kept()[0].moves[0] == (0, "play sword")


def test_a_closed_pipe_gives_no_traceback_and_keeps_the_game(cli):
    process = cli.start(*COVE)
    process.stdout.readline()
    process.stdout.close()
    assert process.communicate("1\n1\n", PATIENCE)[1] == ""
    assert len(cli.kept()) == 1


def test_saving_over_another_game_moves_it_aside(cli):
    record = record_of("elements")
    record.save(cli.folder / "game.json")
    assert "is now kept in" in cli.run(*COVE, "--save", "game.json")
    assert [kept.events for kept in cli.kept()] == [record.events]


def test_the_save_command_spares_a_file_that_is_not_a_record(cli):
    (cli.folder / "letter.txt").write_text("Dear Ada")
    assert "left as it is" in cli.run(*COVE, typed="save letter.txt\nsave \x00\nsword\n")
    assert (cli.folder / "letter.txt").read_text() == "Dear Ada"
    assert cli.kept()[0].moves


def test_saving_where_the_game_is_kept_already_keeps_it_there(cli):
    cli.run(*COVE, "--save", "game.json", typed="save game.json\nsword\n")
    assert (cli.kept(), Record.load(cli.folder / "game.json").moves[0]) == ([], (0, "play sword"))


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FOREDECK_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return tmp_path / "home"


def record_of(name, *moves):
    game = foredeck.new_game(name, seed=1)
    for move in moves:
        game.play(game.to_move[0], move)
    return Record.of(game)


def test_two_windows_on_one_game_both_keep_theirs(home):
    first = Autosave()
    first.keep(record_of("smugglers-cove"))
    second = Autosave(first.path, record_of("smugglers-cove"))
    first.keep(record_of("smugglers-cove", "play sword"))
    second.keep(record_of("smugglers-cove", "play relic"))
    assert {Record.load(path).moves[0][1] for path in unfinished()} == {"play sword", "play relic"}
    assert "Something else has changed" in second.notices[0]


def test_a_home_that_cannot_be_written_is_done_without(home):
    home.write_text("in the way")
    keeper = Autosave()
    keeper.keep(record_of("elements"))
    assert Record.load(keeper.path).setup.box.name == "elements"
    assert str(keeper.path) in keeper.notices[0]


def test_a_file_that_is_gone_is_not_offered(home, tmp_path):
    Autosave().move_to(tmp_path / "game.json", record_of("elements"))
    assert unfinished() == [(tmp_path / "game.json").resolve()]
    (tmp_path / "game.json").unlink()
    assert unfinished() == []


@pytest.mark.parametrize("notes", [{}, {"bots": 3}, {"bots": [None]}, {"bots": [None, {}]}, {"bots": [None, "wily"]}])
def test_a_record_with_other_notes_seats_one_person_first(notes):
    record = Record.of(foredeck.new_game("elements", seed=1), ["\x1b", "Ada"], notes)
    assert resumed_players(record, Seating()) == [
        Player(name="Player 1", person=True),
        Player(name="Ada", person=False, bot="medium"),
    ]


def test_a_record_cannot_run_a_file(cli):
    (cli.folder / "sly.py").write_text("open('ran', 'w').close()")
    Record.of(foredeck.new_game("elements", seed=1), table={"bots": [None, "sly.py:Bot"]}).save(
        cli.folder / "game.json"
    )
    assert "give --bots FILE.py:Class again" in cli.run("play", "--resume", "game.json", typed="1\n")
    assert not (cli.folder / "ran").exists()
    assert Record.load(cli.folder / "game.json").table["bots"] == [None, "medium"]
