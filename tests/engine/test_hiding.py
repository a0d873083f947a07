"""Rules that take one of the engine's names are refused at once, or else play as they would have."""

import re
from textwrap import dedent, indent

import pytest

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.engine import Game, RulesFault
from foredeck.engine.hiding import HOOKS
from foredeck.lab.laws import CheckedGame
from foredeck.lab.laws.view_outputs import VIEW_OUTPUTS
from foredeck.lab.totals import RandomGames
from tests.engine.toys import Shed

NAMES = [name for name in dir(Game(find_game(Shed).setup())) if not name.startswith("__")]
SHED_USES = {"hands", "pile", "tallies", "fill", "shuffle", "deal", "draw", "move", "add_to", "ask", "end_turn"}
INIT = "def __init__(self, setup):\n    super().__init__(setup)\n    "


def rules_with(body):
    names = {"Shed": Shed, "__name__": __name__}
    exec("class Mine(Shed):\n" + indent(dedent(body), "    "), names)
    globals()["Mine"] = names["Mine"]  # for a pickle
    return names["Mine"]


@pytest.mark.slow
@pytest.mark.parametrize("way", ["def {name}(self): raise SystemExit", INIT + "self.{name} = self.heap('mine')"])
def test_every_name_is_refused_or_harmless(way):
    harmless = []
    for name in sorted(set(NAMES) - SHED_USES - {"heap"} - (HOOKS if way.startswith("def {") else set())):
        try:
            rules_with(way.format(name=name))
        except RulesFault as fault:
            assert re.search(rf"The name {name}, on line \d", str(fault))  # noqa: PT017
        else:
            harmless.append(name)
    assert {"gather", "row", "show", "win", "set_counter", "move_cards"} <= set(harmless)
    assert not {"play", "turn", "view", "players", "events", "step", "zone", "_deal", "active"} & set(harmless)
    hidden = "\n".join(f"def {name}(self): raise SystemExit" for name in harmless)
    CheckedGame(find_game(rules_with(hidden)).setup(), 1, 0.2, VIEW_OUTPUTS).run()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (INIT + "self.moves = self.counter('moves', 0, 9)", "The name moves, on line 4,"),
        (INIT + "self.a, self.history = 1, self.pile('history')", "The name history, on line 4,"),
        ("def go_on(self, seat):\n    self.turn += 1", "The name turn, on line 3,"),
        ("options = {}", "The name options is"),
        (INIT + "self.row = self.row('a', 2)\n    self.other = self.row('b', 2)", "Line 5 calls the engine's row"),
        (INIT + "self.show = self.pile('show')\ndef x(self):\n    [self.show(y) for y in []]", "Line 6 calls"),
        ("def bury(self, seat):\n    self.bury(1, len([2]), 3)", "your own bury, on line 2, hides it"),
    ],
)
def test_a_harmful_name_is_refused_with_its_line(body, message):
    with pytest.raises(RulesFault, match=message):
        rules_with(body)


@pytest.mark.parametrize(
    "body",
    [
        INIT + "self.piles = self.piles('stock')\n    self.active = 0",
        INIT + "self.scores, self.dice, self.roll, self.line, self.tell, self.kind, self.lift = range(7)",
        "def finish(self, winners, ending):\n    super().finish(winners, ending)",
        "def after(self, seat):\n    return 1 - seat",
        "def show(self, again=False):\n    return again and self.show(False)",
        "name = 'My game'",
    ],
)
def test_what_did_no_harm_plays_the_same_game(body):
    games = [foredeck.new_game(rules, seed=1) for rules in (Shed, rules_with(body))]
    for game in games:
        while game.to_move:
            game.play(game.mover, game.legal_moves(game.mover)[0])
    assert games[0].events == games[1].events


@pytest.mark.parametrize("name", ["advance", "after", "give_turn", "mover"])
def test_rules_that_add_to_a_method_of_every_turn_are_called_at_every_turn(name):
    added = f"def {name}(self, *given):\n    self.calls.append(self.turn)\n    return super().{name}"
    rules = rules_with("calls = []\n" + (f"@property\n{added}" if name == "mover" else f"{added}(*given)"))
    games = RandomGames(find_game(rules).setup())
    games.play(0, 0, 1, 1)
    assert set(rules.calls) >= set(range(2, games.game.turn)) > {2}
