"""A designer's game and a programmer's bot, given to the server by whoever starts it."""

import shutil
from pathlib import Path

import pytest

from foredeck import ForedeckError, new_game
from foredeck.catalog.shelf import find_game
from foredeck.engine.standard import STANDARD
from foredeck.web.offered.registry import GameRegistry
from foredeck.web.store.maintenance import back_up
from tests.bots.training import opinionated, write
from tests.web.clients import create, get, party, post, synced
from tests.web.positions import court
from tests.web.serving import Server

BOTS = """
class Cheat:
    def choose(self, view):
        return "play everything"

class Sleeper:
    def choose(self, view):
        while True:
            pass

class Hard:
    def choose(self, view):
        return view.legal_moves[0]
"""

SNAP = """
from foredeck.engine import A_CARD, Box, Game, Step, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD

PLAY = verb("play", A_CARD)
TURN = Step("turn", PLAY)

class Snap(Game):
    box = Box("snap", players=(2, 2), pack=STANDARD, steps=[TURN], endings=["out"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand, self.deck, self.heap_ = self.hands("hand"), self.pile("deck"), self.pile("heap", "everyone")

    def cards_in_play(self):
        return FIFTY_TWO.cards

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 3)

    def begin_turn(self):
        self.ask(TURN, self.active)

    def moves(self, seat):
        return [PLAY.of(card) for card in self.hand[seat]]

    def apply(self, seat, move):
        self.move(move.card, self.hand[seat], self.heap_)
        if self.max_turns == 13:
            raise KeyError(self.deck.top)
        self.end_turn() if self.hand[seat] else self.win(seat, "out")
"""


