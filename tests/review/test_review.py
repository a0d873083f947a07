"""What a review may and may not claim. Budgets are counts of simulations, so every run is the same."""

import json
import pickle
import shutil
from itertools import pairwise

import pytest

import foredeck
from foredeck.bots.loop import play_on
from foredeck.engine import Box, Game, Step, a_number, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD
from foredeck.formats.records import BadRecord, Record
from foredeck.language.game_wording import aids_for, voice_for
from foredeck.play.present.replays import replay_of
from foredeck.play.review import Analysis, PlayedGame, report
from foredeck.terminal.review import chart_rows
from tests.bots.training import opinionated, write
from tests.manual import ROOT
from tests.review.games import court_with, finished, missed_court
from tests.terminal.conftest import cli

__all__ = ["cli"]

PICK = verb("pick", a_number(0, 2))
PICKING, THROWING = Step("pick", PICK), Step("throw", PICK, together=True)


class Lottery(Game):
    """Eight picks, each of which shuffles the deck differently and so changes nothing."""

    box = Box("lottery", players=(2, 2), pack=STANDARD, steps=[PICKING], endings=["drawn"])

    def __init__(self, setup):
        super().__init__(setup)
        self.deck = self.pile("deck")

    def cards_in_play(self):
        return FIFTY_TWO.cards[:4]

    def set_up(self):
        self.fill(self.deck, self.setup.cards)

    def begin_turn(self):
        self.ask(PICKING, 0)

    def moves(self, seat):
        return [PICK.of(number) for number in range(3)]

    def apply(self, seat, move):
        for _ in range(move.number + 1):
            self.shuffle(self.deck)
        if self.turn == 8:
            self.win(self.deck.top.suit % 2, "drawn")
        self.end_turn()


class RockPaperScissors(Game):
    box = Box("rps", players=(2, 2), steps=[THROWING], endings=["thrown"], lead="together")

    def begin_turn(self):
        self.ask_all(THROWING)

    def moves(self, seat):
        return [PICK.of(number) for number in range(3)]

    def resolve(self, moves):
        self.finish([(0, 1), (0,), (1,)][(moves[0].number - moves[1].number) % 3], "thrown")


class Savings(Game):
    """The first seat wins if it saves, and loses if it takes a point."""

    box = Box("savings", players=(2, 2), steps=[PICKING], endings=["richest"])

    def __init__(self, setup):
        super().__init__(setup)
        self.points, self.saved = self.tallies("points", 0, 9), self.tallies("saved", 0, 9)

    def begin_turn(self):
        self.ask(PICKING, self.active)

    def moves(self, seat):
        return [PICK.of(0), PICK.of(1)] if self.turn == 1 else [PICK.of(2)]

    def apply(self, seat, move):
        if seat or move.number == 0:
            self.add_to(self.points[seat], 1)
        if seat or move.number == 1:
            self.add_to(self.saved[seat], 1)
        if self.turn == 6:
            self.finish([0] if self.saved[0].value else [1], "richest")
        self.end_turn()


def review_of(record, seat=0, simulations=600, seed=0):
    played = PlayedGame(record, seat)
    return report(played, Analysis(None, simulations, seed).run(played))


def played(game, *moves):
    for move in moves:
        game.play(game.to_move[0], move)
    return Record.of(game)


def kuhn(mine, theirs, *moves):
    (spare,) = {"JS", "QS", "KS"} - {mine, theirs}
    zones = {"hand:p1": [mine], "hand:p2": [theirs], "deck": [spare]}
    values = {"turn": 1, "active": "p1", "stake:p1": 1, "stake:p2": 1}
    return played(
        foredeck.new_game(ROOT / "examples/kuhn_poker.py", position={"zones": zones, "values": values}), *moves
    )


