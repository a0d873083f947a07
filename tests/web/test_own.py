"""A designer's game and a programmer's bot, given to the server by whoever starts it."""

from pathlib import Path

import pytest

from foredeck import ForedeckError
from foredeck.catalog.shelf import find_game
from foredeck.web.shelf import Shelf
from tests.web.clients import create, get, party, post
from tests.web.serving import Server

BOTS = """
class Cheat:
    def choose(self, view):
        return "play everything"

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


def test_a_game_of_rules_alone_gets_a_table_and_its_faults_stop_only_its_room(files):
    with Server(files, games=[str(files / "snap.py"), "elements"]) as server:
        assert get(server, "/api/games/snap").json()["title"] == "Snap"
        anne = create(server, game="snap")
        assert anne.do("hint")["moves"]
        assert get(server, anne.play_out()["record"] + "/replay").json()["winners"] == [0]

        unlucky = create(server, game="snap", options={"max_turns": 13})
        assert "KeyError" not in unlucky.refused(
            "fault", "move", question=unlucky.question["id"], move=unlucky.moves[0]
        )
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


def test_a_name_that_is_taken_is_refused(files):
    with pytest.raises(ForedeckError, match="already a bot called 'Hard'"):
        Shelf([], [f"{files / 'bots.py'}:Hard"])
    Path(files / "copy.py").write_text(SNAP.replace('"snap"', '"elements"'))
    with pytest.raises(ForedeckError, match="already a game called 'elements'"):
        Shelf([find_game(files / "copy.py"), find_game("elements")], [])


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
