"""Seeds, seats and options come out of arrays. Compiled code is stricter about them than plain Python."""

import json

import numpy as np
import pytest

import foredeck
from foredeck.adapters import batch, gymnasium, pettingzoo
from foredeck.bots import chances


def the_game(n, flag):
    options = {"ante": n(2), "attacks": flag(True), "max_turns": n(9)}
    game = foredeck.new_game("kings-court", n(3), n(7), options, carry=[{"coins": n(5)}, {}, {}])
    game.play(n(0), game.legal_moves(n(0))[0])
    game.concede(n(2))
    view, record = game.view(n(0)), foredeck.Record.of(game)
    position = foredeck.new_game("elements", seed=1).position()
    position["values"]["turn"] = n(3)
    return [
        game.history,
        view.to_dict(),
        view.zone("hand", n(1)).to_dict(),
        view.zone("unit", n(1), n(1)).name,
        view.counter("coins", n(1)),
        len(view.events_since(n(3))),
        game.sample(n(1), n(3)).position(),
        view.sample(n(3)).position(),
        record.to_dict(),
        len(record.events_for(n(1))),
        record.position_after(n(30)),
        record.resume(n(1)).history,
        foredeck.new_game("elements", seed=n(1), options={"decks": n(1)}).options,
        foredeck.new_game("elements", position=position).turn,
    ]


def the_bots(n, flag):
    view = foredeck.new_game("smugglers-cove", seed=1).view(0)
    return [
        foredeck.new_bot("medium", n(1), n(2), n(100)).choose(view).text,
        foredeck.hint(view, ["Ann", "Bo"], n(1), n(2)).move.text,
        chances(view, n(2), n(1)),
    ]


def the_environments(n, flag):
    given = {"name": "elements", "players": n(3), "options": {"go_again": flag(True), "decks": n(1)}}
    turns, games = pettingzoo.env(**given), batch.env(size=n(2), **given)
    turns.reset(seed=n(7))
    vector = gymnasium.vector_env(size=n(2), bots="random", seat=n(1), **given)
    rows = [
        turns.last()[0]["observation"],
        pettingzoo.parallel_env(**given).reset(seed=n(7))[0]["player_1"]["observation"],
        gymnasium.env(bots="random", seat=n(1), **given).reset(seed=n(7))[0]["observation"],
        vector.reset(seed=n(7))[0]["observation"],
        vector.reset(seed=np.array([n(7), n(3)]))[0]["observation"],
        games.reset(seed=n(7)).observations,
    ]
    return [*[row.tolist() for row in rows], games.game(n(1)).position()]


@pytest.mark.parametrize("number", [np.int64, np.uint8])
@pytest.mark.parametrize("use", [the_game, the_bots, the_environments])
def test_numpys_values_do_what_pythons_do(use, number):
    assert json.dumps(use(number, np.bool_)) == json.dumps(use(int, bool))
