"""Names that the table would mistake, and refusals in the words of a form."""

import pytest

from foredeck import list_games, new_game
from foredeck.catalog.shelf import find_game
from foredeck.language import BOT_NAMES, Unreadable, read
from foredeck.play.form_words import in_form_words
from foredeck.play.players import checked_name
from foredeck.web.offered.registry import GameRegistry

GAMES = [find_game(name) for name in list_games()]
MISTAKEN = (
    "You|YOU!|y o u|ｙｏｕ|me|I|Nobody|The host|p2|P 2|Player 1|seat two|7|yes|undo|give up|Queen|QS|7 of hearts|draw"
)


@pytest.mark.parametrize("name", [*MISTAKEN.split("|"), "left", "Sword", "?", "♥"])
def test_a_name_that_the_table_uses_gets_a_title_once(name):
    assert checked_name(name, GAMES) == f"Sailor {name}" == checked_name(f"Sailor {name}", GAMES)


@pytest.mark.parametrize("name", ["Anne", "Will", "May", "Al", "Jack Sparrow", "Ben 2", "שרה", "李", "🦜", *BOT_NAMES])
def test_any_other_name_is_kept(name):
    assert checked_name(name, GAMES) == name


def test_a_word_of_the_table_inside_a_name_keeps_its_meaning():
    view, names = new_game("elements", seed=1).view(0), ["Anne", "Sailor Not"]
    with pytest.raises(Unreadable):
        read(view, view.legal_moves[0].text.replace("p2", "not"), names)
    assert read(view, view.legal_moves[0].text.replace("p2", "sailor not"), names) == view.legal_moves[0]


@pytest.mark.parametrize(
    ("players", "options", "option", "problem"),
    [
        (8, {"deck": "standard"}, "deck", "“One deck” is for 2 to 4 players. For 8, set “Deck” to “Two decks”."),
        (2, {"ante": 3, "purse": 1}, "purse", "A purse of 1 cannot pay the ante. Set “Purse” to 3 or more."),
        (2, {"pay_per_day": True}, "ante", "“Pay for each day” needs an ante. Set “Ante” to 1 or more."),
        (2, {"pay_to_attack": True, "ante": 1}, "attacks", "“Pay to attack” needs attacks. Turn on “Attacks”."),
        (9, {}, None, "The King's Court seats at most 8, and 9 want to play."),
    ],
)
def test_a_plan_names_the_field_to_change_in_its_own_words(tmp_path, players, options, option, problem):
    plan = GameRegistry(GAMES, [], tmp_path).plan("kings-court", players, options)
    assert (plan["option"], plan["problem"]) == (option, problem)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Too few cards. Use --set decks=2.", "Too few cards. Set “Decks” to “Two”."),
        ("Five need `--set decks=3`.", "Five need “Decks” set to “Three”."),
        ("go_again is no use to 1 players: set go_again=false.", "“{0}” is no use to 1 player: turn off “{0}”."),
        ("elements is for 2 to 8 players, not 11 players.", "Elements is for 2 to 8 players, not 11 players."),
    ],
)
def test_a_designers_refusal_is_put_in_the_words_of_the_form(written, shown):
    elements = find_game("elements")
    assert in_form_words(elements, written) == shown.format(elements.part("wording").options["go_again"].label)
