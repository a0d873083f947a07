"""Random uses of all that primitives.h replaces. It has types, since a test compiles it."""

import sys
from collections.abc import Iterator
from random import Random

from mypy_extensions import i64, mypyc_attr

from foredeck.engine.primitives import add_where, copy_into, count_bits, lowest_bit, zero


@mypyc_attr(acyclic=True)
class Box:
    def __init__(self, thing: object) -> None:
        self.thing = thing


def overruns() -> str:
    """The one difference, which shows that the C is in use."""
    try:
        zero(bytearray(2), 1, 3)
    except IndexError:
        return "refused"
    return "grew"


def outcomes() -> Iterator[str]:
    random, items = Random(1), list[object]()
    things = [object() for _ in range(5)]
    for turn in range(6000):
        try:
            yield on_bytes(random)
            yield on_a_list(random, items, things, 4 if turn % 2000 < 1000 else 1)
        except (IndexError, ValueError) as error:
            yield type(error).__name__
    for count in (3, 600, 10, 600):  # more than are kept for use again
        boxes = [Box(things[index % 5]) for index in range(count)]
        yield "".join([str(things.index(boxes[index].thing)) for index in range(count)])
    boxes.clear()
    items.clear()
    yield str({sys.getrefcount(things[index]) - sys.getrefcount(things[0]) for index in range(5)})


def on_bytes(random: Random) -> str:
    row = bytearray(random.randbytes(random.randrange(1, 100)))
    start: i64 = random.randrange(len(row))
    stop: i64 = random.randint(start, len(row))
    word: i64 = random.getrandbits(min(62, len(row) - start + random.randrange(2)))
    index: i64 = random.randint(-len(row) - 1, len(row))
    value: i64 = random.randint(-1, 256)
    add_where(row, start, word, random.choice([0, 1, 40, 255, 300]))
    added = row.hex()
    zero(row, start, stop)
    copy_into(row, start, bytearray(random.randbytes(random.randint(0, stop - start))))
    read = row[index]
    row[index] = value
    row[start] = random.choice([2**70, *range(250, 256)] * 2 + [7] * 30)
    return f"{added} {row.hex()} {read} {count_bits(word)} {lowest_bit(word or 1)}"


def on_a_list(random: Random, items: list[object], things: list[object], growth: int) -> str:
    """It grows past the longest that keeps its room, and shrinks again."""
    for _ in range(random.randrange(growth)):
        items.append(random.choice(things))
    place = random.randint(-len(items) - 1, len(items) + 1)
    if growth > 1 or random.random() < 0.2:
        items.insert(place, random.choice(things))
    if random.random() < 0.003:
        items.clear()
    taken = items.pop(place) if random.random() < 0.5 else items.pop()
    return "".join([str(things.index(item)) for item in [taken, *items]])
