"""A sheet's cards are named, asked about and typed, and any zone's name fits a sentence."""

import pytest

from foredeck.catalog.shelf import find_game
from foredeck.formats.positions import PositionFile
from foredeck.games.kit.voice import Place, Voice
from foredeck.games.kit.wording import Wording
from foredeck.language import Ambiguous, answer, label, narrate, read, speak
from foredeck.language.parsing.cards import card_named
from foredeck.terminal.picture import Drawing

SHEET = """Name,Copies,Type,Cost,Text,Notes
Old Mill,6,farm,3,"Draw a card
Then rest",too strong
Café Noël,2,shop,0,,
"Ann, the Bold",1,hero,5,,
Book of Spells,1,,2,,
Red 2,1,,1,,
龍,1,,9,,
Market Day,4,,1,,
"""
RULES = """
from foredeck import read_sheet
from foredeck.engine import *

PACK = read_sheet("cards.csv")
BUY, DISCARD, END = verb("buy", A_CARD), verb("discard", some_cards(1, 2)), verb("end")
ACT = Step("act", BUY, DISCARD, END)

class Shop(Game):
    box = Box("shop", players=(2, 2), pack=PACK, steps=[ACT], endings=[])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand, self.deck = self.hands("hand"), self.piles("library")
        self.discard, self.market = self.piles("discards", "everyone"), self.heap("market", "everyone")
        self.coins = self.counter("coins", 0, 9)

    def cards_in_play(self):
        return PACK.copies

    def begin_turn(self):
        self.ask(ACT, self.active)

    def moves(self, seat):
        some = [DISCARD.of(cards) for size in (1, 2) for cards in selections(self.hand[seat].cards, size)]
        return [*BUY.each(self.market.cards), *some, END.of()]

    def apply(self, seat, move):
        hand, deck, discard = self.hand[seat], self.deck[seat], self.discard[seat]
        if move.verb is BUY:
            self.move(move.card, self.market, discard)
        elif move.verb is DISCARD:
            self.move_cards(move.cards, hand, discard)
        else:
            self.move_all(hand, discard)
            self.set_counter(self.coins, 0)
            self.draw(deck, hand)
            self.move_all(discard, deck)
            self.shuffle(deck)
            self.deal(deck, hand, 2)
        self.end_turn()
"""
ZONES = {
    "hand:p1": "Old Mill, old mill, Old-Mill, Café Noël",
    "library:p1": ["Old Mill"],
    "hand:p2": ["Market Day"] * 2,
    "market": ["Old Mill"] * 2 + ["cafe noel", "Ann, the Bold", "Book of Spells", "Red 2", "龍"] + ["Market Day"] * 2,
}
MILL = "Old Mill: farm, cost 3. Draw a card. Then rest."


@pytest.fixture
def game(tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET, "utf-8")
    (tmp_path / "shop.py").write_text(RULES, "utf-8")
    position = PositionFile({"zones": ZONES, "values": {"turn": 1, "active": "p1", "coins": 4}})
    return position.start(find_game(tmp_path / "shop.py").setup(), card_named, 1)


def asked(game, text):
    command = read(game.view(0), text, ["Cy", "Bo"])
    return answer(game.view(0), command.name, ["Cy", "Bo"], command.things)


def test_a_card_is_asked_about_in_many_ways(game):
    lines = [
        "what does Old Mill do",
        "describe the old mill",
        "Old Mill?",
        "how much does a mill cost",
        "read Old-Mill",
    ]
    assert [asked(game, line) for line in lines] == [[MILL]] * len(lines)
    assert asked(game, "what is 龍") == ["龍: cost 9."]
    assert asked(game, "how many old mills are left") == ["Old Mill: 3 in your hand and 2 in the market."]


def test_a_zone_is_read_out_but_not_a_hidden_one(game):
    hand = ["Your hand: 4 cards.", MILL.replace(":", ", 3 copies:"), "Café Noël: shop, cost 0."]
    assert asked(game, "read my hand") == asked(game, "what do my cards do") == hand
    assert asked(game, "read market")[::7] == ["Market: 9 cards.", "Market Day, 2 copies: cost 1."]
    assert asked(game, "read Bo's hand") == ["Bo holds 2 cards."]
    assert answer(game.view(0), "hand") == ["Your hand: Café Noël and 3 copies of Old Mill."]
    assert " Old Mill  farm, cost 3. Draw a card. Then rest." in map(
        str, Drawing(game.view(0), "AB", 76, False).lines()
    )


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("buy old mill", "buy Old-Mill"),
        ("I'll buy a mill", "buy Old-Mill"),
        ("buy cafe noel", "buy Café-Noël"),
        ("buy Ann, the Bold", "buy Ann-the-Bold"),
        ("buy the book of spells", "buy Book-of-Spells"),
        ("buy red 2", "buy Red-2"),
        ("discard two old mills", "discard Old-Mill Old-Mill"),
        ("discard old mill and old mill", "discard Old-Mill Old-Mill"),
        ("discard café noël and the old mill", "discard Old-Mill Café-Noël"),
    ],
)
def test_any_name_is_typed(game, typed, move):
    assert read(game.view(0), typed).text == move


def test_a_card_may_have_the_name_of_a_zone(game, tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET.replace("龍", "Market"), "utf-8")
    zones = ZONES | {"market": [name.replace("龍", "Market") for name in ZONES["market"]]}
    position = PositionFile({"zones": zones, "values": game.position()["values"]})
    game = position.start(find_game(tmp_path / "shop.py").setup(), card_named, 1)
    assert asked(game, "what does Market do") == asked(game, "read the market card") == ["Market: cost 9."]
    assert asked(game, "how many cards are in the market") == asked(game, "read market")[:1] == ["Market: 9 cards."]
    assert read(game.view(0), "buy market").text == "buy Market"


def test_a_label_is_read_back_and_a_question_plays_nothing(game):
    view = game.view(0)
    assert [read(view, label(view, move)) for move in view.legal_moves] == list(view.legal_moves)
    with pytest.raises(Ambiguous):
        read(view, "can I buy old mill?")


@pytest.mark.parametrize(
    ("move", "told"),
    [
        ("buy Book-of-Spells", "Cy bought Book of Spells from the market."),
        ("discard Old-Mill Old-Mill", "Cy discarded 2 copies of Old Mill."),
        ("end", "Cy discarded 4 cards. Cy's discards were shuffled into Cy's library. Cy drew 3 cards."),
    ],
)
def test_a_deck_builders_turn_is_told_briefly(game, move, told):
    game.play(0, move)
    assert speak(narrate(game.setup, 1, ["Cy", "Bo"], game.events)[1:]) == told


@pytest.mark.parametrize(
    ("zone", "said"),
    [
        ("in-play:p1", "Your play area is"),
        ("market", "The market is"),
        ("played", "The played cards are"),
        ("set_aside:p2", "Player 2's cards set aside are"),
        ("on the table", "The cards on the table are"),
        ("your discard:p1", "Your discard is"),
        ("the river", "The river is"),
        ("foundations:3", "Foundation 3 is"),
        ("pile-2", "Pile 2 is"),
        ("column B", "Column B is"),
        ("VP", "The VP is"),
        ("shed", "The shed is"),
        ("Old-Mill", "The Old Mill pile is"),
    ],
)
def test_any_zones_name_fits_a_sentence(game, zone, said):
    voice = Voice(Wording(), game.setup, 0)
    assert voice.finish(voice.fill("{zone} {zone:is|are}", {"zone": Place(zone)})) == said
