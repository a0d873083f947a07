"""`games`, `rules` and `replay`, and bad input to those and to `play`."""

import json
import random

import pytest

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.formats.records import Record
from foredeck.language import narrate, wording_of
from tests.terminal.driver import PATIENCE


@pytest.fixture
def game(cli):
    game, chance = foredeck.new_game("merchants-contract", seed=3), random.Random(1)
    while game.to_move:
        game.play(game.to_move[0], chance.choice(game.legal_moves(game.to_move[0])))
    Record.of(game, ["Ada", "Ben"]).save(cli.folder / "game.json")
    return game


def test_games_lists_them_all_without_loading_what_it_does_not_need(cli):
    out, imports = cli.start("games", PYTHONPROFILEIMPORTTIME="1").communicate("", PATIENCE)
    assert [line.partition(":")[0] for line in out.splitlines()] == foredeck.list_games()
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "foredeck.terminal.game_pages" in loaded
    assert not loaded & {"rich.console", "prompt_toolkit", "fastapi"}


def test_help_and_usage_are_plain_lines_for_a_screen_reader(cli):
    told = cli.run("play", "-h") + cli.refuse("play", "--players", "three")
    assert ("--position FILE" in told, "'three'" in told, told.isascii()) == (True, True, True)


def test_rules_has_the_credit_each_ruling_and_each_option(cli):
    out, entry = cli.run("rules", "The King's Court"), find_game("kings-court")
    assert "Trever Bierschbach" in out
    assert all(text in out for text in wording_of(entry).rulings.values())
    assert all(option.name in out for option in entry.box.options)


@pytest.mark.parametrize(("flags", "seat"), [([], None), (["--seat", 2], 1)])
def test_replay_reads_the_events_alone(cli, game, flags, seat):
    data = json.loads((cli.folder / "game.json").read_text()) | {"seed": 99, "moves": []}
    (cli.folder / "game.json").write_text(json.dumps(data), "utf-16")
    told = [line for line in cli.run("replay", "game.json", *flags).splitlines()[1:] if not line.startswith("Turn ")]
    lines = narrate(game.setup, seat, ["Ada", "Ben"], game.events)
    assert told == [line.text for line in lines if line.kind != "aside"]


def test_replay_gives_the_final_position_and_the_winners(cli, game):
    summary = json.loads(cli.run("replay", "game.json", "--json"))
    assert (summary["position"], summary["winners"]) == (game.position(), list(game.winners))


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("play kings-cuort", "Did you mean kings-court?"),
        ("play elements --players 9 --save game.json", "2 to 8 players, not 9"),
        ("play elements --set go_agin=yes --save game.json", "Did you mean go_again?"),
        ("play elements --bots meduim --save game.json", "Did you mean medium?"),
        ("play elements --seat 3", "the seats are 1 to 2"),
        ("play elements --players 2 --people 3", "3 people for 2 seats"),
        ("play elements --pace nan", "from 0 to 10"),
        ("play elements --save letter.txt", "left as it is"),
        ("play elements --save cut.json", "cut short"),
        ("play elements --save nowhere/game.json", "Cannot write"),
        ("play elements --position game.json", "not a position"),
        ("play elements --rules letter.txt", "letter.txt, line 1"),
        ("play --resume", "no unfinished game"),
        ("play --resume game.json --seed 4", "another seed"),
        ("play --resume edited.json", "cannot be resumed"),
        ("replay cut.json", "cut short"),
        ("replay game.json --seat 0", "the seats are 1 to 2"),
        ("check mine", "Did you mean mine.py?"),
        ("rules elemnts", "Did you mean elements?"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(cli, game, command, message):
    record = (cli.folder / "game.json").read_text()
    (cli.folder / "letter.txt").write_text("Dear Ada")
    (cli.folder / "mine.py").touch()
    (cli.folder / "cut.json").write_text(record[: record.index('"events"')])
    (cli.folder / "edited.json").write_text(record.replace('"seed": 3', '"seed": 4'))
    assert message in cli.refuse(*command.split())
