"""Two games that differ only in what a seat never saw send that seat the same bytes."""

import json
import random
import sqlite3
from contextlib import closing
from itertools import product

import pytest

from foredeck import ForedeckError, list_games, new_game
from tests.web.clients import create, get, party, play_on, synced
from tests.web.positions import court

MOVES = 13
VARIANTS = {"kings-court": {"attacks": True, "ante": 1, "pay_to_block": True, "deck": "five-suits"}}


def twin_of(game, dice):
    """The same position, with two cards exchanged that the first seat cannot see, one of them in a rival's hand."""
    position = game.position()
    hidden = [name for name, zone in game.view(0).zones.items() if not zone.visible and len(zone)]
    hands = [name for name in hidden if name.endswith(":p2")]
    hand, other = (position["zones"][name] for name in (dice.choice(hands), dice.choice(hidden)))
    place = dice.randrange(len(hand))
    hand[place], other[-1] = other[-1], hand[place]
    return position


def alike_move(games, dice, last):
    """A move in each game that the first seat cannot tell apart: different moves, if there are such.

    Different sealed moves would be told apart as soon as they were turned, so they are left for the last.
    """
    seat = games[0].to_move[-1]
    pairs = list(product(*[game.legal_moves(seat) for game in games]))
    dice.shuffle(pairs)
    same = [pair for pair in pairs if pair[0] == pair[1]]
    different = [pair for pair in pairs[:6] if pair not in same and (last or not games[0].step.together)]
    for pair in [*different, *same[:6]]:
        after = [game.clone() for game in games]
        for game, move in zip(after, pair, strict=True):
            game.play(seat, move)
        if not after[0].over and after[0].view(0) == after[1].view(0):
            return seat, pair, after
    return None


def twins(name, players, options):
    """Two positions, and a history in which they look alike to the first seat."""
    for seed in range(300):
        dice = random.Random(seed)
        dealt = new_game(name, players, seed, options)
        positions = [dealt.position(), twin_of(dealt, dice)]
        try:
            games = [new_game(name, players, 1, options, position) for position in positions]
        except ForedeckError:
            continue
        history = []
        differ = games[0].view(1) != games[1].view(1) and games[0].view(0) == games[1].view(0)
        while differ and len(history) < MOVES and (found := alike_move(games, dice, len(history) == MOVES - 1)):
            history.append(found[:2])
            games = found[2]
        if len(history) == MOVES:
            return positions, history
    raise AssertionError(f"No twins of {name} were found.")


def pry(client):
    """Ask all that can be asked without moving. A new tab gets what a reconnection does."""
    for about in ("hand", "table", "counts", "score", "turn", "last", "moves", "memory"):
        client.ask("query", about=about)
    question = client.question["id"] if client.question else "none"
    for zone in client.table["scene"]["zones"][:4]:
        client.ask("why", zone=zone["name"])
    client.ask("move", question=question, move="play nothing")
    client.ask("command", question=question, text="p2")
    client.ask("hint")
    client.ask("undo")
    tab = client.tab()
    client.received += tab.received
    tab.close()


def bytes_of(client):
    return "\n".join(client.received).replace(client.code, "CODE")


@pytest.mark.parametrize("name", list_games())
def test_no_hidden_card_changes_a_byte(server, name):
    players, options = min(3, new_game(name).setup.box.most), VARIANTS.get(name, {})
    positions, history = twins(name, players, options)
    heard = []
    for world, position in enumerate(positions):
        server.deal(1, position)
        clients = party(server, name, players, options, watchers=1)
        for number, (seat, moves) in enumerate(history):
            clients[seat].play(moves[world].text)
            synced(clients)
            if number % 2 == 0:
                pry(clients[0])
                pry(clients[-1])
        heard.append([bytes_of(client) for client in clients])
    first, second = heard
    assert first[0] == second[0]
    assert first[-1] == second[-1]
    assert first[1] != second[1]  # the comparison can fail: the rival does see the difference


def test_an_undo_sends_nothing_hidden(server):
    heard = []
    for seed, second, deck in ((1, "2C 4D 6S 8C 10D JS QD", "AH"), (2, "JK 3C 5D 7S 9S KS AH", "2C")):
        server.deal(seed, court(second, deck))
        anne = create(server, game="kings-court")
        for move in ("take 1", "lay 3H 4H 5H"):
            anne.play(move)
        anne.do("undo")
        pry(anne)
        heard.append(bytes_of(anne))
    assert heard[0].count('"cause":"undo"') == 2
    assert heard[0] == heard[1]


def test_seeds_come_from_the_system_and_stay_on_the_server_until_the_end(server):
    server.deal(seed=None)
    clients = party(server, "merchants-contract", watchers=1)
    other = create(server, game="merchants-contract")
    with closing(sqlite3.connect(server.database)) as db:
        states = dict(db.execute("SELECT code, state FROM rooms"))
    seed, other_seed = (json.loads(states[client.code])["sitting"]["seed"] for client in (clients[0], other))
    assert seed != other_seed
    assert seed > 2**64
    play_on(clients)
    for client in clients:
        assert str(seed) not in "".join(client.received)
        assert ["/api/records/" in text for text in client.received].count(True) == 1
    assert get(server, clients[0].table["ending"]["record"]).json()["seed"] == str(seed)


def test_a_token_is_in_no_message_no_link_no_log_and_no_backup(server):
    clients = party(server, "elements", watchers=1)
    play_on(clients, moves=3)
    clients[1].refused("bad-request", "hello", token=clients[1].token)
    stored = b"".join(file.read_bytes() for file in server.folder.iterdir()).decode("latin-1")
    sent = "".join(text for client in synced(clients) for text in client.received)
    for client in clients:
        assert len(client.token) >= 32
        assert client.token not in sent + stored
