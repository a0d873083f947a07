"""Moves and commands, as people type them."""

# ruff: noqa: E501 - a case to a line

import pickle

import pytest

from foredeck.catalog.shelf import new_game
from foredeck.engine import IllegalMove
from foredeck.language import COMMANDS, Ambiguous, Command, Unreadable, list_moves, read
from tests.language.tables import NAMES, divination, play, set_table


def court(*moves):
    zones = {"hand:p1": "2S 3S 4S 5S 7C 7D 7H JH QH KH 9D", "hand:p2": "2C", "hand:p3": "3C", "discard": "10S 4C 7S"}
    zones |= {"unit:p1:1": "6D 6H 6S", "unit:p1:2": "10D JD QD", "unit:p2:1": "8C 8D 8H", "deck": "AS"}
    return play(set_table("kings-court", zones, {"attacks": True}, players=3), *moves).view(0)


def seance(*moves, seat=0, theirs="3C"):
    return play(divination({"hand:p1": "7H 10C JS JK", "hand:p2": theirs}), *moves).view(seat)


CONTRACT = set_table(
    "merchants-contract", {"hand:p1": "7H 10C QS 2D", "hand:p2": "2S", "left": "5H", "right": "6C"}
).view(0)
ELEMENTS = set_table("elements", {"hand:p1": "3C 5S PS AP", "hand:p2": "KW", "hand:p3": "2W"}, players=3).view(0)
COVE = set_table("smugglers-cove", {"bag:p1": "sword parrot", "bag:p2": "sword relic"}, rest="pile", turn=5).view(0)
DRAWING, PLAYING, STEALING = court(), court("draw"), court("draw", "lay 2S 3S 4S")
SCRYING = new_game("divination", seed=1).view(0)
OPENING, TAKING, REVEALING = seance(), seance("challenge 7H", "pass"), seance("joker", seat=1, theirs="JK")
SACRIFICING = seance("challenge 7H", "answer 9H", "take 2", theirs="9H")

READ = [
    (CONTRACT, "play 7H left", "7h|7 of hearts|seven hearts|7♥|7♥️|  PLAY   7 H,  Left |７Ｈ|the seven of hearts, please|7-h"),
    (CONTRACT, "play 7H left", "hearts 7|heart seven|♥7|H7|play hearts 7 left"),
    (CONTRACT, "play QS left", "spades queen left|♠ Q l"),
    (ELEMENTS, "seek 3W p2", "wands 3 p2|p2 wands three"),
    (PLAYING, "lay 2S 3S 4S", "spades 2 3 4|spades 2-4|s2 s3 s4"),
    (PLAYING, "lay 7C 7D 7H", "clubs 7, diamonds 7, hearts 7|7 clubs 7 diamonds 7 hearts"),
    (PLAYING, "add 9D 2", "diamonds 9|diamonds 9 2|9 diamonds 2|a diamond on unit 2"),
    (CONTRACT, "play 10C right", "tc|T♣|10c|ten of clubs|10 right|10"),
    (CONTRACT, "play QS left", "qs l|left qs|Queen of Spades on the left|queen left"),
    (ELEMENTS, "seek 3W p2", "I seek the three of wands from Bosun|3w bosun|bosun, 3 wands|3W P2|I seek a 3 of Wands, Bosun!"),
    (ELEMENTS, "seek 3W p2", "ask bosun for the 3 of fire|“I seek the 3 of Wands.” player 2"),
    (ELEMENTS, "seek 5P p3", "five of coins cook|5p p3|cook 5 pentacles"),
    (ELEMENTS, "seek AS p3", "ace of swords from Cook|as cook|a s p3"),
    (ELEMENTS, "seek PP p2", "pp p2|page of coins bosun"),
    (COVE, "play sword", "sword|Play the SWORD|sword 5|5|five"),
    (DRAWING, "draw", "draw|draw a card|take from the deck|1"),
    (DRAWING, "take 3", "take three|3|take 7s|take the 7 of spades|pick up 3 cards|take 3 from the discard"),
    (DRAWING, "take 1", "2|take the top of the discard|take ts|10 of spades"),
    (PLAYING, "lay 2S 3S 4S", "4s 2s 3s|2s,3s,4s|2s3s4s|lay 2, 3 and 4 of spades|2-4 spades|lay 2s to 4s|2 - 4 ♠"),
    (PLAYING, "lay 2S 3S 4S 5S", "meld 2 to 5 of spades|5s 4s 3s 2s"),
    (PLAYING, "lay 7C 7D 7H", "sevens|7c-7d-7h|lay 7 7 7|7 of clubs, hearts and diamonds|lay a set of sevens"),
    (PLAYING, "lay JH QH KH", "j q k hearts|jh qh kh|lay hearts"),
    (PLAYING, "add 9D 2", "9d|add 9d to 2|9 of diamonds on unit 2"),
    (PLAYING, "attack 2 p2", "attack bosun with 2|attack with unit two"),
    (PLAYING, "end", "end|done|End turn"),
    (STEALING, "steal p3", "steal from cook|COOK|rob p3"),
    (SCRYING, "declare hearts", "hearts|♥|heart|declare h"),
    (OPENING, "joker", "joker|jk|play joker|play a joker"),
    (TAKING, "take 12", "12|slot 12|twelve|take the soul in slot 12"),
    (SACRIFICING, "sacrifice JK", "jk|the joker|discard the joker"),
    (REVEALING, "reveal 3 11", "3 11|11, 3|reveal slots 3 and 11"),
]  # fmt: skip


