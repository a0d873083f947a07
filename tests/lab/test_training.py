"""`foredeck train`: what it learns, whom it may replace, and the command."""

import json
import os
import shutil
import signal
import subprocess

import numpy as np
import pytest

import foredeck
from foredeck.bots.levels import notes_on
from foredeck.bots.trained.files import Trained, stored_in
from foredeck.engine import Box, Step, a_choice, verb
from foredeck.engine.standard import STANDARD
from foredeck.lab.training.matches import Contender, Match, Score
from foredeck.lab.training.self_play import Tables
from foredeck.lab.training.trials import Trials
from foredeck.lab.training.words import result
from tests.bots.toys import WAGERING, Nim, Roshambo, TeamNim, Toy, Wager
from tests.bots.training import opinionated, stored, taught, write
from tests.manual import ROOT, run
from tests.terminal.conftest import cli
from tests.terminal.driver import COMMAND, PATIENCE

__all__ = ["cli"]

SAY, WAIT, YIELD = verb("say", a_choice("low", "high")), verb("wait"), verb("yield")
SAYING, WAITING = Step("say", SAY), Step("wait", WAIT, YIELD)


class Whisper(Toy):
    """All win if each says rightly whether its card is high."""

    box = Box("whisper", players=(1, 2), pack=STANDARD, steps=[SAYING], endings=["said"], kind="cooperative")

    def __init__(self, setup):
        super().__init__(setup)
        self.hand = self.hands("hand")

    def set_up(self):
        super().set_up()
        for hand in self.hand:
            self.draw(self.deck, hand)

    def begin_turn(self):
        self.ask(SAYING, self.active)

    def moves(self, seat):
        return [SAY.of("low"), SAY.of("high")]

    def apply(self, seat, move):
        if (move.choice == "high") != (self.hand[seat].top.index >= 5):
            self.finish([], "said")
        elif seat == self.seats[-1]:
            self.finish(self.seats, "said")
        self.end_turn()


class Standoff(Toy):
    """Whoever ends the game loses it."""

    box = Box("standoff", players=(2, 2), pack=STANDARD, steps=[WAITING], endings=["yielded"])

    def begin_turn(self):
        self.ask(WAITING, self.active)

    def moves(self, seat):
        return [WAIT.of(), YIELD.of()]

    def apply(self, seat, move):
        if move.verb is YIELD:
            self.win(1 - seat, "yielded")
        self.end_turn()


class Bank(Wager):
    """To be bold scores more on average, and loses half the time."""

    box = Box("bank", players=(1, 1), pack=STANDARD, steps=[WAGERING], endings=["won"], kind="solo")

    def apply(self, seat, move):
        score = 5 if move.choice != "bold" else (4, 10)[self.deck.top.index % 2]
        self.finish(self.seats if score >= 5 else [], "won", scores=score)

    def payoff(self, seat, winners):
        return self.final_scores[0] if self.final_scores else 0

    def payoff_range(self):
        return 0, 10


def first_odds(game, rounds):
    model = taught(game.setup, rounds)
    odds = Trained.of(stored(model), model.features).policy.facing(game.view(game.to_move[0])).odds()
    return {move.text: share for move, share in odds.items()}


@pytest.mark.parametrize(
    ("rules", "options", "best"),
    [
        (Nim, {"heap": 7}, "take 3"),
        (TeamNim, {"heap": 5}, "take 1"),
        (Wager, {}, "wager bold"),
        (Bank, {}, "wager safe"),
        (Standoff, {"max_turns": 1}, "yield"),
    ],
)
def test_it_learns_the_best_move_and_would_rather_lose_than_stall(rules, options, best):
    assert first_odds(foredeck.new_game(rules, options=options), 24)[best] > 0.7


def test_it_mixes_in_a_step_taken_together():
    assert min(first_odds(foredeck.new_game(Roshambo), 24).values()) > 0.2


@pytest.mark.parametrize("players", [1, 2])
def test_it_reads_its_card_alone_or_with_a_partner(players):
    setup = foredeck.new_game(Whisper, players).setup
    bot = stored(taught(setup, 20), temperature=0.25)
    score = Match(setup, Contender("medium", bot), Contender("random"), 600).play(range(40))
    assert np.mean(score.ours) > 0.6
    assert score.won


def test_a_higher_score_with_fewer_wins_loses_a_match():
    setup = foredeck.new_game(Bank).setup
    bot = stored(taught(setup, 24), temperature=0.25)
    score = Match(setup, Contender("random"), Contender("medium", bot), 600).play(range(400))
    assert np.mean(score.ours) > np.mean(score.theirs)
    assert score.lost
    assert "where they win 100% and score 5.0" in result(setup, score, briefly=True)


@pytest.mark.parametrize(("rules", "players", "sides"), [(TeamNim, 4, [{0, 2}, {1, 3}]), (Nim, 3, [set()])])
def test_partners_are_found_so_that_a_match_seats_them_together(rules, players, sides):
    match = Match(foredeck.new_game(rules, players).setup, Contender("random"), Contender("random"), 600)
    assert set(match.play(range(10)).side(players)) in sides


def test_the_gradient_is_the_slope_of_the_loss():
    model, generator = opinionated(foredeck.new_game(ROOT / "examples/beacons.py").setup), np.random.default_rng(2)
    choices = Tables(model.features, generator).choices(lambda *_: None)

    def loss(step):
        before = model.weights.copy()
        model.weights += step
        done = model.forward(choices)
        model.weights[:] = before
        return float(done.outlook.sum() - done.log_odds[choices.starts].sum())

    done = model.forward(choices)
    by_score = np.exp(done.log_odds)
    by_score[choices.starts] -= 1
    model.backward(done, by_score, np.ones_like(done.outlook))
    for name, slopes in model.slopes.items():
        step = np.zeros_like(model.weights)
        model._views(step)[name][:] = slopes / np.linalg.norm(slopes) * 0.002
        assert loss(step) - loss(-step) == pytest.approx(2 * step @ model.gradient, rel=0.05), name


