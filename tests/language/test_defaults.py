"""What a designer's game is told as, before it has words of its own, and when they have slips."""

import re
from pathlib import Path

import pytest

from foredeck import ForedeckError, IllegalMove, new_game
from foredeck.catalog.shelf import find_game
from foredeck.language import answer, label, narrate, prompt, proofread, read, rules_page
from foredeck.language.card_text import card_sentence
from foredeck.terminal.game_pages import describe
from tests.language.tables import NAMES
from tests.stories import play, table

WHIST = Path("examples/whist.py").read_text("utf-8")
HANDS = {"hand:p1": "5C 2D 7D 8D 9D", "hand:p2": "2C 3C 4C 9C AS", "hand:p3": "7C 3D 2S", "hand:p4": "AC 4D 8C"}


@pytest.fixture(scope="module")
def unworded(tmp_path_factory):
    file = tmp_path_factory.mktemp("designer") / "unworded.py"
    file.write_text(WHIST.partition("WORDING = ")[0], "utf-8")
    return file


def test_partners_counters_are_told_in_one_sentence(unworded):
    game = play(table(unworded, HANDS, rest="taken", trumps=2), "play 5C", "play 2C", "play 7C", "play AC")
    assert narrate(game.setup, 1, NAMES, game.events)[-1].text == "Tricks: now 1 for you and Gunner."


def test_cards_played_in_front_of_their_players_are_swept_up_in_one_sentence(tmp_path):
    rules = WHIST.partition("    def apply")[0].replace('self.pile("trick"', 'self.hands("trick"')
    rules += """
    def moves(self, seat):
        return [PLAY.of(card) for card in self.hand[seat]]

    def apply(self, seat, move):
        self.move(move.card, self.hand[seat], self.trick[seat])
        for zone in self.trick[:2] if seat == 1 else []:
            self.move_all(zone, self.taken)
        self.end_turn()
"""
    (tmp_path / "sweep.py").write_text(rules, "utf-8")
    game = play(table(tmp_path / "sweep.py", HANDS, rest="taken"), "play 5C", "play 2C")
    assert [line.text for line in narrate(game.setup, 0, NAMES, game.events)[1:]] == [
        "You played the 5 of clubs.",
        "Bosun played the 2 of clubs.",
        "The 5 and 2 of clubs went to the taken cards.",
    ]


def test_a_refusal_that_the_game_does_not_explain_is_in_words_and_not_notation(unworded):
    game = play(table(unworded, HANDS, rest="taken"), "play 5C")
    assert prompt(game.view(1)) == "Your move: play a card."
    with pytest.raises(IllegalMove) as many:
        read(game.view(1), "as")
    assert (
        str(many.value) == "You cannot play the Ace of spades now. You can play one of these: 2, 3, 4 and 9 of clubs."
    )
    with pytest.raises(IllegalMove) as one:
        read(play(game, "play 2C").view(2), "3d")
    assert str(one.value) == "You cannot play the 3 of diamonds now. You can play the 7 of clubs."


def test_a_pile_is_told_by_its_top_and_a_counter_by_its_number(unworded):
    view = play(table(unworded, HANDS, rest="taken", trumps=2), "play 5C", "play 2C").view(0)
    assert answer(view, "table")[0] == "Trick: the 2 of clubs on top, of 2 cards."
    assert "Trumps: 2." in answer(view, "score")
    assert rules_page(find_game(unworded))[0].paragraphs[1].endswith("The only kind of move is play.")


@pytest.mark.parametrize(
    ("right", "wrong", "slip"),
    [
        ("{who} led {cards}", "{who} led {card}", "Saying 1: there is no field 'card'. Did you mean cards?"),
        ('when={"size"', 'when={"sise"', "Saying 1: there is no field 'sise'. Did you mean size?"),
        ('counted("points")', 'counted("point")', "Saying 4: there is no counter 'point'. Did you mean points?"),
        ('moved("deck", "hand")', 'moved("deck", "hands")', "Saying 6: there is no zone 'hands'. Did you mean hand?"),
        ('{"lead": ', '{"leads": ', "WORDING.prompts: there is no step 'leads'. Did you mean lead?"),
        ("reached {goal:", "reached {gaol:", "The ending goal: there is no field 'gaol'. Did you mean goal?"),
    ],
)
def test_a_slip_in_the_wording_is_found(tmp_path, right, wrong, slip):
    (tmp_path / "slip.py").write_text(WHIST.replace(right, wrong), "utf-8")
    assert proofread(find_game(tmp_path / "slip.py")) == [slip]


def test_a_card_from_a_pile_of_any_name_is_taken_by_its_player():
    hands = {"hand:p1": "2C 3C", "hand:p2": "4C 5C", "pool": "8H"}
    game = play(table(Path("examples/go_fish.py"), hands, rest="pool"), "ask twos")
    assert narrate(game.setup, 0, NAMES, game.events)[-1].text == "You took the 8 of hearts from the pool."


def test_a_game_for_one_is_not_for_1_players(tmp_path):
    rules = re.sub(r"players=\(\d, \d\)", "players=(1, 1)", WHIST.partition("WORDING = ")[0])
    (tmp_path / "alone.py").write_text(rules, "utf-8")
    entry = find_game(tmp_path / "alone.py")
    assert "For 1 player." in [text for section in rules_page(entry) for text in section.paragraphs]
    assert describe("1", entry).label.endswith(", 1 player")


