"""Compiled code checks types that plain code lets pass. This runs both ways, and rules must not notice which."""

import json
from enum import StrEnum

import numpy as np
import pytest

import foredeck
from foredeck import Record
from foredeck.engine import A_CARD, A_SEAT, Box, Face, Game, RulesFault, Step, a_number, pack, selections, verb
from foredeck.engine.standard import FIFTY_TWO, HEARTS, STANDARD, of_rank, of_suit
from foredeck.lab.laws import CheckedGame
from foredeck.lab.laws.view_outputs import VIEW_OUTPUTS
from tests.engine.toys import Shed


def rules_of(listed, number, truth):
    """A game that passes every list, number and truth through these."""
    play, give = verb("lay", A_CARD, aloud=truth(True)), verb("hand", A_CARD, A_SEAT)
    bid = verb("call", a_number(number(0), number(2)))
    leading, bidding = Step("lead", play, give), Step("bid", bid, together=truth(True))

    class Loose(Game):
        box = Box("loose", players=[2, 2], pack=STANDARD, steps=(leading, bidding), endings=("end",), kind="teams")

        def __init__(self, setup):
            super().__init__(setup)
            self.hand, self.deck = self.hands("hand", passing=truth(False)), self.pile("deck")
            self.slots = self.row("slot", number(2), "everyone")
            self.out = self.pile("out", "everyone")
            self.points = self.tallies("points", number(0), number(99), number(1), carried=truth(True))
            self.done = self.seat_list("done")
            self.last = self.memo("last", 0, listed(range(3)), lasting=truth(True))

        def cards_in_play(self):
            return listed(FIFTY_TWO.cards[:24])

        def set_up(self):
            self.fill(self.deck, listed(self.setup.cards))
            self.shuffle(self.deck)
            for hand in self.hand:
                self.deal(self.deck, hand, number(6))
            self.active = number(self.chance.pick(range(2)))
            return self.draw(self.deck, self.slots[0], shown=truth(True))

        def begin_turn(self):
            self.ask(leading, number(self.active))
            return True

        def moves(self, seat):
            if self.step is bidding:
                return listed([bid.of(number(each)) for each in range(3)])
            hand, others = self.hand[seat], [number(other) for other in self.others(number(seat))]
            return listed(play.each(listed(hand)) + give.each_with(listed(hand), listed(others)))

        def apply(self, seat, move):
            self.move_cards(listed([move.card]), self.hand[seat], self.out, shown=truth(True))
            hearts = self.out.count(set(of_suit(number(HEARTS)))) + len(self.out.those(list(of_rank(2, number(3)))))
            self.add_to(self.points[seat], number(hearts + len(selections(listed(self.out.cards[:2]), number(1)))))
            if None not in self.out and number(seat) not in self.done:
                self.enlist(number(seat), self.done)
                self.put_under(listed(self.slots[0]), self.slots[0], self.deck)
            self.show(self.out, listed([self.out.top]), to=number(seat))
            self.announce("laid", number(seat), number(3))
            self.ask_all(bidding, listed([number(each) for each in self.seats]))
            return move

        def resolve(self, moves):
            self.set_counter(self.points[0], number(moves[0].number))
            if self.turn == 5:
                self.finish(listed([number(1)]), "end", listed([number(2), number(3)]))
            self.end_turn(number(self.after(number(self.active))))
            return moves

        def plausible(self):
            return truth(True)

        def payoff_range(self):
            return listed([number(-1), number(1)])

    Loose.__qualname__ = "Loose"
    globals()["Loose"] = Loose  # for a pickle
    return Loose


def story(rules):
    game = foredeck.new_game(rules, seed=3)
    while game.to_move:
        game.play(game.mover, game.legal_moves(game.mover)[-1])
    return json.dumps([Record.of(game).to_json(), game.view(0).to_dict(), game.payoffs, game.payoff_range()])


@pytest.mark.parametrize(
    "types", [(tuple, np.int64, int), (lambda items: (each for each in list(items)), np.int16, np.bool_)]
)
def test_any_sequence_integer_or_truth_plays_the_same_game(types):
    usual = story(rules_of(list, int, bool))
    loose = rules_of(*types)
    assert story(loose) == usual
    CheckedGame(foredeck.new_game(loose).setup, 1, 0.3, VIEW_OUTPUTS).run()


def test_what_is_no_whole_number_is_refused():
    game = foredeck.new_game(Shed)
    for wrong in (1.5, "1", None):
        with pytest.raises(TypeError):
            game.add_to(game.score[0], wrong)
    assert game.score[0].value == 0
    with pytest.raises(RulesFault, match="The suit of One must be a whole number"):
        pack("odd", [Face("1", "One", 1, "red")])


def test_a_zone_may_be_named_by_an_enum():
    class Named(Shed):
        def __init__(self, setup):
            super().__init__(setup)
            self.aside = self.pile(StrEnum("Zones", ["aside"]).aside)

    assert foredeck.new_game(Named, seed=1).view(0).zone("aside").name == "aside"
