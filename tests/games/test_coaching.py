"""A coach's words are short and true, however the learner strays."""

import re

import pytest

from foredeck import list_games
from foredeck.catalog.shelf import find_game
from foredeck.engine.standard import FACES, JOKER, NUMBERS, QUEEN, SUITS, of_rank
from foredeck.games.kings_court.rules import court_in
from foredeck.games.kit.lesson import listed
from foredeck.games.smugglers_cove.rules import points
from tests.games.coaching import coached
from tests.language.test_every_game import check_text

LONGEST = 140
WAYS = [(0.0, 0), *[(strays, seed) for strays in (0.3, 1.0) for seed in range(15)]]
OTHER_DEALS = range(15)  # they bring up lines that the lesson's own deal seldom does

games = pytest.mark.parametrize("name", list_games())


def card(game, name):
    return next(each for each in game.setup.cards if each.name == name)


def cards(game, zone):
    return game.zone(zone).cards


def queens(game, zone):
    return game.zone(zone).count(of_rank(QUEEN))


def numbers(game):
    return [each.rank for each in cards(game, "hand:p1") if each in NUMBERS]


def beatable(game, challenge):
    return any(
        each in NUMBERS and each.suit == challenge.suit and each.rank > challenge.rank
        for each in cards(game, "hand:p2")
    )


def court_of(suit):
    return [each for each in FACES if SUITS[each.suit] == suit]


def holds_two(game, rank, given_up=()):
    return sum(each.name.startswith(rank) for each in cards(game, "hand:p1") if each not in given_up) == 2


CARD = r"(\w+ of \w+)"
# What the coach may say, and whether it is so on the referee's table. Each is given the game, the marked move and the
# words in brackets.
CLAIMS = {
    "divination": {
        rf"Your rival's {CARD} is a challenge": lambda game, _, it: cards(game, "played") == [card(game, it)],
        rf"you lost the {CARD}": lambda game, _, it: any(card(game, it) in slot for slot in game.slots),
        r"a Queen lies in slot (\d+)": lambda game, move, slot: (
            queens(game, f"slot:{slot}") and move.number == int(slot)
        ),
        r"You (?:have|hold) (no|one|two) Queen": lambda game, _, count: (
            queens(game, "hand:p1") == ["no", "one", "two"].index(count)
        ),
        "your best number": lambda game, move: move.card.rank == max(numbers(game)),
        "your lowest number": lambda game, move: move.card.rank == min(numbers(game)),
        r"If your rival has a higher number in (\w+)": lambda _, move, suit: SUITS[move.card.suit] == suit,
        rf"can beat your {CARD}": lambda game, _, it: beatable(game, card(game, it)),
        "Of the souls": lambda _, move: move.card in FACES and move.card.rank != QUEEN,
        "after a challenge, and you have none": lambda game, _: JOKER not in cards(game, "hand:p1"),
        "but they have none": lambda game, _: not queens(game, "hand:p2"),
        "If they have a Queen, one goes back": lambda game, _: any(
            possible & of_rank(QUEEN) for possible in game.view(0).zone("hand", 1).possible()
        ),
    },
    "elements": {
        rf"Pick your {CARD}": lambda game, _, it: card(game, it) in cards(game, "hand:p1"),
        "so they have its partner": lambda game, move: move.card in cards(game, "hand:p2"),
        "nothing that you need": lambda game, _: all(
            move.card not in cards(game, "hand:p2") for move in game.legal_moves(0)
        ),
        "One card is left": lambda game, _: len(cards(game, "hand:p1")) == 1,
    },
    "gold-hoarders": {
        r"(?:On a|This turn is) (HIGH|LOW)": lambda game, _, kind: (game.turn % 2 == 1) == (kind == "HIGH"),
        "One more King wins": lambda game, _: len(cards(game, "kings:p1")) == 2,
        "Your rival needs one more King": lambda game, _: len(cards(game, "kings:p2")) == 2,
        r"You hold two (\w+)s": lambda game, _, rank: holds_two(game, rank),
        r"Keep your (\w+)s": lambda game, move, rank: holds_two(game, rank, move.cards),
    },
    "kings-court": {
        r"You lack the (.+?) of (\w+)\.": lambda game, _, ranks, suit: (
            {f"{rank} of {suit}" for rank in re.split(", | and ", ranks)}
            == {each.name for each in court_of(suit) if each not in cards(game, "hand:p1")}
        ),
        r"You are after .* of (\w+)[,.] (?:so|Laying)": lambda _, move, suit: not set(move.cards) & set(court_of(suit)),
        r"court of (\w+) needs the top discard": lambda game, _, suit: game.discard.top in court_of(suit),
        r"court of (\w+) is out of reach": lambda game, _, suit: not set(court_of(suit)) & set(cards(game, "deck")),
        r"court of (\w+) lies in a unit": lambda game, _, suit: (
            set(court_of(suit)) & {*game.battlefield(0), *game.battlefield(1)}
        ),
        "completes your court": lambda game, move: court_in(
            cards(game, "hand:p1") + cards(game, "discard")[-move.number :]
        ),
        rf"(?:Take|down to) the {CARD}": lambda game, move, it: cards(game, "discard")[-move.number].name == it,
        rf"stealing your {CARD}": lambda game, _, it: cards(game, "pulled:p1") == [card(game, it)],
        "blocks a steal, and you have none": lambda game, _: JOKER not in cards(game, "hand:p1"),
        "You hold none to lay": lambda game, _: not game.lays(0),
    },
    "merchants-contract": {
        "Only the suit must match": lambda game, move: move.card.suit == cards(game, move.zone)[-1].suit,
        "No number fits": lambda game, _: all(move.card in FACES for move in game.legal_moves(0)),
        "save them": lambda game, move: move.card in NUMBERS and game.zone("hand:p1").count(FACES),
        "Your last card": lambda game, _: len(cards(game, "hand:p1")) == 1,
    },
    "smugglers-cove": {
        r"worth (\d+), and your rival's (\d+)": lambda game, _, *totals: (
            [points(plunder.cards) for plunder in game.plunder] == list(map(int, totals))
        ),
        r"(\d+)(?: points)? in the middle": lambda game, _, total: points(cards(game, "middle")) == int(total),
        "our best piece": lambda game, move: move.card == max(cards(game, "bag:p1")),
        "all alike": lambda game, _: len(set(cards(game, "bag:p1"))) == 1,
        "Save your best": lambda game, move: move.card.rank < max(cards(game, "bag:p1")).rank,
    },
}