@pytest.fixture
def files(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    (tmp_path / "snap.py").write_text(SNAP)
    return tmp_path


def test_an_endless_loop_in_a_move_is_stopped_and_the_server_goes_on(files, monkeypatch):
    monkeypatch.setenv("FOREDECK_TIME_LIMIT", "1")
    (files / "snap.py").write_text(SNAP.replace("raise KeyError(self.deck.top)", "while True: pass"))
    with Server(files, games=[str(files / "snap.py")]) as server:
        unlucky = create(server, game="snap", options={"max_turns": 13})
        told = unlucky.refused("fault", "move", question=unlucky.question["id"], move=unlucky.moves[0])
        assert told.startswith("The game's rules failed")
        assert "snap.py, line 33: An endless loop" in server.log
        assert len(unlucky.reload().moves) == 3
        assert create(server, game="snap").play_out()["winners"] == [0]


def test_a_game_of_rules_alone_gets_a_table_and_its_faults_stop_only_its_room(files):
    with Server(files, games=[str(files / "snap.py"), "elements"]) as server:
        assert get(server, "/api/games/snap").json()["title"] == "Snap"
        anne = create(server, game="snap")
        assert anne.do("hint")["moves"]
        assert get(server, anne.play_out()["record"] + "/replay").json()["winners"] == [0]

        unlucky = create(server, game="snap", options={"max_turns": 13})
        told = unlucky.refused("fault", "move", question=unlucky.question["id"], move=unlucky.moves[0])
        assert told.startswith("The game's rules failed")
        assert "KeyError" not in told
        assert len(unlucky.reload().moves) == 3
        assert "snap.py, line" in server.log
        second = create(server, game="snap", options={"max_turns": 13}, seat=1)
        second.until(lambda: second.chat and "rules have failed" in second.chat[-1]["text"])

        anne.do("rematch")
        question = anne.wait_for_turn().question
        for games in (["elements"], [str(files / "snap.py")]):
            server.stop()
            server.rig["games"] = games
            server.start()
            anne.reload().do("chat", text="Still here")
        assert anne.question == question


def test_an_own_bot_is_known_by_its_class_alone_and_forfeits_if_it_cheats(files):
    cheat = f"{files / 'bots.py'}:Cheat"
    with Server(files, bots=[cheat]) as server:
        assert get(server, "/api/games").json()["levels"][-1] == {"name": "Cheat", "label": "Cheat"}
        assert post(server, "/api/rooms", bots=[cheat[-100:]]).status_code == 400
        assert post(server, "/api/rooms", game=str(files / "snap.py")[-100:]).status_code == 400
        anne = create(server, game="elements", bots=["Cheat"], seat=1)
        assert anne.wait_for_turn().table["ending"]["winners"] == [1]
        assert "forfeits" in anne.chat[-1]["text"]
        assert "play everything" in server.log
        assert "play everything" not in "".join(anne.received)


def test_an_own_bot_that_never_answers_forfeits_and_stops_no_other(files):
    bots = [f"{files / 'bots.py'}:Sleeper"]
    with Server(files, bots=bots, limits={"own_bot_seconds": 600}, games=["elements"]) as server:
        stuck = [create(server, game="elements", bots=["Sleeper"], seat=1) for _ in range(9)]
        assert create(server, game="elements", seat=1).wait_for_turn().do("hint")["moves"]
        assert [len(client.beats) for client in synced(stuck)] == [1] * 9
        server.stop()
        server.rig["limits"]["own_bot_seconds"] = 1
        server.start()
        anne = create(server, game="elements", bots=["Sleeper", "random"], seat=2).wait_for_turn()
        assert (anne.room["sitting"]["seats"][0]["conceded"], "forfeits" in anne.chat[-1]["text"]) == (True, True)
        assert "more than 1 seconds" in server.log


SLOW_ADVICE = """
import pathlib, time
from foredeck.games.kit.advisor import Advisor

class Slow(Advisor):
    def __init__(self, view):
        super().__init__(view)
        while view.seat == 0 and not pathlib.Path(__file__).with_name("go").exists():
            time.sleep(0.05)

ADVISOR = Slow
"""


def test_hints_that_wait_keep_no_bot_waiting(files):
    (files / "snap.py").write_text(SNAP + SLOW_ADVICE)
    with Server(files, games=[str(files / "snap.py")], limits={"hints": 16}) as server:
        askers = [create(server, game="snap") for _ in range(17)]
        for asker in askers:
            asker.send("hint")
        assert create(server, game="snap").play_out()["winners"] == [0]
        (files / "go").touch()
        assert sorted(asker.reply().get("fault", "") for asker in askers) == [""] * 16 + ["limit"]


def test_a_slow_bot_plays_its_own_move_in_a_veiled_step(files):
    (files / "blocker.py").write_text(
        "import time\nclass Blocker:\n    def choose(self, view):\n        time.sleep(1)\n        return 'block'"
    )
    with Server(files, bots=[f"{files / 'blocker.py'}:Blocker"], thinking=0.1, games=["kings-court"]) as server:
        server.deal(1, court("JK 3C 5D 7S 9S KS AH"))
        anne = create(server, game="kings-court", bots=["Blocker"])
        anne.do("settings", formalities=False)
        for move in ("take 1", "lay 3H 4H 5H", "steal p2"):
            anne.play(move)
        assert "block" in anne.wait_for_turn().beats[-1]["speech"]


def test_a_new_deal_takes_the_rules_file_as_it_is_and_a_game_under_way_keeps_its_own(files):
    rules, helper = files / "snap.py", files / "tuning.py"
    tuned = SNAP.replace("hand, 3)", "hand, SIZE)") + "from tuning import SIZE\n"
    rules.write_text(tuned)
    helper.write_text("SIZE = 3")
    with Server(files, games=[str(rules)]) as server:
        old = create(server, game="snap")
        helper.write_text("SIZE = 5")
        assert len(create(server, game="snap").moves) == 5
        rules.write_text(tuned.replace('"heap"', '"trick"'))
        new = create(server, game="snap")

        for broken, error in (
            (tuned + "oops(", "snap.py, line 36: SyntaxError"),
            (tuned.replace("self.shuffle(", "self.shufle("), "snap.py, line 20: AttributeError"),
            (tuned.replace('"snap"', '"snip"'), "now calls its game snip"),
        ):
            rules.write_text(broken)
            assert error in post(server, "/api/rooms", game="snap").json()["text"]
            assert error in new.refused("bad-request", "start", abandon=True)
            assert get(server, "/api/games").json()["games"][0]["name"] == "snap"

        rules.write_text(tuned.replace('"heap"', '"pot"'))
        back_up(server.database, files / "copy.db")
        server.stop()
        shutil.rmtree(files / "rooms.db-rules")
        for name in ("copy.db", "copy.db-rules"):
            (files / name).replace(files / name.replace("copy", "rooms"))
        server.start()
        for client, pile, size in ((old, "heap", 3), (new, "trick", 5)):
            assert len(client.reload().moves) == size
            book = get(server, "/api/games/snap", params={"edition": client.room["sitting"]["edition"]}).json()
            assert book["families"][-1]["name"] == pile
            replay = get(server, client.play_out()["record"] + "/replay").json()
            assert replay["frames"][0]["zones"][-1]["name"] == pile
        assert server.log == ""


def test_a_name_that_is_taken_is_refused(files):
    with pytest.raises(ForedeckError, match="already a bot called 'Hard'"):
        GameRegistry([], [f"{files / 'bots.py'}:Hard"], files)
    Path(files / "copy.py").write_text(SNAP.replace('"snap"', '"elements"'))
    with pytest.raises(ForedeckError, match="already a game called 'elements'"):
        GameRegistry([find_game(files / "copy.py"), find_game("elements")], [], files)


THREE = """
from foredeck.engine import A_SEAT, BadSetup, Box, Flag, Game, Step, verb
from foredeck.engine.standard import STANDARD
from foredeck.games.kit.aids import Aids
from foredeck.games.kit.voice import person
from foredeck.games.kit.wording import Wording

TAG = verb("tag", A_SEAT)
TAGGING = Step("tag", TAG)

class Three(Game):
    box = Box("three", players=(2, 3), pack=STANDARD, steps=[TAGGING], endings=["it"], options=[Flag("duel")])

    def check_setup(self):
        if self.players == 2 and not self.setup.flag("duel"):
            raise BadSetup("For two, set duel=true.")

    def cards_in_play(self): return []
    def set_up(self): pass
    def begin_turn(self): self.ask(TAGGING, self.active)
    def moves(self, seat): return [TAG.of(self.after(seat))]
    def apply(self, seat, move): self.win(seat, "it")

class Reach(Aids):
    def refusal(self, view, move, voice):
        return voice.say("far", who=person(move.seat))

WORDING = Wording(phrases={"far": "{who} is too far."})
AIDS = Reach(WORDING)
"""


def test_a_game_that_refuses_its_fewest_seats_is_served_and_its_refusals_name_people(tmp_path):
    (tmp_path / "three.py").write_text(THREE)
    with Server(tmp_path, games=[str(tmp_path / "three.py")]) as server:
        anne, *_ = party(server, "three", people=3)
        assert anne.do("why", seat=2)["text"] == "Cleo is too far."
        assert anne.ask("command", text="tag cleo", question=anne.question["id"])["text"] == "Cleo is too far."


def test_a_trained_file_plays_as_a_level_and_by_its_name(files):
    model = opinionated(new_game(files / "snap.py").setup)
    model.layers["scores"][:, -1] = range(0, 52 * 50, 50)  # it plays whichever card is last in the pack
    write(model)
    with Server(files, games=[str(files / "snap.py")], bots=[str(write(model, files / "mine.bot"))]) as server:
        for bot in ("medium", "mine.bot"):
            record = get(server, create(server, game="snap", bots=[bot], seat=1).play_out()["record"]).json()
            played = [STANDARD[move.split()[1]].index for _, move in record["moves"][::2]]
            assert played == sorted(played, reverse=True)
        assert "play as trained" in server.log
