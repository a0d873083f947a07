"""Playing by a trained file: the network, the levels, and files that no longer fit."""

import json
import pickle
import shutil

import numpy as np
import pytest

import foredeck
from foredeck import ForedeckError
from foredeck.bots import chances, hint, new_bot
from foredeck.bots.levels import check_bot, notes_on
from foredeck.bots.trained.files import Trained
from foredeck.lab.training.self_play import Tables, picks
from tests.bots.tables import choices, decisions
from tests.bots.training import opinionated, stored, write
from tests.manual import ROOT

EXAMPLES = ROOT / "examples"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FOREDECK_HOME", str(tmp_path / "home"))


@pytest.fixture
def rules(tmp_path):
    """A rules file of one's own."""
    return shutil.copy(EXAMPLES / "whist.py", tmp_path / "whist.py")


def setup_of(game, players=None):
    return foredeck.new_game(game, players).setup


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("game", [EXAMPLES / "beacons.py", EXAMPLES / "whist.py", "kings-court"], ids=str)
def test_the_network_that_plays_is_the_one_that_learnt(game):
    model, generator = opinionated(setup_of(game)), np.random.default_rng(1)
    network, tables = Trained.of(stored(model), model.features).policy.network, Tables(model.features, generator)
    for _ in range(8):
        faced = tables.choices(lambda *_: None)
        done = model.forward(faced)
        inputs, count = bytearray(faced.inputs[0]), faced.counts[0]
        scores = np.array(network.scores(inputs, faced.actions[:count].tolist()))
        assert scores - np.logaddexp.reduce(scores) == pytest.approx(done.log_odds[:count], abs=0.03)
        scale = model.scales.outlook
        assert (network.outlook(inputs) - scale.mean) / scale.spread == pytest.approx(done.outlook[0], abs=0.03)
        tables.act(faced.actions[picks(faced, done.log_odds, generator)])


def test_a_level_plays_by_the_file_only_where_that_has_earned_its_place(rules):
    game, named = foredeck.new_game(rules, seed=1), rules.with_name("named.bot")

    def played():
        levels = {"advisor": ("medium", 0), "easy": ("easy", 2), "medium": ("medium", 2), "hard": ("hard", 2)}
        return {use: choices(game, *level, seeds=5) for use, level in levels.items()}

    untrained, model = played(), opinionated(game.setup)
    trained = choices(game, str(write(model, named)), seeds=5)
    assert played() == untrained
    assert trained not in untrained.values()
    for uses in [(), ("advisor",), ("advisor", "medium"), ("advisor", "medium", "hard")]:
        write(model, uses=uses)
        assert played() == untrained | dict.fromkeys(uses, trained)


def test_after_an_edit_it_is_stale_if_it_fits_and_set_aside_if_not(rules):
    def told():
        game = foredeck.new_game(rules, seed=1)
        return " ".join(notes_on(["medium"], game.setup)), choices(game, "medium", 0)

    _, untrained = told()
    path = write(opinionated(setup_of(rules)))
    note, trained = told()
    assert note == "The medium and hard bots play as trained, by whist.bot."
    rules.write_bytes(rules.read_bytes().replace(b"\n", b"\r\n"))
    assert told() == (note, trained)
    edit(rules, "class Whist(", "UNUSED = 1\nclass Whist(")
    assert "stale" in told()[0]
    assert told()[1] == trained != untrained
    edit(rules, "super().__init__(setup)\n", "super().__init__(setup)\n        self.tin = self.counter('tin', 0, 1)\n")
    note, moves = told()
    assert "set aside" in note
    with pytest.raises(ForedeckError, match="other cards, zones or moves"):
        check_bot(str(path), setup_of(rules))
    path.unlink()
    assert told() == ("", moves)


def changed(**fields):
    def change(text):
        file = json.loads(text)
        file["bots"][0] |= fields
        return json.dumps(file).encode()

    return change


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: b"", "not a bot"),
        (pickle.dumps, "not a bot"),
        (lambda text: text[: len(text) // 2].encode(), "cut short"),
        (lambda text: text.replace('"version": 1', '"version": 2').encode(), "version 2"),
        (lambda text: text.replace('"kuhn-poker"', '"snap"').encode(), "snap"),
        (lambda text: text.replace('"trunk": "', '"trunk": "AAAAAAAA').encode(), "damaged"),
        (changed(layers={"trunk": "é"}), "damaged"),
        (changed(temperature=0), "damaged"),
        (changed(players=3), "no bot for 2"),
    ],
)
def test_a_damaged_file_is_refused_if_named_and_otherwise_leaves_the_bots_untrained(tmp_path, damage, cause):
    game = foredeck.new_game(shutil.copy(EXAMPLES / "kuhn_poker.py", tmp_path))
    untrained, path = choices(game, "medium", 2), write(opinionated(game.setup))
    path.write_bytes(damage(path.read_text()))
    with pytest.raises(ForedeckError, match=cause):
        check_bot(str(path), game.setup)
    (note,) = notes_on(["medium"], game.setup)
    assert cause in note
    assert "untrained" in note
    assert choices(game, "medium", 2) == untrained


@pytest.mark.slow
@pytest.mark.parametrize("name", ["beacons.py", "liars_dice.py", "smugglers-cove", "merchants-contract"])
def test_games_that_a_seat_cannot_tell_apart_get_the_same_moves_and_hints(name, tmp_path):
    game = foredeck.new_game(shutil.copy(EXAMPLES / name, tmp_path) if "." in name else name, seed=1)
    write(opinionated(game.setup))
    for view, _ in zip(decisions(game), range(4), strict=False):
        twin, names = view.sample(1).view(view.seat), "ABCD"[: game.players]
        for level in ("medium", "hard"):
            bot = new_bot(level, 1, 8)
            assert pickle.loads(pickle.dumps(bot)).choose(twin) == bot.choose(view)
        assert hint(twin, names, 1, 4) == hint(view, names, 1, 4)
        assert all(0 <= chance <= 1 for chance in chances(game.view(None), 12, 1))
