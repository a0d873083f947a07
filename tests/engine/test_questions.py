"""Effects that ask in mid-move, in loops and nested."""

import pickle

import pytest

from foredeck.bots import new_bot
from foredeck.engine import A_CARD, Box, Game, RulesFault, Setup, Step, verb
from foredeck.engine.standard import STANDARD
from foredeck.formats.records import Record
from foredeck.lab.laws import CheckedGame, LawViolation
from foredeck.lab.laws.view_outputs import VIEW_OUTPUTS
from tests.stories import cards, legal, play

TOLL, ECHO, SIFT, PLAIN = (STANDARD[text] for text in ("2S", "3S", "4S", "5S"))
PLAY, GIVE, DROP, STOP = verb("play", A_CARD), verb("give", A_CARD), verb("drop", A_CARD), verb("stop")
PLAYING, GIVING, SIFTING = Step("play", PLAY), Step("give", GIVE), Step("sift", DROP, STOP)


class Tolls(Game):
    box = Box("tolls", players=(3, 3), pack=STANDARD, steps=[PLAYING, GIVING, SIFTING], endings=["out"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand = self.hands("hand")
        self.deck = self.pile("deck")
        self.discard = self.pile("discard", seen_by="everyone")
        self.echoes = self.tallies("echoes", 0, 99)

    def cards_in_play(self):
        return [TOLL, ECHO, SIFT, PLAIN] * 5

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 4)

    def begin_turn(self):
        self.ask(PLAYING, self.active)

    def moves(self, seat):
        return self.plays(seat)

    def plays(self, seat):
        return PLAY.each(self.hand[seat].cards)

    def apply(self, seat, move):
        self.play_card(seat, move)
        self.then(self.clean_up)

    def clean_up(self):
        if not all(self.hand):
            self.finish([seat for seat in self.seats if not self.hand[seat]], "out")
        self.end_turn()

    def play_card(self, seat, move):
        self.move(move.card, self.hand[seat], self.discard)
        if move.card is TOLL:
            self.toll(seat)
        elif move.card is ECHO:
            self.question(PLAYING, seat, self.plays, self.play_card)
            self.then(self.add_to, self.echoes[seat], amount=1)
        elif move.card is SIFT:
            self.question(SIFTING, seat, self.drops, self.drop, 0)

    def toll(self, seat):
        for other in self.others(seat):
            self.question(GIVING, other, self.gifts, self.give, self.hand[seat])
        self.then(self.shuffle, self.deck)

    def gifts(self, seat, *_):
        return GIVE.each(self.hand[seat].cards)

    def give(self, seat, move, hand, *_):
        self.move(move.card, self.hand[seat], hand)

    def drops(self, seat, dropped):
        return [STOP.of(), *DROP.each(self.hand[seat].cards)]

    def drop(self, seat, move, dropped):
        if move.verb is STOP:
            self.deal(self.deck, self.hand[seat], min(dropped, len(self.deck)))
        else:
            self.move(move.card, self.hand[seat], self.discard)
            self.question(SIFTING, seat, self.drops, self.drop, dropped + 1)


def dealt(rules=Tolls, second="4S 5S"):
    game = Setup(rules).blank()
    zones = {"hand:p1": ["2S", "3S", "3S", "4S", "5S"], "hand:p2": second.split(), "hand:p3": ["2S", "5S"]}
    deck = [card.text for card in game.setup.cards]
    for text in [text for hand in zones.values() for text in hand]:
        deck.remove(text)
    game.start(0, {"zones": {**zones, "deck": deck}, "values": game.position()["values"] | {"active": "p1"}})
    return game


def test_effects_nest_and_carry_on_in_order():
    game = play(dealt(), "play 3S", "play 3S", "play 2S")
    assert (game.to_move, legal(game), game.view(2).details) == ((1,), {"give 4S", "give 5S"}, ("hand:p1",))
    assert play(game, "give 4S").to_move == (2,)
    assert (game.turn, game.echoes[0].value) == (1, 0)
    play(game, "give 2S")
    assert (game.turn, game.echoes[0].value, cards(game, "hand:p1")) == (2, 2, "2S 4S 4S 5S")
    assert legal(game) == {"play 5S"}


def test_an_answer_can_ask_again():
    game = play(dealt(), "play 4S", "drop 3S", "drop 3S")
    assert game.view(1).details == (2,)
    assert len(play(game, "stop").hand[0]) == 4


def test_a_question_with_no_answer_is_passed_over():
    assert play(dealt(second=""), "play 2S").to_move == (2,)


def test_every_copy_carries_on_alike():
    game = play(dealt(), "play 3S", "play 2S")
    record = Record.of(game)
    resumed = Record.from_json(record.to_json(), entry=record.entry).resume()
    copies = [game.clone(), pickle.loads(pickle.dumps(game)), resumed]
    play(game, "give 4S", "give 2S")
    assert all(play(copy, "give 4S", "give 2S").events == game.events for copy in copies)


def test_a_sample_asks_about_the_cards_that_it_dealt():
    view = pickle.loads(pickle.dumps(play(dealt(), "play 3S", "play 2S").view(0)))
    samples = [view.sample(seed) for seed in range(20)]
    assert len({frozenset(legal(sample)) for sample in samples}) > 3
    assert all(legal(sample) == {f"give {card}" for card in sample.hand[1]} for sample in samples)


def test_a_bot_searches_from_a_question():
    game = play(dealt(), "play 3S", "play 2S")
    assert str(new_bot("hard", seed=1, simulations=30).choose(game.view(1))) in legal(game)


def test_a_restart_forgets_the_question():
    game, fresh = play(dealt(), "play 2S"), Setup(Tolls).blank()
    game.restart(5)
    fresh.start(5)
    assert (game.position(), legal(game)) == (fresh.position(), legal(fresh))


class AsksEarly(Tolls):
    """At the start of a turn, and with end_turn left to wait by itself."""

    def begin_turn(self):
        if not self.hand[self.active]:
            self.win(self.active, "out")
        self.question(PLAYING, self.active, self.plays, self.play_card)
        self.end_turn()


@pytest.mark.parametrize("rules", [Tolls, AsksEarly])
def test_the_laws_hold(rules):
    for seed in range(4):
        CheckedGame(Setup(rules), seed, 0.2, VIEW_OUTPUTS).run()


@pytest.mark.parametrize(
    "secret",
    [
        lambda game, seat: game.deck.cards[-1:],
        lambda game, seat: game.hand[seat].cards[:1],
        lambda game, seat: ECHO in game.hand[game.after(seat)],
    ],
)
def test_a_secret_that_is_kept_is_named_without_luck(secret):
    class Keeps(Tolls):
        def toll(self, seat):
            self.question(GIVING, self.after(seat), self.gifts, self.give, self.hand[seat], secret(self, seat))

    with pytest.raises(LawViolation, match="What is kept for give gives a hidden card away"):
        [CheckedGame(Setup(Keeps), seed, depth=0).run() for seed in range(3)]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda game: game.draw(game.deck, game.hand[0]), "changed without waiting for give"),
        (lambda game: game.win(0, "out"), "ended without waiting for give"),
        (lambda game: game.then(lambda: None), "not a lambda"),
        (lambda game: game.then(game.clean_up, {}), "A dict cannot be kept"),
        (lambda game: game.end_turn(), "clean_up was put off after ask or end_turn"),
        (lambda game: game.then(game.end_turn), "end_turn was called while clean_up was still to come"),
    ],
)
def test_mistakes_are_named(slip, words):
    class Slips(Tolls):
        def toll(self, seat):
            super().toll(seat)
            slip(self)

    with pytest.raises(RulesFault, match=words):
        play(dealt(Slips), "play 2S", "give 4S", "give 2S")
