"""Law 2 finds a leak by each way out that a game has, and only a leak.

Each game here tells the table something about one card. With `leak` that is the unseen top of the deck, and the
law must name the way out. Without, it is the face-up discard, and the very same code must pass.
"""

import pytest

from foredeck.catalog.shelf import find_game
from foredeck.engine import NOBODY, Box, Flag, IllegalMove, Step
from foredeck.engine.events import Moved, Placed, Played, Ruled, Shown, Shuffled, cut
from foredeck.engine.standard import HEARTS, STANDARD, of_suit
from foredeck.lab.laws import CheckedGame, LawViolation
from tests.engine.toys import LEAD, PLAY, Shed

OTHER = Step("other", PLAY)


class Telltale(Shed):
    box = Box(
        "telltale",
        players=(2, 2),
        pack=STANDARD,
        steps=[LEAD, OTHER],
        endings=["deck-out"],
        rulings=["T1"],
        options=[Flag("leak")],
    )

    def is_heart(self):
        pile = self.deck if self.setup.flag("leak") else self.discard
        return bool(pile) and pile.top.suit == HEARTS


class Announces(Telltale):
    def after_drawing(self, seat, card):
        self.announce("heart", seat, int(self.is_heart()))


class Scores(Telltale):
    def after_drawing(self, seat, card):
        self.add_to(self.score[seat], int(self.is_heart()))


class NotesARuling(Telltale):
    def after_drawing(self, seat, card):
        if self.is_heart():
            self.ruling("T1")


class KeepsAMemo(Telltale):
    def __init__(self, setup):
        super().__init__(setup)
        self.heart = self.memo("heart", 0, [1], lasting=True)

    def after_drawing(self, seat, card):
        self.heart.value = int(self.is_heart())


class GivesAnotherTurn(Telltale):
    def go_on(self, seat):
        self.end_turn(seat if self.is_heart() else self.after(seat))


class AsksAnother(Telltale):
    def begin_turn(self):
        self.ask(LEAD, self.after(self.active) if self.is_heart() else self.active)


class OffersFewerMoves(Telltale):
    def moves(self, seat):
        return super().moves(seat)[: 1 if self.is_heart() else None]


class RefusesInOtherWords(Telltale):
    def play(self, seat, move):
        try:
            super().play(seat, move)
        except IllegalMove:
            raise IllegalMove("No, dear heart." if self.is_heart() else "No.") from None


class LeavesABackDoor(Telltale):
    """Whoever holds one of its views can get at the game."""

    def view(self, seat):
        view = super().view(seat)
        BEHIND[id(view)] = view, self.is_heart()  # the view is kept, so that no other gets its id
        return view


BEHIND = {}


def peeking(view):
    return BEHIND[id(view)][1]


def check(rules, leak, games):
    setup = find_game(rules).setup(options={"leak": leak})
    try:
        for seed in range(games):
            CheckedGame(setup, seed, 0.3, [peeking] if rules is LeavesABackDoor else []).run()
    finally:
        BEHIND.clear()


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Announces, "The announcement 'heart' gives a hidden card away"),
        (Scores, "The counter score:p. gives a hidden card away"),
        (NotesARuling, "The note of the ruling T1 gives a hidden card away"),
        (KeepsAMemo, "A memo gives a hidden card away"),
        (GivesAnotherTurn, "Whose turn comes next gives a hidden card away"),
        (AsksAnother, "Who is asked gives a hidden card away"),
        (OffersFewerMoves, "The legal moves .*depend on a"),
        (RefusesInOtherWords, "The reason for refusing .* gives a hidden card away"),
        (LeavesABackDoor, "peeking gives a hidden card away"),
    ],
)
def test_telling_of_a_hidden_card_is_found_and_of_a_face_up_one_is_not(rules, words):
    with pytest.raises(LawViolation, match=words) as caught:
        check(rules, leak=True, games=10)
    assert caught.value.law == 2
    check(rules, leak=False, games=3)


class OpenLuck(Telltale):
    """Chance picks who starts and who goes next, in plain sight. It leaks only by the shuffle that follows."""

    def set_up(self):
        super().set_up()
        self.active = self.chance.below(2)

    def go_on(self, seat):
        self.shuffle(self.deck)
        self.add_to(self.score[seat], self.chance.below(2) + self.is_heart())
        self.end_turn(self.chance.below(2))


class ShowsAllButAHeart(Telltale):
    """Nothing is shown of a heart, and that tells. Without `leak`, the table is told so."""

    TURNS = (1,)

    def begin_turn(self):
        hand = self.hand[self.active]
        if self.turn not in self.TURNS:
            self.ask(LEAD, self.active)
        elif not hand.count(of_suit(HEARTS)):
            self.show(hand)
            self.ask(LEAD, self.active)
        else:
            if not self.setup.flag("leak"):
                self.declare_some(hand, of_suit(HEARTS))
            self.ask(OTHER, self.active)


class ShowsLater(ShowsAllButAHeart):
    TURNS = range(3, 99)


