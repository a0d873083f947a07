"""The six laws, over every game, seat count and option; and planted faults, of which test_leaks.py has the leaks."""

import hashlib
import json
import random

import pytest

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.engine.build import mode
from foredeck.engine.chance import Chance
from foredeck.engine.options import MAX_TURNS
from foredeck.lab.laws import CheckedGame, LawViolation, setups_of
from foredeck.lab.laws.view_outputs import VIEW_OUTPUTS
from tests.engine import toys

# Long enough for King's Court to reach its later days, and for Elements to run out of cards.
TURNS = {"kings-court": 40, "divination": 60, "elements": 250}
SETUPS = [setup for name in foredeck.list_games() for setup in setups_of(find_game(name), TURNS.get(name, 1000))]


def label(setup):
    changed = [o for o in setup.box.options if o is not MAX_TURNS and setup.options[o.name] != o.default]
    return "-".join([setup.box.name, str(setup.players), *(f"{o.name}={setup.options[o.name]}" for o in changed)])


@pytest.mark.parametrize("setup", SETUPS if mode() == "compiled" else SETUPS[::4], ids=label)  # plain code is slow
@pytest.mark.slow
def test_the_laws_hold(setup):
    games, depth = (2, 0.06) if mode() == "compiled" else (1, 0.01)
    for seed in range(games):
        CheckedGame(setup, SETUPS.index(setup) * 10 + seed, depth, VIEW_OUTPUTS).run()


@pytest.mark.parametrize("name", foredeck.list_games())
def test_the_setups_try_every_seat_count_and_value(name):
    box, tried = find_game(name).box, [setup for setup in SETUPS if setup.box.name == name]
    assert {setup.players for setup in tried} == set(range(box.fewest, box.most + 1))
    for option in box.options[:-1]:
        assert {setup.options[option.name] for setup in tried} == set(option.examples())


@pytest.mark.parametrize("players", [2, 3])
def test_the_laws_hold_for_an_interpreted_game(players):
    for seed in range(3):
        CheckedGame(find_game(toys.Shed).setup(players), seed, 0.5, VIEW_OUTPUTS).run()


@pytest.mark.parametrize(
    ("rules", "law", "words"),
    [
        (toys.LosesACard, 1, "A card is lost"),
        (toys.Sticks, 1, "has no move"),
        (toys.NeverEndsItsTurn, 1, "never ends"),
        (toys.MovesACardBehindTheTablesBack, 3, "knows that it does not"),
        (toys.RefusesNothing, 4, "yet it was played"),
        (toys.KeepsStateToItself, 5, "self.last_drawn changed during play"),
        (toys.RollsItsOwnDice, 6, "The same seed and moves gave another game"),
    ],
)
def test_a_planted_fault_is_found(rules, law, words):
    def try_some_games():
        for seed in range(10):
            CheckedGame(find_game(rules).setup(), seed, depth=0.01 if law == 1 else 1).run()

    with pytest.raises(LawViolation, match=words) as caught:
        try_some_games()
    assert caught.value.law == law


DIGESTS = {
    "divination": "817f2c881779",
    "elements": "902db261aba7",
    "gold-hoarders": "fccc4068f508",
    "kings-court": "9f5f7dc1fc31",
    "merchants-contract": "37875172342d",
    "smugglers-cove": "7ac36ca08b09",
}


@pytest.mark.parametrize("name", foredeck.list_games())
def test_a_seed_fixes_a_game_compiled_or_not_whatever_happens_meanwhile(name):
    """If this fails after a deliberate change of rules, saved games of that game will no longer resume."""
    game, dice = foredeck.new_game(name, seed=2**100 + 7, options={"max_turns": 60}), Chance(1)
    while game.to_move:
        seat = game.to_move[0]
        random.random()
        if len(game.history) % 20 == 0:
            game.sample(seat)
        game.play(seat, dice.pick(game.legal_moves(seat)))
    story = json.dumps([game.history, game.position()])
    assert hashlib.sha256(story.encode()).hexdigest()[:12] == DIGESTS[name]