def test_a_court_that_was_passed_over_is_named_and_the_replay_has_that_moment():
    record = missed_court()
    review = review_of(record, simulations=300)
    (mistake,) = review["mistakes"]
    assert (mistake["at"], mistake["played"], mistake["better"], mistake["before"]) == (0, "draw", "take 1", 1)
    assert mistake["title"] == "Turn 1: a missed win"
    assert "Draw from the deck" in mistake["text"]
    assert "The Ace of hearts completes your court." in mistake["why"]
    assert [point["value"] for point in review["chart"][:2]] == [1, mistake["after"]]
    assert review["chart"][-1]["at"] == len(replay_of(record, 0)["frames"]) - 1
    assert chart_rows(review)[-2].count("▲") == 1


def test_the_kings_court_says_what_a_move_gave_up():
    game = court_with(["JH", "QH", "KH", "9H", "2C", "5D", "7S"], ["3C", "10H"])
    view, aids = game.view(0), aids_for(game.setup)
    voice = voice_for(game.setup, 0, ())
    said = {move.text: aids.drawback(view, move, voice) for move in view.legal_moves}
    assert said == {
        "draw": None,
        "take 1": None,
        "take 2": "Your move bound you to play the 10 of hearts at once, and so to lay down a court card.",
    }


def test_it_judges_by_what_the_seat_knew_and_calls_the_rest_luck():
    lucky, unlucky = (review_of(kuhn("QS", theirs, "check", "check")) for theirs in ("JS", "KS"))
    assert lucky["chart"][:-1] == unlucky["chart"][:-1]
    assert lucky["mistakes"] == unlucky["mistakes"] == []
    assert [swing["after"] for swing in lucky["swings"] + unlucky["swings"]] == [1, -1]
    assert "bad luck" in unlucky["swings"][0]["title"]
    assert "What went against you was luck" in unlucky["verdict"]


def test_for_stakes_it_counts_coins_so_that_a_fold_can_be_right():
    (mistake,) = review_of(kuhn("KS", "JS", "check", "bet", "fold"))["mistakes"]
    assert (mistake["better"], mistake["before"], mistake["after"]) == ("call", 2, -1)
    assert "expected payoff from about 2 to -1" in mistake["text"]
    assert review_of(kuhn("JS", "KS", "check", "bet", "fold"))["mistakes"] == []
    assert review_of(kuhn("JS", "KS", "bet", "call"))["mistakes"] == []  # a bluff is part of the best play


def test_a_reason_is_what_the_better_move_gains_and_not_what_it_gives_up():
    (mistake,) = review_of(played(foredeck.new_game(Savings), "pick 0", *["pick 2"] * 5))["mistakes"]
    assert mistake["why"].endswith("it left your “Saved” 1.0 higher on average.")


@pytest.mark.parametrize(("uses", "at_random"), [(("advisor",), True), (("advisor", "medium"), False)])
def test_it_plays_on_by_a_trained_bot_once_medium_does(tmp_path, uses, at_random):
    game = foredeck.new_game(shutil.copy(ROOT / "examples/leduc_poker.py", tmp_path), seed=1)
    write(opinionated(game.setup), uses=uses)
    play_on(game, {seat: foredeck.new_bot("random", seat) for seat in game.seats})
    assert ("mostly at random" in " ".join(review_of(Record.of(game), simulations=60)["notes"])) == at_random


@pytest.mark.parametrize("seed", range(4))
def test_noise_is_no_mistake_and_nor_is_a_lost_guess(seed):
    lottery = review_of(played(foredeck.new_game(Lottery, seed=seed), *["pick 0"] * 8), seed=seed)
    guess = review_of(played(foredeck.new_game(RockPaperScissors), f"pick {seed % 3}", "pick 1"), seed=seed)
    assert lottery["examined"] == 8
    assert lottery["mistakes"] == guess["mistakes"] == []
    assert "added up" not in lottery["verdict"]
    assert all(0.25 < point["chance"] < 0.75 for point in lottery["chart"][:-1])


