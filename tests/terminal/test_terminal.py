"""On a real terminal: colour, completion, Ctrl-C, and the screen between hands."""

import io
import random

import pytest
from rich.console import Console

import foredeck
from foredeck.formats.records import Record
from foredeck.language import narrate
from foredeck.terminal.faces import Faces
from foredeck.terminal.picture import picture
from tests.stories import play, table

CONTRACT = ("play", "merchants-contract", "--seed", 1, "--bots", "random", "--pace", 0)


def test_the_table_is_drawn_and_tab_completes(cli):
    terminal = cli.terminal(*CONTRACT).asked()
    assert "╭" in terminal.text
    assert all(face in terminal.text for face in ("6♦", "J♦", "6♥", "10♥", "K♥"))
    terminal.child.send("play 10\t")
    terminal.until(lambda: terminal.line == "> play 10H right").child.send("\r")
    terminal.until(lambda: "turn 3" in terminal.text.lower()).asked().child.sendintr()
    assert terminal.status() == 0
    assert "foredeck play --resume" in terminal.text
    assert cli.kept()[0].moves[0] == (0, "play 10H right")


@pytest.mark.parametrize(("flags", "env"), [(["--plain"], {}), ([], {"NO_COLOR": "1"}), ([], {"TERM": "dumb"})])
def test_plain_lines_are_all_that_some_want(cli, flags, env):
    terminal = cli.terminal(*CONTRACT, *flags, **env).type("1").asked()
    terminal.child.sendeof()
    assert terminal.status() == 0
    assert b"\x1b" not in terminal.raw
    assert len(cli.kept()[0].moves) == 2


def test_ctrl_c_while_a_bot_thinks_loses_nothing(cli):
    terminal = cli.terminal(*CONTRACT, "--pace", 10).type("jd left")
    terminal.until(lambda: "is thinking" in terminal.line).child.sendintr()
    assert terminal.status() == 0
    assert not terminal.screen.cursor.hidden
    assert cli.kept()[0].moves[0] == (0, "play JD left")


@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_the_next_person_can_read_nothing_of_the_last(cli, flags):
    names = ["Ada", "Ben"]
    terminal = cli.terminal("play", "gold-hoarders", "--seed", 3, "--name", "Ada", "--name", "Ben", *flags, columns=200)
    game = foredeck.new_game("gold-hoarders", seed=3)
    move = game.legal_moves(0)[0]
    deals = [narrate(game.setup, seat, names, game.events)[0].text[:90] for seat in (0, 1)]
    faces = Faces(game.setup.box.pack)
    secrets = [word for card in game.view(0).zone("hand", 0).cards for word in (card.name, faces.card(card).plain)]
    assert deals[0] not in terminal.asked().text
    assert deals[0] in terminal.type("").asked().text
    assert any(secret in terminal.text for secret in secrets)

    assert terminal.type("rules").type("rules").asked().screen.history.top, "the hand has scrolled off"
    terminal.type(move.text).type("").until(lambda: "Pass the keyboard to Ben" in terminal.text).asked()
    assert len(terminal.text.splitlines()) == 2
    assert deals[1] in terminal.type("").asked().text
    terminal.type("history").type("last").type("table").asked()
    for back in range(1, 7):
        terminal.child.send(f"\x1b[A#{back}")
        terminal.until(lambda back=back: terminal.line.endswith(f"#{back}"))
        assert move.text not in terminal.line
    assert not any(secret in terminal.text for secret in [*secrets, deals[0], move.text])

    terminal.child.sendintr()
    assert terminal.status() == 0
    assert deals[1] not in terminal.text


def test_a_name_stays_text(cli):
    game = foredeck.new_game("merchants-contract", seed=1)
    Record.of(game, ["Ada", "[red]x\x1b]0;owned\x07\x9b:smile:"]).save(cli.folder / "game.json")
    for command in (("play", "--resume", "game.json"), ("replay", "game.json")):
        terminal = cli.terminal(*command)
        if command[0] == "play":
            terminal.type("1").type("quit")
        assert terminal.status() == 0
        assert "[red]x]0;owned:smile:" in terminal.text
        assert terminal.screen.title == ""


def drawn(view, width, whole):
    console = Console(file=io.StringIO(), width=width)
    console.print(picture(view, [f"Seat {seat}" for seat in range(view.players)], width, whole))
    return console.file.getvalue()


@pytest.mark.parametrize("name", foredeck.list_games())
def test_the_picture_shows_the_hand_and_depends_on_no_hidden_card(name):
    game, chance = foredeck.new_game(name, seed=4), random.Random(4)
    faces = Faces(game.setup.box.pack)
    for _ in range(25):
        for width, whole in ((80, False), (40, True)):
            text = drawn(game.view(0), width, whole)
            assert text == drawn(game.sample(0, 1).view(0), width, whole)
            assert {len(line) for line in text.splitlines()} == {width}
            own = [
                card
                for zone in game.view(0).zones.values()
                if zone.family.seen_by == "owner" and zone.visible
                for card in zone.cards
            ]
            assert all(faces.card(card).plain in text for card in own)
        if not game.to_move:
            break
        game.play(game.to_move[0], chance.choice(game.legal_moves(game.to_move[0])))


def test_a_spread_pile_is_drawn_as_it_was_laid_and_no_figure_is_given_twice():
    hands = {"hand:p1": "5C 2D", "hand:p2": "2S 5D", "hand:p3": "7C 3D"}
    game = play(table("examples/whist.py", hands, rest="hand:p4"), "play 5C", "play 2S")
    words = " ".join(drawn(game.view(2), 80, False).split())
    assert "Trick 5♣ 2♠" in words
    assert (words.count("46"), words.lower().count("turn 3")) == (1, 1)