@pytest.mark.parametrize(("view", "move", "spellings"), READ, ids=[move for _, move, _ in READ])
def test_a_move_is_read_as_people_type_it(view, move, spellings):
    assert {text: str(read(view, text, NAMES)) for text in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), move
    )


@pytest.mark.parametrize(
    ("view", "text", "reason"),
    [
        (CONTRACT, "2d", "Needs a heart, a club or a face card."),
        (CONTRACT, "A♥", "You do not have the Ace of hearts."),
        (CONTRACT, "a of hearts", "You do not have the Ace of hearts."),
        (CONTRACT, "king", "You have no such card."),
        (PLAYING, "lay 10-qh", "You do not have the 10 of hearts."),
        (ELEMENTS, "3 of cups", "You hold the 3 of Cups yourself. Seek its partner, the 3 of Wands."),
        (COVE, "pistol", "Your bag has no Pistol."),
        (COVE, "emerald", "Your bag has no Emerald."),
        (DRAWING, "take 2", "To take 2 cards you must play the deepest, the 4 of clubs, at once, and you could not."),
        (DRAWING, "discard 3", "A turn begins with a card: draw from the deck, or take from the discard."),
        (PLAYING, "2s 3s", "A unit needs at least three cards."),
        (PLAYING, "lay j q k a hearts", "You do not have the Ace of hearts."),
        (PLAYING, "steal", "To steal, first lay a unit, or add three cards, in this turn."),
        (SACRIFICING, "play joker", "You lost the hand. First sacrifice a card."),
        (seance(seat=1), "3c", "It is not your move."),
    ],
)
def test_an_illegal_move_is_never_taken_for_a_legal_one_near_it(view, text, reason):
    with pytest.raises(IllegalMove) as refusal:
        read(view, text, NAMES)
    assert str(refusal.value) == reason


