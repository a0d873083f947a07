import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

import foredeck
from foredeck.adapters import batch, pettingzoo
from foredeck.adapters.arrays import Arrays
from foredeck.adapters.encoding import Episode
from foredeck.adapters.lanes import ABREAST
from foredeck.catalog.shelf import find_game
from foredeck.engine import Box, Game, RulesFault, Step, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD
from tests.adapters.tables import EXAMPLES, RULES_FILES, TABLES, Heaps, table
from tests.engine.test_dice import Rattle
from tests.engine.test_places import Jumble
from tests.engine.test_questions import Tolls

FLIP, JAM = verb("flip"), verb("jam")
FLIPPING = Step("flipping", FLIP, JAM)


class Flips(Game):
    """For one. Half of its deals are over at once, and one of its moves is broken."""

    box = Box("flips", players=(1, 1), pack=STANDARD, steps=[FLIPPING], endings=["found"])

    def __init__(self, setup):
        super().__init__(setup)
        self.deck, self.flipped = self.pile("deck"), self.pile("flipped", "everyone")

    def cards_in_play(self):
        return FIFTY_TWO.cards[:2]

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)

    def begin_turn(self):
        if self.draw(self.deck, self.flipped) is self.setup.cards[0]:
            self.win(0, "found")
        self.ask(FLIPPING, 0)

    def moves(self, seat):
        return [FLIP.of(), JAM.of()]

    def apply(self, seat, move):
        if move.verb is FLIP:
            self.end_turn()


def batch_of(key, size, max_turns=60):
    name, players, options = table(key, max_turns)
    return batch.env(name, size, players, options)


def run(games, step, steps, seed=0):
    generator = np.random.default_rng(seed)
    return [step := games.step(step.random_actions(generator)) for _ in range(steps)]


def flat(steps):
    fields = ("observations", "masks", "seats", "rewards", "done", "stalled")
    return [[getattr(step, field).tobytes() for field in fields] for step in steps]


def follow(games, steps):
    """Plays each of a batch's games as an ordinary game too, and compares every step with what its views give."""
    encoding, generator = games.encoding, np.random.default_rng(1)
    step, ended = games.reset(seed=1), 0
    episodes = [Episode(encoding, games.game(index)) for index in range(len(games))]
    for _ in range(steps):
        for index, episode in enumerate(episodes):
            seat = episode.game.mover
            seen = Arrays(encoding).of(episode.game.view(seat), episode.decision)
            assert step.seats[index] == seat
            assert np.array_equal(step.observations[index], seen["observation"])
            assert np.array_equal(step.masks[index], seen["action_mask"])
        step = games.step(actions := step.random_actions(generator))
        for index, episode in enumerate(episodes):
            episode.act(actions[index])
            game = episode.game
            assert (step.done[index], step.stalled[index]) == (game.over, game.stalled)
            assert tuple(step.rewards[index]) == (game.payoffs or (0,) * game.players)
            assert (index in step.last_observations) == game.stalled
            for seat, row in enumerate(step.last_observations.get(index, ())):
                assert np.array_equal(row, Arrays(encoding).of(game.view(seat), episode.decision)["observation"])
            if game.over:
                episodes[index], ended = Episode(encoding, games.game(index)), ended + 1
    return ended


@pytest.mark.parametrize("key", TABLES)
def test_a_batch_observes_what_the_views_give(key):
    assert follow(batch_of(key, 2, max_turns=8), 70)


@pytest.mark.parametrize("rules", [Rattle, Jumble, Tolls])
def test_it_does_with_every_verb_for_dice_lines_and_questions(rules):
    assert follow(batch.env(rules, 2, options={"max_turns": 25}), 100)


def test_it_does_in_more_games_than_go_abreast():
    assert follow(batch_of("gold-hoarders", 2 * ABREAST + 3, max_turns=3), 14)


class HeapsOfOne(Heaps):
    def cards_in_play(self):
        return FIFTY_TWO.cards[:1] * 262 + FIFTY_TWO.cards[1:2] * 4

    def apply(self, seat, move):
        if self.turn == 1:
            self.move_all(self.deck, self.waste)
        self.deal(self.waste, self.hand[seat], 2 * move.number)
        self.end_turn()


def test_it_does_when_a_count_passes_255_and_comes_back():
    assert follow(batch.env(HeapsOfOne, 2, options={"max_turns": 9}), 20)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*foredeck.list_games(), *RULES_FILES], ids=lambda name: Path(name).stem)