@pytest.mark.parametrize(
    ("name", "players", "measure"),
    [
        ("smugglers-cove", 3, "chance"),
        ("divination", 2, "chance"),
        ("examples/liars_dice.py", 2, "chance"),
        ("examples/leduc_poker.py", 2, "payoff"),
        ("examples/beacons.py", 2, "score"),
        ("examples/stepping_stones.py", 1, "score"),
    ],
)
def test_any_kind_of_game_gets_a_chart_that_ends_in_its_result(name, players, measure):
    game = finished(ROOT / name if name.endswith(".py") else name, players, max_turns=12)
    seat = players - 1
    review = json.loads(json.dumps(review_of(Record.of(game), seat, simulations=100)))
    chart = review["chart"]
    assert review["measure"] == measure
    assert all(one["at"] <= other["at"] for one, other in pairwise(chart))
    assert all(0 <= point["chance"] <= 1 for point in chart)
    assert chart[-1]["value"] == (seat in game.winners if measure == "chance" else game.payoffs[seat])
    assert review["story"].startswith(review["chart_title"])


def test_work_that_is_passed_between_processes_comes_to_the_same_review():
    record, analysis, progress = kuhn("KS", "JS", "check", "bet", "fold"), Analysis(None, 600), []
    while not analysis.finished:
        analysis = pickle.loads(pickle.dumps(analysis))
        analysis.step(PlayedGame(record, 0))
        progress.append(analysis.done)
    assert (progress == sorted(progress), progress[-1]) == (True, 1)
    assert report(PlayedGame(record, 0), analysis) == review_of(record)


def test_a_game_too_long_for_the_budget_says_how_much_was_looked_at():
    review = review_of(played(foredeck.new_game(Lottery, seed=1), *["pick 0"] * 8), simulations=10)
    assert 0 < review["examined"] < 8
    assert f"There was time for only {review['examined']} of your 8 decisions." in review["notes"]
    assert "luck" not in review["verdict"]


def test_a_seat_that_conceded_answers_for_neither_luck_nor_its_bot():
    game = foredeck.new_game("smugglers-cove", 3, seed=1, options={"max_turns": 4})
    played(game, game.legal_moves(0)[0])
    game.concede(0)
    play_on(game, {seat: foredeck.new_bot("random", seat) for seat in game.seats})
    review = review_of(Record.of(game), simulations=50)
    assert (review["decisions"], review["swings"]) == (1, [])
    assert review["story"].endswith("Then you conceded.")
    game = foredeck.new_game("elements", seed=1)
    game.concede(0)
    assert review_of(Record.of(game))["story"] == "The game ended before you had moved: you conceded."


def test_only_a_finished_game_that_the_rules_still_allow_is_reviewed():
    with pytest.raises(BadRecord, match=r"not finished"):
        PlayedGame(Record.of(foredeck.new_game("elements", seed=1)), 0)
    record = missed_court()
    record.moves[0] = (0, "take 1")
    with pytest.raises(BadRecord, match="cannot be reviewed"):
        PlayedGame(record, 0)


@pytest.mark.slow
def test_the_command_reviews_the_persons_seat_in_words_or_as_json(cli):
    game = kuhn("JS", "KS", "bet", "fold").resume()
    Record.of(game, ["Bosun", "Ada"], {"bots": ["hard", None]}).save(cli.folder / "game.json")
    words = ["review", "game.json", "--game", str(ROOT / "examples/kuhn_poker.py")]
    told = cli.run(*words, "--seconds", "0.5")
    assert "a review for Ada, in seat 2" in told
    assert "Better was “Call”." in told
    review = json.loads(cli.run(*words, "--seat", "1", "--json", "--simulations", "200"))
    assert (review["seat"], review["mistakes"]) == (0, [])


@pytest.mark.parametrize("budget", [(0, None), (float("nan"), None), (None, 0)])
def test_a_budget_is_above_nothing(budget):
    with pytest.raises(foredeck.ForedeckError, match=r"not (0|nan)"):
        Analysis.within(*budget)
