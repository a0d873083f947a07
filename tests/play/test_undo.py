"""A move is taken back only while that gains nothing."""

import pytest

from foredeck.catalog.shelf import find_game
from foredeck.play.session import Intent
from tests.play.test_pace import session_of


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_secret_choice_that_has_been_seen_ends_undo_though_its_card_was_known(order):
    session = session_of(find_game("smugglers-cove").setup(), bot="easy")
    for seat in order:  # everybody knows that each bag holds a Sword
        session.apply(Intent(seat, "play sword", session.question, "person" if seat else "bot"))
        assert session.can_undo(1) == (order == (1, 0) and seat == 1)