@pytest.mark.parametrize(
    ("view", "text", "message"),
    [
        (CONTRACT, "9 of haerts and 8", "Did you mean “hearts”?"),
        (CONTRACT, "histroy", "Did you mean “history”?"),
        (ELEMENTS, "3w 4w bossun", "Did you mean “bosun”?"),
        (CONTRACT, "not 7h", "Nothing was played."),
        (CONTRACT, "7h 10c", "One that you can make is “play 7H left”"),
        (CONTRACT, "99", "No move has the number 99."),
        (CONTRACT, " ", "Type a move, its number, or help."),
        (TAKING, "take -3", "“-3”"),
        (TAKING, "2.5", "“2.5”"),
        (CONTRACT, "\x1b[2J", "I do not know the word"),
        (PLAYING, "2 to " * 40, "too long"),
        (PLAYING, "7" * 1_000_000, "too long"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_unreadable_text_gets_the_nearest_word(view, text, message):
    with pytest.raises(Unreadable) as error:
        read(view, text, NAMES)
    assert message in str(error.value)
    assert str(error.value).isprintable()


def asked(view, text, names=NAMES):
    with pytest.raises(Ambiguous) as doubt:
        read(view, text, names)
    return doubt.value


def test_a_slip_or_an_unknown_word_gets_the_best_guess():
    assert str(asked(CONTRACT, "7 of haerts")) == "Did you mean: play the 7 of hearts on the left contract?"
    assert str(asked(ELEMENTS, "3w bossun")) == "Did you mean: seek the 3 of Wands from Bosun?"
    assert str(asked(COVE, "unleash the mighty parrot")) == "Did you mean: play the Parrot, 3?"


def test_when_several_moves_fit_a_word_or_a_number_says_which():
    doubt = asked(CONTRACT, "qs")
    assert [move.text for move in doubt.moves] == ["play QS left", "play QS right"]
    assert pickle.loads(pickle.dumps(doubt)).moves == doubt.moves
    answers = {text: str(read(CONTRACT, text, NAMES, doubt.moves)) for text in ("right", "r", "1", "2", "7h")}
    assert list(answers.values()) == ["play QS right"] * 2 + ["play QS left", "play QS right", "play 7H left"]
    assert read(ELEMENTS, "cook", NAMES, asked(ELEMENTS, "3w").moves).text == "seek 3W p3"
    assert read(REVEALING, "3 11", NAMES, asked(REVEALING, "reveal 3").moves).text == "reveal 3 11"


def test_an_empty_slots_number_or_a_lone_letter_is_never_played_unasked():
    doubt = asked(TAKING, "1")
    assert str(doubt) == "Slot 1 is empty. Did you mean: take slot 2?"
    assert read(TAKING, "1", NAMES, doubt.moves) == read(TAKING, "yes", NAMES, doubt.moves) == doubt.moves[0]
    assert str(asked(SACRIFICING, "joker")) == "Did you mean: sacrifice a joker?"
    assert str(asked(CONTRACT, "t")) == "Did you mean: play the 10 of clubs on the right contract?"


def test_moves_are_listed_from_1_and_a_number_past_the_list_may_name_a_card():
    zones = {"hand:p1": "2C 3C 9C", "hand:p2": "3S 2D 4D"}
    view = set_table("gold-hoarders", zones, {"choice": "free"}, rest="deck treasure").view(0)
    assert [(one.number, one.move.text) for one in list_moves(view)] == [(1, "play 2C"), (2, "play 3C"), (3, "play 9C")]
    assert read(view, "9").text == "play 9C"
    assert [one.number for one in list_moves(COVE)] == list(range(1, len(COVE.legal_moves) + 1))


@pytest.mark.parametrize("name", ["Zoë", "李雷", "मीरा", "Mary-Jane O'Neil", "🦜", "Queen", "Steal"])
def test_any_name_can_be_typed(name):
    assert read(STEALING, f"steal from {name.upper()}", ["Ann", name, "Cook"]).text == "steal p2"


def test_two_players_of_one_name_are_asked_about():
    assert len(asked(STEALING, "steal from sam", ["Ann", "Sam", "sam"]).moves) == 2


def test_commands_work_out_of_turn_and_keep_their_argument():
    view = seance(seat=1)
    assert [read(view, name.upper()) for name in COMMANDS] == [Command(name) for name in COMMANDS]
    assert read(view, "Save  My Games/Été 1.json ") == Command("save", "My Games/Été 1.json")
    assert [read(view, text).name for text in ("?", "resign", "/quit", "my hand")] == [
        "help",
        "concede",
        "quit",
        "hand",
    ]