# A game's own words, and the words that explain each.
TERMS = {
    "divination": {"soul": "called souls", "[Cc]hallenge": "is a challenge|Challenge with your"},
    "elements": {"pair": "pairing equal ranks"},
    "gold-hoarders": {"HIGH": "HIGH turn the higher", "LOW": "LOW turn the lower"},
    "kings-court": {"court": "a court: the Jack", "unit": "A unit is"},
    "merchants-contract": {"contract": "called contracts"},
    "smugglers-cove": {"plunder": "takes both, as plunder"},
}
# What a line calls a move, where that is not its verb.
CALLED = {"joker": "play the joker", "return": "return|put back", "end": "end your"}


def check_the_move_is_described(view, advice):
    move, text = advice.move, advice.text
    assert move in view.legal_moves
    assert re.search(rf"\b({CALLED.get(move.verb.name, move.verb.name)})\b", text, re.IGNORECASE), text
    for kind, value in zip(move.verb.kinds, move.args, strict=True):
        if kind in ("card", "cards"):
            assert listed(view, move.cards) in text
        elif kind != "seat" and move.text != "take 1":
            assert re.search(rf"\b{value}\b", text), text


@games
def test_advice_is_short_and_true_and_describes_the_marked_move(name):
    runs = [coached(name, *way) for way in WAYS] + [coached(name, 0.3, deal, deal) for deal in OTHER_DEALS]
    lesson, made = find_game(name).part("lesson"), set()
    for run in runs:
        for game, advice in run:
            view = game.view(0)
            check_text(advice.text)
            check_the_move_is_described(view, advice)
            for claim, holds in CLAIMS[name].items():
                if found := re.search(claim, advice.text):
                    assert holds(game, advice.move, *found.groups()), advice.text
                    made.add(claim)
            # The welcome need fit only beside the first advice of the lesson's own deal.
            assert len(advice.text if game.origin.seed == lesson.seed else lesson.coach(view).text) <= LONGEST
    assert made == set(CLAIMS[name])


@games
def test_a_word_is_explained_where_it_is_first_used(name):
    for way in WAYS:
        unexplained = dict(TERMS[name])
        for _, advice in coached(name, *way):
            for term in [term for term in unexplained if re.search(term, advice.text)]:
                assert re.search(unexplained.pop(term), advice.text), advice.text
            if not unexplained:
                break
        assert not unexplained


@games
def test_the_farewell_is_short(name):
    farewell = find_game(name).part("lesson").farewell
    check_text(farewell)
    assert len(farewell) <= LONGEST