class DrawsFirst(Telltale):
    """The draw that begins a turn comes between a leak and the next decision. A move shows nothing."""

    def begin_turn(self):
        self.draw(self.deck, self.hand[self.active])
        self.ask(LEAD, self.active)

    def apply(self, seat, move):
        if self.turn > 8:
            self.finish([], "deck-out")
        else:
            self.go_on(seat)

    def is_heart(self):
        return self.deck.top.suit == HEARTS if self.setup.flag("leak") else self.turn % 2


class AsksForAReplyOrDraws(DrawsFirst):
    def go_on(self, seat):
        if self.step is LEAD and self.is_heart():
            self.ask(OTHER, self.after(seat))
        else:
            self.refill(seat)
            self.end_turn()

    def refill(self, seat):
        pass


class AsksForAReplyOrRefills(AsksForAReplyOrDraws):
    def refill(self, seat):
        self.draw(self.deck, self.hand[seat])


class GivesAnotherDraw(DrawsFirst, GivesAnotherTurn):
    pass


class ShufflesAndGivesAnotherDraw(GivesAnotherDraw):
    def begin_turn(self):
        self.shuffle(self.deck)
        super().begin_turn()


class SkipsADraw(DrawsFirst):
    def begin_turn(self):
        if self.turn % 3 == 0 and self.is_heart():
            self.end_turn()
        else:
            super().begin_turn()


class LowestLeads(Telltale):
    """Without `leak`, the card is shown first."""

    def set_up(self):
        super().set_up()
        self.active = self.leader()

    def leader(self):
        card, seat = min((hand.cards[0], hand.owner) for hand in self.hand)
        if not self.setup.flag("leak"):
            self.show(self.hand[seat], [card])
        return seat


class TwoLeadsTheSecondDeal(Telltale):
    """Its holder must play it."""

    TWO = STANDARD["2C"]

    def go_on(self, seat):
        if self.turn == 2:
            self.gather()
            self.fill(self.deck, self.setup.cards)
            self.shuffle(self.deck)
            for hand in self.hand:
                self.deal(self.deck, hand, 12)
        holders = [hand for hand in self.hand if self.turn == 2 and self.TWO in hand]
        if self.turn == 2 and not holders:
            self.finish([], "deck-out")
        if holders and not self.setup.flag("leak"):
            self.show(holders[0], [self.TWO])
        self.end_turn(holders[0].owner if holders else NOBODY)

    def moves(self, seat):
        return [PLAY.of(self.TWO)] if self.turn == 3 else super().moves(seat)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (OpenLuck, "The counter score:p. gives a hidden card away"),
        (ShowsAllButAHeart, "Which step is asked gives a hidden card away"),
        (ShowsLater, "Which step is asked gives a hidden card away"),
        (AsksForAReplyOrDraws, "Who is asked gives a hidden card away"),
        (GivesAnotherDraw, "Who is asked gives a hidden card away"),
        (ShufflesAndGivesAnotherDraw, "Who is asked gives a hidden card away"),
        (AsksForAReplyOrRefills, "Who is asked gives a hidden card away"),
        (SkipsADraw, "Who is asked gives a hidden card away"),
        (LowestLeads, r"Who is asked gives a hidden card away.*self.show\(hand"),
        (TwoLeadsTheSecondDeal, r"Whose turn comes next gives|being asked gives away that it has 2C"),
    ],
)
def test_what_the_deal_or_a_silence_gives_away_is_found_and_the_mended_game_passes(rules, words):
    with pytest.raises(LawViolation, match=words) as caught:
        check(rules, leak=True, games=10)
    assert caught.value.law == 2
    check(rules, leak=False, games=3)


QUEEN, TWO = (STANDARD["QS"],), (STANDARD["2C"],)
ONLY_P1 = 0b01


@pytest.mark.parametrize(
    "event_of",
    [
        lambda cards: Placed("hand:p1", 1, cards, ONLY_P1),
        lambda cards: Moved("deck", "hand:p1", 1, cards, ONLY_P1, "top", "top", None, 0),
        lambda cards: Shuffled("stock:p1", cards, ONLY_P1),
        lambda cards: Shown("deck", 1, cards, ONLY_P1),
        lambda cards: Played(0, "give", ("card", "seat"), (cards[0], 1), ONLY_P1),
        lambda cards: Played(0, "give", ("cards", "seat"), (cards, 1), ONLY_P1),
    ],
    ids=["placed", "moved", "shuffled", "shown", "played a card", "played cards"],
)
def test_an_event_tells_its_cards_only_to_who_saw_them(event_of):
    """The law takes it on trust that a seat saw the cards that it was told, so that is tested here."""
    assert cut(event_of(QUEEN), 0) == event_of(QUEEN)
    for other in (1, NOBODY):
        assert cut(event_of(QUEEN), other) == cut(event_of(TWO), other) is not None


def test_nobody_is_told_how_deep_a_card_was_buried():
    shallow, deep = (Moved("hand:p1", "deck", 1, QUEEN, ONLY_P1, "anywhere", "anywhere", None, at) for at in (9, 2))
    for seat in (0, 1, NOBODY):
        assert cut(shallow, seat) == cut(deep, seat)
    assert cut(deep, 0).cards == QUEEN


def test_a_ruling_for_one_seat_reaches_no_other():
    ruled = Ruled("T1", ONLY_P1)
    assert [cut(ruled, seat) for seat in (0, 1, NOBODY)] == [ruled, None, None]
