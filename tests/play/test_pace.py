"""Whether a move is automatic, and how long a bot takes, depend only on what onlookers know."""

import random

import pytest

from foredeck import list_games, new_game
from foredeck.bots import LEVELS
from foredeck.catalog.shelf import find_game
from foredeck.engine import Box, Game, Step, verb
from foredeck.engine.game import Origin
from foredeck.engine.standard import FIFTY_TWO, STANDARD
from foredeck.play import thinking
from foredeck.play.history import History
from foredeck.play.players import Player
from foredeck.play.session import Intent, Session
from foredeck.play.settings import TableSettings
from foredeck.play.tells import moves_are_public
from tests.web.positions import NO_SECOND_UNIT, court

WAIT, STRIKE = verb("wait"), verb("strike")
ACTING = Step("act", WAIT, STRIKE)
RARE = [STANDARD[text] for text in ("AS", "KS", "QS")]


class Ambush(Game):
    """One hand in 22,100 may strike. Its step is not marked as veiled."""

    box = Box("ambush", players=(2, 2), pack=STANDARD, steps=[ACTING], endings=["struck"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand, self.deck = self.hands("hand"), self.pile("deck")

    def cards_in_play(self):
        return FIFTY_TWO.cards

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        self.deal(self.deck, self.hand[0], 3)

    def begin_turn(self):
        self.ask(ACTING, self.active)

    def moves(self, seat):
        return [WAIT.of(), STRIKE.of()] if self.may_strike(self.hand[seat]) else [WAIT.of()]

    def apply(self, seat, move):
        self.end_turn()


def session_of(setup, bot=None, position=None, seed=1):
    """Of people, but for a bot in the first seat."""
    bots = [bot] + [None] * (setup.players - 1)
    players = [Player(name=f"Seat {seat}", person=level is None, bot=level) for seat, level in enumerate(bots)]
    return Session(History(setup, Origin(seed, position, None)), players, TableSettings(formalities=True))


@pytest.mark.parametrize(
    ("may_strike", "automatic"),
    [
        (lambda hand: all(card in hand for card in RARE), False),
        (lambda hand: all(any(card is rare for card in hand) for rare in RARE), False),
        (lambda hand: sum(card.rank for card in hand.cards) == 0, False),
        (lambda hand: hand.cards == RARE, False),
        (lambda hand: len(hand.kinds()) == 0, False),
        (lambda hand: hand.count(STANDARD.only(RARE[0])) == 3, False),
        (lambda hand: len(hand) > 3, True),
    ],
)
def test_a_move_is_automatic_only_if_the_rules_need_no_look_at_the_hand(may_strike, automatic):
    rules = type("Rules", (Ambush,), {"may_strike": staticmethod(may_strike)})
    session = session_of(find_game(rules).setup())
    assert len(session.view(0).legal_moves) == 1
    assert [due.by for due in session.due()] == ["formality"] * automatic


@pytest.mark.parametrize("name", list_games())
def test_an_automatic_move_is_the_only_one_in_every_deal_that_an_onlooker_can_imagine(name):
    dice = random.Random(1)
    for seed in range(4):
        session = session_of(find_game(name).setup(None, {"max_turns": 25}), seed=seed)
        while not session.game.over:
            seat = session.game.to_move[0]
            moves = session.view(seat).legal_moves
            if session.is_automatic(seat):
                assert all(session.view(1 - seat).sample(deal).legal_moves(seat) == moves for deal in range(20))
            session.apply(Intent(seat, dice.choice(moves).text, session.question))


def test_a_refill_from_the_only_pile_is_known_to_all_and_the_end_of_a_turn_is_not():
    game = new_game("kings-court", position=court(first=NO_SECOND_UNIT), seed=1)
    for move in ("take 1", "lay 3H 4H 5H", "steal p2", "allow"):
        game.play(game.to_move[0], move)
    assert ([move.text for move in game.legal_moves(0)], moves_are_public(game.view(None), 0)) == (["end"], False)
    game.play(0, "end")
    assert ([move.text for move in game.legal_moves(0)], moves_are_public(game.view(None), 0)) == (["draw"], True)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_pauses_and_thinks_alike_with_a_choice_or_none(level, monkeypatch):
    thought_about, pauses = [], []

    def ask(bot, view):
        thought_about[-1].append(len(view.legal_moves) > 1)
        return view.legal_moves[-1]

    monkeypatch.setattr(thinking, "ask", ask)
    for move in ("take 1", "draw"):  # the first brings a run to lay, and the second nothing
        session = session_of(find_game("kings-court").setup(), level, court(deck="2S", first=NO_SECOND_UNIT))
        session.apply(session.due()[0].intent(move))
        (due,) = session.due()
        thought_about.append([])
        assert session.decide(due)() == "end"
        pauses.append(due.pause)
    assert thought_about == [[True], [True, False]]
    assert pauses[0] == pauses[1] >= {"random": 0, "hard": 0.25}.get(level, 0.1)