def masquerade(*moves):
    hands = {"hand:p1": "2C", "hand:p2": "3C", "hand:p3": "4C", "deck": "5C 6C 7C"}
    return play(table(Path("tests/language/masquerade.py"), hands, rest="deck"), *moves)


def heard(game, seat):
    return " ".join(line.text for line in narrate(game.setup, seat, NAMES, game.events)[1:])


def test_a_move_that_names_one_thing_is_a_plain_sentence():
    game = masquerade("choose p1", "guess QS", "mark 2C", "fold")
    assert heard(game, 0).startswith(
        "You chose yourself. You guessed the Queen of spades. You chose to mark the 2 of clubs. You folded."
    )
    assert heard(game, 2).startswith(
        "Ann chose themselves. Ann guessed the Queen of spades. Ann chose to mark a card. Ann folded."
    )


def test_a_player_may_choose_themselves_in_words():
    view = masquerade().view(0)
    assert prompt(view) == "Your move: choose a player."
    labels = [label(view, move, NAMES) for move in view.legal_moves]
    assert labels == ["Choose yourself", "Choose Bosun", "Choose Cook"]
    assert [read(view, words, NAMES) for words in labels] == list(view.legal_moves)
    for words in ("choose myself", "choose me", "I pick me, please", "me"):
        assert read(view, words, NAMES) == view.legal_moves[0]
    with pytest.raises(ForedeckError):
        read(view, "choose for me", NAMES)


@pytest.mark.parametrize(
    ("words", "bid"),
    [
        *[(words, "bid 1 fives") for words in ("one five", "bid a five", "1 5", "I bid one 5", "a single five")],
        *[(words, "bid 2 ones") for words in ("two ones", "two one", "2 1s", "um, I'll bid 2 1's")],
        ("five twos", "bid 5 twos"),
    ],
)
def test_a_bid_is_so_many_of_a_face(words, bid):
    assert read(new_game(Path("examples/liars_dice.py"), seed=1).view(0), words, NAMES).text == bid


def test_everybody_hears_who_saw_a_card_in_private_and_only_they_hear_which():
    game = masquerade("choose p2")
    assert [heard(game, seat) for seat in (0, 1, 2)] == [
        "You chose Bosun. Bosun showed the 3 of clubs to you.",
        "Ann chose you. You showed the 3 of clubs to Ann.",
        "Ann chose Bosun. Bosun showed a card to Ann.",
    ]
    play(game, "guess QS", "peek")
    assert heard(game, 0).endswith(
        "You looked at the top card of the deck: the 5 of clubs. In the deck, card 3 is the 7 of clubs."
    )
    assert heard(game, 1).endswith("Ann looked at the top card of the deck. Ann looked at card 3 of the deck.")


def picked(players, passing):
    hands = ["Fig Lime Lime", "Lime Plum Plum", "Plum Yam Yam", "Yam Fig Fig"][:players]
    zones = {f"hand:p{seat + 1}": cards for seat, cards in enumerate(hands)}
    game = table(Path("tests/language/draft.py"), zones, players, {"passing": passing}, rest="deck")
    return play(game, *[f"pick {cards.split()[0]}" for cards in hands])


def test_a_round_of_a_draft_is_three_short_lines():
    game = picked(4, "hands")
    assert [line.text for line in narrate(game.setup, 0, NAMES, game.events)[-3:]] == [
        "You picked the Fig. Bosun picked the Lime. Cook picked the Plum. Gunner picked the Yam.",
        "Points: now 1 for you, 2 for Bosun, 3 for Cook and 4 for Gunner.",
        "The hands went on to the next player. You got 2 copies of the Fig from Gunner.",
    ]


@pytest.mark.parametrize(
    ("players", "passing", "seat", "told"),
    [
        (4, "back", 0, "The hands went back one player. You got 2 copies of the Plum from Bosun."),
        (2, "hands", None, "Ann and Bosun swapped hands."),
        (2, "one", None, "Ann and Bosun swapped a card."),
        (3, "one", 0, "Each passed a card to the next player. Bosun got the Lime from you. You got the Yam from Cook."),
        (4, "across", None, "2 cards went from Gunner's spare to Bosun's hand."),
    ],
)
def test_cards_that_are_passed_on(players, passing, seat, told):
    game = picked(players, passing)
    assert narrate(game.setup, seat, NAMES, game.events)[-1].text == told


def test_a_rank_that_is_on_the_face_is_read_out():
    entry = find_game(Path("tests/language/draft.py"))
    assert card_sentence(entry, entry.box.pack["Plum"]) == "Plum: rank 3."


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("self.basket[seat])", "self.deck)", "went to the deck"),
        ("self.basket[seat])", "self.basket[seat - 3])", "from your hand to Bosun's basket"),
        ('verb("pick"', 'verb("keep"', "from Bosun's hand to Bosun's basket"),
        ('self.hands("hand")', 'self.hands("hand", "others")', "from your hand to Bosun's hand"),
    ],
)
def test_a_round_is_summed_up_only_where_that_loses_nothing(tmp_path, old, new, told):
    (tmp_path / "other.py").write_text(Path("tests/language/draft.py").read_text("utf-8").replace(old, new), "utf-8")
    game = new_game(tmp_path / "other.py", 4, seed=1)
    for seat in game.seats:
        game.play(seat, game.legal_moves(seat)[0])
    assert told in heard(game, 0)
