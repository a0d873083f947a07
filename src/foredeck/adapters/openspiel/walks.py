"""Notices a program that walks the whole tree, as CFR does: to refuse a tree that is too large, and keep a small one.

OpenSpiel does not say who is asking. But only such a walk starts at the root, takes each state's actions from the
first, always in a fresh clone, and leaves a line of play only at the end of a game.
"""

import math
import traceback
import weakref
from functools import cached_property
from random import Random

from foredeck.adapters.openspiel.tree import Node
from foredeck.engine import ForedeckError, RulesFault

MOST_WALKED = 10_000_000  # states
MOST_KEPT = 30_000
SURE_AFTER = 25  # turns: back from the end of a game, or down from an action that was not the first
DEEP = 200  # steps, after which a walk in Python may soon run out of stack
VERY_DEEP = 1000
PROBES = 30
BEYOND_DOUBT = 1e15


class Walks:
    def __init__(self, root: Node) -> None:
        self.root = root
        self.last: Node | None = None  # where a walk has got to
        self.parent = root  # and where from
        self.steps = self.turns = 0
        self.turned = False  # its last action was not a state's first
        self.earlier = weakref.ref(root)
        self.keeping = False

    def step(self, node: Node, action: int, in_a_clone: bool) -> Node:
        last, self.last = self.last, None
        if not in_a_clone or not self._walks_on(last, node, action):
            return node.after(action)
        if self.turns >= SURE_AFTER or self._is_recursing(node):
            self._check_size()
            self.keeping = self.size <= MOST_KEPT
        try:
            self.last, self.parent = node.after(action), node
        except RulesFault:  # the very first deal is a freak, such as the whole pack in order
            self._check_size()
            raise
        if self.keeping and self.steps <= MOST_KEPT:
            node.children[action] = self.last  # the next walk need not run the rules
        return self.last

    def _walks_on(self, last: Node | None, node: Node, action: int) -> bool:
        if last is None and node is not self.root:
            return False
        first = action == node.actions()[0]
        if first and node is self.root:
            self.steps = self.turns = 0
            return True
        if last is None:
            return False
        self.steps += 1
        self.turns += self.turned if first else last.over
        self.turned = not first
        return last.over or node is (last if first else self.parent)

    def _is_recursing(self, node: Node) -> bool:
        """A long game of first actions is no walk, unless its earlier states are waiting to be come back to."""
        if self.steps == DEEP:
            self.earlier = weakref.ref(node)
            return len(traceback.extract_stack(limit=DEEP)) == DEEP
        return self.steps == VERY_DEEP and self.earlier() is not None

    def _check_size(self) -> None:
        if self.size > MOST_WALKED:
            size = f"{'over' if self.size > BEYOND_DOUBT else 'about'} 10^{int(math.log10(self.size))}"
            raise ForedeckError(
                f"The tree of {self.root.encoding.setup.box.name} is too large to walk: it has {size} states, and the "
                f"limit is {MOST_WALKED:,}. Use an algorithm that samples, such as ISMCTS."
            )

    @cached_property
    def size(self) -> float:
        """Knuth's estimate of the number of states: as if the whole tree branched as some random games do."""
        random, total = Random(0), 1.0
        for _ in range(PROBES):
            node, width = self.root, 1.0
            while not node.over and total <= BEYOND_DOUBT:
                actions = node.actions()
                width *= len(actions)
                total += width / PROBES
                node = node.after(random.choice(actions))
        return total
