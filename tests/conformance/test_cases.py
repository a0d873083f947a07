"""The six games against their conformance cases, through the public interface alone.

A case is one line of JSON in cases/: one turn, played from a position.

    id, game, players, options   which game it is
    covers      the rulings (such as "KC7"), options and situations that it tests
    position    the start of the turn, or null for the game's own set-up
    refused     if true, new_game must raise ForedeckError, and that is the whole case
    steps       the moves in order, each with
                  to_move    the seats that owe a decision
                  seat       the one of them that moves
                  legal      all of its legal moves, in any order
                  illegal    some moves that it must be refused
                  move       the move that it plays
    expect      the game after the last step:
                  to_move, winners, stalled   as in the interface
                  values     these values of the position; any others are free
                  ordered    {zones: cards}   exactly these cards, top first
                  unordered  {zones: cards}   exactly these cards, in any order
                  top        {zones: cards}   begins with these cards
                  includes   {zones: cards}   holds at least these cards
                  sizes      {zones: count}   holds so many cards
                  among      [[zones, cards, count]]   so many of its cards are in the list
                  varies     [zones]   comes out differently under two seeds that pass
    tries       how many seeds, 1 if left out
    every_seed  if true, all of those seeds must pass

`zones` is a zone's name, or several joined by "+". Where chance comes into a turn, a case may need a likely outcome of
it, so it is played with the seeds 0 to `tries` - 1, and passes if one of them does, or as many as `varies` needs.
"""

import json
from collections import Counter
from copy import deepcopy
from pathlib import Path

import pytest

import foredeck

FILES = sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


def cases(refused):
    return [pytest.param(case, id=case["id"]) for case in CASES if case.get("refused", False) == refused]


def start(case, seed):
    options, position = deepcopy((case["options"], case["position"]))
    return foredeck.new_game(case["game"], players=case["players"], seed=seed, options=options, position=position)


def cards_in(position, zones):
    return [card for zone in zones.split("+") for card in position["zones"].get(zone, [])]


def check_refused(game, seat, move):
    before = deepcopy(game.position()), game.to_move
    try:
        game.play(seat, move)
    except foredeck.IllegalMove:
        assert (game.position(), game.to_move) == before
    else:
        raise AssertionError(f"Seat {seat} was allowed {move!r}.")


def play_step(game, step, players):
    seat = step["seat"]
    assert sorted(game.to_move) == step["to_move"]
    assert game.winners is None
    assert sorted(map(str, game.legal_moves(seat))) == sorted(step["legal"])
    for move in ["no such move", *step["illegal"]]:
        check_refused(game, seat, move)
    for idle in set(range(players)) - set(step["to_move"]):
        check_refused(game, idle, step["move"])
    game.play(seat, step["move"])


def check_outcome(game, expect):
    position = game.position()
    assert (None if game.winners is None else sorted(game.winners)) == expect["winners"]
    assert game.stalled == expect["stalled"]
    if "to_move" in expect:
        assert sorted(game.to_move) == expect["to_move"]
    for name, wanted in expect["values"].items():
        value = position["values"][name]
        assert (sorted(value) if isinstance(value, list) else value) == wanted, name
    for zones, cards in expect.get("ordered", {}).items():
        assert cards_in(position, zones) == cards, zones
    for zones, cards in expect.get("unordered", {}).items():
        assert sorted(cards_in(position, zones)) == sorted(cards), zones
    for zones, cards in expect.get("top", {}).items():
        assert cards_in(position, zones)[: len(cards)] == cards, zones
    for zones, cards in expect.get("includes", {}).items():
        assert Counter(cards_in(position, zones)) >= Counter(cards), zones
    for zones, count in expect.get("sizes", {}).items():
        assert len(cards_in(position, zones)) == count, zones
    for zones, cards, count in expect.get("among", []):
        assert sum(card in cards for card in cards_in(position, zones)) == count, zones
    check_refused(game, 0, "no such move")


def played(case, seed):
    """The position at the end, with everything checked on the way."""
    game = start(case, seed)
    for step in case["steps"]:
        play_step(game, step, case["players"])
    check_outcome(game, case["expect"])
    return game.position()


@pytest.mark.parametrize("case", cases(refused=False))
def test_a_turn_goes_as_the_rules_say(case):
    ends, failures = [], []

    def unvaried():
        varying = case["expect"].get("varies", [])
        return [zones for zones in varying if len({tuple(cards_in(end, zones)) for end in ends}) < 2]

    for seed in range(case.get("tries", 1)):
        try:
            ends.append(played(case, seed))
        except AssertionError as failure:
            failure.add_note(f"With seed {seed}. The case covers: {'; '.join(case['covers'])}")
            failures.append(failure)
        if ends and not unvaried() and not case.get("every_seed"):
            return
    if failures and (not ends or case.get("every_seed")):
        raise failures[0]
    assert unvaried() == []


@pytest.mark.parametrize("case", cases(refused=True))
def test_a_table_that_cannot_be_played_is_refused(case):
    with pytest.raises(foredeck.ForedeckError):
        start(case, 0)


def test_every_game_has_cases():
    assert {case["game"] for case in CASES} == set(foredeck.list_games())
