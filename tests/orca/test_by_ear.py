"""Orca reads Firefox, and a player who hears nothing else presses real keys."""

import re

import pytest

from foredeck.catalog.shelf import find_game
from foredeck.language import wording_of
from tests.web.clients import create, synced
from tests.web.positions import NO_SECOND_UNIT, contract, court, position

whole_suite = pytest.mark.orca


def title_of(game):
    return wording_of(find_game(game)).title


def deal(ann, server, game):
    """From the game's own page."""
    ann.arrive(f"{server.url}/?game={game}", title_of(game))
    ann.press("Tab", "Your name entry")
    return ann.press("Return", "Your (hand|bag):", 0.9)


def check_the_end(ann, asked=r"\w"):
    assert re.search(r"wins? the game|draw", ann.finish(asked))
    ann.press("h", "^Your (hand|bag)")
    ann.press("g", "Rematch push button")


def test_a_short_game_with_a_reload_and_a_look_at_the_rules(ann, server):
    server.deal(1, contract("2H 3H 4S"))
    deal(ann, server, "merchants-contract")
    ann.answer("Your turn")

    ann.desktop.speak_each_phrase_in(0.15)  # so that it could still be reading the page when the table appears
    heard = ann.press("F5", "Your turn", 0.9)
    ann.desktop.speak_each_phrase_in(0)
    assert (heard.count("Your turn"), "connection" in heard) == (1, False)
    ann.press("h", "^Your hand:")
    ann.press("End", "4 of spades")

    for row in ("Help", "Middle of the table", "Players", "Menu"):
        ann.press("Up", f"{row} tool bar.*push button")
    for key in ("Escape", "BackSpace"):
        ann.press("Return", "Rules heading")
        ann.press("Down")
        ann.press("Down")
        ann.press(key, "Rules collapsed")
    check_the_end(ann, "Your turn")


@whole_suite
@pytest.mark.parametrize("game", ["gold-hoarders", "merchants-contract", "smugglers-cove"])
def test_a_game_as_written(ann, server, game):
    server.deal(seed=3)
    deal(ann, server, game)
    check_the_end(ann)
    assert max(heard.count("Pick a piece.") for heard in ann.transcript) == (game == "smugglers-cove")
    for heard in ann.transcript:  # a new focus would cut off what came before it
        assert not re.search("You played.*(push button|tool bar)", heard)


@whole_suite
@pytest.mark.parametrize("game", ["divination", "elements", "kings-court"])
def test_a_guided_game_from_the_home_page(ann, server, game):
    ann.arrive(server.url, "Foredeck")
    ann.seek("Tab", f"Teach me ?: {title_of(game)}")
    ann.press("Return", "Your hand:", 0.9)
    check_the_end(ann)


@whole_suite
def test_a_friends_room_is_joined_by_its_code(ann, server):
    ben = create(server, name="Ben", game="smugglers-cove", options={"goal": 1}, start=False)
    ben.do("settings", open=True)
    ann.arrive(server.url, "Foredeck")
    ann.seek("Tab", "Join a table link")
    assert "Join a table heading" in ann.press("Return")
    ann.seek("Tab", "Room code entry")
    ann.type(ben.code.replace("-", " "))
    assert "table heading" in ann.press("Return")
    ann.seek("Tab", "Your name entry")
    ann.type("Ann")
    assert "Game night" in ann.press("Return", quiet=0.9)
    ben.do("start")
    ann.listen("Pick a piece")
    while not synced([ben])[0].table["ending"]:
        ben.play(ben.moves[0])
        ann.listen("Ben has chosen")
        heard = ann.answer()
    assert "Rematch" in heard


@whole_suite
def test_a_run_of_forced_draws_is_summed_up(ann, server):
    zones = {"hand:p1": "2C 3C", "hand:p2": "2D 3D", "left": "7H", "right": "7S", "deck": "4C 4D 5C 5D 6C 6D 2H 8D"}
    server.deal(1, position("merchants-contract", zones))
    heard = deal(ann, server, "merchants-contract")
    heard += ann.listen("" if "Your turn" in heard else "Your turn")
    assert re.search("Bosun drew 4 cards. You drew the 5 of clubs, the 6 of clubs and the 2 of hearts", heard)
    assert heard.count("must draw") == 1


@whole_suite
def test_an_enter_that_comes_late_does_not_answer_the_next_question(ann, server):
    server.deal(1, court(first=NO_SECOND_UNIT, deck="2S"))
    deal(ann, server, "kings-court")
    assert "Deck" in ann.press("g")
    ann.press("Return", "Discard a card", 0.1)
    assert "You discarded" not in ann.press("Return", "Discard a card")
    assert "You discarded" in ann.press("Return")
