"""Dice, in view and under cups."""

from collections import Counter

import pytest

from foredeck.engine import BadPosition, Box, Flag, Game, RulesFault, Setup, Step, a_choice, a_number, verb
from foredeck.formats.records import BadRecord, Record
from foredeck.lab.laws import CheckedGame, LawViolation
from foredeck.lab.laws.view_outputs import VIEW_OUTPUTS
from foredeck.play.tells import moves_are_public

SIDES = ["skull", "coin", "coin", 3]
ACTIONS = ["roll", "reroll", "lift", "peek", "turn", "table", "take", "lose", "gain"]
DO = verb("do", a_choice(*ACTIONS), a_number(1, 3, of="cup"))
ACTING = Step("act", DO)


class Rattle(Game):
    """Everything that can be done to dice."""

    box = Box("rattle", players=(2, 3), steps=[ACTING], endings=["time"], options=[Flag("leak")])

    def __init__(self, setup):
        super().__init__(setup)
        self.cup = self.cups("cup", 3, SIDES)
        self.middle = self.tray("middle", 30, SIDES, start=0)

    def set_up(self):
        for cup in self.cup:
            self.roll(cup)

    def begin_turn(self):
        if self.turn > 20 or not self.cup[self.active]:
            self.finish([], "time")
        self.ask(ACTING, self.active)

    def moves(self, seat):
        return [DO.of(action, place) for action in ACTIONS for place in self.cup[seat].places]

    def apply(self, seat, move):
        cup, place = self.cup[seat], move.number
        {
            "roll": lambda: self.roll(self.middle),
            "reroll": lambda: self.roll(cup, [place]),
            "lift": lambda: self.lift(cup),
            "peek": lambda: self.lift(cup, to=self.after(seat)),
            "turn": lambda: self.turn_die(cup, place, "skull"),
            "table": lambda: self.move_dice(cup, self.middle, place),
            "take": lambda: self.middle and len(cup) < 3 and self.move_dice(self.middle, cup, 1),
            "lose": lambda: self.lose_die(cup, place),
            "gain": lambda: len(cup) < 3 and self.gain_die(cup),
        }[move.choice]()
        if self.setup.flag("leak"):
            self.announce("coins", seat, cup.count("coin"))
        self.end_turn()


def started(first=("skull", "coin", 3), rules=Rattle):
    game = Setup(rules, 3).blank()
    game.start(0, {"zones": {}, "values": {"turn": 1, "active": "p1"}, "dice": {"cup:p1": list(first)}})
    return game


def seen(game, seat):
    return game.view(seat).dice["cup:p1"].showing


def test_the_laws_hold():
    for seed in range(5):
        CheckedGame(Setup(Rattle, 3), seed, 0.2, VIEW_OUTPUTS).run()


def test_a_leak_of_a_hidden_die_is_found():
    with pytest.raises(LawViolation, match="The announcement 'coins' gives"):
        CheckedGame(Setup(Rattle, 3, {"leak": True}), 0, 1).run()


def test_a_seat_remembers_a_die_until_it_is_rolled_again():
    game = started()
    assert seen(game, 0) == ["skull", "coin", 3]
    assert seen(game, 1) == seen(game, None) == [None] * 3
    game.play(0, "do peek 1")
    game.roll(game.cup[0], 2)
    assert seen(game, 1) == ["skull", None, 3]
    assert seen(game, 2) == seen(game, None) == [None] * 3
    game.lose_die(game.cup[0], 1)
    assert seen(game, 1) == [None, 3]


def test_hidden_dice_are_sampled_as_they_are_rolled():
    view = started().view(1)
    pairs = Counter(tuple(view.sample(seed).cup[0])[:2] for seed in range(1600))
    for first in set(SIDES):
        for second in set(SIDES):
            assert pairs[first, second] == pytest.approx(100 * SIDES.count(first) * SIDES.count(second), rel=0.3)


def test_moves_that_read_a_hidden_die_are_not_public():
    class Choosy(Rattle):
        def moves(self, seat):
            return [DO.of("lift", place) for place in self.cup[seat].places if self.cup[seat].at(place) != 3]

    assert moves_are_public(started().view(None), 0)
    assert not moves_are_public(started(rules=Choosy).view(None), 0)


@pytest.mark.parametrize(("first", "words"), [([7], "no face 7"), ([3] * 4, "up to 3 faces"), ([[3]], "no face")])
def test_a_position_must_fit_the_dice(first, words):
    with pytest.raises(BadPosition, match=words):
        started(first)


@pytest.mark.parametrize("damage", [{"places": [9]}, {"faces": ["moon"]}, {"faces": []}, {"dice": "hat"}])
def test_a_damaged_roll_is_refused(damage):
    game = started()
    game.play(0, "do reroll 2")
    record = Record.of(game)
    data = record.to_dict()
    next(event for event in data["events"] if event["event"] == "rolled").update(damage)
    with pytest.raises(BadRecord, match="damaged"):
        Record.from_dict(data, entry=record.entry)


def test_mistakes_are_named():
    game = started()
    with pytest.raises(RulesFault, match="no die in place 0"):
        game.roll(game.cup[0], [0])
    with pytest.raises(RulesFault, match="room for 3 dice, not 4"):
        game.gain_die(game.cup[0])
    with pytest.raises(RulesFault, match="with the same faces"):
        game.move_dice(game.cup[0], game.tray("plain", 9, start=0))
