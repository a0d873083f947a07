"""Chance nodes give every way that a game can go exactly the probability that the generator gives it."""

from collections import Counter
from random import Random

import pytest

from foredeck.adapters.openspiel import load_game
from foredeck.adapters.openspiel.tree import line_of, told
from foredeck.catalog.shelf import find_game
from foredeck.engine import Box, Game, Number, RulesFault, Step, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD, of_rank

GO = verb("go")
GOING = Step("go", GO)
TWO, THREE, FOUR = (STANDARD[text] for text in ("2S", "3S", "4S"))
TRICKS_IN_AN_ACT = 3
LOW = of_rank(2, 3)
ACT = Number("act", 0, 0, 10**6)


def ranks(cards):
    return int("0" + "".join(str(card.rank) for card in cards))


def take_a_four(game):
    if FOUR in game.deck:
        game.move(FOUR, game.deck, game.hand[0])


def take_a_two(game):
    if TWO in game.deck.cards:
        game.move(TWO, game.deck, game.hand[0])


def shuffle_a_list(game):
    game.chance.shuffle(cards := [TWO, TWO, THREE])
    return ranks(cards)


def reshuffle(game):
    game.move_all(game.hand[0], game.deck)
    game.shuffle(game.deck)


def lay_a_line(game):
    game.deal(game.deck, game.laid, min(3, len(game.deck)))
    if game.laid:
        game.move_at(1, game.laid, game.hand[1])
    game.shuffle(game.laid)


def join_the_piles(game):
    game.move_all(game.stock, game.deck)


# All that rules can do with chance or a hidden pile. A number that one returns is announced.
TRICKS = [
    lambda game: game.deck and game.draw(game.deck, game.hand[0]),
    lambda game: game.stock and game.draw(game.stock, game.hand[1]),
    lambda game: game.deck and game.draw(game.deck, game.stock).rank,
    lambda game: game.deal(game.deck, game.stock, min(2, len(game.deck))),
    lambda game: game.deal(game.deck, game.hand[0], min(2, len(game.deck))),
    lambda game: game.move_all_but_top(game.deck, game.stock),
    lambda game: game.hand[0] and game.bury(game.hand[0].top, game.hand[0], game.deck),
    lambda game: game.deck and game.bury(game.deck.top, game.deck, game.deck),
    lambda game: game.hand[0] and game.put_under((game.hand[0].top,), game.hand[0], game.deck),
    lambda game: game.hand[0] and game.move(game.chance.pick(game.hand[0].cards), game.hand[0], game.deck),
    lambda game: game.show(game.deck, game.deck.cards[::-1][:1], to=1),
    lambda game: game.show(game.stock),
    lambda game: game.shuffle(game.stock),
    lambda game: game.deck and game.deck.top.rank,
    lambda game: game.deck and int(game.deck.cards[0] is TWO),
    lambda game: game.deck and game.chance.pick(game.deck.cards).rank,
    lambda game: ranks(game.deck.cards[-2:]),
    lambda game: ranks(game.stock),
    lambda game: ranks(game.stock.cards.copy()),
    lambda game: ranks([*game.hand[0].cards + game.stock.cards]),
    lambda game: ranks(game.deck.those(LOW)),
    lambda game: next((card.rank for card in reversed(game.deck.cards) if card is not TWO), 0),
    lambda game: game.deck.count(LOW),
    lambda game: game.chance.below(2),
    lambda game: game.roll(game.die)[0],
    lambda game: len(game.deck) > 1 and game.move_at(2, game.deck, game.hand[1]),
    lambda game: len(game.deck) > 1 and game.move_at(1, game.deck, game.deck, to_place=2),
    lambda game: len(game.deck) > 1 and game.show(game.deck, places=2),
    lambda game: game.deck and game.tell(game.deck, LOW, "low", len(game.deck)),
    lay_a_line,
    take_a_four,
    take_a_two,
    shuffle_a_list,
    reshuffle,
    join_the_piles,
]


