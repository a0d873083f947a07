"""A designer saves the rules or the sheet while the game is on the table."""

import shutil
from pathlib import Path

import pytest

from tests.web.clients import party, post
from tests.web.serving import Server

EXAMPLES = Path(__file__).parents[2] / "examples"
pytestmark = pytest.mark.slow


@pytest.fixture
def rules(tmp_path):
    shutil.copytree(EXAMPLES / "rock_pool", tmp_path / "rock_pool")
    return Path(shutil.copy(EXAMPLES / "rock_pool.py", tmp_path))


def saved(host, file, text):
    """The host's news of it, which comes unasked."""
    before = host.room["draft"]
    file.with_suffix(".new").write_text(text, encoding="utf-8")
    file.with_suffix(".new").replace(file)
    return host.until(lambda: host.room["draft"] != before).room["draft"]


def test_a_save_offers_the_host_a_new_deal_or_shows_its_mistake(rules):
    sheet = rules.parent / "rock_pool/cards.csv"
    code, cards = rules.read_text("utf-8"), sheet.read_text("utf-8")
    with Server(rules.parent, games=[str(rules)]) as server:
        host, guest = party(server, "rock-pool")
        dealt = host.room["sitting"]["edition"]
        assert host.room["draft"] == {"edition": dealt, "problem": None}

        assert "row 2" in saved(host, sheet, cards.replace("Shrimp,5", "Shrimp,many"))["problem"].lower()
        assert saved(host, sheet, cards) == {"edition": dealt, "problem": None}
        line = code[: code.index("self.shuffle")].count("\n") + 1
        problem = saved(host, rules, code.replace("self.shuffle", "self.shufle"))["problem"]
        assert problem.startswith(f"rock_pool.py, line {line}: AttributeError")

        problem = saved(host, rules, code.replace("rock_pool/cards.csv", "later.csv"))["problem"]
        assert "later.csv" in problem
        draft = saved(host, rules.parent / "later.csv", cards.replace("Shrimp,5", "Shrimp,25"))
        assert draft["problem"] is None
        assert draft["edition"] != dealt == host.room["sitting"]["edition"]
        size = len(host.zone("deck")["cards"])
        host.do("start", abandon=True)
        assert len(host.zone("deck")["cards"]) == size + 20
        assert host.room["sitting"]["edition"] == draft["edition"]
        guest.do("ping")
        assert guest.room["draft"] is None
        assert not any("shufle" in text for text in guest.received)
        assert server.log == ""


def test_an_endless_loop_is_named_and_holds_up_no_game(rules):
    code, entered = rules.read_text("utf-8"), rules.parent / "entered"
    with Server(rules.parent, games=[str(rules)], limits={"draft_seconds": 2}) as server:
        host, _ = party(server, "rock-pool")
        problem = saved(host, rules, f"open({str(entered)!r}, 'a').write('x')\nwhile True: pass\n{code}")["problem"]
        assert problem.startswith("rock_pool.py, line 2: still running after 2 seconds")
        assert post(server, "/api/rooms", game="rock-pool").json()["text"] == problem
        host.play(host.moves[0])
        assert entered.read_text() == "x"  # once for a save, and never by the server itself
        assert saved(host, rules, code)["problem"] is None


def test_an_option_that_was_chosen_and_then_deleted_does_not_stop_the_next_deal(rules):
    code = rules.read_text("utf-8")
    rules.write_text(code.replace("Box, ", "Box, Flag, ", 1).replace("pack=PACK", "pack=PACK, options=[Flag('tide')]"))
    with Server(rules.parent, games=[str(rules)]) as server:
        host, _ = party(server, "rock-pool", options={"tide": True})
        saved(host, rules, code)
        host.do("start", abandon=True)
        assert "tide" not in host.room["sitting"]["options"]
