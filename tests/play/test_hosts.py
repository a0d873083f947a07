"""The terminal and the server are thin: one script gives the same game and the same refusals in both."""

import json

import pytest

from foredeck.formats.records import Record
from tests.terminal.driver import Foredeck
from tests.web.clients import create, get
from tests.web.positions import court
from tests.web.serving import Server

OPENING = ["undo", "frobnicate", "take 1", "undo", "discard 7C", "take 1", "lay 2C 3C 4C", "lay 3H 4H 5H", "undo"]
SCRIPT = [*OPENING, "lay 3H 4H 5H", "steal p2", "undo", "last", "hand", *["1", "undo", "1", "last"] * 10]


@pytest.mark.slow
def test_one_script_through_both_hosts(tmp_path):
    with Server(tmp_path, games=["kings-court"], bot_seed=None) as server:
        server.deal(7, court())
        anne = create(server, name="Anne", game="kings-court", bots=["random"])
        anne.do("settings", formalities=False)
        replies = [anne.wait_for_turn().ask("command", text=line, question=anne.question["id"]) for line in SCRIPT]
        anne.wait_for_turn().do("concede")
        on_the_web = Record.from_json(get(server, anne.table["ending"]["record"]).content)
        anne.close()

    (tmp_path / "table.json").write_text(json.dumps(court()))
    flags = ("--position", "table.json", "--seed", 7, "--name", "Anne", "--bots", "random", "--save", "game.json")
    out = Foredeck(tmp_path).run("play", "kings-court", *flags, typed="\n".join([*SCRIPT, "concede\n"]))
    in_the_terminal = Record.load(tmp_path / "game.json")

    assert (in_the_terminal.names, in_the_terminal.moves) == (on_the_web.names, on_the_web.moves)
    assert in_the_terminal.events == on_the_web.events
    assert len({reply["text"] for reply in replies if not reply["ok"]}) >= 5
    assert sum(seat == 1 for seat, _ in on_the_web.moves) >= 4
    rest = " ".join(out.split())
    for text in [reply["text"] for reply in replies if reply["text"]]:
        _, found, rest = rest.partition(text)
        assert found, text