class Results:
    """A crew whose matches come out as a test says: how many of 20 deals are won against each rival."""

    size = 1

    def __init__(self, **wins):
        self.wins = wins

    def pace(self, setup):
        return 0.1

    def play(self, match):
        rival = match.theirs.level if match.theirs.trained is None else "itself"
        ours = [0.5] * self.wins.get(rival, 10) + [-0.5] * (20 - self.wins.get(rival, 10))
        hurried = 100 * ((match.theirs.seconds or 1) < 0.1)
        theirs, leads = [-each for each in ours], [2 * each for each in ours]
        return Score(ours, theirs, leads, stalled=self.wins.get("stalled", 0), choices=100, hurried=hurried)


@pytest.mark.parametrize(
    ("wins", "seconds", "uses"),
    [
        ({}, 600, set()),
        ({"random": 20, "medium": 11}, 600, {"advisor"}),
        ({"random": 20, "medium": 20, "hard": 11}, 600, {"advisor", "medium"}),
        ({"random": 20, "medium": 20, "hard": 11}, 1, {"advisor", "medium"}),  # a hurried medium says nothing of hard
        ({"random": 20, "medium": 20, "hard": 20}, 600, {"advisor", "medium", "hard"}),
        ({"random": 20, "medium": 20, "hard": 20, "itself": 20}, 600, {"advisor", "medium", "hard", "search"}),
        ({"random": 20, "medium": 20, "hard": 20, "stalled": 30}, 600, set()),
    ],
)
def test_it_replaces_only_what_it_beats(wins, seconds, uses):
    setup = foredeck.new_game(Nim).setup
    trials = Trials(Results(**wins), setup, seconds, stored(opinionated(setup), uses=()))
    trials.set_temperature()
    trials.against_untrained()
    assert set(trials.bot.uses) == uses


def test_however_short_the_run_a_rival_has_a_quarter_of_its_time():
    setup = foredeck.new_game(Nim).setup
    trials = Trials(Results(medium=20), setup, 0.01, stored(opinionated(setup), uses=()))
    trials.against_untrained()
    assert trials.limits == {"medium": 0.1 / 4, "hard": 0.25 / 4}


@pytest.fixture
def kuhn(cli):
    return shutil.copy(ROOT / "examples/kuhn_poker.py", cli.folder / "kuhn.py")


@pytest.mark.slow
@pytest.mark.long
def test_a_run_goes_on_from_its_file_and_ctrl_c_keeps_the_better_bot(cli, kuhn):
    path = write(opinionated(foredeck.new_game(kuhn).setup), uses=())
    command, pipes = [*COMMAND, "train", kuhn, "--seed=1", "--jobs=2"], subprocess.PIPE
    with subprocess.Popen(command, env=cli.env, text=True, stdout=pipes, stderr=pipes, process_group=0) as job:
        assert "Going on from" in next(line for line in job.stderr if "kuhn.bot" in line)
        assert any(" games" in line for line in job.stderr)
        os.killpg(job.pid, signal.SIGINT)
        report, progress = job.communicate(timeout=PATIENCE)
    assert job.returncode == 0
    assert "Traceback" not in progress
    assert all(words in report for words in ("the earlier bot", "random", "the untrained medium", "95% intervals"))
    (kept,) = stored_in(path).bots
    assert (kept.decisions == 1) == ("earlier bot is kept" in report)


@pytest.mark.slow
@pytest.mark.long
def test_a_seed_repeats_a_run_and_only_the_games_own_file_changes_its_levels(cli, kuhn):
    def train(*more):
        job = cli.start("train", kuhn, "--decisions=12000", "--jobs=2", "--seed=1", *more)
        return job.communicate(timeout=3 * PATIENCE)[0]

    assert "Name that file" in train("--out=mine.bot")
    assert notes_on(["medium"], foredeck.new_game(kuhn).setup) == []
    assert "kuhn.bot" in train()
    assert "kuhn.bot" in notes_on(["medium"], foredeck.new_game(kuhn).setup)[0]
    (named,), (own,) = (stored_in(cli.folder / name).bots for name in ("mine.bot", "kuhn.bot"))
    assert named.layers == own.layers


def test_a_file_is_a_bot_in_the_terminal_and_the_lab_but_not_for_another_game(kuhn, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOREDECK_HOME", str(tmp_path / "home"))
    write(opinionated(foredeck.new_game(kuhn).setup), tmp_path / "Mine.bot")
    with pytest.raises(foredeck.ForedeckError, match="trained for the game"):
        run("play", "elements", "--bots=Mine.bot")
    assert not (tmp_path / "home").exists()
    assert "(Mine.bot bot)" in run("play", kuhn, "--bots=Mine.bot", "--plain", typed="1\n" * 9)
    summary = json.loads(run("simulate", kuhn, "--bots=Mine.bot,random", "--games=4", "--jobs=1", "--json"))
    assert summary["bots"] == ["Mine.bot", "random"]


@pytest.mark.parametrize(
    ("out", "cause"),
    [("notes.txt", "left as it is"), ("nowhere/mine.bot", "no folder"), ("kuhn.py", "cannot be named")],
)
def test_it_writes_over_nothing_but_its_own_bot(kuhn, tmp_path, out, cause):
    (tmp_path / "notes.txt").write_text("Buy salt.")
    with pytest.raises(foredeck.ForedeckError, match=cause):
        run("train", kuhn, "--out", tmp_path / out)
