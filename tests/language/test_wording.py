"""The six games' wordings are whole, and a game with none still has words."""

import random
import re
from pathlib import Path
from typing import ClassVar

import pytest

from foredeck.catalog.shelf import find_game, list_games, new_game
from foredeck.engine import A_CARD, A_SEAT, Box, Choice, Game, Step, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD
from foredeck.language import (
    QUERIES,
    answer,
    clean_text,
    label,
    narrate,
    prompt,
    proofread,
    read,
    rules_page,
    speak,
    wording_of,
)
from tests.language.tables import NAMES


@pytest.mark.parametrize("name", list_games())
def test_a_built_in_game_words_everything_and_nothing_that_it_lacks(name):
    entry = find_game(name)
    own, box = entry.part("wording"), entry.box
    assert all([own.title, own.blurb, wording_of(entry).length, own.story, own.rules, "not affiliated" in own.credit])
    assert list(own.rulings) == box.rulings
    assert list(own.options) == [option.name for option in box.options[:-1]]
    assert list(own.endings) == box.endings[:-2]
    assert {*own.prompts, "over"} == set(box.steps)
    assert set(own.labels) == set(box.verbs)
    for option in box.options[:-1]:
        assert set(own.options[option.name].values) == set(getattr(option, "values", ()))
    assert proofread(entry) == []
    for preset in wording_of(entry).presets:
        entry.setup(preset.players, preset.options)
    titles = [section.title for section in rules_page(entry)]
    assert (titles[0], titles[-1]) == ("The story", "Credit")
    assert "Our rulings" in titles


@pytest.mark.parametrize("name", list_games())
def test_the_designers_checklist_names_every_ruling_and_option(name):
    page, box = (Path(__file__).parents[2] / "docs" / "games.md").read_text("utf-8"), find_game(name).box
    words = set(re.findall(r"\w+", page))
    assert {*box.rulings, *[option.name for option in box.options]} <= words


def test_three_games_recommend_a_preset_over_the_game_as_written():
    presets = {name: wording_of(find_game(name)).presets for name in list_games()}
    assert {name: one.options for name in presets for one in presets[name] if one.recommended} == {
        "elements": {"pairs_to_win": 7},
        "gold-hoarders": {"choice": "free", "open_treasure": True},
        "merchants-contract": {"last_word": True},
    }


GIVE = verb("give", A_CARD, A_SEAT)
GIVING = Step("give", GIVE)


class HotPotato(Game):
    box: ClassVar[Box] = Box(
        "hot-potato",
        players=(3, 4),
        pack=STANDARD,
        steps=[GIVING],
        endings=["burnt"],
        rulings=["HP1"],
        options=[Choice("heat", "warm", "red-hot")],
    )

    def __init__(self, setup):
        super().__init__(setup)
        self.hand, self.stock = self.hands("hand"), self.pile("stock")
        self.burns = self.tallies("burns", 0, 9)

    def cards_in_play(self):
        return FIFTY_TWO.cards

    def set_up(self):
        self.fill(self.stock, self.setup.cards)
        self.shuffle(self.stock)
        for hand in self.hand:
            self.deal(self.stock, hand, 2)

    def begin_turn(self):
        self.ask(GIVING, self.active)

    def moves(self, seat):
        return [GIVE.of(card, other) for card in self.hand[seat] for other in self.seats if other != seat]

    def apply(self, seat, move):
        self.move(move.card, self.hand[seat], self.hand[move.seat])
        self.ruling("HP1")
        self.announce("too-hot", move.seat)
        self.add_to(self.burns[move.seat], 1)
        self.show(self.stock, [self.stock.top], to=seat)
        self.shuffle(self.stock)
        if self.burns[move.seat].value == 2:
            self.win(seat, "burnt")
        self.end_turn()


def test_a_game_with_no_wording_is_told_asked_and_read():
    game = new_game(HotPotato, seed=1)
    view = game.view(0)
    move = view.legal_moves[0]
    assert prompt(view, NAMES) == "Your move: give."
    assert label(view, move, NAMES) == f"Give the {move.card.name}, Bosun"
    assert read(view, f"{move.card.name} to bosun", NAMES) == read(view, label(view, move, NAMES), NAMES) == move
    game.play(0, move)
    assert speak(narrate(game.setup, None, NAMES, game.events), rulings=False) == (
        "Each player was dealt 2 cards. Ann chose to give: Bosun. A card went from Ann's hand to Bosun's hand. "
        "Too hot: Bosun. Bosun's burns: now 1. Ann looked at the top card of the stock. The stock was shuffled."
    )
    while game.to_move:
        assert all(answer(game.view(0), query, NAMES) for query in QUERIES)
        game.play(game.mover, random.Random(1).choice(game.legal_moves(game.mover)))
    assert narrate(game.setup, game.winners[0], NAMES, game.events)[-1].text == "You win the game."


def test_a_game_with_no_wording_has_labels_and_a_rules_page():
    entry = find_game(HotPotato)
    wording = wording_of(entry)
    assert (wording.title, wording.zones["stock"], wording.counters["burns"]) == ("Hot Potato", "Stock", "Burns")
    assert wording.options["heat"].values == {"warm": "Warm", "red-hot": "Red hot"}
    assert [section.title for section in rules_page(entry)] == ["How to play", "Our rulings", "Options"]


@pytest.mark.parametrize("name", ["Zoë", "李雷", "مریم\u200cخانم", "मीरा", "👩\u200d🚀", "Nguyễn <b>", "O'Neil"])
def test_a_name_in_any_script_is_kept(name):
    assert clean_text(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\x1b[31mAnn\x07\x9b", "[31mAnn"),
        ("Ann\u202eevil\u2066\u200f", "Annevil"),
        (" Ann\r\n\tLee\u2028", "Ann Lee"),
        ("\u200d\u200b \ud800\ufdd0", ""),
        ("x" + "\u0334" * 50, "x" + "\u0334" * 6),
        ("A" * 10_000, "A" * 40),
    ],
    ids=range(6),
)
def test_what_could_disturb_a_screen_is_removed(typed, kept):
    assert clean_text(typed) == kept


@pytest.mark.parametrize("name", list_games())
def test_the_printed_rules_say_who_starts_and_show_no_syntax(name):
    page = rules_page(find_game(name))
    text = " ".join(line for section in page for line in [*section.paragraphs, *section.points])
    assert re.search(r"(who|player|it|water|Nobody) starts", text)
    assert not re.search(r"[_={}]|\b(true|false)\b|unless set", text)
    assert len({section.title for section in page}) == len(page)
    typed = " ".join(line for section in rules_page(find_game(name), typed=True) for line in section.points)
    assert all(f"({option.name}: " in typed for option in find_game(name).box.options)
