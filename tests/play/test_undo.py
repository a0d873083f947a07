"""A move is taken back only while that gains nothing."""

import random

import pytest

from foredeck import list_games
from foredeck.catalog.shelf import find_game
from foredeck.engine import Setup
from foredeck.play.refusals import Refused
from foredeck.play.session import Intent
from tests.engine.test_dice import Rattle
from tests.engine.test_places import Jumble
from tests.play.test_pace import session_of
from tests.web.positions import court


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_secret_choice_that_has_been_seen_ends_undo_though_its_card_was_known(order):
    session = session_of(find_game("smugglers-cove").setup(), bot="easy")
    for seat in order:  # everybody knows that each bag holds a Sword
        session.apply(Intent(seat, "play sword", session.question, "person" if seat else "bot"))
        assert session.can_undo(1) == (order == (1, 0) and seat == 1)


def play(session, seat, move, by="person"):
    session.apply(Intent(seat, move, session.question, by))


def test_a_card_that_only_its_taker_saw_ends_undo_between_people():
    session = session_of(find_game("kings-court").setup(), position=court())
    play(session, 0, "draw")
    with pytest.raises(Refused, match="somebody has seen something hidden"):
        session.undo(0)


def test_everybody_must_agree_and_the_bots_wait_for_them():
    session = session_of(find_game("smugglers-cove").setup(4), bot="easy")
    play(session, 1, "play sword")
    session.undo(1)
    assert (session.yet_to_agree, session.due()) == ([2, 3], [])
    session.answer_undo(2, True)
    assert len(session.history.moves) == 1
    session.answer_undo(3, True)
    assert (session.history.moves, [due.seat for due in session.due()]) == ([], [0])


def test_no_undo_brings_back_somebody_who_has_conceded():
    session = session_of(find_game("smugglers-cove").setup(3))
    play(session, 0, "play sword")
    session.concede(1)
    with pytest.raises(Refused, match="conceded"):
        session.undo(0)


@pytest.mark.parametrize("name", list_games())
def test_whoever_may_ask_has_learnt_nothing_and_nor_has_anybody_else(name):
    """The cards that a seat can name are among those that it could before the move, so undoing it hides none again."""

    def named(session):
        views = [session.view(seat) for seat in (0, 1)]
        return [{card for zone in view.zones.values() for card in zone.places if card is not None} for view in views]

    dice, session, known = random.Random(1), session_of(find_game(name).setup()), []
    while session.game.to_move and len(known) < 80:
        known.append(named(session))
        seat = session.game.to_move[0]
        play(session, seat, dice.choice(session.game.legal_moves(seat)).text)
        for asker in filter(session.can_undo, (0, 1)):
            before = known[len(known) - session.moves_to_undo(asker)]
            assert all(now <= then for now, then in zip(named(session), before, strict=True))


def test_a_stand_in_does_not_agree_for_its_person():
    session = session_of(find_game("smugglers-cove").setup())
    session.apply(Intent(0, "play sword", session.question))
    session.undo(0)
    session.players[1].bot, session.players[1].stand_in = "easy", True
    assert (session.settle_undo(), len(session.history.moves)) == ("A player has gone, so the move stands.", 1)
    with pytest.raises(Refused, match="without Seat 1"):
        session.undo(0)


@pytest.mark.parametrize("bot", [None, "easy"])
@pytest.mark.parametrize(("move", "allowed"), [("do reroll 1", False), ("do turn 1", True), ("do lose 1", True)])
def test_a_roll_is_never_taken_back(bot, move, allowed):
    session = session_of(Setup(Rattle, 2), bot=bot)
    play(session, 0, "do lose 1", "bot" if bot else "person")
    play(session, 1, move)
    assert session.can_undo(1) == allowed


@pytest.mark.parametrize("bot", [None, "easy"])
@pytest.mark.parametrize("action", ["peek", "tell", "whisper", "pass", "shift"])
def test_what_is_learnt_of_a_hand_held_outward_ends_undo(bot, action):
    session = session_of(Setup(Jumble), bot=bot)
    play(session, 0, "do shift 1", "bot" if bot else "person")
    play(session, 1, f"do {action} 2")
    assert session.can_undo(1) == (action == "shift")