def test_it_does_at_every_seat_count_and_late_in_a_game(name):
    box = find_game(name).rules.box
    for players in range(box.fewest, box.most + 1):
        options = {"deck": "double"} if name == "kings-court" and players > 3 else {}
        follow(batch.env(name, 1, players, options), 1000 // players**2)


def test_the_arrays_are_the_callers_own():
    games = batch_of("merchants-contract", 3)
    first = games.reset(seed=1)
    kinds = [(array.dtype, array.shape) for array in (first.observations, first.masks, first.seats, first.rewards)]
    assert kinds == [(np.uint8, (3, 694)), (np.bool_, (3, 105)), (np.int64, (3,)), (np.float64, (3, 2))]
    before = flat([first])
    later = flat(run(games, first, 40))
    assert flat([first]) == before

    step, generator = games.reset(seed=1), np.random.default_rng(0)
    for expected in later:
        actions = step.random_actions(generator)
        step.observations[:], step.masks[:] = 7, False
        step = games.step(actions)
        assert flat([step]) == [expected]


def test_a_game_depends_only_on_its_own_seed_and_actions():
    def lowest_actions(games, seed, index):
        step = games.reset(seed=seed)
        return [(step := games.step(step.masks.argmax(axis=1))).observations[index].tobytes() for _ in range(120)]

    small, large = batch_of("gold-hoarders", 2), batch_of("gold-hoarders", 5)
    assert lowest_actions(small, 1, 1) == lowest_actions(large, np.int64(1), 1) != lowest_actions(large, 2, 0)
    assert lowest_actions(small, [8, 9], 1) == lowest_actions(large, np.arange(6, 11), 3)


def test_seeds_deal_as_they_do_elsewhere():
    games, single = batch.env("elements", 2), pettingzoo.env("elements")
    for seed in (7, None, None):
        games.reset(seed=seed)
        single.reset(seed=seed)
        assert games.game(0).position() == single.game.position() != games.game(1).position()
    fresh = [batch.env("elements", 1).reset().observations.tobytes() for _ in range(2)]
    assert fresh[0] != fresh[1]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (
            lambda legal, masks: [*legal[:2], masks[2].argmin()],
            r"In game 2 of the batch: Action \d+ \(.*\) is not legal",
        ),
        (lambda legal, masks: [*legal[:2], -1], "from 0 to 104, not -1"),
        (lambda legal, masks: [*legal[:2], 2**63 - 1], "from 0 to 104"),
        (lambda legal, masks: np.full(3, 2**64 - 1, np.uint64), "from 0 to 104"),
        (lambda legal, masks: legal[:2], r"3 whole numbers.*shape \(2,\)"),
        (lambda legal, masks: legal[:, None], r"shape \(3, 1\)"),
        (lambda legal, masks: legal.astype(float), "float64"),
        (lambda legal, masks: legal > 0, "bool"),
        (lambda legal, masks: [[1], 2, 3], "different lengths"),
        (lambda legal, masks: None, "3 whole numbers"),
    ],
)
def test_bad_actions_are_refused_and_change_nothing(spoil, message):
    games = batch_of("merchants-contract", 3)
    expected = flat(run(games, games.reset(seed=1), 5))
    step = games.reset(seed=1)
    with pytest.raises(foredeck.IllegalMove, match=message):
        games.step(spoil(step.masks.argmax(axis=1), step.masks))
    assert flat(run(games, step, 5)) == expected


def test_a_game_for_one_is_dealt_until_it_has_a_move():
    games = batch.env(Flips, 20)
    assert games.reset(seed=1).masks.all()
    step = games.step([0] * 20)
    assert (step.done.all(), step.masks.all(), step.rewards.shape) == (True, True, (20, 1))


def test_a_fault_in_the_rules_stops_the_batch_until_a_reset():
    games = batch.env(Flips, 2)
    games.reset(seed=1)
    with pytest.raises(RulesFault, match="After jam"):
        games.step([0, 1])
    with pytest.raises(foredeck.ForedeckError, match="Call reset"):
        games.step([0, 0])
    games.reset()
    assert games.step([0, 0]).done.all()


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda games: pickle.loads(pickle.dumps(games))])
def test_a_copy_has_the_same_future(copier):
    games = batch_of("auction", 4)
    step = run(games, games.reset(seed=1), 25)[-1]
    twin = copier(games)
    assert flat(run(twin, step, 60)) == flat(run(games, step, 60))


def test_random_actions_are_legal_and_even():
    step = batch.env(EXAMPLES / "kuhn_poker.py", 400).reset(seed=1)
    actions = step.random_actions(np.random.default_rng(1))
    assert step.masks[np.arange(400), actions].all()
    assert [160 < count < 240 for count in np.unique(actions, return_counts=True)[1]] == [True, True]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (lambda: batch.env("elements", 0), "from 1 to 65,536 games, not 0"),
        (lambda: batch.env("elements", 10**9), "from 1 to 65,536 games"),
        (lambda: batch.env("elemnts", 2), "Did you mean elements"),
        (lambda: batch.env("elements", 2).step([0, 0]), "no games yet. Call reset"),
        (lambda: batch.env("elements", 2).reset(seed=[1]), "one for each game: 2, not 1"),
        (lambda: batch.env("elements", 2).reset(seed=1.5), "A seed is a whole number"),
    ],
)
def test_bad_input(wrong, message):
    with pytest.raises(foredeck.ForedeckError, match=message):
        wrong()