class Conjuring(Game):
    """Does the tricks that its option picks, some as it deals and some at each move, and then shows every card."""

    box = Box("conjuring", players=(2, 2), pack=STANDARD, steps=[GOING], endings=["done"], options=[ACT])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand, self.deck, self.stock = self.hands("hand"), self.pile("deck"), self.pile("stock")
        self.laid, self.die = self.line("laid", 4, "nobody"), self.tray("die", 1, [1, 1, 2])
        act = setup.number("act")
        self.tricks = Random(act).choices(TRICKS, k=TRICKS_IN_AN_ACT)
        self.tricks[act // len(TRICKS) % TRICKS_IN_AN_ACT] = TRICKS[act % len(TRICKS)]

    def cards_in_play(self):
        return [TWO, TWO, THREE, FOUR]

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        self.perform(self.tricks[:2])

    def perform(self, tricks):
        for trick in tricks:
            if isinstance(number := trick(self), int):
                self.announce("saw", number=number)

    def begin_turn(self):
        self.ask(GOING, self.active)

    def moves(self, seat):
        return [GO.of()]

    def apply(self, seat, move):
        self.perform(self.tricks[2:])
        self.show(self.deck)
        self.show(self.stock)
        self.show(self.laid)
        self.win(0, "done")


class EveryRoll:
    """Stands in for the generator, with no cleverness: a shuffle rolls for every place at once."""

    def __init__(self, rolls):
        self.rolls, self.bounds = rolls, []

    def below(self, bound):
        self.bounds.append(bound)
        self.rolls += [0] * (len(self.bounds) - len(self.rolls))
        return self.rolls[len(self.bounds) - 1]

    def pick(self, items):
        return self.below(len(items))

    def insert(self, item, items):
        items.insert(place := self.below(len(items) + 1), item)
        return place

    def shuffle(self, items):
        items[:] = [items.pop(self.below(len(items))) for _ in range(len(items))]


def story(game):
    return tuple("".join(map(line_of, told(game.events, seat))) for seat in game.seats)


def odds_by_brute_force(setup):
    odds, rolls = Counter(), []
    while True:
        game, chance = setup.blank(), 1.0
        game.chance.dealer = dealer = EveryRoll(rolls)
        game.start(0)
        game.play(0, "go")
        for bound in dealer.bounds:
            chance /= bound
        odds[story(game)] += chance
        while rolls and rolls[-1] + 1 == dealer.bounds[len(rolls) - 1]:
            rolls.pop()
        if not rolls:
            return odds
        rolls[-1] += 1


def ends(state, chance=1.0):
    """Every end of the game, with the probability that chance gives it."""
    if state.is_terminal():
        yield state, chance
        return
    outcomes = state.chance_outcomes() if state.is_chance_node() else [(each, 1) for each in state.legal_actions()]
    for action, odds in outcomes:
        yield from ends(state.child(action), chance * odds)


def check_act(act):
    setup, odds = find_game(Conjuring).setup(2, {"act": act}), Counter()
    for state, chance in ends(load_game(setup).new_initial_state()):
        odds[story(state.episode.game)] += chance
    assert odds == pytest.approx(odds_by_brute_force(setup))


@pytest.mark.parametrize("trick", range(len(TRICKS)))
def test_the_tree_has_the_odds_of_the_generator(trick):
    for when in (1, 2):
        check_act(trick + when * len(TRICKS))


def game_that(deals, cards=FIFTY_TWO.cards):
    """The root of a game that does no more than `deals` does with a shuffled deck."""

    class Dealing(Conjuring):
        def cards_in_play(self):
            return cards

        def perform(self, tricks):
            deals(self)

    return load_game(find_game(Dealing).setup()).new_initial_state()


def widths(state):
    """How many outcomes chance has, at each of its nodes before the first move."""
    found = []
    while state.is_chance_node():
        found.append(len(state.chance_outcomes()))
        state.apply_action(state.legal_actions()[-1])
    return found


def bury_and_draw(game):
    game.bury(game.draw(game.deck, game.hand[0]), game.hand[0], game.deck)
    game.draw(game.deck, game.hand[0])


def split_and_draw(game):
    game.deal(game.deck, game.stock, 26)
    game.draw(game.stock, game.hand[0])


@pytest.mark.parametrize(
    ("deals", "expected"),
    [
        (lambda game: game.deal(game.deck, game.hand[0], 3), [52, 51, 50]),
        (lambda game: game.deck.top, [52]),
        (lambda game: game.deck.cards[-2:], [52, 51]),
        (lambda game: (len(game.deck), game.deck.count(LOW), FOUR in game.deck), []),
        (lambda game: game.deck.at(7), [52]),
        (lambda game: game.roll(game.die), [3]),
        (take_a_four, []),
        (bury_and_draw, [52, 52]),
        (split_and_draw, [52]),
        (lambda game: game.chance.below(60_000), [256, 75]),
    ],
)
def test_chance_settles_no_more_than_the_rules_have_used(deals, expected):
    assert widths(game_that(deals)) == expected


def test_copies_of_a_card_are_one_outcome():
    state = game_that(lambda game: game.deck.top, [TWO, TWO, TWO, FOUR])
    named = {state.action_to_string(outcome): odds for outcome, odds in state.chance_outcomes()}
    assert named == {"card 2S": 0.75, "card 4S": 0.25}


def test_a_wide_number_is_fair():
    root = game_that(lambda game: game.announce("rolled", number=game.chance.below(301)), [TWO])
    odds = {}
    for outcome, chance in root.chance_outcomes():
        state = root.child(outcome)
        rolled = [(state.child(n), p) for n, p in state.chance_outcomes()] if state.is_chance_node() else [(state, 1)]
        odds |= {state.view(0).events[-2].number: chance * rest for state, rest in rolled}
    assert odds == pytest.approx(dict.fromkeys(range(301), 1 / 301))


def test_chance_that_cannot_be_listed_is_refused():
    with pytest.raises(RulesFault, match="take chance only from"):
        game_that(lambda game: game.chance.fraction())


def test_a_roll_that_only_a_memo_keeps_is_remembered():
    class Rolling(Conjuring):
        def __init__(self, setup):
            super().__init__(setup)
            self.rolled = self.memo("roll", 0, range(3), lasting=True)

        def set_up(self):
            self.fill(self.deck, self.setup.cards)
            self.rolled.value = self.chance.below(3)

        def apply(self, seat, move):
            self.rolled.value = 0
            self.win(0, "done")

    root = load_game(find_game(Rolling).setup()).new_initial_state()
    assert len({state.information_state_string(1) for state, _ in ends(root)}) == 3
