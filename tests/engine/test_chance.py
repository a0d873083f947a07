import pickle
from collections import Counter

from foredeck.engine.chance import Chance


def test_it_is_xoshiro128_starstar():
    chance = Chance()
    chance.restore((1, 2, 3, 4))
    assert [chance.word() for _ in range(6)] == [11520, 0, 5927040, 70819200, 2031721883, 1637235492]


def test_every_order_of_a_shuffle_is_as_likely_over_neighbouring_seeds():
    orders = Counter()
    for seed in range(12_000):
        items = [0, 1, 2, 3]
        Chance(seed).shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 24
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 50  # 999 fair runs in 1,000


def test_every_part_of_a_seed_counts():
    assert len({Chance(1 << bit).word() for bit in range(128)} | {Chance(0).word(), Chance(-1).word()}) == 130


def test_a_pickle_has_the_same_future():
    chance = Chance(5)
    assert pickle.loads(pickle.dumps(chance)).word() == chance.word()
