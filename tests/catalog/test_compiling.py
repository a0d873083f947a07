"""A rules file that is played a lot is compiled behind the scenes, and nothing changes but its speed."""

import shutil
import sys
import time
from inspect import isfunction

import pytest

import foredeck
from foredeck.catalog import compiling
from foredeck.catalog.compiling.builds import Build
from foredeck.catalog.modules import blame
from foredeck.catalog.shelf import find_game
from foredeck.engine import Game
from foredeck.engine.quickening import attributes_of, quickened
from foredeck.lab.totals import RandomGames
from tests.adapters.tables import RULES_FILES

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32" or not shutil.which("cc"), reason="It needs a C compiler."),
]

RULES = """\
from foredeck.engine import Box, Game, Step, a_number, verb
from foredeck.engine.standard import STANDARD

COUNT = verb("count", a_number(1, 2))
COUNTING = Step("count", COUNT)
GOAL = 9


class Counting(Game):
\tbox = Box("counting", players=(2, 3), pack=STANDARD, steps=[COUNTING], endings=["goal"])

\tdef __init__(self, setup):
\t\tsuper().__init__(setup)
\t\tself.total = self.counter("total", 0, 99)
\t\tself.afterwards = [self.judge]

\tdef begin_turn(self):
\t\tself.ask(COUNTING, self.active)

\tdef moves(self, seat):
\t\treturn (COUNT.of(number) for number in (1, 2))

\tdef apply(self, seat, move):
\t\tself.add_to(self.total, move.number)
\t\tself.then(self.afterwards[0], seat)

\tdef judge(self, seat):
\t\tif self.total.value >= GOAL:
\t\t\tself.win(seat, "goal")
\t\tself.end_turn()

\tdef sums(self, cards):
\t\treturn 1 << len(cards), -len(cards) // 3, 1 if cards else 0.5, GOAL

\tdef misspelt(self):
\t\treturn self.totl

\tdef for_ever(self, named):
\t\treturn self.for_ever(named=named) if named else self.for_ever(named)

\tdef spin(self):
\t\twhile self.over:
\t\t\tpass
"""


def switch_on(patch, cache):
    patch.delenv(compiling.SETTING)
    patch.setenv("FOREDECK_CACHE", str(cache))
    patch.setattr(compiling, "BUSY", 50)
    patch.setattr(compiling, "mode", lambda: "compiled")  # it works on the plain engine too, for little gain


@pytest.fixture
def switched_on(monkeypatch, tmp_path):
    switch_on(monkeypatch, tmp_path / "cache")


def written(folder, text):
    (file := folder / "règles de jeu.py").write_text(text, "utf-8", newline="\r\n")
    return file


def play_until_settled(file):
    """Returns a game that was made before that, and has been played on all the while."""
    entry = find_game(file)
    games, waiting = RandomGames(entry.any_setup()), quickened(entry.rules).moves
    before = games.play(1, 0, 1, 1).figures()
    while quickened(entry.rules).moves is waiting:
        time.sleep(0.05)
        assert games.play(1, 0, 1, 1).figures() == before
    assert games.play(1, 0, 1, 1).figures() == before
    return games.game


def compiled_in(game):
    return {name for name, value in vars(type(game)).items() if callable(value) and not isfunction(value)}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    with pytest.MonkeyPatch.context() as patch:
        switch_on(patch, folder / "cache")
        return play_until_settled(written(folder, RULES)), folder


def test_methods_are_compiled_while_games_go_on_but_not_one_that_the_watchdog_may_have_to_stop(built):
    game, folder = built
    assert compiled_in(game) >= {"begin_turn", "moves", "apply", "judge", "sums"}
    assert "spin" not in compiled_in(game)
    assert [file.suffix for file in (folder / "cache" / "rules").iterdir()] == [".so"]


def test_numbers_stay_pythons(built):
    game, _ = built
    assert repr(game.sums([0] * 100)) == repr((2**100, -34, 1, 9))


def test_an_error_names_the_designers_line(built):
    game, _ = built
    with pytest.raises(AttributeError) as error:
        game.misspelt()
    assert blame(error.value).startswith("règles de jeu.py, line 36: AttributeError: 'Counting' object")


@pytest.mark.parametrize("named", [False, True])
def test_endless_recursion_is_an_error_and_no_crash(built, named):
    with pytest.raises(RecursionError):
        built[0].for_ever(named)


def test_another_version_shares_the_build_but_not_the_numbers(built, monkeypatch):
    first, folder = built
    switch_on(monkeypatch, folder / "cache")
    monkeypatch.setattr(Build, "_start", lambda _: pytest.fail("It was built again."))
    game = play_until_settled(written(folder, RULES.replace("GOAL = 9", "GOAL = 7")))
    assert "sums" in compiled_in(game)
    assert (first.sums([])[-1], game.sums([])[-1]) == (9, 7)

    monkeypatch.setattr(sys.modules[type(game).__module__], "GOAL", 5)
    assert game.setup.blank().sums([])[-1] == 5


@pytest.mark.long
def test_a_build_that_plays_differently_is_not_used(switched_on, tmp_path):
    telling = "self.announce('in', number=len(sys._getframe().f_code.co_name))\n\t\tself.end_turn()"
    game = play_until_settled(written(tmp_path, "import sys\n" + RULES.replace("self.end_turn()", telling)))
    assert "judge" not in compiled_in(game)
    assert "plays differently" in Build(game.setup.rules).log.read_text()


def test_the_file_runs_as_it_is_if_the_build_fails(switched_on, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    game = play_until_settled(written(tmp_path, RULES))
    assert "judge" not in compiled_in(game)
    build = Build(game.setup.rules)
    assert build.log.read_text()
    assert not build.is_coming()  # nor is it tried at every start


@pytest.mark.parametrize("damaged", [False, True])
def test_the_file_runs_as_it_is_if_the_cache_is_no_good(switched_on, tmp_path, damaged):
    file = written(tmp_path, RULES)
    if damaged:
        (tmp_path / "cache" / "rules").mkdir(parents=True)
        Build(find_game(file).rules).file.write_text("not a library")
    else:
        (tmp_path / "cache").write_text("not a folder")
    assert "judge" not in compiled_in(play_until_settled(file))


@pytest.mark.long
@pytest.mark.parametrize("example", RULES_FILES, ids=lambda file: file.stem)
def test_every_example_compiles(switched_on, tmp_path, example):
    shutil.copytree(example.parent, tmp_path / "examples")
    assert "moves" in compiled_in(play_until_settled(tmp_path / "examples" / example.name))


def test_a_game_is_still_one_of_its_rules(tmp_path):
    game = foredeck.new_game(written(tmp_path, RULES))
    assert isinstance(game, game.setup.rules)
    assert find_game(type(game)).rules is game.setup.rules
    assert attributes_of(game)["total"] is game.total


def test_rules_that_look_at_their_own_attributes_find_them():
    class Looking(Game):
        def remember(self):
            self.kept = 1
            return vars(self)

    assert quickened(Looking).__slots__ == []
