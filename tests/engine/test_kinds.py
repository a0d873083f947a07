"""What a game's kind and scores mean, to the engine, the bots, the words and a record."""

import pickle

import pytest

import foredeck
from foredeck import Record
from foredeck.bots import chances
from foredeck.engine import Box, Game, RulesFault, Step, a_number, verb
from foredeck.engine.standard import STANDARD
from foredeck.language import prompt

PICK = verb("pick", a_number(0, 9))
PICKING = Step("pick", PICK)


def choice_of(*ends, kind=None, players=(1, 3)):
    """A game of one move, which picks the winners and the scores."""

    class Choosing(Game):
        box = Box("choosing", players=players, pack=STANDARD, steps=[PICKING], endings=["end"], kind=kind)

        def __init__(self, setup):
            super().__init__(setup)
            self.deck = self.pile("deck")
            self.scores = self.tallies("scores", 0, 9, start=4)  # a name that rules have always been free to use

        def cards_in_play(self):
            return [STANDARD["AS"]]

        def set_up(self):
            self.fill(self.deck, self.setup.cards)

        def begin_turn(self):
            self.ask(PICKING, self.active)

        def moves(self, seat):
            return [PICK.of(number) for number in range(len(ends))]

        def apply(self, seat, move):
            winners, scores = ends[move.number]
            self.finish(self.seats if winners == "all" else winners, "end", self.scores if scores == "kept" else scores)

    return Choosing


def ended(winners, scores=None, kind=None, players=2):
    game = foredeck.new_game(choice_of((winners, scores), kind=kind, players=(1, 1 if kind == "solo" else 3)), players)
    game.play(0, "pick 0")
    return game


@pytest.mark.parametrize(
    ("kind", "players", "winners", "scores", "payoffs", "said"),
    [
        (None, 2, "all", None, (0, 0), "The game is a draw."),
        (None, 1, "all", None, (0,), "You win the game."),
        ("competitive", 2, "all", None, (0, 0), "The game is a draw."),
        ("competitive", 2, [1], [3, 7.5], (-0.5, 0.5), "Bo wins the game. The scores: Bo 7.5 and you 3."),
        ("competitive", 2, {0}, "kept", (0.5, -0.5), "You win the game. The scores: you 4 and Bo 4."),
        ("competitive", 1, [], None, (-1,), "You lose the game."),
        ("cooperative", 2, "all", None, (1, 1), "Everybody wins together."),
        ("cooperative", 2, [1], None, (1, 1), "Everybody wins together."),
        ("cooperative", 2, [], None, (-1, -1), "The game is lost, for everybody."),
        ("cooperative", 2, [], 17, (17, 17), "The game is lost, for everybody. The score is 17."),
        ("solo", 1, range(1), None, (1,), "You win the game."),
    ],
)
def test_payoffs_and_words_follow_the_kind(kind, players, winners, scores, payoffs, said):
    game = ended(winners, scores, kind, players)
    assert game.payoffs == payoffs
    assert prompt(game.view(0), ["Al", "Bo"][:players]) == said


def test_scores_are_kept_by_copies_views_and_records():
    game = ended([1], [3, 7.5], "competitive")
    record = Record.of(game)
    read = Record.from_json(record.to_json(), entry=record.entry)
    assert read.events[-1].scores == read.resume().final_scores == game.clone().final_scores == (3, 7.5)
    assert pickle.loads(pickle.dumps(game.view(0).progress)).scores == (3, 7.5)
    assert game.view(None).to_dict()["scores"] == [3, 7.5]
    game.restart(1)
    assert game.final_scores is None


@pytest.mark.parametrize(
    ("winners", "scores", "message"),
    [
        (0, None, "not a list of seats"),
        ([2], None, "The winner 2 is not a seat"),
        ("all", [1, 2, 3], "one for each of the 2 seats, not 3"),
        ("all", [1, 2], "one score for all"),
        ("all", "many", "A score is a number"),
        ("all", float("nan"), "A score is a number"),
    ],
)
def test_a_wrong_ending_is_named(winners, scores, message):
    with pytest.raises(RulesFault, match=message):
        ended(winners, scores, "cooperative")


@pytest.mark.parametrize(("kind", "message"), [("co-op", "cooperative or solo"), ("solo", "players=")])
def test_a_wrong_kind_is_named(kind, message):
    with pytest.raises(RulesFault, match=message):
        choice_of(kind=kind)


def test_conceding_a_cooperative_game_gives_the_partner_no_win():
    game = foredeck.new_game(choice_of(("all", None), kind="cooperative"), 2)
    game.concede(0)
    assert (game.winners, game.payoffs) == ((), (-1, -1))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("players", [1, 2, 3])
@pytest.mark.parametrize(
    "ends",
    [
        [([], None), ("all", None), ([], None)],
        [([], 0.2), ([], 0.9), ([], 0.5)],
        [("all", 0), ("all", 1), ("all", 0)],
        [([], 1), ("all", 0), ([], 0)],
    ],
)
def test_bots_play_to_win_together_and_then_for_the_score(level, players, ends):
    view = foredeck.new_game(choice_of(*ends, kind="cooperative"), players).view(0)
    for seed in range(4):
        assert foredeck.new_bot(level, seed, simulations=16).choose(view).text == "pick 1"


def test_a_hint_gives_the_whole_chance_and_the_score():
    game = foredeck.new_game(choice_of(("all", 3), ("all", 8), kind="cooperative"), 3)
    hint = foredeck.hint(game.view(0), ["Al", "Bo", "Cy"], seed=1, simulations=100)
    assert hint.outlook == "Chance of winning: about 100 in 100. Likely score: about 8."
    assert "scores about 5 more" in hint.reason
    assert chances(game.view(None)) == [1, 1, 1]
    game.play(0, hint.move)
    assert chances(game.view(None)) == [1, 1, 1]
