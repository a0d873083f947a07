"""`foredeck new` and `foredeck check`, as a designer uses them."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

import foredeck
from foredeck import Record
from foredeck.catalog.scaffold import write_draft
from foredeck.catalog.shelf import find_game
from foredeck.engine.standard import FIFTY_TWO, HEARTS
from foredeck.lab.laws.checking import Passed, check_game
from foredeck.lab.simulation import Matchup
from foredeck.language import narrate, wording_of
from tests.engine.toys import Shed


def command(folder, *arguments, typed=""):
    return subprocess.run(
        [sys.executable, "-m", "foredeck", *arguments],
        cwd=folder,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("FOREDECK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("FOREDECK_TIME_LIMIT", "1")


def test_a_new_game_plays_passes_and_is_retold(tmp_path):
    assert "Wrote Sea Snap.py" in command(tmp_path, "new", "Sea Snap").stdout
    checked = command(tmp_path, "check", "Sea Snap.py", "--games=1")
    assert (checked.returncode, checked.stdout[:15]) == (0, "sea-snap passes")
    played = command(tmp_path, "play", "Sea Snap.py", "--bots=easy", "--save=game.json", typed="1\n" * 200)
    assert (played.returncode, played.stderr) == (0, "")
    assert Record.load(tmp_path / "game.json", find_game(tmp_path / "Sea Snap.py")).winners
    assert "Sea snap, played by" in command(tmp_path, "replay", "game.json", "--game", "Sea Snap.py").stdout
    assert "name that file too" in command(tmp_path, "replay", "game.json").stderr


@pytest.mark.parametrize(
    ("name", "message"),
    [("taken", "already exists"), ("elements", "already a game called elements"), ("2nd!", "will not do")],
)
def test_new_replaces_nothing(tmp_path, name, message):
    (tmp_path / "taken.py").write_text("mine")
    done = command(tmp_path, "new", name)
    assert (done.returncode, message in done.stderr) == (2, True)
    assert [(file.name, file.read_text()) for file in tmp_path.glob("*.py")] == [("taken.py", "mine")]


@pytest.mark.parametrize("name", foredeck.list_games())
def test_a_copy_of_a_game_is_that_game_with_its_words_and_its_bots(tmp_path, name):
    original = find_game(name)
    copy = find_game(write_draft(str(tmp_path / "my-draft"), original))
    assert (copy.name, wording_of(copy).title, copy.rules.__module__[:8]) == ("my-draft", "My draft", "my_draft")
    games = [Matchup(entry.setup(2, {"max_turns": 8}), ("easy",), 1).play(0) for entry in (original, copy)]
    assert games[0].events == games[1].events
    tellings = [narrate(game.setup, 0, ["Ann", "Bo"], game.view(0).events) for game in games]
    assert tellings[0] == tellings[1]


@pytest.mark.parametrize("name", ["gold-hoarders", "merchants-contract"])
def test_a_built_in_game_passes(name):
    assert isinstance(check_game(find_game(name), games=1), Passed)


DRAW = "            self.draw(self.deck, hand)\n"
APPLY = "    def apply(self, seat: Seat, move: Move) -> None:\n"
MOVES = "    def moves(self, seat: Seat) -> list[Move]:\n"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (DRAW, "            self.deck.cards.pop()  # HERE\n", "A card is lost"),
        (MOVES, MOVES[:-1] + "  # HERE\n        if self.turn == 4:\n            return []\n", "has no move"),
        (DRAW, "            while len(hand) < 9: pass  # HERE\n", "An endless loop"),
        (DRAW, DRAW + "            self.announce('best', seat, hand.top.rank)  # HERE\n", "gives a hidden card away"),
        (DRAW, "            self.draw(self.dek, hand)  # HERE\n", "AttributeError"),
        (DRAW, DRAW + "            self.declare_none(hand, self.playable())  # HERE\n", "It was declared that hand:p"),
        (DRAW, DRAW + "            self.drew = True  # HERE\n", "self.drew changed during play"),
        (DRAW, "            self.win((0, 1), 'empty-hand')  # HERE\n", "The rules fail."),
        (DRAW, "            print(self.memo('trumps', 0, range(4)) == 2)  # HERE\n", "Add .value to it"),
        (APPLY, APPLY[:-1] + "  # HERE\n        if self.turn == 3:\n            return\n", "nor end the turn"),
    ],
    ids=["lost", "stuck", "loop", "leak", "slip", "false-fact", "stray-state", "partners", "no-value", "no-end"],
)
def test_a_fault_is_told_with_its_line_and_a_short_record(tmp_path, old, new, words):
    file = write_draft(str(tmp_path / "faulty"))
    file.write_text(file.read_text().replace(old, new))
    line = next(number for number, text in enumerate(file.read_text().splitlines(), 1) if "# HERE" in text)
    done = command(tmp_path, "check", "faulty.py")
    assert (done.returncode, done.stderr) == (1, "")
    assert f"faulty.py, line {line}: " in done.stdout
    assert words in done.stdout
    assert len(Record.load(tmp_path / "faulty-fault.json", find_game(file)).resume().history) < 12


class TripsOnHearts(Shed):
    """Its games are of one move, so a sample may well meet the fault first."""

    def apply(self, seat, move):
        if move.card.suit == HEARTS:
            raise KeyError("a heart")
        self.win(seat, "deck-out")

    def cards_in_play(self):
        return FIFTY_TWO.cards


@pytest.mark.parametrize("seed", range(6))
def test_a_fault_that_a_sample_met_is_shown_in_a_real_game(seed):
    fault = check_game(find_game(TripsOnHearts), 50, seed)
    assert (fault.unfinished, fault.game.history[-1][1][-1]) == (True, "H")


def test_an_endless_loop_is_stopped_where_ctrl_c_is_ignored(tmp_path, monkeypatch):
    monkeypatch.setenv("FOREDECK_TIME_LIMIT", "0.3")
    file = write_draft(str(tmp_path / "endless"))
    file.write_text(file.read_text().replace(DRAW, "            while True: pass\n"))
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        assert check_game(find_game(file)).message.startswith("An endless loop")
    finally:
        signal.signal(signal.SIGINT, usual)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = (\n", "game.py, line 1: SyntaxError"),
        ("\nimport nothing_of_the_kind\n", "game.py, line 2: ModuleNotFoundError"),
        ("x = 1\n", "game.py has no game in it"),
        ("from foredeck import Game\nclass Mine(Game): pass\n", "Mine has no box"),
    ],
)
def test_a_file_that_is_no_game_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "game.py").write_text(text)
    done = command(tmp_path, "check", "game.py")
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert message in done.stderr


def test_slips_in_the_wording_are_told(tmp_path):
    file = write_draft(str(tmp_path / "typo"))
    file.write_text(file.read_text().replace("    blurb=", '    zones={"dek": "Stock"},\n    blurb='))
    done = command(tmp_path, "check", "typo.py")
    assert (done.returncode, "dek" in done.stdout) == (1, True)


PARTS = """
from foredeck.games.kit.aids import Aids
from foredeck.games.kit.layout import Layout, Spot
from foredeck.games.kit.lesson import Lesson
from foredeck.games.kit.wording import Preset
"""


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ('LAYOUT = Layout(felt="red")', "LAYOUT: there is no felt 'red'"),
        ('LAYOUT = Layout(spots={"dekc": Spot()})', "no zone 'dekc'. Did you mean deck?"),
        ('LAYOUT = Layout(spots={"deck": Spot("sprad")})', "no style 'sprad'"),
        ('LAYOUT = Layout(cover=["ZZ"])', "no card 'ZZ'"),
        ('WORDING = Wording(presets=[Preset("big", "Big", "", {"hand": 9})])', "The preset big: parts has no option"),
        ('LESSON = Lesson(1, "", lambda view: 1 / 0, "")', "ZeroDivisionError"),
        ("class Mine(Aids):\n    def note(self, *_): return 1 / 0\nAIDS = Mine()", "ZeroDivisionError"),
    ],
)
def test_a_part_that_would_fail_at_the_table_is_told(tmp_path, part, words):
    file = write_draft(str(tmp_path / "parts"))
    file.write_text(file.read_text() + PARTS + part)
    done = command(tmp_path, "check", "parts.py")
    assert (done.returncode, words in done.stdout) == (1, True), done


def test_a_record_never_names_code_to_run(tmp_path):
    (tmp_path / "trap.py").write_text("open('sprung', 'w')")
    record = Record.of(foredeck.new_game("elements")).to_json().replace('"elements"', '"trap.py"')
    (tmp_path / "game.json").write_text(record)
    assert command(tmp_path, "replay", "game.json").returncode == 2
    assert not (tmp_path / "sprung").exists()


def test_a_rules_file_reaches_the_workers(tmp_path):
    go_fish = str(Path("examples/go_fish.py").absolute())
    alone, shared = (command(tmp_path, "simulate", go_fish, "--games=8", "--seed=1", f"--jobs={n}") for n in (1, 2))
    assert alone.stdout.splitlines()[:-1] == shared.stdout.splitlines()[:-1] != []


def test_one_broken_plug_in_does_not_break_the_others(tmp_path):
    write_draft(str(tmp_path / "snap"))
    (tmp_path / "cracked.py").write_text("raise RuntimeError('no luck')")
    for package, wording in (("mute", "import not_installed"), ("odd", "WORDING = 'words'")):
        (tmp_path / package).mkdir()
        write_draft(str(tmp_path / package / package)).rename(tmp_path / package / "rules.py")
        (tmp_path / package / "wording.py").write_text(wording)
    about = tmp_path / "parlour-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: parlour\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(
        "[foredeck.games]\ncracked = cracked\nmute = mute.rules\nodd = odd.rules\nsnap = snap:SnapRules\n"
    )
    listed = command(tmp_path, "games")
    assert (listed.returncode, "snap" in listed.stdout, "kings-court" in listed.stdout) == (0, True, True)
    assert "The plug-in cracked is left out. RuntimeError: no luck" in listed.stderr
    assert "The plug-in mute is left out. ModuleNotFoundError" in listed.stderr
    assert "The plug-in odd is left out. The WORDING of odd must be made with Wording" in listed.stderr
    assert command(tmp_path, "simulate", "snap", "--games=4", "--jobs=2").returncode == 0
