"""Zones seen by some seats, and lines whose places can be named and told of."""

import pytest

from foredeck.engine import Box, Game, RulesFault, Setup, Step, a_choice, a_number, verb
from foredeck.engine.standard import HEARTS, STANDARD, of_rank, of_suit
from foredeck.formats.records import BadRecord, Record
from foredeck.lab.laws import CheckedGame
from foredeck.lab.laws.view_outputs import VIEW_OUTPUTS

RED, LOW = of_suit(HEARTS), of_rank(2, 3)
ACTIONS = [
    "play",
    "front",
    "shift",
    "pass",
    "name",
    "several",
    "under",
    "bury",
    "peek",
    "tell",
    "whisper",
    "mix",
    "swap",
]
DO = verb("do", a_choice(*ACTIONS), a_number(1, 4, of="hand"))
ACTING = Step("act", DO)


class Jumble(Game):
    """Everything that can be done to a line."""

    box = Box("jumble", players=(4, 4), pack=STANDARD, steps=[ACTING], endings=["time"])
    seen_by = "others"

    def __init__(self, setup):
        super().__init__(setup)
        self.hand = self.ordered_hands("hand", 16, seen_by=type(self).seen_by)
        self.deck = self.pile("deck")
        self.aside = self.line("aside", 16, seen_by=[0, 1])
        self.bin = self.heap("bin")

    def cards_in_play(self):
        return [STANDARD[rank + suit] for rank in "2345" for suit in "HS"] * 2

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 3)

    def begin_turn(self):
        if self.turn > 20 or not self.hand[self.active]:
            self.finish([], "time")
        self.ask(ACTING, self.active)

    def moves(self, seat):
        return [DO.of(action, place) for action in ACTIONS for place in self.hand[seat].places[:4]]

    def apply(self, seat, move):
        hand, other, place = self.hand[seat], self.hand[self.after(seat)], move.number

        def swap():
            self.move_all(hand, self.aside)
            self.move_all(other, hand)
            self.move_all(self.aside, other)

        {
            "play": lambda: self.move_at(place, hand, self.deck, shown=True, to_place=1),
            "front": lambda: self.deck and self.move_at(len(self.deck), self.deck, hand, to_place=1),
            "shift": lambda: self.move_at(1, hand, hand, to_place=place),
            "pass": lambda: self.move_at(place, hand, other),
            "name": lambda: self.move(hand.at(place), hand, other),
            "several": lambda: self.move_cards(tuple(sorted(hand.cards[:2])), hand, self.bin),
            "under": lambda: self.put_under((hand.at(place),), hand, self.deck),
            "bury": lambda: self.bury(hand.at(place), hand, other),
            "peek": lambda: self.show(hand, places=place, to=seat),
            "tell": lambda: self.tell(hand, RED, "red"),
            "whisper": lambda: self.tell(hand, LOW, "low", places=[place], to=[seat]),
            "mix": lambda: self.shuffle(hand),
            "swap": swap,
        }[move.choice]()
        self.end_turn()


class Private(Jumble):
    seen_by = "owner"


class Partners(Jumble):
    seen_by = staticmethod(lambda owner: [owner, (owner + 2) % 4])


def dealt(rules=Jumble, first="2H 5S 3H"):
    game = Setup(rules, 4).blank()
    deck = [card.text for card in game.setup.cards]
    for text in first.split():
        deck.remove(text)
    zones = {"hand:p1": first.split(), "hand:p2": deck[:3], "hand:p3": deck[3:6], "hand:p4": deck[6:9]}
    game.start(0, {"zones": {**zones, "deck": deck[9:]}, "values": {"turn": 1, "active": "p1"}})
    return game


def facts(game, seat, owner=0):
    return [[(fact.words, fact.holds) for fact in told] for told in game.view(seat).zone("hand", owner).facts]


@pytest.mark.parametrize("rules", [Jumble, Private, Partners])
def test_the_laws_hold(rules):
    for seed in range(3):
        CheckedGame(Setup(rules, 4), seed, 0.1, VIEW_OUTPUTS).run()


@pytest.mark.parametrize(("rules", "seats"), [(Jumble, [1, 2, 3]), (Private, [0]), (Partners, [0, 2])])
def test_a_hand_is_seen_by_its_onlookers_and_never_by_a_spectator(rules, seats):
    game = dealt(rules)
    for seat in [None, *game.seats]:
        expected = ["2H", "5S", "3H"] if seat in seats else [None] * 3
        assert game.view(seat).to_dict()["zones"]["hand:p1"]["cards"] == expected


def test_facts_stay_with_their_cards_and_samples_obey_them():
    game = dealt()
    hand = game.zone("hand:p1")
    assert game.tell(hand, RED, "red") == [1, 3]
    game.tell(hand, LOW, "low", places=2, to=0)
    game.move_at(1, hand, game.zone("hand:p2"))
    game.move_at(1, game.zone("deck"), hand, to_place=2)
    assert facts(game, 0) == [[("red", False), ("low", False)], [], [("red", True)]]
    assert facts(game, 1) == facts(game, None) == [[("red", False)], [], [("red", True)]]
    assert facts(game, 1, owner=1)[-1] == [("red", True)]
    for seed in range(20):
        first, _, last = game.sample(0, seed).zone("hand:p1")
        assert first not in RED | LOW
        assert last in RED


def test_what_a_card_is_replaces_what_it_therefore_is_not():
    game = dealt()
    game.tell(game.zone("hand:p1"), of_rank(5, 5), "a 5")
    game.tell(game.zone("hand:p1"), of_rank(2, 2), "a 2")
    assert facts(game, 0) == [[("a 2", True)], [("a 5", True)], [("a 5", False), ("a 2", False)]]


def test_places_do_not_tell_which_unseen_card_is_the_higher():
    heard = []
    for first in ("2H 5S 3H", "5S 2H 3H"):
        game = dealt(Private, first)
        game.play(0, "do several 1")
        heard.append(game.view(None).events)
    assert heard[0] == heard[1]


def test_a_record_that_names_the_wrong_place_is_refused():
    game = dealt()
    game.play(0, "do pass 2")
    record = Record.of(game)
    data = record.to_dict()
    next(event for event in data["events"] if "places" in event)["places"] = [7]
    with pytest.raises(BadRecord, match="does not have the places"):
        Record.from_dict(data, entry=record.entry)


def test_mistakes_are_named():
    game = dealt()
    with pytest.raises(RulesFault, match=r"no place 0\. It has 3, counted from 1"):
        game.zone("hand:p1").at(0)
    with pytest.raises(RulesFault, match="bin has no order"):
        game.zone("bin").at(1)
    with pytest.raises(RulesFault, match="4, which is not a seat"):
        game.hands("more", seen_by=lambda owner: [owner + 2])
    with pytest.raises(RulesFault, match="cannot be seen by 'partners'"):
        game.hands("more", seen_by="partners")
